// The gates at commit, under a real pre-commit hook, and in CI.

import assert from "node:assert/strict";
import { test } from "node:test";
import { OUTPUTS, PLAN, PROGRESS, plan, progress, Work } from "./support/progress.mjs";
import { Folder, RECORD, record, rulesOf } from "./support/sandbox.mjs";

const COMMIT = "git add -A && git commit -qm work";

test("commit-before-review is stopped; then edit-after-approval is stopped", async (t) => {
  const repo = await Work.on(t, ["test", "done"]);
  await repo.move(1, "in-progress");
  repo.write("a.js", "test\n");
  await repo.stops(
    "git add a.js && git commit -m early",
    /commit-before-review.*task 1's test gate.*a.js.*--status test-review/,
  );
  await repo.move(1, "test-review", "--expected 'It logs in'");
  await repo.stops(COMMIT, /task 1 waits at its test gate.*a person must decide/);
  await repo.sh(`git commit -qm 'the record alone' ${PROGRESS}`);
  await repo.decide(1, "approve");
  await repo.stops("git commit -am early", /task 1's done gate/);

  await repo.move(1, "done-review", OUTPUTS);
  await repo.decide(1, "approve");
  repo.write("a.js", "edited\n");
  await repo.stops("git commit -m late a.js", /unreviewed-file.*task 1.*a.js.*new review/);
  repo.write("a.js", "test\n");
  repo.write("b.js", "");
  await repo.stops(COMMIT, /unreviewed-file.*change to b.js;/);
  await repo.sh("git commit -qm work a.js");
  await repo.stops("git commit --amend -m work", /unreviewed-file/);
});

test("a gated task edited to done is stopped, staged or not; rows that were done before are not", async (t) => {
  const repo = await Work.on(t, [], [], []);
  repo.write(PLAN, plan(["done"], ["done"], []));
  repo.write(
    PROGRESS,
    progress(["✅ done | Old", "🔄 in-progress | Two (checkpoint: test)", "⬜ pending | Three"]),
  );
  await repo.sh("git add -A && git commit -qnm legacy");
  repo.edit("🔄 in-progress | Two (checkpoint: test)", "✅ done | Two");
  repo.write("a.js", "");
  await repo.stops(
    "git add a.js && git commit -m work",
    /gate-bypassed.*task 2.*test gate.*back to in-progress/,
  );
  await repo.stops(COMMIT, /issues\[1\].*\n.*gate-bypassed/);
  const archived = "docs/plans/completed/auth-progress.md";
  repo.at("docs/plans/completed");
  await repo.stops(`git mv ${PROGRESS} ${archived} && git commit -m archive`, /gate-bypassed/);
  await repo.sh("git reset -q --hard");

  repo.edit("⬜ pending", "✅ done");
  await repo.sh(COMMIT);
  repo.at("docs/plans/completed");
  repo.write("a.js", "");
  await repo.sh(`git mv ${PROGRESS} ${archived} && ${COMMIT}`);
  repo.write("docs/plans/adopted-progress.md", progress(["✅ done | T (checkpoint: done) | (this commit)"]));
  await repo.commit("docs/plans/prose.md");
  await repo.sh(COMMIT);
});

test("what a merge, a squash or a cherry-pick brings in is exempt, and only that", async (t) => {
  const repo = await Work.on(t, ["done"]);
  repo.hook("pre-merge-commit");
  await repo.commit("moved.js", "1\n2\n3\n4\n");
  await repo.sh("git branch side && git mv moved.js renamed.js");
  await repo.commit("both.js", "ours\n");
  await repo.sh("git commit -qm rename");
  await repo.move(1, "in-progress");
  await repo.sh("git commit -qam start && git tag start && git switch -q side");
  repo.env.GIT_AUTHOR_EMAIL = "teammate@example.test";
  await repo.commit("moved.js", "1\n2\n3\n4\n5\n");
  await repo.commit(
    "docs/plans/side-progress.md",
    progress(["⬜ pending | T (checkpoint: done)"], "Branch: side"),
  );
  await repo.sh("git tag clean");
  await repo.commit("both.js", "theirs\n");
  delete repo.env.GIT_AUTHOR_EMAIL;
  await repo.sh("git switch -q main");

  const resolved = "; echo resolved > both.js && git add -A && git commit -qm merged";
  for (const command of [
    "git merge -q -m m clean",
    "git merge --squash clean && git commit -qm s",
    `git merge side${resolved}`,
    `git merge --squash side${resolved}`,
    `git cherry-pick side${resolved}`,
  ]) {
    await repo.sh(command);
    assert.notEqual(await repo.sh("git rev-parse HEAD"), await repo.sh("git rev-parse start"), command);
    if (command.startsWith("git merge -q"))
      assert.deepEqual(
        (await repo.ok("validate --since start~", { asToon: true })).issues.filter(
          ({ severity }) => severity === "error",
        ),
        [],
      );
    await repo.sh("git reset -q --hard start");
  }
  await repo.stops(
    "git merge --no-commit clean && echo own > a.js && git add -A && git commit -m m",
    /so a.js cannot be committed/,
  );
  await repo.sh("git merge --abort && git switch -qc hotfix");
  await repo.commit("fix.js");
});

test("amends, a squash of finished work and several `set`s in one commit go through", async (t) => {
  const repo = await Work.on(t, [], ["done"], ["done"]);
  await repo.sh("git tag base");
  await repo.move(1, "in-progress");
  await repo.commit("one.js");
  await repo.move(1, "done", "--commit HEAD");
  await repo.approve(2, { "two.js": "2\n", "late.js": "2\n" });
  await repo.sh("git add two.js && git commit -qam two && git commit -q --amend -m 'two, reworded'");
  await repo.move(2, "done", "--commit HEAD");
  await repo.move(3, "in-progress");
  await repo.sh("git commit -q --amend -am 'two, with the record'");
  await repo.ok("validate --since base");
  await repo.sh(`git reset -q --soft base && ${COMMIT}`);
  await repo.sh("git clone -q --no-local . ../ci && git -C ../ci switch -q --detach");
  await repo.at("../ci").ok("validate --since base");
  repo.write("two.js", "3\n");
  await repo.stops(COMMIT, /task 3's done gate.*two.js/);
});

test("--since finds what a skipped hook would have, on a detached HEAD too", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.sh("git tag base");
  await repo.commit("before.js");
  await repo.move(1, "in-progress");
  repo.write("a.js", "");
  await repo.sh("git add -A && git commit -qnm early && git switch -q --detach");
  assert.match(
    (await repo.refuses("validate --since base", "commit-before-review")).issues[0].message,
    /so a.js cannot be committed/,
  );
  await repo.sh("git switch -q main");
  await repo.move(1, "done-review", `${OUTPUTS} --commit HEAD`);
  await repo.decide(1, "approve");
  await repo.sh("git commit -qam reviewed");
  await repo.ok("validate --since base");
  await repo.sh("echo late > a.js && git commit -qnam late");
  await repo.refuses("validate --since base", "unreviewed-file");
  assert.match((await repo.handoff("validate --since nowhere")).error, /no commit nowhere/);
  assert.equal((await repo.handoff("validate --since base --staged")).exit, 2);
});

test("--since sees work committed ahead of its record, and a record that the range adds; not a cherry-pick", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.sh("git branch work");
  await repo.commit("theirs.js");
  await repo.sh("git switch -q work && handoff set auth --branch work");
  await repo.move(1, "in-progress");
  await repo.sh(`git commit -qam start && git cherry-pick main`);
  await repo.ok("validate --since main");

  await repo.sh("git reset -q --hard main && handoff set auth --branch work");
  await repo.move(1, "in-progress");
  await repo.sh("echo early > a.js && git add a.js && git commit -qnm early && git commit -qam record");
  await repo.refuses("validate --since main", "commit-before-review");
  await repo.sh("git branch -m pr-1");
  await repo.refuses("validate --since main", "commit-before-review");

  await repo.sh("git reset -q --hard main");
  const added = "docs/plans/added-progress.md";
  await repo.commit(added, progress(["in-progress | T (checkpoint: done)"], ""));
  repo.write(added, progress(["done | T (checkpoint: done)"], ""));
  await repo.sh("git commit -qnam done");
  await repo.refuses("validate --since main", "gate-bypassed");
});

test("a started task cannot be edited out of the hook's sight", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.sh("git tag base");
  await repo.commit("between.js");
  await repo.move(1, "in-progress");
  await repo.sh(`git reset -q --soft base && ${COMMIT}`);
  for (const status of ["⬜ pending", "⏭ skipped"]) {
    repo.edit("🔄 in-progress", status);
    repo.write("a.js", "");
    await repo.stops(COMMIT, /gate-bypassed.*back to in-progress/);
    await repo.follow((await repo.expect("stop-ask", /by hand/, "auth")).help);
  }
});

test("in a monorepo, a package's open gate holds work outside it, but not another's records", async (t) => {
  const repo = Object.setPrototypeOf(await Folder.repository(t), Work.prototype);
  for (const app of ["shop", "admin"])
    await repo.commit(`apps/${app}/.handoff.yaml`, "folders: {progress: work}\n");
  repo.hook("pre-commit");
  const shop = repo.at("apps/shop");
  shop.write("work/auth-progress.md", progress(["in-progress | T (checkpoint: done)"], "Branch: main"));
  await repo.commit(`apps/admin/${RECORD}`, record());
  repo.write("lib/a.js", "");
  await repo.stops(COMMIT, /apps\/shop\/work\/auth-progress.md.*commit-before-review/);
  await shop.ok(`set auth --task 1 --status done-review ${OUTPUTS}`);
  await repo.follow((await repo.ok("-C apps/shop decide auth approve --task 1")).help);
  assert.equal((await shop.ok("show auth")).resolution.finished, true);
});

test("a feature cannot go back without a new round; a jump forward only warns", async (t) => {
  const repo = await Folder.repository(t);
  const at = (phase, round = 1) => record({ phase, round, test_baseline_commit: "abc1234" });
  await repo.commit(RECORD, at(3, 2));
  for (const [text, exit, rules] of [
    [at(2, 2), 1, ["going-back"]],
    [at(3, 1), 1, ["going-back"]],
    [at(4, 2), 0, []],
    [at(2, 3), 0, []],
    [at(6, 2), 0, ["phase-skipped"]],
  ]) {
    repo.write(RECORD, text);
    const answer = await repo.run("git add -A && handoff validate --staged", { asToon: true });
    assert.deepEqual([answer.exit, rulesOf(answer)], [exit, rules]);
  }
  await repo.commit(RECORD, at(2, 2));
  assert.deepEqual(rulesOf(await repo.handoff("validate --since HEAD~")), ["going-back"]);
  await repo.commit(RECORD, at(9, 2));
  repo.write(RECORD, at(2, 2));
  await repo
    .run("git add -A && handoff validate --staged")
    .then(({ issues }) => assert.deepEqual(issues, []));
});
