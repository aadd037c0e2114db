// Answers how commits are related. A single question goes straight to git, which is faster than loading the
// graph.

import type { CommitNode } from "../../lib/types.generated.js";
import { batched } from "../batch.js";
import type { Git } from "./git.js";
import { type Graph, readNodes } from "./graph.js";

/** Every commit that is given to these methods is a full hash that git has. */
export class Ancestry {
  readonly #ranges = new Map<string, Promise<CommitNode[]>>();
  readonly #beyond: (range: { tip: string; others: string[] }) => Promise<CommitNode[]>;
  readonly #contains: (pair: { tip: string; commit: string }) => Promise<boolean>;
  readonly #mergeBase: (question: { tip: string; others: string[] }) => Promise<string | undefined>;

  constructor(git: Git, graph: Graph) {
    this.#beyond = batched(async (ranges) =>
      ranges.map(({ tip, others }) =>
        ranges.length > 1 ? graph.range([tip], others) : readNodes(git, [tip], others),
      ),
    );
    this.#contains = batched(async (pairs) =>
      pairs.map(async ({ tip, commit }) => {
        const between = await this.#ranges.get([tip, commit].join());
        if (between) return between.some(({ parents }) => parents.includes(commit));
        if (pairs.length > 1) return graph.contains(tip, commit);
        return (await git.run(["merge-base", "--is-ancestor", commit, tip], { tolerate: 1 })).ok;
      }),
    );
    this.#mergeBase = batched(async (questions) =>
      questions.map(async ({ tip, others }) => {
        const [other] = others;
        const isPair = other !== undefined && others.length === 1;
        if (isPair && (questions.length > 1 || graph.knows([tip, other]))) return graph.mergeBase(tip, other);
        return (await git.list(["merge-base", tip, ...others], { tolerate: 1 }))[0];
      }),
    );
  }

  /** The commits that `tip` has and none of `others` has, each before its parents. */
  beyond(tip: string, others: string[]): Promise<CommitNode[]> {
    const range = this.#beyond({ tip, others });
    this.#ranges.set([tip, ...others].join(), range);
    return range;
  }

  async mergeBase(tip: string, others: string[]): Promise<string | null> {
    return (await this.#mergeBase({ tip, others })) ?? null;
  }

  async contains(tip: string, commit: string): Promise<boolean> {
    return tip === commit || this.#contains({ tip, commit });
  }
}
