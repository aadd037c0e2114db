// Implements the host callbacks that git answers.

import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import type { ChangedFile, Host } from "../../lib/types.generated.js";
import { batched, once } from "../batch.js";
import { readContent } from "../files.js";
import { find } from "../patterns.js";
import { spell } from "../root.js";
import { describeCommits, oldestFirst } from "./changes.js";
import { type Git, literalPathspec } from "./git.js";
import { historyHost } from "./history-host.js";
import { attributeOf, lookUp, readFiles, readNamed } from "./objects.js";
import { Revisions } from "./revisions.js";
import { mayHaveWorktrees, type Snapshot } from "./snapshot.js";
import { changedPathOf, readStatus, type StatusEntry, withCommitted } from "./status.js";
import { versionReader } from "./versions.js";
import { measure, patchOf } from "./work-tree.js";

/** Outside a repository these are definite answers, not faults. */
export const NO_REPOSITORY: Host = {
  user: () => userInfo().username,
  repository: () => null,
  branch: () => ({ local: null, remote: null }),
  commit: () => null,
  commitTime: () => null,
  contains: () => null,
  uncommitted() {
    throw new Error("there is no git repository");
  },
  changedPaths: () => null,
  changedSince: () => null,
  branches: () => [],
  trackedBelow: () => [],
  ignored: () => false,
};

/** `from` is the caller's folder. Where the user pushes to a fork, `upstream` gives the remote of the original. */
export function gitHost(
  git: Git,
  snapshot: () => Promise<Snapshot>,
  upstream: () => Promise<string | null>,
  from: string,
): Host {
  const revisions = new Revisions(git);
  const commit = (revision: string): Promise<string | null> => revisions.find(revision);
  const { versions, deletions } = versionReader(git, snapshot);
  const blobAt = batched(async (names: string[]) =>
    (await lookUp(git, names)).map((blob) => blob?.id ?? null),
  );
  const fileAt = batched((names: string[]) => readNamed(git, names));
  const trackedIn = batched(async (folders: string[]) => {
    const paths = await git.list(["ls-files", "-z", "--", ...folders.map(literalPathspec)]);
    return folders.map((folder) => paths.filter((path) => folder === "" || path.startsWith(`${folder}/`)));
  });
  const status = once(() => readStatus(git));

  /** The project's root in a worktree, as the `worktrees` callback names it. */
  const dirOf = (top: string): string => spell(join(top, git.prefix), from);

  async function rootAt(dir: string): Promise<string> {
    const worktree = (await snapshot()).worktrees.find(({ top }) => dirOf(top) === dir);
    if (worktree === undefined) throw new Error(`git has no worktree at ${dir}`);
    return join(worktree.top, git.prefix);
  }

  /**
   * Returns the files that may differ from `base`, or else from HEAD. Returns null if git lacks that commit.
   */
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
    ...historyHost(git, revisions),
    async user() {
      const [identity] = await git.list(["var", "GIT_AUTHOR_IDENT"], { tolerate: 128 });
      return identity?.replace(/ \d+ [+-]\d+$/, "") ?? userInfo().username;
    },
    repository: async () => (await snapshot()).repository,
    async isRebasing() {
      const folder = await git.folder();
      return ["rebase-merge", "rebase-apply"].some((name) => existsSync(join(folder, name)));
    },
    async trackedBelow({ folder, suffix }) {
      const paths = await trackedIn(git.toRepositoryPath(folder));
      return paths.filter((path) => path.endsWith(suffix)).map((path) => git.toProjectPath(path));
    },
    async branch({ name }) {
      const { tips, repository } = await snapshot();
      const tip = (ref: string): string | null => tips.get(ref)?.commit ?? null;
      const [local, original] = [tip(`refs/heads/${name}`), await upstream()];
      const there = original === null ? null : tip(`refs/remotes/${original}/${name}`);
      const pushed = tip(`refs/remotes/${repository.remote}/${name}`);
      return there === null
        ? { local, remote: pushed }
        : { local, remote: there, upstream: original, fork: pushed };
    },
    branches: async () => [...new Set([...(await snapshot()).tips.values()].map(({ branch }) => branch))],
    async branchesContaining(question) {
      const [known] = await revisions.require(question.commit);
      const [{ tips }, refs] = await Promise.all([
        snapshot(),
        git.list(["for-each-ref", "--format=%(refname)", "--contains", known, "refs/heads", "refs/remotes"]),
      ]);
      return refs.flatMap((ref) => tips.get(ref) ?? []);
    },
    versions: ({ path }) => versions(path),
    deletions: ({ path }) => deletions(path),
    async worktrees() {
      if (!mayHaveWorktrees(git.top)) return [];
      return (await snapshot()).worktrees.map(({ top, ...rest }) => ({ dir: dirOf(top), ...rest }));
    },
    worktreeFile: async ({ dir, path }) => readContent(await rootAt(dir), path),
    worktreeFilesBelow: async ({ dir, ...pattern }) => find(await rootAt(dir), { ...pattern, deep: true }),
    commit: ({ revision }) => commit(revision),
    async commitTime({ revision }) {
      const known = await commit(revision);
      return known && ((await git.list(["rev-list", "-1", "--format=%cI", known])).at(-1) ?? null);
    },
    blobAt: ({ commit, path }) => blobAt(`${commit}:${git.toRepositoryPath(path)}`),
    async blob({ id, path }) {
      const objects = /^[0-9a-f]{4,}$/.test(id) ? await lookUp(git, [id]) : [];
      return (await readFiles(git, objects, [git.toRepositoryPath(path)]))[0] ?? null;
    },
    fileAt: ({ commit, path }) => fileAt(`${commit ?? ":0"}:${git.toRepositoryPath(path)}`),
    async changedPaths({ base }) {
      const entries = await differing(base, null);
      return entries?.map((entry) => changedPathOf(git, entry)) ?? null;
    },
    uncommitted: async ({ paths }) => (await changedSince(null, paths)) ?? [],
    changedSince: ({ base, paths }) => changedSince(base, paths),
    async diffSince({ base, paths }) {
      const entries = await differing(base, paths);
      if (entries === null) throw new Error(`git has no commit ${base}`);
      return patchOf(git, await treeOf(base), entries);
    },
    async generated({ paths }) {
      const values = await attributeOf(
        git,
        "linguist-generated",
        paths.map((path) => git.toRepositoryPath(path)),
      );
      return paths.filter((path) => ["set", "true"].includes(values.get(git.toRepositoryPath(path)) ?? ""));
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
    async history({ base, tip, direct, authors }) {
      const ends = await revisions.findAll(tip, ...(base === null ? [] : [base]));
      if (ends === null) return null;
      const walk = ["--topo-order", "--reverse", ...(direct ? ["--first-parent", "--no-merges"] : [])];
      const byThem = ["-F", "-i", ...(authors ?? []).map((address) => `--author=<${address}>`)];
      const ids = await git.list(["rev-list", ...walk, ...byThem, ends[0], "--not", ...ends.slice(1)]);
      return describeCommits(git, ids);
    },
    async obstacles({ revision }) {
      const [ends, changed] = await Promise.all([revisions.findAll("HEAD", revision), status()]);
      if (ends === null || changed.length === 0) return [];
      const differing = new Set(await git.list(["diff-tree", "-r", "-z", "--name-only", ...ends]));
      const blocking = changed.filter(({ path, isRepository }) => !isRepository && differing.has(path));
      return blocking.map(({ path }) => git.toProjectPath(path));
    },
  };
}
