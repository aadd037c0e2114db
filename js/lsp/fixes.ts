// A quick fix either corrects a word, or applies the `set` that the library gives as the repair.

import { type CodeAction, CodeActionKind, type Range, TextEdit } from "vscode-languageserver/node";
import { flagsOf, type OfferedWrite, writeIn } from "../hints/write.js";
import { isFailure } from "../lib/failure.js";
import type { Mark } from "../lib/types.generated.js";
import { diagnosticOf, editBetween, rangeOf, touches } from "./convert.js";
import type { OpenFile } from "./workspace.js";

/** It takes a URI, and the values by their flags. A client that cannot ask for them passes on the flags' names. */
export const REPAIR = "handoff.repair";

type Means = Pick<CodeAction, "edit" | "command">;

export async function quickFixes(file: OpenFile | null, range: Range): Promise<CodeAction[]> {
  const marks = (await file?.marks())?.filter(({ span }) => touches(rangeOf(span, file), range));
  if (!file || !marks?.length) return [];
  const action = (title: string, means: Means, mended: Mark[]): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: mended.map((mark) => diagnosticOf(mark, file)),
    ...means,
  });
  const words = marks.flatMap((mark) =>
    mark.fix === null
      ? []
      : action(`Change to ${mark.fix}`, byEdit(TextEdit.replace(rangeOf(mark.span, file), mark.fix), file), [
          mark,
        ]),
  );
  const errors = marks.filter(({ issue }) => issue.severity === "error");
  const repair = errors.length > 0 ? await repairOf(file) : null;
  const all = repair
    ? [...words, action(`Repair with set ${flagsOf(repair)}`, await carryOut(repair, file), errors)]
    : words;
  const usable = all.filter(({ edit, command }) => edit ?? command);
  return usable.map((one) => ({ ...one, isPreferred: usable.length === 1 }));
}

/** The `set` that the library gives for a record with errors, if there is one. */
export async function repairOf(file: OpenFile): Promise<OfferedWrite | null> {
  const shown = await file.workspace.handoff.show(file.record, file.host());
  const write = isFailure(shown) && shown.help[0] ? writeIn(shown.help[0]) : null;
  return write?.verb === "set" ? write : null;
}

/** A repair that needs a value is a command, since only the editor can ask for that, and it may need git. */
async function carryOut(write: OfferedWrite, file: OpenFile): Promise<Means> {
  if (write.blanks.length > 0) {
    const command = { title: write.why, command: REPAIR, arguments: [file.document.uri, write.blanks] };
    return file.workspace.settings.git === false ? {} : { command };
  }
  const answer = await file.workspace.handoff.set(file.record, write.change, file.host());
  return isFailure(answer) ? {} : byEdit(editBetween(file.record.text, answer.text), file);
}

function byEdit(edit: TextEdit, { document }: OpenFile): Means {
  return { edit: { changes: { [document.uri]: [edit] } } };
}
