// Agents in worktrees of one repository.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "agent-handoff/node";
import { SPEC_KIT, TASKS } from "./support/checklist.mjs";
import { LEDGER, PLAN as LOOP_PLAN, planOf, START } from "./support/loop.mjs";
import { PLAN, plan, task } from "./support/plan.mjs";
import { OUTPUTS, Work } from "./support/progress.mjs";
import { Folder, rulesOf, runsOf } from "./support/sandbox.mjs";

async function worktree(repo, name) {
  await repo.sh(`git worktree add -q -b ${name} ../${name}`);
  return repo.at(`../${name}`);
}

async function withPlan(t, tasks) {
  const repo = await Folder.repository(t);
  repo.write(PLAN, plan(tasks, { keys: { branch: "main" } }));
  await repo.sh("handoff setup && git add -A && git commit -qm plan");
  return repo;
}

const claim = (id, agent) => `set ${PLAN} --task ${id} --agent ${agent} --agent-status running`;
const filled = (hints) => hints.map(({ run }) => ({ run: run.replace(/<\w+>/, "words") }));

test("eight agents in eight worktrees finish 24 tasks, with no conflict and none done twice", async (t) => {
  const tasks = Array.from({ length: 24 }, (_, at) => task(`T${at + 1}`, at < 16 ? "-" : `T${at - 15}`));
  const repo = await withPlan(t, tasks);
  // The hook has its own tests, and would be most of this one's time.
  await repo.sh("git config core.hooksPath /dev/null");
  const built = [];
  const winners = new Set();
  let merging = Promise.resolve();
  let [done, lost] = [0, 0];

  /** Whoever runs the plan takes in one branch at a time. */
  async function integrate(id, name) {
    await repo.sh(`git merge -q --no-edit ${name}`);
    await repo.ok(`set ${PLAN} --task ${id} --integration integrated --status done --note Built`);
    await repo.sh("git commit -qam integrate");
    done++;
  }

  async function agent(there, name) {
    const project = await open(there.dir);
    while (done < tasks.length) {
      await there.sh("git merge -q --no-edit main");
      const { resolution } = await project.show(PLAN);
      if (resolution.action !== "start" || !resolution.tasks) {
        await Promise.all([merging, sleep(500)]);
        continue;
      }
      // Everybody goes for the same task, so that the claims race.
      const [id] = resolution.tasks;
      const won = await project.set(PLAN, {
        task: id,
        agent: name,
        agent_status: "running",
        agent_branch: name,
      });
      if (won.error) {
        assert.equal(won.code, "refused", won.error);
        lost++;
        continue;
      }
      assert.deepEqual([won.resolution.tasks, won.resolution.branch], [[id], name]);
      built.push(id);
      // Nobody goes on before all eight hold a task, or an unlucky agent could lose every race.
      winners.add(name);
      while (winners.size < agents.length && done < tasks.length) await sleep(50);
      await there.commit(`src/${id}/index.js`);
      await there.follow(filled(won.help));
      merging = merging.then(() => integrate(id, name));
      await merging;
    }
  }

  const agents = [];
  for (let at = 1; at <= 8; at++) agents.push([await worktree(repo, `w${at}`), `w${at}`]);
  const results = await Promise.allSettled(
    agents.map(([there, name]) => agent(there, name).finally(() => (done = tasks.length))),
  );
  for (const { reason } of results) assert.ifError(reason);

  assert.deepEqual([built.length, new Set(built).size], [24, 24]);
  assert.ok(lost > 0, "no two agents ever went for one task");
  const text = repo.read(PLAN);
  assert.equal(text.match(/\| \[x\] \|/g).length, 24);
  const attempts = [...text.matchAll(/^\| T\d+ \| (w\d) \| (\w+ \| \w+)/gm)];
  assert.deepEqual(
    attempts.map(([, , state]) => state),
    Array(24).fill("completed | integrated"),
  );
  assert.equal(new Set(attempts.map(([, name]) => name)).size, 8);
  assert.equal((await repo.sh("git ls-files src")).split("\n").length, 24);
  await repo.ok("validate");
});

test("of several processes in several worktrees, one wins a task of any kind", async (t) => {
  const repo = await Work.on(t, [], []);
  repo.write(PLAN, plan([task("T1")]));
  repo.write(TASKS, SPEC_KIT);
  await repo.sh("handoff init 001-export --kind checklist && git add -A && git commit -qm more");
  const places = [repo, await worktree(repo, "a"), await worktree(repo, "b")];
  for (const [command, rule] of [
    [(at) => claim("T1", `agent${at}`), "second-attempt"],
    [() => "set docs/plans/auth-progress.md --task 1 --status in-progress", "claimed-elsewhere"],
    [() => "set 001-export --task T002 --status in-progress", "claimed-elsewhere"],
  ]) {
    const answers = await Promise.all(places.map((there, at) => there.handoff(command(at))));
    const outcomes = answers.map((answer) => (answer.changed ? "won" : rulesOf(answer).at(0)));
    assert.deepEqual(outcomes.sort(), [rule, rule, "won"], command(0));
  }
});

test("an attempt's branch must be merged, in any way, before its output is integrated", async (t) => {
  const repo = await withPlan(t, [task("T1"), task("T2"), task("T3")]);
  for (const [id, method] of [
    ["T1", "merge"],
    ["T2", "squash"],
    ["T3", "rebase"],
  ]) {
    await repo.sh(`handoff ${claim(id, "ada")} --agent-branch ${id} && git commit -qam claim`);
    const there = await worktree(repo, id);
    await there.commit(`src/${id}/a.js`);
    await there.follow(filled((await there.expect("resume", /is yours/, PLAN)).help));
    const integrate = `set ${PLAN} --task ${id} --integration integrated --status done --note Built`;
    assert.deepEqual(rulesOf(await repo.handoff(integrate)), ["unverified-end"]);
    await repo.commit(`other-${id}.txt`);
    await repo.merge(id, method);
    await repo.sh(`git worktree remove ../${id} && git branch -qD ${id} && handoff ${integrate}`);
  }
});

test("an agent that is gone is replaced only if its branch has no work", async (t) => {
  const repo = await withPlan(t, [task("T1")]);
  await repo.sh(`handoff ${claim("T1", "ada")} --agent-branch t1 && git commit -qam claim`);
  const there = await worktree(repo, "t1");
  await repo.expect("resume", /goes on from the checkpoint/, `${PLAN} --live none`);
  await there.commit("src/T1/a.js");
  await repo.follow(
    (await repo.expect("resume", /review what it has committed/, `${PLAN} --live none`)).help,
  );
  await repo.follow(filled((await repo.expect("resume", /awaits your review/, PLAN)).help));
  assert.match(repo.read(PLAN), /\| T1 \| Part T1 .*\[x\]/);
  assert.ok(repo.read("src/T1/a.js"));
});

test("a sub-agent is shown its own task among other records, until its output is judged", async (t) => {
  const repo = await withPlan(t, [task("T1"), task("T2")]);
  await repo.ok("init typo --kind progress --add-task Typo");
  await repo.sh(`handoff ${claim("T1", "ada")} --agent-branch t1 && git add -A && git commit -qm claim`);
  const there = await worktree(repo, "t1");
  const [report] = filled((await there.expect("resume", /T1 is yours/, "")).help);
  there.write("src/T1/a.js", "");
  assert.match((await there.run(report.run)).resolution.reason, /commit or remove src\/T1\/a.js/);
  await there.sh("git add -A && git commit -qm work");
  await there.expect("report-and-stop", /is reported/, "");
  await repo.ok(`set ${PLAN} --task T1 --integration rejected`);
  await there.expect("report-and-stop", /its output was not taken/, "");
});

test("an attempt that a worktree has claimed goes by that worktree's branch, though it names none", async (t) => {
  const repo = await withPlan(t, [task("T1")]);
  const there = await worktree(repo, "t1");
  await there.ok(claim("T1", "ada"));
  await there.commit("src/T1/a.js");
  await repo.expect("resume", /review what it has committed/, `${PLAN} --live none`);
  await there.sh(`handoff set ${PLAN} --task T1 --agent-status completed && git commit -qam report`);
  const integrate = `set ${PLAN} --task T1 --integration integrated --status done --note Built`;
  assert.deepEqual(rulesOf(await repo.handoff(integrate)), ["unverified-end"]);
  await repo.ok(`${integrate} --agent-branch none --dry-run`);
  await repo.sh(`git merge -q t1 && handoff ${integrate}`);
});

test("a committed ledger is one file for all worktrees, also where the main one lacks it", async (t) => {
  const repo = await Folder.repository(t);
  const first = await worktree(repo, "first");
  first.write(LOOP_PLAN, planOf(1));
  first.write(LEDGER, "# Task loop ledger — demo\n");
  await first.sh(
    `handoff set ${LEDGER} --line 'Scan: clean' --line '${START}' && git add -A && git commit -qm loop`,
  );
  const second = await worktree(first, "a-second");
  await second.ok(`set ${LEDGER} --line 'TASK-001: no test-writer — none'`);
  const dispatch = (model) => `set ${LEDGER} --line 'TASK-001: developer dispatched model=${model}' --if 0`;
  await first.ok(dispatch("one"));
  assert.equal((await second.handoff(dispatch("two"))).code, "refused");
  assert.match(first.read(LEDGER), /no test-writer.*\n.*model=one/);
  assert.equal(await second.sh("git status --short"), "");
  const cancelled = await second.ok(`decide ${LEDGER} cancel`);
  assert.deepEqual([cancelled.uncommitted, cancelled.help], [true, []]);
  await first.follow((await first.ok(`show ${LEDGER}`)).help);
  assert.equal(await first.sh("git status --short"), "");
});

test("the home view leads to a gate that waits in another worktree, until it is answered", async (t) => {
  const repo = await Work.on(t, ["done"]);
  const there = await worktree(repo, "side");
  await there.ok("set auth --task 1 --status in-progress");
  there.write("a.js", "one\n");
  await there.ok(`set auth --task 1 --status done-review ${OUTPUTS}`);
  const home = await repo.ok("list");
  assert.deepEqual(
    home.elsewhere.map(({ id, dir, branch, reason }) => [id, dir, branch, reason]),
    [["auth", "../side", "side", "task 1 awaits a person's review"]],
  );
  const gate = await repo.run(runsOf(home.help).at(-1));
  await repo.sh(gate.choices[0].run);
  assert.equal((await repo.ok("list")).elsewhere, undefined);
});

test("in an attempt's worktree, a merge is judged against the configured default branch", async (t) => {
  const repo = await withPlan(t, [task("T1")]);
  await repo.commit(".handoff.yaml", "default_branch: develop\n");
  await repo.sh(`git switch -qc develop && handoff set ${PLAN} --branch none`);
  await repo.sh(`handoff ${claim("T1", "ada")} --agent-branch t1 && git commit -qam claim`);
  const there = await worktree(repo, "t1");
  await there.commit("src/T1/a.js");
  await there.sh(`handoff set ${PLAN} --task T1 --agent-status completed && git commit -qam report`);
  await repo.sh("git merge -q t1");
  await there.ok(`set ${PLAN} --task T1 --integration integrated --dry-run`);
});
