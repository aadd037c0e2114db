import { messageOf } from "../../lib/failure.js";
import type { PullRequest } from "../../lib/types.generated.js";
import { checked, field, PER_BRANCH, type Transport, unexpected } from "./pull-request.js";
import { type GitHubRepository, restUrlOf } from "./repository.js";

/** The version is pinned because later ones drop `merge_commit_sha`. */
const API_VERSION = "2022-11-28";

export function restTransport(repository: GitHubRepository, token: string, timeoutMs: number): Transport {
  const api = restUrlOf(repository);
  const base = `${api}/repos/${repository.owner}/${repository.name}`;
  const invisible = new Error(`the token cannot see ${repository.owner}/${repository.name}`);

  /** The response's body, or undefined for a 404. On a redirect to another origin, fetch drops the token. */
  async function request(url: string, body?: object): Promise<unknown> {
    const headers = {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${token}`,
      "user-agent": "agent-handoff",
      "x-github-api-version": API_VERSION,
    };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const { response, text } = await fetch(url, { headers, signal: AbortSignal.timeout(timeoutMs), ...post })
      .then(async (response) => ({ response, text: await response.text() }))
      .catch((error: Error) => {
        if (error.name === "TimeoutError") throw new Error(`GitHub gave no answer in ${timeoutMs} ms`);
        // The error's own message is not shown, because for a malformed header it quotes the token.
        throw new Error(`GitHub could not be reached: ${error.cause ? messageOf(error.cause) : error.name}`);
      });
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(httpErrorMessage(response));
    try {
      return JSON.parse(text);
    } catch {
      throw unexpected();
    }
  }

  return {
    async byNumber(number) {
      const found = await request(`${base}/pulls/${number}`);
      if (found !== undefined) return fromRest(found);
      // A repository that the token cannot see answers 404 as well.
      if ((await request(base)) === undefined) throw invisible;
      return null;
    },
    async byBranch(branch) {
      const query = new URLSearchParams({
        head: `${repository.owner}:${branch}`,
        state: "all",
        per_page: `${PER_BRANCH}`,
      });
      const rows = await request(`${base}/pulls?${query}`);
      if (!Array.isArray(rows)) throw rows === undefined ? invisible : unexpected();
      return rows.map(fromRest).filter(({ head }) => head === branch);
    },
    // REST cannot batch lookups, and the same token works for GraphQL.
    graphql: (query) => request(`${api.replace(/\/v3$/, "")}/graphql`, { query }),
  };
}

function fromRest(row: unknown): PullRequest {
  const isMerged = field(row, "merged") === true || typeof field(row, "merged_at") === "string";
  return checked({
    number: field(row, "number"),
    url: field(row, "html_url"),
    state: isMerged ? "merged" : field(row, "state"),
    head: field(row, "head", "ref"),
    headCommit: field(row, "head", "sha"),
    base: field(row, "base", "ref"),
    mergeCommit: field(row, "merge_commit_sha"),
  });
}

function httpErrorMessage({ status, headers }: Response): string {
  if (status === 401) return "GitHub rejected the token (HTTP 401)";
  const isLimited =
    status === 429 || headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0";
  return isLimited
    ? `GitHub's rate limit is used up (HTTP ${status}); try later`
    : `GitHub answered HTTP ${status}`;
}
