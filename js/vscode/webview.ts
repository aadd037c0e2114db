// Shows the viewer's page in a webview, with messages in place of its server.

import { basename } from "node:path";
import { ViewColumn, type WebviewPanel, window } from "vscode";
import { failure, messageOf } from "../lib/failure.js";
import type { EditorMessage, PageMessage } from "../viewer/embed.js";
import { coreIn, pageFor, projectInfoOf } from "../viewer/embed.js";
import { pickProject, recordAt, type Target } from "./pick.js";
import type { OpenProject, Projects } from "./projects.js";

export class Viewers {
  readonly #panels = new Map<OpenProject, WebviewPanel>();

  constructor(
    readonly projects: Projects,
    readonly packageDir: string,
  ) {}

  /** Opens the project's panel, or reveals it if it is already open. */
  async open(target: Target | undefined): Promise<void> {
    const record = recordAt(this.projects, target);
    const inUse = this.projects.all.filter(({ rows }) => rows.length > 0);
    const project =
      record?.project ?? (await pickProject(this.projects, inUse.length > 0 ? inUse : undefined));
    if (project === undefined) return;
    const path = record?.row.path ?? null;
    const panel = this.#panels.get(project);
    if (panel === undefined) return this.#create(project, path);
    panel.reveal();
    await panel.webview.postMessage({ open: path } satisfies EditorMessage);
  }

  #create(project: OpenProject, record: string | null): void {
    const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
    const panel = window.createWebviewPanel(
      "handoff.viewer",
      `handoff: ${basename(project.root)}`,
      ViewColumn.Active,
      options,
    );
    const { webview } = panel;
    this.#panels.set(project, panel);
    panel.onDidDispose(() => this.#panels.delete(project));
    webview.onDidReceiveMessage(async ({ id, request }: PageMessage) => {
      const reply = await project.backend
        .answer(request)
        .catch((error: unknown) => failure("internal", messageOf(error)));
      await webview.postMessage({ id, reply } satisfies EditorMessage);
    });
    const core = coreIn(this.packageDir).toString("base64");
    webview.html = pageFor(this.packageDir, {
      way: "embedded",
      core,
      record,
      ...projectInfoOf(project.resolver),
    });
  }
}
