// Lists every record's issues in the Problems view. Once a file is open, the language server reports its
// issues.

import {
  commands,
  Diagnostic,
  DiagnosticSeverity,
  Disposable,
  languages,
  Range,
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
  readonly #listeners = [
    workspace.onDidOpenTextDocument(({ uri }) => this.#collection.delete(uri)),
    workspace.onDidChangeTextDocument(({ document }) => this.#collection.delete(document.uri)),
  ];

  constructor(readonly projects: Projects) {
    // The list is refreshed on each change, so that what an agent has mended does not stay in it.
    this.#listeners.push(
      projects.onChange(() => {
        if ([...this.#collection].length > 0) void this.#publish();
      }),
    );
  }

  async validate(): Promise<void> {
    const found = await this.#publish();
    if (isFailure(found)) return report(found);
    void window.showInformationMessage(`Records checked: ${found.checked}. Issues: ${found.issues}.`);
    if (found.issues > 0) await commands.executeCommand("workbench.actions.view.problems");
  }

  async #publish(): Promise<{ checked: number; issues: number } | Failure> {
    const found = new Map<string, Issue[]>();
    let checked = 0;
    for (const project of this.projects.all) {
      const answer = await validate(project);
      if (isFailure(answer)) return answer;
      checked += answer.checked;
      for (const issue of answer.issues)
        found.set(project.fileOf(issue.file), [...(found.get(project.fileOf(issue.file)) ?? []), issue]);
    }
    this.#collection.clear();
    for (const [file, issues] of found) {
      const uri = Uri.file(file);
      const shown = languages.getDiagnostics(uri).map(({ message }) => message);
      this.#collection.set(uri, issues.filter(({ message }) => !shown.includes(message)).map(diagnosticOf));
    }
    return { checked, issues: [...found.values()].flat().length };
  }

  dispose(): void {
    Disposable.from(this.#collection, ...this.#listeners).dispose();
  }
}

/** Validates one project's own records. In an untrusted workspace, the checks that need git are left out. */
function validate(project: OpenProject): Promise<ValidateAnswer | Failure> {
  const { root, resolver } = project;
  const records = (project.paths() ?? []).map((path) => ({ path, text: readContent(root, path) }));
  const host = workspace.isTrusted ? resolver.host(resolver.roots, "none") : fileHost(root);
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
