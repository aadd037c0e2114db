// Detects whether a shell command records a person's decision.

import { isFailure, needsDecision } from "../../lib/failure.js";
import type { PlanStatus } from "../../lib/types.generated.js";
import type { Project } from "../../node/project.js";
import { type Command, flagValue } from "./script.js";

const TOOL = /(^|[/\\])(agent-)?handoff(\.\w+|@\S+)?$/;
const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun"];
const WRITES_NOTHING = ["--help", "--dry-run"];
/** The word after one of these is its value, and so is no command and no file. */
const TAKES_A_VALUE = ["-C", "--id", "--dir", "--set", "--reason", "--reason-file", "--by"];

/** The `plan` commands that may lift a pause or a block, besides `status --set`. */
const STATUS_OF = new Map([
  ["resume", "active"],
  ["pause", "paused"],
  ["close", "completed"],
  ["cancel", "cancelled"],
  ["supersede", "superseded"],
]);

interface PlanCommand {
  status: string;
  target: string | undefined;
  dir: string | undefined;
}

export function runsDecide({ words }: Command): boolean {
  return argumentsOf("decide", 2, words) !== null;
}

export function picksASide({ words }: Command): boolean {
  return argumentsOf("resolve", 0, words) !== null && flagValue("--take", words) !== undefined;
}

/** Whether a `plan` command would be a decision. Only the core knows, since that depends on the plan. */
export async function liftsAHalt(
  commands: Command[],
  open: (dir: string) => Promise<Project>,
): Promise<boolean> {
  for (const { words, dir } of commands) {
    const planCommand = planCommandIn(words);
    if (planCommand !== null && (await isDecision(planCommand, await open(dir)))) return true;
  }
  return false;
}

async function isDecision({ status, target, dir }: PlanCommand, { plan }: Project): Promise<boolean> {
  const trial = await plan.set(target, { status: status as PlanStatus }, { dir, dryRun: true });
  if (!isFailure(trial) || trial.code === "refused") return needsDecision(trial);
  // The plan or the status may be in a variable, so any plan that waits for a person could be meant.
  const list = await plan.list({ dir, full: true });
  return !isFailure(list) && list.records.some((one) => ["paused", "blocked"].includes(one.status));
}

function planCommandIn(command: string[]): PlanCommand | null {
  const [name = "", file] = argumentsOf("plan", 1, command) ?? [];
  const status = name === "status" ? flagValue("--set", command) : STATUS_OF.get(name);
  if (status === undefined) return null;
  return { status, target: flagValue("--id", command) ?? file, dir: flagValue("--dir", command) };
}

/**
 * Returns the words after the verb that are no flags, or null if the command does not write with that verb.
 * A script that runs the tool may have any name, so there the verb must have at least `needed` of them.
 */
function argumentsOf(verb: string, needed: number, command: string[]): string[] | null {
  const [program = ""] = command;
  // After a flag, `-h` may be its value.
  const writesNothing = (word: string, at: number): boolean =>
    WRITES_NOTHING.includes(word) || (word === "-h" && !command[at - 1]?.startsWith("-"));
  if (command.some(writesNothing)) return null;
  const words = command.filter(
    (word, at) => !word.startsWith("-") && !TAKES_A_VALUE.includes(command[at - 1] ?? ""),
  );
  const isScript = (at: number): boolean =>
    PACKAGE_MANAGERS.includes(program) && words[at - 2] === "run" && words.length > at + needed;
  const start = words.findIndex(
    (word, at) => word === verb && (TOOL.test(words[at - 1] ?? "") || isScript(at)),
  );
  return start < 0 ? null : words.slice(start + 1);
}
