// Edits a marked block in one of the user's files. Removing the block restores the original bytes.

import { Obstacle, type Part } from "./part.js";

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

/**
 * Returns the range from the start of the block's first line to the end of its last, without the line end.
 */
export function findBlock(text: string, { begin, end }: Marks): { start: number; end: number } | null {
  const lines = (mark: string): RegExpExecArray[] => [
    ...text.matchAll(new RegExp(`(?<=^\uFEFF?)[ \\t]*${mark}[ \\t]*$`, "gm")),
  ];
  const [first, ...others] = lines(begin);
  const [last, ...more] = lines(end);
  if (first === undefined && last === undefined) return null;
  if (!first || !last || last.index < first.index || others.length + more.length > 0) {
    throw new Obstacle(`\`${begin}\` and \`${end}\` do not make one block`, "mend or delete those lines");
  }
  return { start: first.index, end: last.index + last[0].length };
}

/** `at` must be the start of a line, or the end of a text whose last line has no line end. */
export function insertLines(text: string, at: number, lines: string[]): string {
  const eol = eolOf(text);
  const isUnended = at === text.length && !/(^|\n)$/.test(text);
  return text.slice(0, at) + (isUnended ? eol + lines.join(eol) : lines.join(eol) + eol) + text.slice(at);
}

/** Removes the block. With `isSpaced`, a blank line above it is removed too. */
export function withoutBlock(text: string, marks: Marks, isSpaced = false): string {
  const block = findBlock(text, marks);
  if (block === null) return text;
  const before = text.slice(0, block.start);
  const after = text.slice(block.end);
  // Text that was added below it still needs that blank line.
  const above = isSpaced && after.trim() === "" ? before.replace(/(?<=\n)\r?\n$/, "") : before;
  return after === "" ? above.replace(/\r?\n$/, "") : above + after.replace(/^\r?\n/, "");
}

/** A block at the end of a file that has one rule on each line. The user may have written those rules already. */
export function blockPart(name: string, path: string, lines: string[]): Part {
  return {
    name,
    path,
    install(text, { made }) {
      if (text === null) made.add(path);
      const present = (text ?? "").split("\n").map((line) => line.trim());
      if (text !== null && lines.every((line) => present.includes(line))) return text;
      const rest = withoutBlock(text ?? "", SHELL_MARKS);
      return insertLines(rest, rest.length, marked(lines, SHELL_MARKS));
    },
    remove(text, { made }) {
      const rest = withoutBlock(text, SHELL_MARKS);
      return made.delete(path) && rest === "" ? null : rest;
    },
  };
}
