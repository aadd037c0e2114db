// Reads merge requests as GitLab's REST API gives them.

import type { ForgeChecks, PullRequest, Readiness } from "../../../lib/types.generated.js";
import { checked, field } from "../api.js";

/** A request is `locked` for the moment in which it is merged. */
const STATES = new Map<unknown, string>([
  ["opened", "open"],
  ["locked", "open"],
  ["merged", "merged"],
  ["closed", "closed"],
]);
const PENDING = ["created", "waiting_for_resource", "preparing", "pending", "running", "manual", "scheduled"];
/** A pipeline that was cancelled or skipped says nothing of the work. */
const CHECKS = new Map<unknown, ForgeChecks>([
  ["success", "passed"],
  ["failed", "failed"],
  ...PENDING.map((status): [string, ForgeChecks] => [status, "pending"]),
]);

/** A fast-forward makes no commit of its own, and the core then finds the one that landed. */
export function fromRow(row: unknown): PullRequest {
  const fields = {
    number: field(row, "iid"),
    url: field(row, "web_url"),
    state: STATES.get(field(row, "state")),
    head: field(row, "source_branch"),
    headCommit: field(row, "sha"),
    base: field(row, "target_branch"),
    mergeCommit: field(row, "merge_commit_sha") ?? field(row, "squash_commit_sha"),
  };
  return checked(fields, "gitlab");
}

/** Only the row of a single request has its pipeline. */
export function readinessOf(row: unknown, review: Readiness["review"]): Readiness {
  const status = field(row, "detailed_merge_status");
  // `has_conflicts` is also true of a branch that is missing or has no commits, and false until it is checked.
  const hasConflicts =
    status === "conflict" || (field(row, "has_conflicts") === true && status !== "commits_status");
  return {
    checks: checksOf(row),
    review,
    draft: (field(row, "draft") ?? field(row, "work_in_progress")) === true,
    conflicts: hasConflicts || undefined,
    queued: field(row, "merge_when_pipeline_succeeds") === true,
  };
}

/** A request keeps its old pipeline until the new head has one. A pipeline of a trial merge has a commit of its own. */
function checksOf(row: unknown): ForgeChecks | undefined {
  const pipeline = (key: string): unknown => field(row, "head_pipeline", key);
  const isOfHead =
    pipeline("sha") === field(row, "sha") ||
    /^refs\/merge-requests\/\d+\/(merge|train)$/.test(String(pipeline("ref")));
  return isOfHead ? CHECKS.get(pipeline("status")) : undefined;
}

/** Takes the request's notes, newest first. GitLab notes each request for changes and each push among them. */
export function hasPushSinceRequest(notes: unknown): boolean {
  const events = [notes ?? []].flat().filter((note) => field(note, "system") === true);
  const bodies = events.map((note) => String(field(note, "body")));
  return /^added/.test(bodies.find((body) => /^(requested changes|added \d+ commit)/.test(body)) ?? "");
}
