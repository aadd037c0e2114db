// The commands that only plans have, on a real project.

import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isFailure } from "../lib/failure.js";
import type { RecordInput } from "../lib/handoff.js";
import type {
  AgentsAnswer,
  Failure,
  Host,
  PlanChange,
  PlanInit,
  PlansAnswer,
  ReadyAnswer,
  SavedAnswer,
  StatusAnswer,
  ValidateAnswer,
} from "../lib/types.generated.js";
import type { ReadOptions, WriteOptions } from "./options.js";
import { ancestors, realPath, toPosix } from "./paths.js";
import { findRoots, type Roots } from "./root.js";
import { save } from "./save.js";
import { isPath, read, type Site, type Sites } from "./sites.js";
import { validate } from "./validate.js";

export interface PlanOptions extends ReadOptions {
  /** The folder of the plans, in place of the configured one. It may be in another project. */
  dir?: string;
}

/** A `target` is a plan's id, the slug in its id, or its path. With none: the only open plan. */
export class Plans {
  readonly #sites: Sites;

  /** @internal */
  constructor(sites: Sites) {
    this.#sites = sites;
  }

  /** Creates a plan whose id is the time and its title. */
  async init(
    fields: Omit<PlanInit, "kind"> & { title: string },
    options: PlanOptions & WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const { sites, roots, folder } = this.#folder(options);
    const { handoff, timeoutMs } = sites;
    for (;;) {
      const site = await sites.find(roots, options, (call, host) =>
        handoff.plan.name({ ...call, title: fields.title, folder }, host),
      );
      let isTaken = false;
      const answer = await save(
        site,
        (record, host) => {
          // Another process may take the name before this one has the lock.
          isTaken = typeof record.text === "string";
          return handoff.init(record, { ...fields, kind: "plan" }, host);
        },
        timeoutMs,
      );
      if (!isTaken) return answer;
    }
  }

  async list(options: PlanOptions = {}): Promise<PlansAnswer | Failure> {
    const { sites, roots, folder } = this.#folder(options);
    const site = await sites.find(roots, options);
    return isFailure(site) ? site : sites.handoff.plan.list({ ...site.options, folder }, site.host);
  }

  async check(target?: string, options: PlanOptions = {}): Promise<ValidateAnswer | Failure> {
    const site = await this.#locate(target, options);
    return isFailure(site)
      ? site
      : validate(this.#sites, [join(site.root, site.path ?? "")], { full: options.full });
  }

  ready(target?: string, options: PlanOptions = {}): Promise<ReadyAnswer | Failure> {
    return this.#view(target, options, this.#sites.handoff.plan.ready);
  }

  agents(
    target?: string,
    options: PlanOptions & { unfinished?: boolean } = {},
  ): Promise<AgentsAnswer | Failure> {
    const { unfinished } = options;
    return this.#view(target, options, (record, host) =>
      this.#sites.handoff.plan.agents({ ...record, unfinished }, host),
    );
  }

  status(target?: string, options: PlanOptions = {}): Promise<StatusAnswer | Failure> {
    return this.#view(target, options, this.#sites.handoff.plan.status);
  }

  async set(
    target: string | undefined,
    change: PlanChange,
    options: PlanOptions & WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const site = await this.#locate(target, options);
    return save(site, (record, host) => this.#sites.handoff.set(record, change, host), this.#sites.timeoutMs);
  }

  async #view<Answer>(
    target: string | undefined,
    options: PlanOptions,
    view: (record: RecordInput, host: Host) => Promise<Answer>,
  ): Promise<Answer | Failure> {
    const site = await this.#locate(target, options);
    return isFailure(site) ? site : view(read(site), site.host);
  }

  #locate(target: string | undefined, options: PlanOptions): Promise<Site | Failure> {
    if (target !== undefined && isPath(target)) {
      const inDir = options.dir !== undefined && !existsSync(this.#sites.absolute(target));
      const file = this.#sites.absolute(inDir ? join(options.dir ?? "", target) : target);
      return this.#around(dirname(file)).locate(file, options);
    }
    const { sites, roots, folder } = this.#folder(options);
    return sites.find(roots, options, (call, host) =>
      sites.handoff.plan.locate({ ...call, id: target, folder }, host),
    );
  }

  #folder({ dir }: PlanOptions): { sites: Sites; roots: Roots; folder?: string } {
    if (dir === undefined) return { sites: this.#sites, roots: this.#sites.roots };
    const folder = realPath(this.#sites.absolute(dir));
    const sites = this.#around(folder);
    const roots = findRoots(folder, sites.roots.root);
    return { sites, roots, folder: toPosix(relative(roots.root, folder)) };
  }

  /** This project, or else the one that the folder of plans is in. */
  #around(folder: string): Sites {
    if (this.#sites.contains(folder)) return this.#sites;
    const above = [...ancestors(dirname(folder))].find(existsSync) ?? folder;
    return this.#sites.at(findRoots(folder, above).root);
  }
}
