// The ledger as text: what is read, what is written, and what is never rewritten.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ITEM, Loop, long, PLAN, planOf, spell } from "./support/loop.mjs";
import { rulesOf } from "./support/sandbox.mjs";

const lastLine = (loop) => loop.text.trimEnd().split("\n").length;

test("a line is stamped by the clock and appended, and several go in whole or not at all", async () => {
  const loop = await Loop.started(1);
  const before = loop.text;
  const dispatch = "TASK-001: developer dispatched model=big";
  const refused = await loop.change("set", { line: [dispatch, "TASK-001: code-reviewer done status=clean"] });
  assert.deepEqual([rulesOf(refused), loop.text], [["seat-not-open"], before]);
  loop.host.now = () => "2031-02-03T11:00:00+07:00";
  await loop.change("set", { line: [dispatch, "Note TASK-001: a 'quoted' | remark"] });
  assert.equal(
    loop.text,
    `${before}${dispatch} @ 2031-02-03T11:00:00+07:00\nNote TASK-001: a 'quoted' | remark @ 2031-02-03T11:00:00+07:00\n`,
  );
});

test("a line that is not exact, or that could pass for two, is refused", async () => {
  const loop = await Loop.started(1);
  for (const body of [
    "T1: developer dispatched",
    "T1: developer dispatched round=1 model=big",
    "T1: developer dispatched model=<model>",
    "T1: developr dispatched model=big",
    "T1: verify done exit=0 (fine)",
    "Note T1: fine\nT1: complete (review clean)",
    "Note T1: fine @ 2031-02-03T04:05:06Z",
    "Note T1: reopen — ci 1a2b3c4d",
    "hello",
  ]) {
    await loop.refuses(body, "invalid-line");
  }
  await loop.refuses("TASK-1: developer dispatched model=big", "unknown-task", /did you mean T1/);
  await loop.refuses("T1: developer done status=DONE", "seat-not-open");
  await loop.refuses("T1: verify done exit=0", "seat-not-open");
});

test("a printed command repeats as a no-op, outlives other tasks' lines, and is refused when late", async () => {
  const loop = await Loop.started(2);
  const { run } = (await loop.show()).steps[0];
  const change = { line: "TASK-001: developer dispatched model=big", if: run.match(/--if (\S+)/)[1] };
  await loop.dispatch("T2");
  assert.equal((await loop.change("set", change)).changed, true);
  await loop.deliver("T2");
  assert.equal((await loop.change("set", change)).changed, false);
  await loop.say("T1: developer done status=BLOCKED");
  assert.deepEqual(rulesOf(await loop.change("set", change)), ["stale-command"]);
});

test("an unambiguous slip is read, with a warning at its line", async () => {
  const stamp = " @ 2031-02-03T05:00:00Z";
  for (const line of [
    `- TASK-001: developer done status=DONE${stamp}`,
    `task-001: Developer done status=done${stamp}`,
    `TASK-001: developer done${stamp}`,
    `TASK-001: developer done status=DONE${stamp}${stamp}`,
    "TASK-001: developer done status=DONE @ 05:00",
    "TASK-001: developer done status=DONE",
  ]) {
    const loop = await Loop.started(1);
    await loop.dispatch("T1");
    loop.text += `${line}\n`;
    const { issues } = await loop.owes("T1 decide Commit missing");
    assert.deepEqual(
      issues.map(({ line, severity, rule }) => [line, severity, rule]),
      [[lastLine(loop), "warning", "line-slip"]],
      line,
    );
  }
});

test("an unreadable line holds only its own task, until a repair that keeps its stamp and logs it", async () => {
  const loop = await Loop.started(2);
  await loop.develop("T1");
  await loop.verify("T1");
  await loop.say("T1: code-reviewer dispatched model=big");
  loop.append("T1: code-reviewer done status=mostly fine");
  const [repair, broken] = [lastLine(loop), loop.text];

  const { steps } = await loop.owes("T1 decide Unreadable line", "T2 developer new");
  assert.match(steps[0].run, new RegExp(`set demo --repair ${repair} <body>$`));
  assert.deepEqual(
    loop.validate().issues.map(({ line, severity }) => [line, severity]),
    [[repair, "error"]],
  );
  await loop.refuses("T1: complete (review clean)", "line-unreadable");
  await loop.dispatch("T2");

  const change = { repair, line: "TASK-001: code-reviewer done status=clean" };
  await loop.change("set", change);
  assert.ok(loop.text.startsWith(broken.replace("mostly fine", "clean")));
  assert.match(loop.text, new RegExp(`\nNote repair: line ${repair} was: .* status=mostly fine @ \\S+\n$`));
  assert.equal((await loop.owes("T1 complete")).issues, undefined);
  assert.equal((await loop.change("set", change)).changed, false);
});

test("a repair rewrites no sound line, and earns no completion", async () => {
  const loop = await Loop.started(1);
  loop.append("T1: verify done exit=fine");
  const repair = async (at, line) => rulesOf(await loop.change("set", { repair: at, line: long(line) }));
  for (const at of [1, 2, 99]) assert.deepEqual(await repair(at, "Scan: other"), ["not-repairable"]);
  assert.deepEqual(await repair(lastLine(loop), "T1: complete (review clean)"), ["not-earned"]);
});

test("a repair keeps a verdict that was read, and takes an exit code only from the log", async () => {
  for (const [was, body, rule] of [
    [
      "T1: code-reviewer done status=findings (2 HIGH)",
      "T1: code-reviewer done status=clean",
      "not-repairable",
    ],
    ["T1: verify done exit=1 (lint)", "T1: verify done exit=0", "not-repairable"],
    ["Note T1: reopened — CI failed", "Note T1: CI failed", "not-repairable"],
    ["T1: verify done exit=bad", "T1: verify done exit=0", "not-logged"],
  ]) {
    const loop = await Loop.started(1);
    await loop.develop("T1");
    await loop.say("T1: verify started", "T1: code-reviewer dispatched model=big");
    loop.files[`${ITEM}/loop/task-001-verify.log`] = `## kf verify ${loop.now()} exit=1\n`;
    loop.append(was);
    assert.equal(
      rulesOf(await loop.change("set", { repair: lastLine(loop), line: long(body) }))[0],
      rule,
      was,
    );
  }
});

test("files as people save them give the same steps, and a write keeps their bytes", async () => {
  const clean = await Loop.started([{}, { needs: "T1" }], { inline: [2] });
  await clean.develop("T1");
  const expected = (await clean.show()).steps.map(spell);
  for (const save of [
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    (text) => text.replaceAll("\n", "  \n"),
    (text) => text.replaceAll("\n", "\n\n"),
    (text) => text.trimEnd(),
  ]) {
    const loop = new Loop(0, { files: { [PLAN]: save(clean.files[PLAN]) } });
    loop.text = save(clean.text);
    assert.equal((await loop.owes(...expected)).issues, undefined);
    await loop.say("T1: verify started");
    assert.ok(loop.text.startsWith(save(clean.text)));
    assert.equal(loop.text.endsWith("\r\n"), save("\n").includes("\r"));
    await loop.owes(...expected.slice(1));
  }
});

test("a bad graph is refused with its row, an empty plan is `plan`, and so is a missing ledger", async () => {
  const plans = {
    "unknown-dependency": planOf([{ needs: "T7" }]),
    "dependency-cycle": planOf([{ needs: "T2" }, { needs: "T1" }]),
    "duplicate-task": planOf(2).replace("TASK-002", "TASK-001"),
  };
  for (const [rule, plan] of Object.entries(plans)) {
    const loop = new Loop(0, { files: { [PLAN]: plan } });
    for (const { issues } of [
      await loop.show(),
      loop.validate(),
      await loop.change("set", { line: "Scan: clean" }),
    ]) {
      assert.deepEqual([issues[0].rule, issues[0].file, issues[0].line > 6], [rule, PLAN, true]);
    }
  }
  assert.equal((await new Loop(0).show()).resolution.action, "plan");
  const { resolution, help } = await new Loop(1).show({ text: undefined });
  assert.deepEqual([resolution.action, help[0].run], ["plan", "handoff init demo --kind loop"]);
});

test("a ledger of 100,000 lines on 10,000 tasks resolves, and its answer names no pair of tasks", async () => {
  const loop = new Loop(Array(10_001).fill({ files: "src" }));
  loop.append("Scan: clean");
  for (let task = 1; task <= 10_000; task++) {
    const lines = [
      "no test-writer — glue",
      "brief written",
      "developer dispatched model=big",
      "developer done status=DONE",
      "review package c000001",
      "verify started",
      "verify done exit=0",
      "code-reviewer dispatched model=big",
      "code-reviewer done status=clean",
      "complete (commits c000001, review clean)",
    ];
    loop.append(...lines.map((line) => `T${task}: ${line}`));
  }
  const answer = await loop.show({ full: false });
  assert.deepEqual(
    [answer.resolution.reason, answer.resolution.tasks],
    ["10000 of 10001 tasks complete", ["TASK-10001"]],
  );
  assert.doesNotMatch(JSON.stringify(answer), /overlap/);
});

test("loop tasks lists the rows, their overlaps pair by pair, and the graph", async () => {
  const loop = await Loop.started([
    { files: "src/*.ts, `docs`" },
    { needs: "T1" },
    { files: "lib" },
    { needs: "T2", files: "-" },
  ]);
  await loop.dispatch("T1");
  const { tasks, developers, graph } = await loop.ask("tasks", { graph: true });
  assert.deepEqual(tasks[0], {
    id: "TASK-001",
    description: "Part 1",
    dependencies: [],
    files: ["src/*.ts", "docs"],
    refs: ["FR-9"],
    expectedOutput: "",
    wave: 1,
    overlaps: [
      { task: "TASK-002", entries: ["src/*.ts", "src/2"] },
      { task: "TASK-004", entries: null },
    ],
    state: "open",
  });
  assert.deepEqual([tasks[3].files, developers], [null, { max: 6, source: "default" }]);
  assert.deepEqual(
    [
      graph.criticalPath,
      graph.length,
      graph.maxWidth,
      graph.maxWidthExact,
      Object.values(graph.earliestStart),
    ],
    [["TASK-001", "TASK-002", "TASK-004"], 3, 2, true, [1, 2, 1, 3]],
  );
});

test("loop stats adds up the seats, the time side by side and the controller's own", async () => {
  const loop = new Loop(2);
  for (const [minute, body] of [
    [0, "T1: developer dispatched model=big"],
    [2, "T2: developer waits — 1 developers in flight"],
    [4, "T2: developer dispatched model=small"],
    [10, "T1: developer done status=DONE"],
    [12, "T2: developer done status=DONE"],
    [15, "T1: verify started"],
    [16, "T1: verify done exit=0"],
    [20, "T2: code-reviewer dispatched model=big"],
  ]) {
    loop.seconds = minute * 60;
    loop.append(body);
  }
  const stats = await loop.ask("stats");
  const expected = {
    inProgress: true,
    wallMinutes: 20,
    seatMinutes: 18,
    verifyMinutes: 1,
    busyMinutes: 13,
    savedMinutes: 6,
    controllerMinutes: 7,
    waitMinutes: 2,
    developersPeak: 2,
    developerOverlapMinutes: 6,
    orphans: [9],
  };
  assert.deepEqual(stats, { ...stats, ...expected });
  assert.deepEqual([stats.seats.developer, stats.byModel.small.sum], [{ count: 2, sum: 18, median: 9 }, 8]);
  assert.deepEqual(new Set(rulesOf(await loop.ask("stats", { record: true }))), new Set(["stats-unsound"]));
});

test("no task or dependency of a plan is dropped in silence", async () => {
  const read = async (plan) => {
    const { issues, tasks } = await new Loop(0, { files: { [PLAN]: plan } }).ask("tasks");
    return tasks?.length ?? issues.map(({ rule }) => rule).join();
  };
  const needing = (needs) => planOf([{}, {}, {}, { needs }]);
  for (const needs of ["T1–T3", "T1..T3", "T1 - T3", "T1 to T3", "T1-003", "T1, 002", "T1, TASK 2"])
    assert.equal(await read(needing(needs)), "unknown-dependency", needs);
  for (const needs of ["T1, T2", "T1 (the 404 page) and T2", "T1 — its API", "T1<br>T2"])
    assert.equal(await read(needing(needs)), 4, needs);
  assert.equal(await read(needing("T1").replace("Dependencies", "Blocked by")), "unknown-dependency");

  const more = (title) => `| ${title} | Files |\n|-|-|\n| TASK-002 | b |\n`;
  assert.equal(await read(`${planOf(1)}\n## Risks\n\n## Task Breakdown\n\n${more("Task")}`), 2);
  assert.equal(await read(`${planOf(1)}\n${more("Step")}`), "table-missing");
  assert.equal(await read(`${planOf(2)}\n${more("Step")}`), 2);
});

test("Files that are prose are unknown, so they overlap everything", async () => {
  for (const files of ["`src/1` (new)", "lib; src/1", "TBD", "whatever it takes", "none", "-"]) {
    const loop = await Loop.started([{ files }, { files: "src/1/a.ts" }]);
    await loop.dispatch("T1");
    await loop.refuses("T2: developer dispatched model=big", "files-owned");
  }
});
