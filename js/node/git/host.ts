// The host callbacks that git answers.

import { userInfo } from "node:os";
import type { Host } from "../../lib/types.generated.js";
import { batched } from "../batch.js";
import { findCopies } from "./copies.js";
import type { Git } from "./git.js";
import { findLanding } from "./landing.js";
import { lookUp } from "./objects.js";
import type { Snapshot } from "./snapshot.js";

/** Outside a repository these are definite answers, not faults. */
export const NO_REPOSITORY: Host = {
  user: () => userInfo().username,
  repository: () => null,
  branch: () => ({ local: null, remote: null }),
  copies: () => ({ committed: null, versions: [], worktrees: [], orphaned: [], deletions: [] }),
  commit: () => null,
  contains: () => null,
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
  const copies = batched(async (paths: string[]) => findCopies(git, await snapshot(), paths, from));

  /** Full hashes, so that nothing from a record or a forge reaches git's arguments. Null if one is missing. */
  async function hashes(...revisions: string[]): Promise<[string, ...string[]] | null> {
    const found = await Promise.all(revisions.map(commit));
    return found.includes(null) ? null : (found as [string, ...string[]]);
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
    copies: ({ path }) => copies(path),
    commit: ({ revision }) => commit(revision),
    async contains(question) {
      const pair = await hashes(question.commit, question.tip);
      return pair && (await git.run(["merge-base", "--is-ancestor", ...pair], { tolerate: 1 })).ok;
    },
    async mergeBase({ tip, others }) {
      const commits = await hashes(tip, ...others);
      return (commits && (await git.list(["merge-base", ...commits], { tolerate: 1 }))[0]) ?? null;
    },
    async changedBeyond({ tip, others }) {
      const commits = await hashes(tip, ...others);
      if (commits === null) return null;
      const input = await git.list(["rev-list", commits[0], "--not", ...commits.slice(1)]);
      if (input.length === 0) return [];
      const args = ["diff-tree", "--stdin", "-r", "-z", "--root", "--name-only", "--no-commit-id"];
      return [...new Set(await git.list(args, { input }))].map((path) => git.toProjectPath(path));
    },
    async landing(question) {
      const [tip, into, base] = await Promise.all(
        [question.tip, question.into, question.base].map((revision) => revision && commit(revision)),
      );
      if (tip && into && (base || question.base === null)) {
        const trunk = (await hashes(...question.trunk)) ?? [];
        return findLanding(git, { ...question, tip, into, trunk, base: base ?? null });
      }
      const missing = tip ? question.base : question.tip;
      return { state: "unknown", reason: `git here has no commit ${missing?.slice(0, 7)}` };
    },
    async obstacles({ revision }) {
      const [ends, status] = await Promise.all([
        hashes("HEAD", revision),
        git.list([
          "status",
          "--porcelain",
          "-z",
          "--untracked-files=no",
          "--no-renames",
          "--ignore-submodules",
        ]),
      ]);
      if (ends === null || status.length === 0) return [];
      const differing = new Set(await git.list(["diff-tree", "-r", "-z", "--name-only", ...ends]));
      const changed = status.map((entry) => entry.slice("XY ".length));
      return changed.filter((path) => differing.has(path)).map((path) => git.toProjectPath(path));
    },
  };
}
