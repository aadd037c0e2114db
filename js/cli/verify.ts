// Defines `handoff verify`.

import type { CheckOrder, CommandRun } from "../lib/types.generated.js";
import { type Command, type Invocation, option, toggle } from "./command.js";
import { UsageError } from "./flags.js";

export const VERIFY: Command = {
  summary: "Run the checks that are due, and log the results; exits 1 if anything stands in the way",
  positionals: ["[<id or path>]"],
  fields: [],
  switches: [
    option("task", "id", "The task that the run is for. Default: the one in hand"),
    { ...option("only", "names", "Run these checks alone"), takes: "list" },
    toggle("baseline", "Before the work begins: record what fails already"),
    option("timeout", "seconds", "The limit for each command, in place of its check's own"),
  ],
  examples: ["verify", "verify auth --baseline", "verify auth --only types,test"],
  run(project, { positionals: [target], options: { full }, given }) {
    const { isatty }: typeof import("node:tty") = require("node:tty");
    return project.verify(target, {
      full,
      task: given.get("task")?.[0],
      only: given.get("only"),
      baseline: given.has("baseline"),
      timeoutMs: timeLimitIn(given),
      onProgress: isatty(2) ? showProgress : undefined,
    });
  },
  exitCode: (answer) => ("exit" in answer ? Number(answer.exit) : undefined),
};

/** The value of `--timeout`, in milliseconds. */
export function timeLimitIn(given: Invocation["given"]): number | undefined {
  const [text] = given.get("timeout") ?? [];
  if (text === undefined) return undefined;
  const seconds = Number(text);
  if (!(seconds > 0 && seconds <= 86_400)) throw new UsageError("--timeout takes seconds, up to a day");
  return seconds * 1000;
}

function showProgress({ name, command }: CheckOrder, result?: CommandRun): void {
  if (result === undefined) {
    process.stderr.write(`${name}: ${command}\n`);
    return;
  }
  const ending = result.exit === null ? "killed" : `exit ${result.exit}`;
  process.stderr.write(`${name}: ${ending} after ${((result.ms ?? 0) / 1000).toFixed(1)} s\n`);
}
