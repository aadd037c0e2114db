// A marked block in a file of the user's. Taking it out gives back the bytes that were there.

import { Obstacle } from "./part.js";

export interface Marks {
  begin: string;
  end: string;
}

export const SHELL_MARKS: Marks = { begin: "# handoff:begin", end: "# handoff:end" };

export function eolOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

export function marked(lines: string[], { begin, end }: Marks): string[] {
  return [begin, ...lines, end];
}

/** From the start of the block's first line to the end of its last, without that line's end. */
export function findBlock(text: string, { begin, end }: Marks): { start: number; end: number } | null {
  const lines = (mark: string): RegExpExecArray[] => [
    ...text.matchAll(new RegExp(`(?<=^\uFEFF?)[ \\t]*${mark}[ \\t]*$`, "gm")),
  ];
  const [[first, ...others], [last, ...more]] = [lines(begin), lines(end)];
  if (first === undefined && last === undefined) return null;
  if (!first || !last || last.index < first.index || others.length + more.length > 0) {
    throw new Obstacle(`\`${begin}\` and \`${end}\` do not make one block`, "mend or delete those lines");
  }
  return { start: first.index, end: last.index + last[0].length };
}

/** At the start of a line, or at the end of a text whose last line has no line end. */
export function insertLines(text: string, at: number, lines: string[]): string {
  const eol = eolOf(text);
  const isUnended = at === text.length && !/(^|\n)$/.test(text);
  return text.slice(0, at) + (isUnended ? eol + lines.join(eol) : lines.join(eol) + eol) + text.slice(at);
}

/** With `isSpaced`, a blank line above the block goes with it. */
export function withoutBlock(text: string, marks: Marks, isSpaced = false): string {
  const block = findBlock(text, marks);
  if (block === null) return text;
  const [before, after] = [text.slice(0, block.start), text.slice(block.end)];
  // Text that was added below it still needs that blank line.
  const above = isSpaced && after.trim() === "" ? before.replace(/(?<=\n)\r?\n$/, "") : before;
  return after === "" ? above.replace(/\r?\n$/, "") : above + after.replace(/^\r?\n/, "");
}
