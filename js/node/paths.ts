import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

export function toPosix(path: string): string {
  return path.split(sep).join("/");
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The path with its links followed, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), basename(path));
  }
}

/** The folder itself, then each one above it. */
export function* ancestors(dir: string): Generator<string> {
  for (let folder = dir; ; folder = dirname(folder)) {
    yield folder;
    if (dirname(folder) === folder) return;
  }
}

/** The nearest file of this path, from the folder upwards. */
export function findAbove(dir: string, path: string): string | undefined {
  return [...ancestors(dir)].map((folder) => join(folder, path)).find(existsSync);
}
