// Decides which repositories on which forge a clone works with.

import type { ForgeChoice } from "../../lib/types.generated.js";
import type { Git } from "../git/git.js";
import type { Remote } from "../git/remotes.js";
import type { Snapshot } from "../git/snapshot.js";
import type { Lack, Repository } from "./api.js";
import { namedByGhRepo, onGitHub } from "./github/hosts.js";
import { onGitLab, onUsersGitLab } from "./gitlab/hosts.js";
import { type Address, addressOf, behindAlias } from "./remote-url.js";
import { BadSettings } from "./settings.js";

export interface Site {
  /** The repository that has the default branch. */
  base: Repository;
  /** The one that the user pushes to, if that is another. */
  fork: Repository | null;
  /** With a fork, the remote of `base`, if the clone has one. */
  upstream: string | null;
}

interface Located {
  remote: Remote;
  repository: Repository | null;
}

export async function findSite(
  git: Git | null,
  snapshot: Snapshot | undefined,
  choice: ForgeChoice,
): Promise<Site | Lack> {
  const remotes = snapshot?.remotes ?? [];
  const pushed = remotes.find(({ name }) => name === snapshot?.repository.remote);
  // Remotes that come after the user's own cannot be the original.
  const candidates = git && pushed ? remotes.slice(0, remotes.indexOf(pushed) + 1) : [];
  const locate = async (remote: Remote): Promise<Located> => ({
    remote,
    repository: git && (await repositoryOf(remote, git, choice)),
  });
  try {
    return siteAmong(await Promise.all(candidates.map(locate))) ?? lackOf(pushed, choice);
  } catch (error) {
    if (error instanceof BadSettings) return { why: error.message, fix: `mend ${error.file}` };
    throw error;
  }
}

/** The last of the remotes is the user's own. The base is the one that `gh` would take. */
function siteAmong(remotes: Located[]): Site | null {
  const own = remotes.at(-1)?.repository ?? null;
  const named = namedByGhRepo();
  const original = remotes.find(({ repository }) =>
    named ? isSame(repository, named) : repository?.host === own?.host,
  );
  const base = named ?? (original && chosenFor(original));
  if (!base) return null;
  if (own?.host !== base.host || isSame(own, base)) return { base, fork: null, upstream: null };
  return {
    base,
    fork: own,
    upstream: original && isSame(original.repository, base) ? original.remote.name : null,
  };
}

function chosenFor({ remote, repository }: Located): Repository | null {
  return repository && { ...repository, path: remote.resolvedTo ?? repository.path };
}

/** With no forge, a remote counts as a fork's original only if the user has chosen to push elsewhere than to `origin`. */
export async function upstreamOf(
  { remotes, repository }: Snapshot,
  locate: () => Promise<Site | Lack>,
): Promise<string | null> {
  if (remotes.length < 2) return null;
  const site = await locate();
  if (isSite(site)) return site.upstream;
  return repository.remote !== "origin" && remotes.some(({ name }) => name === "origin") ? "origin" : null;
}

export function isSite(found: Site | Lack): found is Site {
  return "base" in found;
}

/**
 * Tries the remote's URL as it is written, then as git's `insteadOf` rewrites it, and then behind an SSH alias. Only
 * the forges' own hosts count, and those that the user has named. Nothing in a checkout can add to them.
 */
async function repositoryOf(
  { name, url }: Remote,
  git: Git,
  choice: ForgeChoice,
): Promise<Repository | null> {
  const known = async (address: Address | null): Promise<Repository | null> => {
    if (address === null) return null;
    return (choice === "gitlab" ? null : await onGitHub(address)) ?? onGitLab(address);
  };
  const written = await known(addressOf(url));
  if (written !== null) return written;
  const [rewritten = url] = await git.list(["remote", "get-url", "--", name]);
  const address = addressOf(rewritten);
  if (address === null) return null;
  const found = (await known(address)) ?? (await known(await behindAlias(address, git.top)));
  return found ?? (choice === "gitlab" ? onUsersGitLab(address) : null);
}

function isSame(one: Repository | null, other: Repository): boolean {
  return one?.host === other.host && one.path.toLowerCase() === other.path.toLowerCase();
}

function lackOf(remote: Remote | undefined, choice: ForgeChoice): Lack {
  const host = remote && addressOf(remote.url)?.host;
  if (!host) return { why: "no remote is on a known GitHub host or GitLab host", fix: "" };
  const forGitLab = `set GITLAB_HOST=${host}, or run \`glab auth login --hostname ${host}\``;
  const isGitLab = choice === "gitlab" || host.includes("gitlab");
  return {
    why: `no remote is on a known GitHub host or GitLab host, and you have not named ${host}`,
    fix: isGitLab ? forGitLab : `for GitHub set GH_HOST=${host}; for GitLab ${forGitLab}`,
  };
}
