import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ancestors, findAbove, toPosix } from "./paths.js";

export const CONFIG_FILE = ".handoff.yaml";

export interface Roots {
  /** The project's folder. */
  root: string;
  /** The top of the git work tree, or null outside one. */
  top: string | null;
}

/** The root is the nearest folder with a configuration, else the top of the work tree, else `fallback`. */
export function findRoots(dir: string, fallback: string = dir): Roots {
  let root: string | undefined;
  for (const folder of ancestors(dir)) {
    if (root === undefined && existsSync(join(folder, CONFIG_FILE))) root = folder;
    if (existsSync(join(folder, ".git"))) return { root: root ?? folder, top: folder };
  }
  return { root: root ?? fallback, top: null };
}

/** A path for a printed command that runs in `from`: relative, unless the absolute one is shorter. */
export function spell(path: string, from: string): string {
  const way = relative(from, path) || ".";
  return toPosix(way.length <= path.length ? way : path);
}

/** The scripts of the nearest package.json. */
export function scriptsAt(dir: string): Record<string, unknown> {
  const file = findAbove(dir, "package.json");
  try {
    return { ...JSON.parse(readFileSync(file ?? "", "utf8").replace(/^\uFEFF/, "")).scripts };
  } catch {
    return {};
  }
}
