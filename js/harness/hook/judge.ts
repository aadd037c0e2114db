// Puts a tool call before the core, and words what is wrong with it.

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isFailure } from "../../lib/failure.js";
import type { Act, Failure, Hint, Hold } from "../../lib/types.generated.js";
import { realPath, toPosix } from "../../node/paths.js";
import type { Project } from "../../node/project.js";
import { liftsAHalt, picksASide, runsDecide } from "./decision.js";
import { type FileEdit, withLf } from "./edits.js";
import type { Event } from "./protocols.js";
import { mayHaveRecords, rootOf } from "./records.js";
import { commandsOf } from "./script.js";
import { uncheckedCommits } from "./unchecked.js";

export type Opener = (dir: string) => Promise<Project>;

/** Each file is judged by the project that it is in, which need not be the session's. */
export async function againstEdits(edits: FileEdit[], open: Opener): Promise<string | null> {
  const touched = new Map<string, string[]>();
  for (const { path, movedFrom, apply } of edits) {
    for (const file of [path, movedFrom ?? path].map((one) => realPath(resolve(one)))) {
      const root = rootOf(file);
      if (mayHaveRecords(root, file)) touched.set(root, [...(touched.get(root) ?? []), file]);
    }
    const file = realPath(resolve(path));
    const root = rootOf(file);
    if (apply === undefined || !file.endsWith(".md") || !touched.has(root)) continue;
    const answer = await (await open(root)).checkEdit(file, apply(textOf(movedFrom ?? path)));
    if (isFailure(answer) && answer.code === "refused") return brokenRules(answer);
  }
  for (const [root, files] of touched) {
    const paths = [...new Set(files)].map((file) => toPosix(relative(root, file)));
    const hold = await holdOn({ act: "edit", paths }, await open(root));
    if (hold !== null) return waiting(hold);
  }
  return null;
}

/** Says in a sentence why a script is a person's to run, if it is. */
export async function decisionIn({ script, isPowerShell }: Event, open: Opener): Promise<string | null> {
  if (script === undefined || !/decide|--take|plan|commit|hookspath/i.test(script)) return null;
  const commands = commandsOf(script, isPowerShell);
  if (commands.some(runsDecide)) return "`handoff decide` records a person's decision.";
  if (commands.some(picksASide)) return "`handoff resolve --take` records a person's decision.";
  if (await liftsAHalt(commands, open)) {
    return "On a paused or blocked plan, this `handoff plan` command records a person's decision.";
  }
  for (const dir of uncheckedCommits(commands)) {
    const hold = await holdOn({ act: "unchecked-commit" }, await open(dir));
    if (hold === null) continue;
    return `This skips the check at commit while work waits for a person (${hold.record.id}: ${hold.reason}), and that is a person's decision.`;
  }
  return null;
}

async function holdOn(act: Act, project: Project): Promise<Hold | null> {
  const hold = await project.hold(act);
  if (hold !== null && isFailure(hold)) throw new Error(hold.error);
  return hold;
}

function waiting({ record, reason, choices, help }: Hold): string {
  return [
    `No file of this project may be edited until a person has answered. ${record.id}: ${reason}`,
    ...(choices.length > 0 ? ["Give the person their choices, and stop:", ...choices.map(line)] : []),
    "The record's prose may be edited. For more:",
    ...help.map(line),
  ].join("\n");
}

function brokenRules({ error, issues, help }: Failure): string {
  return [
    `${error}:`,
    ...issues.map(({ rule, message }) => `- ${rule}: ${message}`),
    ...(help.length > 0
      ? ["Its prose may be edited. This change goes through the tool:", ...help.map(line)]
      : []),
  ].join("\n");
}

function line({ run, why }: Hint): string {
  return `- ${run}  # ${why}`;
}

function textOf(path: string): string | null {
  try {
    return withLf(readFileSync(path, "utf8"));
  } catch {
    return null;
  }
}
