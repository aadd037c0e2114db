// Implements `handoff hook <event>`. It runs before every tool call, so it loads the core only when needed.

import { fstatSync, readFileSync } from "node:fs";
import { isFailure, messageOf } from "../../lib/failure.js";
import { HOOKED, isHooked } from "../harnesses.js";
import { briefing } from "./briefing.js";
import { editsOf } from "./edits.js";
import { fieldsOf } from "./fields.js";
import { againstEdits, decisionIn, type Opener } from "./judge.js";
import { type Event, harnessOf, type Opinion, PROTOCOLS } from "./protocols.js";

const EVENTS = new Map([
  ["session-start", sessionStart],
  ["pre-tool", preTool],
]);

/** Exit 2 would block the user's tool or prompt, so whatever goes wrong here is only reported. */
export async function hook(args: string[], open: Opener): Promise<void> {
  try {
    const [name = "", flag, named, ...rest] = args.flatMap((word) => word.split("="));
    const respond = EVENTS.get(name);
    const isWellFormed = flag === undefined || (flag === "--harness" && isHooked(named) && rest.length === 0);
    if (respond === undefined || !isWellFormed) {
      throw new Error(`usage: hook <${[...EVENTS.keys()].join("|")}> [--harness <${HOOKED.join("|")}>]`);
    }
    const input = fieldsOf(JSON.parse(readInput() || "{}"));
    const protocol = PROTOCOLS[harnessOf(input, isHooked(named) ? named : undefined)];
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
  const list = await (await open(".")).list({ full: true });
  if (isFailure(list)) throw new Error(list.error);
  const context = briefing(list, isNewProcess);
  return context === null ? null : { context };
}

async function preTool(event: Event, open: Opener): Promise<Opinion | null> {
  const objection = await againstEdits(editsOf(event.toolName, event.toolInput), open);
  if (objection !== null) return { permission: "deny", reason: objection };
  const decision = await decisionIn(event, open);
  if (decision === null) return null;
  if (event.canAsk) {
    return { permission: "ask", reason: `${decision} Allow it only if you have made that decision.` };
  }
  const advice =
    "The person cannot be asked from here. Give them the command to run in their own terminal, and stop.";
  return { permission: "deny", reason: `${decision} ${advice}` };
}

function readInput(): string {
  // Reading from a terminal would wait for a person to type, and the tool never prompts.
  return fstatSync(0).isCharacterDevice() ? "" : readFileSync(0, "utf8").trim();
}
