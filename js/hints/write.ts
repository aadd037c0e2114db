// Reads the `init`, `set` and `decide` commands that an answer offers, for a surface that has no shell.

import { quote } from "../lib/quote.js";
import type { Call, Hint } from "../lib/types.generated.js";

const VERBS = ["init", "set", "decide"] as const;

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

/** Fills the change's blanks with what a person typed. A decision may always be given a reason. */
export function filledIn(
  { verb, change, blanks }: OfferedWrite,
  typed: Record<string, unknown>,
): { change: Fields } | { missing: string } {
  const isGiven = (key: string): boolean => typeof typed[key] === "string" && typed[key].trim() !== "";
  const missing = blanks.find((key) => !isGiven(key));
  if (missing !== undefined) return { missing };
  const keys = [...blanks, ...(verb === "decide" ? ["reason"] : [])].filter(isGiven);
  return { change: { ...change, ...Object.fromEntries(keys.map((key) => [key, String(typed[key])])) } };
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
