// Decides which GitHub repository a remote is, and where a token may be sent.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Git } from "../git/git.js";
import type { Snapshot } from "../git/snapshot.js";

export interface GitHubRepository {
  /** The scheme and host, such as `https://github.com`. */
  origin: string;
  host: string;
  owner: string;
  name: string;
}

/** Tries the remote's URL as written, and then as git's `insteadOf` rewrites it. */
export async function findRepository(git: Git | null, snapshot?: Snapshot): Promise<GitHubRepository | null> {
  const written = repositoryOf(snapshot?.remoteUrl ?? null);
  const remote = snapshot?.repository.remote;
  if (written !== null || !git || !remote) return written;
  const [rewritten = null] = await git.list(["remote", "get-url", "--", remote]);
  return repositoryOf(rewritten);
}

/**
 * Returns null unless the host is GitHub's own, or one that the user has named to `gh` or in the environment.
 * Nothing in a checkout can add to that list.
 */
function repositoryOf(remoteUrl: string | null): GitHubRepository | null {
  const { GH_REPO, GH_HOST } = process.env;
  if (GH_REPO) {
    const hasHost = GH_REPO.split("/").length > 2;
    const named = hasHost ? GH_REPO : `${GH_HOST || "github.com"}/${GH_REPO}`;
    return parse(named.includes("://") ? named : `https://${named}`);
  }
  const repository = remoteUrl === null ? null : parse(remoteUrl);
  return repository && (isCloud(repository.host) || isNamedByUser(repository.host)) ? repository : null;
}

export function tokenFor({ host }: GitHubRepository): string | undefined {
  const { GH_TOKEN, GITHUB_TOKEN, GH_ENTERPRISE_TOKEN, GITHUB_ENTERPRISE_TOKEN } = process.env;
  const cloud = GH_TOKEN || GITHUB_TOKEN;
  if (isCloud(host)) return cloud;
  return GH_ENTERPRISE_TOKEN || GITHUB_ENTERPRISE_TOKEN || (host === actionsHost() ? cloud : undefined);
}

export function restUrlOf({ host, origin }: GitHubRepository): string {
  // GitHub Actions sets this, for the server that runs the job.
  const { GITHUB_API_URL } = process.env;
  if (GITHUB_API_URL && (actionsHost() ?? host) === host) return GITHUB_API_URL.replace(/\/+$/, "");
  return isCloud(host) ? `https://api.${host}` : `${origin}/api/v3`;
}

function parse(remoteUrl: string): GitHubRepository | null {
  const url = toUrl(remoteUrl.includes("://") ? remoteUrl : `ssh://${remoteUrl.replace(/:\/?/, "/")}`);
  const [, owner, name] = /^\/([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? "") ?? [];
  if (!url?.hostname || !owner || !name) return null;
  const isWeb = url.protocol.startsWith("http");
  const host = (isWeb ? url.host : url.hostname).toLowerCase().replace(/^(ssh|www)\.(?=github\.com$)/, "");
  // Plain HTTP is allowed only on this machine, so that a token never crosses a network in the clear.
  const isPlain = url.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  return { origin: `${isPlain ? "http" : "https"}://${host}`, host, owner, name };
}

function isCloud(host: string): boolean {
  return host === "github.com" || host.endsWith(".ghe.com");
}

function isNamedByUser(host: string): boolean {
  return [process.env.GH_HOST?.toLowerCase(), actionsHost(), ...hostsLoggedInTo()].includes(host);
}

function actionsHost(): string | undefined {
  return toUrl(process.env.GITHUB_SERVER_URL ?? "")?.host;
}

/** The top-level keys of gh's `hosts.yml`. */
function hostsLoggedInTo(): string[] {
  const { GH_CONFIG_DIR, XDG_CONFIG_HOME, APPDATA } = process.env;
  const usual = APPDATA ? join(APPDATA, "GitHub CLI") : join(homedir(), ".config", "gh");
  const folder = GH_CONFIG_DIR || (XDG_CONFIG_HOME ? join(XDG_CONFIG_HOME, "gh") : usual);
  try {
    return readFileSync(join(folder, "hosts.yml"), "utf8").match(/^[\w.:-]+(?=:(\s|$))/gm) ?? [];
  } catch {
    return [];
  }
}

function toUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}
