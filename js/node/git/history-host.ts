// Implements the host callbacks about commits and what they change. Each gives what one git command prints,
// but the callbacks of one round share their processes.

import type { Authorship, CommitNode, Host } from "../../lib/types.generated.js";
import { batched, once } from "../batch.js";
import { Ancestry } from "./ancestry.js";
import { PLAIN_LOG } from "./changes.js";
import { Diffs } from "./diffs.js";
import { type Git, literalPathspec } from "./git.js";
import { Graph } from "./graph.js";
import type { Revisions } from "./revisions.js";

export function historyHost(git: Git, revisions: Revisions): Host {
  const graph = new Graph(git);
  const ancestry = new Ancestry(git, graph);
  const diffs = new Diffs(git);
  const isShallow = once(() => git.list(["rev-parse", "--is-shallow-repository"]));
  const authorship = batched((commits: string[]) => readAuthorships(git, commits));

  async function range(tip: string, others: string[]): Promise<CommitNode[]> {
    const [head, ...excluded] = await revisions.require(tip, ...others);
    const commits = await graph.range([head], excluded);
    for (const hash of commits.flatMap(({ id, parents }) => [id, ...parents])) revisions.remember(hash);
    return commits;
  }

  /** Returns the paths that a commit changes. As in `git log`, a merge changes none. */
  async function pathsOf({ id, parents }: CommitNode): Promise<string[]> {
    return parents.length > 1 ? [] : diffs.paths(parents[0] ?? null, id);
  }

  return {
    async contains(question) {
      const [tip, older] = await Promise.all([revisions.find(question.tip), revisions.find(question.commit)]);
      return tip === null || older === null ? null : ancestry.contains(tip, older);
    },
    async mergeBase({ tip, others }) {
      const commits = await revisions.findAll(tip, ...others);
      return commits && revisions.remember(await ancestry.mergeBase(commits[0], commits.slice(1)));
    },
    async changedBeyond({ tip, others }) {
      const commits = await revisions.findAll(tip, ...others);
      if (commits === null) return null;
      const beyond = await ancestry.beyond(commits[0], commits.slice(1));
      return [...new Set((await Promise.all(beyond.map(pathsOf))).flat())];
    },
    isShallow: async () => (await isShallow()).includes("true"),
    async forkPoint(question) {
      const [line, tip] = await Promise.all([revisions.find(question.line), revisions.find(question.tip)]);
      return line === null || tip === null ? null : revisions.remember(await graph.forkPoint(line, tip));
    },
    ancestry: async ({ tip, others }) =>
      (await range(tip, others)).map(({ id, parents }) => ({ id, parents })),
    async commitsBeyond({ tip, others }) {
      const commits = await range(tip, others);
      return Promise.all(
        commits.map(async (node) => ({ id: node.id, parents: node.parents, paths: await pathsOf(node) })),
      );
    },
    async changedBetween({ from, to }) {
      const [newer, older = null] = await revisions.require(to, from);
      return diffs.paths(older, newer);
    },
    async patchIds({ from, to }) {
      const [newer, older = null] = await revisions.require(to, ...(from === null ? [] : [from]));
      return diffs.patchIds(older, newer);
    },
    async commitsNaming({ text, path, tip, base }) {
      const [head, ...excluded] = await revisions.require(tip, ...(base === null ? [] : [base]));
      const file = literalPathspec(git.toRepositoryPath(path));
      const lines = await git.list([
        ...PLAIN_LOG,
        "--format=%H %P",
        "-S",
        text,
        head,
        "--not",
        ...excluded,
        "--",
        file,
      ]);
      return lines.map((line) => line.trim().split(" ")).map(([id = "", ...parents]) => ({ id, parents }));
    },
    async reflog({ branch }) {
      const ref = `refs/heads/${branch}`;
      if (!(await git.run(["reflog", "exists", ref], { tolerate: 1 })).ok) return [];
      const lines = await git.list([...PLAIN_LOG, "--walk-reflogs", "--format=%H%x00%gs", ref, "--"]);
      return lines.map((line) => line.split("\0")).map(([commit = "", action = ""]) => ({ commit, action }));
    },
    async lastShared({ branch, remote }) {
      const ends = [`refs/remotes/${remote}/${branch}`, `refs/heads/${branch}`];
      return (await git.list(["merge-base", "--fork-point", ...ends], { tolerate: 1 }))[0] ?? null;
    },
    async authorship({ commit }) {
      const [known] = await revisions.require(commit);
      return authorship(known);
    },
  };
}

async function readAuthorships(git: Git, commits: string[]): Promise<Authorship[]> {
  const args = [...PLAIN_LOG, "--format=%aI%x00%s", "--no-walk=unsorted", "--stdin"];
  const lines = await git.list(args, { input: commits });
  return lines.map((line) => line.split("\0")).map(([time = "", subject = ""]) => ({ time, subject }));
}
