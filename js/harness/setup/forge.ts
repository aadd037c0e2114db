// Says which forge the project is on, and whether it can be asked. It contacts no host.

import type { ForgeChoice } from "../../lib/types.generated.js";
import { nameOf, type Repository, urlOf } from "../../node/forge/api.js";
import { cliOf } from "../../node/forge/cli.js";
import { tokenFor } from "../../node/forge/github/hosts.js";
import { credentialsFor } from "../../node/forge/gitlab/hosts.js";
import { apiOf, COMMANDS } from "../../node/forge/host.js";
import { addressOf } from "../../node/forge/remote-url.js";
import { findSite, isSite } from "../../node/forge/site.js";
import { type Snapshot, takeSnapshot } from "../../node/git/snapshot.js";
import { DEFAULT_TIMEOUT_MS } from "../../node/options.js";
import { isOnPath } from "../../node/process.js";
import { type Finding, Obstacle } from "./part.js";
import type { Place } from "./place.js";

export async function forgeFindings({ root, git: usable }: Place, choice: ForgeChoice): Promise<Finding[]> {
  if (choice === "none") {
    return [
      { check: "forge", state: "ok", detail: "none, as the configuration says", fix: "" },
      unneededGh(),
    ];
  }
  const git = usable instanceof Obstacle ? null : usable;
  const snapshot = git ? await takeSnapshot(git) : undefined;
  const site = await findSite(git, snapshot, choice);
  if (!isSite(site)) {
    const detail = `none, so local git decides what is merged: ${site.why}`;
    return [
      { check: "forge", state: choice === "gitlab" ? "missing" : "optional", detail, fix: site.fix },
      unneededGh(),
    ];
  }
  const { base, fork } = site;
  const detail = `${nameOf(base.kind)}, ${urlOf(base)}${fork ? `, with pushes to ${urlOf(fork)}` : ""}`;
  return [
    (snapshot && splitRemote(snapshot)) ?? { check: "forge", state: "ok", detail, fix: "" },
    { check: COMMANDS[base.kind], ...(await access(base, root)) },
  ];
}

/** What is merged in a fork can never be fetched through a remote that only pushes there. */
function splitRemote({ remotes, repository }: Snapshot): Finding | null {
  const { name, url = "", pushUrl = "" } = remotes.find((remote) => remote.name === repository.remote) ?? {};
  const [from, to] = [url, pushUrl].map((one) => addressOf(one)?.path.toLowerCase());
  if (to === undefined || to === from) return null;
  return {
    check: "forge",
    state: "broken",
    detail: `${name} fetches from ${from} and pushes to ${to}, and a fork needs a remote of its own`,
    fix: `unset remote.${name}.pushurl, add ${to} as a second remote, and set remote.pushDefault to that`,
  };
}

function unneededGh(): Finding {
  if (isOnPath("gh")) return { check: "gh", state: "ok", detail: "on PATH", fix: "" };
  const detail = "not on PATH; only pull requests on GitHub need it";
  return { check: "gh", state: "optional", detail, fix: "install the GitHub CLI, or set GH_TOKEN" };
}

async function access(repository: Repository, cwd: string): Promise<Omit<Finding, "check">> {
  const { kind, host } = repository;
  const api = apiOf(repository, cwd, DEFAULT_TIMEOUT_MS);
  if ("why" in api) return { state: "missing", detail: api.why, fix: api.fix };
  if (kind === "github" ? tokenFor(repository) : credentialsFor(repository)) {
    return { state: "ok", detail: `a token for ${host} is set`, fix: "" };
  }
  const args =
    kind === "github" ? ["auth", "token", "--hostname", host] : ["config", "get", "token", "--host", host];
  const { code, stdout } = await cliOf(COMMANDS[kind], cwd, DEFAULT_TIMEOUT_MS)(args);
  if (code === 0 && stdout.toString().trim() !== "")
    return { state: "ok", detail: `logged in to ${host}`, fix: "" };
  return { state: "broken", detail: `not logged in to ${host}`, fix: `${COMMANDS[kind]} auth login` };
}
