// Says which hosts are GitLab's, and where its token may be sent.

import { homedir } from "node:os";
import { join } from "node:path";
import { field, type Repository } from "../api.js";
import { type Address, siteOf } from "../remote-url.js";
import { readSettings } from "../settings.js";

export const TOKEN_VARIABLES = ["GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN", "OAUTH_TOKEN"];
const HOST_VARIABLES = ["GITLAB_HOST", "GITLAB_URI", "GL_HOST"];
const CLOUD = "gitlab.com";

interface Server {
  host: string;
  /** The web address, with the folder that GitLab is served from. */
  origin: string;
  api: string;
  sshHost: string;
  suitsCommand: boolean;
}

export async function onGitLab(address: Address): Promise<Repository | null> {
  const { host, isSsh } = address;
  const server = (await servers()).find((one) => host === one.host || (isSsh && host === one.sshHost));
  return server === undefined ? null : on(server, address);
}

/** For a remote that is said to be GitLab's, and is reached by SSH under another name than the user's server has. */
export async function onUsersGitLab(address: Address): Promise<Repository | null> {
  const own = (await servers()).filter(({ host }) => host !== CLOUD);
  const server = namedInEnvironment() ?? (own.length === 1 ? own[0] : undefined);
  return server !== undefined && address.isSsh ? on(server, address) : null;
}

/** One variable holds the token for any host. Where another names the host, the token is that host's alone. */
export function isTokenFor({ host }: Repository): boolean {
  return (namedInEnvironment()?.host ?? host) === host;
}

export function credentialsFor(repository: Repository): Record<string, string> | null {
  const token = firstSet(TOKEN_VARIABLES);
  if (token && isTokenFor(repository)) return { authorization: `Bearer ${token}` };
  const { CI_JOB_TOKEN } = process.env;
  return CI_JOB_TOKEN && ofPipeline()?.host === repository.host ? { "job-token": CI_JOB_TOKEN } : null;
}

function on({ host, origin, api, suitsCommand }: Server, { path, isSsh }: Address): Repository {
  const folder = `${new URL(origin).pathname.slice(1)}/`;
  return {
    kind: "gitlab",
    host,
    origin,
    api: `${api}/api/v4`,
    suitsCommand,
    path: !isSsh && path.startsWith(folder) ? path.slice(folder.length) : path,
  };
}

/** glab's own settings come first, since they say the most of a host. */
async function servers(): Promise<Server[]> {
  const others = [namedInEnvironment(), ofPipeline(), serverAt(CLOUD)].filter((one) => one !== undefined);
  return [...(await inGlabSettings()), ...others];
}

function namedInEnvironment(): Server | undefined {
  const name = firstSet(HOST_VARIABLES);
  return name === undefined ? undefined : serverAt(name);
}

function ofPipeline(): Server | undefined {
  const { CI_SERVER_URL } = process.env;
  return CI_SERVER_URL ? serverAt(CI_SERVER_URL) : undefined;
}

function serverAt(name: string): Server {
  const { host, origin: site } = siteOf(name);
  const origin = site + name.replace(/^(\w+:\/\/)?[^/]*/, "").replace(/\/+$/, "");
  // glab learns of plain HTTP or a subfolder only from its own settings.
  return {
    host,
    origin,
    api: origin,
    sshHost: withoutPort(host),
    suitsCommand: origin === `https://${host}`,
  };
}

async function inGlabSettings(): Promise<Server[]> {
  const settings = await readSettings(glabFolders().map((folder) => join(folder, "config.yml")));
  return Object.entries(field(settings, "hosts") ?? {}).map(([name, entry]) => {
    const setting = (key: string, usual: string): string => String(field(entry, key) || usual);
    const at = (host: string): Server =>
      serverAt(`${setting("api_protocol", "https")}://${host}/${setting("subfolder", "")}`);
    const sshHost = withoutPort(setting("ssh_host", name));
    return { ...at(name), api: at(setting("api_host", name)).api, sshHost, suitsCommand: true };
  });
}

function glabFolders(): string[] {
  const { GLAB_CONFIG_DIR, XDG_CONFIG_HOME, LOCALAPPDATA } = process.env;
  if (GLAB_CONFIG_DIR) return [GLAB_CONFIG_DIR];
  const usual = [".config", "Library/Application Support"].map((folder) => join(homedir(), folder));
  return [XDG_CONFIG_HOME, ...usual, LOCALAPPDATA].flatMap((home) => (home ? join(home, "glab-cli") : []));
}

function withoutPort(host: string): string {
  return host.replace(/:\d+$/, "");
}

function firstSet(names: string[]): string | undefined {
  return names.map((name) => process.env[name]).find(Boolean);
}
