import type { PullRequest } from "../../../lib/types.generated.js";
import { checked, field, type Repository, rowsOf } from "../api.js";
import { type Client, requestJson } from "../http.js";
import { ownerOf } from "./hosts.js";
import type { Transport } from "./nodes.js";

/** The version is pinned because later ones drop `merge_commit_sha`. */
const HEADERS = { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" };

export function restTransport(repository: Repository, token: string, timeoutMs: number): Transport {
  const { api } = repository;
  const base = `${api}/repos/${repository.path}`;
  const client: Client = {
    kind: "github",
    credentials: { authorization: `Bearer ${token}` },
    headers: HEADERS,
    timeoutMs,
  };
  const invisible = new Error(`the token cannot see ${repository.path}`);

  /** The server leaves out everybody else's, so one page holds them all. */
  async function from(source: Repository, branch: string): Promise<PullRequest[]> {
    const query = new URLSearchParams({
      head: `${ownerOf(source)}:${branch}`,
      state: "all",
      per_page: "100",
    });
    const rows = await requestJson(client, `${base}/pulls?${query}`);
    if (rows === undefined) throw invisible;
    return rowsOf(rows, "github")
      .map(fromRow)
      .filter(({ head }) => head === branch);
  }

  return {
    async byNumber(number) {
      const found = await requestJson(client, `${base}/pulls/${number}`);
      if (found !== undefined) return fromRow(found);
      // A repository that the token cannot see answers 404 as well.
      if ((await requestJson(client, base)) === undefined) throw invisible;
      return null;
    },
    byBranch: async (branch, fork) =>
      (await Promise.all([fork ?? [], repository].flat().map((source) => from(source, branch)))).flat(),
    // REST cannot batch lookups and has no checks or reviews, and the same token works for GraphQL.
    graphql: (query) => requestJson(client, `${api.replace(/\/v3$/, "")}/graphql`, { query }),
  };
}

function fromRow(row: unknown): PullRequest {
  const isMerged = field(row, "merged") === true || typeof field(row, "merged_at") === "string";
  const fields = {
    number: field(row, "number"),
    url: field(row, "html_url"),
    state: isMerged ? "merged" : field(row, "state"),
    head: field(row, "head", "ref"),
    headCommit: field(row, "head", "sha"),
    base: field(row, "base", "ref"),
    mergeCommit: field(row, "merge_commit_sha"),
  };
  return checked(fields, "github");
}
