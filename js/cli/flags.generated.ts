// Generated from the Rust source by `UPDATE_GENERATED=1 cargo test --lib`.

import type { Flag } from "./flags.js";

export const INIT_FLAGS: Flag[] = [
  { name: "kind", takes: "text", value: "kind", about: "The kind of record: feature (the default) or progress" },
  { name: "feature-branch", takes: "text", value: "branch", about: "(feature) The branch that phases merge into (default: feature/<id>)" },
  { name: "layers", takes: "list", value: "a,b", about: "(feature) The test layers to run (default: all)" },
  { name: "domain", takes: "text", value: "text", about: "(feature) The part of the product" },
  { name: "surface", takes: "text", value: "text", about: "(feature) Where users meet the feature" },
  { name: "plan", takes: "text", value: "file", about: "(progress) The plan whose task headings become the rows" },
];

export const SET_FLAGS: Flag[] = [
  { name: "phase", takes: "text", value: "n", about: "(feature) Move to this phase" },
  { name: "status", takes: "text", value: "status", about: "(feature) The phase's status: not_started, in_progress, in_review, complete, blocked. (progress) The task's status: pending, in-progress, test-review, done-review, code-review, done, failed, skipped" },
  { name: "round", takes: "text", value: "n", about: "(feature) Start this round, back in phase 1" },
  { name: "branch", takes: "text", value: "branch", about: "(feature) The phase's branch; also records where it was cut. (progress) Move the record to the checked-out branch" },
  { name: "pr", takes: "text", value: "pr", about: "(feature) The phase's pull request: a number, #12 or a URL" },
  { name: "baseline", takes: "text", value: "commit", about: "(feature) Pin the test baseline to a commit that git has" },
  { name: "final-pr", takes: "text", value: "pr", about: "(feature) The final pull request, or local for a merge without a forge" },
  { name: "layers", takes: "list", value: "a,b", about: "(feature) Replace the test layers" },
  { name: "reason", takes: "long-text", value: "text", about: "(feature) Why the feature is blocked; with any other status, a note. (progress) Why the task failed" },
  { name: "note", takes: "long-text", value: "text", about: "(feature) Append to the Dev Log. (progress) Append to the Gate Log" },
  { name: "clear", takes: "list", value: "key", about: "(feature) Set an optional key to null" },
  { name: "clear-evidence", takes: "nothing", value: "", about: "(feature) Clear the four active_ keys" },
  { name: "if", takes: "text", value: "token", about: "Refuse if the work has moved on since this command was printed" },
  { name: "task", takes: "text", value: "id", about: "(progress) The task's id" },
  { name: "commit", takes: "list", value: "rev", about: "(progress) The task's commits; at done-review, those made before the review" },
  { name: "expected", takes: "long-text", value: "text", about: "(progress) For test-review: the behaviour that the tests check" },
  { name: "summary", takes: "long-text", value: "text", about: "(progress) For done-review: what was done" },
  { name: "refactoring", takes: "long-text", value: "text", about: "(progress) For done-review: what was refactored, or why nothing was" },
  { name: "lessons", takes: "long-text", value: "text", about: "(progress) For done-review: the lesson that was recorded, or none" },
  { name: "reformatted", takes: "nothing", value: "", about: "(progress) Accept approved files that a commit hook's formatter rewrote" },
  { name: "plan", takes: "text", value: "file", about: "(progress) Link this plan" },
];

export const DECIDE_FLAGS: Flag[] = [
  { name: "reason", takes: "long-text", value: "text", about: "(feature) Why, for the Dev Log. (progress) Why, or what to change, for the Gate Log" },
  { name: "if", takes: "text", value: "token", about: "Refuse if the work has moved on since this command was printed" },
  { name: "task", takes: "text", value: "id", about: "(progress) The task's id" },
];
