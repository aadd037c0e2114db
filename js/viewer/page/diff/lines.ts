// Numbers a hunk's lines, and cuts each into pieces by its syntax and by the words that have changed.

import { diffWordsWithSpace } from "diff";
import { common, createLowlight } from "lowlight";
import type { Hunk } from "../../changes.js";

export interface Line {
  role: "added" | "removed" | "kept";
  before?: number;
  after?: number;
  text: string;
  ending: "LF" | "CRLF" | "no line end";
  pieces: Piece[];
}

export interface Piece {
  text: string;
  /** The highlighter's class. */
  syntax?: string;
  isChanged?: boolean;
}

/** A line before and after the work. A line that is kept is both. */
export type Pair = [Line | undefined, Line | undefined];

type Node = ReturnType<typeof lowlight.highlight>["children"][number];

const lowlight = createLowlight(common);
lowlight.registerAlias({ xml: ["vue", "svelte", "htm"], json: ["jsonc", "json5"] });

/** Text beyond these lengths is shown plain, so that the page does not stall. */
const MAX = { coloured: 200_000, compared: 1_000, aligned: 400 };
/** In two lines that have less in common, marks on single words would only be noise. */
const ALIKE = 0.4;
const ROLES = { "+": "added", "-": "removed", " ": "kept" } as const;

export function numbered({ oldStart, newStart, lines }: Hunk): Line[] {
  let [before, after] = [oldStart, newStart];
  return lines.flatMap((line, at): Line | [] => {
    const role: Line["role"] | undefined = ROLES[(line[0] ?? " ") as keyof typeof ROLES];
    if (role === undefined) return [];
    const text = line.slice(1).replace(/\r$/, "");
    const numbers = {
      ...(role !== "added" && { before: before++ }),
      ...(role !== "removed" && { after: after++ }),
    };
    const ending =
      (lines[at + 1]?.startsWith("\\") && "no line end") || (line.endsWith("\r") ? "CRLF" : "LF");
    return { role, ...numbers, text, ending, pieces: [{ text }] };
  });
}

export function linesOf(hunk: Hunk, path: string): Line[] {
  const all = numbered(hunk);
  // Each side is coloured as a whole, since a string or a comment may run over several lines.
  for (const other of ["added", "removed"])
    colour(
      all.filter(({ role }) => role !== other),
      path,
    );
  for (const [old, own] of pairsOf(all)) {
    if (!old || !own || old === own) continue;
    markWords(old, own);
    // Two lines may differ in nothing that shows.
    if (old.ending !== own.ending)
      for (const line of [old, own]) line.pieces.push({ text: ` (${line.ending})`, syntax: "hljs-comment" });
  }
  return all;
}

export function pairsOf(lines: Line[]): Pair[] {
  const pairs: Pair[] = [];
  let removed: Line[] = [];
  let added: Line[] = [];
  for (const line of [...lines, undefined]) {
    if (line?.role === "removed") removed.push(line);
    else if (line?.role === "added") added.push(line);
    else {
      for (const pair of aligned(removed, added)) pairs.push(pair);
      [removed, added] = [[], []];
      if (line) pairs.push([line, line]);
    }
  }
  return pairs;
}

/** Puts the two lines that are most alike side by side, and does the same above and below them. */
function aligned(removed: Line[], added: Line[]): Pair[] {
  let best = { likeness: ALIKE, old: -1, own: -1 };
  if (removed.length !== added.length && removed.length * added.length <= MAX.aligned) {
    for (const [old, one] of removed.entries()) {
      for (const [own, other] of added.entries()) {
        const likeness = likenessOf(one, other);
        if (likeness > best.likeness) best = { likeness, old, own };
      }
    }
  }
  const { old, own } = best;
  if (old < 0)
    return Array.from({ length: Math.max(removed.length, added.length) }, (_, at) => [
      removed[at],
      added[at],
    ]);
  const above = aligned(removed.slice(0, old), added.slice(0, own));
  return [...above, [removed[old], added[own]], ...aligned(removed.slice(old + 1), added.slice(own + 1))];
}

/** The share of their words that both lines have. */
function likenessOf(one: Line, other: Line): number {
  const [own = [], theirs = []] = [one, other].map(({ text }) => text.match(/[\p{L}\d_]+|\S/gu) ?? []);
  const known = new Set<string>(theirs);
  return own.filter((word) => known.has(word)).length / Math.max(own.length, theirs.length, 1);
}

function colour(lines: Line[], path: string): void {
  const language = path.split(/[/.]/).at(-1)?.toLowerCase() ?? "";
  const text = lines.map((line) => line.text).join("\n");
  if (!lowlight.registered(language) || text.length > MAX.coloured) return;
  const rows: Piece[][] = [[]];
  const visit = (node: Node, syntax?: string): void => {
    if (node.type === "element") {
      for (const child of node.children) visit(child, String(node.properties.className).split(",")[0]);
    } else if (node.type === "text") {
      for (const [at, part] of node.value.split("\n").entries()) {
        if (at > 0) rows.push([]);
        rows.at(-1)?.push({ text: part, syntax });
      }
    }
  };
  for (const node of lowlight.highlight(language, text).children) visit(node);
  for (const [at, line] of lines.entries()) line.pieces = rows[at] ?? line.pieces;
}

function markWords(old: Line, own: Line): void {
  if (old.text.length + own.text.length > MAX.compared || likenessOf(old, own) < ALIKE) return;
  const words = diffWordsWithSpace(old.text, own.text);
  old.pieces = cut(
    old.pieces,
    words.filter(({ added }) => !added).map(({ value, removed }) => [value.length, removed]),
  );
  own.pieces = cut(
    own.pieces,
    words.filter(({ removed }) => !removed).map(({ value, added }) => [value.length, added]),
  );
}

/** Cuts the pieces again where a run of words ends. Each run has its length, and whether it has changed. */
function cut(pieces: Piece[], runs: [number, boolean][]): Piece[] {
  const result: Piece[] = [];
  let [left, isChanged] = [0, false];
  for (let { text, syntax } of pieces) {
    while (text !== "") {
      if (left === 0) [left, isChanged] = runs.shift() ?? [text.length, false];
      const part = text.slice(0, left);
      result.push({ text: part, syntax, isChanged });
      [text, left] = [text.slice(part.length), left - part.length];
    }
  }
  return result;
}
