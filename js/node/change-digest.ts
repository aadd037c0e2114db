// Computes a cheap digest of everything that answers depend on. It is polled because file watchers miss new
// folders, packed refs and network drives.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isFailure } from "../lib/failure.js";
import { fileAt, readContent } from "./files.js";
import { refreshPeriod } from "./forge/recent.js";
import { Git } from "./git/git.js";
import { findAll } from "./patterns.js";
import type { ProjectResolver } from "./resolver.js";
import { CONFIG_FILE } from "./root.js";
import { rootsInWorktrees } from "./worktrees.js";

/** The share of the time that taking the digest may use, however many pages ask. */
const MAX_TIME_SHARE = 0.1;
/**
 * The pause between digests is capped, so that one stall of git does not freeze every page for ten times as
 * long.
 */
const MAX_PAUSE_MS = 5_000;

export class ChangeDigest {
  readonly #resolver: ProjectResolver;
  readonly #linked = new Set([CONFIG_FILE]);
  #last?: { digest: Promise<string>; reuseUntil: number };

  constructor(resolver: ProjectResolver) {
    this.#resolver = resolver;
  }

  /** Adds the files that an answer read, since git may ignore them. */
  watch(paths: string[]): void {
    for (const path of paths) this.#linked.add(path);
  }

  take(): Promise<string> {
    const start = Date.now();
    if (this.#last && start < this.#last.reuseUntil) return this.#last.digest;
    const digest = this.#measure().finally(() => {
      const end = Date.now();
      this.#last = {
        digest,
        reuseUntil: Math.min(start + (end - start) / MAX_TIME_SHARE, end + MAX_PAUSE_MS),
      };
    });
    this.#last = { digest, reuseUntil: Number.POSITIVE_INFINITY };
    return digest;
  }

  async #measure(): Promise<string> {
    const { handoff, roots } = this.#resolver;
    const layout = handoff.layout({ config: readContent(roots.root, CONFIG_FILE) });
    const patterns = isFailure(layout) ? [] : layout.patterns;
    // A gate may open in another worktree, or a task be claimed there.
    const records = rootsInWorktrees(roots.root).flatMap((root) =>
      findAll(root, patterns).map((path) => ({ root, path })),
    );
    const linked = [...this.#linked].map((path) => ({ root: roots.root, path }));
    const stamps = [...records, ...linked].map(({ root, path }) => [path, stampOf(fileAt(root, path))]);
    // Git is not run for a project that has no records.
    const rest = records.length === 0 ? [] : [refreshPeriod(), await this.#git().catch(String)];
    // This module is slow to load, and every command would pay for it.
    const { createHash } = await import("node:crypto");
    return createHash("sha1")
      .update(JSON.stringify([stamps, rest]))
      .digest("hex");
  }

  async #git(): Promise<string[]> {
    const { roots, timeoutMs } = this.#resolver;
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
