// Says which hosts are GitHub's, and which token goes to each.

import { homedir } from "node:os";
import { join } from "node:path";
import type { Repository } from "../api.js";
import { type Address, addressOf, siteOf } from "../remote-url.js";
import { readSettings } from "../settings.js";

export async function onGitHub(address: Address): Promise<Repository | null> {
  const { host } = address;
  const isNamed = isCloud(host) || [process.env.GH_HOST?.toLowerCase(), actionsHost()].includes(host);
  return isNamed || (await hostsLoggedInTo()).includes(host) ? asRepository(address) : null;
}

export function namedByGhRepo(): Repository | null {
  const { GH_REPO, GH_HOST } = process.env;
  if (!GH_REPO) return null;
  const hasHost = GH_REPO.split("/").length > 2;
  const named = hasHost ? GH_REPO : `${GH_HOST || "github.com"}/${GH_REPO}`;
  const address = addressOf(named.includes("://") ? named : `https://${named}`);
  return address && asRepository(address);
}

export function tokenFor({ host }: Repository): string | undefined {
  const { GH_TOKEN, GITHUB_TOKEN, GH_ENTERPRISE_TOKEN, GITHUB_ENTERPRISE_TOKEN } = process.env;
  const cloud = GH_TOKEN || GITHUB_TOKEN;
  if (isCloud(host)) return cloud;
  return GH_ENTERPRISE_TOKEN || GITHUB_ENTERPRISE_TOKEN || (host === actionsHost() ? cloud : undefined);
}

/** The variable that a user should set for this repository. */
export function tokenName(repository: Repository | null): string {
  return repository === null || isCloud(repository.host) ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
}

function restUrlOf({ host, origin }: Address): string {
  // GitHub Actions sets this, for the server that runs the job.
  const { GITHUB_API_URL } = process.env;
  if (GITHUB_API_URL && (actionsHost() ?? host) === host) return GITHUB_API_URL.replace(/\/+$/, "");
  return isCloud(host) ? `https://api.${host}` : `${origin}/api/v3`;
}

export function ownerOf({ path }: Repository): string {
  return path.slice(0, path.indexOf("/"));
}

function asRepository(address: Address): Repository | null {
  const { origin, host, path } = address;
  return path.split("/").length === 2
    ? { kind: "github", origin, host, api: restUrlOf(address), suitsCommand: true, path }
    : null;
}

function isCloud(host: string): boolean {
  return host === "github.com" || host.endsWith(".ghe.com");
}

function actionsHost(): string | undefined {
  const { GITHUB_SERVER_URL } = process.env;
  return GITHUB_SERVER_URL ? siteOf(GITHUB_SERVER_URL).host : undefined;
}

async function hostsLoggedInTo(): Promise<string[]> {
  const { GH_CONFIG_DIR, XDG_CONFIG_HOME, APPDATA } = process.env;
  const usual = APPDATA ? join(APPDATA, "GitHub CLI") : join(homedir(), ".config", "gh");
  const folder = GH_CONFIG_DIR || (XDG_CONFIG_HOME ? join(XDG_CONFIG_HOME, "gh") : usual);
  return Object.keys((await readSettings([join(folder, "hosts.yml")])) ?? {});
}
