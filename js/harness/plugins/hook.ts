// How a plugin asks `handoff hook`. Any fault gives no opinion, so that it never blocks the user.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

/** From the project's root, two folders above the installed plugin; or else a name on PATH. Set by `setup`. */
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
