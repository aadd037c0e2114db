// Completion, hover and definition all come from the library's explanation of a position.

import {
  type CompletionItem,
  CompletionItemKind,
  type Hover,
  type Location,
  MarkupKind,
  type Position,
  TextEdit,
} from "vscode-languageserver/node";
import type { TermRole } from "../lib/types.generated.js";
import { locationOf, positionOf, rangeOf, touches } from "./convert.js";
import { RULES } from "./rules.generated.js";
import type { OpenFile } from "./workspace.js";

const KINDS: Record<TermRole, CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  task: CompletionItemKind.Reference,
};

/** A space that only indents must not open the list of keys, or Enter would pick one. */
export async function completions(
  file: OpenFile | null,
  at: Position,
  isTriggered: boolean,
): Promise<CompletionItem[]> {
  const { span, terms = [] } = (await file?.explain(positionOf(at, file))) ?? {};
  if (!file || !span || (isTriggered && terms[0]?.role === "key")) return [];
  const range = rangeOf(span, file);
  const next = file.document.getText({
    start: range.end,
    end: { ...range.end, character: range.end.character + 1 },
  });
  return terms.map(({ word, role, about }, order) => ({
    label: word,
    kind: KINDS[role],
    detail: about || undefined,
    sortText: String(order).padStart(6, "0"),
    filterText: word.replace(/^[^\p{L}\p{N}[]+(?=.)/u, ""),
    textEdit: TextEdit.replace(range, role === "key" && next !== ":" ? `${word}: ` : word),
  }));
}

export async function hover(file: OpenFile | null, at: Position): Promise<Hover | null> {
  const [explanation, marks] = await Promise.all([file?.explain(positionOf(at, file)), file?.marks()]);
  const broken = marks?.filter(({ span }) => touches(rangeOf(span, file), { start: at, end: at })) ?? [];
  const rules = new Set(broken.map(({ issue: { rule } }) => `\`${rule}\`: ${RULES[rule]}`));
  const value = [explanation?.about, ...rules].filter(Boolean).join("\n\n");
  if (value === "") return null;
  const span = explanation?.span;
  return { contents: { kind: MarkupKind.Markdown, value }, ...(span && { range: rangeOf(span, file) }) };
}

export async function definition(file: OpenFile | null, at: Position): Promise<Location | null> {
  const place = (await file?.explain(positionOf(at, file)))?.place;
  return file && place ? locationOf(file, place.path, place.line) : null;
}
