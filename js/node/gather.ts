// Reads what `validate` needs from the work tree, grouped by project.

import { basename, dirname, join, relative } from "node:path";
import { isFailure } from "../lib/failure.js";
import type { Content, ProjectFiles } from "../lib/types.generated.js";
import { isFolder, readContent } from "./files.js";
import { projectsIn } from "./packages.js";
import { isInside, toPosix } from "./paths.js";
import { findAll } from "./patterns.js";
import { CONFIG_FILE, findRoots, type Roots } from "./root.js";
import type { Settings } from "./settings.js";

export interface Scope extends Roots {
  /** The absolute paths of files and folders. An empty list means this project and every one below it. */
  paths: string[];
  /** A project's settings, under this configuration or else the one in its work tree. */
  settingsAt(root: string, config?: Content | null): Settings;
  timeoutMs: number;
}

export async function gatherWorkTree(scope: Scope): Promise<ProjectFiles[]> {
  const wanted = new Map<string, Set<string>>();
  const add = (root: string, paths: string[]): void => {
    const known = wanted.get(root) ?? new Set();
    for (const path of paths) known.add(path);
    wanted.set(root, known);
  };
  for (const path of scope.paths.length > 0 ? scope.paths : [scope.root]) {
    const folder = isFolder(path) ? path : dirname(path);
    const roots = findRoots(folder, isInside(scope.root, folder) ? scope.root : folder);
    if (folder !== path) {
      add(roots.root, basename(path) === CONFIG_FILE ? [] : [toPosix(relative(roots.root, path))]);
      continue;
    }
    for (const root of [roots.root, ...(await projectsIn(folder, roots, scope.timeoutMs))]) {
      const { layout } = scope.settingsAt(root);
      const records = isFailure(layout) ? [] : findAll(root, layout.patterns);
      add(
        root,
        records.filter((record) => isInside(folder, join(root, record))),
      );
    }
  }
  return [...wanted].map(([root, paths]) => {
    const { config, links } = scope.settingsAt(root);
    return {
      root: toPosix(relative(scope.root, root)),
      config,
      links,
      records: [...paths].map((path) => ({ path, text: readContent(root, path) })),
      named: [...paths].filter((path) => scope.paths.includes(join(root, path))),
    };
  });
}
