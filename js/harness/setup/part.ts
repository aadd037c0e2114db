import type { Harness } from "../harnesses.js";
import type { Manifest } from "./manifest.js";

/** One thing that `setup` puts into one file. Both functions give the file's text; null means no file. */
export interface Part {
  name: string;
  /** The path is relative to the project's root. */
  path: string;
  /** This is absent if the part serves every harness. */
  harness?: Harness;
  /** True for a file that git runs. It may be in the git folder, and so outside a linked worktree. */
  isGitHook?: boolean;
  install(text: string | null, manifest: Manifest): string;
  remove(text: string, manifest: Manifest): string | null;
  /** Whether the user has put a text of their own in its place. */
  isReplaced?(text: string, manifest: Manifest): boolean;
  /** Whether that text was made from the code of an earlier version, and so lacks what has been mended since. */
  isLeftBehind?(text: string, manifest: Manifest): boolean;
}

/** Says why a part cannot be installed or cannot run. The part's file is left as it is. */
export class Obstacle extends Error {
  constructor(
    problem: string,
    readonly fix: string,
  ) {
    super(problem);
  }
}

/** The pre-commit check, in the forms in which it can be installed. */
export interface Check {
  /** The script that `setup` puts in a marked block. */
  lines: string[];
  /** The same as one command, through the launcher. */
  oneLine: string;
  /** The command that a person can add by hand. */
  command: string;
}

/** Tells whether the user has added the check by hand. Comments are ignored, since they run nothing. */
export function runsCheck(text: string): boolean {
  return /handoff.*validate.*--staged/.test(text.replace(/(^|\s)(#|\/\/).*/gm, ""));
}

/** The states are ordered from best to worst. `optional` means missing, but not needed in this project. */
export const STATES = ["ok", "optional", "stale", "missing", "broken"] as const;

/** One row of what `doctor` reports. */
export interface Finding {
  check: string;
  state: (typeof STATES)[number];
  detail: string;
  fix: string;
}
