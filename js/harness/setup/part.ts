import type { Harness } from "../harnesses.js";
import type { Manifest } from "./manifest.js";

/** One thing that `setup` puts into one file. Both functions give the file's text; null means no file. */
export interface Part {
  name: string;
  /** From the project's root. */
  path: string;
  /** Absent if it serves them all. */
  harness?: Harness;
  /** Set for a file that git runs. It may be in the git folder, and so outside a linked worktree. */
  isGitHook?: boolean;
  install(text: string | null, manifest: Manifest): string;
  remove(text: string, manifest: Manifest): string | null;
  /** Whether the user has put a text of their own in its place. */
  isReplaced?(text: string, manifest: Manifest): boolean;
}

/** What keeps a part out of its file, or from running. The file is left as it is. */
export class Obstacle extends Error {
  constructor(
    problem: string,
    readonly fix: string,
  ) {
    super(problem);
  }
}

/** The check at commit. */
export interface Check {
  /** For a marked block. */
  lines: string[];
  /** For a person to add by hand. */
  command: string;
}

/** Whether the user has put the check in by hand. A comment runs nothing. */
export function runsCheck(text: string): boolean {
  return /handoff.*validate.*--staged/.test(text.replace(/(^|\s)(#|\/\/).*/gm, ""));
}
