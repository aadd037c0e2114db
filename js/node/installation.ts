// Finds how the tool is installed in a project, and so how a command there must start it.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { quote } from "../lib/quote.js";
import { ancestors, isInside, toPosix } from "./paths.js";
import { type Roots, scriptsAt } from "./root.js";
import { mainRoot } from "./worktrees.js";

export const ON_PATH = "handoff";
const INSTALLED = "node_modules/.bin/handoff";

export interface Installation {
  /** What hooks run: the tool's path from the root, or else its name on PATH. */
  program: string;
  /**
   * What agents run. It depends only on the project's files, so that every run of `setup` writes the same.
   */
  launcher: string;
}

export function installationIn({ root, top }: Roots): Installation {
  const folders = [...ancestors(root)].filter((folder) => isInside(top ?? root, folder));
  const find = (...names: string[]): string | undefined =>
    folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  // A linked worktree must write the same as the main one, whose hook it shares.
  const inMain = (): string | undefined => {
    const folder = folders.find((each) => existsSync(join(mainRoot(each) ?? each, INSTALLED)));
    return folder && join(folder, INSTALLED);
  };
  const installed = find(INSTALLED) ?? inMain();
  const program = installed === undefined ? ON_PATH : toPosix(relative(root, installed));
  const hasScript = scriptsAt(root).handoff === "handoff";
  let launcher = quote(program);
  if (installed && find("pnpm-lock.yaml")) launcher = hasScript ? "pnpm --silent handoff" : "pnpm handoff";
  else if (installed && find("package-lock.json")) launcher = "npx --no-install handoff";
  return { program, launcher };
}
