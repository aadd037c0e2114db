// Implements the host callbacks that GitHub answers, through `gh` or else through REST with the user's token.

import type { Host, PullRequest } from "../../lib/types.generated.js";
import { batched, once } from "../batch.js";
import { isOnPath } from "../process.js";
import { ghTransport } from "./gh.js";
import { type Lookup, lookUpTogether, type Transport } from "./pull-request.js";
import { type GitHubRepository, tokenFor } from "./repository.js";
import { restTransport } from "./rest.js";

/** Keeps one query well under GitHub's limit on nodes. */
const PER_REQUEST = 250;

export const NO_FORGE: Host = {
  forge: () => null,
  pullRequestsFrom: () => [],
  pullRequest() {
    throw new Error("the configuration says `forge: none`");
  },
};

interface Connection {
  repository: GitHubRepository | null;
  transport: Transport | null;
  hasGh: boolean;
}

export function gitHubHost(
  locate: () => Promise<GitHubRepository | null>,
  cwd: string,
  timeoutMs: number,
): Host {
  const connect = once(async (): Promise<Connection> => {
    const repository = await locate();
    if (isOnPath("gh"))
      return { repository, transport: ghTransport(repository, cwd, timeoutMs), hasGh: true };
    const token = repository && tokenFor(repository);
    return {
      repository,
      transport: token ? restTransport(repository, token, timeoutMs) : null,
      hasGh: false,
    };
  });

  const lookUp = batched<Lookup, PullRequest[]>(async (lookups) => {
    const { repository, transport } = await connect();
    if (transport === null) {
      throw new Error(
        repository ? "there is no `gh` and no token in GH_TOKEN" : "no remote is on a known GitHub host",
      );
    }
    if (repository === null || lookups.length === 1)
      return lookups.map((lookup) => lookUpAlone(transport, lookup));
    const requests = [];
    for (let start = 0; start < lookups.length; start += PER_REQUEST) {
      requests.push(lookUpTogether(transport, repository, lookups.slice(start, start + PER_REQUEST)));
    }
    return (await Promise.all(requests)).flat().map(async (result) => result());
  });

  return {
    async forge() {
      const { repository, transport, hasGh } = await connect();
      return (
        repository &&
        transport && { url: `${repository.origin}/${repository.owner}/${repository.name}`, hasGh }
      );
    },
    async pullRequest({ number }) {
      await connect();
      return (await lookUp(number))[0] ?? null;
    },
    async pullRequestsFrom({ branch }) {
      const { repository, transport } = await connect();
      return repository && transport ? lookUp(branch) : [];
    },
  };
}

async function lookUpAlone(transport: Transport, lookup: Lookup): Promise<PullRequest[]> {
  if (typeof lookup === "string") return transport.byBranch(lookup);
  const found = await transport.byNumber(lookup);
  return found === null ? [] : [found];
}
