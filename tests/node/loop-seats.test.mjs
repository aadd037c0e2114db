// Who may start, and when. Each test is named for its rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ITEM, Loop, long, PLAN, planOf, START } from "./support/loop.mjs";

const TESTED = { refs: "FR-1" };

test("no seat starts before the conflict scan, which any Scan line or the older table closes", async () => {
  for (const scan of ["Scan: clean", "Scan: T1 contradicts a constraint", "| Conflict | Ruling |"]) {
    const loop = new Loop([TESTED]);
    const { resolution, steps } = await loop.owes(
      "decide Conflict scan",
      "write Ruling: developer cap 2 — start",
    );
    assert.deepEqual([resolution.action, steps[0].closes], ["resume", "Scan: …"]);
    await loop.refuses("T1: test-writer dispatched model=small", "loop-held", /conflict scan/);
    loop.append(scan, START);
    assert.equal((await loop.owes("T1 test-writer new")).resolution.action, "start");
  }
});

test("seat order: test-writer, hashes, developer, then verify beside the reviewer", async () => {
  const loop = await Loop.started([TESTED]);
  await loop.refuses("T1: developer dispatched model=big", "not-due", /needs its test-writer/);
  await loop.say("T1: test-writer dispatched model=small");
  await loop.owes();
  await loop.say("T1: test-writer done status=DONE");
  await loop.owes("write T1: test hashes <file>=<hash>");
  await loop.refuses("T1: developer dispatched model=big", "not-due", /test hashes/);
  await loop.say("T1: test hashes a.test.ts=abcdef0");
  await loop.owes("T1 developer new");
  await loop.refuses("T1: code-reviewer dispatched model=big", "not-due");
  await loop.say("T1: developer dispatched model=big", "T1: developer done status=DONE");
  await loop.say("Note T1: commits c000001");
  await loop.owes("write T1: review package c000001", "T1 verify", "T1 code-reviewer new");
  await loop.catchUp();
  await loop.check("T1");
  assert.equal((await loop.owes("T1 complete")).resolution.action, "advance");
});

test("a task with no Unit or Integration case owes a line in place of its test-writer", async () => {
  const loop = new Loop(1);
  await loop.say("Scan: clean", START);
  await loop.owes("write T1: no test-writer — no Unit or Integration case", "T1 developer new");
});

test("skipping the test-writer of a task that has a Unit case warns", async () => {
  const { issues } = await (await Loop.started([TESTED])).change("set", {
    line: "TASK-001: no test-writer — glue",
  });
  assert.deepEqual([issues[0].severity, issues[0].rule], ["warning", "not-due"]);
});

test("test-writers run four ahead, earliest first, and those in flight count", async () => {
  const loop = await Loop.started([{ ...TESTED, needs: "T2" }, ...Array(5).fill(TESTED)]);
  await loop.owes(...["T2", "T3", "T4", "T5"].map((task) => `${task} test-writer new`));
  await loop.say(...["T2", "T3", "T4", "T5"].map((task) => `${task}: test-writer dispatched model=small`));
  await loop.refuses("T6: test-writer dispatched model=small", "cap-exceeded", /4 test-writers/);
  await loop.say("T2: test-writer done status=DONE", "T2: test hashes a=abcdef0");
  await loop.owes("T2 developer new", "T6 test-writer new");
});

test("dispatch condition: every dependency's developer is done, though not yet reviewed", async () => {
  const loop = await Loop.started([{}, { needs: "T1" }]);
  await loop.dispatch("T1");
  await loop.waits("T2", /depends on T1/);
  await loop.refuses("T2: developer dispatched model=big", "dependency-open");
  await loop.deliver("T1");
  await loop.owes("T1 verify", "T2 developer new", "T1 code-reviewer new");
});

test("dispatch condition: its Files overlap no open task, until that one is complete", async () => {
  const loop = await Loop.started([{ files: "src/*.ts" }, { files: "src/a/b.rs" }]);
  await loop.develop("T1");
  await loop.check("T1");
  await loop.waits("T2", /^Files overlap src\/a\/b.rs \/ src\/\*.ts \(T1\)$/);
  await loop.refuses("T2: developer dispatched model=big", "files-owned");
  await loop.complete("T1");
  await loop.owes("T2 developer new");
});

test("unknown Files overlap everything", async () => {
  const loop = await Loop.started([{ files: "-" }, TESTED]);
  await loop.owes("T1 developer new");
  await loop.refuses("T2: test-writer dispatched model=small", "files-owned");
});

test("overlapping tasks open in wave order, not in plan order", async () => {
  const loop = await Loop.started([
    { ...TESTED, needs: "T2", files: "lib" },
    {},
    { ...TESTED, files: "lib/x" },
  ]);
  await loop.owes("T2 developer new", "T3 test-writer new");
  await loop.refuses("T1: test-writer dispatched model=small", "files-owned", /\(T3\)/);
});

test("a wait is written once, and only when an overlap alone or the cap alone holds the developer", async () => {
  const loop = new Loop([{}, {}, {}, { files: "src/1" }, { needs: "T1" }]);
  loop.append("Scan: clean", START, ...[1, 2, 3, 4, 5].map((n) => `T${n}: no test-writer — glue`));
  await loop.dispatch("T1");
  await loop.dispatch("T2");
  await loop.owes("write T3: developer waits — 2 developers in flight");
  await loop.say("T3: developer waits — 2 developers in flight", "Note T1: slow");
  await loop.owes();
  await loop.refuses("T3: developer waits — 2 developers in flight", "not-due", /already/);

  const alone = new Loop([{}, { files: "src/1" }]);
  alone.append("Scan: clean", START, "T1: no test-writer — glue", "T2: no test-writer — glue");
  await alone.dispatch("T1");
  await alone.owes("write T2: developer waits — Files overlap src/1 / src/1 (T1)");
});

test("a freed seat goes to a fix round before a new task", async () => {
  const loop = await Loop.started([{}, {}], { config: { developers: { max: 1 } } });
  await loop.develop("T2");
  await loop.check("T2", "findings");
  await loop.owes("T2 developer resume round=1", "write T1: developer waits — 1 developers in flight");
});

test("inline waves: the controller is the developer, outside the cap, and the reviewer stays a seat", async () => {
  const loop = await Loop.started([{}, { needs: "T1" }], { inline: [2], config: { developers: { max: 1 } } });
  await loop.refuses("T1: developer dispatched model=inline", "not-due", /marks inline/);
  await loop.develop("T1");
  await loop.check("T1", "findings");
  await loop.dispatch("T1", 1);
  const { steps } = await loop.owes("T2 developer new inline");
  assert.match(steps[0].run, /model=inline' --line 'Note TASK-002: developer seat inline'/);
  assert.match(steps[0].text, /commit only once the review of TASK-001 is back/);
  await loop.say("T2: developer dispatched model=inline");
  await loop.owes("write Note T2: developer seat inline");
  await loop.catchUp();
  await loop.deliver("T2");
  await loop.refuses("T2: code-reviewer dispatched model=inline", "not-due");
  await loop.check("T2", "findings");
  await loop.owes("T2 developer resume round=1 inline");
});

test("a chain of more than five inline tasks goes to one subagent, which counts against the cap", async () => {
  const chain = (length) => Array.from({ length }, (_, at) => ({ needs: at ? `T${at}` : "-" }));
  const inline = [1, 2, 3, 4, 5, 6];
  await (await Loop.started(chain(5), { inline })).owes("T1 developer new inline");

  const loop = await Loop.started(chain(6), { inline, config: { developers: { max: 1 } } });
  await loop.owes("T1 developer new");
  await loop.dispatch("T1");
  await loop.owes("write Ruling: chain T1..T6 runs in chain subagent <…>");
  await loop.catchUp();
  await loop.deliver("T1");
  await loop.owes("T1 verify", "T2 developer resume", "T1 code-reviewer new");
  await loop.dispatch("T2");
  await loop.check("T1", "findings");
  await loop.refuses("T1: developer dispatched model=big round=1", "cap-exceeded");
});

test("a ruling gives a shorter chain to a subagent", async () => {
  const loop = await Loop.started([{}, { needs: "T1" }], { inline: [1, 2] });
  await loop.say("Ruling: chain T1..T2 runs in chain subagent a7 — large diffs — cost if wrong: none");
  await loop.owes("T1 developer new");
});

test("UI tasks at level full: the automation-writer follows the commit, and the developer commits its specs", async () => {
  const loop = await Loop.started([{ refs: "FR-2" }], { level: "full" });
  await loop.develop("T1");
  await loop.owes("T1 automation-writer new");
  await loop.refuses("T1: code-reviewer dispatched model=big", "not-due", /automation-writer/);
  await loop.say("T1: automation-writer dispatched model=big", "T1: automation-writer done status=DONE");
  await loop.owes("T1 developer resume");
  await loop.develop("T1");
  const { steps } = await loop.owes("T1 verify", "T1 code-reviewer new");
  assert.match(steps[0].run, /--commits c000001,c000002$/);

  const standard = await Loop.started([{ refs: "FR-2" }]);
  await standard.develop("T1");
  await standard.owes("T1 verify", "T1 code-reviewer new");
});

test("UI tasks: specs that were written ahead of the screen are still a second commit", async () => {
  const loop = await Loop.started([{ refs: "FR-2" }], { level: "full" });
  await loop.say("T1: automation-writer dispatched model=big", "T1: automation-writer done status=DONE");
  await loop.owes("T1 developer new");
  await loop.develop("T1");
  await loop.owes("T1 developer resume");
});

test("bug items: the checklist's tasks go one at a time, and only the regression gets a test-writer", async () => {
  const bug = (list) => ({ files: { [PLAN]: null, [`${ITEM}/tasks.md`]: long(list) } });
  const loop = await Loop.started(0, bug("- [ ] 1. T2: Add the regression test\n- [ ] 2. T1: Fix the sum\n"));
  await loop.owes("T2 test-writer new");
  await loop.writeTests("T2");
  await loop.finish("T2");
  await loop.owes("T1 developer new");

  const { tasks } = await new Loop(0, bug("- [~] 1. T1: Fix\n- [ ] 2. T2: Tidy\n- [ ] lint\n")).ask("tasks");
  assert.equal(tasks.length, 2);
  const unnamed = await new Loop(0, bug("- [ ] 1. T1: Fix\n- [ ] 2. Tidy\n")).show();
  assert.deepEqual([unnamed.issues[0].rule, unnamed.issues[0].line], ["invalid-value", 2]);

  const { error, issues } = await new Loop(0, bug("- [ ] Fix the sum\n")).show();
  assert.deepEqual([typeof error, issues.map(({ rule }) => rule)], ["string", ["plan-empty"]]);
});

test("NEEDS_CONTEXT and BLOCKED are the agent's to rule on, and a new dispatch closes them", async () => {
  for (const status of ["NEEDS_CONTEXT", "BLOCKED"]) {
    const loop = await Loop.started(2);
    await loop.say("T1: developer dispatched model=big", `T1: developer done status=${status}`);
    const { resolution } = await loop.owes(`T1 decide ${status}`, "T2 developer new");
    assert.equal(resolution.action, "resume");
    await loop.dispatch("T1");
    await loop.owes("T2 developer new");
  }
});

test("DONE_WITH_CONCERNS goes on as DONE after a decided note, and a BLOCKED after its commits note", async () => {
  const loop = await Loop.started(2);
  await loop.dispatch("T1");
  await loop.dispatch("T2");
  await loop.say("T1: developer done status=DONE_WITH_CONCERNS", "Note T1: commits c000001");
  await loop.say("T2: developer done status=BLOCKED");
  await loop.owes("T1 decide DONE_WITH_CONCERNS", "T2 decide BLOCKED");
  await loop.say("Note T1: decided — an observation", "Note T2: commits c000002");
  await loop.catchUp();
  await loop.owes("T1 verify", "T2 verify", "T1 code-reviewer new", "T2 code-reviewer new");
});

test("a reviewer whose doubt a note closes is dispatched again", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.check("T1", "BLOCKED");
  await loop.say("Note T1: decided — the package was empty");
  await loop.owes("T1 code-reviewer new");
});

test("commits come from a commits note, else a review package, else the report; DONE with none is a decide", async () => {
  const loop = await Loop.started(1);
  await loop.say("T1: developer dispatched model=big", "T1: developer done status=DONE");
  await loop.owes("T1 decide Commit missing");
  const commits = async () => (await loop.show()).state.tasks[0].commits;
  loop.files[`${ITEM}/loop/task-001-report.md`] =
    "## Commits created\n\n- `aaaaaa1` Add it\n\nSee bbbbbb2.\n";
  assert.deepEqual(await commits(), ["aaaaaa1"]);
  const before = loop.text;
  await loop.say("T1: review package bbbbbb2");
  assert.deepEqual(await commits(), ["bbbbbb2"]);
  loop.text = before;
  await loop.say("Note T1: commits cccccc3", "T1: review package bbbbbb2");
  assert.deepEqual(await commits(), ["cccccc3"]);
});

test("a task that the plan no longer has gets a decide, no seat and no slot", async () => {
  const loop = await Loop.started(3);
  await loop.dispatch("T2");
  await loop.dispatch("T3");
  loop.files[PLAN] = planOf(2);
  const { state } = await loop.owes("T3 decide Removed task", "T1 developer new");
  assert.deepEqual(state.in_flight, [{ task: "TASK-002", seat: "developer" }]);
  await loop.refuses("T3: code-reviewer dispatched model=big", "unknown-task");
  await loop.say("Note T3: decided — dropped with the new plan");
  await loop.owes("T1 developer new");
});

test("the owner rule: only a travel session runs the loop of an item that travel owns", async () => {
  const journal = ".kf/travel/progress.md";
  const loop = await Loop.started(1);
  loop.files[journal] = "- demo: driving owner=travel\n- other: blocked owner=human\n";
  assert.equal((await loop.owes("stop")).resolution.action, "stop-ask");
  await loop.refuses("T1: developer dispatched model=big", "other-owner");
  loop.host.session = () => "travel";
  await loop.owes("T1 developer new");
  loop.host.session = () => null;
  loop.files[journal] += "- demo: blocked owner=human\n";
  await loop.owes("T1 developer new");
});
