// From a task's first commit to its completion, and back. Each test is named for its rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ITEM, Loop, long, PLAN, planOf } from "./support/loop.mjs";

const COMPLETE = "T1: complete (commits c000001, review clean)";
const PARKED = "T1: parked — the name is vague — Ruling: taste";
const MINIMAL_FIX = "Note T1: decided — minimal fix past the cap: rename it";
const REOPENED = "Note T1: reopened — ci 1a2b3c4d";

/** T1 has had its five rounds, was complete, and is reopened. */
async function pastTheCap(tasks = 1) {
  const loop = await Loop.started(tasks);
  await loop.spendRounds("T1", "clean");
  await loop.complete("T1");
  await loop.catchUp();
  await loop.say(REOPENED);
  return loop;
}

/** T2 is built on T1, whose review then finds something. */
async function builtOn(tasks = [{}, { needs: "T1" }]) {
  const loop = await Loop.started(tasks);
  await loop.develop("T1");
  await loop.develop("T2");
  await loop.check("T1", "findings");
  return loop;
}

/** T1's verify has failed on tests in the Files of T2, which is otherwise sound. */
async function routed() {
  const loop = await Loop.started(2);
  await loop.develop("T1");
  await loop.develop("T2");
  await loop.check("T2");
  await loop.review("T1");
  await loop.verify("T1", 1);
  await loop.say("Note T1: verify routed — T2");
  return loop;
}

test("five fix rounds: the same developer for three, a fresh one from the fourth, and no sixth", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.check("T1", "findings");
  await loop.refuses("T1: developer dispatched model=big", "not-due", /round=1/);
  await loop.refuses("T1: developer dispatched model=big round=2", "not-due");
  for (const round of [1, 2, 3, 4, 5]) {
    await loop.owes(`T1 developer ${round < 4 ? "resume" : "fresh"} round=${round}`);
    const sha = await loop.develop("T1", round);
    await loop.owes("T1 verify", `T1 code-reviewer new round=${round}`);
    await loop.check("T1", "findings");
    const owed = (await loop.show()).steps.find(({ kind }) => kind === "write");
    assert.equal(owed.line, `TASK-001: fix round ${round}/5 (<…> addressed, <…> open — <…>; commits ${sha})`);
    await loop.catchUp();
  }
  await loop.refuses("T1: developer dispatched model=big round=6", "round-limit");
  await loop.refuses("T1: developer dispatched model=big", "not-due");
});

test("a failed verify joins the review's findings in one round, which starts when the review reports", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.say("T1: code-reviewer dispatched model=big");
  await loop.verify("T1", 1);
  await loop.owes();
  await loop.refuses("T1: verify started", "not-due", /only contention/);
  await loop.say("T1: code-reviewer done status=clean");
  await loop.owes("T1 developer resume round=1");
});

test("one counter for the rounds, whichever seat fixes", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.check("T1", "findings");
  await loop.say("T1: test-writer dispatched model=small round=1", "T1: test-writer done status=DONE");
  await loop.catchUp();
  await loop.round("T1", 1, "findings");
  await loop.owes("T1 developer resume round=2");
});

test("the breaker closes on a parked line and a decided note, in either order", async () => {
  const lines = [PARKED, "Note T1: decided — nothing bears load"];
  for (const [first, second] of [lines, lines.toReversed()]) {
    const loop = await Loop.started(1);
    await loop.spendRounds("T1");
    await loop.say(first);
    assert.equal((await loop.owes("T1 decide Breaker")).resolution.action, "resume");
    await loop.refuses(COMPLETE, "not-earned");
    await loop.say(second);
    await loop.refuses(COMPLETE, "not-earned", /1 parked/);
    assert.match((await loop.owes("T1 complete")).steps[0].run, /, 1 parked\)/);
  }
});

test("nothing is parked before the fifth round", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.check("T1", "findings");
  await loop.refuses(PARKED, "not-due");
  await loop.refuses(MINIMAL_FIX, "not-due");
});

test("a minimal fix is one fresh developer with no round, and needs its own verify and review", async () => {
  const loop = await Loop.started(1);
  await loop.spendRounds("T1");
  await loop.say(MINIMAL_FIX);
  await loop.owes("T1 developer fresh");
  await loop.develop("T1");
  await loop.owes("T1 verify", "T1 code-reviewer new");
  await loop.check("T1");
  await loop.owes("T1 complete");
});

test("a minimal fix that fails or is dropped brings back the breaker, which only parking closes", async () => {
  const fails = async (loop) => {
    await loop.deliver("T1");
    await loop.check("T1", "findings");
  };
  const isDropped = (loop) => loop.say("T1: developer done status=BLOCKED", "Note T1: decided — dropped");
  for (const end of [fails, isDropped]) {
    const loop = await Loop.started(1);
    await loop.spendRounds("T1");
    await loop.say(MINIMAL_FIX);
    await loop.dispatch("T1");
    await end(loop);
    await loop.say(`${MINIMAL_FIX} again`);
    assert.doesNotMatch((await loop.owes("T1 decide Breaker")).steps[0].closes, /minimal/);
    await loop.say(PARKED);
    await loop.owes("T1 complete");
  }
});

test("a fix owes a cascade re-review to what depends on it, however distantly, and to nothing else", async () => {
  const loop = await builtOn([{}, { needs: "T1" }, { needs: "T2" }, {}, { needs: "T1" }]);
  await loop.develop("T3");
  await loop.develop("T4");
  const fix = await loop.develop("T1", 1);
  await loop.develop("T5");
  const lines = (await loop.show()).steps.flatMap(({ line }) => line ?? []);
  assert.deepEqual(
    lines,
    ["T2", "T3"].map((task) => long(`${task}: cascade re-review owed — after ${fix} of T1`)),
  );
});

test("one reviewer for a task at a time: its own review, then each cascade, oldest first", async () => {
  const loop = await builtOn();
  const fixes = [await loop.round("T1", 1, "findings"), await loop.round("T1", 2)];
  await loop.complete("T1");
  await loop.catchUp();
  await loop.verify("T2");
  await loop.owes("T2 code-reviewer new");
  await loop.say("T2: code-reviewer dispatched model=big");
  await loop.refuses(`T2: code-reviewer dispatched model=big round=1 cascade=${fixes[0]}`, "not-due");
  await loop.say("T2: code-reviewer done status=clean");
  for (const [at, fix] of fixes.entries()) {
    await loop.owes(`T2 code-reviewer new round=${at + 1} cascade=${fix}`);
    await loop.refuses("T2: complete (commits c000002, review clean)", "not-earned", /cascade/);
    await loop.review("T2", "clean", ` round=${at + 1} cascade=${fix}`);
  }
  await loop.owes("T2 complete");
});

test("a cascade's findings are a round of the task, which its next clean review clears", async () => {
  const loop = await builtOn();
  await loop.check("T2");
  const fix = await loop.round("T1", 1);
  await loop.complete("T1");
  await loop.catchUp();
  await loop.review("T2", "findings", ` round=1 cascade=${fix}`);
  await loop.owes("T2 developer resume round=1");
  await loop.round("T2", 1);
  await loop.owes("T2 complete");
});

test("a cascade's findings past the cap give the breaker", async () => {
  const loop = await Loop.started([{}, { needs: "T1" }]);
  await loop.develop("T1");
  await loop.spendRounds("T2", "clean");
  await loop.check("T1", "findings");
  const fix = await loop.round("T1", 1);
  await loop.complete("T1");
  await loop.catchUp();
  await loop.review("T2", "findings", ` round=1 cascade=${fix}`);
  await loop.owes("T2 decide Breaker");
});

test("a complete task is owed no cascade", async () => {
  const loop = await Loop.started([{}, { needs: "T1" }]);
  await loop.finish("T1", "T2");
  await loop.catchUp();
  await loop.say(REOPENED);
  await loop.round("T1", 1);
  await loop.owes("T1 complete");
});

test("a verify that waits for another task's commit is no round, and runs again at HEAD", async () => {
  const loop = await Loop.started(2);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.verify("T1", 1);
  await loop.say("Note T1: verify waits — src/2/a.ts (T2)");
  await loop.owes("T2 developer new");
  await loop.waits("T1", /commit of T2/);
  await loop.develop("T2");
  await loop.owes("T1 verify at-head", "T2 verify", "T2 code-reviewer new");
});

test("a verify that waits for a task which its own Files hold is a stop", async () => {
  const loop = await Loop.started([{}, { files: "src/1/b.ts" }]);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.verify("T1", 1);
  await loop.say("Note T1: verify waits — src/1/b.ts (T2)");
  const { resolution } = await loop.owes("T1 stop");
  assert.deepEqual([resolution.action, /defect of the plan/.test(resolution.reason)], ["stop-ask", true]);
});

test("a routed failure is the other task's round, and passes with that task's next verify", async () => {
  const loop = await routed();
  await loop.owes("T2 developer resume round=1");
  await loop.refuses(COMPLETE, "not-earned", /routed to T2/);
  await loop.refuses("T2: complete (commits c000002, review clean)", "not-earned");
  await loop.develop("T2", 1);
  await loop.verify("T2");
  await loop.owes("T1 complete", "T2 code-reviewer new round=1");
});

test("a routed failure that comes back is a round of the first task", async () => {
  const loop = await routed();
  await loop.dispatch("T2", 1);
  await loop.say("T2: developer done status=BLOCKED", "Note T2: verify routed — T1");
  assert.ok((await loop.show()).steps.some(({ task, round }) => task === "TASK-001" && round === 1));
});

test("a reopened task waits for a later one in its Files, unless that one waits for it", async () => {
  const loop = await Loop.started([{}, { files: "src/1/b.ts" }]);
  await loop.finish("T1");
  await loop.develop("T2");
  await loop.say(REOPENED);
  await loop.refuses("T1: developer dispatched model=big round=1", "files-owned");
  await loop.review("T2");
  await loop.verify("T2", 1);
  await loop.refuses("Note T2: verify routed — T1", "not-due", /only to an open task/);
  await loop.say("Note T2: verify waits — src/1/a.ts (T1)");
  await loop.owes("T1 developer resume round=1");
});

test("a reopened task is offered no seat that a `complete` in the same answer would take back", async () => {
  const loop = await Loop.started([{}, {}, { needs: "T2", files: "src/1/b.ts" }]);
  await loop.finish("T1");
  for (const task of ["T2", "T3"]) {
    await loop.develop(task);
    await loop.check(task);
  }
  await loop.say(REOPENED);
  await loop.owes("T2 complete", "write T1: developer waits — Files overlap src/1 / src/1/b.ts (T3)");
});

test("a routed failure that the other task parks is named in the complete line", async () => {
  const loop = await routed();
  for (const round of [1, 2, 3, 4, 5]) {
    await loop.develop("T2", round);
    await loop.verify("T2", 1);
    await loop.review("T2");
    await loop.catchUp();
  }
  await loop.say("T2: parked — the test — Ruling: flaky", "Note T2: decided — parked");
  assert.match((await loop.owes("T1 complete", "T2 complete")).steps[0].run, /failure parked by TASK-002/);
});

test("exit 2 stops for a person and holds every new dispatch; once decided, the verify is owed again", async () => {
  const byNote = (loop) => loop.say("Note T1: decided — the new Files are approved");
  for (const lift of [byNote, (loop) => loop.change("decide", { decision: "replanned" })]) {
    const loop = await Loop.started(2);
    await loop.develop("T1");
    await loop.review("T1");
    await loop.verify("T1", 2);
    const { resolution, choices } = await loop.owes("T1 stop");
    assert.deepEqual([resolution.action, choices.length], ["stop-ask", 1]);
    await loop.refuses("T2: developer dispatched model=big", "loop-held");
    await loop.refuses("T1: verify started", "not-due");
    await lift(loop);
    await loop.owes("T1 verify", "T2 developer new");
  }
});

test("exit 3 is a decide that holds only its task, and never a round", async () => {
  const loop = await Loop.started(2);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.verify("T1", 3);
  await loop.owes("T1 decide Exit 3", "T2 developer new");
  await loop.say("Note T1: decided — the list was out of order");
  await loop.owes("T1 verify", "T2 developer new");
});

test("a verify's exit code must be that of its first run in the log, and a pass with no run warns", async () => {
  const loop = await Loop.started(1, { config: { verify: { task: ["make"] } } });
  await loop.develop("T1");
  await loop.say("T1: verify started");
  const [started, log] = [loop.text.trimEnd().split(" ").at(-1), `${ITEM}/loop/task-001-verify.log`];
  for (const time of [started, loop.now()]) {
    loop.files[log] = [3, 1, 0].map((exit) => `## kf verify ${time} exit=${exit}\n`).join("");
    await loop.refuses("T1: verify done exit=0", "not-logged", /exit=1/);
  }
  loop.files[log] = null;
  const { changed, issues } = await loop.change("set", { line: long("T1: verify done exit=0") });
  assert.deepEqual([changed, issues[0].rule], [true, "not-logged"]);
});

test("a round that names only old commits has none of its own", async () => {
  const loop = await Loop.started(1);
  const old = await loop.develop("T1");
  await loop.check("T1", "findings");
  await loop.dispatch("T1", 1);
  await loop.say("T1: developer done status=DONE", `Note T1: commits ${old}`);
  await loop.owes("T1 decide Commit missing");
});

test("a failure that is routed onward is verified again once the third task has passed", async () => {
  const loop = await Loop.started(3);
  for (const task of ["T1", "T2", "T3"]) {
    await loop.develop(task);
    await loop.review(task);
  }
  for (const [from, to] of [
    ["T1", "T2"],
    ["T2", "T3"],
  ]) {
    await loop.verify(to);
    await loop.verify(from, 1);
    await loop.say(`Note ${from}: verify routed — ${to}`);
    await loop.develop(to, 1);
    await loop.review(to);
    await loop.catchUp();
  }
  await loop.verify("T3");
  await loop.owes("T2 complete", "T3 complete", "T1 verify at-head");
});

test("completion needs a passing verify, a clean review and complete dependencies, in any plan order", async () => {
  const loop = await Loop.started([{ needs: "T2" }, {}, {}]);
  await loop.refuses(COMPLETE, "not-earned");
  await loop.finish("T3");
  await loop.develop("T2");
  await loop.develop("T1");
  await loop.refuses(COMPLETE, "not-earned", /no review/);
  await loop.review("T1");
  await loop.refuses(COMPLETE, "not-earned", /no passing verify/);
  await loop.verify("T1");
  await loop.refuses(COMPLETE, "not-earned", /depends on T2/);
  await loop.check("T2");
  await loop.complete("T2");
  await loop.complete("T1");
});

test("completion ticks the task in tasks.md, and reopening leaves the tick", async () => {
  const path = `${ITEM}/tasks.md`;
  const list = (mark) => long(`# Tasks\r\n\r\n- [${mark}] 1. T1: One\r\n- [ ] 2. T2: After T1\r\n`);
  const loop = await Loop.started(2, { files: { [path]: list(" ") } });
  await loop.finish("T1");
  await loop.say(REOPENED);
  assert.equal(loop.files[path], list("x"));
});

test("the no-subagent line counts as complete, and cannot end a task whose checks have found something", async () => {
  const line = "implemented, test-writer seat: none, review seat: none";
  const loop = await Loop.started([{ refs: "FR-1" }, { needs: "T1" }]);
  await loop.refuses(`T2: ${line}`, "dependency-open");
  await loop.say(`T1: ${line}`);
  await loop.catchUp();
  await loop.owes("T2 developer new", { resume: true });
  await loop.dispatch("T2");
  await loop.refuses(`T2: ${line}`, "not-earned");
  await loop.deliver("T2");
  await loop.check("T2", "findings");
  await loop.refuses(`T2: ${line}`, "not-earned");
});

test("reopening cancels the complete line, goes on with the rounds, and counts only later checks", async () => {
  const loop = await Loop.started(1);
  await loop.refuses(REOPENED, "not-due");
  await loop.develop("T1");
  await loop.check("T1", "findings");
  await loop.round("T1", 1);
  await loop.complete("T1");
  await loop.catchUp();
  await loop.say(REOPENED);
  await loop.owes("T1 developer resume round=2");
  await loop.refuses(COMPLETE, "not-earned");
  await loop.round("T1", 2);
  await loop.owes("T1 complete");
});

test("the cap stop: a reopened task with no rounds left blocks the item, and no line of `set` lifts that", async () => {
  const loop = await pastTheCap(2);
  await loop.owes("T1 stop", "write Note T1: cap reached — <…>");
  await loop.catchUp();
  const { resolution, choices, help } = await loop.owes("T1 stop");
  assert.deepEqual([resolution.action, choices.length, help], ["blocked", 3, []]);
  await loop.refuses("T2: developer dispatched model=big", "loop-held");
  for (const line of [PARKED, MINIMAL_FIX, COMPLETE, "T1: complete (superseded by contract)"]) {
    await loop.refuses(line, "decision-required");
  }
  await loop.say("Note T1: decided — carry on");
  await loop.owes("T1 stop");
});

test("the cap stop: a person may allow one minimal fix, and the stop returns if it fails", async () => {
  const loop = await pastTheCap();
  const decide = () => loop.change("decide", { decision: "minimal-fix", reason: "rename it" });
  await decide();
  assert.match(loop.text, /minimal-fix chosen by Tester/);
  await loop.owes("T1 developer fresh");
  await loop.refuses("T1: implemented, test-writer seat: none, review seat: none", "not-earned");
  await loop.develop("T1");
  await loop.check("T1", "findings");
  assert.equal((await loop.show()).resolution.action, "blocked");
  assert.equal((await decide()).issues[0].rule, "decision-not-applicable");
});

test("superseding ends the stop, and a task that needs the old one waits for the new one", async () => {
  const loop = await pastTheCap([{}, { needs: "T1" }]);
  loop.files[PLAN] = planOf([{}, { needs: "T1" }, {}]);
  await loop.change("decide", { decision: "supersede", by: "TASK-003" });
  assert.match(loop.text, /TASK-001: complete \(commits c000001,.*c000006, superseded by TASK-003\)/);
  await loop.catchUp();
  await loop.develop("T3");
  await loop.waits("T2", /superseded by T3/);

  const dropped = await pastTheCap();
  const { resolution } = await dropped.change("decide", { decision: "supersede" });
  assert.deepEqual([resolution.finished, /superseded by contract/.test(dropped.text)], [true, true]);
});

test("the final gate runs once, at the end, and the last answer lists the rulings", async () => {
  const loop = await Loop.started([{}, { needs: "T1" }], { config: { verify: { stage: ["make"] } } });
  const stage = (exit) => {
    const log = `${ITEM}/loop/stage-verify.log`;
    loop.files[log] = `${loop.files[log] ?? ""}## kf verify ${loop.now()} exit=${exit}\n`;
  };
  await loop.finish("T1");
  await loop.catchUp();
  await loop.owes("T2 developer new");
  await loop.say("Ruling: keep the name — it is public — cost if wrong: a rename");
  await loop.finish("T2");
  await loop.catchUp();
  assert.match((await loop.owes("verify")).steps[0].run, /loop verify demo --stage$/);
  stage(1);
  await loop.say("Note stage: about to run again, expecting exit=0");
  const { run } = (await loop.owes("decide Stage gate")).steps[0];
  await loop.say(run.match(/'(.*)'$/)[1].replace("<task>", "T1"));
  await loop.round("T1", 1);
  await loop.complete("T1");
  await loop.owes("verify");
  stage(1);
  assert.equal((await loop.owes("stop")).resolution.action, "stop-ask");
  stage(0);
  const { resolution, rulings, help } = await loop.owes("finished");
  assert.deepEqual([resolution.action, resolution.finished], ["report-and-stop", true]);
  assert.deepEqual(rulings, loop.text.match(/^Ruling:.*(?= @)/gm));
  assert.deepEqual(
    help.map(({ run }) => run),
    ["handoff loop stats demo --record", "handoff loop stats --all"],
  );
});

test("a printed decision lifts its own stop, and not the next", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.verify("T1", 2);
  const [, token] = /--if (\S+)/.exec((await loop.show()).choices[0].run);
  const decide = () => loop.change("decide", { decision: "replanned", task: "TASK-001", if: token });
  assert.deepEqual([(await decide()).changed, (await decide()).changed], [true, false]);
  await loop.verify("T1", 2);
  assert.equal((await decide()).issues[0].rule, "stale-command");
});
