// The live cap. Each test is named for its rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Loop, START } from "./support/loop.mjs";

/** Waves of these widths. Each task needs the first of the wave before. */
function waves(...widths) {
  let first = 1;
  return widths.flatMap((width, at) => {
    const needs = at === 0 ? "-" : `T${first - widths[at - 1]}`;
    first += width;
    return Array(width).fill({ needs });
  });
}

const ceiling = (max) => ({ config: { developers: { max } } });

async function capLines(loop) {
  const lines = (await loop.show()).steps.flatMap(({ line }) => line ?? []);
  return lines
    .filter((line) => /developer cap|step-up|rerun/.test(line))
    .map((line) => line.split(" — cost")[0]);
}

/** With the cap at 4, and these tasks committed. */
async function atFour(...tasks) {
  const loop = await Loop.started(8);
  loop.append("Ruling: developer cap 2 → 4 — wave 9 clean — cost if wrong: none");
  for (const task of tasks) await loop.develop(task);
  return loop;
}

test("the cap starts at two, or at a lower ceiling, and a dispatch past it is refused", async () => {
  assert.deepEqual(await capLines(new Loop(3, ceiling(1))), ["Ruling: developer cap 1 — start"]);
  const loop = await Loop.started(3, ceiling(16));
  await loop.owes("T1 developer new", "T2 developer new");
  await loop.dispatch("T1");
  await loop.dispatch("T2");
  await loop.refuses("T3: developer dispatched model=big", "cap-exceeded", /2 developers in flight/);
  await loop.refuses("Ruling: developer cap 2 → 3 — wave 1 clean — cost if wrong: none", "not-due");
});

test("an invalid configuration makes the ceiling one, with a decide that a ruling must quote", async () => {
  for (const max of [0, 17, 2.5, "4"]) {
    const loop = new Loop(2, ceiling(max));
    await loop.say("Scan: clean", "Ruling: carry on — no reason — cost if wrong: none");
    await loop.catchUp();
    const { state, steps } = await loop.owes("decide Invalid config");
    assert.deepEqual([state.cap, state.ceiling], [1, 1]);
    await loop.say(steps[0].closes);
    await loop.catchUp();
    await loop.owes("T1 developer new");
  }
});

test("an invalid configuration that is mended before its ruling leaves the cap as it was", async () => {
  const loop = await Loop.started(2);
  loop.files[".kf/config.json"] = "{";
  await loop.owes("decide Invalid config");
  loop.files[".kf/config.json"] = '{ "harness": { "developers": { "max": 4.0 } } }';
  await loop.owes("T1 developer new", "T2 developer new");
  await loop.refuses("Ruling: developer cap 2 → 1 — ETIMEDOUT in T1 verify — cost if wrong: none", "not-due");
});

test("step-up: one for a clean parallel wave", async () => {
  const loop = await Loop.started(waves(2, 3));
  await loop.finish("T1");
  assert.deepEqual(await capLines(loop), []);
  await loop.finish("T2");
  assert.deepEqual(await capLines(loop), ["Ruling: developer cap 2 → 3 — wave 1 clean"]);
  await loop.catchUp();
  await loop.owes("T3 developer new", "T4 developer new", "T5 developer new");
});

test("step-up is decided in wave order, whatever the order in which the waves end", async () => {
  const loop = await Loop.started(waves(2, 2, 4));
  await loop.finish("T1", "T3", "T4");
  assert.deepEqual(await capLines(loop), []);
  await loop.refuses("Note wave 2: no step-up — inline", "not-due");
  await loop.finish("T2");
  assert.deepEqual(await capLines(loop), [
    "Ruling: developer cap 2 → 3 — wave 1 clean",
    "Ruling: developer cap 3 → 4 — wave 2 clean",
  ]);
});

for (const [reason, plan, options] of [
  ["inline", waves(1, 3), ceiling(2)],
  ["ceiling", waves(2), ceiling(2)],
  ["last wave", waves(2)],
  ["widest incomplete wave", waves(2, 2)],
]) {
  test(`no step-up: ${reason}`, async () => {
    const loop = await Loop.started(plan, options);
    await loop.finish(...(reason === "inline" ? ["T1"] : ["T1", "T2"]));
    assert.deepEqual([await capLines(loop), await loop.cap()], [[`Note wave 1: no step-up — ${reason}`], 2]);
    await loop.catchUp();
    assert.deepEqual(await capLines(loop), []);
  });
}

test("no step-up: not clean, even though the re-run passed", async () => {
  const loop = await Loop.started(waves(1, 3));
  await loop.develop("T1");
  await loop.verify("T1", 1, "EADDRINUSE");
  await loop.catchUp();
  await loop.check("T1");
  await loop.complete("T1");
  assert.deepEqual(await capLines(loop), ["Note wave 1: no step-up — not clean"]);
});

test("step-up goes by the waves that were incomplete at its line, not when it is written", async () => {
  const loop = await Loop.started(waves(2, 3));
  await loop.finish("T1", "T2", "T3", "T4", "T5");
  assert.deepEqual(await capLines(loop), [
    "Ruling: developer cap 2 → 3 — wave 1 clean",
    "Note wave 2: no step-up — last wave",
  ]);
});

test("contention halves the cap, and its signature is the first of the list that the output has", async () => {
  const loop = await atFour("T1");
  await loop.verify("T1", 1, "Test timed out\nexpected 1\nError: database is locked");
  assert.deepEqual(await capLines(loop), [
    "Ruling: developer cap 4 → 2 — database is locked in TASK-001 verify",
    "Note TASK-001: verify rerun — contention database is locked",
  ]);
  await loop.refuses("T1: verify started", "not-due", /rerun` note comes first/);
  await loop.refuses(
    "Note T1: verify rerun — contention database is locked",
    "not-due",
    /ruling comes first/,
  );
});

test("the cap halves once for one contention event, and each of its verifies gets a re-run", async () => {
  for (const isWrittenBetween of [false, true]) {
    const loop = await atFour("T1", "T2");
    await loop.say("T1: verify started", "T2: verify started");
    await loop.endVerify("T1", 1, "EADDRINUSE");
    if (isWrittenBetween) await loop.catchUp();
    await loop.endVerify("T2", 1, "SQLITE_BUSY");
    await loop.catchUp();
    assert.deepEqual([await loop.cap(), loop.text.match(/verify rerun/g).length], [2, 2]);
    await loop.refuses("T2: verify started", "cap-exceeded", /held re-run T1/);
    await loop.verify("T1");
    await loop.verify("T2");
  }
});

test("a task halves the cap once for a signature, until one of its verifies passes", async () => {
  const loop = await atFour("T1");
  await loop.review("T1", "findings");
  await loop.verify("T1", 1, "EADDRINUSE");
  await loop.catchUp();
  await loop.verify("T1", 1, "EADDRINUSE");
  await loop.develop("T1", 1);
  await loop.verify("T1", 1, "EADDRINUSE");
  assert.deepEqual(await capLines(loop), ["Note TASK-001: verify rerun — contention EADDRINUSE"]);
  await loop.catchUp();
  await loop.check("T1", "findings");
  await loop.develop("T1", 2);
  await loop.verify("T1", 1, "EADDRINUSE");
  assert.equal(await loop.cap(), 1);
});

test("at a cap of one, contention owes its re-run and no ruling", async () => {
  const loop = await Loop.started(1, ceiling(1));
  await loop.develop("T1");
  await loop.verify("T1", 1, "ETIMEDOUT");
  assert.deepEqual(await capLines(loop), ["Note TASK-001: verify rerun — contention ETIMEDOUT"]);
});

test("the re-run waits for a free seat, and no developer starts until it has ended", async () => {
  const loop = await Loop.started(3);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.dispatch("T2");
  await loop.verify("T1", 1, "EADDRINUSE");
  await loop.catchUp();
  await loop.waits("T1", /re-run is held: 1 developers in flight/);
  await loop.refuses("T1: verify started", "cap-exceeded");
  await loop.deliver("T2");
  await loop.owes("T1 verify rerun", "T2 verify", "T2 code-reviewer new");
  await loop.say("T1: verify started");
  await loop.refuses("T3: developer dispatched model=big", "cap-exceeded", /held re-run T1/);
  await loop.endVerify("T1", 0, "passed");
  await loop.owes("T1 complete", "T2 verify", "T3 developer new", "T2 code-reviewer new");
});

test("a reviewer's doubt hides neither a step-down nor the hold of its re-run", async () => {
  const loop = await Loop.started(2);
  await loop.develop("T1");
  await loop.review("T1", "NEEDS_CONTEXT");
  await loop.verify("T1", 1, "EADDRINUSE");
  await loop.catchUp();
  assert.equal(await loop.cap(), 1);
  await loop.waits("T2", /held re-run T1/);
});

test("there is a single re-run: its failure leaves the cap alone and goes to a fix round", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.verify("T1", 1, "EADDRINUSE");
  await loop.catchUp();
  await loop.verify("T1", 1, "ECONNREFUSED");
  await loop.owes("T1 developer resume round=1");
  await loop.refuses("Note T1: verify rerun — contention ECONNREFUSED", "not-due", /one re-run/);
});

test("resume (a): the cap is the latest ruling's, under a ceiling that was lowered since", async () => {
  const loop = await atFour();
  for (const task of ["T1", "T2", "T3", "T4"]) await loop.dispatch(task);
  loop.files[".kf/config.json"] = JSON.stringify({ harness: { developers: { max: 3 } } });
  const lost = ["T1", "T2", "T3", "T4"].map((task) => `${task} developer resume`);
  await loop.owes("write Ruling: developer cap 4 → 3 — ceiling lowered to 3", ...lost, { resume: true });
});

test("resume (b): a pending re-run, an orphan too, keeps its hold and is no fix round", async () => {
  const loop = await Loop.started(2);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.dispatch("T2");
  await loop.verify("T1", 1, "EADDRINUSE");
  await loop.catchUp();
  loop.append("T1: verify started");
  await loop.owes("T2 developer resume", { resume: true });
  await loop.deliver("T2");
  await loop.owes("T1 verify rerun", "T2 verify", "T2 code-reviewer new", { resume: true });
});

test("resume (c): only the run's own block is classified, and a failure with none is verified again once", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.review("T1", "findings");
  await loop.verify("T1", 0, "EADDRINUSE was handled");
  await loop.develop("T1", 1);
  await loop.review("T1");
  await loop.catchUp();
  await loop.verify("T1", 1, null);
  await loop.owes("T1 verify");
  const unlogged = loop.text;
  await loop.verify("T1", 1, null);
  await loop.owes("T1 developer resume round=2");
  loop.text = unlogged;
  await loop.verify("T1", 1, "index.lock");
  assert.equal(await loop.cap(), 1);
});

test("resume (d): every complete wave with no decision gets one, and a decided wave no second", async () => {
  const loop = new Loop(waves(2, 2, 4));
  const done = (task) => `${task}: complete (commits c000001, review clean)`;
  loop.append("Scan: clean", START, done("T1"), done("T2"), "Note wave 1: no step-up — not clean");
  loop.append(done("T3"), done("T4"));
  assert.deepEqual(await capLines(loop), ["Ruling: developer cap 2 → 3 — wave 2 clean"]);
});
