// Caches the forge's answers in a long-running process, which asks again on every file change and would
// otherwise hit the rate limit.

import type { Host } from "../../lib/types.generated.js";

/** The forge gives no local sign of a change, so it is asked again this often. */
const REFRESH_PERIOD_MS = 30_000;

const FORGE_CALLBACKS: (keyof Host)[] = ["forge", "pullRequest", "pullRequestsFrom"];

export function refreshPeriod(): number {
  return Math.floor(Date.now() / REFRESH_PERIOD_MS);
}

export class RecentForge {
  readonly #answers = new Map<string, unknown>();
  #refreshPeriod = refreshPeriod();

  /** Wraps a host so that it reuses the forge's answers from the current period. */
  over(host: Host): Host {
    if (this.#refreshPeriod !== refreshPeriod()) this.forget();
    const recalled =
      (name: keyof Host) =>
      (question: unknown): unknown => {
        const key = JSON.stringify([name, question]);
        const callback = host[name] as (question: unknown) => unknown;
        if (!this.#answers.has(key)) this.#answers.set(key, callback(question));
        return this.#answers.get(key);
      };
    return new Proxy(host, {
      get: (_, name: keyof Host) =>
        FORGE_CALLBACKS.includes(name) && host[name] ? recalled(name) : host[name],
    });
  }

  forget(): void {
    this.#answers.clear();
    this.#refreshPeriod = refreshPeriod();
  }
}
