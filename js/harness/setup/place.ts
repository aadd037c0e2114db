// Describes the project that is being set up, and how the tool is started in it.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { quote } from "../../hints/shell.js";
import { isFailure } from "../../lib/failure.js";
import type { Handoff } from "../../lib/handoff.js";
import { ancestors, isInside, toPosix } from "../../node/paths.js";
import { findRoots, type Roots, scriptsAt } from "../../node/root.js";
import { settingsAt } from "../../node/settings.js";
import { mainRoot } from "../../node/shared.js";
import { HARNESSES, type Harness } from "../harnesses.js";

const ON_PATH = "handoff";
const INSTALLED = "node_modules/.bin/handoff";

const MARKER_FILES: Record<Harness, string[]> = {
  claude: [".claude", "CLAUDE.md"],
  codex: [".codex"],
  cursor: [".cursor", ".cursorrules"],
  opencode: [".opencode", "opencode.json", "opencode.jsonc"],
  pi: [".pi"],
};

export interface Place extends Roots {
  /** The shipped `pkg/`. */
  packageDir: string;
  /** What hooks run: the tool's path from the root, or else its name on PATH. */
  program: string;
  /**
   * What agents run. It depends only on the project's files, so that every run of `setup` writes the same.
   */
  launcher: string;
  /** The files that a formatter must leave alone, as lines of an ignore file. */
  unformatted: string[];
}

export function placeAt(dir: string, packageDir: string, handoff: Handoff): Place {
  const { root, top } = findRoots(dir);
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
  const { layout } = settingsAt(handoff, root);
  const unformatted = isFailure(layout) ? [] : layout.unformatted;
  return { root, top, packageDir, program, launcher, unformatted };
}

export function isInstalled({ program }: Place): boolean {
  return program !== ON_PATH;
}

/** The installed tool's path from the top of the work tree. */
export function fromTop({ root, top, program }: Place): string {
  return toPosix(relative(top ?? root, join(root, program)));
}

export function harnessesIn({ root }: Place): Harness[] {
  return HARNESSES.filter((harness) => MARKER_FILES[harness].some((sign) => existsSync(join(root, sign))));
}
