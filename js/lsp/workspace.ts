// Finds a document's project from its URI. Unsaved texts stand in for their files.

import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { TextDocuments } from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { isFailure } from "../lib/failure.js";
import type { Handoff, RecordInput } from "../lib/handoff.js";
import type { Content, Explanation, Host, Mark, Position } from "../lib/types.generated.js";
import { readContent } from "../node/files.js";
import { fileHost } from "../node/host.js";
import { isInside, realPath, toPosix } from "../node/paths.js";
import { overridden } from "../node/resolver.js";
import { CONFIG_FILE, findRoots } from "../node/root.js";
import { settingsAt } from "../node/settings.js";
import { fullPathOf } from "../node/shared.js";

/** The client's `initializationOptions`. */
export interface Settings {
  /** This is false in an untrusted workspace, where no git is run and so there is no lens. */
  git?: boolean;
  /** The client command that the lens at a gate runs, with the record's URI. */
  decideCommand?: string;
}

export class Workspace {
  settings: Settings = {};
  /**
   * The URIs of the workspace's folders. One serves as the root of a project that has neither git nor a
   * configuration.
   */
  folders: string[] = [];
  /** The URIs that were ours under the last valid configuration. */
  readonly records = new Set<string>();

  constructor(
    readonly handoff: Handoff,
    readonly documents: TextDocuments<TextDocument>,
    readonly packageDir: string,
  ) {}

  /** Returns null for a document that can be neither a record nor a configuration. */
  open(uri: string): OpenFile | null {
    const document = this.documents.get(uri);
    const file = fileOf(uri);
    if (document === undefined || file === null) return null;
    if (!file.endsWith(".md") && basename(file) !== CONFIG_FILE) return null;
    const folder = this.folders
      .map(fileOf)
      .findLast((each) => each !== null && isInside(realPath(each), file));
    const { root } = findRoots(dirname(file), realPath(folder ?? process.cwd()));
    return isInside(root, file) ? new OpenFile(this, document, root, toPosix(relative(root, file))) : null;
  }

  documentAt(file: string): TextDocument | undefined {
    return this.documents.all().find(({ uri }) => fileOf(uri) === file);
  }
}

/** One request's view of a document. */
export class OpenFile {
  /** The files that were read to answer this request. */
  readonly linked = new Set<string>();
  readonly record: RecordInput & { text: string };
  /** The version that `record` was taken from. The document itself may have changed since. */
  readonly version: number;

  constructor(
    readonly workspace: Workspace,
    readonly document: TextDocument,
    readonly root: string,
    readonly path: string,
  ) {
    this.version = document.version;
    const { config, links } = settingsAt(workspace.handoff, root, { config: this.#read(CONFIG_FILE) });
    this.record = { path, text: document.getText(), config, links, full: true };
  }

  /** Without a `base`, the host has no git, so that typing never waits for a process. */
  host(base: Host = this.#withoutGit()): Host {
    const own: Host = {
      readFile: ({ path }) => this.#read(path),
      fileExists: (question) => this.#read(question.path) !== null,
    };
    return overridden(base, own);
  }

  /**
   * Returns the issues, or null for Markdown that is no record. A broken configuration is reported on each
   * file that was a record before, or would be one by default.
   */
  async marks(): Promise<Mark[] | null> {
    const { handoff, records } = this.workspace;
    const { uri } = this.document;
    const answer = await handoff.editor.diagnose(this.record, this.host());
    if (!isFailure(answer)) {
      if (answer.is_ours) records.add(uri);
      else records.delete(uri);
      return answer.is_ours ? answer.marks : null;
    }
    const byDefault = await handoff.editor.diagnose({ ...this.record, config: null }, this.host());
    const span = { start: { line: 1, column: 1 }, end: { line: 2, column: 1 } };
    const isOurs = records.has(uri) || (!isFailure(byDefault) && byDefault.is_ours);
    return isOurs ? answer.issues.map((issue) => ({ issue, span, fix: null })) : null;
  }

  async explain(at: Position): Promise<Explanation | null> {
    const answer = await this.workspace.handoff.editor.explain(this.record, at, this.host());
    return isFailure(answer) ? null : answer;
  }

  /** Returns a file's URI, spelt as the client spells it if the file is open. */
  uriOf(path: string): string {
    const file = this.#fileAt(path);
    return this.workspace.documentAt(file)?.uri ?? pathToFileURL(file).href;
  }

  /** The saved file stands in for HEAD's, so that a record stays one while its marks are retyped. */
  #withoutGit(): Host {
    return { ...fileHost(this.root), fileAt: ({ path }) => readContent(this.root, path) };
  }

  #read(path: string): Content | null {
    const file = this.#fileAt(path);
    this.linked.add(file);
    return this.workspace.documentAt(file)?.getText() ?? readContent(this.root, path);
  }

  #fileAt(path: string): string {
    return fullPathOf(this.root, path);
  }
}

export function fileOf(uri: string): string | null {
  try {
    const file = fileURLToPath(uri);
    return join(realPath(dirname(file)), basename(file));
  } catch {
    return null;
  }
}
