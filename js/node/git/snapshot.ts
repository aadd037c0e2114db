// The repository's branches, remotes and worktrees, read once for each call.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository, Tip } from "../../lib/types.generated.js";
import { realPath } from "../paths.js";
import type { Git } from "./git.js";
import { askForRefs, readRefs } from "./refs.js";

export interface Snapshot {
  repository: Repository;
  remoteUrl: string | null;
  /** In a partial clone, a missing object may only be one that was never fetched. */
  isPartial: boolean;
  /** Local and remote-tracking branches, by full ref name. */
  tips: Map<string, Tip>;
  /** The other worktrees. */
  worktrees: { top: string; branch: string | null; head: string | null; exists: boolean }[];
}

export async function takeSnapshot(git: Git): Promise<Snapshot> {
  const [refs, worktreeLines] = await Promise.all([
    readRefs(git.top) ?? askForRefs(git),
    mayHaveWorktrees(git.top) ? git.list(["worktree", "list", "--porcelain"]) : [],
  ]);
  // Reversed, so that a remote's first URL is the one that stays.
  const settings = new Map(refs.settings.reverse());
  const remotes = [...settings.keys()].flatMap((key) => /^remote\.(.*)\.url$/.exec(key)?.[1] ?? []);
  const remote = remotes.includes("origin") ? "origin" : (remotes.at(-1) ?? null);

  const tips = new Map<string, Tip>();
  let current: Tip | undefined;
  let remoteHead: string | undefined;
  for (const { name, commit, target, isCurrent } of refs.branches) {
    if (target === null) tips.set(name, tipOf(name, commit, remotes));
    else if (name === `refs/remotes/${remote}/HEAD`) remoteHead = tipOf(target, commit, remotes).branch;
    if (isCurrent) current = tips.get(name);
  }

  const exists = (name: string): boolean =>
    tips.has(`refs/heads/${name}`) || tips.has(`refs/remotes/${remote}/${name}`);
  const defaultBranch =
    remoteHead ?? ["main", "master"].find(exists) ?? (await unusualTrunks(git)).find(exists) ?? null;
  const here = current ? { head: current.commit, branch: current.branch } : await unusualHead(git);
  return {
    repository: { ...here, remote, defaultBranch },
    remoteUrl: settings.get(`remote.${remote}.url`) ?? null,
    isPartial: [...settings].some(([key, value]) => key.endsWith(".promisor") && value !== "false"),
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
  // A remote's name may have a `/` in it, and another remote's before that.
  const remote =
    remotes
      .filter((known) => name.startsWith(`${known}/`))
      .sort()
      .at(-1) ?? first;
  return { remote, branch: name.slice(remote.length + 1), commit };
}

/** HEAD is detached, or on a branch that has no commit yet. */
async function unusualHead(git: Git): Promise<Pick<Repository, "head" | "branch">> {
  const [[head], [ref]] = await Promise.all([
    git.list(["rev-parse", "-q", "--verify", "HEAD"], { tolerate: 1 }),
    git.list(["symbolic-ref", "-q", "HEAD"], { tolerate: 1 }),
  ]);
  return { head: head ?? null, branch: ref?.replace("refs/heads/", "") ?? null };
}

/** Most repositories have no second one, and are spared a process. */
function mayHaveWorktrees(top: string): boolean {
  return existsSync(join(top, ".git", "worktrees")) || !existsSync(join(top, ".git", "objects"));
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
