// How commits stand to each other. One question alone is answered sooner by git than by the graph.

import { batched } from "../batch.js";
import type { Git } from "./git.js";
import { type Graph, type Node, readNodes } from "./graph.js";

/** Every commit that is given to these methods is a full hash that git has. */
export class Ancestry {
  readonly #ranges = new Map<string, Promise<Node[]>>();
  readonly #beyond: (range: { tip: string; others: string[] }) => Promise<Node[]>;
  readonly #contains: (pair: { tip: string; commit: string }) => Promise<boolean>;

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
  }

  /** The commits that `tip` has and none of `others` has, each before its parents. */
  beyond(tip: string, others: string[]): Promise<Node[]> {
    const range = this.#beyond({ tip, others });
    this.#ranges.set([tip, ...others].join(), range);
    return range;
  }

  async contains(tip: string, commit: string): Promise<boolean> {
    return tip === commit || this.#contains({ tip, commit });
  }
}
