// Spells the commands by which harnesses, git and hook managers start the tool.

import { delimiter, join, relative } from "node:path";
import { quote } from "../../lib/quote.js";
import { IN_NODE_MODULES, ON_PATH, PLUG_AND_PLAY } from "../../node/installed.js";
import { toPosix } from "../../node/paths.js";
import type { Harness, Hooked } from "../harnesses.js";
import { SKILL_FOLDER } from "./manifest.js";
import type { Place } from "./place.js";

export const LAUNCHER = `${SKILL_FOLDER}/launch.cjs`;

/** How a script that git runs at the top of the work tree finds the tool, and starts it. */
export interface ShellLaunch {
  /** The lines that set `$handoff`. */
  lines: string[];
  /** The test that it was found. */
  isFound: string;
  run: string;
}

/**
 * This parses alike in sh and in PowerShell. It ends in `exit 0` because Copilot denies a call whose hook fails,
 * as it would with the tool missing.
 */
export function hookCommand(harness: Hooked, event: "session-start" | "pre-tool", place: Place): string {
  const words = wordsFor(harness, place).map((word) => (word.includes("(") ? `"${word}"` : word));
  return `${words.join(" ")} hook ${event} --harness ${harness}; exit 0`;
}

/**
 * A harness may start the tool in any folder of the project. The shells have no common way to name its root, so
 * Node looks for the launcher in the folders above.
 */
export function wordsFor(harness: Harness, { installedAs }: Place): string[] {
  if (installedAs === ON_PATH) return [ON_PATH];
  const above = "module.paths.map(path.dirname)";
  const paths = harness === "claude" ? `[process.env.CLAUDE_PROJECT_DIR ?? '.', ...${above}]` : above;
  return ["node", "-e", `require(require.resolve('./${LAUNCHER}', { paths: ${paths} }))`, installedAs];
}

/** One line for a hook manager's configuration. Its hook outlives a switch to a branch that has no launcher. */
export function throughLauncher(args: string, place: Place): string {
  const launcher = fromTop(LAUNCHER, place);
  const canRun = `[ -f ${launcher} ] && command -v node >/dev/null`;
  return `if ${canRun}; then node ${launcher} ${place.installedAs} ${args} || exit 1; else echo handoff checked no record >&2; fi`;
}

export function isInNodeModules({ installedAs }: Place): boolean {
  return installedAs.endsWith(IN_NODE_MODULES);
}

export function shellLaunch(place: Place): ShellLaunch {
  const direct = { isFound: '[ -x "$handoff" ]', run: '"$handoff"' };
  // A linked worktree may have no packages of its own.
  const inMain = (isFound: string): string =>
    `${isFound} || handoff="$(git rev-parse --git-common-dir)/../$handoff"`;
  switch (place.installedAs) {
    case ON_PATH:
      return { ...direct, lines: ["handoff=$(command -v handoff || true)"] };
    case PLUG_AND_PLAY: {
      const isFound = '[ -f "$handoff" ]';
      const lines = [`handoff=${fromTop(LAUNCHER, place)}`, inMain(isFound)];
      return { lines, isFound, run: `node "$handoff" ${PLUG_AND_PLAY}` };
    }
    default:
      return { ...direct, lines: [`handoff=${fromTop(place.program, place)}`, inMain(direct.isFound)] };
  }
}

/** The shortest command that starts the tool at the top of the work tree, for a person to copy. */
export function byHand(place: Place): string {
  return isInNodeModules(place) ? fromTop(place.program, place) : place.launcher;
}

/** PATH as a hook has it: without what npm, pnpm or Yarn has added for the command in hand. */
export function lastingPath(): string {
  const isPassing = (folder: string): boolean =>
    /node_modules[/\\]\.bin$|[/\\](xfs-\w+|yarn--[\d.-]+)$/.test(folder);
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !isPassing(folder))
    .join(delimiter);
}

function fromTop(path: string, { root, top }: Place): string {
  return quote(toPosix(relative(top ?? root, join(root, path))));
}
