// Finds a repository's worktrees from git's own files, since a process would cost too much for every read.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { ancestors, realPath } from "./paths.js";

interface Repository {
  /** The top of the worktree that was asked about. */
  top: string;
  /** The git folder that all worktrees share. */
  common: string;
}

/** The git folder that the project's worktree shares with others, or null if there are none. */
export function commonFolder(root: string): string | null {
  return withWorktrees(root)?.common ?? null;
}

/** The project's folder in the main worktree, if this one is linked. */
export function mainRoot(root: string): string | null {
  const repository = withWorktrees(root);
  const main = repository && mainTop(repository);
  return main && main !== repository.top ? join(main, relative(repository.top, root)) : null;
}

/** The project's folder in every worktree, this one included. The main one is first, and then the oldest. */
export function rootsInWorktrees(root: string): string[] {
  const repository = withWorktrees(root);
  if (repository === null) return [root];
  const tops = [mainTop(repository) ?? [], linkedTops(repository), repository.top].flat();
  return [...new Set(tops)].map((top) => join(top, relative(repository.top, root)));
}

function withWorktrees(root: string): Repository | null {
  const top = [...ancestors(root)].find((folder) => existsSync(join(folder, ".git")));
  if (top === undefined) return null;
  const entry = join(top, ".git");
  if (existsSync(join(entry, "worktrees"))) return { top, common: entry };
  try {
    const own = resolve(top, readFileSync(entry, "utf8").replace("gitdir:", "").trim());
    return { top, common: realpathSync.native(pathIn(own, "commondir")) };
  } catch {
    // `.git` is a folder or a submodule's file, so this is not a linked worktree.
    return null;
  }
}

/** A bare repository has no main worktree. */
function mainTop({ common }: Repository): string | null {
  return basename(common) === ".git" ? dirname(common) : null;
}

function linkedTops({ common }: Repository): string[] {
  const folder = join(common, "worktrees");
  const linked = readdirSync(folder).flatMap((name) => {
    try {
      const made = statSync(join(folder, name, "commondir")).mtimeMs;
      return { made, top: realPath(dirname(pathIn(join(folder, name), "gitdir"))) };
    } catch {
      // Git is making or removing this one.
      return [];
    }
  });
  return linked.sort((one, other) => one.made - other.made).map(({ top }) => top);
}

/** The path that one of git's files holds. */
function pathIn(folder: string, name: string): string {
  return resolve(folder, readFileSync(join(folder, name), "utf8").trim());
}
