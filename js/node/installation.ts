// Says how a command in a project must start the tool.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { quote } from "../lib/quote.js";
import { findInstalled, IN_NODE_MODULES, ON_PATH, PLUG_AND_PLAY } from "./installed.js";
import { toPosix } from "./paths.js";
import { type Roots, scriptsAt } from "./root.js";

/** It depends only on the project's files, so that every run of `setup`, in any worktree, writes the same. */
export interface Installation {
  installedAs: typeof IN_NODE_MODULES | typeof PLUG_AND_PLAY | typeof ON_PATH;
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
  return { installedAs: ON_PATH, program: ON_PATH, launcher: ON_PATH };
}

function throughManager(roots: Roots): string | undefined {
  if (findInstalled("pnpm-lock.yaml", roots)) {
    return scriptsAt(roots.root).handoff === "handoff" ? "pnpm --silent handoff" : "pnpm handoff";
  }
  return findInstalled("package-lock.json", roots) && "npx --no-install handoff";
}
