// Applies patches in the format of Codex's `apply_patch`, which OpenCode accepts too.

import type { FileEdit } from "./edits.js";

export function patchEdits(patch: string): FileEdit[] {
  const [body = ""] = patch.replaceAll("\r\n", "\n").split(/^\s*\*\*\* End Patch/m);
  return body.split(/^[ \t]*(?=\*\*\* (?:Add|Update|Delete) File: )/m).flatMap((section): FileEdit[] => {
    const [head = "", ...lines] = section.replace(/\n$/, "").split("\n");
    const [, verb, path = ""] = /^\*\*\* (Add|Update|Delete) File: (.*\S)/.exec(head) ?? [];
    if (verb === undefined) return [];
    if (verb === "Delete") return [{ path }];
    if (verb === "Add") return [{ path, apply: () => `${side(lines, "+").join("\n")}\n` }];
    const moved = /^\*\*\* Move to: (.*\S)/.exec(lines[0] ?? "")?.[1];
    const apply = (text: string | null): string | null =>
      text === null ? null : update(text, lines.slice(moved ? 1 : 0));
    return [{ path: moved ?? path, movedFrom: moved && path, apply }];
  });
}

function update(text: string, patch: string[]): string | null {
  const lines = text.replace(/\n$/, "").split("\n");
  let from = 0;
  for (const hunk of patch.join("\n").split(/^(?=@@)/m)) {
    const body = hunk.replace(/\n$/, "").split("\n");
    const anchor = body[0]?.startsWith("@@") ? body.shift()?.slice(2).trim() : "";
    if (anchor) from = seek(lines, [anchor], from) + 1;
    if (anchor && from === 0) return null;
    if (body.length === 0) continue;
    const old = side(body, "-");
    const replacement = side(body, "+");
    const isAtEnd = old.length === 0 || body.includes("*** End of File");
    const at = seek(lines, old, isAtEnd ? Math.max(lines.length - old.length, 0) : from);
    if (at < 0) return null;
    lines.splice(at, old.length, ...replacement);
    if (!isAtEnd) from = at + replacement.length;
  }
  return `${lines.join("\n")}\n`;
}

/** A hunk's lines as they are before (`-`) or after (`+`). */
function side(hunk: string[], sign: "-" | "+"): string[] {
  return hunk
    .filter((line) => line === "" || line[0] === " " || line[0] === sign)
    .map((line) => line.slice(1));
}

/** An exact match wins over one that ignores white space and typography. */
function seek(lines: string[], wanted: string[], from: number): number {
  const exact = (line: string): string => line;
  const loose = (line: string): string =>
    line
      .trim()
      .replace(/\s+/g, " ")
      .replace(/[‐-―−]/g, "-")
      .replace(/[‘-‟"]/g, "'");
  for (const form of [exact, loose]) {
    const own = lines.map(form);
    const pattern = wanted.map(form);
    for (let at = from; at + pattern.length <= own.length; at++) {
      if (pattern.every((line, offset) => own[at + offset] === line)) return at;
    }
  }
  return -1;
}
