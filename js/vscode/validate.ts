// Lists every record's issues in the Problems view. Once a file is open, the language server reports its
// issues.

import {
  commands,
  Diagnostic,
  DiagnosticSeverity,
  Disposable,
  languages,
  Range,
  type TextDocument,
  Uri,
  window,
  workspace,
} from "vscode";
import { isFailure } from "../lib/failure.js";
import type { Failure, Issue, ValidateAnswer } from "../lib/types.generated.js";
import { readContent } from "../node/files.js";
import { fileHost } from "../node/host.js";
import { settingsAt } from "../node/settings.js";
import { report } from "./pick.js";
import type { OpenProject, Projects } from "./projects.js";

export class Problems implements Disposable {
  readonly #collection = languages.createDiagnosticCollection("handoff");
  readonly #listeners: Disposable[];
  /** The checks that need git are slower, so they are kept current only once the person has asked for them. */
  #withGit = false;

  constructor(readonly projects: Projects) {
    const events = [projects.onChange, workspace.onDidOpenTextDocument, workspace.onDidCloseTextDocument];
    const refresh = (changed: TextDocument | undefined): void => {
      if (changed === undefined || changed.fileName.endsWith(".md")) void this.#publish();
    };
    this.#listeners = [
      ...events.map((event) => event((changed) => refresh(changed ?? undefined))),
      // What is typed may mend an issue, or move its line.
      workspace.onDidChangeTextDocument(({ document }) => this.#collection.delete(document.uri)),
    ];
  }

  async validate(): Promise<void> {
    this.#withGit = workspace.isTrusted;
    const found = await this.#publish();
    if (isFailure(found)) return report(found);
    void window.showInformationMessage(`Records checked: ${found.checked}. Issues: ${found.issues}.`);
    if (found.issues > 0) await commands.executeCommand("workbench.actions.view.problems");
  }

  async #publish(): Promise<{ checked: number; issues: number } | Failure> {
    const found = new Map<string, Issue[]>();
    let checked = 0;
    for (const project of this.projects.all) {
      const answer = await validate(project, this.#withGit);
      if (isFailure(answer)) return answer;
      checked += answer.checked;
      for (const issue of answer.issues)
        found.set(project.fileOf(issue.file), [...(found.get(project.fileOf(issue.file)) ?? []), issue]);
    }
    const records = new Set(
      this.projects.all.flatMap((project) => (project.paths() ?? []).map((path) => project.fileOf(path))),
    );
    this.#collection.clear();
    for (const [file, issues] of found) {
      const uri = Uri.file(file);
      const isServed =
        records.has(file) && workspace.textDocuments.some((document) => document.fileName === file);
      // Of an open record, the language server reports all but what needs git.
      const shown = languages.getDiagnostics(uri).map(({ message }) => message);
      const unsaid = this.#withGit ? issues.filter(({ message }) => !shown.includes(message)) : [];
      this.#collection.set(uri, (isServed ? unsaid : issues).map(diagnosticOf));
    }
    return { checked, issues: [...found.values()].flat().length };
  }

  dispose(): void {
    Disposable.from(this.#collection, ...this.#listeners).dispose();
  }
}

/** Validates one project's own records. */
function validate(project: OpenProject, withGit: boolean): Promise<ValidateAnswer | Failure> {
  const { root, resolver } = project;
  const records = (project.paths() ?? []).map((path) => ({ path, text: readContent(root, path) }));
  const host = withGit ? resolver.host(resolver.roots, "none") : fileHost(root);
  const { config, links } = settingsAt(resolver.handoff, root);
  return resolver.handoff.inspect([{ root: "", config, links, records, named: [] }], () => host, {
    full: true,
  });
}

function diagnosticOf({ line, column, message, severity, rule }: Issue): Diagnostic {
  const range = new Range(line - 1, column - 1, line - 1, Number.MAX_SAFE_INTEGER);
  const level = severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  return Object.assign(new Diagnostic(range, message, level), { source: "handoff", code: rule });
}
