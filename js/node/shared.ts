// A loop's folders are shared by all worktrees, whether git ignores them or gives each worktree a copy.

import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { SHARED_FOLDERS } from "../lib/folders.generated.js";
import { isInside } from "./paths.js";
import { mainRoot, rootsInWorktrees } from "./worktrees.js";

/** A path is judged by its `<folder>/<stage>/<item>`, so that all of an item's files are in one worktree. */
const DEPTH = 3;
const LEDGER = "loop/progress.md";

/** The root that a project path starts from: the project's own, or its twin in another worktree. */
export function homeOf(root: string, path: string): string {
  const roots = isShared(path) ? rootsInWorktrees(root) : [];
  if (roots.length < 2) return root;
  const item = join(...path.split("/").slice(0, DEPTH));
  const has = (home: string): boolean =>
    existsSync(join(home, item)) && isInside(home, realpathSync.native(join(home, item)));
  return withLongestLedger(roots.filter(has), item) ?? (has(root) ? root : (mainRoot(root) ?? root));
}

/** Where a project path is, with no link followed. */
export function fullPathOf(root: string, path: string): string {
  return join(homeOf(root, path), path);
}

export function isShared(path: string): boolean {
  return SHARED_FOLDERS.includes(path.split("/", 1)[0] ?? "");
}

/**
 * A ledger only grows, so the longest copy is the one in use, and the others are what a checkout left. Among
 * equals the first is taken, so that every worktree picks the same.
 */
function withLongestLedger(roots: string[], item: string): string | undefined {
  const sizes = roots.map((home) => sizeOf(join(home, item, LEDGER)));
  const longest = Math.max(...sizes);
  return longest > 0 ? roots[sizes.indexOf(longest)] : undefined;
}

function sizeOf(file: string): number {
  return existsSync(file) ? statSync(file).size : 0;
}
