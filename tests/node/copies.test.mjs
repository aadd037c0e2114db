// The record travels on branches.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { GitHub } from "./support/github.mjs";
import { Folder, RECORD, record, rulesOf, runsOf } from "./support/sandbox.mjs";

async function underWay(t, status = "in_progress", options = {}) {
  const repo = await Folder.repository(t);
  await repo.startWork(status, options);
  return repo;
}

test("a stale copy resolves by the latest, and refuses a write, saying where to go", async (t) => {
  const repo = await underWay(t);
  await repo.sh("git switch -qc second feat/pay");
  await repo.expect("resume", /\(record on work\)/);
  const { help } = await repo.refuses("set PAY-1 --status in_progress --branch second", ["stale-copy"]);
  await repo.refuses("decide PAY-1 approve", ["stale-copy"]);
  await repo.follow(help);
  await repo.ok("set PAY-1 --note here");
});

test("from main, where there is no file, the record is listed and found, and `init` refuses", async (t) => {
  const repo = await underWay(t);
  await repo.sh("git switch -q main");
  assert.deepEqual((await repo.ok("")).records, [
    { id: "PAY-1", kind: "feature", position: "phase 0 (plan) in_progress", action: "resume" },
  ]);
  await repo.expect("resume", /./, "");
  await repo.refuses("init PAY-1", ["stale-copy"]);
  await repo.refuses("set PAY-1 --note x", ["stale-copy"]);
  assert.equal(await repo.sh("git status --porcelain --ignored"), "");
});

test("an uncommitted copy in another worktree counts, and the commands go there", async (t) => {
  const repo = await underWay(t);
  await repo.sh("git switch -q feat/pay && git worktree add -q '../my tree' work");
  await repo.at("../my tree").ok("set PAY-1 --status in_review");
  const { help } = await repo.expect("report-and-stop", /on work in worktree \.\.\/my tree/);
  assert.match(help[0].run, /^git -C '\.\.\/my tree' commit/);
  await repo.follow(help);
  await repo.refuses("set PAY-1 --note x", ["stale-copy"]);
});

test("a worktree whose folder was deleted does not fail the switch", async (t) => {
  const repo = await underWay(t);
  await repo.sh("git switch -q feat/pay && git worktree add -q ../lost work");
  rmSync(repo.at("../lost").dir, { recursive: true });
  await repo.follow((await repo.expect("resume")).help);
});

test("copies rank by round, then phase, then restarts, then status", async (t) => {
  const repo = await Folder.repository(t);
  const test_baseline_commit = await repo.sh("git rev-parse HEAD");
  const ascending = [
    { phase: 1, phase_status: "complete" },
    { phase: 1, restarts: 1 },
    { phase: 5, test_baseline_commit },
    { phase: 1, round: 2 },
    { phase: 1, round: 2, phase_status: "complete" },
  ];
  for (const [index, keys] of ascending.entries()) {
    await repo.sh(`git switch -qc copy-${9 - index}`);
    await repo.commit(RECORD, record(keys));
    await repo.sh("git switch -q main");
    assert.match((await repo.ok("show PAY-1")).resolution.reason, new RegExp(`on copy-${9 - index}\\)`));
  }
});

test("after a restart the abandoned branch never wins", async (t) => {
  const repo = await underWay(t, "in_review");
  await repo.refuses("decide PAY-1 restart", ["decision-not-applicable"]);
  await repo.sh(
    "git branch abandoned && handoff set PAY-1 --status blocked --reason 'wrong idea' && git commit -qam stop",
  );
  await repo.sh("git switch -q main");
  const { choices, help } = await repo.expect("blocked", /wrong idea/);
  assert.deepEqual(help, []);
  await repo.follow(choices);
  assert.equal((await repo.ok(choices[0].run.split("handoff ")[1])).changed, false);
  await repo.follow((await repo.expect("start")).help);
  assert.match(repo.read(RECORD), /decision: restart phase 0 .*active_branch work.*wrong idea/);
  await repo.sh("git commit -qam claim && git switch -q abandoned");
  assert.equal((await repo.expect("resume")).resolution.branch, "PAY-1-0-plan-t1");
});

test("equal copies that name different branches are `stop-ask` until a person chooses", async (t) => {
  const repo = await underWay(t);
  await repo.sh("git switch -qc rival feat/pay");
  await repo.commit(RECORD, record({ phase_status: "in_progress", active_branch: "rival" }));
  const { choices } = await repo.expect("stop-ask", /here names rival.*on work names work/);
  await repo.refuses("set PAY-1 --status in_review", ["stale-copy"]);
  await repo.follow(choices);
  await repo.expect("start");
});

test("an unreadable copy that may be later keeps a phase from starting", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(RECORD, "Prose from before the tool.\n");
  await repo.sh("git switch -qc old-notes");
  await repo.commit(RECORD, "Prose that somebody went on with.\n");
  await repo.sh("git switch -qc feat/pay main");
  await repo.commit(RECORD, record({ round: "one" }));
  await repo.sh("git branch earlier");
  await repo.commit(RECORD, record());
  await repo.expect("start");
  await repo.sh("git switch -qc later");
  await repo.commit(RECORD, record({ schema_version: 2 }));
  await repo.sh("git switch -q feat/pay");
  await repo.expect("stop-ask", /copy on later is invalid/);
  await repo.sh("git switch -q later");
  await repo.commit(RECORD, "A record that has lost its frontmatter.\n");
  await repo.sh("git switch -q feat/pay");
  await repo.expect("stop-ask", /copy on later is invalid/);
});

test("a fresh clone finds the work on the remote", async (t) => {
  const repo = await underWay(t);
  await repo.sh("git switch -q main && git clone -q . ../clone");
  const clone = repo.at("../clone");
  await clone.follow((await clone.expect("resume", /on origin\/work/)).help);
  assert.equal(await clone.sh("git branch --show-current"), "work");
});

test("uncommitted work that would block the switch is stashed, and named", async (t) => {
  const repo = await underWay(t, "in_review");
  const hub = await GitHub.host(t, repo, "none");
  await repo.sh("git push -q origin feat/pay work");
  await hub.merge("work", "feat/pay", "squash");
  await hub.clone.commit("src/pay.js", "a teammate's\n");
  await hub.clone.sh("git push -q origin feat/pay");
  await repo.follow((await repo.expect("report-and-stop")).help);
  repo.write("src/pay.js", "unfinished\n");
  await repo.ok("set PAY-1 --note uncommitted");
  const answer = await repo.expect("advance");
  assert.match(answer.output, /uncommitted work in src\/pay.js/);
  await repo.follow(answer.help);
  assert.equal(await repo.sh("git show stash:src/pay.js"), "unfinished");
  assert.match(repo.read(RECORD), /note: uncommitted/);
});

test("a record commit that never reached the feature branch's remote causes no conflict", async (t) => {
  const repo = await underWay(t, "in_review", { isLast: true });
  const hub = await GitHub.host(t, repo, "none");
  await repo.sh("git push -q origin main:refs/heads/feat/pay work");
  await hub.merge("work", "feat/pay", "squash");
  await repo.sh("git fetch -q");
  await repo.follow((await repo.expect("advance")).help);
  assert.equal(await repo.sh("git status --porcelain"), "");
});

test("with no id, `show` takes the record of this branch, or the only open one", async (t) => {
  const repo = await Folder.repository(t);
  await repo.expect("plan", /nothing is tracked/, "");
  await repo.startWork();
  await repo.follow((await repo.ok("init PAY-2")).help);
  assert.equal(await repo.sh("git merge-base HEAD work"), await repo.sh("git rev-parse main"));
  assert.equal((await repo.ok("show")).record.id, "PAY-2");
  await repo.sh("git switch -q feat/pay");
  assert.equal((await repo.ok("show")).record.id, "PAY-1");
  await repo.sh("git switch -q main");
  assert.deepEqual(runsOf((await repo.expect("stop-ask", /PAY-1, PAY-2/, "")).help), ["handoff show <id>"]);
});

test("notes made on the feature branch here and on the remote are both kept", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "none");
  await repo.sh("git switch -qc feat/pay");
  await repo.commit(RECORD, record());
  await repo.sh("git push -qu origin feat/pay");
  await hub.clone.sh(
    "git fetch -q && git switch -q feat/pay && handoff set PAY-1 --note theirs && git commit -qam note && git push -q",
  );
  await repo.follow((await repo.ok("set PAY-1 --note ours")).help);
  for (const part of [/note: ours/, /note: theirs/, /status: in_progress/])
    assert.match(repo.read(RECORD), part);
});

test("prose on the feature branch is kept when the record is carried there", async (t) => {
  const repo = await underWay(t);
  await repo.ok("decide PAY-1 approve");
  await repo.sh("git commit -qam approve && git switch -q feat/pay");
  await repo.commit(RECORD, `\n${record({}, "\n## Plan\n\nWritten here.\n\n## Dev Log\n")}`);
  const answer = await repo.expect("advance");
  assert.deepEqual(rulesOf(answer), []);
  await repo.follow(answer.help);
  assert.match(repo.read(RECORD), /phase: 1.*## Plan\n\nWritten here.*decision: approve/s);
});

test("another feature's uncommitted record is committed, not hidden in a stash", async (t) => {
  const repo = await underWay(t);
  await repo.ok("set PAY-1 --status in_review");
  await repo.follow((await repo.ok("init PAYMENTS-1234")).help);
  await repo.expect("report-and-stop");
});

test("a commit made here does not turn another worktree's fast-forward into a merge", async (t) => {
  const repo = await underWay(t, "in_progress", { isLast: true });
  await GitHub.host(t, repo, "none");
  await repo.sh("git push -q origin feat/pay && git worktree add -q ../feature feat/pay");
  const { help } = await repo.ok("decide PAY-1 approve");
  assert.equal(help[1].run, "git -C ../feature pull --ff-only origin feat/pay");
  await repo.follow(help);
});

test("a clone that has missed the last commits of a squashed branch cannot tell, and pushes nothing", async (t) => {
  const repo = await underWay(t, "in_review");
  const hub = await GitHub.host(t, repo, "none");
  await repo.sh("git push -q origin feat/pay work && git branch earlier");
  await repo.commit("src/pay.js", "mended\n");
  await repo.sh("git push -q origin work");
  await hub.merge("work", "feat/pay", "squash");
  await repo.sh("git fetch -qp");
  await repo.expect("advance");
  await repo.sh("git reset -q --hard earlier");
  assert.deepEqual((await repo.expect("stop-ask", /cannot tell.*with other work/)).help, []);
});

test("a merge that passes over a request for changes is said to", async (t) => {
  const repo = await underWay(t, "in_review");
  await repo.sh("handoff decide PAY-1 changes --reason Rounding && git commit -qam changes");
  await repo.sh("git switch -q feat/pay && git merge -q work");
  await repo.expect("advance", /request for changes is still open/);
});
