// Finds a file's project, and rules out most of those that have no records without starting the core.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_FOLDERS } from "../../lib/folders.generated.js";
import { isInside, toPosix } from "../../node/paths.js";
import { CONFIG_FILE, findRoots } from "../../node/root.js";
import { fullPathOf } from "../../node/shared.js";

/**
 * The file's own project, and then each around it in the work tree. With no git and no configuration, a project is
 * the folder that the session is in.
 */
export function rootsOf(file: string): [string, ...string[]] {
  const folder = dirname(file);
  const { root, top } = findRoots(folder, isInside(process.cwd(), file) ? process.cwd() : folder);
  return top === null || root === top ? [root] : [root, ...rootsOf(root)];
}

/** The file may be the project's first record. */
export function mayHaveRecords(root: string, file: string): boolean {
  const isInUse = (folder: string): boolean =>
    toPosix(file).startsWith(toPosix(join(root, folder, "/"))) || existsSync(fullPathOf(root, folder));
  return existsSync(join(root, CONFIG_FILE)) || DEFAULT_FOLDERS.some(isInUse);
}
