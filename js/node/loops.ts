// The commands that only loops have, on a real project.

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
import { notWritten, remembering } from "./save.js";
import { isPath, read, type Site, type Sites } from "./sites.js";
import { carryOut } from "./verify.js";

export interface VerifyOptions extends ReadOptions {
  /** The limit for one command. Default: an hour. */
  timeoutMs?: number;
}

/** A `target` is an item's name or its ledger's path. With none: the only loop. */
export class Loops {
  readonly #sites: Sites;

  /** @internal */
  constructor(sites: Sites) {
    this.#sites = sites;
  }

  async tasks(
    target?: string,
    { graph, ...options }: ReadOptions & { graph?: boolean } = {},
  ): Promise<TasksAnswer | Failure> {
    const site = await this.#locate(target, options);
    return isFailure(site) ? site : this.#sites.handoff.loop.tasks({ ...read(site), graph }, site.host);
  }

  /** With `record`, also puts the loop's row in the history. */
  async stats(
    target?: string,
    { record, ...options }: ReadOptions & { record?: boolean } = {},
  ): Promise<Omit<StatsAnswer, "files"> | Failure> {
    const site = await this.#locate(target, options);
    if (isFailure(site)) return site;
    const ask = (host: Host): Promise<StatsAnswer | Failure> =>
      this.#sites.handoff.loop.stats({ ...read(site), record }, host);
    const trial = await ask(site.host);
    if (isFailure(trial) || trial.recorded === undefined) return trial;
    const path = trial.recorded;
    return this.#locked(site, path, async (_, lock) => {
      // Another loop may have added its row before this one had the lock.
      const { host, replacementOf } = remembering(site);
      const answer = await ask(host);
      if (isFailure(answer)) return answer;
      const { files = [], ...stats } = answer;
      for (const history of files) await replaceFile(replacementOf(history), lock.isHeld);
      return stats;
    });
  }

  async history(options: ReadOptions = {}): Promise<HistoryAnswer | Failure> {
    const site = await this.#sites.locate(undefined, options);
    return isFailure(site) ? site : this.#sites.handoff.loop.history(site.options, site.host);
  }

  /** Who worked when, under which cap, and what was ruled. */
  async chronicle(target?: string): Promise<Chronicle | Failure> {
    const site = await this.#locate(target, {});
    return isFailure(site) ? site : this.#sites.handoff.loop.chronicle(read(site), site.host);
  }

  /** Checks a task's commits, runs the configured commands, and appends to the verify log. */
  async verify(
    target: string | undefined,
    query: VerifyQuery,
    { timeoutMs = 3_600_000, full }: VerifyOptions = {},
  ): Promise<LoggedVerifyAnswer | Failure> {
    const { loop } = this.#sites.handoff;
    const site = await this.#locate(target, { full });
    if (isFailure(site)) return site;
    const order = await loop.order(read(site), query, site.host);
    if (isFailure(order)) return order;
    const { ran, fault } = await carryOut(order, site.root, timeoutMs);
    const outcome = { order: { ...order, fault: order.fault ?? fault }, ran };
    const answer = await loop.conclude(read(site), outcome, site.host);
    if (isFailure(answer)) return answer;
    const { block, ...verdict } = answer;
    if (verdict.log === undefined) return verdict;
    return this.#locked(site, verdict.log, async (file) => {
      appendFileSync(file, `\n${block}`);
      return verdict;
    });
  }

  async #locked<Answer>(
    { root }: Site,
    path: string,
    write: (file: string, lock: Lock) => Promise<Answer>,
  ): Promise<Answer | Failure> {
    try {
      const file = fileToWrite(root, path);
      mkdirSync(dirname(file), { recursive: true });
      return await withLock(file, this.#sites.timeoutMs, (lock) => write(file, lock));
    } catch (error) {
      return notWritten(`${path} was not written`, error);
    }
  }

  #locate(target: string | undefined, options: ReadOptions): Promise<Site | Failure> {
    const sites = this.#sites;
    if (target !== undefined && isPath(target)) return sites.locate(target, options);
    return sites.find(sites.roots, options, (call, host) =>
      sites.handoff.loop.locate({ ...call, id: target }, host),
    );
  }
}
