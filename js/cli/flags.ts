import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Flag } from "../hints/flag.js";
import { decode } from "../lib/decode.js";
import { codeOf, MAX_BYTES } from "../node/files.js";

export type { Flag };

export interface Arguments {
  positionals: string[];
  /** Each flag's values in order. A switch has the one value "". */
  values: Map<string, string[]>;
}

export class UsageError extends Error {}

/** The flags as the user may write them, with a `-file` twin for each long text. */
export function spellings(flags: Flag[]): Flag[] {
  return flags.flatMap((flag): Flag[] => {
    if (flag.takes === "file") return [{ ...flag, about: `${flag.about} (- reads stdin)` }];
    if (flag.takes !== "long-text") return [flag];
    const about = `Read --${flag.name} from a file`;
    return [
      { ...flag, about: `${flag.about} (- reads stdin)` },
      { name: `${flag.name}-file`, takes: "text", value: "path", about },
    ];
  });
}

export function nameOf({ name, short }: Flag): string {
  return name === short ? `-${short}` : `--${name}`;
}

function tokenize(args: string[], flags: Flag[]) {
  const entries = flags.map(({ name, short, takes }) => {
    const type = takes === "nothing" ? "boolean" : "string";
    return [name, { type, ...(short && { short }) }] as const;
  });
  return parseArgs({ args, options: Object.fromEntries(entries), strict: false, tokens: true }).tokens;
}

/** Returns the words that are neither one of these flags nor a flag's value. */
export function words(args: string[], flags: Flag[]): string[] {
  return tokenize(args, flags).flatMap((token) => (token.kind === "positional" ? token.value : []));
}

/** Returns a flag's values, even if the rest of the command line is invalid. */
export function valuesOf(name: string, args: string[], flags: Flag[]): string[] {
  return tokenize(args, flags).flatMap((token) =>
    token.kind === "option" && token.name === name ? (token.value ?? []) : [],
  );
}

/** Returns the first flag that is not in `flags`, as it was typed. */
export function unknownFlag(args: string[], flags: Flag[]): string | undefined {
  for (const token of tokenize(args, flags)) {
    if (token.kind === "option" && flags.every(({ name }) => name !== token.name)) return token.rawName;
  }
  return undefined;
}

/** The line is tokenized because `-h` may also be a flag's value, such as a note. */
export function asksForHelp(args: string[], flags: Flag[]): boolean {
  const isShort = (token: ReturnType<typeof tokenize>[number]): boolean =>
    token.kind === "option" && args[token.index] === "-h";
  return args.includes("--help") || (args.includes("-h") && tokenize(args, flags).some(isShort));
}

export function parse(args: string[], flags: Flag[]): Arguments {
  const parsed: Arguments = { positionals: [], values: new Map() };
  for (const token of tokenize(args, flags)) {
    if (token.kind === "positional") parsed.positionals.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = flags.find((known) => known.name === name);
    if (flag === undefined)
      throw new UsageError(`unknown flag ${rawName}; valid: ${flags.map(nameOf).join(" ")}`);
    const isNextFlag = !inlineValue && flags.some((known) => nameOf(known) === value);
    if (flag.takes === "nothing" && value !== undefined) throw new UsageError(`${rawName} takes no value`);
    if (flag.takes !== "nothing" && (value === undefined || isNextFlag))
      throw new UsageError(`${rawName} needs a value`);
    const earlier = parsed.values.get(name) ?? [];
    if (flag.takes !== "list" && earlier.some((other) => other !== (value ?? ""))) {
      throw new UsageError(`${rawName} is given twice`);
    }
    parsed.values.set(name, [...earlier, value ?? ""]);
  }
  return parsed;
}

/** Builds the library's change object from the flags. The core checks the values. */
export function changeFrom({ values }: Arguments, flags: Flag[], dir: string): Record<string, unknown> {
  const entries = flags.flatMap(({ name, takes }) => {
    const given = values.get(name);
    const file = values.get(`${name}-file`)?.[0];
    if (given && file !== undefined) throw new UsageError(`give --${name} or --${name}-file, not both`);
    const isPath = takes === "file" || (takes === "long-text" && given?.[0] === "-");
    const source = isPath ? given?.[0] : file;
    const value = source === undefined ? fieldValue(takes, given) : readText(source, dir);
    return value === undefined ? [] : [[name.replaceAll("-", "_"), value]];
  });
  return Object.fromEntries(entries);
}

function fieldValue(takes: Flag["takes"], given: string[] | undefined): string[] | string | true | undefined {
  if (given === undefined) return undefined;
  if (takes === "list") return given;
  if (takes === "nothing") return true;
  return given[0];
}

function readText(source: string, dir: string): string {
  const name = source === "-" ? "stdin" : source;
  const { isatty }: typeof import("node:tty") = require("node:tty");
  // Reading from a terminal would wait for a person to type, and the tool never prompts.
  if (source === "-" && isatty(0)) throw new UsageError("nothing is piped to stdin");
  let bytes: Buffer;
  try {
    bytes = readFileSync(source === "-" ? 0 : resolve(dir, source));
  } catch (error) {
    throw new UsageError(`cannot read ${name}: ${codeOf(error)}`);
  }
  const text = bytes.length > MAX_BYTES ? null : decode(bytes);
  if (typeof text !== "string") throw new UsageError(`${name} must be UTF-8 text of up to 16 MiB`);
  return text.replace(/^\uFEFF/, "");
}
