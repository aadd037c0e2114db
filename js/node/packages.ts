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
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", CONFIGS];
  const configs = (await new Git(top, top, timeoutMs).list(args)).map((config) => join(top, config));
  return [...new Set(configs)].filter((file) => isInside(folder, file) && existsSync(file)).map(dirname);
}
