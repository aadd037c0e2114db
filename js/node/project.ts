// The verbs on a real project: this finds the files, holds the lock and saves the result.

import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { Decision, Handoff, LoadOptions, RecordInput } from "../lib/handoff.js";
import type {
  Failure,
  FeatureChange,
  FeatureInit,
  Host,
  ListAnswer,
  Options,
  ShowAnswer,
  ValidateAnswer,
  WriteAnswer,
} from "../lib/types.generated.js";
import { codeOf, isInside, readContent, realPath, replaceFile, toPosix } from "./files.js";
import { gatherStaged, gatherWorkTree, type Scope } from "./gather.js";
import { nodeHost } from "./host.js";
import { LockBusy, withLock } from "./lock.js";
import { referencesFor } from "./references.js";
import { CONFIG_FILE, findRoots, type Roots, spell } from "./root.js";

export interface OpenOptions {
  /** Callbacks that replace the built-in ones. */
  host?: Host;
  /** The limit for one git or GitHub request, and for waiting on one lock owner. Default: 10 seconds. */
  timeoutMs?: number;
  /** The words that launch the tool in printed commands. Default: `handoff`. */
  launcher?: string[];
  /** The folder that printed commands will run in. Default: the one that was opened. Null: any in the project. */
  from?: string | null;
}

export interface ReadOptions {
  /** Adds `state`, and lifts every truncation. */
  full?: boolean;
}

export interface WriteOptions extends ReadOptions {
  /** Checks the change and saves nothing. */
  dryRun?: boolean;
}

/** A write's answer, once its text is in the file. */
export type SavedAnswer = Omit<WriteAnswer, "text">;

const DEFAULT_TIMEOUT_MS = 10_000;

/** A callback gets longer than one process does, so that a hang is reported under the process's name. */
export function callbackTimeout({ timeoutMs = DEFAULT_TIMEOUT_MS }: OpenOptions): LoadOptions {
  return { timeoutMs: timeoutMs + 5_000 };
}

/** One record's project, ready for a call. */
interface Site {
  root: string;
  path: string | null;
  options: Options;
  host: Host;
}

/** A `target` is a record's id, or its path from the folder that was opened. */
export class Project {
  readonly root: string;
  readonly #handoff: Handoff;
  readonly #dir: string;
  readonly #roots: Roots;
  readonly #options: OpenOptions;
  readonly #timeoutMs: number;
  readonly #packageDir: string | null;

  /** @internal */
  constructor(handoff: Handoff, dir: string, options: OpenOptions, packageDir: string | null) {
    this.#dir = realPath(resolve(dir));
    if (!statSync(this.#dir, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`${dir} is not a folder`);
    this.#handoff = handoff;
    this.#roots = findRoots(this.#dir);
    this.root = this.#roots.root;
    this.#options = options;
    this.#timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#packageDir = packageDir;
  }

  /** The next action. With no target: for the record of this branch, or the only open one. */
  async show(target?: string, { full }: ReadOptions = {}): Promise<ShowAnswer | Failure> {
    const site = this.#locate(target, { full });
    if (isFailure(site)) return site;
    return this.#handoff.show(site.path === null ? site.options : read(site), site.host);
  }

  async list({ all, full }: ReadOptions & { all?: boolean } = {}): Promise<ListAnswer | Failure> {
    const site = this.#locate(undefined, { full });
    return isFailure(site) ? site : this.#handoff.list({ ...site.options, all }, site.host);
  }

  /** With no paths: every record of this project and of those below it. `staged` reads the index. */
  async validate(
    paths: string[] = [],
    { staged, full }: ReadOptions & { staged?: boolean } = {},
  ): Promise<ValidateAnswer | Failure> {
    const scope: Scope = {
      ...this.#roots,
      paths: paths.map((path) => this.#fileOrRecord(path)),
      timeoutMs: this.#timeoutMs,
      folderOf: (config) => {
        const layout = this.#handoff.layout({ config });
        return isFailure(layout) ? null : layout.folder;
      },
    };
    const { top } = scope;
    if (staged && top === null)
      return failure("unavailable", "there is no git repository, so nothing is staged");
    try {
      const projects = await (staged && top !== null
        ? gatherStaged({ ...scope, top })
        : gatherWorkTree(scope));
      return this.#handoff.validateAll(projects, { full });
    } catch (error) {
      return failure(codeOf(error) ? "io" : "unavailable", `could not read the records: ${messageOf(error)}`);
    }
  }

  async init(
    id: string,
    fields: FeatureInit = {},
    options: WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const site = this.#site(this.#roots, { id: text(id) }, options);
    return this.#write(site, (record, host) => this.#handoff.init(record, fields, host), true);
  }

  async set(
    target: string,
    change: FeatureChange,
    options: WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    return this.#write(this.#locate(text(target), options), (record, host) =>
      this.#handoff.set(record, change, host),
    );
  }

  async decide(
    target: string,
    decision: Decision,
    options: WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const site = this.#locate(text(target), options);
    return this.#write(site, (record, host) => this.#handoff.decide(record, decision, host));
  }

  async #write(
    site: Site | Failure,
    verb: (record: RecordInput, host: Host) => Promise<WriteAnswer | Failure>,
    mayCreate = false,
  ): Promise<SavedAnswer | Failure> {
    if (isFailure(site)) return site;
    const file = realPath(join(site.root, site.path ?? ""));
    const attempt = async (save: boolean): Promise<SavedAnswer | Failure> => {
      const answer = await verb(read(site), site.host);
      if (isFailure(answer)) return answer;
      const { text, ...saved } = answer;
      if (save && answer.changed) await replaceFile(file, text);
      return saved;
    };
    try {
      if (site.options.dryRun || !isInside(site.root, file)) return await attempt(false);
      if (!existsSync(dirname(file))) {
        // A refusal must not leave an empty folder behind.
        const trial = await attempt(false);
        if (isFailure(trial) || !mayCreate) return trial;
        mkdirSync(dirname(file), { recursive: true });
      }
      return await withLock(file, this.#timeoutMs, () => attempt(true));
    } catch (error) {
      if (error instanceof LockBusy) return failure("locked", `nothing was written: ${error.message}`);
      if (codeOf(error) === undefined) throw error;
      return failure("io", `nothing was written: ${messageOf(error)}`);
    }
  }

  #locate(target: string | undefined, options: WriteOptions): Site | Failure {
    if (target === undefined) return this.#site(this.#roots, {}, options);
    if (!isPath(text(target))) return this.#site(this.#roots, { id: target }, options);
    const file = this.#absolute(target);
    const roots = findRoots(dirname(file), this.root);
    if (!isInside(this.#roots.top ?? this.root, file) || !isInside(roots.root, file)) {
      return failure("usage", `${target} is outside this project; use -C <dir> to work in another`);
    }
    return this.#site(roots, { path: toPosix(relative(roots.root, file)) }, options);
  }

  #site(
    roots: Roots,
    record: { id?: string; path?: string },
    { full, dryRun }: WriteOptions,
  ): Site | Failure {
    const { root } = roots;
    const config = readContent(root, CONFIG_FILE);
    const layout = this.#handoff.layout({ config, full, id: record.id });
    if (isFailure(layout)) return layout;
    const from = realPath(resolve(this.#options.from ?? this.#dir));
    const way =
      findRoots(from).root === root ? { root: toPosix(relative(from, root)) } : { dir: spell(root, from) };
    const prefix = this.#options.from === null && roots.top ? toPosix(relative(roots.top, root)) : undefined;
    const shell = { launcher: this.#options.launcher, prefix, ...way };
    const host = nodeHost({ ...roots, from, forge: layout.forge, timeoutMs: this.#timeoutMs });
    return {
      root,
      path: record.path ?? layout.path,
      options: { config, full, dryRun, shell, references: referencesFor(root, this.#packageDir) },
      host: overridden(host, this.#options.host),
    };
  }

  #fileOrRecord(target: string): string {
    const file = this.#absolute(target);
    if (isPath(target) || existsSync(file)) return file;
    const layout = this.#handoff.layout({ config: readContent(this.root, CONFIG_FILE), id: target });
    return isFailure(layout) || layout.path === null ? file : join(this.root, layout.path);
  }

  /** Links among the folders are followed. One in the last place is the reader's to judge. */
  #absolute(path: string): string {
    const file = resolve(this.#dir, path);
    return join(realPath(dirname(file)), relative(dirname(file), file));
  }
}

function read({ root, path, options }: Site): RecordInput {
  return { ...options, path: path ?? "", text: readContent(root, path ?? "") };
}

function isPath(target: string): boolean {
  return target.endsWith(".md") || /[/\\]/.test(target);
}

function text(target: string): string {
  if (typeof target !== "string") throw new TypeError("a record is named by its id or path, as a string");
  return target;
}

/** The user's callbacks may be methods of a class, so they are looked up and not copied. */
function overridden(host: Host, own: Host = {}): Host {
  return new Proxy(host, { get: (_, name: keyof Host) => own[name]?.bind(own) ?? host[name] });
}
