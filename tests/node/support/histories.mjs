// Random legal histories of each kind of record. Every text that a move writes has a tag of its own.

import { LEDGER, PLAN as LOOP_PLAN, long, planOf, START } from "./loop.mjs";
import { PLAN, plan, task } from "./plan.mjs";
import { PLAN as IMPLEMENTATION, plan as implementation, PROGRESS } from "./progress.mjs";
import { verdict } from "./review.mjs";

const decide = (decision, rest) => ({ decision, ...rest });
const each = (items, moves) => items.flatMap(moves);

const gateMoves = (tasks, tag, outputs) => [
  ...each(tasks, (task) => [
    { task, status: "in-progress" },
    { task, status: "done-review", summary: tag, ...outputs },
    { task, status: "done" },
    decide("approve", { task }),
    decide("changes", { task, reason: tag }),
    decide("skip", { task, reason: tag }),
  ]),
  { note: tag },
];

/** `begin` makes the record, and `moves` lists changes to try, of which the tool takes only the legal ones. */
export const KINDS = {
  feature: {
    paths: ["docs/handoffs/F.md"],
    begin: (_, project) => project.init("F", { layers: [] }),
    moves: (tag, { phase }) => [
      ...each(["one", "two"], (name) => ({ status: "in_progress", branch: `${name}-${phase}` })),
      { status: "in_review" },
      { status: "blocked", reason: tag },
      {
        phase: phase === 1 ? 5 : phase + 1,
        status: "not_started",
        baseline: phase === 1 ? "HEAD" : undefined,
      },
      ...each(["approve", "changes", "restart"], (decision) => decide(decision, { reason: tag })),
      { note: tag },
      { note: tag },
    ],
  },
  progress: {
    paths: [PROGRESS],
    begin(repo, project) {
      repo.write(IMPLEMENTATION, implementation(["done"], [], ["done"]));
      return project.init("auth", { kind: "progress", plan: IMPLEMENTATION });
    },
    moves: (tag) => gateMoves(["1", "2", "3"], tag, { refactoring: "none", lessons: "none" }),
  },
  plan: {
    paths: [PLAN],
    begin: (repo) => repo.write(PLAN, plan(["T1", "T2", "T3", "T4", "T5", "T6"].map((id) => task(id)))),
    moves: (tag) => [
      ...each(["T1", "T2", "T3", "T4", "T5", "T6"], (task) => [
        { task, agent: tag, agent_status: "running" },
        { task, agent_status: "completed" },
        { task, integration: "integrated", status: "done", note: tag },
        { task, status: "done", note: tag },
      ]),
      { evidence: "npm test", result: tag },
      { add_criterion: tag },
      { blocker: tag },
      { status: "paused", reason: tag },
      decide("resume"),
    ],
  },
  review: {
    paths: ["docs/handoffs/reviews/r.md"],
    begin: (_, project) =>
      project.init("r", {
        kind: "review",
        scope: "pre-impl",
        mode: "full",
        about: "x",
        members: [..."abcde"],
      }),
    moves: (tag) => [
      ...each([..."abcde"], (member) =>
        ["continue", "pause", "stop"].map((word) => ({ verdict: verdict(member, word, tag) })),
      ),
      ...each(["proceed", "override", "address", "abort"], (decision) => decide(decision, { reason: tag })),
    ],
  },
  loop: {
    paths: [LEDGER],
    begin(repo, project) {
      repo.write(LOOP_PLAN, planOf(3));
      repo.write(LEDGER, "# Task loop ledger — demo\n");
      return project.set(LEDGER, { line: ["Scan: clean", START] });
    },
    moves: (tag) =>
      each(["T1", "T2", "T3"], (task) => [
        `${task}: no test-writer — ${tag}`,
        `${task}: developer dispatched model=${tag}`,
        `Note ${task}: ${tag}`,
      ]).map((line) => ({ line: long(line) })),
  },
  checklist: {
    paths: ["docs/handoffs/checklists/job.md", "openspec/changes/job/tasks.md"],
    begin(repo, project) {
      repo.write(this.paths[1], "## 1. All\n\n- [ ] 1.1 A\n- [ ] 1.2 B\n- [ ] 1.3 C\n- [ ] 1.4 D\n");
      return project.init("job", { kind: "checklist" });
    },
    moves: (tag) => gateMoves(["1.1", "1.2", "1.3", "1.4"], tag),
  },
};
