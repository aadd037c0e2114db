// Puts a tool call before the core, and words what is wrong with it.

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isFailure } from "../../lib/failure.js";
import type { Act, Failure, Hint, Hold } from "../../lib/types.generated.js";
import { realPath, toPosix } from "../../node/paths.js";
import type { Project } from "../../node/project.js";
import { quoted } from "./briefing.js";
import { liftsAHalt, picksASide, runsDecide } from "./decision.js";
import { type FileEdit, withLf } from "./edits.js";
import { textAt } from "./fields.js";
import type { Event } from "./protocols.js";
import { mayHaveRecords, rootsOf } from "./records.js";
import { commandsOf } from "./script.js";
import { uncheckedCommits } from "./unchecked.js";

const MAX_REASON = 300;

export type Opener = (dir: string) => Promise<Project>;

/** Each file is judged by the project that it is in, which need not be the session's, and by those around that one. */
export async function againstEdits(edits: FileEdit[], open: Opener): Promise<string | null> {
  const touched = new Map<string, string[]>();
  for (const { path, movedFrom, apply } of edits) {
    const file = realPath(resolve(path));
    const [root] = rootsOf(file);
    if (apply !== undefined && file.endsWith(".md") && mayHaveRecords(root, file)) {
      const answer = await (await open(root)).checkEdit(file, apply(textOf(movedFrom ?? path)));
      if (isFailure(answer) && answer.code === "refused") return brokenRules(answer);
      const isRecord = !isFailure(answer) && answer.checked > 0;
      if (isRecord && movedFrom === undefined) continue;
    }
    for (const one of new Set([file, realPath(resolve(movedFrom ?? path))])) {
      for (const folder of rootsOf(one).filter((folder) => mayHaveRecords(folder, one))) {
        touched.set(folder, [...(touched.get(folder) ?? []), toPosix(relative(folder, one))]);
      }
    }
  }
  for (const [root, paths] of touched) {
    const hold = await holdOn({ act: "edit", paths }, await open(root));
    if (hold !== null) return waiting(hold);
  }
  return null;
}

/** Says in a sentence why a script is a person's to run, if it is. */
export async function decisionIn(
  { script, isPowerShell, toolInput }: Event,
  open: Opener,
): Promise<string | null> {
  if (script === undefined || !/decide|--take|plan|commit|hookspath/i.test(script)) return null;
  const commands = commandsOf(
    script,
    isPowerShell,
    textAt(toolInput, "workdir", "dir_path", "working_directory", "cwd"),
  );
  if (commands.some(runsDecide)) return "`handoff decide` records a person's decision.";
  if (commands.some(picksASide)) return "`handoff resolve --take` records a person's decision.";
  if (await liftsAHalt(commands, open)) {
    return "On a paused or blocked plan, this `handoff plan` command records a person's decision.";
  }
  for (const dir of uncheckedCommits(commands)) {
    const hold = await holdOn({ act: "unchecked-commit" }, await open(dir));
    if (hold === null) continue;
    return `This skips the check at commit while work waits for a person (${describe(hold)}), and that is a person's decision.`;
  }
  return null;
}

async function holdOn(act: Act, project: Project): Promise<Hold | null> {
  const hold = await project.hold(act);
  if (hold !== null && isFailure(hold)) throw new Error(hold.error);
  return hold;
}

function describe({ record, reason }: Hold): string {
  return `${quoted(record.id)}: ${quoted(reason, MAX_REASON)}`;
}

function waiting(hold: Hold): string {
  const { choices, help } = hold;
  return [
    `No file of this project may be edited until a person has answered. ${describe(hold)}`,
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
