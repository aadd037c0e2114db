// A cheap digest of what answers rest on. File watchers miss too much: new folders, packed refs, network drives.

import { createHash } from "node:crypto";
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isFailure } from "../lib/failure.js";
import { fileAt, readContent } from "./files.js";
import { Git } from "./git/git.js";
import { beat } from "./github/recent.js";
import { findAll } from "./patterns.js";
import { CONFIG_FILE } from "./root.js";
import type { Sites } from "./sites.js";

/** The share of the time that taking the pulse may use, however many pages ask. */
const DUTY = 0.1;
/** One stall of git must not blind every page for ten times as long. */
const LONGEST_REST_MS = 5_000;

export class Pulse {
  readonly #sites: Sites;
  readonly #linked = new Set([CONFIG_FILE]);
  #last?: { pulse: Promise<string>; restsUntil: number };

  constructor(sites: Sites) {
    this.#sites = sites;
  }

  /** Adds the files that an answer read, since git may ignore them. */
  watch(paths: string[]): void {
    for (const path of paths) this.#linked.add(path);
  }

  take(): Promise<string> {
    const start = Date.now();
    if (this.#last && start < this.#last.restsUntil) return this.#last.pulse;
    const pulse = this.#measure().finally(() => {
      const end = Date.now();
      this.#last = { pulse, restsUntil: Math.min(start + (end - start) / DUTY, end + LONGEST_REST_MS) };
    });
    this.#last = { pulse, restsUntil: Number.POSITIVE_INFINITY };
    return pulse;
  }

  async #measure(): Promise<string> {
    const { handoff, roots } = this.#sites;
    const layout = handoff.layout({ config: readContent(roots.root, CONFIG_FILE) });
    const records = isFailure(layout) ? [] : findAll(roots.root, layout.patterns);
    const stamps = [...records, ...this.#linked].map((path) => [path, stampOf(fileAt(roots.root, path))]);
    // A project that has no records costs no process.
    const rest = records.length === 0 ? [] : [beat(), await this.#git().catch(String)];
    return createHash("sha1")
      .update(JSON.stringify([stamps, rest]))
      .digest("hex");
  }

  async #git(): Promise<string[]> {
    const { roots, timeoutMs } = this.#sites;
    if (roots.top === null) return [];
    const git = new Git(roots.top, roots.root, timeoutMs);
    const [refs, status] = await Promise.all([
      git.list(["for-each-ref", "refs/heads", "refs/remotes"]),
      git.list(["status", "--porcelain", "--branch", "-z", "--untracked-files=all", "--no-renames"]),
    ]);
    return [...refs, ...status.map((entry) => entry + stampOf(join(git.top, entry.slice("XY ".length))))];
  }
}

function stampOf(file: string | null): string {
  try {
    const { ino, size, ctimeMs } = lstatSync(file ?? "");
    return [ino, size, ctimeMs].join();
  } catch {
    return "";
  }
}
