// Real progress files and plans of yinloo-ola/pi-workflow-kit, read from HANDOFF_CORPUS.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { Folder } from "../node/support/sandbox.mjs";

const corpus = join(process.env.HANDOFF_CORPUS, "progress");
const files = readdirSync(corpus, { recursive: true }).filter((name) => name.endsWith(".md"));
const textOf = (name) => readFileSync(join(corpus, name), "utf8");
const plans = files.filter((name) => !name.includes("progress."));

const STATUS = /\| (?:[^\w\s|]+ ?)?(pending|in-progress|done-review|done|complete|(?<=[✅⬜])) \|/u;

/** The rows by a pattern that knows these files and no others. */
function rowsOf(text) {
  const rows = text.split("\n").filter((line) => /^\| (\d+|—) \|/.test(line) && STATUS.test(line));
  return rows.map((row) => {
    const word = STATUS.exec(row)[1] || (row.includes("✅") ? "done" : "pending");
    return [row.split(" ")[1], word === "complete" ? "done" : word];
  });
}

async function projectWithPlans(t) {
  const repo = await Folder.repository(t);
  for (const name of plans) repo.write(`docs/plans/completed/${name}`, textOf(name));
  return [repo, await open(repo.dir, { host: { now: () => "NOW" } })];
}

test("every progress file reads whole, and a `set` on an open one changes only what it should", async (t) => {
  const [repo, project] = await projectWithPlans(t);
  const counts = { files: 0, rows: 0, open: 0, waived: 0 };
  for (const name of files.filter((file) => !plans.includes(file))) {
    const path = `docs/plans/${basename(name).replace(/\.v\d+/, "")}`;
    repo.write(path, textOf(name));
    const { issues } = await project.validate([path], { full: true });
    assert.deepEqual(
      issues.filter(({ severity }) => severity === "error"),
      [],
      name,
    );
    const { state, resolution } = await project.show(path, { full: true });
    assert.deepEqual(
      state.tasks.map(({ id, status }) => [id, status]),
      rowsOf(textOf(name)),
      name,
    );
    counts.files++;
    counts.rows += state.tasks.length;
    const task = state.tasks.find(({ status }) => status !== "done");
    assert.equal(resolution.finished, task ? undefined : true, name);
    if (!task) continue;

    counts.open++;
    if (resolution.action === "stop-ask") counts.waived += (await project.decide(path, "waive")).changed;
    const before = repo.read(path);
    const [from, to, write] = {
      pending: [
        /⬜ pending|⬜|pending/,
        (pending) => pending.replace("⬜", "🔄").replace("pending", "in-progress"),
        () => project.set(path, { task: task.id, status: "in-progress" }),
      ],
      "in-progress": [
        "🔄 in-progress",
        "❌ failed",
        () => project.set(path, { task: task.id, status: "failed", reason: "r" }),
      ],
      "done-review": [
        "⏸ done-review",
        "🔄 in-progress",
        () => project.decide(path, { task: task.id, decision: "approve" }),
      ],
    }[task.status];
    assert.equal((await write()).changed, true, name);
    // A gated task's start is a claim, which is logged and moves the record to this branch.
    const isClaim = task.status === "pending" && task.gates.length > 0;
    const expected = (isClaim ? before.replace(/^Branch: \S+/m, "Branch: main") : before)
      .replace(/^(Last updated: ).*/m, "$1NOW")
      .replace(new RegExp(`^\\| ${task.id} \\|.*`, "m"), (row) => row.replace(from, to));
    const after = repo.read(path);
    assert.equal(
      task.status === "pending" && !isClaim
        ? after
        : after.replace(/\n\n## Gate Log\n\n- NOW task .*(\n {2}- .*)*/, ""),
      expected,
      name,
    );
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.open > 0 && counts.waived > 0);
});

test("`init` on every plan gives the rows of its real progress file, and the gates that it has outside samples", async (t) => {
  const [, project] = await projectWithPlans(t);
  // Model-labelled, by reading each plan.
  const gated = {
    "executing-tasks-redesign": "1 done, 2 done, 5 done",
    "cat-pipe-grep-false-block": "1 test, 2 done",
    "checkpoint-gates": "2 done",
    "lessons-learned": "1 done, 5 done",
    "migrate-earendil-works": "1 done",
    "incremental-workflow-and-rename": "3 done, 4 done, 5 done, 6 done, 8 done, 9 done",
    "simplify-workflow": "1 test",
    "umbrella-pipeline": "1 test done, 2 test, 3 test done, 4 test done, 5 test, 6 test",
  };
  for (const name of plans.filter((plan) => plan.endsWith("-implementation.md"))) {
    const topic = name.slice("2031-02-03-".length, -"-implementation.md".length);
    const { state } = await project.init(
      topic,
      { kind: "progress", plan: `docs/plans/completed/${name}` },
      { full: true },
    );
    const real = rowsOf(textOf(name.replace("-implementation", "-progress"))).map(([id]) => id);
    assert.deepEqual(
      state.tasks.map(({ id }) => id),
      real.filter((id) => id !== "—"),
      name,
    );
    const gates = state.tasks.flatMap(({ id, gates }) => (gates.length > 0 ? [id, ...gates].join(" ") : []));
    assert.equal(gates.join(", "), gated[topic] ?? "", name);
  }
});
