// A repository with a record of every kind, each in the middle of its work.

import assert from "node:assert/strict";
import { open } from "agent-handoff/node";
import { SPEC_KIT, TASKS } from "./checklist.mjs";
import { LEDGER, PLAN as LOOP_PLAN, Loop } from "./loop.mjs";
import { PLAN, plan } from "./plan.mjs";
import { verdict } from "./review.mjs";
import { Folder, RECORD, record } from "./sandbox.mjs";

export const PATHS = {
  feature: RECORD,
  progress: "docs/plans/login-progress.md",
  plan: PLAN,
  review: "docs/handoffs/reviews/release.md",
  loop: LEDGER,
  checklist: TASKS,
};

const LOGIN = `export async function logIn(email, password) {
  const user = await users.byEmail(email);
  if (!user) return null;
  return startSession(user);
}
`;

const NOTES = `
# Refunds

A refund returns **all or part** of a payment. See \`refunds.js\`.

\`\`\`mermaid
graph LR
  Requested --> Approved --> Paid
\`\`\`

## Dev Log
`;

export async function showcase(t) {
  const repo = await Folder.repository(t);
  const project = await open(repo.dir, { host: { user: () => "Tester" } });
  const must = async (call) => {
    const answer = await call;
    assert.equal(answer.error, undefined, JSON.stringify(answer));
  };
  const base = await repo.commit("src/login.js", LOGIN);
  const feature = {
    layers: ["unit", "e2e"],
    phase: 4,
    round: 2,
    test_baseline_commit: base,
    feature_branch: "main",
  };
  repo.write(RECORD, record(feature, NOTES));
  repo.write(PLAN, authPlan(base));
  const loop = await runningLoop();
  for (const [path, text] of Object.entries({ ...loop.files, [LEDGER]: loop.text }))
    if (text) repo.write(path, text);
  repo.write(
    "docs/plans/login-implementation.md",
    [
      "Store password hashes (checkpoint: done)",
      "Check the password (checkpoint: done)",
      "Lock after five failures (checkpoint: test)",
    ]
      .map(
        (title, at) =>
          `## Task ${at + 1}: ${title}\n\n1. Write a test\n2. Implement\n3. Refactor\n4. Lessons\n`,
      )
      .join("\n"),
  );
  await must(project.init("login", { kind: "progress", plan: "docs/plans/login-implementation.md" }));
  repo.write(TASKS, SPEC_KIT);
  await must(project.set("001-export", { task: "T002", status: "in-progress" }));
  await repo.sh("git add -A && git commit -qm records");

  const outputs = { refactoring: "None was needed.", lessons: "none" };
  await must(project.set("login", { task: 1, status: "in-progress" }));
  repo.write("src/hash.js", "export const hash = scrypt;\n");
  await must(project.set("login", { task: 1, status: "done-review", summary: "Hashes", ...outputs }));
  await must(project.decide("login", { decision: "approve", task: 1 }));
  await repo.sh("git add -A && git commit -qm hashes");
  await must(project.set("login", { task: 1, status: "done", commit: "HEAD" }));
  await must(project.set("login", { task: 2, status: "in-progress" }));
  repo.write(
    "src/login.js",
    LOGIN.replace(
      "  if (!user) return null;\n",
      "  const isKnown = await matches(password, user?.hash ?? DECOY);\n  if (!user || !isKnown) return null;\n",
    ),
  );
  const summary = "A login now checks the password, in the same time whether or not the user exists.";
  await must(project.set("login", { task: 2, status: "done-review", summary, ...outputs }));

  const members = ["architecture", "qa", "security"];
  await must(
    project.init("release", {
      kind: "review",
      scope: "aggregate",
      mode: "full",
      members,
      files: ["src/login.js"],
    }),
  );
  const verdicts = [
    verdict("architecture"),
    verdict("qa", "pause", "No test covers an unknown user"),
    verdict("security", "stop", "Attempts are not limited"),
  ];
  await must(
    project.set("release", {
      verdict: verdicts,
      baseline_failures: "search > paging",
      failures: "search > paging\nlogin > rejects an empty password",
    }),
  );
  return repo;
}

function authPlan(base) {
  const rows = [
    ["T1", "Design the schema", "-", "x"],
    ["T2", "Store sessions", "T1"],
    ["T3", "Issue tokens", "T1"],
    ["T4", "Send reset mails", "-"],
    ["T5", "Guard the routes", "T2, T3"],
    ["T6", "Test end to end", "T4, T5"],
  ].map(([id, title, deps, box = " "]) => `${id} | ${title} | [sub-agent] | ${deps} | src/${id} | [${box}]`);
  const attempts = [
    "T1 | scout | completed | integrated | src/T1 | Merged",
    "T2 | builder | running | pending | src/T2 | The table exists; expiry is left",
  ];
  return plan(rows, { attempts, keys: { base_sha: base } });
}

async function runningLoop() {
  const loop = await Loop.started([{}, {}, { needs: "T1" }, { needs: "T2, T3" }]);
  const after = (minutes) => {
    loop.seconds += minutes * 60;
  };
  const checked = async (task, status) => {
    await loop.say(`${task}: verify started`, `${task}: code-reviewer dispatched model=big`);
    after(3);
    await loop.endVerify(task, 0, "ok");
    after(1);
    await loop.say(`${task}: code-reviewer done status=${status}`);
  };
  await loop.dispatch("T1");
  await loop.dispatch("T2");
  after(8);
  await loop.deliver("T1");
  await checked("T1", "findings");
  await loop.dispatch("T1", 1);
  after(5);
  const fix = await loop.deliver("T1");
  await checked("T1", "clean");
  await loop.say(`T1: fix round 1/5 (1 addressed, 0 open — done; commits ${fix})`);
  await loop.complete("T1");
  await loop.catchUp();
  await loop.dispatch("T3");
  for (const [at, title] of [
    "Index products",
    "Parse queries",
    "Rank results",
    "Page the results",
  ].entries()) {
    loop.files[LOOP_PLAN] = loop.files[LOOP_PLAN].replace(`Part ${at + 1}`, title);
  }
  return loop;
}
