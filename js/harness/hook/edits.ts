// Predicts what an editing tool's call would do to a file.

import { type Fields, fieldsOf, textAt } from "./fields.js";
import { patchEdits } from "./patch.js";

/** Some harnesses show the hook every call, so a tool with no known keys is told by its name. */
const EDITS = /edit|write|insert|replace|create_?file/i;
const DELETES = /^delete/i;

export interface FileEdit {
  /** The path is absolute, or relative to the session's folder. */
  path: string;
  /** The file's earlier path, if the edit also moves it. */
  movedFrom?: string;
  /**
   * Takes the file's text with LF line ends, or null if there is no file. Returns the new text, or null if that
   * cannot be told. A deletion has no such function.
   */
  apply?(text: string | null): string | null;
}

export function editsOf(toolName: string, input: Fields): FileEdit[] {
  const patch = textAt(input, "patchText", "patch", "input", "command");
  if (patch?.includes("*** Begin Patch")) return patchEdits(patch);
  if (Array.isArray(input.replacements)) return editsOfSeveral(input.replacements.map(fieldsOf));
  const path = pathIn(input);
  if (path === undefined || input.command === "view") return [];
  const content = textAt(input, "content", "contents", "file_text");
  if (content !== undefined) return [{ path, apply: () => content }];
  const replacements = Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input];
  if (replacements.some((one) => oldText(one) !== undefined)) return [replacing(path, replacements)];
  if (DELETES.test(toolName)) return [{ path }];
  return EDITS.test(toolName) ? [{ path, apply: () => null }] : [];
}

export function withLf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** VS Code makes replacements in several files with one call. */
function editsOfSeveral(replacements: Fields[]): FileEdit[] {
  const paths = new Set(replacements.flatMap((one) => pathIn(one) ?? []));
  const ofFile = (path: string): Fields[] => replacements.filter((one) => pathIn(one) === path);
  return [...paths].map((path) => replacing(path, ofFile(path)));
}

function pathIn(input: Fields): string | undefined {
  // pi takes a leading `@` as a mention of the file.
  return textAt(input, "file_path", "filePath", "notebook_path") ?? textAt(input, "path")?.replace(/^@/, "");
}

function replacing(path: string, replacements: Fields[]): FileEdit {
  const apply = (text: string | null): string | null =>
    replacements.reduce<string | null>(
      (edited, one) => (edited === null ? null : replace(edited, one)),
      text ?? "",
    );
  return { path, apply };
}

function oldText(replacement: Fields): string | undefined {
  return textAt(replacement, "old_string", "oldString", "oldText", "old_str");
}

/** Where the text does not stand exactly once, each harness has guesses of its own. */
function replace(text: string, replacement: Fields): string | null {
  const from = withLf(oldText(replacement) ?? "");
  const to = withLf(textAt(replacement, "new_string", "newString", "newText", "new_str") ?? "");
  if (from === "") return to;
  const parts = text.split(from);
  const isForAll = ["replace_all", "replaceAll", "allow_multiple"].some((key) => replacement[key] === true);
  return parts.length === 2 || (isForAll && parts.length > 2) ? parts.join(to) : null;
}
