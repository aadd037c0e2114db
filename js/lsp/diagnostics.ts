// Publishes a document's issues after each change to it, or to a file that it links to.

import { unwatchFile, watchFile } from "node:fs";
import type { Connection } from "vscode-languageserver/node";
import { diagnosticOf } from "./convert.js";
import { fileOf, type Workspace } from "./workspace.js";

/** A check waits this long, so that a burst of keystrokes is checked once. */
const PAUSE_MS = 40;

/**
 * The server polls linked files itself, because not every editor watches files for it, and few watch those
 * outside the workspace.
 */
const WATCH = { interval: 500, persistent: false };

export class Diagnostics {
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** Maps each document's URI to the files that its last check read. */
  readonly #linked = new Map<string, Set<string>>();
  readonly #watched = new Set<string>();
  readonly #published = new Set<string>();

  constructor(
    readonly workspace: Workspace,
    readonly connection: Connection,
  ) {}

  /**
   * Closing counts as a change, because documents that linked to the unsaved text must then read the file.
   */
  changed(uri: string): void {
    this.#schedule(uri);
    this.#scheduleLinkedTo(fileOf(uri));
  }

  #scheduleLinkedTo(file: string | null): void {
    for (const [uri, files] of this.#linked) if (file !== null && files.has(file)) this.#schedule(uri);
  }

  #schedule(uri: string): void {
    clearTimeout(this.#timers.get(uri));
    const check = (): void => {
      this.#timers.delete(uri);
      this.#check(uri).catch((error: unknown) => this.connection.console.error(String(error)));
    };
    this.#timers.set(uri, setTimeout(check, PAUSE_MS));
  }

  async #check(uri: string): Promise<void> {
    const file = this.workspace.open(uri);
    const marks = await file?.marks();
    if (file && file.version !== file.document.version) return;
    if (file) this.#linked.set(uri, file.linked);
    else this.#linked.delete(uri);
    this.#watch();
    if (file && marks) {
      this.#published.add(uri);
      const diagnostics = marks.map((mark) => diagnosticOf(mark, file));
      await this.connection.sendDiagnostics({ uri, version: file.version, diagnostics });
    } else if (this.#published.delete(uri)) {
      await this.connection.sendDiagnostics({ uri, diagnostics: [] });
    }
  }

  #watch(): void {
    const wanted = new Set([...this.#linked.values()].flatMap((files) => [...files]));
    for (const file of this.#watched) {
      if (wanted.has(file)) continue;
      this.#watched.delete(file);
      unwatchFile(file);
    }
    for (const file of wanted) {
      if (this.#watched.has(file)) continue;
      this.#watched.add(file);
      watchFile(file, WATCH, () => this.#scheduleLinkedTo(file));
      // The file may have changed between the check's read and the watcher's first look, so it is checked
      // again.
      setTimeout(() => this.#scheduleLinkedTo(file), WATCH.interval).unref();
    }
  }
}
