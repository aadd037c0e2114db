// Whether a branch's own work has reached another branch, by local git alone.

import { posix } from "node:path";
import type { Host, Landing } from "../../lib/types.generated.js";
import type { Diffs, Patch } from "./diffs.js";
import { type Git, literalPathspec, markdownPathspec } from "./git.js";
import type { Graph, Node } from "./graph.js";

/** Its commits are known to exist. */
export type LandingQuestion = Parameters<NonNullable<Host["landing"]>>[0];

/** The searches of one call share this, and so their processes. */
export interface History {
  git: Git;
  graph: Graph;
  diffs: Diffs;
  isShallow(): Promise<boolean>;
}

/** A commit or a span of them, with the files that it changes, records aside. */
interface Work extends Node {
  files: string[];
}

const NO_WORK: Landing = { state: "no-work" };

export async function findLanding(history: History, question: LandingQuestion): Promise<Landing> {
  const { base, tip, into, trunk } = question;
  const cut = base === null ? [] : [base];
  await Promise.all([history.graph.around([tip, into, ...cut, ...trunk]), history.isShallow()]);
  const lines = await Promise.all(trunk.map((commit) => lineOf(history.graph, commit, tip)));
  return new LandingSearch(history, question, [...cut, ...lines.flatMap(({ fork }) => fork ?? [])]).run();
}

/** A branch's first-parent line: the commits that `tip` lacks, newest first, and the newest that it has. */
async function lineOf(graph: Graph, head: string, tip: string): Promise<{ ahead: string[]; fork?: string }> {
  const ahead: string[] = [];
  let fork: string | undefined = head;
  for (const { id, parents } of await graph.range([head], [tip])) {
    if (id !== fork) continue;
    ahead.push(id);
    fork = parents[0];
  }
  return { ahead, fork };
}

class LandingSearch {
  readonly #folder: string;
  readonly #record: string;

  /** What the commits `notOwn` have is not the branch's own. */
  constructor(
    readonly history: History,
    readonly question: LandingQuestion,
    readonly notOwn: string[],
  ) {
    this.#folder = history.git.toRepositoryPath(question.folder);
    this.#record = history.git.toRepositoryPath(question.record);
  }

  async run(): Promise<Landing> {
    const [{ tip, into }, { graph }] = [this.question, this.history];
    if (await this.#isCutOff())
      return { state: "unknown", reason: "this clone is shallow; run `git fetch --unshallow`" };
    const pending = await this.#workIn(tip, [into, ...this.notOwn]);
    if (pending.length > 0) return this.#asRewritten(pending);

    // All of the work is in the target. The target's own line tells whose work it is.
    const { ahead, fork } = await lineOf(graph, into, tip);
    const [newest] = await this.#workIn(tip, [...(fork ? [fork] : []), ...this.notOwn]);
    if (newest === undefined) {
      return fork && (await this.#wasFastForwarded(fork)) ? { state: "merged", commit: fork } : NO_WORK;
    }
    const later = new Set([newest.id]);
    for (const { id, parents } of (await graph.range([into], [newest.id])).toReversed()) {
      if (parents.some((parent) => later.has(parent))) later.add(id);
    }
    return { state: "merged", commit: ahead.findLast((commit) => later.has(commit)) ?? into };
  }

  /** A shallow clone can answer only if no commit since the base has lost its parents. */
  async #isCutOff(): Promise<boolean> {
    if (!(await this.history.isShallow())) return false;
    const since = await this.history.graph.range([this.question.tip, this.question.into], this.notOwn);
    return since.some(({ parents }) => parents.length === 0);
  }

  /** The target lacks these commits, but may have their changes from a squash or a rebase. */
  async #asRewritten(pending: Work[]): Promise<Landing> {
    const { tip, into } = this.question;
    let whole = await this.#netChange(tip);
    // Merging the target back in after a squash hides the change, so look at it from before that.
    if (whole?.files.length === 0) whole = await this.#netChange(pending[0]?.id ?? tip);
    if (whole === null) return { state: "unmerged" };
    if (whole.files.length === 0) return NO_WORK;

    const theirs = await this.#workIn(into, whole.parents);
    let commit =
      (await this.#commitMaking([whole], theirs)) ?? (await this.#commitMaking(pending.toReversed(), theirs));
    if (commit === undefined && theirs.length > 0) {
      // Landed in several pieces, perhaps: then every changed file is now the same on both sides.
      const differing = new Set((await this.#workOf({ id: into, parents: [whole.id] })).files);
      const scope = new Set([whole, ...pending].flatMap(({ files }) => files));
      if (!whole.files.some((file) => differing.has(file)))
        commit = theirs.find(({ files }) => files.some((file) => scope.has(file)))?.id ?? into;
    }
    return commit === undefined ? { state: "unmerged" } : { state: "merged", commit };
  }

  async #netChange(tip: string): Promise<Work | null> {
    const base = await this.history.graph.mergeBase(tip, this.question.into);
    return base === undefined ? null : this.#workOf({ id: tip, parents: [base] });
  }

  /** The newest of the commits that between them make every wanted change, each commit at most one. */
  async #commitMaking(wanted: Work[], newestFirst: Work[]): Promise<string | undefined> {
    // A patch costs much more to read than its files' names.
    const candidates = newestFirst.filter((each) => wanted.some(({ files }) => hasAll(each.files, files)));
    if (candidates.length < wanted.length) return undefined;
    const patches = await Promise.all([...wanted, ...candidates].map((work) => this.#patchOf(work)));
    const unused = new Map(candidates.map(({ id }, at) => [id, patches[wanted.length + at] ?? []]));
    for (const patch of patches.slice(0, wanted.length)) {
      const match = [...unused].findLast(([, theirs]) => hasAll(theirs, patch));
      if (match === undefined) return undefined;
      unused.delete(match[0]);
    }
    return candidates.find(({ id }) => !unused.has(id))?.id;
  }

  /**
   * The branch shares work with the target's own line. Either the target was fast-forwarded to the
   * branch, or an empty branch caught up with the target. The graph looks the same both ways.
   */
  async #wasFastForwarded(fork: string): Promise<boolean> {
    const { branch, tip } = this.question;
    const base = this.question.base ?? (await this.#reflog()).at(-1)?.commit;
    if (base === undefined) return false;
    const shared = (await this.#workIn(fork, [base, ...this.notOwn])).map(({ id }) => id);
    if (shared.length === 0) return false;

    // Work that follows the commit in which the record first names the branch is the branch's.
    const naming = [`-S${branch}`, fork, `^${base}`, "--", literalPathspec(this.#record)];
    const beforeClaim = (await this.#log(["--format=%P", ...naming])).at(-1)?.split(" ");
    if (beforeClaim && (await this.#workIn(fork, [...this.notOwn, ...beforeClaim])).length > 0) return true;
    const moves = await this.#reflog();
    if (moves.length === 0) return fork === tip;

    // Otherwise the reflog knows. A rebase keeps a commit's author time and subject.
    const isCatchUp = /^(merge|rebase|reset|pull)\b/;
    const made = moves.filter(({ action }) => !isCatchUp.test(action) || action.includes(`/${branch}`));
    const marks = new Set(made.map(({ mark }) => mark));
    const sharedMarks = await this.#log(["--format=%at %s", "--no-walk", "--stdin"], shared);
    if (sharedMarks.some((mark) => marks.has(mark))) return true;
    return (await this.#workIn(moves.at(-1)?.commit ?? base, [base])).length > 0;
  }

  /** The local branch's moves, newest first. */
  async #reflog(): Promise<{ commit: string; action: string; mark: string }[]> {
    const ref = `refs/heads/${this.question.branch}`;
    if (!(await this.history.git.run(["reflog", "exists", ref], { tolerate: 1 })).ok) return [];
    const lines = await this.#log(["--walk-reflogs", "--format=%H%x00%gs%x00%at %s", ref, "--"]);
    return lines.map((line) => {
      const [commit = "", action = "", mark = ""] = line.split("\0");
      return { commit, action, mark };
    });
  }

  /** The commits of a range that change more than records, newest first. */
  async #workIn(tip: string, others: string[]): Promise<Work[]> {
    const commits = (await this.history.graph.range([tip], others)).filter(
      ({ parents }) => parents.length < 2,
    );
    const changes = await Promise.all(commits.map((commit) => this.#workOf(commit)));
    return changes.filter(({ files }) => files.length > 0);
  }

  async #workOf(node: Node): Promise<Work> {
    const files = await this.history.diffs.files(node);
    return { ...node, files: files.filter((path) => path !== this.#record && !this.#isInFolder(path)) };
  }

  #patchOf(work: Work): Promise<Patch> {
    // Records of one folder then have equal pathspecs, and share a process.
    const own = this.#isInFolder(this.#record) ? [] : [`:(exclude,literal)${this.#record}`];
    return this.history.diffs.patch(work, [markdownPathspec(this.#folder, "exclude,glob"), ...own]);
  }

  #isInFolder(path: string): boolean {
    return path.endsWith(".md") && posix.dirname(path) === (this.#folder || ".");
  }

  #log(args: string[], input: string[] = []): Promise<string[]> {
    const plain = ["--no-patch", "--no-show-signature", "--no-follow", "--no-textconv"];
    return this.history.git.list(["log", ...plain, ...args], { input });
  }
}

function hasAll(items: string[], wanted: string[]): boolean {
  if (items.length < wanted.length) return false;
  const known = new Set(items);
  return wanted.every((item) => known.has(item));
}
