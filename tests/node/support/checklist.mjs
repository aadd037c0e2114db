// Task files as the tools write them, and the real OpenSpec.

import { join } from "node:path";
import { ROOT } from "./sandbox.mjs";

export const TASKS = "specs/001-export/tasks.md";
export const LOG = "docs/handoffs/checklists/001-export.md";

export const SPEC_KIT = `# Tasks: Export

## Phase 1: Setup

- [X] T001 Create the package in src/export/
- [ ] T002 [P] Add the CSV writer in src/export/csv.js
- [ ] T003 [P] Add the JSON writer in src/export/json.js
- [ ] T004 [P] Quote commas in \`src/export/csv.js\`

**Checkpoint**: both writers work alone

## Phase 2: Command

- [ ] T005 Wire them into src/cli.js (depends on T002)
- [ ] T006 Document the flag in README.md
`;

export function openspec(repo, args) {
  const bin = join(ROOT, "node_modules/@fission-ai/openspec/bin/openspec.js");
  repo.install("openspec", `OPENSPEC_TELEMETRY=0 DO_NOT_TRACK=1 exec node '${bin}' "$@"`);
  return repo.sh(`openspec ${args}`);
}

/** A task file with every box cleared. */
export function withoutTicks(text) {
  return text.replace(/^(\s*(?:[-*+]|\d+[.)])\s*)\[[ xX~-]?\]/gm, "$1[ ]");
}

/** The file with these tasks' boxes ticked, as an agent's editor would do it. */
export function ticked(text, ...ids) {
  return ids.reduce((all, id) => all.replace(`[ ] ${id} `, `[X] ${id} `), text);
}
