// Keeps the workspace's projects current as agents change their files and git.

import { dirname, resolve } from "node:path";
import { commands, Disposable, EventEmitter, window, workspace } from "vscode";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { Handoff } from "../lib/handoff.js";
import type { Failure, OverviewRow, ShowAnswer, WaitingElsewhere } from "../lib/types.generated.js";
import { realPath } from "../node/paths.js";
import { findAll } from "../node/patterns.js";
import { Project } from "../node/project.js";
import type { ProjectResolver } from "../node/resolver.js";
import { CONFIG_FILE, findRoots } from "../node/root.js";
import { resolverAtRoot } from "../node/root-resolver.js";
import { settingsAt } from "../node/settings.js";
import { fullPathOf } from "../node/shared.js";
import { ViewerBackend } from "../viewer/embed.js";

const POLL_MS = { focused: 1000, away: 4000 };

export class OpenProject {
  readonly verbs: Project;
  readonly backend: ViewerBackend;
  rows: OverviewRow[] = [];
  /** The records that wait for a person in other worktrees. */
  elsewhere: { project: OpenProject; row: OverviewRow }[] = [];
  /** Why there are no rows, if that is a fault. */
  fault: Failure | null = null;
  /** The answer for the checked-out branch. */
  current: ShowAnswer | null = null;
  readonly #worktrees = new Map<string, OpenProject>();
  #digest = "";

  constructor(readonly resolver: ProjectResolver) {
    this.verbs = new Project(resolver);
    this.backend = new ViewerBackend(resolver, { isUnsaved });
  }

  get root(): string {
    return this.resolver.roots.root;
  }

  fileOf(path: string): string {
    return fullPathOf(this.root, path);
  }

  /** Lists the records in the work tree without running git. Returns null if the configuration is invalid. */
  paths(): string[] | null {
    const { layout } = settingsAt(this.resolver.handoff, this.root);
    return isFailure(layout) ? null : findAll(this.root, layout.patterns);
  }

  /** Refreshes the project, and returns whether anything may have changed. */
  async update(): Promise<boolean> {
    const digest = await this.backend.digest.take();
    if (digest === this.#digest) return false;
    const { overview } = await this.backend.overview();
    this.rows = isFailure(overview) ? [] : overview.records;
    this.elsewhere = await this.#rowsOf(isFailure(overview) ? [] : (overview.elsewhere ?? []));
    this.fault = isFailure(overview) ? overview : null;
    const current = this.rows.length > 0 ? await this.backend.current() : null;
    this.current = current === null || isFailure(current) ? null : current;
    this.#digest = digest;
    return true;
  }

  async #rowsOf(waiting: WaitingElsewhere[]): Promise<OpenProject["elsewhere"]> {
    const found: OpenProject["elsewhere"] = [];
    for (const { dir, id, kind } of waiting) {
      const project = this.#worktrees.get(dir) ?? new OpenProject(this.resolver.at(resolve(this.root, dir)));
      this.#worktrees.set(dir, project);
      const { overview } = await project.backend.overview();
      const rows = isFailure(overview) ? [] : overview.records;
      found.push(
        ...rows.filter((row) => row.id === id && row.kind === kind).map((row) => ({ project, row })),
      );
    }
    return found;
  }
}

export class Projects implements Disposable {
  all: OpenProject[] = [];
  readonly #changed = new EventEmitter<void>();
  readonly onChange = this.#changed.event;
  readonly #listeners: Disposable;
  #timer?: NodeJS.Timeout;

  constructor(
    readonly handoff: Handoff,
    readonly packageDir: string,
  ) {
    const configs = workspace.createFileSystemWatcher(`**/${CONFIG_FILE}`);
    const events = [
      configs.onDidCreate,
      configs.onDidDelete,
      workspace.onDidChangeWorkspaceFolders,
      workspace.onDidGrantWorkspaceTrust,
    ];
    this.#listeners = Disposable.from(configs, ...events.map((event) => event(() => this.discover())));
  }

  /** Finds each folder's own project, and each package below it that has a configuration. */
  async discover(): Promise<void> {
    const configs = await workspace.findFiles(`**/${CONFIG_FILE}`, "**/node_modules/**");
    const folders = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
    const roots = [...folders, ...configs.map(({ fsPath }) => dirname(fsPath)).sort()].map(
      (dir) => findRoots(realPath(dir)).root,
    );
    this.all = [...new Set(roots)].map(
      (root) =>
        this.all.find((known) => known.root === root) ??
        new OpenProject(resolverAtRoot(this.handoff, root, this.packageDir)),
    );
    this.#changed.fire();
    await this.update();
  }

  async update(): Promise<void> {
    const isTrusted = workspace.isTrusted;
    const hasRecords = (project: OpenProject): boolean =>
      isTrusted
        ? project.fault !== null || project.rows.length + project.elsewhere.length > 0
        : project.paths()?.length !== 0;
    for (const project of isTrusted ? this.all : []) {
      const hasChanged = await project.update().catch((error: unknown) => {
        project.fault = failure("internal", messageOf(error));
        return true;
      });
      if (hasChanged) this.#changed.fire();
    }
    await commands.executeCommand("setContext", "handoff.hasRecords", this.all.some(hasRecords));
    clearTimeout(this.#timer);
    if (isTrusted)
      this.#timer = setTimeout(() => this.update(), window.state.focused ? POLL_MS.focused : POLL_MS.away);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#listeners.dispose();
  }
}

function isUnsaved(file: string): boolean {
  return workspace.textDocuments.some(({ isDirty, uri }) => isDirty && realPath(uri.fsPath) === file);
}
