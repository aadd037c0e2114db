// Finds the file by which a project has installed the tool.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { ancestors, isInside } from "./paths.js";
import type { Roots } from "./root.js";
import { mainRoot } from "./worktrees.js";

export const ON_PATH = "handoff";
export const IN_NODE_MODULES = "node_modules/.bin/handoff";
/** Yarn keeps the packages in archives, and this script finds them. */
export const PLUG_AND_PLAY = ".pnp.cjs";

export interface Installed {
  /** The file itself, which may be in the main worktree. */
  file: string;
  /** The folder of this worktree that has it, or would. */
  folder: string;
}

/** Looks from the project's root up to the top of its work tree, and then in the main worktree. */
export function findInstalled(name: string, { root, top }: Roots): Installed | undefined {
  const folders = [...ancestors(root)].filter((folder) => isInside(top ?? root, folder));
  const isThere = ({ file }: Installed): boolean => existsSync(file);
  const here = (folder: string): Installed => ({ folder, file: join(folder, name) });
  const inMain = (folder: string): Installed => ({ folder, file: join(mainRoot(folder) ?? folder, name) });
  return folders.map(here).find(isThere) ?? folders.map(inMain).find(isThere);
}
