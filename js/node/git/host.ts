// The host callbacks that git answers.

import { userInfo } from "node:os";
import type { ChangedFile, Host } from "../../lib/types.generated.js";
import { batched, once } from "../batch.js";
import { Ancestry } from "./ancestry.js";
import { describeCommits, oldestFirst } from "./changes.js";
import { findCopies } from "./copies.js";
import { Diffs } from "./diffs.js";
import type { Git } from "./git.js";
import { Graph } from "./graph.js";
import { findLanding } from "./landing.js";
import { lookUp, readNamed } from "./objects.js";
import type { Snapshot } from "./snapshot.js";
import { readStatus, type StatusEntry, withCommitted } from "./status.js";
import { measure, patchOf } from "./work-tree.js";

/** Outside a repository these are definite answers, not faults. */
export const NO_REPOSITORY: Host = {
  user: () => userInfo().username,
  repository: () => null,
  branch: () => ({ local: null, remote: null }),
  copies: () => ({ committed: null, versions: [], worktrees: [], orphaned: [], deletions: [] }),
  commit: () => null,
  commitTime: () => null,
  contains: () => null,
  uncommitted() {
    throw new Error("there is no git repository");
  },
  changedPaths: () => null,
  changedSince: () => null,
  branches: () => [],
  ignored: () => false,
  landing: () => ({ state: "unknown", reason: "there is no git repository" }),
};

/** `from` is the caller's folder. */
export function gitHost(git: Git, snapshot: () => Promise<Snapshot>, from: string): Host {
  const commit = batched(async (revisions: string[]) => {
    const objects = await lookUp(
      git,
      revisions.map((revision) => `${revision}^{commit}`),
    );
    return objects.map((object) => object?.id ?? null);
  });
  const [graph, diffs] = [new Graph(git), new Diffs(git)];
  const isShallow = once(
    async () => (await git.list(["rev-parse", "--is-shallow-repository"]))[0] === "true",
  );
  const ancestry = new Ancestry(git, graph);
  const copies = batched(async (paths: string[]) => findCopies(git, await snapshot(), paths, from));

  const blobAt = batched(async (names: string[]) =>
    (await lookUp(git, names)).map((blob) => blob?.id ?? null),
  );
  const fileAt = batched((names: string[]) => readNamed(git, names));
  const status = once(() => readStatus(git));

  /** Full hashes, so that nothing from a record or a forge reaches git's arguments. Null if one is missing. */
  async function hashes(...revisions: string[]): Promise<[string, ...string[]] | null> {
    const found = await Promise.all(revisions.map(commit));
    return found.includes(null) ? null : (found as [string, ...string[]]);
  }

  /** What may differ from `base`, or else from HEAD. Null if git lacks that commit. */
  async function differing(base: string | null, paths: string[] | null): Promise<StatusEntry[] | null> {
    const [known, uncommitted] = await Promise.all([base && commit(base), status()]);
    if (base !== null && !known) return null;
    const isHead = !known || known === (await snapshot()).repository.head;
    const entries = isHead ? uncommitted : await withCommitted(git, uncommitted, known);
    if (paths === null) return entries;
    const wanted = new Set(paths.map((path) => git.toRepositoryPath(path)));
    return entries.filter(({ path }) => wanted.has(path));
  }

  /** Before the first commit, HEAD stands for the empty tree. */
  async function treeOf(base: string | null): Promise<string> {
    const known = base === null ? (await snapshot()).repository.head : await commit(base);
    return known ?? (await git.list(["hash-object", "-t", "tree", "--stdin"])).join();
  }

  async function changedSince(base: string | null, paths: string[] | null): Promise<ChangedFile[] | null> {
    const entries = await differing(base, paths);
    // A nested repository may have no commit, and then git cannot hash it.
    const files = entries?.filter(({ isTracked, isRepository }) => isTracked || !isRepository);
    return files ? measure(git, await treeOf(base), files) : null;
  }

  return {
    async user() {
      const [identity] = await git.list(["var", "GIT_AUTHOR_IDENT"], { tolerate: 128 });
      return identity?.replace(/ \d+ [+-]\d+$/, "") ?? userInfo().username;
    },
    repository: async () => (await snapshot()).repository,
    async branch({ name }) {
      const { tips, repository } = await snapshot();
      const tip = (ref: string): string | null => tips.get(ref)?.commit ?? null;
      return { local: tip(`refs/heads/${name}`), remote: tip(`refs/remotes/${repository.remote}/${name}`) };
    },
    branches: async () => [...new Set([...(await snapshot()).tips.values()].map(({ branch }) => branch))],
    copies: ({ path }) => copies(path),
    commit: ({ revision }) => commit(revision),
    async commitTime({ revision }) {
      const known = await commit(revision);
      return known && ((await git.list(["rev-list", "-1", "--format=%cI", known])).at(-1) ?? null);
    },
    blobAt: ({ commit, path }) => blobAt(`${commit}:${git.toRepositoryPath(path)}`),
    async contains(question) {
      const [tip, older] = await Promise.all([commit(question.tip), commit(question.commit)]);
      return tip === null || older === null ? null : ancestry.contains(tip, older);
    },
    async mergeBase({ tip, others }) {
      const commits = await hashes(tip, ...others);
      return (commits && (await git.list(["merge-base", ...commits], { tolerate: 1 }))[0]) ?? null;
    },
    async changedBeyond({ tip, others }) {
      const commits = await hashes(tip, ...others);
      if (commits === null) return null;
      const beyond = await ancestry.beyond(commits[0], commits.slice(1));
      const files = beyond.filter(({ parents }) => parents.length < 2).map((node) => diffs.files(node));
      return [...new Set((await Promise.all(files)).flat())].map((path) => git.toProjectPath(path));
    },
    async landing(question) {
      const [tip, into, base] = await Promise.all(
        [question.tip, question.into, question.base].map((revision) => revision && commit(revision)),
      );
      if (tip && into && (base || question.base === null)) {
        const trunk = (await hashes(...question.trunk)) ?? [];
        return findLanding(
          { git, graph, diffs, isShallow },
          { ...question, tip, into, trunk, base: base ?? null },
        );
      }
      const missing = tip ? question.base : question.tip;
      return { state: "unknown", reason: `git here has no commit ${missing?.slice(0, 7)}` };
    },
    fileAt: ({ commit, path }) => fileAt(`${commit ?? ":0"}:${git.toRepositoryPath(path)}`),
    async changedPaths({ base }) {
      const entries = await differing(base, null);
      return (
        entries?.map(({ isUnstaged: _, ...entry }) => ({ ...entry, path: git.toProjectPath(entry.path) })) ??
        null
      );
    },
    uncommitted: async ({ paths }) => (await changedSince(null, paths)) ?? [],
    changedSince: ({ base, paths }) => changedSince(base, paths),
    async diffSince({ base, paths }) {
      const entries = await differing(base, paths);
      if (entries === null) throw new Error(`git has no commit ${base}`);
      return patchOf(git, await treeOf(base), entries);
    },
    async ignored({ path }) {
      const { stdout } = await git.run(["check-ignore", "-z", "--stdin"], {
        input: [`./${git.toRepositoryPath(path)}`],
        terminator: "\0",
        tolerate: 1,
      });
      return stdout.length > 0;
    },
    async changesIn({ commits }) {
      const known = (await Promise.all(commits.map(commit))).filter((id) => id !== null);
      return describeCommits(git, await oldestFirst(git, known));
    },
    async history({ base, tip, direct }) {
      const ends = await hashes(tip, ...(base === null ? [] : [base]));
      if (ends === null) return null;
      const walk = ["--no-merges", "--topo-order", "--reverse", ...(direct ? ["--first-parent"] : [])];
      return describeCommits(git, await git.list(["rev-list", ...walk, ends[0], "--not", ...ends.slice(1)]));
    },
    async obstacles({ revision }) {
      const [ends, changed] = await Promise.all([hashes("HEAD", revision), status()]);
      if (ends === null || changed.length === 0) return [];
      const differing = new Set(await git.list(["diff-tree", "-r", "-z", "--name-only", ...ends]));
      const blocking = changed.filter(({ path, isRepository }) => !isRepository && differing.has(path));
      return blocking.map(({ path }) => git.toProjectPath(path));
    },
  };
}
