// The examples in the help of the commands that write, for each kind of record.

import type { Kind } from "../lib/types.generated.js";

export const INIT_EXAMPLES: Record<Kind, string[]> = {
  feature: ["init PAY-1", "init PAY-2 --feature-branch feat/refunds --layers unit,e2e"],
  progress: [
    "init auth --kind progress --plan docs/plans/auth-implementation.md",
    "init typo --kind progress --add-task 'Fix the typo'",
  ],
  plan: ["init user-auth --kind plan --goal 'Users can log in'"],
  review: ["init check --kind review --scope pre-commit --mode full --for auth --task 2"],
  loop: ["init search --kind loop --plan docs/search-plan.md"],
  checklist: ["init 001-export --kind checklist --gates tasks", "init todo --kind checklist --plan TODO.md"],
};

export const SET_EXAMPLES: Record<Kind, string[]> = {
  feature: [
    "set PAY-1 --status in_progress --branch pay-plan",
    "set PAY-1 --note 'Refunds are out of scope'",
  ],
  progress: ["set auth --task 2 --status done --commit HEAD", "set auth --add-task 'Update the docs'"],
  plan: [
    "set user-auth --add-task 'Store sessions' --owner sub-agent --deps T1 --scope src/session",
    "set user-auth --task T2 --agent builder --agent-status running",
    "set user-auth --task T2 --status done --note 'Sessions are stored'",
  ],
  review: ["set check --verdict verdict.json"],
  loop: [
    "set search --line 'TASK-001: developer dispatched model=small'",
    "set search --repair 12 'TASK-001: verify done exit=0'",
  ],
  checklist: [
    "set 001-export --task T003 --status done",
    "set 001-export --task T004 --status done-review --summary 'Export works alone'",
  ],
};

export const DECIDE_EXAMPLES: Record<Kind, string[]> = {
  feature: ["decide PAY-1 changes --reason 'Cover refunds too'", "decide PAY-1 restart"],
  progress: ["decide auth approve --task 2", "decide auth waive --reason 'That test is flaky'"],
  plan: ["decide user-auth resume"],
  review: ["decide check override --reason 'The risk is known'"],
  loop: ["decide search minimal-fix --task TASK-001 --reason 'Rename it'"],
  checklist: ["decide 001-export approve --task T004", "decide 001-export gates --gates none"],
};
