// Implements the host callbacks that a forge answers.

import type { Host, PullRequest } from "../../lib/types.generated.js";
import { batched, once } from "../batch.js";
import { isOnPath } from "../process.js";
import { type Api, type Lack, type Lookup, type Repository, urlOf } from "./api.js";
import { gitHubApi } from "./github/api.js";
import { gitLabApi } from "./gitlab/api.js";
import { isSite, type Site } from "./site.js";

export const COMMANDS = { github: "gh", gitlab: "glab" } as const;

export const NO_FORGE: Host = {
  forge: () => null,
  pullRequestsFrom: () => [],
  pullRequest() {
    throw new Error("the configuration says `forge: none`");
  },
};

interface Connection {
  /** This is null where `gh` is left to find the repository by itself. */
  site: Site | null;
  base: Api;
  fork: Api | null;
}

export function forgeHost(locate: () => Promise<Site | Lack>, cwd: string, timeoutMs: number): Host {
  const connect = once(async (): Promise<Connection | Lack> => {
    const site = await locate();
    const base = apiOf(isSite(site) ? site.base : null, cwd, timeoutMs);
    if ("why" in base) return isSite(site) ? base : site;
    const fork = isSite(site) && site.fork ? apiOf(site.fork, cwd, timeoutMs) : null;
    return { site: isSite(site) ? site : null, base, fork: fork && "find" in fork ? fork : null };
  });

  const lookUp = batched<Lookup, PullRequest[]>(async (lookups) => {
    const connection = await connect();
    if ("why" in connection) throw new Error(connection.why);
    const { site, base, fork } = connection;
    const [inBase, inFork] = await Promise.all([
      findIn(base, lookups, site?.fork ?? null),
      fork ? findIn(fork, lookups, null) : [],
    ]);
    return lookups.map(async (_, at) => joined([inBase[at] ?? [], inFork[at] ?? []].flat()));
  });

  return {
    async forge() {
      const connection = await connect();
      if ("why" in connection || connection.site === null) return null;
      const { base, fork } = connection.site;
      return {
        url: urlOf(base),
        hasGh: base.suitsCommand && isOnPath(COMMANDS[base.kind]),
        kind: base.kind,
        fork: fork && urlOf(fork),
      };
    },
    async pullRequest({ number }) {
      await connect();
      return (await lookUp(number))[0] ?? null;
    },
    async pullRequestsFrom({ branch }) {
      const connection = await connect();
      return "why" in connection || connection.site === null ? [] : lookUp(branch);
    },
  };
}

export function apiOf(repository: Repository | null, cwd: string, timeoutMs: number): Api | Lack {
  return repository?.kind === "gitlab"
    ? gitLabApi(repository, cwd, timeoutMs)
    : gitHubApi(repository, cwd, timeoutMs);
}

type Found = PromiseSettledResult<PullRequest[]>;

/** The open ones get their readiness. Where that cannot be had it stays unknown, which advances nothing. */
async function findIn(api: Api, lookups: Lookup[], fork: Repository | null): Promise<Found[]> {
  const asked = await api
    .find(lookups, fork)
    .catch((error: unknown) => lookups.map(() => Promise.reject(error)));
  const found = await Promise.allSettled<PullRequest[]>(asked);
  const all = found.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
  const open = [
    ...new Map(all.filter(({ state }) => state === "open").map((pr) => [pr.number, pr])).values(),
  ];
  const readiness = open.length === 0 ? [] : await api.readiness(open).catch(() => []);
  const byNumber = new Map(open.map(({ number }, at) => [number, readiness[at]]));
  for (const pr of all) Object.assign(pr, byNumber.get(pr.number));
  return found;
}

/** One repository's failure matters only if the other has nothing. */
function joined(found: Found[]): PullRequest[] {
  const all = found.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
  const failure = found.find((one) => one.status === "rejected");
  if (failure && all.every(({ state }) => state === "closed")) throw failure.reason;
  return all;
}
