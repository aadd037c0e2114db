// `handoff lsp`, driven as an editor drives it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { LOG, SPEC_KIT, TASKS } from "./support/checklist.mjs";
import { Editor, eventually } from "./support/editor.mjs";
import { PLAN, plan, task } from "./support/plan.mjs";
import * as progress from "./support/progress.mjs";
import { Folder, RECORD, record } from "./support/sandbox.mjs";
import { PATHS, showcase } from "./support/showcase.mjs";

const crlf = (text) => text.replaceAll("\n", "\r\n");

async function editing(t, options) {
  const repo = await Folder.repository(t);
  return [await Editor.on(t, repo, options), repo];
}

test("an issue of the unsaved text has its exact range, after emoji and CRLF", async (t) => {
  const [editor] = await editing(t);
  const rows = [
    "T1 | Log in 👩‍👩‍👧 | [main] | - | src/a | [ ]",
    "T2 | 🚀 é 🚀 | [main] | T1, T9 | src/b | [ ]",
  ];
  const buffer = await editor.open(PLAN, crlf(plan(rows, { keys: { title: "🚀 Auth" } })));
  const [{ range, code, source, severity }] = await buffer.diagnostics();
  assert.deepEqual([code, source, severity], ["unknown-dependency", "handoff", 1]);
  assert.deepEqual(range, { start: buffer.at("T1, ^T9"), end: buffer.at("T1, T9^") });

  await buffer.replace("T1, T9", "T1");
  assert.deepEqual(await buffer.diagnostics(), []);
  await buffer.replace("status: active", "status: actve");
  assert.deepEqual(await buffer.underlined(), [["invalid-value", "actve"]]);
  await buffer.close();
  await eventually(() => editor.published.get(buffer.uri).diagnostics.length === 0);
});

test("other Markdown gets no answer of any kind", async (t) => {
  const [editor] = await editing(t);
  const broken = record({ phase_status: "nonsense" });
  const others = await Promise.all(["README.md", "docs/guide.md"].map((path) => editor.open(path, broken)));
  await (await editor.open(RECORD, broken)).diagnostics();
  for (const other of others) {
    assert.deepEqual(await other.offers("phase_status: ^"), []);
    assert.equal(await other.hover("phase_^status"), undefined);
    assert.deepEqual(await other.lenses(), []);
    assert.equal(editor.published.has(other.uri), false);
  }
});

test("a record is checked again when its plan changes, on disk or in a buffer", async (t) => {
  const [editor, repo] = await editing(t);
  const buffer = await editor.open(progress.PROGRESS, progress.progress(["⬜ pending | Part 1"]));
  assert.equal((await buffer.diagnostics()).length, 1);
  repo.write(progress.PLAN, progress.plan([]));
  await buffer.diagnostics((all) => all.length === 0);

  const linked = await editor.open(progress.PLAN);
  await linked.replace("# Plan\n", "# Plan\n\n## Task 2: Part 2\n");
  await buffer.diagnostics((all) => all.length > 0);
  await linked.close();
  await buffer.diagnostics((all) => all.length === 0);
});

test("the configuration is checked, completed, and read by records before it is saved", async (t) => {
  const [editor] = await editing(t);
  const moved = await editor.open("work/PAY-1.md", record({ round: 0 }));
  const config = await editor.open(".handoff.yaml", "forge: none\nfolder:\n  feature: work\n");
  assert.deepEqual(await config.underlined(), [["unknown-key", "folder"]]);
  assert.deepEqual(await config.offers("forge: ^"), ["github", "gitlab", "none"]);
  const [fix] = await config.fixes((await config.diagnostics())[0]);
  await config.apply(fix.edit.changes[config.uri]);
  assert.deepEqual(await config.diagnostics(), []);
  assert.deepEqual(await moved.underlined(), [["invalid-value", "0"]]);
});

test("a quick fix is offered only where the repair is certain, and leaves a valid record", async (t) => {
  const [editor] = await editing(t);
  const tasks = plan([task("T1"), task("T2", "T1")]);
  const slips = [
    [RECORD, record(), "not_started", "not_startd"],
    [RECORD, record(), "round:", "ruond:"],
    [RECORD, record(), "- unit", "- unitt"],
    [
      RECORD,
      record({ phase_status: "in_review", active_branch: "work", active_pr: 12 }),
      "pr: 12",
      "pr: #12",
    ],
    [PLAN, tasks, "| T1 | src/T2", "| T01 | src/T2"],
  ];
  for (const [path, text, right, wrong] of slips) {
    const buffer = await editor.open(path, crlf(`${text}🚀\n`));
    await buffer.replace(right, wrong);
    const offered = await Promise.all((await buffer.diagnostics()).map((each) => buffer.fixes(each)));
    assert.ok(offered.flat().length > 0, wrong);
    await buffer.apply(offered.flat()[0].edit.changes[buffer.uri]);
    assert.equal(buffer.text, crlf(`${text}🚀\n`));
    assert.deepEqual(await buffer.diagnostics(), []);
    await buffer.close();
    await eventually(() => editor.published.get(buffer.uri).version === undefined);
  }
  for (const [path, text] of [
    ...["T3", "PAY-1", "T02"].map((need) => [PLAN, plan([task("T1"), task("T2", need)])]),
    [PLAN, plan([task("T1")], { keys: { status: "inactive" } })],
    [RECORD, record({ phase_status: "incomplete" })],
    [RECORD, record({ phases: "x" })],
    [progress.PROGRESS, progress.progress(["⬜ none | Part 1", "⬜ pending | Part 2"])],
    [".handoff.yaml", "forge: bitbucket\n"],
  ]) {
    const unclear = await editor.open(path, text);
    assert.deepEqual(await unclear.fixes((await unclear.diagnostics())[0]), [], text);
    await unclear.close();
    await eventually(() => editor.published.get(unclear.uri).version === undefined);
  }
});

test("the `set` that repairs a record is a quick fix", async (t) => {
  const [editor, repo] = await editing(t);
  repo.write(RECORD, record({ active_branch: "work" }));
  const buffer = await editor.open(RECORD);
  const fixes = await buffer.fixes((await buffer.diagnostics())[0]);
  assert.deepEqual(
    fixes.map(({ title }) => title),
    ["Repair with set --clear-evidence"],
  );
  await buffer.apply(fixes[0].edit.changes[buffer.uri]);
  assert.deepEqual(await buffer.diagnostics(), []);
});

test("a plan's misspelt gate is marked at the link to the plan, and a byte-order mark shifts no column", async (t) => {
  const [editor, repo] = await editing(t);
  repo.write(progress.PLAN, progress.plan(["done"]).replace("CHECKPOINT: done", "CHECKPOINT: dnoe"));
  const buffer = await editor.open(progress.PROGRESS, progress.progress(["pending | Part 1"]));
  const [{ range, relatedInformation }] = await buffer.diagnostics();
  assert.deepEqual([range.start.line, relatedInformation[0].location.range.start.line], [2, 9]);

  const config = await editor.open(".handoff.yaml", "\uFEFFforg: none\n");
  const [fix] = await config.fixes((await config.diagnostics())[0]);
  await config.apply(fix.edit.changes[config.uri]);
  assert.equal(config.text, "\uFEFFforge: none\n");
});

test("a broken configuration is an issue of each record, and of no other Markdown", async (t) => {
  const [editor, repo] = await editing(t);
  const [other, buffer] = [await editor.open("README.md"), await editor.open(RECORD, record())];
  assert.deepEqual(await buffer.diagnostics(), []);
  repo.write(".handoff.yaml", "forg: none\n");
  const [{ message }] = await buffer.diagnostics((all) => all.length > 0);
  assert.match(message, /^\.handoff\.yaml:1: unknown key/);
  assert.equal(editor.published.has(other.uri), false);
});

test("a row is completed while it is being typed", async (t) => {
  const [editor] = await editing(t);
  const rows = await editor.open(
    progress.PROGRESS,
    `${progress.progress(["⬜  | Part 1"]).trimEnd()}\n| 2 | `,
  );
  for (const marked of ["⬜ ^ |", "| 2 | ^"])
    assert.ok((await rows.offers(marked)).includes("✅ done"), marked);
});

test("the lens offers no `set` that another command must come before", async (t) => {
  const [editor, repo] = await editing(t);
  await repo.commit(RECORD, record());
  const [next, ...rest] = await (await editor.open(RECORD)).lenses();
  assert.match(next.title, /^Phase 0 is next/);
  assert.deepEqual(rest, []);
});

test("completion, hover and definition know each kind of record", async (t) => {
  const repo = await showcase(t);
  const editor = await Editor.on(t, repo);
  const [feature, rows, graph, review, ledger] = await Promise.all(
    Object.values(PATHS).map((path) => editor.open(path)),
  );
  await feature.replace("round: 2\n", "round: 2\nbra\n");
  for (const [buffer, marked, word] of [
    [feature, "bra^\n", "active_branch"],
    [feature, "phase_status: ^", "in_review"],
    [feature, "- ^unit", "integration"],
    [rows, "| ^⬜ pending", "✅ done"],
    [graph, "T2, ^T3", "T4"],
    [graph, "| ^running", "completed"],
    [review, "mode: ^", "advisory"],
    [ledger, "status=^findings", "clean"],
    [ledger, "^TASK-001: verify", "TASK-004"],
  ]) {
    assert.ok((await buffer.offers(marked)).includes(word), `${marked}: ${await buffer.offers(marked)}`);
  }
  const [item] = await feature.ask("completion", { position: feature.at("bra^\n") });
  assert.deepEqual(item.textEdit.range, { start: feature.at("^bra\n"), end: feature.at("bra^\n") });

  assert.match(await feature.hover("phase: ^4"), /`e2e`/);
  assert.match(await graph.hover("T2, ^T3"), /Issue tokens/);
  await graph.replace("T4, T5", "T4, T7");
  assert.match(await graph.hover("T4, T^7"), /`unknown-dependency`: \w+/);

  const leadsTo = async (buffer, marked) => {
    const { uri, range } = await buffer.ask("definition", { position: buffer.at(marked) });
    const text = editor.buffers.get(uri)?.text ?? repo.read(uri.slice(editor.uriOf(".").length));
    return text.split("\n")[range.start.line];
  };
  assert.match(await leadsTo(graph, "T2, ^T3"), /^\| T3 \| Issue tokens/);
  assert.match(await leadsTo(rows, "Lock ^after"), /^## Task 3: Lock after/);
  assert.match(await leadsTo(ledger, "TASK-^002: dev"), /Parse queries/);
});

test("a half-typed record of any kind gets issues, and no git is run for it", async (t) => {
  const repo = await showcase(t);
  repo.install("git", `echo "$@" >> ${repo.dir}/git.log`);
  const editor = await Editor.on(t, repo);
  // Half a list of boxes is a list too, so there it is the log that can be at fault.
  for (const path of Object.values({ ...PATHS, checklist: LOG })) {
    const [whole, buffer] = [repo.read(path), await editor.open(path, "")];
    let issues = 0;
    for (let end = 3; end < whole.length; end += Math.ceil(whole.length / 12)) {
      const position = buffer.document.positionAt(buffer.text.length);
      await buffer.apply([
        { range: { start: position, end: position }, newText: whole.slice(buffer.text.length, end) },
      ]);
      const at = { position: buffer.document.positionAt(end) };
      await Promise.all(["completion", "hover", "definition"].map((method) => buffer.ask(method, at)));
      const diagnostics = await buffer.diagnostics();
      if (diagnostics[0]) await buffer.fixes(diagnostics[0]);
      issues += diagnostics.length;
    }
    assert.ok(issues > 0, path);
  }
  assert.equal(repo.read("git.log"), null);
});

test("the lens applies the next action: to the file if it is saved, else to the buffer alone", async (t) => {
  const repo = await progress.Work.on(t, ["done"]);
  const [editor, saved] = [await Editor.on(t, repo), repo.read(progress.PROGRESS)];
  const buffer = await editor.open(progress.PROGRESS);
  const [next, apply] = await buffer.lenses();
  assert.match(next.title, /^Task 1 is next/);
  assert.equal(apply.title, "Apply: set --task 1 --status in-progress");

  await buffer.replace("# Progress", "# 🚀 Progress");
  await buffer.run(apply);
  assert.match(buffer.text, /^# 🚀 Progress.*in-progress/s);
  assert.equal(repo.read(progress.PROGRESS), saved);
  await buffer.run(apply);
  assert.match(editor.messages.at(-1), /the next action has changed/);

  await buffer.replace(buffer.text, saved);
  await buffer.run(apply);
  assert.equal(buffer.text, saved);
  await repo.expect("resume", /./, "auth");
});

test("a task file has a lens, which writes its log, and an issue for a tick past a gate", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(TASKS, SPEC_KIT.replaceAll("[P] ", ""));
  const buffer = await (await Editor.on(t, repo)).open(TASKS);
  const [next, apply] = await buffer.lenses();
  assert.match(next.title, /^Task T002 is next/);
  await buffer.run(apply);
  assert.match(repo.read(LOG), /task T002 .*in-progress/);

  for (const id of ["T002", "T003"]) await buffer.replace(`[ ] ${id}`, `[X] ${id}`);
  assert.deepEqual(await buffer.diagnostics(), []);
  await buffer.replace("[ ] T004", "[X] T004");
  const [{ code, range }] = await buffer.diagnostics();
  assert.deepEqual([code, range.start], ["gate-bypassed", buffer.at("[^X] T004")]);
});

test("the lens follows git, and never takes a person's decision", async (t) => {
  const repo = await progress.Work.on(t, ["done"]);
  const editor = await Editor.on(t, repo);
  const buffer = await editor.open(progress.PROGRESS);
  await buffer.lenses();
  const seen = await eventually(() => editor.refreshes);
  await repo.move(1, "in-progress");
  repo.write("src/a.js", "a\n");
  await repo.move(1, "done-review", progress.OUTPUTS);
  await eventually(() => editor.refreshes > seen);

  await buffer.replace(buffer.text, repo.read(progress.PROGRESS));
  const [next, ...rest] = await buffer.lenses();
  assert.deepEqual(rest, []);
  await buffer.run(next);
  assert.match(editor.messages.at(-1), /`handoff decide auth approve/);
  await buffer.run({
    command: "handoff.lens.apply",
    arguments: [buffer.uri, "handoff decide auth approve --task 1"],
  });
  await repo.expect("report-and-stop", /./, "auth");
});

test("a client that forbids git gets issues and no lens, and the server exits when told to", async (t) => {
  const [editor, repo] = await editing(t, { git: false });
  repo.install("git", `echo "$@" >> ${repo.dir}/git.log`);
  const buffer = await editor.open(RECORD, record());
  assert.deepEqual([await buffer.diagnostics(), await buffer.lenses()], [[], []]);
  assert.equal(repo.read("git.log"), null);
  await editor.connection.sendRequest("shutdown");
  const [[code]] = await Promise.all([
    once(editor.child, "exit"),
    editor.connection.sendNotification("exit"),
  ]);
  assert.equal(code, 0);
});
