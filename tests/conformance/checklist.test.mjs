// Real task files of spec-kit, OpenSpec, Kiro and cc-sdd, and plans of superpowers, read from HANDOFF_CORPUS.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { openspec, withoutTicks } from "../node/support/checklist.mjs";
import { Folder } from "../node/support/sandbox.mjs";

const corpus = join(process.env.HANDOFF_CORPUS, "task-files");
const textOf = (name) => readFileSync(join(corpus, name), "utf8");
const rowsOf = (name) =>
  textOf(name)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
const sources = rowsOf("SOURCES.tsv").map(([name, , , path]) => ({ name, path, tool: dirname(name) }));
const taskFiles = sources.filter(({ tool }) => tool !== "superpowers");

/** The same file as it lay before it was archived. */
const unarchived = (path) => path.replace(/archive\/[\d-]{11}|completed\//, "");

async function projectWith(t, files) {
  const repo = await Folder.repository(t);
  for (const { name, path } of files) repo.write(path, textOf(name));
  await repo.sh("git add -A && git commit -qm 'Add the task files'");
  return [repo, await open(repo.dir)];
}

test("every task file is found by its folder's name, reads with no error, and is only read", async (t) => {
  const [repo, project] = await projectWith(t, taskFiles);
  assert.equal((await project.list({ all: true, full: true })).records.length, taskFiles.length);
  let tasks = 0;
  for (const { name, path } of taskFiles) {
    const id = basename(dirname(unarchived(path)));
    const { record, resolution, state, issues = [] } = await project.show(id, { full: true });
    assert.deepEqual(record, { id, kind: "checklist", path }, name);
    assert.ok(
      issues.every(({ severity }) => severity === "warning"),
      name,
    );
    assert.equal(new Set(state.tasks.map((task) => task.id)).size, state.tasks.length, name);
    if (state.tasks.length === 0 && path === unarchived(path)) assert.equal(resolution.action, "plan", name);
    tasks += state.tasks.length;
  }
  assert.deepEqual((await project.validate([], { full: true })).issues, []);
  assert.equal(await repo.sh("git status --porcelain"), "");
  t.diagnostic(JSON.stringify({ files: taskFiles.length, tasks }));
});

test("the OpenSpec counts are those of its own parser", async (t) => {
  const files = taskFiles.filter(({ tool }) => tool === "openspec");
  const [repo, project] = await projectWith(
    t,
    files.map(({ name, path }) => ({ name, path: unarchived(path) })),
  );
  const { changes } = JSON.parse(await openspec(repo, "list --json"));
  const recorded = new Map(
    rowsOf("OPENSPEC-COUNTS.tsv").map(([name, ...counts]) => [name, counts.map(Number)]),
  );
  for (const { name, path } of files) {
    const { record, state } = await project.show(unarchived(path), { full: true });
    const ours = [state.tasks.length, state.tasks.filter(({ status }) => status === "done").length];
    const theirs = changes.find((change) => change.name === record.id);
    assert.deepEqual(ours, [theirs.totalTasks, theirs.completedTasks], name);
    assert.deepEqual(ours, recorded.get(name), name);
  }
});

test("on each open file, an agent that follows what is printed reaches the end, and only boxes change", async (t) => {
  const counts = { files: 0, commands: 0, gates: 0, waves: 0 };
  for (const { name, path: place } of taskFiles) {
    const path = unarchived(place);
    const [repo, project] = await projectWith(t, [{ name, path }]);
    let answer = await project.show();
    if (answer.record === undefined || answer.resolution.action === "plan") continue;
    counts.files++;
    for (let turn = 0; !answer.resolution.finished; turn++) {
      const { action, tasks } = answer.resolution;
      assert.ok(turn < 1000 && ["start", "resume", "advance", "report-and-stop"].includes(action), name);
      if (action === "start") repo.write("work.txt", `${tasks}\n`);
      counts.waves += action === "start" && tasks.length > 1;
      counts.gates += action === "report-and-stop";
      for (const { run, call } of action === "report-and-stop" ? answer.choices.slice(0, 1) : answer.help) {
        counts.commands++;
        if (call === undefined) {
          await repo.sh(run);
          continue;
        }
        const filled = Object.fromEntries(call.blanks.map((key) => [key, "Some text"]));
        answer = await project[call.verb](call.target, { ...call.change, ...filled });
        assert.ok(answer.changed, `${name}: ${run}\n${JSON.stringify(answer)}`);
      }
    }
    assert.equal(withoutTicks(repo.read(path)), withoutTicks(textOf(name)), name);
    const { state } = await project.show(path, { full: true });
    assert.deepEqual(
      state.tasks.filter(({ optional, status }) => !optional && status !== "done"),
      [],
      name,
    );
    await repo.sh("git add -A");
    assert.deepEqual((await project.validate([], { staged: true })).issues, [], name);
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.files > 40 && counts.gates > counts.files && counts.waves > 0);
});

test("each plan of superpowers prints its `init`, which gives a row for each task heading", async (t) => {
  const plans = sources.filter(({ tool }) => tool === "superpowers");
  const [, project] = await projectWith(t, plans);
  const counts = { plans: 0, tasks: 0, withFiles: 0 };
  for (const { name, path } of plans) {
    const outsideFences = textOf(name).replace(/^(`{3,}).*\n[\s\S]*?^\1\s*$/gm, "");
    const headings = [...outsideFences.matchAll(/^#+ Task ([\w.-]*\d[\w.-]*)/gm)].map(([, id]) => id);
    const [offered] = (await project.show(path)).help;
    assert.equal(offered.call.change.kind === "progress", headings.length > 0, name);
    if (headings.length === 0) continue;
    const { state, steps, error } = await project.init(offered.call.target, offered.call.change, {
      full: true,
    });
    assert.deepEqual(
      state?.tasks.map(({ id }) => id),
      headings,
      `${name}: ${error}`,
    );
    assert.ok(steps.length > 0 && steps.every(({ text }) => !/^\[.\]|^\*\*Step/.test(text)), name);
    const files = state.tasks.flatMap((task) => task.files ?? []);
    assert.deepEqual(
      files.filter((file) => /:\d|\s|`/.test(file)),
      [],
      name,
    );
    counts.plans++;
    counts.tasks += state.tasks.length;
    counts.withFiles += state.tasks.filter((task) => task.files).length;
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.withFiles > 0.8 * counts.tasks);
});
