// The routing table, by local git alone.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Folder, RECORD, record, rulesOf, runsOf } from "./support/sandbox.mjs";

async function inReview(t, status) {
  const repo = await Folder.repository(t);
  await repo.startWork(status);
  return repo;
}

test("no record is `plan`, with near matches", async (t) => {
  const repo = await Folder.repository(t);
  await repo.ok("init PAY-1");
  const answer = await repo.expect("plan", /did you mean PAY-1\?/, "pay-1x");
  assert.deepEqual(runsOf(answer.help), ["handoff show PAY-1", "handoff init pay-1x"]);
  assert.equal((await repo.handoff("set PAY-2 --note x")).code, "not-found");
});

test("a record deleted before its last phase is `stop-ask`, and can be restored or begun again", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(RECORD, record({ phase: 1 }));
  await repo.sh(`git rm -q ${RECORD}`);
  await repo.expect("stop-ask", /never ended \(record deleted here\)/);
  await repo.sh("git commit -qm gone");
  const { choices } = await repo.expect("stop-ask", /record deleted in [0-9a-f]{7}/);
  await repo.follow(choices);
  assert.equal((await repo.expect("start")).resolution.phase, 1);
  await repo.sh("git reset -q --hard");
  assert.equal((await repo.ok("init PAY-1")).resolution.phase, 0);
});

test("`set` records where the branch was cut, and its tip on entering review", async (t) => {
  const repo = await inReview(t);
  const { active_base, active_head } = repo.fields();
  assert.equal(active_base, await repo.sh("git rev-parse feat/pay"));
  assert.equal(active_head, await repo.sh("git rev-parse HEAD~1"));
});

test("work in progress resumes, advances once merged, and stops if its branch is gone", async (t) => {
  const repo = await inReview(t, "in_progress");
  assert.equal((await repo.expect("resume")).resolution.branch, "work");
  await repo.sh("git switch -q feat/pay");
  await repo.merge("work", "merge");
  await repo.expect("advance", /work is merged/);
  await repo.sh("git branch -D work");
  const { choices } = await repo.expect("stop-ask", /work is gone/);
  assert.match(runsOf(choices).join(), /approve.*restart/);
});

for (const method of ["merge", "squash", "rebase", "fast-forward"]) {
  test(`a ${method} is recognised, also after later edits and once the branch is gone`, async (t) => {
    const repo = await inReview(t);
    await repo.expect("report-and-stop", /wait for its merge/);
    await repo.sh("git switch -q feat/pay");
    if (method !== "fast-forward") await repo.commit("other.js");
    await repo.merge("work", method);
    await repo.commit("src/pay.js", "one\n2\nthree\n");
    await repo.expect("advance");
    await repo.sh("git branch -D work");
    await repo.expect("advance");
  });

  test(`work committed after a ${method} is not merged, but a later record commit is no work`, async (t) => {
    const repo = await inReview(t);
    await repo.sh("git switch -q feat/pay");
    await repo.merge("work", method);
    await repo.sh("git switch -q work && handoff set PAY-1 --note late && git commit -qam note");
    await repo.commit("docs/handoffs/PAY-2.md", record({ id: "PAY-2" }));
    const { help } = await repo.expect("advance");
    await repo.commit("src/more.js");
    await repo.expect("report-and-stop");
    await repo.sh("git reset -q --hard HEAD~1");
    await repo.follow(help);
    assert.match(repo.read(RECORD), /note: late/);
  });
}

test("a squash is recognised after the base changed the next line, and after merging the base back", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit("list.txt", "a\nb\nc\nd\n");
  await repo.startWork();
  await repo.commit("list.txt", "A\nb\nc\nd\n");
  await repo.commit("logo.bin", Buffer.from([0, 1, 2]));
  await repo.sh("git switch -q feat/pay");
  await repo.commit("list.txt", "a\nb\nC\nd\n");
  await repo.merge("work", "squash");
  await repo.expect("advance");
  await repo.sh("git switch -q work && git merge -q -m back feat/pay");
  await repo.expect("advance");
  await repo.commit("logo.bin", Buffer.from([0, 9]));
  await repo.expect("report-and-stop");
});

test("a change of white space alone after the squash is still unmerged work", async (t) => {
  const repo = await inReview(t);
  await repo.sh("git switch -q feat/pay");
  await repo.merge("work", "squash");
  await repo.sh("git switch -q work");
  await repo.commit("src/pay.js", "one\n  two\nthree\n");
  await repo.expect("report-and-stop");
});

test("a squash is recognised with odd names, a change of mode, and a file that became a link", async (t) => {
  const repo = await Folder.repository(t);
  for (const path of ["becomes-link", "run.sh"]) await repo.commit(path);
  await repo.startWork();
  await repo.commit('a "b"\t決済.txt');
  fs.rmSync(join(repo.dir, "becomes-link"));
  fs.symlinkSync("run.sh", join(repo.dir, "becomes-link"));
  fs.chmodSync(join(repo.dir, "run.sh"), 0o755);
  await repo.sh("git commit -qam types && git switch -q feat/pay");
  await repo.merge("work", "squash");
  await repo.commit("src/pay.js", "changed since\n");
  await repo.expect("advance");
});

const EMPTY_BRANCHES = {
  "is left alone": "true",
  "is merged": "git switch -q feat/pay && git merge -q --no-ff -m merge work",
  "is rebased on newer work": "git rebase -q feat/pay",
  "merges newer work in": "git merge -q -m in feat/pay",
  "is rebased and then merged": "git rebase -q feat/pay && git switch -q feat/pay && git merge -q work",
  "undoes its only change": "echo x > x && git add x && git commit -qm x && git revert --no-edit HEAD",
};
for (const [what, command] of Object.entries(EMPTY_BRANCHES)) {
  test(`a branch with no work of its own is not merged when it ${what}`, async (t) => {
    const repo = await Folder.repository(t);
    await repo.sh("git switch -qc feat/pay");
    await repo.commit(RECORD, record());
    await repo.sh(
      "git switch -qc work && handoff set PAY-1 --status in_review --branch work && git commit -qam review",
    );
    await repo.sh("git switch -q feat/pay");
    await repo.commit("theirs.js");
    await repo.sh(`git switch -q work && ${command}`);
    const { choices } = await repo.expect("report-and-stop", /no work of its own/);
    await repo.refuses("set PAY-1 --status complete --clear-evidence", ["unverified-end"]);
    await repo.sh(choices[0].run);
    await repo.follow((await repo.expect("advance", /phase 0 is complete/)).help);
    assert.match(repo.read(RECORD), /decision: approve phase 0 \(plan\).* by Tester <tester@example.test>/);
  });
}

test("with the record never committed, the reflog tells a fast-forward from a catch-up", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git branch feat/pay && git switch -qc work");
  repo.write(RECORD, record());
  await repo.ok("set PAY-1 --status in_review --branch work");
  await repo.sh("git switch -q feat/pay");
  await repo.commit("theirs.js");
  await repo.sh("git switch -q work && git merge -q feat/pay");
  await repo.expect("report-and-stop", /no work of its own/);
  await repo.commit("ours.js");
  await repo.sh("git switch -q feat/pay && git merge -q work");
  await repo.follow((await repo.expect("advance")).help);
});

test("git cannot tell in a shallow clone, or once the objects are gone", async (t) => {
  const repo = await inReview(t);
  await repo.sh("git switch -q feat/pay");
  await repo.merge("work", "squash");
  await repo.sh(`git clone -q --depth 1 --no-single-branch 'file://${repo.dir}' ../shallow`);
  await repo.at("../shallow").expect("stop-ask", /cannot tell/);
  await repo.sh(`git branch -D work && git clone -q 'file://${repo.dir}' ../fresh`);
  await repo.at("../fresh").expect("stop-ask", /cannot tell.*no commit/);
});

test("the merge of phase 1 is pinned as the baseline, not the tip after it", async (t) => {
  const repo = await inReview(t);
  await repo.commit(RECORD, repo.read(RECORD).replace("phase: 0", "phase: 1"));
  await repo.sh("git switch -q feat/pay");
  const merge = await repo.merge("work", "merge");
  await repo.commit("later.js");
  await repo.follow((await repo.expect("advance")).help);
  assert.equal(repo.fields().test_baseline_commit, merge);
  assert.deepEqual(
    [await repo.sh("git branch --show-current"), repo.read("later.js")],
    ["PAY-1-2-unit", "later.js\n"],
  );
});

test("`complete` advances past the phases outside the layers, and says so", async (t) => {
  const repo = await Folder.repository(t);
  const baseline = await repo.sh("git switch -qc feat/pay && git rev-parse HEAD");
  await repo.commit(
    RECORD,
    record({ layers: ["unit"], phase: 2, phase_status: "complete", test_baseline_commit: baseline }),
  );
  const { resolution, help } = await repo.expect("advance");
  assert.equal(
    resolution.reason,
    "phase 2 is complete; skipping 3 (integration), 4 (e2e) — not in this feature's layers",
  );
  assert.equal(resolution.phase, 5);
  assert.deepEqual(runsOf(help), [
    "git switch -c PAY-1-5-qa feat/pay",
    "handoff set PAY-1 --phase 5 --status in_progress --branch PAY-1-5-qa --if r1p2",
  ]);
});

test("after the last phase: the final merge, which local git decides without a forge", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git switch -qc feat/pay");
  const baseline = await repo.commit("src/pay.js");
  await repo.commit(RECORD, record({ phase: 6, phase_status: "complete", test_baseline_commit: baseline }));
  await repo.sh(
    "git switch -q main && git cherry-pick -x feat/pay~1 && git branch landed && git reset -q --hard HEAD~1",
  );
  await repo.follow((await repo.expect("start", /final PR/)).help);
  assert.equal((await repo.expect("report-and-stop", /wait/)).resolution.finished, undefined);
  await repo.sh("git branch -f main landed");
  assert.equal((await repo.expect("report-and-stop")).resolution.finished, true);
});

test("a finished record on the default branch needs no forge, and its leftovers only warn", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(
    RECORD,
    record({ phase: 6, phase_status: "complete", final_pr: 9, active_branch: "old" }),
  );
  assert.equal((await repo.expect("report-and-stop")).resolution.finished, true);
  assert.deepEqual(rulesOf(await repo.ok("validate")), ["baseline-missing", "evidence-left"]);
  assert.equal((await repo.handoff("validate --strict")).exit, 1);
});

test("routing never reads the body", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record({ phase_status: "complete" }, "\n## Dev Log\n\nStatus: in progress\nphase: 4\n"));
  await repo.ok("set PAY-1 --note more");
  const text = repo.read(RECORD);
  assert.equal((await repo.ok("init PAY-1")).changed, false);
  assert.equal(repo.read(RECORD), text);
  await repo.expect("advance", /phase 0 is complete/);
});

test("the repository's own reference file wins, and the phase list can be replaced", async (t) => {
  const repo = await Folder.repository(t);
  const { resolution } = await repo.ok("init PAY-1");
  assert.match(await repo.sh(`cat '${resolution.reference}'`), /^# Phase 0: plan/);
  repo.write(".agents/skills/handoff/references/phase-0-plan.md", "ours");
  assert.equal(
    (await repo.expect("start")).resolution.reference,
    ".agents/skills/handoff/references/phase-0-plan.md",
  );

  repo.write(
    ".handoff.yaml",
    "folders: {feature: work}\naliases: {ticket: id}\nphases: [{name: spec, reference: SPEC.md}, build, {name: load, layer: load}]\n",
  );
  const custom = await repo.ok("init X-1");
  assert.deepEqual(
    [custom.record.path, custom.resolution.reference, custom.resolution.branch],
    ["work/X-1.md", "SPEC.md", "X-1-0-spec"],
  );
  assert.deepEqual([repo.fields("work/X-1.md").ticket, repo.fields("work/X-1.md").layers], ["X-1", ["load"]]);
});

test("a branch that an earlier phase merged cannot end another, nor can the default branch", async (t) => {
  const repo = await inReview(t);
  await repo.sh("git switch -q feat/pay");
  await repo.merge("work", "squash");
  await repo.ok("set PAY-1 --phase 1 --status not_started --clear-evidence");
  for (const branch of ["work", "main"]) {
    await repo.refuses(`set PAY-1 --status in_progress --branch ${branch}`, ["spent-branch"]);
  }
});

test("commits taken over from main are not a branch's work", async (t) => {
  const repo = await Folder.repository(t);
  await repo.follow((await repo.ok("init PAY-1")).help);
  await repo.sh("git switch -q main");
  await repo.commit("hotfix.js");
  for (const branch of ["feature/PAY-1", "PAY-1-0-plan"])
    await repo.sh(`git switch -q ${branch} && git merge -q -m sync main`);
  await repo.expect("resume");
  await repo.commit("plan.md");
  await repo.sh("git switch -q feature/PAY-1");
  await repo.merge("PAY-1-0-plan", "squash");
  await repo.expect("advance");
});

test("a branch that has diverged from its remote is merged only when both tips are", async (t) => {
  const repo = await inReview(t);
  await repo.commit("theirs.js");
  await repo.sh(
    "git remote add origin . && git update-ref refs/remotes/origin/work HEAD && git reset -q --hard HEAD~1",
  );
  await repo.commit("ours.js");
  await repo.sh("git switch -q feat/pay");
  await repo.merge("work", "squash");
  await repo.expect("report-and-stop");
  await repo.sh("git cherry-pick origin/work");
  await repo.expect("advance");
});

test("a record deleted in its last phase stays finished when only that phase's branch is left", async (t) => {
  const repo = await inReview(t);
  const keys = `phase: 6\ntest_baseline_commit: ${await repo.sh("git rev-parse main")}`;
  await repo.commit(RECORD, repo.read(RECORD).replace("phase: 0", keys));
  await repo.sh(`git rm -q ${RECORD} && git commit -qm fold && git switch -q feat/pay`);
  await repo.merge("work", "squash");
  assert.deepEqual(runsOf((await repo.expect("report-and-stop", /into main/)).help), ["git branch -D work"]);
  await repo.sh("git switch -q main");
  await repo.merge("feat/pay", "squash");
  await repo.sh("git branch -D feat/pay");
  assert.equal((await repo.expect("report-and-stop")).resolution.finished, true);
});

test("a record of another kind must be merged too, and alone ends no phase", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git switch -qc feat/pay");
  await repo.commit(RECORD, record());
  await repo.sh("git switch -qc work && handoff set PAY-1 --status in_progress --branch work");
  await repo.sh("handoff init design --kind plan --goal Pay && git add -A && git commit -qm plan");
  await repo.sh("handoff set PAY-1 --status in_review && git commit -qam review");
  await repo.expect("report-and-stop", /wait for its merge/);
  await repo.sh("git switch -q feat/pay && git merge -q --no-ff work -m merge");
  assert.match((await repo.expect("report-and-stop", /no work of its own/)).choices[0].run, / approve /);
  await repo.refuses("set PAY-1 --phase 1 --status not_started --clear-evidence", ["unverified-end"]);

  await repo.sh("git switch -q work");
  await repo.commit("plan/notes.md", "A note among the plans is work.\n");
  await repo.sh("git switch -q feat/pay && git merge -q --no-ff work -m merge && git switch -q work");
  await repo.expect("advance");
  await repo.sh("handoff set design --note Late && git commit -qam late");
  await repo.expect("report-and-stop", /wait for its merge/);
});

test("a phase that follows an approval has both the unpushed work and a teammate's", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git init -q --bare .git/remote.git && git remote add origin .git/remote.git");
  await repo.follow((await repo.ok("init PAY-1 --layers unit")).help);
  await repo.commit("plan.md");
  await repo.follow((await repo.expect("resume")).help);
  await repo.sh("git switch -qc teammate feature/PAY-1");
  await repo.commit("theirs.js");
  await repo.sh("git push -q origin HEAD:feature/PAY-1 && git switch -q feature/PAY-1");
  await repo.sh("git branch -qD teammate && git merge -q PAY-1-0-plan");
  await repo.follow((await repo.expect("advance")).help);
  await repo.follow((await repo.ok("decide PAY-1 approve --reason 'the tests exist'")).help);
  await repo.expect("resume", /phase 2/);
  assert.match(await repo.sh("git ls-files"), /plan\.md\ntheirs\.js/);
});
