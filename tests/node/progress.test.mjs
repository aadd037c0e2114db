// The progress workflow through the command, with real git.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OUTPUTS, PLAN, PROGRESS, plan, progress, Work } from "./support/progress.mjs";
import { Folder, RECORD, record, rulesOf, runsOf } from "./support/sandbox.mjs";

test("an agent that runs only what is printed finishes every gate set, from a subfolder, under the hook", async (t) => {
  const repo = await Work.on(t, [], ["test"], ["done"], ["test", "done"]);
  const [agent, seen] = [repo.at("src"), []];
  for (let turn = 0; ; turn++) {
    const { resolution, help, choices, output } = await agent.ok("show auth", { asToon: true });
    assert.ok(turn < 30 && Buffer.byteLength(output) < 1200, output);
    seen.push([resolution.action, ...(resolution.tasks ?? []), resolution.gate].join(" ").trim());
    if (resolution.action === "resume") agent.write(`file ${turn}.js`, "work\n");
    for (const run of runsOf(choices?.slice(0, 1) ?? help)) await agent.sh(run.replace(/<\w+>/g, "text"));
    if (resolution.finished) break;
  }
  const stops = seen.filter((step) => /^(report-and-stop|advance)/.test(step));
  assert.deepEqual(stops, [
    "report-and-stop 2 test",
    "report-and-stop 3 done",
    "advance 3",
    "report-and-stop 4 test",
    "report-and-stop 4 done",
    "advance 4",
    "report-and-stop",
  ]);
  assert.equal(await repo.sh("git status --porcelain"), "");
  assert.equal(
    (await repo.sh("git log --reverse --format=%s -8")).replaceAll("\n", ", "),
    "feat: part 1, chore: start task 2 of auth, feat: part 2, chore: start task 3 of auth, feat: part 3, chore: start task 4 of auth, feat: part 4, chore: finish auth",
  );
  assert.deepEqual((await repo.ok("validate --strict --since HEAD~8")).issues, []);
});

test("the review has what a commit would hold, comes again later, and writes nothing to git", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.commit(".gitattributes", "*.txt text eol=lf\n");
  await repo.move(1, "in-progress");
  await repo.refuses("set auth --task 1 --status done --commit HEAD", "gate-skipped");
  await repo.refuses(`set auth --task 1 --status done-review ${OUTPUTS}`, "nothing-to-review");
  repo.write("app/[id]/決済 v2.txt", "one\r\ntwo\r\n");
  symlinkSync("nowhere", join(repo.dir, "link"));
  await repo.sh("git rm -q README.md");
  await repo.refuses(
    "set auth --task 1 --status done-review --summary Built --lessons ' '",
    "output-missing",
  );

  const inGit = () => repo.sh("git count-objects -v && git ls-files -s && git for-each-ref");
  const before = await inGit();
  const { review, choices } = await repo.move(1, "done-review", OUTPUTS);
  assert.equal(await inGit(), before);
  assert.deepEqual(
    [review.diff, review.files.map(({ path }) => path)],
    ["3 files changed: +3 -1", ["README.md", "app/[id]/決済 v2.txt", "link"]],
  );
  await repo.decide(1, "stop");
  const later = await repo.expect("report-and-stop", /paused/, "auth");
  assert.deepEqual([later.review, later.choices, later.help], [review, choices, []]);

  await repo.run(choices[0].run);
  repo.write("app/[id]/stray.txt", "");
  const approved = await repo.ok("show auth");
  assert.deepEqual([approved.resolution.action, rulesOf(approved)], ["advance", ["unreviewed-file"]]);
  await repo.follow(approved.help);
  assert.match(await repo.sh("git status --porcelain -uall"), /^M docs.*\n\?\? app\/\[id\]\/stray.txt$/);
  assert.match(repo.read(PROGRESS), /task 1: approve at done-review\n {2}- by: Tester <tester@example.test>/);
  await repo.refuses(choices[1].run.replace("handoff ", "").replace("<reason>", "late"), "stale-command");
});

test("`done` needs commits on this branch that hold what was approved; a later rebase changes nothing", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.sh("git switch -qc other && git commit -q --allow-empty -m other && git switch -q main");
  await repo.approve(1, { "a.js": "a\n", "b.js": "b\n" });
  const done = "set auth --task 1 --status done";
  for (const flags of ["", "--commit other", "--commit nonsense"])
    await repo.refuses(`${done} ${flags}`, "commit-missing");

  // As after a commit that a hook has stopped.
  await repo.refuses(`${done} --commit HEAD`, "commit-missing");

  repo.write("a.js", "edited\n");
  await repo.expect("resume", /not as it is now: a.js/, "auth");
  repo.write("c.js", "");
  await repo.sh("git add a.js c.js && git commit -qnm work && git commit -qnam record");
  // Naming the commit that holds only the record hides nothing.
  const refusal = await repo.refuses(`${done} --commit HEAD`, "unreviewed-file");
  assert.match(refusal.issues[0].message, /: a.js, c.js$/);

  const { review } = await repo.run(refusal.help[0].run.replace(/<\w+>/g, "text"));
  assert.deepEqual(review.committed_before_review, [await repo.sh("git rev-parse --short=7 HEAD~")]);
  await repo.decide(1, "approve");
  const answer = await repo.move(1, "done", "--commit HEAD --commit HEAD~");
  assert.deepEqual([answer.resolution.finished, rulesOf(answer)], [true, ["left-uncommitted"]]);
  assert.match(repo.read(PROGRESS), /\| ✅ done \| Part 1 \(checkpoint: done\) \| \w{7}, \w{7} \|/);
  await repo.sh(
    "git commit -qam done && git rebase -q other && git reflog expire --expire=now --all && git gc -q --prune=now",
  );
  assert.deepEqual((await repo.ok("validate")).issues, []);
  assert.equal((await repo.move(1, "done", "--commit HEAD")).changed, false);
});

test("a hook's change of layout passes, and any other rewrite does not; the config can turn the check off", async (t) => {
  const repo = await Work.on(t, ["done"], ["done"]);
  repo.hook("pre-commit", "echo 'f(2);' > a.js && git add a.js");
  await repo.sh((await repo.approve(1, { "a.js": "f( 1 )\n" })).help[0].run);
  await repo.refuses("set auth --task 1 --status code-review --commit HEAD", "unreviewed-file");
  repo.hook("pre-commit", "echo 'f(1);' > a.js && git add a.js");
  await repo.sh("echo 'f (1)' > a.js && git commit -q --amend -am work");
  await repo.move(1, "code-review", "--commit HEAD");
  await repo.follow((await repo.expect("resume", /code review/, "auth")).help);

  await repo.commit(".handoff.yaml", "fingerprints: false\n");
  await repo.approve(2, { "b.js": "b\n" });
  repo.write("b.js", "edited\n");
  await repo.follow((await repo.expect("advance", /approved/, "auth")).help);
  assert.equal((await repo.ok("show auth")).resolution.finished, true);
});

test("`revert` discards nothing and prints how to; `skip` says what it leaves; `failed` asks", async (t) => {
  const repo = await Work.on(t, ["done"], []);
  await repo.move(1, "in-progress");
  repo.write("early.js", "early\n");
  await repo.sh("git add -A && git commit -qnm early && git rm -q README.md");
  repo.write("a.js", "a\n");
  assert.equal((await repo.move(1, "done-review", OUTPUTS)).review.committed_before_review.length, 1);
  const { resolution, help } = await repo.decide(1, "revert");
  assert.deepEqual([resolution.action, repo.read("a.js")], ["start", "a\n"]);
  await repo.follow(help);
  assert.deepEqual(
    ["a.js", "early.js", "README.md"].map((path) => repo.read(path)),
    [null, null, "README.md\n"],
  );
  await repo.sh("git stash pop");
  assert.equal(repo.read("a.js"), "a\n");

  await repo.refuses("set auth --task 1 --status failed", "reason-missing");
  await repo.refuses("set auth --task 1 --status skipped", "decision-required");
  const failed = await repo.move(1, "failed", "--reason 'No database'");
  assert.deepEqual(
    [failed.resolution.action, failed.resolution.reason],
    ["stop-ask", "task 1 failed: No database"],
  );
  await repo.refuses("set auth --task 2 --status in-progress", "second-task");
  assert.match((await repo.run(failed.choices.at(-1).run)).issues[0].message, /skipped.*a.js/);
});

for (const update of ["rebase -q", "merge -q -m m"]) {
  test(`after \`git ${update}\`, the printed revert leaves other people's work`, async (t) => {
    const repo = await Work.on(t, ["done"]);
    const lines = (first, last) => `${first}\n${"same\n".repeat(9)}${last}\n`;
    await repo.commit("old.js", lines("old", "old"));
    await repo.sh("git switch -qc work && handoff set auth --branch work");
    await repo.follow((await repo.approve(1, { "old.js": lines("ours", "old") })).help.slice(0, 1));
    await repo.sh("git switch -q main");
    repo.write("other.js", "theirs\n");
    repo.write("old.js", lines("old", "theirs"));
    await repo.sh(`git add -A && git commit -qm theirs && git switch -q work && git ${update} main`);
    const { help } = await repo.at("src").ok("decide auth revert --task 1");
    await repo.at("src").follow(help);
    assert.deepEqual([repo.read("old.js"), repo.read("other.js")], [lines("old", "theirs"), "theirs\n"]);
    assert.equal(await repo.sh("git status --porcelain"), `M ${PROGRESS}`);
  });
}

test("a record is found by its id, beside features, and says when another branch is checked out", async (t) => {
  const repo = await Folder.repository(t);
  const dated = "docs/plans/topic/2031-02-03-auth-progress.md";
  repo.write(dated, progress(["pending | T"], "Branch: work (planning)"));
  repo.write("docs/plans/completed/2030-01-01-auth-progress.md", progress(["done | T"], "Branch: main"));
  const shown = await repo.expect("start", /main is checked out, but the record's branch is work/, "auth");
  assert.deepEqual([shown.record.path, rulesOf(shown)], [dated, ["other-branch"]]);
  assert.equal((await repo.ok("show")).record.path, dated);
  assert.equal((await repo.handoff("set auth --branch elsewhere")).exit, 1);
  assert.equal((await repo.ok("set auth --branch main")).issues, undefined);

  repo.write(RECORD, record());
  repo.at("docs/plans").write("p.md", plan([]));
  const init = "init PAY-1 --kind progress --plan p.md";
  const created = await repo.at("docs/plans").ok(init);
  assert.match(repo.read(created.record.path), /^Plan: docs\/plans\/p.md$/m);
  await repo.at("docs/plans").follow(created.help);
  assert.equal((await repo.at("docs/plans").ok(init)).changed, false);
  assert.equal((await repo.ok("show PAY-1")).record.kind, "feature");
  const { count, records } = await repo.ok("list");
  assert.equal(count, "3 open of 4 in docs/handoffs and docs/plans");
  assert.deepEqual(
    records.map(({ kind, action }) => `${kind} ${action}`),
    ["feature start", "progress resume", "progress start"],
  );

  repo.write(PLAN, "# No tasks\n");
  assert.deepEqual(rulesOf(await repo.handoff(`init x --kind progress --plan ${PLAN}`)), ["plan-empty"]);
  assert.equal((await repo.handoff("init x --kind progress")).exit, 2);
  assert.equal((await repo.handoff("set auth --task 1 --status done --expected e")).exit, 2);
});

test("a hidden file of the user's with `lock` in its name is reviewed", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.move(1, "in-progress");
  repo.write(".terraform.lock.hcl", "one\n");
  const { review } = await repo.move(1, "done-review", OUTPUTS);
  assert.deepEqual(
    review.files.map(({ path }) => path),
    [".terraform.lock.hcl"],
  );
});

test("the stash that follows a `revert` leaves the decision in the record", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.follow((await repo.move(1, "in-progress")).help.slice(0, 1));
  repo.write("a.js", "a\n");
  await repo.follow((await repo.decide(1, "revert")).help.slice(0, 1));
  assert.equal(repo.read("a.js"), null);
  await repo.expect("start", /task 1/, "auth");
});
