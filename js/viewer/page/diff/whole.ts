import type { Hunk } from "../../changes.js";

/** One hunk for the whole file: its changes, with the lines of its `text` around them. */
export function wholeFile(hunks: Hunk[], text: string): Hunk {
  const kept = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => ` ${line}`);
  let next = 0;
  const changed = hunks.flatMap(({ newStart, newLines, lines }) => {
    const above = kept.slice(next, newStart - 1);
    next = newStart - 1 + newLines;
    return [...above, ...lines];
  });
  const lines = [...changed, ...kept.slice(next)];
  const oldLines = lines.filter((line) => /^[ -]/.test(line)).length;
  return { oldStart: 1, oldLines, newStart: 1, newLines: kept.length, lines };
}
