// Keeps the commit graph in memory, so that any number of questions about it take the same two processes.

import type { CommitNode } from "../../lib/types.generated.js";
import { batched } from "../batch.js";
import type { Git } from "./git.js";

/** Among the commits that a region must cover, this asks for history back to the roots. */
const ROOTS = "";

/** A command line has room for this many hashes on every system. */
const MAX_ARGUMENTS = 700;

/** Every commit that is given to these methods is a full hash that git has. */
export class Graph {
  readonly #regions: Region[] = [];
  readonly #read: (commits: string[]) => Promise<Region>;

  constructor(git: Git) {
    this.#read = batched(async (wanted: string[][]) => {
      const region = await readRegion(git, new Set(wanted.flat()));
      this.#regions.push(region);
      return wanted.map(() => region);
    });
  }

  /** Returns what {@link readNodes} would, but from memory. */
  async range(tips: string[], others: string[]): Promise<CommitNode[]> {
    const region = await this.#around([...tips, ...(others.length > 0 ? others : [ROOTS])]);
    return region.inOrder(region.ancestry(tips, region.ancestry(others)));
  }

  async contains(tip: string, commit: string): Promise<boolean> {
    return (await this.#around([tip, commit])).contains(tip, commit);
  }

  async mergeBase(one: string, other: string): Promise<string | undefined> {
    const region = await this.#around([one, other]);
    const shared = [...region.ancestry([one])].filter((commit) => region.contains(other, commit));
    return region.inOrder(shared)[0]?.id ?? region.floor;
  }

  /** The newest commit that `tip` has among `line` and its first parents. */
  async forkPoint(line: string, tip: string): Promise<string | null> {
    let fork: string | null = line;
    for (const { id, parents } of await this.range([line], [tip])) {
      if (id === fork) fork = parents[0] ?? null;
    }
    return fork;
  }

  /** Whether questions about these commits can be answered without reading more. */
  knows(commits: string[]): boolean {
    return this.#regions.some((region) => region.coversAll(commits));
  }

  async #around(commits: string[]): Promise<Region> {
    return this.#regions.find((region) => region.coversAll(commits)) ?? this.#read(commits);
  }
}

async function readRegion(git: Git, commits: Set<string>): Promise<Region> {
  const floor = commits.delete(ROOTS) ? undefined : await commonAncestor(git, [...commits]);
  return new Region(await readNodes(git, [...commits], floor ? [floor] : []), floor);
}

/** The commits that some of `tips` has and none of `others` has, each before its parents. */
export async function readNodes(git: Git, tips: string[], others: string[]): Promise<CommitNode[]> {
  const input = [...tips, ...others.map((other) => `^${other}`)];
  const lines = await git.list(["rev-list", "--topo-order", "--parents", "--stdin"], { input });
  return lines.map((line) => line.split(" ")).map(([id = "", ...parents]) => ({ id, parents }));
}

async function commonAncestor(git: Git, commits: string[]): Promise<string | undefined> {
  if (commits.length < 2) return commits[0];
  const some = commits.slice(0, MAX_ARGUMENTS);
  const [base] = await git.list(["merge-base", "--octopus", ...some], { tolerate: 1 });
  return base && commonAncestor(git, [base, ...commits.slice(MAX_ARGUMENTS)]);
}

/**
 * A region holds history down to a floor commit. It can answer for the commits that descend from the floor,
 * because they all share the history below it.
 */
class Region {
  readonly #nodes = new Map<string, CommitNode & { place: number }>();
  readonly #covered: Set<string>;
  /** The last tip's ancestry is cached, because one tip is often asked about many times in a row. */
  #last?: { tip: string; ancestry: Set<string> };

  constructor(
    newestFirst: CommitNode[],
    readonly floor: string | undefined,
  ) {
    this.#covered = new Set([floor ?? ROOTS]);
    for (const [place, node] of newestFirst.toReversed().entries()) {
      this.#nodes.set(node.id, { ...node, place });
      if (!floor || node.parents.some((parent) => this.covers(parent))) this.#covered.add(node.id);
    }
  }

  covers(commit: string): boolean {
    return this.#covered.has(commit);
  }

  coversAll(commits: string[]): boolean {
    return commits.every((commit) => this.covers(commit));
  }

  contains(tip: string, commit: string): boolean {
    if (this.#last?.tip !== tip) this.#last = { tip, ancestry: this.ancestry([tip]) };
    return commit === this.floor || this.#last.ancestry.has(commit);
  }

  ancestry(tips: string[], without?: Set<string>): Set<string> {
    const found = new Set<string>();
    const next = [...tips];
    for (const commit of next) {
      const node = this.#nodes.get(commit);
      if (node === undefined || found.has(commit) || without?.has(commit)) continue;
      found.add(commit);
      next.push(...node.parents);
    }
    return found;
  }

  inOrder(commits: Iterable<string>): CommitNode[] {
    const nodes = [...commits].flatMap((commit) => this.#nodes.get(commit) ?? []);
    return nodes.sort((one, other) => other.place - one.place);
  }
}
