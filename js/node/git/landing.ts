// Whether a branch's own work has reached another branch, by local git alone.

import type { Host, Landing } from "../../lib/types.generated.js";
import { type Git, literalPathspec, markdownPathspec } from "./git.js";
import { commitCovering, readPatches } from "./patches.js";

/** Its commits are known to exist. */
export type LandingQuestion = Parameters<NonNullable<Host["landing"]>>[0];

const NO_WORK: Landing = { state: "no-work" };

export async function findLanding(git: Git, question: LandingQuestion): Promise<Landing> {
  const { base, tip, trunk } = question;
  const borrowed = await Promise.all(trunk.map(async (commit) => (await lineOf(git, commit, tip)).fork));
  return new LandingSearch(git, question, [base, ...borrowed]).run();
}

/** A branch's first-parent line: the commits that `tip` lacks, newest first, and the newest that it has. */
async function lineOf(git: Git, head: string, tip: string): Promise<{ ahead: string[]; fork?: string }> {
  const lines = await git.list(["rev-list", "--first-parent", "--parents", head, `^${tip}`]);
  const commits = lines.map((line) => line.split(" "));
  return {
    ahead: commits.flatMap(([commit]) => commit ?? []),
    fork: lines.length === 0 ? head : commits.at(-1)?.[1],
  };
}

class LandingSearch {
  /** Pathspecs for everything but records. */
  readonly #work: string[];
  readonly #sinceBase: string[];

  constructor(
    readonly git: Git,
    readonly question: LandingQuestion,
    notOwn: (string | null | undefined)[],
  ) {
    const { record, folder } = question;
    const ignored = markdownPathspec(git.toRepositoryPath(folder), "exclude,glob");
    this.#work = [ignored, `:(exclude,literal)${git.toRepositoryPath(record)}`];
    this.#sinceBase = notOwn.flatMap((commit) => (commit ? `^${commit}` : []));
  }

  async run(): Promise<Landing> {
    const { tip, into } = this.question;
    const [isCutOff, { ahead, fork }, pending] = await Promise.all([
      this.#isCutOff(),
      lineOf(this.git, into, tip),
      this.#workIn([tip, `^${into}`, ...this.#sinceBase]),
    ]);
    if (isCutOff) return { state: "unknown", reason: "this clone is shallow; run `git fetch --unshallow`" };
    if (pending.length > 0) return this.#asRewritten(pending);

    // All of the work is in the target. The target's own line tells whose work it is.
    const [newest] = await this.#workIn([tip, ...(fork ? [`^${fork}`] : []), ...this.#sinceBase]);
    if (newest === undefined) {
      return fork && (await this.#wasFastForwarded(fork)) ? { state: "merged", commit: fork } : NO_WORK;
    }
    const later = new Set(await this.git.list(["rev-list", "--ancestry-path", `${newest}..${into}`]));
    return { state: "merged", commit: ahead.findLast((commit) => later.has(commit)) ?? into };
  }

  /** A shallow clone can answer only if no commit since the base has lost its parents. */
  async #isCutOff(): Promise<boolean> {
    const { tip, into } = this.question;
    const [isShallow] = await this.git.list(["rev-parse", "--is-shallow-repository"]);
    if (isShallow !== "true") return false;
    return (await this.git.list(["rev-list", "--max-parents=0", tip, into, ...this.#sinceBase])).length > 0;
  }

  /** The target lacks these commits, but may have their changes from a squash or a rebase. */
  async #asRewritten(pending: string[]): Promise<Landing> {
    const { into } = this.question;
    let change = await this.#netChange(this.question.tip);
    // Merging the target back in after a squash hides the change, so look at it from before that.
    if (change?.files.length === 0) change = await this.#netChange(pending[0] ?? "");
    if (change === null) return { state: "unmerged" };
    const { tip, base, files } = change;
    if (files.length === 0) return NO_WORK;

    const candidates = await this.git.list(["rev-list", "--no-merges", "--topo-order", into, `^${base}`]);
    if (candidates.length === 0) return { state: "unmerged" };
    const [each, whole, touched] = await Promise.all([
      readPatches(this.git, pending, this.#work),
      readPatches(this.git, [`${tip} ${base}`], this.#work),
      this.git.list(
        ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-commit-id", "--", ...this.#work],
        {
          input: pending,
        },
      ),
    ]);
    const scope = [...new Set([...files, ...touched])];
    const theirs = await readPatches(
      this.git,
      candidates,
      scope.length <= 200 ? scope.map(literalPathspec) : this.#work,
    );
    let commit =
      commitCovering([...whole.values()], theirs) ?? commitCovering([...each.values()].reverse(), theirs);
    if (commit === undefined) {
      // Landed in several pieces, perhaps: then every changed file is now the same on both sides.
      const differing = new Set(await this.#filesBetween(tip, into));
      if (!files.some((file) => differing.has(file))) commit = [...theirs.keys()][0] ?? into;
    }
    return commit === undefined ? { state: "unmerged" } : { state: "merged", commit };
  }

  async #netChange(tip: string): Promise<{ tip: string; base: string; files: string[] } | null> {
    const [base] = await this.git.list(["merge-base", tip, this.question.into], { tolerate: 1 });
    return base === undefined ? null : { tip, base, files: await this.#filesBetween(base, tip) };
  }

  /**
   * The branch shares work with the target's own line. Either the target was fast-forwarded to the
   * branch, or an empty branch caught up with the target. The graph looks the same both ways.
   */
  async #wasFastForwarded(fork: string): Promise<boolean> {
    const { branch, record, tip } = this.question;
    const moves = await this.#reflog();
    const base = this.question.base ?? moves.at(-1)?.commit;
    if (base === undefined) return false;
    const shared = await this.#workIn([fork, `^${base}`, ...this.#sinceBase]);
    if (shared.length === 0) return false;

    // Work that follows the commit in which the record first names the branch is the branch's.
    const pathspec = literalPathspec(this.git.toRepositoryPath(record));
    const claims = await this.#log(["--format=%H", `-S${branch}`, fork, `^${base}`, "--", pathspec]);
    const claim = claims.at(-1);
    if (
      claim !== undefined &&
      (await this.#workIn([fork, ...this.#sinceBase, "--not", `${claim}^@`])).length > 0
    )
      return true;
    if (moves.length === 0) return fork === tip;

    // Otherwise the reflog knows. A rebase keeps a commit's author time and subject.
    const isCatchUp = /^(merge|rebase|reset|pull)\b/;
    const made = moves.filter(({ action }) => !isCatchUp.test(action) || action.includes(`/${branch}`));
    const marks = new Set(made.map(({ mark }) => mark));
    const sharedMarks = await this.#log(["--format=%at %s", "--no-walk", "--stdin"], shared);
    if (sharedMarks.some((mark) => marks.has(mark))) return true;
    const created = moves.at(-1)?.commit ?? base;
    return (await this.#workIn([created, `^${base}`])).length > 0;
  }

  /** The local branch's moves, newest first. */
  async #reflog(): Promise<{ commit: string; action: string; mark: string }[]> {
    const ref = `refs/heads/${this.question.branch}`;
    if (!(await this.git.run(["reflog", "exists", ref], { tolerate: 1 })).ok) return [];
    const lines = await this.#log(["--walk-reflogs", "--format=%H%x00%gs%x00%at %s", ref, "--"]);
    return lines.map((line) => {
      const [commit = "", action = "", mark = ""] = line.split("\0");
      return { commit, action, mark };
    });
  }

  /** The commits of a range that change more than records, newest first. */
  #workIn(range: string[]): Promise<string[]> {
    return this.git.list([
      "rev-list",
      "--no-merges",
      "--full-history",
      "--topo-order",
      ...range,
      "--",
      ...this.#work,
    ]);
  }

  #filesBetween(from: string, to: string): Promise<string[]> {
    return this.git.list(["diff-tree", "-r", "-z", "--name-only", from, to, "--", ...this.#work]);
  }

  #log(args: string[], input: string[] = []): Promise<string[]> {
    return this.git.list(
      ["log", "--no-patch", "--no-show-signature", "--no-follow", "--no-textconv", ...args],
      { input },
    );
  }
}
