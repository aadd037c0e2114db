// Installs the check as lefthook's first job. Jobs run ahead of commands and scripts, and what a formatter
// fixes is staged only after all of them.

import { isDeepStrictEqual } from "node:util";
import { isMap, isScalar, isSeq, type Pair, type ParsedNode, parseDocument } from "yaml";
import { insertLines, marked, SHELL_MARKS, withoutBlock } from "./block.js";
import { type Check, Obstacle, type Part, runsCheck } from "./part.js";

export const LEFTHOOK_FILES = ["yml", "yaml", "toml", "json", "jsonc"].flatMap((extension) =>
  ["lefthook", ".lefthook", ".config/lefthook"].map((name) => `${name}.${extension}`),
);

interface Config {
  "pre-commit"?: { parallel?: unknown; jobs?: ({ name?: unknown } | null)[] | null } | null;
}

export function lefthookPart(path: string, check: Check): Part {
  const byHand = `add a first pre-commit job that runs \`${check.command}\``;
  const job = { name: "handoff", run: `${check.lines.join("\n")}\n` };
  const lines = ["- name: handoff", "  run: |", ...check.lines.map((line) => `    ${line}`)];
  const isYaml = /\.ya?ml$/.test(path);
  const remove = (text: string): string => {
    const rest = withoutBlock(text, SHELL_MARKS);
    if (rest !== text && !isDeepStrictEqual(withoutJob(read(rest)), withoutJob(read(text)))) {
      throw new Obstacle("other settings now depend on the marked block", "take out the handoff job by hand");
    }
    return rest;
  };
  return {
    name: "pre-commit",
    path,
    isGitHook: true,
    install(text) {
      if (isYaml && isDeepStrictEqual(read(text ?? "")["pre-commit"]?.jobs?.[0], job)) return text ?? "";
      const rest = remove(text ?? "");
      if (runsCheck(rest)) return rest;
      if (!isYaml) throw new Obstacle("only lefthook's YAML is edited", byHand);
      const { at, indent, keys } = placeIn(rest, byHand);
      const nested = keys.reduceRight(
        (inner, key) => [`${key}:`, ...inner.map((line) => `  ${line}`)],
        lines,
      );
      const edited = insertLines(
        rest,
        at,
        marked(nested, SHELL_MARKS).map((line) => " ".repeat(indent) + line),
      );
      const config = read(edited);
      const isAsMeant =
        isDeepStrictEqual(config["pre-commit"]?.jobs?.[0], job) &&
        isDeepStrictEqual(withoutJob(config), withoutJob(read(rest)));
      if (!isAsMeant) throw new Obstacle("its layout is not one that can be edited safely", byHand);
      return edited;
    },
    remove,
  };
}

/** When jobs run in parallel, one that stages files may do so before the check has read them. */
export function raceIn(text: string): Obstacle | null {
  const document = parseDocument(text);
  const hook = document.errors.length > 0 ? null : (document.toJS() as Config | null)?.["pre-commit"];
  if (hook?.parallel !== true || !/git add|lint-staged/.test(JSON.stringify(hook))) return null;
  return new Obstacle(
    "a job that stages files runs beside the check, not after it",
    "use `stage_fixed: true` in that job, or take out `parallel: true`",
  );
}

/**
 * Finds where the job goes: right under the deepest of `pre-commit` and `jobs` that the file has. `keys`
 * lists those that must still be added.
 */
function placeIn(text: string, byHand: string): { at: number; indent: number; keys: string[] } {
  const keys = ["pre-commit", "jobs"];
  const lineStart = (offset: number): number => text.lastIndexOf("\n", offset - 1) + 1;
  let place = { at: text.length, indent: 0, keys };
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
    place = { at: text.indexOf("\n", offset) + 1 || text.length, indent, keys: keys.slice(depth + 1) };
  }
  return place;
}

function read(text: string): Config {
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error === undefined) return document.toJS() ?? {};
  throw new Obstacle(
    `it is not valid YAML at line ${error.linePos?.[0].line}`,
    "mend it, and run setup again",
  );
}

function withoutJob(config: Config): Config {
  const jobs = config["pre-commit"]?.jobs;
  const others = Array.isArray(jobs) ? jobs.filter((job) => job?.name !== "handoff") : [];
  return { ...config, "pre-commit": { ...config["pre-commit"], jobs: others } };
}
