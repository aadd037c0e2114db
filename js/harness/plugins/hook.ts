// Runs `handoff hook` for a plugin. Any failure counts as no opinion, so that it never blocks the user.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

/**
 * `setup` replaces this with a name on PATH, or with a path from the project's root, which is two folders
 * above the installed plugin.
 */
const PROGRAM: string = "node_modules/.bin/handoff";

export interface Opinion {
  additionalContext?: string;
  permissionDecision?: "ask" | "deny";
  permissionDecisionReason?: string;
}

export function ask(harness: string, event: "session-start" | "pre-tool", input: object): Promise<Opinion> {
  const program = PROGRAM.includes("/")
    ? fileURLToPath(new URL(`../../${PROGRAM}`, import.meta.url))
    : PROGRAM;
  return new Promise<string>((resolve) => {
    const child = execFile(program, ["hook", event, "--harness", harness], { timeout: 10_000 }, (_, stdout) =>
      resolve(stdout),
    );
    child.stdin?.on("error", () => {}).end(JSON.stringify(input));
  })
    .then((stdout): Opinion => JSON.parse(stdout).hookSpecificOutput ?? {})
    .catch(() => ({}));
}
