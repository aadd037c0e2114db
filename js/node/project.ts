// The verbs on a real project.

import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isFailure } from "../lib/failure.js";
import type { Change, Decision, Handoff, Init, ReviewFunctions } from "../lib/handoff.js";
import type {
  Failure,
  FilesAnswer,
  Kind,
  ListAnswer,
  Overview,
  SavedAnswer,
  ShowAnswer,
  ValidateAnswer,
} from "../lib/types.generated.js";
import { Loops } from "./loops.js";
import type { ReadOptions, ShowOptions, ValidateOptions, WriteOptions } from "./options.js";
import { toPosix } from "./paths.js";
import { Plans } from "./plans.js";
import { save } from "./save.js";
import { isPath, named, read, type Sites } from "./sites.js";
import { validate } from "./validate.js";

/** A `target` is a record's id, or its path from the folder that was opened. */
export class Project {
  readonly root: string;
  /** The commands that only plans have. */
  readonly plan: Plans;
  /** The commands that only loops have. */
  readonly loop: Loops;
  /** The rules of a review, with this project's cabinet. */
  readonly review: ReviewFunctions;
  readonly #handoff: Handoff;
  readonly #sites: Sites;

  /** @internal */
  constructor(sites: Sites) {
    const { handoff } = sites;
    this.#handoff = handoff;
    this.#sites = sites;
    this.root = this.#sites.roots.root;
    this.plan = new Plans(this.#sites);
    this.loop = new Loops(this.#sites);
    this.review = {
      ...handoff.review,
      select: (query, host = this.#sites.host(this.#sites.roots, "none")) =>
        handoff.review.select(query, host),
    };
  }

  /** The next action. With no target: for the record of this branch, or the only open one. */
  async show(target?: string, { full, live, resume }: ShowOptions = {}): Promise<ShowAnswer | Failure> {
    const site = await this.#sites.locate(target, { full, live, resume });
    if (isFailure(site)) return site;
    return this.#handoff.show(site.path === null ? site.options : read(site), site.host);
  }

  async list({ all, full }: ReadOptions & { all?: boolean } = {}): Promise<ListAnswer | Failure> {
    const site = await this.#sites.locate(undefined, { full });
    return isFailure(site) ? site : this.#handoff.list({ ...site.options, all }, site.host);
  }

  /** Every record, finished or not, with its progress and whose turn it is. */
  async overview(): Promise<Overview | Failure> {
    const site = await this.#sites.locate(undefined, {});
    return isFailure(site) ? site : this.#handoff.overview(site.options, site.host);
  }

  /** With no paths: every record of this project and of those below it. */
  validate(paths: string[] = [], options: ValidateOptions = {}): Promise<ValidateAnswer | Failure> {
    return validate(this.#sites, paths, options);
  }

  async init(id: string, fields: Init = {}, options: WriteOptions = {}): Promise<SavedAnswer | Failure> {
    const { roots, timeoutMs } = this.#sites;
    const fromRoot = this.#withPathsFromRoot(fields, this.root);
    const subject = (fromRoot as { for?: unknown } | null)?.for;
    const wanted = {
      id: named(id),
      kind: String(fields?.kind ?? "feature") as Kind,
      for: typeof subject === "string" ? subject : undefined,
    };
    const site = await this.#sites.find(roots, options, (call, host) =>
      this.#handoff.locate({ ...call, ...wanted }, host),
    );
    return save(site, (record, host) => this.#handoff.init(record, fromRoot, host), timeoutMs);
  }

  async set(target: string, change: Change, options: WriteOptions = {}): Promise<SavedAnswer | Failure> {
    const site = await this.#sites.locate(named(target), options);
    const fromRoot = isFailure(site) ? change : this.#withPathsFromRoot(change, site.root);
    return save(site, (record, host) => this.#handoff.set(record, fromRoot, host), this.#sites.timeoutMs);
  }

  async decide(
    target: string,
    decision: Decision,
    options: WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const site = await this.#sites.locate(named(target), options);
    return save(site, (record, host) => this.#handoff.decide(record, decision, host), this.#sites.timeoutMs);
  }

  /** For a progress file: what the commit of the task in hand takes, as arguments for `git add`. */
  async files(target: string): Promise<FilesAnswer | Failure> {
    const site = await this.#sites.locate(named(target), {});
    return isFailure(site) ? site : this.#handoff.files(read(site), site.host);
  }

  /** Whether the file at this path may be given the text `edited` by hand. Nothing is written. */
  async checkEdit(
    path: string,
    edited: string,
    options: ReadOptions = {},
  ): Promise<ValidateAnswer | Failure> {
    const site = await this.#sites.locate(this.#sites.absolute(named(path)), options);
    return isFailure(site) ? site : this.#handoff.checkEdit(read(site), edited, site.host);
  }

  /** A linked file is named from the folder that was opened or, failing that, from the project's root. */
  #withPathsFromRoot<Fields extends object>(fields: Fields, root: string): Fields {
    const found = Object.entries(fields ?? {}).flatMap(([key, path]) => {
      const isFile =
        typeof path === "string" && (key === "plan" || (["for", "tasks"].includes(key) && isPath(path)));
      return isFile && existsSync(resolve(this.#sites.dir, path))
        ? [[key, toPosix(relative(root, this.#sites.absolute(path)))]]
        : [];
    });
    return found.length > 0 ? { ...fields, ...Object.fromEntries(found) } : fields;
  }
}
