// Generated from the Rust source by `UPDATE_GENERATED=1 cargo test --lib`.

import type { Flag } from "./flags.js";

export const INIT_FLAGS: Flag[] = [
  { name: "kind", takes: "text", value: "kind", about: "The kind of record (default: feature)" },
  { name: "feature-branch", takes: "text", value: "branch", about: "The branch that phases merge into (default: feature/<id>)" },
  { name: "layers", takes: "list", value: "a,b", about: "The test layers to run (default: all)" },
  { name: "domain", takes: "text", value: "text", about: "The part of the product" },
  { name: "surface", takes: "text", value: "text", about: "Where users meet the feature" },
];

export const SET_FLAGS: Flag[] = [
  { name: "phase", takes: "text", value: "n", about: "Move to this phase" },
  { name: "status", takes: "text", value: "status", about: "The phase's status: not_started, in_progress, in_review, complete, blocked" },
  { name: "round", takes: "text", value: "n", about: "Start this round, back in phase 1" },
  { name: "branch", takes: "text", value: "branch", about: "The phase's branch; also records where it was cut" },
  { name: "pr", takes: "text", value: "pr", about: "The phase's pull request: a number, #12 or a URL" },
  { name: "baseline", takes: "text", value: "commit", about: "Pin the test baseline to a commit that git has" },
  { name: "final-pr", takes: "text", value: "pr", about: "The final pull request, or local for a merge without a forge" },
  { name: "layers", takes: "list", value: "a,b", about: "Replace the test layers" },
  { name: "reason", takes: "long-text", value: "text", about: "Why the feature is blocked; with any other status, a note" },
  { name: "note", takes: "long-text", value: "text", about: "Append to the Dev Log" },
  { name: "clear", takes: "list", value: "key", about: "Set an optional key to null" },
  { name: "clear-evidence", takes: "nothing", value: "", about: "Clear the four active_ keys" },
  { name: "if", takes: "text", value: "token", about: "Refuse if the work has moved on since this command was printed" },
];

export const DECIDE_FLAGS: Flag[] = [
  { name: "reason", takes: "long-text", value: "text", about: "Why, for the Dev Log" },
  { name: "if", takes: "text", value: "token", about: "Refuse if the work has moved on since this command was printed" },
];
