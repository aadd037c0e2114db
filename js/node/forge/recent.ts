// Caches the forge's answers in a long-running process, which asks again on every file change and would
// otherwise hit the rate limit.

import type { Host } from "../../lib/types.generated.js";
import { ForgeError } from "./api.js";

/** The forge gives no local sign of a change, so it is asked again this often. */
const REFRESH_PERIOD_MS = 30_000;
/** While it fails, each pause is twice the last, up to this many periods. */
const MAX_PAUSE_PERIODS = 16;
const MAX_RETRY_AFTER_MS = 3_600_000;

const FORGE_CALLBACKS: (keyof Host)[] = ["forge", "pullRequest", "pullRequestsFrom"];

export function refreshPeriod(): number {
  return Math.floor(Date.now() / REFRESH_PERIOD_MS);
}

export class RecentForge {
  readonly #answers = new Map<string, Promise<unknown>>();
  #refreshPeriod = refreshPeriod();
  /** The latest failure, and until when it stands for every answer that is not known. */
  #pause: { periods: number; until: number; failure: unknown } | null = null;

  /** Wraps a host so that it reuses the forge's answers from the current period. */
  over(host: Host): Host {
    if (this.#refreshPeriod !== refreshPeriod()) this.forget();
    const recalled =
      (name: keyof Host) =>
      (question: unknown): Promise<unknown> => {
        const key = JSON.stringify([name, question]);
        const callback = host[name] as (question: unknown) => unknown;
        const ask = async (): Promise<unknown> => callback(question);
        const answer = this.#answers.get(key) ?? (name === "forge" ? ask() : this.#unlessPaused(ask));
        this.#answers.set(key, answer);
        return answer;
      };
    return new Proxy(host, {
      get: (_, name: keyof Host) =>
        FORGE_CALLBACKS.includes(name) && host[name] ? recalled(name) : host[name],
    });
  }

  /** During a pause the old answers are the best there are. */
  forget(): void {
    if (this.#isPaused()) return;
    if (this.#pause && Date.now() > this.#pause.until + 2 * REFRESH_PERIOD_MS) this.#pause = null;
    this.#answers.clear();
    this.#refreshPeriod = refreshPeriod();
  }

  #isPaused(): boolean {
    return this.#pause !== null && Date.now() < this.#pause.until;
  }

  async #unlessPaused(ask: () => Promise<unknown>): Promise<unknown> {
    if (this.#isPaused()) throw this.#pause?.failure;
    try {
      return await ask();
    } catch (failure) {
      if (!this.#isPaused()) {
        const periods = Math.min(2 * (this.#pause?.periods ?? 1), MAX_PAUSE_PERIODS);
        const asked = failure instanceof ForgeError ? Math.min(failure.retryAfterMs, MAX_RETRY_AFTER_MS) : 0;
        this.#pause = { periods, until: Date.now() + Math.max(periods * REFRESH_PERIOD_MS, asked), failure };
      }
      throw failure;
    }
  }
}
