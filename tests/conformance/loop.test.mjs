// kanban-flow's scheduler scenarios and one real run, read from HANDOFF_CORPUS.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { Folder } from "../node/support/sandbox.mjs";

const corpus = join(process.env.HANDOFF_CORPUS, "loop");
const COMPARED = ["kind", "task", "seat", "mode", "round", "cascade", "inline", "rerun", "line", "rule"];
const json = (...path) => JSON.parse(readFileSync(join(corpus, ...path), "utf8"));

const fits = (pattern, row) => Object.entries(pattern).every(([key, value]) => (row[key] ?? null) === value);

function isPresent({ action, inFlight, anyOf }, answer) {
  if (anyOf) return anyOf.some((item) => isPresent(item, answer));
  return (action ? answer.steps : answer.state.in_flight).some((row) => fits(action ?? inFlight, row));
}

function assertExact(expected, { steps, state }) {
  const seats = (rows) => rows.map(({ task, seat }) => `${task} ${seat}`).sort();
  assert.equal(state.cap, expected.n);
  assert.deepEqual(seats(state.in_flight), seats(expected.inFlight));
  assert.equal(steps.length, expected.actions.length);
  for (const [at, action] of expected.actions.entries()) {
    const keys = COMPARED.filter((key) => key in action || key !== "task" || action.kind !== "write");
    for (const key of action.closes ? [...keys, "closes"] : keys)
      assert.equal(steps[at][key], action[key], key);
  }
}

for (const name of readdirSync(join(corpus, "scenarios"))) {
  test(`scenario ${name}`, async (t) => {
    const repo = await Folder.repository(t);
    cpSync(join(corpus, "scenarios", name), repo.at(".works/implementation/demo_20261107_1200").dir, {
      recursive: true,
    });
    if (existsSync(join(corpus, "scenarios", name, "inputs.json"))) {
      assert.equal(json("scenarios", name, "inputs.json").ceiling.source, "invalid-config");
      repo.write(".kf/config.json", JSON.stringify({ harness: { developers: { max: 0 } } }));
    }
    const expected = json("scenarios", name, "expected.json");
    const project = await open(repo.dir);
    const show = () => project.show("demo", { full: true, resume: expected.resume });
    const answer = await show();
    const printed = JSON.stringify(answer.steps ?? answer, null, 1);
    assert.deepEqual([await show(), answer.issues], [answer, undefined]);

    if (expected.actions) assertExact(expected, answer);
    for (const item of expected.expect ?? []) assert.ok(isPresent(item, answer), printed);
    for (const item of expected.forbid ?? []) assert.ok(!isPresent(item, answer), printed);
    for (const { action, n } of expected.maxCount ?? []) {
      assert.ok(answer.steps.filter((step) => fits(action, step)).length <= n, printed);
    }

    assert.ok(answer.steps.length + answer.state.in_flight.length > 0);
    for (const { kind, task, line } of answer.steps) {
      if (kind === "complete") assert.equal(answer.steps.filter((step) => step.task === task).length, 1);
      if (kind !== "write") continue;
      const written = await project.set("demo", { line: line.replaceAll("<…>", "1") }, { full: true });
      assert.equal(written.changed, true, JSON.stringify(written));
      assert.ok(!written.steps.some((step) => step.line === line), line);
    }
  });
}

for (const form of ["progress.md", "progress.unrepaired.md"]) {
  test(`the real run's ${form} reads with every task complete`, async (t) => {
    const repo = await Folder.repository(t);
    const item = repo.at(".works/implementation/adaptive-developer-cap_20261102_1605");
    const read = (path) => readFileSync(join(corpus, "real-run", path), "utf8");
    item.write("phase-2-implementation-plan.md", read("phase-2-implementation-plan.ABRIDGED.md"));
    item.write("loop/progress.md", read(`loop/${form}`));
    const project = await open(repo.dir);
    const show = () => project.show("adaptive-developer-cap", { full: true });
    const { resolution, state, issues = [], rulings } = await show();
    assert.deepEqual(
      [resolution.finished, state.tasks.map(({ status }) => status)],
      [true, Array(7).fill("complete")],
    );
    assert.equal(rulings.length, read(`loop/${form}`).match(/^Ruling:/gm).length);

    const [repaired, own] = ["progress.md", form].map((name) => read(`loop/${name}`).split("\n"));
    const differing = own.flatMap((line, at) => (line === repaired[at] ? [] : at + 1));
    assert.equal(differing.length, form === "progress.md" ? 0 : 23);
    for (const found of [issues, (await project.validate([], { full: true })).issues]) {
      assert.deepEqual(
        found.map(({ line }) => line).sort((a, b) => a - b),
        differing,
      );
      assert.ok(found.every(({ severity }) => severity === "warning"));
    }

    for (const repair of differing) {
      const answer = await project.set("adaptive-developer-cap", {
        repair,
        line: repaired[repair - 1].replace(/ @ \S+$/, ""),
      });
      assert.equal(answer.changed, true, JSON.stringify(answer));
    }
    assert.ok(item.read("loop/progress.md").startsWith(read("loop/progress.md")));
    assert.equal((await show()).issues, undefined);

    const stats = await project.loop.stats("adaptive-developer-cap");
    assert.deepEqual(
      [stats.inProgress, stats.wallMinutes, stats.rounds, stats.verify.count],
      [false, 24.6, 3, 11],
    );
  });
}
