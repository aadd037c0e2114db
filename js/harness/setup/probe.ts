// Runs what `setup` has installed, since a hook that cannot find the tool lets everything through in silence.

import { messageOf } from "../../lib/failure.js";
import type { Git } from "../../node/git/git.js";
import { DEFAULT_TIMEOUT_MS } from "../../node/options.js";
import { type Exit, firstLine, run } from "../../node/process.js";
import type { Hooked } from "../harnesses.js";
import { hookCommand, lastingPath } from "./launching.js";
import { Obstacle } from "./part.js";
import type { Place } from "./place.js";
import { checkIn } from "./pre-commit.js";

const FIX = "add agent-handoff as a development dependency, install it, and run setup again";

/** The hook is shown a decision, which it must stop. */
export function probeHook(harness: Hooked, place: Place): Promise<Obstacle | null> {
  const [shell, flag] = process.platform === "win32" ? ["powershell", "-Command"] : ["sh", "-c"];
  const input = JSON.stringify({
    tool_name: "Bash",
    tool_input: { command: "handoff decide probe approve" },
  });
  const env = { ...withoutPackageManager(), CLAUDE_PROJECT_DIR: place.root };
  const options = { cwd: place.root, env, input, timeoutMs: DEFAULT_TIMEOUT_MS };
  return expecting(/"(ask|deny)"/, run(shell, [flag, hookCommand(harness, "pre-tool", place)], options));
}

/** The user's own hooks may change files, so only our lines are run. An alias has git use the shell of its hooks. */
export function probeCheck({ top }: Git, place: Place): Promise<Obstacle | null> {
  const alias = `alias.handoff-probe=!${checkIn(place, "--version").lines.join("\n")}`;
  const options = { cwd: top, env: withoutPackageManager(), timeoutMs: DEFAULT_TIMEOUT_MS };
  return expecting(/^\d+\.\d+/, run("git", ["-c", alias, "handoff-probe"], options));
}

async function expecting(output: RegExp, running: Promise<Exit>): Promise<Obstacle | null> {
  const fault = await running.then(
    ({ stdout, stderr }) => (output.test(stdout.toString()) ? null : causeIn(stderr)),
    messageOf,
  );
  return fault === null ? null : new Obstacle(`it runs, and enforces nothing: ${fault}`, FIX);
}

/** Node prints the place of an error before its message. */
function causeIn(stderr: string): string {
  return /^\w*Error\b.*/m.exec(stderr)?.[0] ?? (firstLine(stderr) || "the tool gave no answer");
}

function withoutPackageManager(): NodeJS.ProcessEnv {
  return { ...process.env, PATH: lastingPath(), NODE_OPTIONS: undefined };
}
