// Which edits by hand a record takes: prose, and a state that `set` would have written.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { planOf } from "./support/loop.mjs";
import { Folder, RECORD, record, rulesOf, runsOf } from "./support/sandbox.mjs";

/** Judges edits of one record, each given as the arguments of `replace` or as a function. */
async function editor(repo, path) {
  const project = await open(repo.dir);
  const check = async (...edit) => {
    const text = repo.read(path);
    const edited = edit.length === 1 ? edit[0](text) : text.replace(...edit);
    assert.notEqual(edited, text);
    const answer = await project.checkEdit(path, edited);
    assert.equal(repo.read(path), text);
    return answer;
  };
  return {
    project,
    async passes(...edit) {
      const answer = await check(...edit);
      assert.deepEqual(answer, { checked: 1, issues: [] });
    },
    async denies(edit, rule, set) {
      const answer = await check(...edit);
      assert.ok(answer.code === "refused" && rulesOf(answer).includes(rule), JSON.stringify(answer));
      assert.match(answer.help[0].run, set);
      return answer;
    },
  };
}

test("a feature: prose and legal changes pass, and a move that `set` refuses or records more of does not", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git switch -qc feat/pay");
  await repo.commit(RECORD, record());
  await repo.sh("git switch -qc work");
  const { passes, denies } = await editor(repo, RECORD);
  await passes((text) => `${text}\nphase: 4 is what the ticket calls it\n`);
  await passes("id: PAY-1", "id: PAY-1 # the ticket\ndomain: payments\nowner: me");
  await passes("  - e2e\n", "");
  await denies(["phase: 0", "phase: 1"], "unverified-end", /^handoff set PAY-1 --phase 1$/);
  await denies(["not_started", "complete"], "unverified-end", /--status complete$/);
  await denies(["round: 1", "round: 1\nrestarts: 1"], "hand-edit", /^handoff show PAY-1$/);
  await denies(["phase: 0", "phase: [0"], "yaml-syntax", /^handoff show PAY-1$/);
  const { help } = await denies(
    ["not_started", "in_progress\nactive_branch: work"],
    "hand-edit",
    /--branch work$/,
  );
  await repo.follow(help);
  assert.equal(repo.fields().phase_status, "in_progress");
  await denies([/active_base: .*/, `active_base: ${"a".repeat(40)}`], "hand-edit", /show/);
});

test("a broken record takes any edit, a new one must be valid, and other files are not judged", async (t) => {
  const repo = await Folder.repository(t);
  const { passes, project } = await editor(repo, RECORD);
  const invalid = await project.checkEdit(RECORD, record({ phase: 2 }));
  assert.deepEqual(
    [rulesOf(invalid), runsOf(invalid.help)],
    [["baseline-missing"], ["handoff init PAY-1 --kind feature"]],
  );
  assert.equal((await project.checkEdit(RECORD, record())).checked, 1);
  for (const path of ["README.md", "docs/handoffs/README.md", "docs/plans/auth-design.md"]) {
    assert.deepEqual(await project.checkEdit(path, "---\nphase: 9\n"), { checked: 0, issues: [] });
  }
  repo.write(RECORD, record().replace("round: 1", "round: 1\nround: 2"));
  await passes("round: 2\n", "");
});

test("a progress file: no edit passes a gate, takes one away or writes the log", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("auth.md", "## Task 1: Login (checkpoint: done)\n\n## Task 2: Logout\n");
  await repo.sh("handoff init auth --kind progress --plan auth.md && git add -A && git commit -qm plan");
  const { passes, denies, project } = await editor(repo, "docs/plans/auth-progress.md");
  await passes("Logout", "Log out");
  await denies([/\S+ pending/, "in-progress"], "hand-edit", /--task 1 --status in-progress$/);
  await project.set("auth", { task: 1, status: "in-progress" });
  await denies([/\S+ in-progress \|/, "done |"], "gate-skipped", /--task 1 --status done --commit HEAD$/);
  await denies([/\S+ in-progress \|/, "skipped |"], "decision-required", /--status skipped$/);
  await denies([/ \(checkpoint: done\)/, ""], "hand-edit", /show/);
  await denies([/\| 1 .*\n/, ""], "hand-edit", /show/);
  await denies(
    [(text) => `${text}- 2031-02-03T04:05:06Z task 1: approve at done-review\n  - by: Tester\n`],
    "hand-edit",
    /show/,
  );
});

test("a progress file that is kept by hand takes the moves that involve no gate", async (t) => {
  const repo = await Folder.repository(t);
  const path = "docs/plans/auth-progress.md";
  await repo.commit(
    path,
    "# Progress\n\n| # | Status | Task | Commit |\n|-|-|-|-|\n| 1 | pending | Login | |\n| 2 | pending | Logout | |\n",
  );
  const { passes, denies } = await editor(repo, path);
  await passes("pending", "in-progress");
  await passes(
    /\| 1 .*\n.*\n/,
    "| 1 | pending | Schema | |\n| 2 | pending | Login | |\n| 3 | pending | Logout | |\n",
  );
  await denies([/pending/g, "in-progress"], "second-task", /--task 1/);
});

test("a plan: planning passes, and so does a tick that `set` would make", async (t) => {
  const repo = await Folder.repository(t);
  const { passes, denies, project } = await editor(repo, "plan/auth-Plan.md");
  await project.init("auth", { kind: "plan", goal: "Users log in" });
  await project.set("auth", { add_task: "Sessions", owner: "sub-agent", scope: ["src"] });
  await project.set("auth", { add_task: "Form", deps: ["T1"] });
  const tick = (task) => [new RegExp(`\\[ \\](?=.*${task} )|(?<=${task} .*)\\[ \\]`, "g"), "[x]"];
  await passes("Sessions", "Store sessions");
  await passes(...tick("T1"));
  await passes(/\| \[ \]/g, "| [x]");
  await denies(tick("(?<!\\[main\\].*)T2"), "dependency-open", /--task T2 --status done$/);
  await denies(["status: active", "status: completed"], "hand-edit", /--status completed$/);
  await denies(
    [/verification_status: .*/, "verification_status: verified"],
    "hand-edit",
    /--evidence <command>/,
  );

  await project.set("auth", { task: "T1", agent: "scout", agent_status: "running" });
  await passes(/(scout.*)running/, "$1completed");
  await denies([/.*scout.*running.*\n/, ""], "hand-edit", /--agent scout --agent-status <status>$/);
  await project.set("auth", { task: "T1", agent_status: "failed" });
  await denies([/(scout.*)failed/, "$1running"], "attempt-ended", /--agent-status running$/);
});

test("a review: prose passes, and a verdict does not", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("auth.js", "secret\n");
  const { passes, denies, project } = await editor(repo, "docs/handoffs/reviews/check.md");
  await project.init("check", { kind: "review", scope: "pre-commit", mode: "full", members: ["qa"] });
  await project.set("check", {
    verdict: { cabinet_member: "qa", verdict: "stop", concerns: [{ description: "A secret" }] },
  });
  await passes(/^# .*\n/m, "$&\nWritten on a Friday.\n");
  await denies([/(qa.*)stop/g, "$1continue"], "hand-edit", /set check --verdict <file>$/);
});

test("a ledger: a line that `set` would take passes, and an unearned one or a rewritten past does not", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("plan.md", planOf(1));
  const { record } = await (await open(repo.dir)).init("demo", { kind: "loop", plan: "plan.md" });
  const { passes, denies, project } = await editor(repo, record.path);
  await project.set("demo", { line: "Scan: clean" });
  const line = (body) => (text) => `${text}${body} @ 2031-02-03T04:05:06Z\n`;
  await passes(line("TASK-001: no test-writer — glue"));
  await passes(line("Note: lunch"));
  await denies(
    [line("TASK-001: complete (review clean)")],
    "not-earned",
    /--line 'TASK-001: complete \(review clean\)'$/,
  );
  await denies([line("TASK-001: no test-writer - glue")], "hand-edit", /--line/);
  await denies(["Scan: clean", "Scan: dirty"], "hand-edit", /show/);
  await denies([/@ \d{4}/, "@ 1999"], "ledger-rewritten", /show/);
});
