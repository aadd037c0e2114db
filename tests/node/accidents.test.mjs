// An agent follows what is printed while the world does ordinary, careless things, and an audit watches.
// `SEEDS=7,20-300` runs those seeds in place of the usual few, and `STRESS=1` some more.
// `NO_SHRINK=1` reports a failure as it came.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Run, scheduleOf, tasksOf } from "./accidents/run.mjs";
import { prepare } from "./accidents/shop.mjs";
import { seedsOr } from "./support/random.mjs";

const FIXED = process.env.STRESS ? [1, 2, 10, 11, 35] : [1, 2, 10];

/** Drops one accident after another, for as long as the run still fails. */
async function shortest(failed, attempt) {
  let run = failed;
  for (const accident of failed.schedule) {
    const shorter = await attempt(run.schedule.filter((other) => other !== accident));
    if (shorter.fault) run = shorter;
  }
  return run;
}

test("no accident opens a gate, gets past a check, loses a line, refuses an innocent commit or breaks a printed command", async (t) => {
  const templates = new Map();
  for (const seed of seedsOr(FIXED)) {
    const tasks = tasksOf(seed);
    const template = templates.get(tasks) ?? (await prepare(t, tasks));
    templates.set(tasks, template);
    await t.test(`seed ${seed}`, async (t) => {
      const attempt = (schedule) => new Run(t, template, seed, schedule).toEnd();
      const run = await attempt(scheduleOf(seed));
      t.diagnostic(`${run.happened.join(", ")}; ended: ${run.end}`);
      if (!run.fault) return;
      const { steps, fault } = process.env.NO_SHRINK ? run : await shortest(run, attempt);
      assert.fail(`seed ${seed}, in its shortest steps:\n${steps.join("\n")}\n\n${fault.stack}`);
    });
  }
});
