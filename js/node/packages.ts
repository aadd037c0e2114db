// Finds the projects that lie below a folder, as the packages of a monorepo do.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Git } from "./git/git.js";
import { isInside } from "./paths.js";
import { CONFIG_FILE, type Roots } from "./root.js";

export const CONFIGS = `:(glob)**/${CONFIG_FILE}`;

/** The root of each project in the folder or below it that has a configuration of its own. */
export async function projectsIn(folder: string, { top }: Roots, timeoutMs: number): Promise<string[]> {
  if (top === null) return [];
  const configs = (await filesNamed(new Git(top, top, timeoutMs), CONFIG_FILE)).map((config) =>
    join(top, config),
  );
  return [...new Set(configs)].filter((file) => isInside(folder, file) && existsSync(file)).map(dirname);
}

/** The files of this name at any depth, tracked or not, unless git ignores them. */
export function filesNamed(git: Git, name: string): Promise<string[]> {
  return git.list([
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
    "--",
    `:(glob)**/${name}`,
  ]);
}
