// Converts between the library's types and the protocol's. Both count UTF-16 units, but only the protocol
// counts from 0.

import {
  type Diagnostic,
  DiagnosticSeverity,
  type Location,
  type Position,
  Range,
  TextEdit,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Position as CorePosition, Mark, Span } from "../lib/types.generated.js";
import type { OpenFile } from "./workspace.js";

export function positionOf({ line, character }: Position, file: OpenFile | null): CorePosition {
  return { line: line + 1, column: Math.max(character - markOn(line, file), 0) + 1 };
}

export function rangeOf({ start, end }: Span, file: OpenFile | null): Range {
  const at = ({ line, column }: CorePosition): Position => ({
    line: line - 1,
    character: column - 1 + markOn(line - 1, file),
  });
  return Range.create(at(start), at(end));
}

/** The library does not count a byte-order mark as a column. An editor that sends one does. */
function markOn(line: number, file: OpenFile | null): number {
  return Number(line === 0 && file?.record.text.startsWith("\uFEFF") === true);
}

export function locationOf(file: OpenFile, path: string, line: number): Location {
  return { uri: file.uriOf(path), range: Range.create(line - 1, 0, line - 1, 0) };
}

export function diagnosticOf({ issue, span }: Mark, file: OpenFile): Diagnostic {
  const { rule, message, severity, line } = issue;
  const isLinked = issue.file !== file.path;
  return {
    range: rangeOf(span, file),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: "handoff",
    code: rule,
    message: isLinked ? `${issue.file}:${line}: ${message}` : message,
    ...(isLinked && { relatedInformation: [{ location: locationOf(file, issue.file, line), message }] }),
  };
}

export function touches(one: Range, other: Range): boolean {
  const isBefore = (a: Position, b: Position): boolean => (a.line - b.line || a.character - b.character) < 0;
  return !isBefore(one.end, other.start) && !isBefore(other.end, one.start);
}

/** Returns one edit of whole lines, so that it splits neither a surrogate pair nor a CRLF. */
export function editBetween(before: string, after: string): TextEdit {
  const old = before.split(/(?<=\n)/);
  const lines = after.split(/(?<=\n)/);
  let head = 0;
  let tail = 0;
  const shared = Math.min(old.length, lines.length);
  while (head < shared && old[head] === lines[head]) head++;
  while (head + tail < shared && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
  const document = TextDocument.create("", "", 0, before);
  const endOf = (count: number): Position => document.positionAt(old.slice(0, count).join("").length);
  return TextEdit.replace(
    { start: endOf(head), end: endOf(old.length - tail) },
    lines.slice(head, lines.length - tail).join(""),
  );
}
