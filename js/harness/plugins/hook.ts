// Runs `handoff hook` for a plugin. Any failure counts as no opinion, so that it never blocks the user.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

/** `setup` replaces this with the way that the project has installed the tool. */
const INSTALLED_AS: string = "node_modules/.bin/handoff";
/** The project's root is two folders above the installed plugin. */
const LAUNCHER = fileURLToPath(new URL("../../.agents/skills/handoff/launch.cjs", import.meta.url));

export interface Opinion {
  additionalContext?: string;
  permissionDecision?: "ask" | "deny";
  permissionDecisionReason?: string;
}

export function ask(harness: string, event: "session-start" | "pre-tool", input: object): Promise<Opinion> {
  const args = [LAUNCHER, INSTALLED_AS, "hook", event, "--harness", harness];
  return new Promise<string>((resolve) => {
    // The harness's own program need not be Node.
    const child = execFile("node", args, { timeout: 10_000 }, (_, stdout) => resolve(stdout));
    child.stdin?.on("error", () => {}).end(JSON.stringify(input));
  })
    .then((stdout): Opinion => JSON.parse(stdout).hookSpecificOutput ?? {})
    .catch(() => ({}));
}
