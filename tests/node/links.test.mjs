// Records together: a phase's tasks, reviews that hold a record, and required reviews.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as plans from "./support/plan.mjs";
import { OUTPUTS, PLAN, PROGRESS, plan, Work } from "./support/progress.mjs";
import { give, membersOf, verdict } from "./support/review.mjs";
import { Folder, RECORD, record, rulesOf, runsOf } from "./support/sandbox.mjs";

const review = (repo, id, flags) => repo.ok(`init ${id} --kind review --members ada ${flags}`);

test("`show <feature>` alone drives a feature, its gated tasks and a halting review to the end", async (t) => {
  const repo = Object.setPrototypeOf(await Folder.repository(t), Work.prototype);
  const required =
    "  - { each: phase, before: start, phases: [tests], members: [ada] }\n  - { each: task, before: end, members: [ada] }\n";
  await repo.commit(".handoff.yaml", `phases: [plan, tests]\nreviews:\n${required}`);
  await repo.commit(PLAN, plan(["test", "done"], []));
  repo.hook("pre-commit");
  await repo.ok("init PAY-1");

  const [seen, verdicts] = [[], ["stop", "continue", "continue"]];
  for (let turn = 0; ; turn++) {
    const { resolution, via, help, choices, output } = await repo.ok("show PAY-1", { asToon: true });
    assert.ok(turn < 40 && Buffer.byteLength(output) < 2048, `${seen.join("\n")}\n${output}`);
    seen.push(`${via?.kind ?? "feature"} ${resolution.action}`);
    if (resolution.finished) break;
    if (resolution.phase === 0 && resolution.action === "resume" && repo.read(PROGRESS) === null) {
      await repo.sh(`handoff init auth --kind progress --plan ${PLAN} && handoff set PAY-1 --tasks auth`);
      assert.deepEqual(rulesOf(await repo.handoff("set PAY-1 --status in_review")), ["tasks-open"]);
      continue;
    }
    if (resolution.action === "report-and-stop" && via === undefined) {
      const [from, into] = resolution.branch
        ? [resolution.branch, "feature/PAY-1"]
        : ["feature/PAY-1", "main"];
      await repo.sh(`git switch -q ${into} && git merge -q --no-ff -m merge ${from}`);
      continue;
    }
    if (resolution.action === "resume")
      repo.write(`src/${resolution.phase}-${resolution.tasks}.js`, "work\n");
    if (resolution.action === "resume" && via === undefined)
      await repo.sh("git add src docs/handoffs && git commit -qm work");
    for (const run of runsOf(choices?.slice(0, 1) ?? help)) {
      const input = run.includes("--verdict")
        ? JSON.stringify(verdict("ada", verdicts.shift(), "A risk"))
        : "";
      await repo.sh(run.replace("<file>", "-").replace(/<\w+>/g, "text"), { input });
    }
  }
  assert.deepEqual(seen, [
    ...["feature start", "feature resume"],
    ...["progress start", "progress resume", "progress report-and-stop", "progress resume"],
    ...["review start", "review blocked", "progress resume", "progress report-and-stop", "progress advance"],
    ...["progress start", "progress resume", "review start", "progress resume"],
    ...["feature resume", "feature report-and-stop", "feature advance"],
    ...[
      "feature advance",
      "review start",
      "feature start",
      "feature resume",
      "feature report-and-stop",
      "feature advance",
    ],
    ...["feature report-and-stop", "feature report-and-stop"],
  ]);
  assert.deepEqual([repo.fields().phase_tasks, await repo.sh("git status --porcelain")], [null, ""]);
  assert.deepEqual((await repo.ok("validate")).issues, []);
});

test("an open review holds every move forward, and nothing else; later work does not wake a passed one", async (t) => {
  const repo = await Work.on(t, ["done"], []);
  await repo.move(1, "in-progress");
  repo.write("a.js", "a\n");
  await review(repo, "group", "--scope file-group --mode full --for auth --task 1");
  await give(repo, "group", verdict("ada", "continue", "Minor for now"));
  const { record: made, briefs } = await review(
    repo,
    "all",
    `--scope pre-commit --mode full --for ${PROGRESS} --task 1 --full`,
  );
  assert.deepEqual(
    [made.path, briefs.earlier_concerns.map(({ description }) => description)],
    ["docs/handoffs/reviews/auth/all.md", ["Minor for now"]],
  );

  const shown = await repo.ok("show --full");
  assert.deepEqual(
    [shown.record.kind, shown.via.id, membersOf(shown), shown.state.tasks.length],
    ["progress", "all", ["ada"], 2],
  );
  await repo.refuses(`set auth --task 1 --status done-review ${OUTPUTS}`, "review-open");
  await repo.ok("set auth --note 'Waiting'");
  await give(repo, "all", verdict("ada"));
  repo.write("b.js", "b\n");
  assert.equal((await repo.expect("start", /stale/, "auth")).via.id, "all");
  await give(repo, "all", verdict("ada"));
  await repo.move(1, "done-review", OUTPUTS);
  await repo.follow((await repo.decide(1, "approve")).help);
  repo.write("a.js", "task 2\n");
  assert.equal((await repo.expect("start", /task 2/, "auth")).via, undefined);

  await review(repo, "next", "--scope pre-impl --mode interactive --for auth --task 2");
  await give(repo, "next", { ...verdict("ada"), addressed_by_plan: [] });
  await repo.sh("handoff decide next drop");
  await repo.expect("blocked", /drop/, "auth");
  assert.equal((await repo.decide(2, "skip")).resolution.finished, true);
});

test("an advisory review holds only by its merge delta; a plan's own edits do not outdate a review of its design", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(plans.PLAN, plans.plan([plans.task("T1"), plans.task("T2")]));
  await review(repo, "design", "--scope pre-impl --mode full --for auth");
  await give(repo, "design", verdict("ada"));
  await repo.ok("set auth --next 'Begin' --note 'Reviewed'");
  await repo.expect("start", /safe to run/, "auth");
  await repo.ok("set auth --task T2 --scope lib");
  await repo.expect("start", /stale/, "auth");
  assert.deepEqual(rulesOf(await repo.handoff("set auth --task T1 --agent a --agent-status running")), [
    "review-open",
  ]);
  await give(repo, "design", verdict("ada"));

  await review(repo, "merged", "--scope aggregate --mode advisory --for auth");
  await repo.ok("set auth --task T1 --status done");
  await repo.ok("set merged --baseline-failures - ", { input: "old" });
  await repo.ok("set merged --failures -", { input: "old\nnew" });
  await repo.expect("blocked", /new/, "auth");
  assert.deepEqual(rulesOf(await repo.handoff("set auth --task T2 --status done")), ["review-open"]);
  assert.equal((await repo.ok("plan cancel --reason 'Given up'")).resolution.finished, true);
});

test("a required review is asked for before a start and an end, and a weaker one does not count", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(
    ".handoff.yaml",
    "reviews:\n  - { each: task, before: start, members: [ada] }\n  - { each: task, before: end }\n",
  );
  repo.write(plans.PLAN, plans.plan([plans.task("T1")]));
  await review(repo, "weak", "--scope pre-impl --mode advisory --for auth --task T1");
  const refusal = await repo.handoff("set auth --task T1 --status done");
  assert.deepEqual(rulesOf(refusal), ["review-required", "review-required"]);
  const { help } = await repo.expect("advance", /before task T1 starts/, "auth");
  assert.equal(help[0].run, refusal.help[0].run);
  await give(repo, (await repo.run(help[0].run)).record.path, verdict("ada"));
  await repo.ok("set auth --task T1 --agent a --agent-status running");
  await repo.follow((await repo.ok("set auth --task T1 --agent-status completed")).help);
  const { choices } = await repo.expect("stop-ask", /requires this review, and no member/, "auth");
  await repo.sh(choices[1].run.replace("<reason>", "Trivial"));
  await repo.ok("set auth --task T1 --integration integrated --status done");

  for (const [entry, message] of [
    ["{ each: tasks, before: end }", /phase, task/],
    ["{ each: task }", /`before`/],
    ["{ each: phase, before: end, phases: [units] }", /one of: plan/],
  ]) {
    repo.write(".handoff.yaml", `reviews: [${entry}]\n`);
    assert.match((await repo.handoff("list")).issues[0].message, message);
  }
});

test("a task's review has its committed work and the required members; a late one can be mended", async (t) => {
  const repo = await Work.on(t, [], []);
  await repo.commit(".handoff.yaml", "reviews: [{ each: task, before: end, members: [eve] }]\n");
  await repo.move(1, "in-progress");
  await repo.commit("a.js");
  const made = await repo.ok(
    "init r --kind review --scope pre-commit --mode full --for auth --task 1 --full",
  );
  assert.deepEqual([membersOf(made), made.briefs.material.files], [["eve"], ["a.js"]]);
  await give(repo, "r", verdict("eve"));
  await repo.move(1, "done", "--commit HEAD");

  await review(repo, "late", "--scope aggregate --mode full --for auth --task 1");
  await give(repo, "late", verdict("ada", "stop"));
  repo.write("a.js", "mended\n");
  await repo.sh((await repo.expect("blocked", /halted/, "auth")).choices[1].run);
  await give(repo, "late", verdict("ada"));
  await repo.expect("start", /task 2/, "auth");
  await repo.ok("set r --baseline-failures /dev/null --failures -", { input: "new" });
  await repo.expect("blocked", /not in the baseline/, "auth");
});

test("a plan task's review leaves out the tasks beside it", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(
    plans.PLAN,
    plans.plan([plans.task("T1"), plans.task("T2")], {
      keys: { base_sha: await repo.sh("git rev-parse HEAD") },
    }),
  );
  await repo.commit("src/T1/a.js");
  const { briefs } = await review(repo, "r", "--scope pre-commit --mode full --for auth --task T1 --full");
  assert.match(briefs.material.diff, /src\/T1\/a.js/);
  await give(repo, "r", verdict("ada"));
  repo.write("src/T2/b.js", "");
  await repo.ok("set auth --task T1 --status done");
});

test("a dangling or circular link is an error that names it; off the phase's branch, the way there comes first", async (t) => {
  const repo = await Folder.repository(t);
  await repo.startWork("in_progress");
  repo.write(plans.PLAN, plans.plan([plans.task("T1")]));
  await review(repo, "r", "--scope pre-impl --mode advisory --for auth");
  for (const [args, rule] of [
    ["set PAY-1 --tasks nothing", "link-dangling"],
    ["set PAY-1 --tasks PAY-1", "link-circular"],
    ["set PAY-1 --tasks r", "link-circular"],
    ["init x --kind review --scope pre-impl --mode full --for nothing", "link-dangling"],
    ["init x --kind review --scope pre-impl --mode full --for r", "link-circular"],
    ["init x --kind review --scope pre-impl --mode full --for auth --task T9", "unknown-task"],
  ]) {
    await repo.refuses(args, [rule]);
  }
  assert.equal((await repo.handoff("set PAY-1 --tasks ../outside.md")).exit, 2);

  await repo.at("plan").ok(`set PAY-1 --tasks ${plans.PLAN.slice("plan/".length)}`);
  await repo.sh("git add -A && git commit -qm link && git switch -q main");
  const away = await repo.expect("resume");
  assert.equal((await repo.run(runsOf(away.help).join(" >/dev/null 2>&1 && "))).via.kind, "plan");

  const { choices } = await repo.refuses("set PAY-1 --clear tasks", ["decision-required"]);
  assert.equal((await repo.run(`${choices[0].run} --dry-run`)).changed, true);
  await repo.sh(`git rm -q ${plans.PLAN}`);
  for (const args of ["show PAY-1", "show r", "set PAY-1 --status in_review"])
    await repo.refuses(args, ["link-dangling"]);
  assert.deepEqual(rulesOf(await repo.handoff("validate")), ["link-dangling", "link-dangling"]);
  await repo.ok("set PAY-1 --note 'The plan is lost'");
  await repo.ok("set PAY-1 --clear tasks");
  repo.write(RECORD, record({ tasks: ["a", "b"] }));
  assert.deepEqual((await repo.ok(`validate ${RECORD}`)).issues, []);
});

test("records of one name each get their required review", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(".handoff.yaml", "reviews: [{ each: task, before: start, members: [ada] }]\n");
  const paths = ["docs/plans/auth-progress.md", "docs/plans/web/auth-progress.md"];
  for (const path of paths) repo.write(path, "| # | Status | Task |\n|-|-|-|\n| 1 | pending | T |\n");
  for (const path of paths) {
    const { help } = await repo.expect("advance", /before task 1 starts/, path);
    await give(repo, (await repo.run(help[0].run)).record.path, verdict("ada"));
    await repo.ok(`set ${path} --task 1 --status in-progress`);
  }
});

test("a halted feature holds its tasks, and is deleted once its cancel is committed", async (t) => {
  const repo = Object.setPrototypeOf(await Folder.repository(t), Work.prototype);
  await repo.startWork("in_progress");
  repo.hook("pre-commit");
  repo.write(plans.PLAN, plans.plan([plans.task("T1")]));
  await repo.ok("set PAY-1 --tasks auth");
  await review(repo, "r", "--scope pre-impl --mode full --for PAY-1");
  await give(repo, "r", verdict("ada", "stop"));
  await repo.sh("git add -A && git commit -qm halt");
  assert.equal((await repo.expect("blocked", /halted/, "auth")).via.id, "r");
  await repo.refuses("set auth --task T1 --status done", "review-open");
  await repo.stops(`git rm -q ${RECORD} && git commit -qm gone`, /record-deleted/);

  await repo.sh("git reset -q --hard");
  await repo.follow((await repo.ok("decide PAY-1 cancel --reason 'Not wanted'")).help);
  await repo.expect("start", /./, "auth");
  await repo.sh(`git rm -qr ${RECORD} docs/handoffs/reviews && git commit -qm gone`);
  assert.deepEqual((await repo.ok("validate --since feat/pay")).issues, []);
  await repo.sh("git switch -q main");
  assert.equal((await repo.expect("report-and-stop", /cancelled/)).resolution.finished, true);
});

test("a range fails on a jump by hand, and passes a squash of honest moves", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(RECORD, record());
  await repo.sh("git switch -qc feat/pay");
  for (const phase of [1, 2, 3]) {
    await repo.ok("decide PAY-1 approve");
    await repo.ok(`set PAY-1 --phase ${phase} --status not_started ${phase === 2 ? "--baseline HEAD" : ""}`);
    await repo.sh("git commit -qam move");
  }
  await repo.sh("git switch -q main");
  await repo.merge("feat/pay", "squash");
  assert.deepEqual((await repo.ok("validate --since HEAD~")).issues, []);
  await repo.commit(RECORD, repo.read(RECORD).replace("phase: 3", "phase: 5"));
  await repo.refuses("validate --since HEAD~", ["phase-skipped"]);
});
