// Finds the project or record that a command is about: the one it was given, the one in the editor, or the
// one picked.

import { basename } from "node:path";
import { Uri, window } from "vscode";
import { breakLinks } from "../lib/break-links.js";
import { sentenceOf } from "../lib/failure.js";
import type { Failure, OverviewRow } from "../lib/types.generated.js";
import { isInside, realPath } from "../node/paths.js";
import type { OpenProject, Projects } from "./projects.js";

export interface Picked {
  project: OpenProject;
  row: OverviewRow;
  file: string;
  /** Whether its project is a worktree that the workspace does not have. */
  isElsewhere?: boolean;
}

/** A node of the tree, or a record's URI from a lens. */
export type Target = Picked | string;

/** The projects' records, and those that wait in a worktree which is not among `open`. */
export function recordsOf(projects: OpenProject[], open = projects): Picked[] {
  const own = projects.flatMap((project) => project.rows.map((row) => ({ project, row })));
  const isOpen = ({ root }: OpenProject): boolean => open.some((project) => project.root === root);
  const elsewhere = projects.flatMap(({ elsewhere }) => elsewhere).filter(({ project }) => !isOpen(project));
  return [...own, ...elsewhere.map((one) => ({ ...one, isElsewhere: true }))].map((one) => ({
    ...one,
    file: one.project.fileOf(one.row.path),
  }));
}

/** Returns the innermost project that contains the active editor's file. */
export function activeProject({ all }: Projects): OpenProject | undefined {
  const file = activeFile();
  return all
    .filter(({ root }) => file && isInside(root, file))
    .sort((one, other) => other.root.length - one.root.length)[0];
}

export async function pickProject(
  projects: Projects,
  among = projects.all,
): Promise<OpenProject | undefined> {
  if (among.length === 0) void window.showInformationMessage("Open a folder first.");
  if (among.length < 2) return among[0];
  const items = among.map((project) => ({
    label: basename(project.root),
    description: project.root,
    project,
  }));
  return (await window.showQuickPick(items, { title: "Which project?" }))?.project;
}

export function recordAt(projects: Projects, target: Target | undefined): Picked | undefined {
  if (typeof target === "object" && "row" in target) return target;
  const file = typeof target === "string" ? realPath(Uri.parse(target).fsPath) : activeFile();
  return recordsOf(projects.all).find((record) => record.file === file);
}

export async function pickRecord(
  projects: Projects,
  target: Target | undefined,
  mustWait = false,
): Promise<Picked | undefined> {
  const fits = ({ row }: Picked): boolean => !mustWait || row.attention === "person";
  const own = recordAt(projects, target);
  if (own && (target !== undefined || fits(own))) return own;
  const records = recordsOf(projects.all).filter(fits);
  if (records.length === 0)
    void window.showInformationMessage(
      mustWait ? "Nothing waits for a decision." : "There are no records yet.",
    );
  if (records.length < 2) return records[0];
  const items = records.map((record) => ({
    label: record.row.id,
    description: `${record.row.kind} in ${basename(record.project.root)}`,
    detail: record.row.caption.headline,
    record,
  }));
  return (await window.showQuickPick(items, { title: "Which record?" }))?.record;
}

/** Asks for the value of each flag. It gives undefined if the person backs out. */
export async function askFor(flags: string[], title: string): Promise<Record<string, string> | undefined> {
  const typed: Record<string, string> = {};
  for (const flag of flags) {
    const text = await window.showInputBox({
      title,
      prompt: `Give the ${flag === "by" ? "task that takes over" : flag}.`,
      ignoreFocusOut: true,
    });
    if (text === undefined) return undefined;
    typed[flag] = text;
  }
  return typed;
}

export function report(failure: Failure): void {
  void window.showErrorMessage(noticeOf(failure));
}

export function noticeOf(failure: Failure): string {
  return breakLinks(sentenceOf(failure));
}

function activeFile(): string | undefined {
  const uri = window.activeTextEditor?.document.uri;
  return uri?.scheme === "file" ? realPath(uri.fsPath) : undefined;
}
