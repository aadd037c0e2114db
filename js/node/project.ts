// Runs the verbs on a project on disk.

import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isFailure } from "../lib/failure.js";
import type { Change, Decision, Handoff, Init, ReviewFunctions } from "../lib/handoff.js";
import { trackedIn } from "../lib/listed.js";
import type {
  Act,
  DiffAnswer,
  Failure,
  FilesAnswer,
  Hold,
  Kind,
  ListAnswer,
  Overview,
  PackageRow,
  SavedAnswer,
  SavedChecksAnswer,
  ShowAnswer,
  ValidateAnswer,
} from "../lib/types.generated.js";
import { resolveConflicts } from "./conflicts.js";
import { Loops } from "./loops.js";
import type {
  ChecksOptions,
  ReadOptions,
  ResolveOptions,
  SavedResolveAnswer,
  ShowOptions,
  ValidateOptions,
  WaitOptions,
  WriteOptions,
} from "./options.js";
import { toPosix } from "./paths.js";
import { Plans } from "./plans.js";
import { isPath, named, type ProjectResolver, read } from "./resolver.js";
import type { Roots } from "./root.js";
import { save } from "./save.js";
import { validate } from "./validate.js";
import { verify } from "./verify/checks.js";
import { onlyWaiting, targetOf, wait } from "./wait.js";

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
  readonly #resolver: ProjectResolver;

  /** @internal */
  constructor(resolver: ProjectResolver) {
    const { handoff } = resolver;
    this.#handoff = handoff;
    this.#resolver = resolver;
    this.root = this.#resolver.roots.root;
    this.plan = new Plans(this.#resolver);
    this.loop = new Loops(this.#resolver);
    this.review = {
      ...handoff.review,
      select: (query, host = this.#resolver.host(this.#resolver.roots, "none")) =>
        handoff.review.select(query, host),
    };
  }

  /**
   * Gives the next action. Without a target, it uses this branch's record, or the only open one. A project that has
   * none turns to the packages below it.
   */
  async show(target?: string, { full, live, resume }: ShowOptions = {}): Promise<ShowAnswer | Failure> {
    const resolved = await this.#resolver.locate(target, { full, live, resume });
    if (isFailure(resolved)) return resolved;
    const { options, host } = resolved;
    if (resolved.path !== null) return this.#handoff.show(read(resolved), host);
    const answer = await this.#handoff.show(options, host);
    if (isFailure(answer) || answer.record !== undefined || answer.resolution.action !== "plan")
      return answer;
    const [only, ...others] = await packagesAtWork(this.#resolver);
    if (only === undefined) return answer;
    if (only.hasOwn && others.length === 0)
      return new Project(only.resolver).show(undefined, { full, live, resume });
    return this.#handoff.show({ ...options, packages: [only, ...others].flatMap(({ rows }) => rows) }, host);
  }

  /**
   * Gives the next action once a person has lifted the stop, by a decision or a merge. At the time limit it gives the
   * answer as it stands. It writes nothing.
   */
  async wait(target?: string, options: WaitOptions = {}): Promise<ShowAnswer | Failure> {
    const answer = await (target === undefined
      ? this.show(target, { full: options.full })
      : wait(this.#resolver, target, options));
    if (isFailure(answer)) return answer;
    if (answer.record !== undefined && answer.resolution.action !== "plan") {
      return target === undefined ? wait(this.#resolver, targetOf(answer, this.root), options) : answer;
    }
    const only = onlyWaiting(await this.overview(), target);
    return only
      ? wait(this.#resolver.at(resolve(this.#resolver.dir, only.dir ?? this.root)), only.path, options)
      : answer;
  }

  async list({ all, full }: ReadOptions & { all?: boolean } = {}): Promise<ListAnswer | Failure> {
    const resolved = await this.#resolver.locate(undefined, { full });
    if (isFailure(resolved)) return resolved;
    const packages = (await packagesAtWork(this.#resolver)).flatMap(({ rows }) => rows);
    return this.#handoff.list({ ...resolved.options, all, packages }, resolved.host);
  }

  /** Lists every record, finished or not, with its progress and whose turn it is. */
  async overview(): Promise<Overview | Failure> {
    const resolved = await this.#resolver.locate(undefined, {});
    return isFailure(resolved) ? resolved : this.#handoff.overview(resolved.options, resolved.host);
  }

  /** Without paths, this checks every record of this project and of those below it. */
  validate(paths: string[] = [], options: ValidateOptions = {}): Promise<ValidateAnswer | Failure> {
    return validate(this.#resolver, paths, options);
  }

  async init(id: string, fields: Init = {}, options: WriteOptions = {}): Promise<SavedAnswer | Failure> {
    const { roots, timeoutMs } = this.#resolver;
    const fromRoot = this.#withPathsFromRoot(fields, this.root);
    const subject = (fromRoot as { for?: unknown } | null)?.for;
    const wanted = {
      id: named(id),
      kind: String(fields?.kind ?? "feature") as Kind,
      for: typeof subject === "string" ? subject : undefined,
    };
    const resolved = await this.#resolver.find(roots, options, (call, host) =>
      this.#handoff.locate({ ...call, ...wanted }, host),
    );
    return save(resolved, (record, host) => this.#handoff.init(record, fromRoot, host), timeoutMs);
  }

  async set(target: string, change: Change, options: WriteOptions = {}): Promise<SavedAnswer | Failure> {
    const resolved = await this.#resolver.locate(named(target), options);
    const fromRoot = isFailure(resolved) ? change : this.#withPathsFromRoot(change, resolved.root);
    return save(
      resolved,
      (record, host) => this.#handoff.set(record, fromRoot, host),
      this.#resolver.timeoutMs,
    );
  }

  async decide(
    target: string,
    decision: Decision,
    options: WriteOptions = {},
  ): Promise<SavedAnswer | Failure> {
    const resolved = await this.#resolver.locate(named(target), options);
    return save(
      resolved,
      (record, host) => this.#handoff.decide(record, decision, host),
      this.#resolver.timeoutMs,
    );
  }

  /** Runs the checks that are due, and logs their results. Without a target, it uses the record that `show` would in this project. */
  verify(target?: string, options: ChecksOptions = {}): Promise<SavedChecksAnswer | Failure> {
    return verify(this.#resolver, target, options);
  }

  /** Merges a record that git has left in conflict. Without a target, it takes every one in this project. */
  resolve(target?: string, options: ResolveOptions = {}): Promise<SavedResolveAnswer | Failure> {
    return resolveConflicts(this.#resolver, target, options);
  }

  /** Lists what the commit of a progress file's current task takes, as arguments for `git add`. */
  async files(target: string): Promise<FilesAnswer | Failure> {
    const resolved = await this.#resolver.locate(named(target), {});
    return isFailure(resolved) ? resolved : this.#handoff.files(read(resolved), resolved.host);
  }

  /** Gives the diff that a person has before them at the record's gate, or null if it is at none. */
  async diff(target: string): Promise<DiffAnswer | null | Failure> {
    const resolved = await this.#resolver.locate(named(target), {});
    return isFailure(resolved) ? resolved : this.#handoff.diff(read(resolved), resolved.host);
  }

  /** Whether the file at this path may be given the text `edited` by hand, or with null an unknown one. */
  async checkEdit(
    path: string,
    edited: string | null,
    options: ReadOptions = {},
  ): Promise<ValidateAnswer | Failure> {
    const resolved = await this.#resolver.locate(this.#resolver.absolute(named(path)), options);
    return isFailure(resolved) ? resolved : this.#handoff.checkEdit(read(resolved), edited, resolved.host);
  }

  /**
   * Gives the user's work that an act must wait for, or null. An edit's paths are from the project's root. A commit
   * may take the files of any project in the repository, so all of those are asked. No forge is.
   */
  async hold(act: Act): Promise<Hold | Failure | null> {
    const { roots } = this.#resolver;
    const top = roots.top ?? roots.root;
    const others =
      act.act === "edit" ? [] : [{ ...roots, root: top }, ...(await this.#resolver.packages(top))];
    const distinct = new Map([roots, ...others].map((one) => [one.root, one]));
    const answers = await Promise.all(
      [...distinct.values()].map(async (one) => {
        const resolved = await this.#resolver.find(one, {});
        if (isFailure(resolved)) return resolved;
        return this.#handoff.hold(act, resolved.options, this.#resolver.host(one, "none"));
      }),
    );
    return answers.find((answer) => answer !== null && !isFailure(answer)) ?? answers[0] ?? null;
  }

  /** A linked file is named from the folder that was opened or, failing that, from the project's root. */
  #withPathsFromRoot<Fields extends object>(fields: Fields, root: string): Fields {
    const found = Object.entries(fields ?? {}).flatMap(([key, path]) => {
      const isFile =
        typeof path === "string" && (key === "plan" || (["for", "tasks"].includes(key) && isPath(path)));
      return isFile && existsSync(resolve(this.#resolver.dir, path))
        ? [[key, toPosix(relative(root, this.#resolver.absolute(path)))]]
        : [];
    });
    return found.length > 0 ? { ...fields, ...Object.fromEntries(found) } : fields;
  }
}

interface PackageAtWork {
  resolver: ProjectResolver;
  /** Its open records, and those that wait in its other worktrees. */
  rows: PackageRow[];
  hasOwn: boolean;
}

/** The projects below this one that have open records. A task file that is only read does not count. */
async function packagesAtWork(above: ProjectResolver): Promise<PackageAtWork[]> {
  const survey = async ({ root }: Roots): Promise<PackageAtWork[]> => {
    const resolver = above.at(root);
    const resolved = await resolver.locate(undefined, { full: true });
    const list = isFailure(resolved)
      ? resolved
      : await resolver.handoff.list(resolved.options, resolved.host);
    if (isFailure(list)) return [];
    const { elsewhere = [] } = list;
    const own = trackedIn(list).map((row) => ({ dir: above.spell(root), ...row }));
    const waiting = elsewhere.map(
      ({ dir, id, kind, reason }): PackageRow => ({
        dir,
        id,
        kind,
        position: reason,
        action: "report-and-stop",
      }),
    );
    const rows = [...own, ...waiting];
    return rows.length > 0 ? [{ resolver, rows, hasOwn: own.length > 0 }] : [];
  };
  return (await Promise.all((await above.packages()).map(survey))).flat();
}
