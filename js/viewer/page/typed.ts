// Parses a `set` command that a person typed or pasted.

import { SET_FLAGS } from "../../hints/flags.generated.js";
import { commandsIn } from "../../hints/shell.js";
import type { Fields } from "../../hints/write.js";

/** Takes a whole command, or its flags alone. An unknown flag is kept, so that the core can refuse it. */
export function changeIn(typed: string): { target: string | undefined; change: Fields } | null {
  const [words = [], ...others] = commandsIn(typed);
  const isWhole = words[0]?.startsWith("--") === false;
  const verb = words.indexOf("set");
  if (others.length > 0 || (isWhole && verb < 1)) return null;

  const change = new Map<string, Fields[string]>();
  const positionals: string[] = [];
  const rest = words.slice(isWhole ? verb + 1 : 0).values();
  for (const word of rest) {
    const [, name, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === undefined) {
      positionals.push(word);
      continue;
    }
    const key = name.replaceAll("-", "_");
    const takes = SET_FLAGS.find((flag) => flag.name === name)?.takes;
    const value = takes === "nothing" ? true : (inline ?? rest.next().value ?? "");
    const earlier = change.get(key);
    change.set(key, takes === "list" ? [...(Array.isArray(earlier) ? earlier : []), String(value)] : value);
  }
  const [target, body] = positionals;
  if (isWhole !== (target !== undefined)) return null;
  if (body !== undefined) change.set("line", body);
  return { target, change: Object.fromEntries(change) };
}
