// Puts the check first in a list of a hook manager's YAML file, as a marked block.

import { isDeepStrictEqual } from "node:util";
import { isMap, isScalar, isSeq, type Pair, type ParsedNode, parse, parseDocument } from "yaml";
import { insertLines, marked, SHELL_MARKS, withoutBlock } from "./block.js";
import { Obstacle, type Part, runsCheck } from "./part.js";

export interface ListItem {
  /** The keys that lead to the list. */
  keys: string[];
  /** The item, as lines of YAML. */
  lines: string[];
  /** What to do where the file cannot be edited. */
  byHand: string;
}

export function yamlListPart(path: string, wanted: ListItem): Part {
  const { keys, lines, byHand } = wanted;
  const [item]: unknown[] = parse(`${lines.join("\n")}\n`);
  const isYaml = /\.ya?ml$/.test(path);
  const isFirstIn = (text: string): boolean => isDeepStrictEqual(listIn(read(text), keys)[0], item);
  const haveSameRest = (one: string, other: string): boolean =>
    isDeepStrictEqual(withoutCheck(read(one), keys), withoutCheck(read(other), keys));
  const remove = (text: string): string => {
    const rest = withoutBlock(text, SHELL_MARKS);
    if (rest === text || haveSameRest(rest, text)) return rest;
    throw new Obstacle("other settings now depend on the marked block", "take out the handoff job by hand");
  };
  return {
    name: "pre-commit",
    path,
    isGitHook: true,
    install(text) {
      if (isYaml && isFirstIn(text ?? "")) return text ?? "";
      const rest = remove(text ?? "");
      if (runsCheck(rest)) return rest;
      if (!isYaml) throw new Obstacle("only YAML is edited", byHand);
      const { at, indent, missing } = placeIn(rest, wanted);
      const nested = missing.reduceRight(
        (inner, key) => [`${key}:`, ...inner.map((line) => `  ${line}`)],
        lines,
      );
      const block = marked(nested, SHELL_MARKS).map((line) => " ".repeat(indent) + line);
      const edited = insertLines(rest, at, block);
      if (isFirstIn(edited) && haveSameRest(edited, rest)) return edited;
      throw new Obstacle("its layout is not one that can be edited safely", byHand);
    },
    remove,
  };
}

/** Finds where the item goes: right under the deepest of the keys that the file has. */
function placeIn(
  text: string,
  { keys, byHand }: ListItem,
): { at: number; indent: number; missing: string[] } {
  const lineStart = (offset: number): number => text.lastIndexOf("\n", offset - 1) + 1;
  let place = { at: text.length, indent: 0, missing: keys };
  let node: ParsedNode | null = parseDocument(text).contents;
  for (const [depth, key] of keys.entries()) {
    const pair: Pair<ParsedNode, ParsedNode | null> | undefined = isMap<ParsedNode, ParsedNode | null>(node)
      ? node.items.find((item) => isScalar(item.key) && item.key.value === key)
      : undefined;
    if (pair === undefined) break;
    node = pair.value;
    const [offset] = pair.key.range;
    const first = isMap(node) || isSeq(node) ? node.range[0] : null;
    if (first !== null && lineStart(first) === lineStart(offset)) {
      throw new Obstacle(`\`${key}\` is written on one line`, byHand);
    }
    const indent = first === null ? offset - lineStart(offset) + 2 : first - lineStart(first);
    place = { at: text.indexOf("\n", offset) + 1 || text.length, indent, missing: keys.slice(depth + 1) };
  }
  return place;
}

function read(text: string): unknown {
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error === undefined) return document.toJS();
  throw new Obstacle(
    `it is not valid YAML at line ${error.linePos?.[0].line}`,
    "mend it, and run setup again",
  );
}

function listIn(value: unknown, [key, ...deeper]: string[]): unknown[] {
  if (key !== undefined) return listIn(Object(value)[key], deeper);
  return Array.isArray(value) ? value : [];
}

function withoutCheck(value: unknown, [key, ...deeper]: string[]): unknown {
  if (key !== undefined) return { ...Object(value), [key]: withoutCheck(Object(value)[key], deeper) };
  return listIn(value, []).filter((item) => !/"name":"handoff"/.test(JSON.stringify(item)));
}
