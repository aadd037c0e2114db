// Shows the viewer's page in a webview, with messages in place of its server.

import { basename } from "node:path";
import { type Disposable, ViewColumn, type WebviewPanel, window, workspace } from "vscode";
import { failure, messageOf } from "../lib/failure.js";
import type { EditorMessage, PageMessage, PageState } from "../viewer/embed.js";
import { coreIn, pageFor, projectInfoOf, routeTo } from "../viewer/embed.js";
import { pickProject, recordAt, recordsOf, type Target } from "./pick.js";
import type { OpenProject, Projects } from "./projects.js";

const VIEW_TYPE = "handoff.viewer";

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
    if (panel === undefined) {
      const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
      const title = `handoff: ${basename(project.root)}`;
      return this.#fill(
        window.createWebviewPanel(VIEW_TYPE, title, ViewColumn.Active, options),
        project,
        routeTo(path),
      );
    }
    panel.reveal();
    await panel.webview.postMessage({ open: path } satisfies EditorMessage);
  }

  /** Has the editor bring the panels back after a reload. */
  register(): Disposable {
    return window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state: PageState | undefined) => {
        const known = [...this.projects.all, ...recordsOf(this.projects.all).map(({ project }) => project)];
        const project = known.find(({ root }) => root === state?.root);
        if (project && state && workspace.isTrusted) this.#fill(panel, project, state.route);
        else panel.dispose();
      },
    });
  }

  #fill(panel: WebviewPanel, project: OpenProject, route: string): void {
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
      root: project.root,
      route,
      ...projectInfoOf(project.resolver),
    });
  }
}
