// The twelve steps at which a task resumes. Each test is named for its rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Loop } from "./support/loop.mjs";

const RESUME = { resume: true };
const TESTED = { refs: "FR-1" };

test("only --resume takes open seats as lost, and lists each until its dispatch is recorded", async () => {
  const loop = await Loop.started(1);
  await loop.dispatch("T1");
  const live = await loop.owes();
  assert.deepEqual(
    [live.resolution.action, live.state.in_flight],
    ["resume", [{ task: "TASK-001", seat: "developer" }]],
  );
  assert.match(live.help[0].run, /developer done status=<status>/);
  assert.deepEqual(await loop.owes("T1 developer resume", RESUME), await loop.show(RESUME));
  await loop.change("set", { line: "TASK-001: developer dispatched model=big", if: "1" });
  await loop.deliver("T1");
  await loop.owes("T1 verify", "T1 code-reviewer new", RESUME);
});

test("steps 1 and 2: the test-writer is dispatched, or dispatched again", async () => {
  const loop = await Loop.started([TESTED, TESTED]);
  await loop.say("T2: test-writer dispatched model=small");
  await loop.owes("T2 test-writer resume", "T1 test-writer new", RESUME);
});

test("step 3: a developer is dispatched under the conditions and the cap, after the lost ones", async () => {
  const loop = await Loop.started(3);
  await loop.dispatch("T3");
  await loop.owes(
    "T3 developer resume",
    "T1 developer new",
    "write T2: developer waits — 2 developers in flight",
    RESUME,
  );
});

test("step 4: a lost developer is resumed whatever the cap or a hold says", async () => {
  const loop = await Loop.started(3);
  await loop.develop("T3");
  await loop.review("T3");
  await loop.dispatch("T1");
  await loop.dispatch("T2");
  await loop.say("Ruling: developer cap 2 → 1 — ceiling lowered to 1 — cost if wrong: none");
  await loop.verify("T3", 2);
  await loop.owes("T3 stop", "T1 developer resume", "T2 developer resume", RESUME);
  await loop.dispatch("T1");
});

test("step 4: the plan's mark alone gives a lost inline task back to the controller", async () => {
  const loop = await Loop.started(1, { inline: [1] });
  await loop.dispatch("T1");
  await loop.owes("T1 developer resume inline", RESUME);
});

test("step 5: specs that no developer has committed resume the developer", async () => {
  const loop = await Loop.started([{ refs: "FR-2" }], { level: "full" });
  await loop.develop("T1");
  await loop.say("T1: automation-writer dispatched model=big");
  await loop.owes("T1 automation-writer resume", RESUME);
  await loop.say("T1: automation-writer done status=DONE");
  await loop.owes("T1 developer resume", RESUME);
});

test("steps 6 and 8: a verify and a review count only if they began after the last commit", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.check("T1");
  await loop.say("Note T1: commits c000009");
  await loop.owes("write T1: review package c000009", "T1 verify", "T1 code-reviewer new", RESUME);
});

test("steps 7 and 8: a lost verify runs again, and a lost reviewer is dispatched again", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.say("T1: verify started", "T1: code-reviewer dispatched model=big");
  await loop.owes("T1 verify", "T1 code-reviewer resume", RESUME);
});

test("step 7: a lost verify that waited for another task runs at HEAD", async () => {
  const loop = await Loop.started(2);
  await loop.develop("T1");
  await loop.review("T1");
  await loop.verify("T1", 1);
  await loop.say("Note T1: verify waits — src/2/a.ts (T2)");
  await loop.finish("T2");
  await loop.say("T1: verify started");
  await loop.owes("T1 verify at-head", RESUME);
});

test("step 9: findings owe the next round, and a round's test-writer owes hashes and a commit", async () => {
  const loop = await Loop.started(1);
  await loop.develop("T1");
  await loop.check("T1", "findings");
  await loop.owes("T1 developer resume round=1", RESUME);
  await loop.say("T1: test-writer dispatched model=small round=1");
  await loop.owes("T1 test-writer resume round=1", RESUME);
  await loop.say("T1: test-writer done status=DONE");
  await loop.owes("write T1: test hashes <file>=<hash>", RESUME);
  await loop.catchUp();
  await loop.owes("T1 developer resume round=1", RESUME);
});

test("step 10: a cap wait, or the older `fix queued`, ends when a seat is free", async () => {
  for (const wait of ["developer waits — 1 developers in flight", "fix queued — developer T2 in flight"]) {
    const loop = await Loop.started(2, { config: { developers: { max: 1 } } });
    await loop.develop("T1");
    await loop.check("T1", "findings");
    await loop.dispatch("T2");
    await loop.say(`T1: ${wait}`);
    await loop.owes("T2 developer resume", RESUME);
    await loop.deliver("T2");
    await loop.owes("T2 verify", "T1 developer resume round=1", "T2 code-reviewer new", RESUME);
  }
});

test("step 11: a cascade is answered only by its own reviewer's done", async () => {
  const loop = await Loop.started([{}, { needs: "T1" }]);
  await loop.develop("T1");
  await loop.develop("T2");
  await loop.check("T2");
  await loop.check("T1", "findings");
  const fix = await loop.round("T1", 1);
  await loop.complete("T1");
  await loop.catchUp();
  await loop.say(`T2: code-reviewer dispatched model=big round=1 cascade=${fix}`);
  await loop.owes(`T2 code-reviewer resume round=1 cascade=${fix}`, RESUME);
});

test("step 12: completion is earned from the ledger, and a complete task is never dispatched again", async () => {
  const loop = await Loop.started(2);
  await loop.finish("T1");
  await loop.develop("T2");
  await loop.check("T2");
  await loop.owes("T2 complete", RESUME);
  await loop.refuses("T1: developer dispatched model=big", "not-due", /is complete/);
});
