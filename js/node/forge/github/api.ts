// Asks GitHub about many pull requests with one request.

import type { PullRequest } from "../../../lib/types.generated.js";
import { isOnPath } from "../../process.js";
import { type Api, asLine, field, type Lack, type Lookup, type Repository, unexpected } from "../api.js";
import { ghTransport } from "./gh.js";
import { tokenFor, tokenName } from "./hosts.js";
import { fromNode, ownAmong, READINESS, readinessOf, SELECTION, type Transport } from "./nodes.js";
import { restTransport } from "./rest.js";

/** Keeps one query well under GitHub's limit on nodes. */
const PER_REQUEST = 250;
const PER_BRANCH = 20;

/** Without a `repository`, only `gh` can be asked, and it chooses one. */
export function gitHubApi(repository: Repository | null, cwd: string, timeoutMs: number): Api | Lack {
  const transport = transportOf(repository, cwd, timeoutMs);
  if (transport === null) {
    const variable = tokenName(repository);
    return {
      why: `there is no \`gh\` and no token in ${variable}`,
      fix: `install the GitHub CLI, or set ${variable}`,
    };
  }
  const findAlone = async (lookup: Lookup, fork: Repository | null): Promise<PullRequest[]> =>
    typeof lookup === "string"
      ? transport.byBranch(lookup, fork)
      : [(await transport.byNumber(lookup)) ?? []].flat();
  return {
    async find(lookups, fork) {
      if (repository === null || lookups.length === 1)
        return lookups.map((lookup) => findAlone(lookup, fork));
      const nodes = await askTogether(transport, repository, lookups.map(selectionFor));
      return lookups.map(async (lookup, at) => {
        const node = nodes[at]?.() ?? null;
        if (node === null) return [];
        if (typeof lookup === "number") return [fromNode(node)];
        // Other people's forks may have filled the page.
        if (field(node, "pageInfo", "hasNextPage") === true) return findAlone(lookup, fork);
        return ownAmong(field(node, "nodes"), fork);
      });
    },
    async readiness(open) {
      if (repository === null) return [];
      const selections = open.map(({ number }) => `pullRequest(number:${number}){${READINESS}}`);
      const nodes = await askTogether(transport, repository, selections);
      return open.map((pr, at) => readinessOf(nodes[at]?.(), pr));
    },
  };
}

function transportOf(repository: Repository | null, cwd: string, timeoutMs: number): Transport | null {
  if (isOnPath("gh")) return ghTransport(repository, cwd, timeoutMs);
  const token = repository && tokenFor(repository);
  return token ? restTransport(repository, token, timeoutMs) : null;
}

function selectionFor(lookup: Lookup): string {
  if (typeof lookup === "number") return `pullRequest(number:${lookup}){${SELECTION}}`;
  const filter = `headRefName:${JSON.stringify(lookup)},first:${PER_BRANCH},orderBy:{field:CREATED_AT,direction:DESC}`;
  return `pullRequests(${filter}){nodes{${SELECTION}} pageInfo{hasNextPage}}`;
}

/** Each result is a function that gives its node, or null if there is no such pull request, or throws. */
async function askTogether(
  transport: Transport,
  { path }: Repository,
  selections: string[],
): Promise<(() => unknown)[]> {
  const [owner, name] = path.split("/").map((part) => JSON.stringify(part));
  const ask = async (part: string[]): Promise<(() => unknown)[]> => {
    const aliased = part.map((selection, at) => `p${at}:${selection}`);
    const body = await transport.graphql(
      `query{repository(owner:${owner},name:${name}){${aliased.join(" ")}}}`,
    );
    return part.map((_, at) => () => nodeIn(body, `p${at}`));
  };
  const requests = [];
  for (let start = 0; start < selections.length; start += PER_REQUEST) {
    requests.push(ask(selections.slice(start, start + PER_REQUEST)));
  }
  return (await Promise.all(requests)).flat();
}

function nodeIn(body: unknown, alias: string): unknown {
  const node = field(body, "data", "repository", alias);
  if (node) return node;
  const errors = [field(body, "errors") ?? []].flat();
  const own = errors.find((error) => field(error, "path", "1") === alias);
  if (field(own, "type") === "NOT_FOUND") return null;
  const message = field(own ?? errors[0] ?? body, "message");
  throw typeof message === "string" ? new Error(`GitHub says: ${asLine(message)}`) : unexpected("github");
}
