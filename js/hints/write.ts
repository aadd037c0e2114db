// Reads the `init`, `set` and `decide` commands that an answer offers, for a surface that has no shell.

import { quote } from "../lib/quote.js";
import type { Call, Hint, LineComment } from "../lib/types.generated.js";

const VERBS = ["init", "set", "decide"] as const;

const HARD_TO_UNDO = ["skip", "revert", "abort", "cancel", "drop", "restart", "supersede"];

export type Fields = Call["change"];

export interface OfferedWrite extends Omit<Hint, "call">, Call {
  verb: (typeof VERBS)[number];
  target: string;
}

/** Returns the write that a hint offers, or null if it is any other command. */
export function writeIn({ run, why, call }: Hint): OfferedWrite | null {
  const verb = VERBS.find((known) => known === call?.verb);
  if (call === undefined || verb === undefined || call.target === null) return null;
  return { ...call, run, why, verb, target: call.target };
}

/** Fills the change's blanks with what a person typed. Any choice may be given a reason, which a `set` logs as a note. */
export function filledIn(
  write: OfferedWrite,
  typed: Record<string, unknown>,
  comments: LineComment[] = [],
): { change: Fields } | { missing: string } {
  const { verb, change, blanks } = write;
  const given = (key: string): string => (typeof typed[key] === "string" ? typed[key].trim() : "");
  const hasComments = takesComments(write) && comments.length > 0;
  const missing = blanks.find((key) => given(key) === "" && !(key === "reason" && hasComments));
  if (missing !== undefined) return { missing };
  const filled = { ...change, ...Object.fromEntries(blanks.map((key) => [key, given(key)])) };
  if (given("reason") !== "")
    filled[verb === "decide" || blanks.includes("reason") ? "reason" : "note"] = given("reason");
  if (hasComments) filled.comments = JSON.stringify(comments);
  return { change: filled };
}

export function takesComments({ change }: OfferedWrite): boolean {
  return change.decision === "changes" || change.decision === "address";
}

/** Whether a person should be asked before it is made. */
export function isHardToUndo({ change }: OfferedWrite): boolean {
  return HARD_TO_UNDO.includes(String(change.decision));
}

/** Returns a decision's word. A decision that is offered twice is told apart by its `--by`. */
export function labelOf({ verb, change }: OfferedWrite): string {
  return `${change.decision ?? verb}${"by" in change ? " by" : ""}`;
}

/** Spells the command's change as flags. */
export function flagsOf({ change }: OfferedWrite): string {
  const spelt = Object.entries(change).flatMap(([key, values]) => {
    const flag = `--${key.replaceAll("_", "-")}`;
    if (key === "if") return [];
    return [values].flat().map((value) => (value === true ? flag : `${flag} ${quote(value)}`));
  });
  return spelt.join(" ");
}

/** Returns the text for a button that makes this write. */
export function nameOf(write: OfferedWrite): string {
  return (write.verb === "decide" ? labelOf(write) : write.why).replace(/^./, (first) => first.toUpperCase());
}
