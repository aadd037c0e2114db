// Implements `handoff hook <event>`. It runs before every tool call, so it loads the core only when needed.

import { fstatSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { isFailure, messageOf } from "../../lib/failure.js";
import type { Failure } from "../../lib/types.generated.js";
import type { Project } from "../../node/project.js";
import { HARNESSES, isHarness } from "../harnesses.js";
import { briefing } from "./briefing.js";
import { liftsAHalt, picksASide, runsDecide } from "./decision.js";
import { editsOf, withLf } from "./edits.js";
import { fieldsOf } from "./fields.js";
import { type Event, harnessOf, type Opinion, PROTOCOLS } from "./protocols.js";
import { mayBeRecord } from "./records.js";

type Opener = (dir?: string) => Promise<Project>;

const EVENTS = new Map([
  ["session-start", sessionStart],
  ["pre-tool", preTool],
]);

/** Exit 2 would block the user's tool or prompt, so whatever goes wrong here is only reported. */
export async function hook(args: string[], open: Opener): Promise<void> {
  try {
    const [name = "", flag, named, ...rest] = args.flatMap((word) => word.split("="));
    const respond = EVENTS.get(name);
    const isWellFormed =
      flag === undefined || (flag === "--harness" && isHarness(named) && rest.length === 0);
    if (respond === undefined || !isWellFormed) {
      throw new Error(`usage: hook <${[...EVENTS.keys()].join("|")}> [--harness <${HARNESSES.join("|")}>]`);
    }
    const input = fieldsOf(JSON.parse(readInput() || "{}"));
    const protocol = PROTOCOLS[isHarness(named) ? named : harnessOf(input)];
    const event = protocol.read(input);
    // The harness may have started the hook in another worktree than the one that the agent is in.
    if (event.cwd) process.chdir(event.cwd);
    const opinion = await respond(event, open);
    if (opinion !== null) process.stdout.write(`${JSON.stringify(protocol.answer(opinion))}\n`);
  } catch (error) {
    process.stderr.write(`handoff hook: ${messageOf(error)}\n`);
  }
}

async function sessionStart({ isNewProcess }: Event, open: Opener): Promise<Opinion | null> {
  const list = await (await open()).list({ full: true });
  if (isFailure(list)) throw new Error(list.error);
  const context = briefing(list, isNewProcess);
  return context === null ? null : { context };
}

async function preTool({ script, toolInput, canAsk }: Event, open: Opener): Promise<Opinion | null> {
  if (script !== undefined) {
    if (runsDecide(script)) return forAPerson("`handoff decide`", canAsk);
    if (picksASide(script)) return forAPerson("`handoff resolve --take`", canAsk);
    if (await liftsAHalt(script, open))
      return forAPerson("On a paused or blocked plan, this `handoff plan` command", canAsk);
  }
  for (const { path, movedFrom, apply } of editsOf(toolInput).filter(({ path }) => mayBeRecord(path))) {
    const edited = apply(textOf(movedFrom ?? path));
    if (edited === null) continue;
    const answer = await (await open()).checkEdit(resolve(path), edited);
    if (isFailure(answer) && answer.code === "refused") return { permission: "deny", reason: denial(answer) };
  }
  return null;
}

function forAPerson(command: string, canAsk: boolean): Opinion {
  const reason = canAsk
    ? `${command} records a decision as yours. Allow it only if you have made that decision.`
    : `${command} records a person's decision, and this harness cannot ask them. Give them the command to run in their own terminal, and stop.`;
  return { permission: canAsk ? "ask" : "deny", reason };
}

function denial({ error, issues, help }: Failure): string {
  return [
    `${error}:`,
    ...issues.map(({ rule, message }) => `- ${rule}: ${message}`),
    "Its prose may be edited. This change goes through the tool:",
    ...help.map(({ run, why }) => `- ${run}  # ${why}`),
  ].join("\n");
}

function readInput(): string {
  // Reading from a terminal would wait for a person to type, and the tool never prompts.
  return fstatSync(0).isCharacterDevice() ? "" : readFileSync(0, "utf8").trim();
}

function textOf(path: string): string | null {
  try {
    return withLf(readFileSync(path, "utf8"));
  } catch {
    return null;
  }
}
