// Runs the commands that only plans have on a project on disk.

import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isFailure, needsDecision } from "../lib/failure.js";
import type { Handoff, RecordInput } from "../lib/handoff.js";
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
  WriteAnswer,
} from "../lib/types.generated.js";
import type { ReadOptions, WriteOptions } from "./options.js";
import { ancestors, realPath, toPosix } from "./paths.js";
import { isPath, type ProjectResolver, type ResolvedProject, read } from "./resolver.js";
import { findRoots, type Roots } from "./root.js";
import { save } from "./save.js";
import { validate } from "./validate.js";

export interface PlanOptions extends ReadOptions {
  /** The folder of the plans, in place of the configured one. It may be in another project. */
  dir?: string;
}

export type PlanStatusChange = Pick<PlanChange, "status" | "reason" | "by" | "force">;

/** A `target` is a plan's id, the slug in its id, or its path. Without one, the only open plan is used. */
export class Plans {
  readonly #resolver: ProjectResolver;

  /** @internal */
  constructor(resolver: ProjectResolver) {
    this.#resolver = resolver;
  }

  /** Creates a plan whose id is the time and its title. */
  async init(
    fields: Omit<PlanInit, "kind"> & { title: string },
    options: PlanOptions & WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const { resolver, roots, folder } = this.#folder(options);
    const { handoff, timeoutMs } = resolver;
    for (;;) {
      const resolved = await resolver.find(roots, options, (call, host) =>
        handoff.plan.name({ ...call, title: fields.title, folder }, host),
      );
      let isTaken = false;
      const answer = await save(
        resolved,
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
    const { resolver, roots, folder } = this.#folder(options);
    const resolved = await resolver.find(roots, options);
    return isFailure(resolved)
      ? resolved
      : resolver.handoff.plan.list({ ...resolved.options, folder }, resolved.host);
  }

  async check(target?: string, options: PlanOptions = {}): Promise<ValidateAnswer | Failure> {
    const resolved = await this.#locate(target, options);
    return isFailure(resolved)
      ? resolved
      : validate(this.#resolver, [join(resolved.root, resolved.path ?? "")], { full: options.full });
  }

  ready(target?: string, options: PlanOptions = {}): Promise<ReadyAnswer | Failure> {
    return this.#view(target, options, this.#resolver.handoff.plan.ready);
  }

  agents(
    target?: string,
    options: PlanOptions & { unfinished?: boolean } = {},
  ): Promise<AgentsAnswer | Failure> {
    const { unfinished } = options;
    return this.#view(target, options, (record, host) =>
      this.#resolver.handoff.plan.agents({ ...record, unfinished }, host),
    );
  }

  status(target?: string, options: PlanOptions = {}): Promise<StatusAnswer | Failure> {
    return this.#view(target, options, this.#resolver.handoff.plan.status);
  }

  async set(
    target: string | undefined,
    change: PlanChange,
    options: PlanOptions & WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const resolved = await this.#locate(target, options);
    return save(
      resolved,
      (record, host) => this.#resolver.handoff.set(record, change, host),
      this.#resolver.timeoutMs,
    );
  }

  /**
   * Changes the status as the `plan` commands do. On a paused or blocked plan this is a person's decision,
   * and is logged as theirs, where `set` refuses.
   */
  async setStatus(
    target: string | undefined,
    change: PlanStatusChange,
    options: PlanOptions & WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const { handoff, timeoutMs } = this.#resolver;
    const resolved = await this.#locate(target, options);
    return save(resolved, (record, host) => setOrDecide(handoff, record, change, host), timeoutMs);
  }

  async #view<Answer>(
    target: string | undefined,
    options: PlanOptions,
    view: (record: RecordInput, host: Host) => Promise<Answer>,
  ): Promise<Answer | Failure> {
    const resolved = await this.#locate(target, options);
    return isFailure(resolved) ? resolved : view(read(resolved), resolved.host);
  }

  #locate(target: string | undefined, options: PlanOptions): Promise<ResolvedProject | Failure> {
    if (target !== undefined && isPath(target)) {
      const inDir = options.dir !== undefined && !existsSync(this.#resolver.absolute(target));
      const file = this.#resolver.absolute(inDir ? join(options.dir ?? "", target) : target);
      return this.#around(dirname(file)).locate(file, options);
    }
    const { resolver, roots, folder } = this.#folder(options);
    return resolver.find(roots, options, (call, host) =>
      resolver.handoff.plan.locate({ ...call, id: target, folder }, host),
    );
  }

  #folder({ dir }: PlanOptions): { resolver: ProjectResolver; roots: Roots; folder?: string } {
    if (dir === undefined) return { resolver: this.#resolver, roots: this.#resolver.roots };
    const folder = realPath(this.#resolver.absolute(dir));
    const resolver = this.#around(folder);
    const roots = findRoots(folder, resolver.roots.root);
    return { resolver, roots, folder: toPosix(relative(roots.root, folder)) };
  }

  /** Returns this project's resolver, or that of the other project that the folder is in. */
  #around(folder: string): ProjectResolver {
    if (this.#resolver.contains(folder)) return this.#resolver;
    const above = [...ancestors(dirname(folder))].find(existsSync) ?? folder;
    return this.#resolver.at(findRoots(folder, above).root);
  }
}

/** A status that no decision gives is set after `resume`, and both are written or neither is. */
async function setOrDecide(
  handoff: Handoff,
  record: RecordInput,
  change: PlanStatusChange,
  host: Host,
): Promise<WriteAnswer | Failure> {
  const answer = await handoff.set(record, change, host);
  if (!needsDecision(answer)) return answer;
  const { status, reason } = change;
  // The core takes a status in any case, and in either spelling.
  if (/^active$/i.test(status ?? "")) return handoff.decide(record, { decision: "resume", reason }, host);
  if (/^cancell?ed$/i.test(status ?? "")) return handoff.decide(record, { decision: "cancel", reason }, host);
  const resumed = await handoff.decide(record, { decision: "resume" }, host);
  if (isFailure(resumed)) return resumed;
  const moved = await handoff.set({ ...record, text: resumed.text }, change, host);
  return isFailure(moved) ? moved : { ...moved, changes: [...resumed.changes, ...moved.changes] };
}
