// Says how a command in a project must start the tool.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { quote } from "../lib/quote.js";
import { findInstalled, IN_NODE_MODULES, ON_PATH, PLUG_AND_PLAY } from "./installed.js";
import { toPosix } from "./paths.js";
import { type Roots, scriptsAt } from "./root.js";

/** It depends only on the project's files, so that every run of `setup`, in any worktree, writes the same. */
export interface Installation {
  /** What to look for in the root and the folders above it: a package's program, Yarn's script, or the name on PATH. */
  installedAs: string;
  /** That file's path from the root, or else the tool's name on PATH. */
  program: string;
  /** What agents run. */
  launcher: string;
}

export function installationIn(roots: Roots): Installation {
  const fromRoot = (folder: string, name: string): string =>
    toPosix(relative(roots.root, join(folder, name)));
  const bin = findInstalled(IN_NODE_MODULES, roots);
  if (bin !== undefined) {
    const program = fromRoot(bin.folder, IN_NODE_MODULES);
    return { installedAs: IN_NODE_MODULES, program, launcher: throughManager(roots) ?? quote(program) };
  }
  const map = findInstalled(PLUG_AND_PLAY, roots);
  if (map !== undefined && readFileSync(map.file, "utf8").includes('"agent-handoff"')) {
    return {
      installedAs: PLUG_AND_PLAY,
      program: fromRoot(map.folder, PLUG_AND_PLAY),
      launcher: "yarn handoff",
    };
  }
  const below = installedBelow(roots);
  if (below !== undefined) return { installedAs: below, program: below, launcher: below };
  return { installedAs: ON_PATH, program: ON_PATH, launcher: ON_PATH };
}

/** A project in another language may keep its packages in a folder such as `web`. */
function installedBelow(roots: Roots): string | undefined {
  const folders = readdirSync(roots.root).filter((name) => /^\w[\w.-]*$/.test(name));
  return folders
    .sort()
    .map((name) => `${name}/${IN_NODE_MODULES}`)
    .find((path) => findInstalled(path, { ...roots, top: roots.root }));
}

function throughManager(roots: Roots): string | undefined {
  if (findInstalled("pnpm-lock.yaml", roots)) {
    return scriptsAt(roots.root).handoff === "handoff" ? "pnpm --silent handoff" : "pnpm handoff";
  }
  return findInstalled("package-lock.json", roots) && "npx --no-install handoff";
}
