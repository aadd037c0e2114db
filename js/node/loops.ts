// Runs the commands that only loops have on a project on disk.

import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { isFailure } from "../lib/failure.js";
import type {
  Chronicle,
  Failure,
  HistoryAnswer,
  Host,
  LoggedVerifyAnswer,
  StatsAnswer,
  TasksAnswer,
  VerifyQuery,
} from "../lib/types.generated.js";
import { fileToWrite } from "./files.js";
import { type Lock, withLock } from "./lock.js";
import type { ReadOptions } from "./options.js";
import { replaceFile } from "./replace.js";
import { isPath, type ProjectResolver, type ResolvedProject, read } from "./resolver.js";
import { notWritten, remembering } from "./save.js";
import { runLoopCommands } from "./verify/loop.js";
import { DEFAULT_LIMIT_MS } from "./verify/runner.js";

export interface VerifyOptions extends ReadOptions {
  /** The limit for one command. Default: an hour. */
  timeoutMs?: number;
}

/** A `target` is an item's name or its ledger's path. Without one, the only loop is used. */
export class Loops {
  readonly #resolver: ProjectResolver;

  /** @internal */
  constructor(resolver: ProjectResolver) {
    this.#resolver = resolver;
  }

  async tasks(
    target?: string,
    { graph, ...options }: ReadOptions & { graph?: boolean } = {},
  ): Promise<TasksAnswer | Failure> {
    const resolved = await this.#locate(target, options);
    return isFailure(resolved)
      ? resolved
      : this.#resolver.handoff.loop.tasks({ ...read(resolved), graph }, resolved.host);
  }

  /** With `record`, also puts the loop's row in the history. */
  async stats(
    target?: string,
    { record, ...options }: ReadOptions & { record?: boolean } = {},
  ): Promise<Omit<StatsAnswer, "files"> | Failure> {
    const resolved = await this.#locate(target, options);
    if (isFailure(resolved)) return resolved;
    const ask = (host: Host): Promise<StatsAnswer | Failure> =>
      this.#resolver.handoff.loop.stats({ ...read(resolved), record }, host);
    const trial = await ask(resolved.host);
    if (isFailure(trial) || trial.recorded === undefined) return trial;
    const path = trial.recorded;
    return this.#locked(resolved, path, async (_, lock) => {
      // Another loop may have added its row before this one had the lock.
      const { host, replacementOf } = remembering(resolved);
      const answer = await ask(host);
      if (isFailure(answer)) return answer;
      const { files = [], ...stats } = answer;
      for (const history of files) await replaceFile(replacementOf(history), lock.isHeld);
      return stats;
    });
  }

  async history(options: ReadOptions = {}): Promise<HistoryAnswer | Failure> {
    const resolved = await this.#resolver.locate(undefined, options);
    return isFailure(resolved)
      ? resolved
      : this.#resolver.handoff.loop.history(resolved.options, resolved.host);
  }

  /** Reports who worked when, under which cap, and what was ruled. */
  async chronicle(target?: string): Promise<Chronicle | Failure> {
    const resolved = await this.#locate(target, {});
    return isFailure(resolved)
      ? resolved
      : this.#resolver.handoff.loop.chronicle(read(resolved), resolved.host);
  }

  /** Checks a task's commits, runs the configured commands, and appends to the verify log. */
  async verify(
    target: string | undefined,
    query: VerifyQuery,
    { timeoutMs = DEFAULT_LIMIT_MS, full }: VerifyOptions = {},
  ): Promise<LoggedVerifyAnswer | Failure> {
    const { loop } = this.#resolver.handoff;
    const resolved = await this.#locate(target, { full });
    if (isFailure(resolved)) return resolved;
    const order = await loop.order(read(resolved), query, resolved.host);
    if (isFailure(order)) return order;
    const { ran, fault } = await runLoopCommands(order, resolved.root, timeoutMs);
    const outcome = { order: { ...order, fault: order.fault ?? fault }, ran };
    const answer = await loop.conclude(read(resolved), outcome, resolved.host);
    if (isFailure(answer)) return answer;
    const { block, ...verdict } = answer;
    if (verdict.log === undefined) return verdict;
    return this.#locked(resolved, verdict.log, async (file) => {
      appendFileSync(file, `\n${block}`);
      return verdict;
    });
  }

  async #locked<Answer>(
    { root }: ResolvedProject,
    path: string,
    write: (file: string, lock: Lock) => Promise<Answer>,
  ): Promise<Answer | Failure> {
    try {
      const file = fileToWrite(root, path);
      mkdirSync(dirname(file), { recursive: true });
      return await withLock(file, this.#resolver.timeoutMs, (lock) => write(file, lock));
    } catch (error) {
      return notWritten(`${path} was not written`, error);
    }
  }

  #locate(target: string | undefined, options: ReadOptions): Promise<ResolvedProject | Failure> {
    const resolver = this.#resolver;
    if (target !== undefined && isPath(target)) return resolver.locate(target, options);
    return resolver.find(resolver.roots, options, (call, host) =>
      resolver.handoff.loop.locate({ ...call, id: target }, host),
    );
  }
}
