// The verbs on a real project: this finds the files, holds the lock and saves the result.

import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { Change, Decision, Handoff, Init, LoadOptions, RecordInput } from "../lib/handoff.js";
import type {
  Failure,
  ForgeChoice,
  Host,
  Kind,
  ListAnswer,
  Options,
  Shell,
  ShowAnswer,
  ValidateAnswer,
  WriteAnswer,
} from "../lib/types.generated.js";
import { codeOf, isInside, readContent, realPath, replaceFile, toPosix } from "./files.js";
import { gatherWorkTree, type Scope } from "./gather.js";
import { gatherCommit } from "./gather-commit.js";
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

export interface ValidateOptions extends ReadOptions {
  /** Checks what a commit of the index would do. */
  staged?: boolean;
  /** Checks what the commits since this revision have done. */
  since?: string;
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
  /** Where printed commands will run. */
  readonly #from: string;
  readonly #roots: Roots;
  readonly #options: OpenOptions;
  readonly #timeoutMs: number;
  readonly #packageDir: string | null;

  /** @internal */
  constructor(handoff: Handoff, dir: string, options: OpenOptions, packageDir: string | null) {
    this.#dir = realPath(resolve(dir));
    if (!statSync(this.#dir, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`${dir} is not a folder`);
    this.#from = realPath(resolve(options.from ?? this.#dir));
    this.#handoff = handoff;
    this.#roots = findRoots(this.#dir);
    this.root = this.#roots.root;
    this.#options = options;
    this.#timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#packageDir = packageDir;
  }

  /** The next action. With no target: for the record of this branch, or the only open one. */
  async show(target?: string, { full }: ReadOptions = {}): Promise<ShowAnswer | Failure> {
    const site = await this.#locate(target, { full });
    if (isFailure(site)) return site;
    return this.#handoff.show(site.path === null ? site.options : read(site), site.host);
  }

  async list({ all, full }: ReadOptions & { all?: boolean } = {}): Promise<ListAnswer | Failure> {
    const site = await this.#locate(undefined, { full });
    return isFailure(site) ? site : this.#handoff.list({ ...site.options, all }, site.host);
  }

  /** With no paths: every record of this project and of those below it. */
  async validate(
    paths: string[] = [],
    { staged, since, full }: ValidateOptions = {},
  ): Promise<ValidateAnswer | Failure> {
    const { root, top } = this.#roots;
    const isCommit = staged || since !== undefined;
    if (staged && since !== undefined) return failure("usage", "give --staged or --since, not both");
    if (isCommit && top === null)
      return failure(
        "unavailable",
        `there is no git repository, so nothing is ${staged ? "staged" : "committed"}`,
      );
    const scope: Scope = {
      ...this.#roots,
      paths: await Promise.all(paths.map((path) => this.#fileOrRecord(path))),
      timeoutMs: this.#timeoutMs,
      patternsOf: (config) => {
        const layout = this.#handoff.layout({ config });
        return isFailure(layout) ? null : layout.patterns;
      },
    };
    try {
      const projects = await (isCommit && top !== null
        ? gatherCommit({ ...scope, top }, since)
        : gatherWorkTree(scope));
      const hostAt = (folder: string): Host =>
        this.#host({ root: folder, top: findRoots(folder).top }, "none");
      const hosts = new Map(projects.map((project) => [project.root, hostAt(join(root, project.root))]));
      const options = { full, shell: this.#shell(this.#roots) };
      return await this.#handoff.inspect(projects, (project) => hosts.get(project) ?? {}, options);
    } catch (error) {
      return failure(codeOf(error) ? "io" : "unavailable", `could not read the records: ${messageOf(error)}`);
    }
  }

  async init(id: string, fields: Init = {}, options: WriteOptions = {}): Promise<SavedAnswer | Failure> {
    const site = await this.#site(
      this.#roots,
      { id: text(id), kind: String(fields?.kind ?? "feature") as Kind },
      options,
    );
    return this.#write(
      site,
      (record, host) => this.#handoff.init(record, this.#withPlanFromRoot(fields, this.root), host),
      true,
    );
  }

  async set(target: string, change: Change, options: WriteOptions = {}): Promise<SavedAnswer | Failure> {
    const site = await this.#locate(text(target), options);
    const fromRoot = isFailure(site) ? change : this.#withPlanFromRoot(change, site.root);
    return this.#write(site, (record, host) => this.#handoff.set(record, fromRoot, host));
  }

  async decide(
    target: string,
    decision: Decision,
    options: WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const site = await this.#locate(text(target), options);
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

  async #locate(target: string | undefined, options: WriteOptions): Promise<Site | Failure> {
    if (target === undefined) return this.#site(this.#roots, {}, options);
    if (!isPath(text(target))) return this.#site(this.#roots, { id: target }, options);
    const file = this.#absolute(target);
    const roots = findRoots(dirname(file), this.root);
    if (!isInside(this.#roots.top ?? this.root, file) || !isInside(roots.root, file)) {
      return failure("usage", `${target} is outside this project; use -C <dir> to work in another`);
    }
    return this.#site(roots, { path: toPosix(relative(roots.root, file)) }, options);
  }

  async #site(
    roots: Roots,
    { id, kind, path }: { id?: string; kind?: Kind; path?: string },
    { full, dryRun }: WriteOptions,
  ): Promise<Site | Failure> {
    const { root } = roots;
    const config = readContent(root, CONFIG_FILE);
    const layout =
      id === undefined
        ? this.#handoff.layout({ config, full })
        : await this.#handoff.locate({ config, full, id, kind }, this.#host(roots, "none"));
    if (isFailure(layout)) return layout;
    return {
      root,
      path: path ?? layout.path,
      options: {
        config,
        full,
        dryRun,
        shell: this.#shell(roots),
        references: referencesFor(root, this.#packageDir),
      },
      host: this.#host(roots, layout.forge),
    };
  }

  #host(roots: Roots, forge: ForgeChoice): Host {
    return overridden(
      nodeHost({ ...roots, from: this.#from, forge, timeoutMs: this.#timeoutMs }),
      this.#options.host,
    );
  }

  #shell({ root, top }: Roots): Shell {
    const from = this.#from;
    const way =
      findRoots(from).root === root ? { root: toPosix(relative(from, root)) } : { dir: spell(root, from) };
    const prefix = this.#options.from === null && top ? toPosix(relative(top, root)) : undefined;
    return { launcher: this.#options.launcher, prefix, ...way };
  }

  async #fileOrRecord(target: string): Promise<string> {
    const file = this.#absolute(target);
    if (isPath(target) || existsSync(file)) return file;
    const site = await this.#site(this.#roots, { id: target }, {});
    return isFailure(site) || site.path === null ? file : join(this.root, site.path);
  }

  /** A plan is named from the folder that was opened or, failing that, from the project's root. */
  #withPlanFromRoot<Fields extends object>(fields: Fields, root: string): Fields {
    const plan = (fields as { plan?: unknown } | null)?.plan;
    if (typeof plan !== "string" || !existsSync(resolve(this.#dir, plan))) return fields;
    return { ...fields, plan: toPosix(relative(root, this.#absolute(plan))) };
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
