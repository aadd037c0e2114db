// Predicts what an editing tool's call would do to a file.

import { type Fields, fieldsOf, textAt } from "./fields.js";
import { patchEdits, replaceLines } from "./patch.js";

export interface FileEdit {
  /** The path is absolute, or relative to the session's folder. */
  path: string;
  /** The file's earlier path, if the edit also moves it. */
  movedFrom?: string;
  /**
   * Takes the file's text with LF line ends, or null if there is no file. Returns the new text, or null if
   * the call would fail anyway.
   */
  apply(text: string | null): string | null;
}

export function editsOf(input: Fields): FileEdit[] {
  const patch = textAt(input, "patchText", "patch", "input", "command");
  if (patch?.includes("*** Begin Patch")) return patchEdits(patch);
  // pi takes a leading `@` as a mention of the file.
  const path = textAt(input, "file_path", "filePath") ?? textAt(input, "path")?.replace(/^@/, "");
  if (path === undefined) return [];
  const content = textAt(input, "content", "contents");
  if (content !== undefined) return [{ path, apply: () => content }];
  const replacements = Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input];
  if (!replacements.some((one) => oldText(one) !== undefined)) return [];
  return [{ path, apply: (text) => replacements.reduce(replace, text) }];
}

export function withLf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

function oldText(replacement: Fields): string | undefined {
  return textAt(replacement, "old_string", "oldString", "oldText");
}

function replace(text: string | null, replacement: Fields): string | null {
  const from = withLf(oldText(replacement) ?? "");
  const to = withLf(textAt(replacement, "new_string", "newString", "newText") ?? "");
  if (from === "") return to;
  if (text === null) return null;
  // Some harnesses apply an edit even if its white space differs, so a loose match is tried too.
  if (!text.includes(from)) return replaceLines(text, from.trim().split("\n"), to.trim().split("\n"));
  const isForAll = replacement.replace_all === true || replacement.replaceAll === true;
  return isForAll ? text.replaceAll(from, () => to) : text.replace(from, () => to);
}
