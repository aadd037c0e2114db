// Opens a gate's files in the editor's own diff view.

import { basename } from "node:path";
import { commands, type Disposable, Uri, window, workspace } from "vscode";
import { isFailure } from "../lib/failure.js";
import type { FileChange } from "../viewer/embed.js";
import { type Picked, pickRecord, type Target } from "./pick.js";
import type { Projects } from "./projects.js";

export interface GateFile {
  record: Picked;
  change: FileChange;
  /** Whether it has changed since the person last looked. */
  isNew: boolean;
}

const SCHEME = "handoff-base";

export class Diffs {
  /** How to read each earlier version that has been offered, by its URI. No other can be asked for. */
  readonly #readers = new Map<string, () => Promise<unknown>>();

  constructor(readonly projects: Projects) {}

  register(): Disposable {
    return workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: async (uri) => {
        const text = await this.#readers.get(uri.toString())?.();
        return typeof text === "string" ? text : "";
      },
    });
  }

  async open(file: GateFile): Promise<void> {
    const [own, before, after] = await this.#sides(file);
    if (file.change.isBinary) await commands.executeCommand("vscode.open", own);
    else
      await commands.executeCommand(
        "vscode.diff",
        before,
        after,
        `${basename(own.path)} (${file.record.row.id})`,
      );
  }

  async openAll(target: Target | undefined): Promise<void> {
    const record = await pickRecord(this.projects, target, true);
    if (record === undefined) return;
    const files = (await filesAtGate(record)).files.filter(({ change }) => !change.isBinary);
    if (files.length === 0)
      return void window.showInformationMessage(`${record.row.id} has no changes under review.`);
    const sides = await Promise.all(files.map((file) => this.#sides(file)));
    await commands.executeCommand(
      "vscode.changes",
      `${record.row.id}: ${record.row.caption.headline}`,
      sides,
    );
  }

  /** The file itself, and the two sides to compare. */
  async #sides({ record: { project }, change }: GateFile): Promise<[Uri, Uri, Uri]> {
    const host = project.resolver.host(project.resolver.roots, "none");
    const own = Uri.file(project.fileOf(change.path));
    const absent = own.with({ scheme: SCHEME });
    // The editor keeps a text for as long as its URI stays the same, and HEAD moves.
    const commit = (await host.commit?.({ revision: change.base })) ?? null;
    const before = Uri.file(project.fileOf(change.oldPath)).with({ scheme: SCHEME, query: commit ?? "none" });
    if (commit !== null)
      this.#readers.set(before.toString(), async () => host.fileAt?.({ commit, path: change.oldPath }));
    return [own, before, change.status === "deleted" ? absent : own];
  }
}

/** `withheld` names the secrets, which no diff shows. */
export async function filesAtGate(record: Picked): Promise<{ files: GateFile[]; withheld: string[] }> {
  const { view } =
    record.row.attention === "person" ? await record.project.backend.view(record.row.path) : {};
  const diff = view === undefined || isFailure(view) ? null : view.gate?.diff;
  if (!diff || "fault" in diff) return { files: [], withheld: [] };
  const revised = new Set(diff.sinceLastLook?.map(({ path }) => path));
  return {
    files: diff.files.map((change) => ({ record, change, isNew: revised.has(change.path) })),
    withheld: diff.withheld,
  };
}
