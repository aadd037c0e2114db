// Git usually ignores some record folders, so a linked worktree finds them in the main one.

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { SHARED_FOLDERS } from "../lib/folders.generated.js";
import { ancestors, isInside } from "./paths.js";

/** A path is judged by its `<folder>/<stage>/<item>`, so that all of an item's files are in one worktree. */
const DEPTH = 3;

/** The root that a project path starts from: the project's own, or its twin in the main worktree. */
export function homeOf(root: string, path: string): string {
  const own = join(root, ...path.split("/").slice(0, DEPTH));
  const main = isShared(path) ? mainRoot(root) : null;
  return main === null || (existsSync(own) && isInside(root, realpathSync.native(own))) ? root : main;
}

/** Where a project path is, with no link followed. */
export function fullPathOf(root: string, path: string): string {
  return join(homeOf(root, path), path);
}

export function isShared(path: string): boolean {
  return SHARED_FOLDERS.includes(path.split("/", 1)[0] ?? "");
}

/** The project's folder in the main worktree, if this one is linked. Git's own files say where. */
export function mainRoot(root: string): string | null {
  const top = [...ancestors(root)].find((folder) => existsSync(join(folder, ".git")));
  if (top === undefined) return null;
  try {
    const own = resolve(top, readFileSync(join(top, ".git"), "utf8").replace("gitdir:", "").trim());
    const common = realpathSync.native(resolve(own, readFileSync(join(own, "commondir"), "utf8").trim()));
    return basename(common) === ".git" ? join(dirname(common), relative(top, root)) : null;
  } catch {
    // `.git` is a folder or a submodule's file, so this is not a linked worktree.
    return null;
  }
}
