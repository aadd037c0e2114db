// Revisions become full hashes here, so that nothing from a record or a forge reaches git's arguments.

import { batched } from "../batch.js";
import type { Git } from "./git.js";
import { lookUp } from "./objects.js";

type Hashes = [string, ...string[]];

export class Revisions {
  readonly #lookUp: (revision: string) => Promise<string | null>;
  readonly #known = new Set<string>();

  constructor(git: Git) {
    this.#lookUp = batched(async (revisions: string[]) => {
      const objects = await lookUp(
        git,
        revisions.map((revision) => `${revision}^{commit}`),
      );
      return objects.map((object) => object?.id ?? null);
    });
  }

  /** Returns the full hash, or null if git has no such commit. */
  async find(revision: string): Promise<string | null> {
    return this.#known.has(revision) ? revision : this.remember(await this.#lookUp(revision));
  }

  /** Notes a hash that git itself gave, so that a later question about it needs no process. */
  remember(hash: string | null): string | null {
    if (hash !== null) this.#known.add(hash);
    return hash;
  }

  /** Returns the full hashes, or null if git lacks one of the commits. */
  async findAll(...revisions: Hashes): Promise<Hashes | null> {
    const found = await Promise.all(revisions.map((revision) => this.find(revision)));
    return found.includes(null) ? null : (found as Hashes);
  }

  async require(...revisions: Hashes): Promise<Hashes> {
    const found = await this.findAll(...revisions);
    if (found === null) throw new Error(`git lacks a commit among ${revisions.join(", ")}`);
    return found;
  }
}
