// Reads a repository's remotes, and which of them the user pushes to.

import type { Git } from "./git.js";

const KEYS =
  "^(remote\\.pushdefault|remote\\..*\\.(url|pushurl|promisor|gh-resolved|glab-resolved)|branch\\.(main|master)\\.pushremote)$";
/** `gh` takes the first of these for the repository that pull requests go to. */
const PREFERRED = ["upstream", "github", "origin"];

export interface Remote {
  name: string;
  url: string;
  pushUrl: string | undefined;
  /** Another repository on its host, which the user has made the default with `gh repo set-default`. */
  resolvedTo: string | undefined;
}

export interface Remotes {
  /** The likeliest to be the original repository comes first. */
  all: Remote[];
  pushed: string | null;
  isPartial: boolean;
}

/** Only the choice of where to push may come from outside the repository's own configuration. */
export async function readRemotes(git: Git): Promise<Remotes> {
  const fields = await git.list(["config", "--show-scope", "--includes", "-z", "--get-regexp", KEYS], {
    tolerate: 1,
  });
  const settings = new Map<string, string>();
  for (let at = 0; at < fields.length; at += 2) {
    const [key = "", value = ""] = fields[at + 1]?.split("\n", 2) ?? [];
    const isOwn = ["local", "worktree"].includes(fields[at] ?? "") || key === "remote.pushdefault";
    // A remote is fetched from the first of its URLs.
    if (isOwn && !(key.endsWith(".url") && settings.has(key))) settings.set(key, value);
  }
  const names = [...settings.keys()].flatMap((key) => /^remote\.(.*)\.url$/.exec(key)?.[1] ?? []);
  const resolved = (name: string): string | undefined =>
    settings.get(`remote.${name}.gh-resolved`) ?? settings.get(`remote.${name}.glab-resolved`);
  const chosen = ["branch.main.pushremote", "branch.master.pushremote", "remote.pushdefault"].map((key) =>
    settings.get(key),
  );
  const pushed =
    [...chosen, "origin", names[0]].find((name) => name !== undefined && names.includes(name)) ?? null;
  const ranked = [
    ...names.filter(resolved),
    ...PREFERRED.filter((name) => names.includes(name)),
    pushed ?? [],
    ...names,
  ].flat();
  const remoteOf = (name: string): Remote => ({
    name,
    url: settings.get(`remote.${name}.url`) ?? "",
    pushUrl: settings.get(`remote.${name}.pushurl`),
    resolvedTo: /[\w.-]+\/[\w.-]+$/.exec(settings.get(`remote.${name}.gh-resolved`) ?? "")?.[0],
  });
  return {
    all: [...new Set(ranked)].map(remoteOf),
    pushed,
    isPartial: [...settings].some(([key, value]) => key.endsWith(".promisor") && value !== "false"),
  };
}
