import { Uri, window } from "vscode";
import { isFailure } from "../lib/failure.js";
import type { Init } from "../lib/handoff.js";
import type { Kind, ReviewInit } from "../lib/types.generated.js";
import { pickProject, report } from "./pick.js";
import type { Projects } from "./projects.js";

const KINDS: Record<Kind, string> = {
  feature: "phases, branches and pull requests",
  progress: "tasks in order, with human checkpoints",
  plan: "a graph of tasks, in waves",
  review: "reviewers' verdicts on a plan or a diff",
  loop: "seats, verifies and fix rounds, from a ledger",
  checklist: "the boxes in a Markdown list that you have",
};

const SCOPES: Record<ReviewInit["scope"], string> = {
  "pre-impl": "a plan, before any code",
  "file-group": "some of the changed files",
  "pre-commit": "what is about to be committed",
  aggregate: "all of the work",
};

const MODES: Record<ReviewInit["mode"], string> = {
  full: "a stop or a pause holds the work for a person",
  interactive: "a person weighs the concerns",
  advisory: "the verdicts hold nothing",
};

export async function init(projects: Projects): Promise<void> {
  const project = await pickProject(projects);
  const kind = project && (await pickWord("The kind of record", KINDS));
  const id =
    kind &&
    (await window.showInputBox({ title: `The ${kind}'s id`, placeHolder: "PAY-1", ignoreFocusOut: true }));
  const fields = kind && id && (await fieldsFor(kind));
  if (!project || !id || !fields) return;
  const answer = await project.verbs.init(id, fields);
  if (isFailure(answer)) return report(answer);
  await window.showTextDocument(Uri.file(project.fileOf(answer.record.path)));
  await projects.update();
}

/** Undefined if the person backs out. */
async function fieldsFor(kind: Kind): Promise<Init | undefined> {
  if (kind === "feature" || kind === "plan") return { kind };
  if (kind === "review") {
    const scope = await pickWord("What is reviewed", SCOPES);
    const mode = scope && (await pickWord("Who acts on the verdicts", MODES));
    return scope && mode && { kind, scope, mode };
  }
  const [plan] =
    (await window.showOpenDialog({ title: "The plan that has the tasks", filters: { Markdown: ["md"] } })) ??
    [];
  return plan && { kind, plan: plan.fsPath };
}

async function pickWord<Word extends string>(
  title: string,
  words: Record<Word, string>,
): Promise<Word | undefined> {
  const items = (Object.keys(words) as Word[]).map((label) => ({ label, description: words[label] }));
  return (await window.showQuickPick(items, { title, ignoreFocusOut: true }))?.label;
}
