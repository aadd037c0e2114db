// The largest records, in the built package: its stack and its memory are the ones that could run out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "agent-handoff";
import { Loop } from "./support/loop.mjs";
import { PLAN, plan, task } from "./support/plan.mjs";
import { printed } from "./support/printed.mjs";
import { PROGRESS, progress } from "./support/progress.mjs";
import { rulesOf } from "./support/sandbox.mjs";

const handoff = await load();

test("a chain of 10,000 tasks resolves, and so does the same as a ring; default output stays short", async () => {
  const chain = (first) =>
    Array.from({ length: 10_000 }, (_, at) => task(`T${at + 1}`, at ? `T${at}` : first));
  const short = async (asked) => {
    const { text: _, ...answer } = await asked;
    const output = JSON.stringify(printed(answer));
    assert.ok(Buffer.byteLength(output) < 2048, output.slice(0, 3000));
    return answer;
  };
  const record = (rows, options) => ({ path: PLAN, text: plan(rows, options) });
  assert.deepEqual((await short(handoff.show(record(chain("-").reverse())))).resolution.tasks, ["T1"]);
  const refusal = await short(handoff.set(record(chain("-")), { task: "T10000", status: "done" }));
  assert.match(refusal.issues[0].message, /T10000 -> T9999 -> .* -> T1 \(10000 in all\)/);
  assert.deepEqual(rulesOf(await short(handoff.show(record(chain("T10000"))))), ["dependency-cycle"]);

  const wide = Array.from({ length: 3000 }, (_, at) => task(`T${at}`));
  const { resolution, omitted, help } = await short(handoff.show(record(wide)));
  assert.deepEqual(
    [resolution.tasks.length + omitted.tasks, help.at(-1).run.endsWith("--full")],
    [3000, true],
  );
  await short(handoff.plan.ready(record(wide)));
  for (const status of ["running", "completed", "blocked"]) {
    const attempts = wide.map(
      (_, at) => `T${at} | agent-${at} | ${status} | pending | - | ${"長".repeat(400)}`,
    );
    await short(handoff.show(record(wide, { attempts })));
    await short(handoff.plan.agents(record(wide, { attempts })));
  }
});

test("a ledger of 50,000 lines on 5,000 tasks resolves, and its answer names no pair of tasks", async () => {
  const loop = new Loop(Array(5_001).fill({ files: "src" }));
  loop.append("Scan: clean");
  for (let task = 1; task <= 5_000; task++) {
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
    ["5000 of 5001 tasks complete", ["TASK-5001"]],
  );
  assert.doesNotMatch(JSON.stringify(answer), /overlap/);
});

test("a progress file of more than 20,000 rows is refused", () => {
  const text = progress(Array(20_001).fill("done | T"), "Last updated: THEN");
  assert.deepEqual(rulesOf(handoff.validate({ path: PROGRESS, text, full: true })), ["limit-exceeded"]);
});
