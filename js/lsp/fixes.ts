// A quick fix either corrects a word, or applies the `set` that the library gives as the repair.

import { type CodeAction, CodeActionKind, type Range, TextEdit } from "vscode-languageserver/node";
import { flagsOf, writeIn } from "../hints/write.js";
import { isFailure } from "../lib/failure.js";
import type { Mark } from "../lib/types.generated.js";
import { diagnosticOf, editBetween, rangeOf, touches } from "./convert.js";
import type { OpenFile } from "./workspace.js";

export async function quickFixes(file: OpenFile | null, range: Range): Promise<CodeAction[]> {
  const marks = (await file?.marks())?.filter(({ span }) => touches(rangeOf(span, file), range));
  if (!file || !marks?.length) return [];
  const action = (title: string, edit: TextEdit, mended: Mark[]): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: mended.map((mark) => diagnosticOf(mark, file)),
    edit: { changes: { [file.document.uri]: [edit] } },
  });
  const words = marks.flatMap((mark) =>
    mark.fix === null
      ? []
      : action(`Change to ${mark.fix}`, TextEdit.replace(rangeOf(mark.span, file), mark.fix), [mark]),
  );
  const errors = marks.filter(({ issue }) => issue.severity === "error");
  const repair = errors.length > 0 && (await repairOf(file));
  const all = repair ? [...words, action(repair.title, repair.edit, errors)] : words;
  return all.map((one) => ({ ...one, isPreferred: all.length === 1 }));
}

async function repairOf(file: OpenFile): Promise<{ title: string; edit: TextEdit } | null> {
  const { handoff } = file.workspace;
  const shown = await handoff.show(file.record, file.host());
  const write = isFailure(shown) && shown.help[0] ? writeIn(shown.help[0]) : null;
  if (write?.verb !== "set" || write.blanks.length > 0) return null;
  const answer = await handoff.set(file.record, write.change, file.host());
  if (isFailure(answer)) return null;
  return { title: `Repair with set ${flagsOf(write)}`, edit: editBetween(file.record.text, answer.text) };
}
