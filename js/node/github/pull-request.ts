// Looks up pull requests by number or by branch, and reads GraphQL's answers, whose form `gh --json` shares.

import type { PullRequest } from "../../lib/types.generated.js";

export interface Transport {
  byNumber(number: number): Promise<PullRequest | null>;
  byBranch(branch: string): Promise<PullRequest[]>;
  /** The body of a GraphQL response. */
  graphql(query: string): Promise<unknown>;
}

/** A pull request's number, or a branch to find pull requests from. */
export type Lookup = number | string;

export const FIELDS = "number,url,state,headRefName,headRefOid,baseRefName,mergeCommit,isCrossRepository";
export const PER_BRANCH = 20;

export function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((node, key) => (node as Record<string, unknown> | null | undefined)?.[key], value);
}

/** Throws on anything that is not a whole pull request, so that junk is never a verdict. */
export function checked(fields: Record<keyof PullRequest, unknown>): PullRequest {
  const { number, url, state, head, headCommit, base, mergeCommit } = fields;
  const isWhole =
    Number.isInteger(number) &&
    ["open", "merged", "closed"].includes(String(state)) &&
    [url, head, headCommit, base].every((text) => typeof text === "string" && text !== "");
  if (!isWhole) throw unexpected();
  // Before the merge, GitHub may name a trial commit that is on no branch.
  const isMerged = state === "merged" && typeof mergeCommit === "string";
  return { ...fields, mergeCommit: isMerged ? mergeCommit : null } as PullRequest;
}

export function unexpected(): Error {
  return new Error("GitHub's answer is not a pull request");
}

export function fromGraphql(node: unknown): PullRequest {
  return checked({
    number: field(node, "number"),
    url: field(node, "url"),
    state: String(field(node, "state")).toLowerCase(),
    head: field(node, "headRefName"),
    headCommit: field(node, "headRefOid"),
    base: field(node, "baseRefName"),
    mergeCommit: field(node, "mergeCommit", "oid"),
  });
}

/** Pull requests from forks are dropped, because a fork may have a branch of the same name. */
export function listFromGraphql(nodes: unknown): PullRequest[] {
  if (!Array.isArray(nodes)) throw unexpected();
  return nodes.filter((node) => field(node, "isCrossRepository") !== true).map(fromGraphql);
}

/**
 * Makes all the lookups in one request. Each result is a function, so that one failure does not fail the
 * others.
 */
export async function lookUpTogether(
  transport: Transport,
  { owner, name }: { owner: string; name: string },
  lookups: Lookup[],
): Promise<(() => PullRequest[])[]> {
  const fields = FIELDS.replace("mergeCommit", "mergeCommit{oid}");
  const parts = lookups.map((lookup, index) =>
    typeof lookup === "number"
      ? `p${index}:pullRequest(number:${lookup}){${fields}}`
      : `p${index}:pullRequests(headRefName:${JSON.stringify(lookup)},first:${PER_BRANCH},orderBy:{field:CREATED_AT,direction:DESC}){nodes{${fields}}}`,
  );
  const body = await transport.graphql(
    `query{repository(owner:"${owner}",name:"${name}"){${parts.join(" ")}}}`,
  );
  const errors = field(body, "errors");
  return lookups.map((lookup, index) => () => {
    const node = field(body, "data", "repository", `p${index}`);
    if (node) return typeof lookup === "number" ? [fromGraphql(node)] : listFromGraphql(field(node, "nodes"));
    const own = Array.isArray(errors)
      ? errors.find((error) => field(error, "path", "1") === `p${index}`)
      : undefined;
    if (field(own, "type") === "NOT_FOUND") return [];
    const message = field(own ?? field(errors, "0") ?? body, "message");
    throw typeof message === "string" ? new Error(`GitHub says: ${message}`) : unexpected();
  });
}
