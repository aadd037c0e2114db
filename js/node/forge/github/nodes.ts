// Reads pull requests as GraphQL gives them, whose form `gh --json` shares.

import type { ForgeChecks, PullRequest, Readiness } from "../../../lib/types.generated.js";
import { checked, field, type Repository, rowsOf } from "../api.js";
import { ownerOf } from "./hosts.js";

export const FIELDS =
  "number,url,state,headRefName,headRefOid,baseRefName,mergeCommit,isCrossRepository,headRepositoryOwner";
export const SELECTION = FIELDS.replace("mergeCommit", "mergeCommit{oid}").replace("Owner", "Owner{login}");

/** A fine-grained token is refused any more of the checks than their state. */
export const READINESS =
  "headRefOid isDraft mergeable isInMergeQueue autoMergeRequest{enabledAt} statusCheckRollup{state} reviewDecision latestOpinionatedReviews(first:20,writersOnly:true){nodes{state commit{oid}}}";

const CHECKS = new Map<unknown, ForgeChecks>([
  ["SUCCESS", "passed"],
  ["FAILURE", "failed"],
  ["ERROR", "failed"],
  ["PENDING", "pending"],
  ["EXPECTED", "pending"],
]);

/** The two ways to GitHub: through `gh`, and through REST with a token. */
export interface Transport {
  byNumber(number: number): Promise<PullRequest | null>;
  byBranch(branch: string, fork: Repository | null): Promise<PullRequest[]>;
  /** The body of a GraphQL response. */
  graphql(query: string): Promise<unknown>;
}

export function fromNode(node: unknown): PullRequest {
  const fields = {
    number: field(node, "number"),
    url: field(node, "url"),
    state: String(field(node, "state")).toLowerCase(),
    head: field(node, "headRefName"),
    headCommit: field(node, "headRefOid"),
    base: field(node, "baseRefName"),
    mergeCommit: field(node, "mergeCommit", "oid"),
  };
  return checked(fields, "github");
}

export function ownAmong(nodes: unknown, fork: Repository | null): PullRequest[] {
  const owner = fork && ownerOf(fork).toLowerCase();
  const isOwn = (node: unknown): boolean =>
    field(node, "isCrossRepository") !== true ||
    String(field(node, "headRepositoryOwner", "login")).toLowerCase() === owner;
  return rowsOf(nodes, "github").filter(isOwn).map(fromNode);
}

/** If a push came between two requests, what the second says is not of the head that the first gave. */
export function readinessOf(node: unknown, { headCommit }: PullRequest): Readiness {
  if (field(node, "headRefOid") !== headCommit) return {};
  const mergeable = field(node, "mergeable");
  return {
    checks: CHECKS.get(field(node, "statusCheckRollup", "state")),
    review: reviewOf(node, headCommit),
    draft: field(node, "isDraft") === true,
    conflicts: mergeable === "CONFLICTING" || (mergeable === "MERGEABLE" ? false : undefined),
    queued: field(node, "isInMergeQueue") === true || Boolean(field(node, "autoMergeRequest")),
  };
}

/** There is no decision where the base needs no review, and a request for changes outlasts the push that answers it. */
function reviewOf(node: unknown, head: string): Readiness["review"] {
  const decision = field(node, "reviewDecision");
  const reviews = [field(node, "latestOpinionatedReviews", "nodes") ?? []].flat();
  const withState = (state: string): unknown[] =>
    reviews.filter((review) => field(review, "state") === state);
  const requests = withState("CHANGES_REQUESTED");
  if (requests.length > 0) {
    return requests.some((request) => field(request, "commit", "oid") === head)
      ? "changes-requested"
      : "required";
  }
  if (decision === "CHANGES_REQUESTED") return "changes-requested";
  if (decision === "REVIEW_REQUIRED") return "required";
  return decision === "APPROVED" || withState("APPROVED").length > 0 ? "approved" : undefined;
}
