// Offers a gate's choices in a notice when it opens, and in a list on request. Both use the viewer's backend.

import { basename } from "node:path";
import { commands, type Disposable, type Memento, window, workspace } from "vscode";
import { isHardToUndo, labelOf, nameOf, type OfferedWrite } from "../hints/write.js";
import { breakLinks } from "../lib/break-links.js";
import { isFailure } from "../lib/failure.js";
import { waitsForPerson } from "../lib/listed.js";
import { askFor, noticeOf, type Picked, pickRecord, recordsOf, type Target } from "./pick.js";
import type { Projects } from "./projects.js";

interface Gate {
  record: Picked;
  /** One line that says what the gate is about. */
  summary: string;
  /** It is the same after any edit that leaves the person with the same question. */
  question: string;
  gateDigest: string;
  writes: OfferedWrite[];
}

const REVIEW = "Review";

/** If more gates than this open at once, the rest appear only in the tree. */
const MAX_NOTICES = 3;

/** `announced` has the question that was last asked about each record's file, and outlasts a reload. */
export function noticeGates(projects: Projects, announced: Memento): Disposable {
  return projects.onChange(async () => {
    if (!workspace.getConfiguration("handoff").get("notices", true)) return;
    const waiting = recordsOf(projects.all).filter(({ row }) => waitsForPerson(row));
    let count = 0;
    for (const record of waiting) {
      const gate = await gateOf(record);
      if (gate === null || announced.get(record.file) === gate.question) continue;
      void announced.update(record.file, gate.question);
      if (++count <= MAX_NOTICES) void notice(gate, projects);
    }
  });
}

export async function decide(projects: Projects, target: Target | undefined): Promise<void> {
  const record = await pickRecord(projects, target, true);
  if (record === undefined) return;
  const gate = await gateOf(record);
  if (gate === null) return review(record);
  const items = [
    { label: REVIEW, description: "see the review and the diff first", write: undefined },
    ...gate.writes.map((write) => ({ label: nameOf(write), description: write.why, write })),
  ];
  const picked = await window.showQuickPick(items, { title: gate.summary, ignoreFocusOut: true });
  if (picked?.write) await choose(gate, picked.write, projects);
  else if (picked) await review(record);
}

async function notice(gate: Gate, projects: Projects): Promise<void> {
  const items = [
    { title: REVIEW, write: undefined },
    ...gate.writes.map((write) => ({ title: nameOf(write), write })),
  ];
  const picked = await window.showInformationMessage(breakLinks(gate.summary), ...items);
  if (picked?.write) await choose(gate, picked.write, projects);
  else if (picked) await review(gate.record);
}

async function choose({ record, gateDigest }: Gate, write: OfferedWrite, projects: Projects): Promise<void> {
  const unsent = record.project.backend.drafted.get(record.row.path) ?? 0;
  if (unsent > 0) {
    const [back, on] = ["Open the Viewer", "Decide Without Them"];
    const picked = await window.showWarningMessage(
      "You have comments on lines, which only the viewer can send.",
      { modal: true },
      back,
      on,
    );
    if (picked === back) await review(record);
    if (picked !== on) return;
  }
  const warning = { modal: true, detail: `${nameOf(write)}: ${write.why}. This is hard to undo.` };
  if (
    isHardToUndo(write) &&
    !(await window.showWarningMessage(`${nameOf(write)} in ${record.row.id}?`, warning, nameOf(write)))
  )
    return;
  const typed = await askFor(write.blanks, `${nameOf(write)}: ${write.why}`);
  if (typed === undefined) return;
  const reply = await record.project.backend.choose({
    record: record.row.path,
    gateDigest,
    run: write.run,
    typed,
  });
  await projects.update();
  if (!isFailure(reply)) {
    const said = [`${record.row.id}: recorded ${labelOf(write)}`, reply.next?.headline, reply.next?.detail];
    void window.showInformationMessage(breakLinks(said.filter(Boolean).join(". ")));
  } else if (await window.showErrorMessage(noticeOf(reply), REVIEW)) await review(record);
}

/** Returns null if no choice can be made without a terminal. */
async function gateOf(record: Picked): Promise<Gate | null> {
  const { view, facts } = await record.project.backend.view(record.row.path);
  if (isFailure(view) || isFailure(view.shown) || isFailure(facts) || facts.gateDigest === null) return null;
  const { review, caption, remarks, comments } = view.shown;
  if (caption === undefined || caption.may_pass) return null;
  const about = [
    caption.headline,
    caption.detail,
    (review?.summary ?? review?.expected)?.replace(/\*\*|`/g, ""),
  ];
  const writes = view.gate?.choices.flatMap(({ write }) => write ?? []) ?? [];
  const place = record.isElsewhere ? ` in ${basename(record.project.root)}` : "";
  const summary = `${record.row.id}${place}: ${about.filter(Boolean).join(" · ")}`;
  const said = remarks?.filter((remark) => remark.with !== "note");
  const question = JSON.stringify([
    caption.headline,
    review?.summary,
    review?.expected,
    review?.files,
    said,
    comments,
  ]);
  return writes.length > 0 ? { record, summary, question, gateDigest: facts.gateDigest, writes } : null;
}

async function review(record: Picked): Promise<void> {
  await commands.executeCommand("handoff.view", record);
}
