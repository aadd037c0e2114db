// Resolves a record's id or path to everything that a call about it needs.

import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { failure, isFailure } from "../lib/failure.js";
import type { Handoff, RecordInput } from "../lib/handoff.js";
import type { Failure, ForgeChoice, Host, Layout, Options, Shell } from "../lib/types.generated.js";
import { isFolder, readContent } from "./files.js";
import { nodeHost } from "./host.js";
import { DEFAULT_TIMEOUT_MS, type OpenOptions, type ShowOptions, type WriteOptions } from "./options.js";
import { projectsIn } from "./packages.js";
import { isInside, realPath, toPosix } from "./paths.js";
import { referencesFor } from "./references.js";
import { findRoots, type Roots, spell } from "./root.js";
import { settingsAt } from "./settings.js";
import { fullPathOf, isShared } from "./shared.js";
import { mainRoot } from "./worktrees.js";

/** Everything that one call needs: the project's root, the record's path if any, the options and a host. */
export interface ResolvedProject {
  root: string;
  path: string | null;
  options: Options;
  host: Host;
}

type CallOptions = ShowOptions & WriteOptions;

/** Asks the core where a record is. */
type Finder = (options: Options, host: Host) => Promise<Layout | Failure>;

export class ProjectResolver {
  readonly handoff: Handoff;
  /** The folder that was opened. */
  readonly dir: string;
  readonly roots: Roots;
  readonly timeoutMs: number;
  /** Where printed commands will run. */
  readonly #from: string;
  readonly #options: OpenOptions;
  readonly #packageDir: string | null;

  constructor(handoff: Handoff, dir: string, options: OpenOptions, packageDir: string | null) {
    this.dir = realPath(resolve(dir));
    if (!isFolder(this.dir)) throw new Error(`${dir} is not a folder`);
    this.handoff = handoff;
    this.roots = findRoots(this.dir);
    this.timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#from = realPath(resolve(options.from ?? this.dir));
    this.#options = options;
    this.#packageDir = packageDir;
  }

  /** Returns a resolver for another project, whose printed commands still run in this caller's folder. */
  at(dir: string): ProjectResolver {
    return new ProjectResolver(this.handoff, dir, { ...this.#options, from: this.#from }, this.#packageDir);
  }

  /** Returns a resolver for a caller that has itself moved to another folder. */
  movedTo(dir: string): ProjectResolver {
    if (dir === this.dir) return this;
    return new ProjectResolver(this.handoff, dir, { ...this.#options, from: dir }, this.#packageDir);
  }

  contains(path: string): boolean {
    return isInside(this.roots.top ?? this.roots.root, path);
  }

  async locate(target: string | undefined, options: CallOptions): Promise<ResolvedProject | Failure> {
    if (target === undefined) return this.find(this.roots, options);
    if (!isPath(named(target))) return this.#locateId(target, options);
    const file = this.absolute(target);
    const roots = findRoots(dirname(file), this.roots.root);
    if (!this.contains(file) || !isInside(roots.root, file)) {
      return failure("usage", `${target} is outside this project; use -C <dir> to work in another`);
    }
    const resolved = await this.find(roots, options);
    return isFailure(resolved) ? resolved : { ...resolved, path: toPosix(relative(roots.root, file)) };
  }

  /** The other projects in a folder. Where git cannot list them there are none, and the verb says what is wrong. */
  async packages(folder = this.roots.root): Promise<Roots[]> {
    const { root: own, top } = this.roots;
    const found = await projectsIn(folder, this.roots, this.timeoutMs).catch(() => []);
    return found.filter((root) => root !== own).map((root) => ({ root, top }));
  }

  /** An id that names no file here is looked for in the projects below. */
  async #locateId(id: string, options: CallOptions): Promise<ResolvedProject | Failure> {
    const findIn = (roots: Roots): Promise<ResolvedProject | Failure> =>
      this.find(roots, options, (call, host) => this.handoff.locate({ ...call, id }, host));
    const exists = (found: ResolvedProject | Failure): found is ResolvedProject =>
      !isFailure(found) && existsSync(fullPathOf(found.root, found.path ?? ""));
    const own = await findIn(this.roots);
    if (isFailure(own) || existsSync(fullPathOf(own.root, own.path ?? ""))) return own;
    const below = (await Promise.all((await this.packages()).map(findIn))).filter(exists);
    if (below.length < 2) return below[0] ?? own;
    const dirs = below.map(({ root }) => this.spell(root)).join(", ");
    return failure("usage", `several packages have a record ${id}: ${dirs}; pick one with -C <dir>`);
  }

  /** A folder's path for a printed command. */
  spell(folder: string): string {
    return spell(folder, this.#from);
  }

  async find(
    roots: Roots,
    { full, dryRun, live, resume }: CallOptions,
    finder?: Finder,
  ): Promise<ResolvedProject | Failure> {
    const { root } = roots;
    const { config, links, layout: usual } = settingsAt(this.handoff, root, { full });
    if (isFailure(usual)) return usual;
    const layout = (await finder?.({ config, links, full }, this.host(roots, "none"))) ?? usual;
    if (isFailure(layout)) return layout;
    const references = referencesFor(root, this.#packageDir);
    const options = { config, links, full, dryRun, live, resume, shell: this.shell(roots), references };
    return { root, path: layout.path, options, host: this.host(roots, layout.forge) };
  }

  host(roots: Roots, forge: ForgeChoice): Host {
    return overridden(
      nodeHost({ ...roots, from: this.#from, forge, timeoutMs: this.timeoutMs }),
      this.#options.host,
    );
  }

  shell({ root, top }: Roots): Shell {
    const from = this.#from;
    const way =
      findRoots(from).root === root ? { root: toPosix(relative(from, root)) } : { dir: spell(root, from) };
    const prefix = this.#options.from === null && top ? toPosix(relative(top, root)) : undefined;
    const { launcher, syntax } = this.#options;
    return { launcher, syntax, prefix, ...way };
  }

  /**
   * Makes a path absolute. Symbolic links among its folders are followed, but one in the last component is
   * left for the code that reads the file to check. A file that the main worktree shares is named as if it
   * were here.
   */
  absolute(path: string): string {
    const given = resolve(this.dir, path);
    const file = join(realPath(dirname(given)), relative(dirname(given), given));
    const main = mainRoot(this.roots.root);
    const fromMain = main === null ? "" : toPosix(relative(main, file));
    return isShared(fromMain) && !isInside(this.roots.root, file) ? join(this.roots.root, fromMain) : file;
  }
}

export function read({ root, path, options }: ResolvedProject): RecordInput {
  return { ...options, path: path ?? "", text: readContent(root, path ?? "") };
}

export function isPath(target: string): boolean {
  return target.endsWith(".md") || /[/\\]/.test(target);
}

export function named(target: string): string {
  if (typeof target !== "string") throw new TypeError("a record is named by its id or path, as a string");
  return target;
}

/** The user's callbacks may be methods of a class, so they are looked up and not copied. */
export function overridden(host: Host, own: Host = {}): Host {
  return new Proxy(host, { get: (_, name: keyof Host) => own[name]?.bind(own) ?? host[name] });
}
