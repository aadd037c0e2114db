// A printed `init`, `set` or `decide`, read back into the library's call, for a surface that has no shell.

import { DECIDE_FLAGS, INIT_FLAGS, SET_FLAGS } from "../cli/flags.generated.js";
import type { Hint } from "../lib/types.generated.js";
import { commandsIn } from "./shell.js";

const FLAGS = { init: INIT_FLAGS, set: SET_FLAGS, decide: DECIDE_FLAGS };
const BLANK = /<[^<>]+>/;

export type Verb = keyof typeof FLAGS;

export type Fields = Record<string, string | string[] | true>;

export interface PrintedWrite extends Hint {
  verb: Verb;
  /** The folder that the command names with `-C`. */
  dir?: string;
  target: string;
  change: Fields;
  /** The keys whose values are still to be filled in. */
  blanks: string[];
}

/** Null for another program's command, and for a chain: one link of it alone may be wrong. */
export function writeIn(hint: Hint): PrintedWrite | null {
  const [words = [], ...rest] = commandsIn(hint.run);
  const [, dir] = words.includes("-C") ? words.splice(words.indexOf("-C"), 2) : [];
  const at = words.findIndex((word) => Object.hasOwn(FLAGS, word));
  if (at < 1 || rest.length > 0 || ["git", "gh"].includes(words[0] ?? "")) return null;
  const verb = words[at] as Verb;
  const { change, positionals } = fieldsIn(words.slice(at + 1), verb);
  const [target, second] = positionals;
  if (target === undefined) return null;
  if (second !== undefined) change[verb === "decide" ? "decision" : "line"] = second;
  const blanks = Object.keys(change).filter((key) => BLANK.test(String(change[key])));
  return { ...hint, verb, dir, target, change, blanks };
}

/** An unknown flag is kept, so that the core can refuse it. */
export function fieldsIn(words: string[], verb: Verb): { change: Fields; positionals: string[] } {
  const [change, positionals, rest] = [new Map<string, Fields[string]>(), [] as string[], words.values()];
  for (const word of rest) {
    const [, name, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) {
      positionals.push(word);
      continue;
    }
    const [key, takes] = [name.replaceAll("-", "_"), FLAGS[verb].find((flag) => flag.name === name)?.takes];
    const value = takes === "nothing" || (inline ?? rest.next().value ?? "");
    const earlier = change.get(key);
    change.set(key, takes === "list" ? [...(Array.isArray(earlier) ? earlier : []), String(value)] : value);
  }
  return { change: Object.fromEntries(change), positionals };
}

/** The change with what a person typed in its blanks. A decision may always be given a reason. */
export function filledIn(
  { verb, change, blanks }: PrintedWrite,
  typed: Record<string, unknown>,
): { change: Fields } | { missing: string } {
  const isGiven = (key: string): boolean => typeof typed[key] === "string" && typed[key].trim() !== "";
  const missing = blanks.find((key) => !isGiven(key));
  if (missing !== undefined) return { missing };
  const keys = [...blanks, ...(verb === "decide" ? ["reason"] : [])].filter(isGiven);
  return { change: { ...change, ...Object.fromEntries(keys.map((key) => [key, String(typed[key])])) } };
}

/** A decision's word. The one that is offered twice is told apart by its `--by`. */
export function labelOf({ verb, change }: PrintedWrite): string {
  return `${change.decision ?? verb}${"by" in change ? " by" : ""}`;
}

/** What the command changes, as it spells that. */
export function flagsOf({ run, verb }: PrintedWrite): string {
  return run.slice(run.indexOf(" --", run.indexOf(` ${verb} `)) + 1).replace(/ --if \S+/, "");
}

/** For a button. */
export function nameOf(write: PrintedWrite): string {
  return (write.verb === "decide" ? labelOf(write) : write.why).replace(/^./, (first) => first.toUpperCase());
}
