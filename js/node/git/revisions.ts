// Revisions become full hashes here, so that nothing from a record or a forge reaches git's arguments.

import { batched } from "../batch.js";
import type { Git } from "./git.js";
import { lookUp } from "./objects.js";

type Hashes = [string, ...string[]];

export class Revisions {
  /** Null if git has no such commit. */
  readonly find: (revision: string) => Promise<string | null>;

  constructor(git: Git) {
    this.find = batched(async (revisions: string[]) => {
      const objects = await lookUp(
        git,
        revisions.map((revision) => `${revision}^{commit}`),
      );
      return objects.map((object) => object?.id ?? null);
    });
  }

  /** Null if git lacks one of them. */
  async findAll(...revisions: Hashes): Promise<Hashes | null> {
    const found = await Promise.all(revisions.map(this.find));
    return found.includes(null) ? null : (found as Hashes);
  }

  async require(...revisions: Hashes): Promise<Hashes> {
    const found = await this.findAll(...revisions);
    if (found === null) throw new Error(`git lacks a commit among ${revisions.join(", ")}`);
    return found;
  }
}
