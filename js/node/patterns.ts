// Finds the files that the core's patterns name.

import { type Dirent, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import type { Pattern } from "../lib/types.generated.js";
import { isAbsent } from "./files.js";
import { isShared } from "./shared.js";
import { mainRoot } from "./worktrees.js";

const NEVER_SEARCHED = [".git", "node_modules"];

/** The project paths in the work tree that match, in order. A link to a folder is not followed. */
export function find(root: string, pattern: Pattern): string[] {
  const main = isShared(pattern.folder) ? mainRoot(root) : null;
  return [...new Set([root, main].flatMap((home) => (home === null ? [] : walk(home, pattern))))].sort();
}

export function findAll(root: string, patterns: Pattern[]): string[] {
  return [...new Set(patterns.flatMap((pattern) => find(root, pattern)))];
}

function walk(root: string, pattern: Pattern): string[] {
  const { folder, suffix, deep } = pattern;
  return entriesOf(join(root, folder)).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (!deep || !entry.isDirectory()) return path.endsWith(suffix) ? [path] : [];
    return NEVER_SEARCHED.includes(entry.name) ? [] : walk(root, { ...pattern, folder: path });
  });
}

export function markdownIn(root: string, folder: string): string[] {
  return find(root, { folder, suffix: ".md", deep: false });
}

export function matches({ folder, suffix, deep }: Pattern, path: string): boolean {
  const way = posix.relative(`/${folder}`, `/${path}`);
  return (
    path.endsWith(suffix) &&
    ![path, way].some((each) => each.startsWith("../")) &&
    (deep || !way.includes("/"))
  );
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (isAbsent(error)) return [];
    throw error;
  }
}
