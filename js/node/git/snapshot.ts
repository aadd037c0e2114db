// Reads the repository's branches, remotes and worktrees, once for each call.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository, Tip } from "../../lib/types.generated.js";
import { realPath } from "../paths.js";
import { type Git, hasOwnGitFolder } from "./git.js";
import { type Remote, readRemotes } from "./remotes.js";

export interface Snapshot {
  repository: Repository;
  /** The likeliest to be the original repository comes first. */
  remotes: Remote[];
  /** In a partial clone, a missing object may only be one that was never fetched. */
  isPartial: boolean;
  /** Local and remote-tracking branches, by full ref name. */
  tips: Map<string, Tip>;
  /** The other worktrees. */
  worktrees: { top: string; branch: string | null; head: string | null; exists: boolean }[];
}

const REF_FIELDS = "%(HEAD)%09%(objectname)%09%(refname)%09%(symref)";

export async function takeSnapshot(git: Git): Promise<Snapshot> {
  const [refLines, { all, pushed: remote, isPartial }, worktreeLines] = await Promise.all([
    git.list(["for-each-ref", `--format=${REF_FIELDS}`, "refs/heads", "refs/remotes"]),
    readRemotes(git),
    mayHaveWorktrees(git.top) ? git.list(["worktree", "list", "--porcelain"]) : [],
  ]);
  const remotes = all.map(({ name }) => name);
  // A fork that was added as a second remote may never have been fetched.
  const homes = [remote, "origin"].map((name) => `refs/remotes/${name}`);

  const tips = new Map<string, Tip>();
  let current: Tip | undefined;
  let remoteHead: string | undefined;
  for (const line of refLines) {
    const [headMark, commit = "", name = "", target] = line.split("\t");
    if (!target) tips.set(name, tipOf(name, commit, remotes));
    else if (homes.some((home) => name === `${home}/HEAD`))
      remoteHead = tipOf(target, commit, remotes).branch;
    if (headMark === "*") current = tips.get(name);
  }

  const exists = (name: string): boolean =>
    ["refs/heads", ...homes].some((home) => tips.has(`${home}/${name}`));
  const defaultBranch =
    remoteHead ?? ["main", "master"].find(exists) ?? (await unusualTrunks(git)).find(exists) ?? null;
  const here = current ? { head: current.commit, branch: current.branch } : await unusualHead(git);
  return {
    repository: { ...here, remote, defaultBranch },
    remotes: all,
    isPartial,
    tips,
    worktrees: parseWorktrees(worktreeLines).filter(({ top }) => top !== git.top),
  };
}

async function unusualTrunks(git: Git): Promise<string[]> {
  return [...(await git.list(["config", "init.defaultBranch"], { tolerate: 1 })), "trunk", "develop"];
}

function tipOf(ref: string, commit: string, remotes: string[]): Tip {
  const [, kind, first = "", ...rest] = ref.split("/");
  const name = [first, ...rest].join("/");
  if (kind === "heads") return { remote: null, branch: name, commit };
  // A remote's name may contain `/` and start with another remote's name, so the longest match wins.
  const remote =
    remotes
      .filter((known) => name.startsWith(`${known}/`))
      .sort()
      .at(-1) ?? first;
  return { remote, branch: name.slice(remote.length + 1), commit };
}

/** Reads HEAD when it is detached, or on a branch that has no commit yet. */
async function unusualHead(git: Git): Promise<Pick<Repository, "head" | "branch">> {
  const [[head], [ref]] = await Promise.all([
    git.list(["rev-parse", "-q", "--verify", "HEAD"], { tolerate: 1 }),
    git.list(["symbolic-ref", "-q", "HEAD"], { tolerate: 1 }),
  ]);
  return { head: head ?? null, branch: ref?.replace("refs/heads/", "") ?? null };
}

/** Most repositories have only one worktree, and this check saves them a git process. */
export function mayHaveWorktrees(top: string): boolean {
  return existsSync(join(top, ".git", "worktrees")) || !hasOwnGitFolder(top);
}

function parseWorktrees(lines: string[]): Snapshot["worktrees"] {
  const entries = `\n${lines.join("\n")}`.split("\nworktree ").slice(1);
  return entries.flatMap((entry) => {
    const top = realPath(entry.split("\n", 1)[0] ?? "");
    const exists = existsSync(join(top, ".git"));
    // A bare repository or a submodule's git folder is listed too, but is no work tree.
    if (!exists && !/^prunable/m.test(entry)) return [];
    const head = /^HEAD (?!0+$)(.*)$/m.exec(entry)?.[1] ?? null;
    return [{ top, head, branch: /^branch refs\/heads\/(.*)$/m.exec(entry)?.[1] ?? null, exists }];
  });
}
