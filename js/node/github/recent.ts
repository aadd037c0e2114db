// For a process that stays: it is asked on every change of a file, and the forge limits how often it answers.

import type { Host } from "../../lib/types.generated.js";

/** How often to look again at what gives no local sign of change. */
const REFRESH_PERIOD_MS = 30_000;

const FORGE_CALLBACKS: (keyof Host)[] = ["forge", "pullRequest", "pullRequestsFrom"];

export function refreshPeriod(): number {
  return Math.floor(Date.now() / REFRESH_PERIOD_MS);
}

export class RecentForge {
  readonly #answers = new Map<string, unknown>();
  #refreshPeriod = refreshPeriod();

  /** The same host, with this refreshPeriod's earlier answers from the forge. */
  over(host: Host): Host {
    if (this.#refreshPeriod !== refreshPeriod()) this.forget();
    const recalled =
      (name: keyof Host) =>
      (question: unknown): unknown => {
        const [key, callback] = [
          JSON.stringify([name, question]),
          host[name] as (question: unknown) => unknown,
        ];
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
