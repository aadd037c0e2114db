// Describes the project that is being set up, and how the tool is started in it.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { isFailure } from "../../lib/failure.js";
import type { Handoff } from "../../lib/handoff.js";
import { quote } from "../../lib/quote.js";
import type { Pattern } from "../../lib/types.generated.js";
import { type Installation, installationIn, ON_PATH } from "../../node/installation.js";
import { toPosix } from "../../node/paths.js";
import { findRoots, type Roots } from "../../node/root.js";
import { settingsAt } from "../../node/settings.js";
import { HARNESSES, type Harness } from "../harnesses.js";

const MARKER_FILES: Record<Harness, string[]> = {
  claude: [".claude", "CLAUDE.md"],
  codex: [".codex"],
  cursor: [".cursor", ".cursorrules"],
  opencode: [".opencode", "opencode.json", "opencode.jsonc"],
  pi: [".pi"],
};

export interface Place extends Roots, Installation {
  /** The shipped `pkg/`. */
  packageDir: string;
  /** Where its records and task files are. */
  patterns: Pattern[];
  /** The files that a formatter must leave alone, as lines of an ignore file. */
  unformatted: string[];
  /** The names of the configured checks, or null if the configuration is invalid. */
  checks: string[] | null;
  isValidConfig(text: string): boolean;
}

export function placeAt(dir: string, packageDir: string, handoff: Handoff): Place {
  const { root, top } = findRoots(dir);
  const { program, launcher } = installationIn({ root, top });
  const { layout } = settingsAt(handoff, root);
  const { patterns, unformatted, checks } = isFailure(layout)
    ? { patterns: [], unformatted: [], checks: null }
    : layout;
  const isValidConfig = (config: string): boolean => !isFailure(handoff.layout({ config }));
  return { root, top, packageDir, program, launcher, patterns, unformatted, checks, isValidConfig };
}

export function isInstalled({ program }: Place): boolean {
  return program !== ON_PATH;
}

/** The installed tool's path from the top of the work tree. */
export function fromTop({ root, top, program }: Place): string {
  return toPosix(relative(top ?? root, join(root, program)));
}

/** Shell lines that set `$handoff`, for what git runs. A linked worktree may have no `node_modules` of its own. */
export function findingLines(place: Place): string[] {
  if (!isInstalled(place)) return ["handoff=$(command -v handoff || true)"];
  const inMain = '[ -x "$handoff" ] || handoff="$(git rev-parse --git-common-dir)/../$handoff"';
  return [`handoff=${quote(fromTop(place))}`, inMain];
}

export function harnessesIn({ root }: Place): Harness[] {
  return HARNESSES.filter((harness) => MARKER_FILES[harness].some((sign) => existsSync(join(root, sign))));
}
