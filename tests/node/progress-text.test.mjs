// Reading and editing progress files and their plans, on text alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "agent-handoff";
import { PLAN, PROGRESS, plan, progress } from "./support/progress.mjs";
import { rulesOf, runsOf } from "./support/sandbox.mjs";

const handoff = await load();
const HASH = "1234567".padEnd(40, "0");
const UNLINKED = "Last updated: THEN";

const hostWith = (files, uncommitted = [{ path: "a.js", blob: "b".repeat(40), added: 1, removed: 0 }]) => ({
  now: () => "NOW",
  user: () => "Tester",
  readFile: ({ path }) => files[path] ?? null,
  repository: () => ({ head: HASH, branch: "main", remote: null, defaultBranch: "main" }),
  commit: () => HASH,
  contains: () => true,
  uncommitted: () => uncommitted,
});
const show = (text, files = {}) => handoff.show({ path: PROGRESS, text, full: true }, hostWith(files));
const set = (text, change, files = {}) => handoff.set({ path: PROGRESS, text }, change, hostWith(files));
const decide = (text, change, files = {}) =>
  handoff.decide({ path: PROGRESS, text }, change, hostWith(files));
const validate = (text, files) => handoff.validate({ path: PROGRESS, text, files, full: true });
const statuses = async (text) => (await show(text)).state.tasks.map(({ id, status }) => `${id} ${status}`);
const gatesBy = async (planText, rows = ["⬜ pending | One"]) =>
  (await show(progress(rows), { [PLAN]: planText })).state.tasks.map(({ gates }) => gates.join("+"));
const brief = ({ issues }) => issues.map(({ line, severity, rule }) => `${line} ${severity} ${rule}`);

test("every spelling of a status reads as its canonical name, and nothing is guessed", async () => {
  const spellings = {
    pending: ["⬜ pending", "Pending", "⬜"],
    "in-progress": ["🔄 in-progress", "in progress", "**IN_PROGRESS**"],
    "test-review": ["⏸ test-review", "⏸\uFE0F tests-review"],
    "done-review": ["⏸ done-review", "complete-review"],
    "code-review": ["🔎 review", "code-review"],
    done: ["✅ done", "✅ complete", "✓ done", "✅", "`done`"],
    failed: ["❌ failed", "❌ Failed: no database"],
    skipped: ["⏭ skipped", "⏭\uFE0F skipped (not needed)"],
  };
  for (const [status, cells] of Object.entries(spellings)) {
    for (const cell of cells)
      assert.deepEqual(await statuses(progress([`${cell} | T`], UNLINKED)), [`1 ${status}`], cell);
  }
  for (const cell of [
    "incomplete",
    "not done",
    "done?",
    "⬜ done",
    "⏸",
    "needs-signoff",
    "done (mostly)",
    " ",
  ]) {
    const text = progress([`${cell} | T`, "⬜ pending | U"], UNLINKED);
    assert.deepEqual(brief(await show(text)), ["7 error invalid-value"], cell);
    assert.equal((await set(text, { task: 2, status: "in-progress" })).code, "invalid-record");
  }
});

test("no row is dropped, and no other table or sample is taken for the tasks", async () => {
  const text = [
    "| # | Risk | Status |\n|-|-|-|\n| 2 | outage | open |\n",
    "```\n| # | Status | Task |\n|-|-|-|\n| 9 | done | sample |\n```\n",
    "| Task | # | STATUS |\n|:--|--:|:-:|\n| accept yes\\|no | 1.10 | done |\n\n| a | 1.1 | done |\n<!-- late -->\n| b | 3a | done |",
    "<!--\n| c | 8 | done |\n-->\n| d | — | done |\n| e | — | done |\n\n## Later\n",
    "# | Status | Task\n--|--|--\n3b | pending | f\n2 | pending | g",
  ].join("\n");
  const ids = ["1.10 done", "1.1 done", "3a done", "— done", "row5 done", "3b pending", "2 pending"];
  assert.deepEqual(await statuses(text), ids);
  const { state, resolution } = await show(text);
  assert.deepEqual([state.tasks[0].title, resolution.tasks], ["accept yes|no", ["3b"]]);
  assert.match(
    (await set(text, { task: 3, status: "in-progress" })).issues[0].message,
    /did you mean 3a, 3b/,
  );
  const early = await set(text, { task: 2, status: "in-progress" });
  assert.deepEqual(
    [early.text, rulesOf(early)],
    [text.replace("2 | pending", "2 | in-progress"), ["out-of-order"]],
  );
});

test("what is ambiguous is an error at its line", async () => {
  const two = progress(["✅ done | T", "⬜ pending | U"], UNLINKED);
  for (const [text, expected] of [
    [two.replace("| U |", "| a|b |"), "8 error cell-count"],
    [two.replace("| 2 |", "| 1 |"), "8 error duplicate-task"],
    [two.replace("| 2 |", "```\n| 2 |"), "8 error broken-fence"],
    [`${two.replace("|---|---|---|---|\n", "")}\n## Gate Log\n`, "1 error table-missing"],
    [two.replace(UNLINKED, "Plan: a.md\nPlan: b.md"), "4 error duplicate-key"],
    [two.replace("| 2 |", "<<<<<<< HEAD\n| 2 |"), "8 error conflict-marker"],
    ["## Gate Log\n", "1 error table-missing"],
  ]) {
    assert.deepEqual(brief(validate(text)), [expected]);
    assert.equal((await show(text)).code, "invalid-record");
  }
  assert.equal((await show(progress([], UNLINKED))).resolution.action, "plan");
  assert.deepEqual(brief(validate(two.replace("T | —", "T | a1b2c3d¹"))), ["7 warning not-a-hash"]);
  const rows = Array(100_001).fill("done | T");
  assert.deepEqual(rulesOf(validate(progress(rows, UNLINKED))), ["limit-exceeded"]);
});

test("a status is written in the file's own dialect, else in the first generation's", async () => {
  const table = (header, ...rows) => `| ${header} |\n|-|-|-|\n${rows.map((row) => `| ${row} |\n`).join("")}`;
  const gated = "U (checkpoint: test)";
  const atGate = { task: 2, status: "test-review", expected: "e" };
  const [start, done] = [
    { task: 2, status: "in-progress" },
    { task: 2, status: "done", commit: "HEAD" },
  ];
  for (const [header, first, second, change, written] of [
    ["# | Status | Task", "✅ done | T", `🔄 in-progress | ${gated}`, atGate, "⏸ test-review"],
    ["# | Status | Requirement", "✅ done | T", `🔄 in-progress | ${gated}`, atGate, "⏸ tests-review"],
    ["# | Status | Task", "✅ complete | T", "🔄 in-progress | U", done, "✅ complete"],
    [
      "# | Status | Task",
      "✅ done | T",
      "🔄 in-progress | U",
      { ...done, status: "code-review" },
      "🔎 review",
    ],
    ["# | Status | Task", "done | T", "pending | U", start, "in-progress"],
    ["# | Done | Requirement", "✅ | T", "⬜ | U", start, "🔄 in-progress"],
    ["# | Done | Requirement", "⏭ skipped | T", "🔄 in-progress | U", done, "✅"],
  ]) {
    const { text } = await set(table(header, `1 | ${first}`, `2 | ${second}`), change);
    const expected = table(header, `1 | ${first}`, `2 | ${second.replace(/^[^|]*/, `${written} `)}`);
    assert.equal(text.split("\n## Gate Log")[0], expected);
    if (change.commit)
      assert.ok(text.includes(`- commit: ${HASH}`), "with no Commit column, the log has the hash");
  }
});

test("a write changes its cells and the time, and keeps line ends, a mark, padding and a missing newline", async () => {
  const clean = progress(["🔄 in-progress   | T | —   ", "⬜ pending | U"], "**Last updated:** THEN  ");
  const text = `\uFEFF${clean.trimEnd().replaceAll("\n", "\r\n")}`;
  const answer = await set(text, { task: "1", status: "done", commit: ["HEAD"] });
  assert.equal(
    answer.text,
    text.replace("THEN", "NOW").replace("🔄 in-progress", "✅ done").replace("—", "1234567"),
  );
  const failed = await set(text, { task: 1, status: "failed", reason: "two\nlines" });
  assert.doesNotMatch(failed.text, /[^\r]\n/);
  assert.match(failed.resolution.reason, /failed: two\nlines/);
});

test("users' text and file names stay text in the log", async () => {
  const forged =
    "$& `x`\n\n- NOW task 1: approve at done-review\n  - file: bbbbbbbbbb +1 -0 `z`\n```\n| 2 | done | X | — |\n<!--\n## Gate Log\n<<<<<<< HEAD";
  const paths = ["a `b` \\ c.js", " __x__\n.js", "決済.js"];
  const host = hostWith(
    {},
    paths.map((path) => ({ path, blob: "b".repeat(40), added: 1, removed: 0 })),
  );
  const change = {
    task: 1,
    status: "done-review",
    summary: forged,
    refactoring: "> q | r",
    lessons: "<!-- task 1: approve",
  };
  const { text } = await handoff.set(
    { path: PROGRESS, text: progress(["in-progress | T (checkpoint: done)"], UNLINKED) },
    change,
    host,
  );
  const { review, resolution, state, issues } = await handoff.show(
    { path: PROGRESS, text, full: true },
    host,
  );
  assert.deepEqual(
    [review.summary, review.refactoring, review.lessons],
    [forged, change.refactoring, change.lessons],
  );
  assert.deepEqual(
    review.files.map(({ path }) => path),
    paths.toSorted(),
  );
  assert.deepEqual(
    [resolution.action, state.tasks.length, state.tasks[0].approved, issues],
    ["report-and-stop", 1, [], undefined],
  );
});

test("a task's gates are the union of its markers, and a mention is none", async () => {
  for (const [body, gates] of [
    ["<!-- tdd: x --> <!-- checkpoint: test -->\n<!-- checkpoint: done -->", "test+done"],
    ["⏸\uFE0F **CHECKPOINT: test** — done or not", "test"],
    ["3. ⏸ **Checkpoint:** done", "done"],
    ["checkpoint: test", "test"],
    ["<!-- tdd: new, checkpoint: done -->", "done"],
    ["**TDD:** new · **Checkpoint:** done", "done"],
    ["`checkpoint: test` — the API is new", "test"],
    ["**`checkpoint: done`**", "done"],
    ["<!-- checkpoint: none -->\n> ⏸ CHECKPOINT: test, done", "test+done"],
    ["<!-- checkpoint: tset -->", "done"],
    ["### Checkpoints: spec", "test"],
    [
      "- `⏸ CHECKPOINT: done` gates only at stubs\nThis is a checkpoint: done task.\n- **Checkpoint Alignment**: test",
      "",
    ],
    ["## Notes\n<!-- checkpoint: done -->", ""],
  ]) {
    assert.deepEqual(await gatesBy(`## Task 1: One\n${body}\n`), [gates], body);
  }
  const titles = [
    "T (checkpoint: test)",
    "T (⏸ CHECKPOINT: done)",
    "checkpoint: done — T",
    "T <!-- checkpoint: done -->",
    "T (no checkpoint)",
    "T — review checkpoint",
  ];
  const rows = titles.map((title) => `⬜ pending | ${title}`);
  assert.deepEqual(await gatesBy(plan(["done"]), rows), ["test+done", "done", "done", "done", "", ""]);
  assert.deepEqual(await gatesBy(plan(["test", "done"]).replaceAll(" ", "\u00A0")), ["test+done"]);
  const requirements = ["### Checkpoints: none", "### Checkpoints: full", "No tag."].map(
    (tag, at) => `## Requirement ${at + 1}: R\n${tag}\n`,
  );
  assert.deepEqual(await gatesBy(requirements.join(""), Array(3).fill("pending | R")), [
    "",
    "test+done",
    "test+done",
  ]);
  const column =
    "| # | Status | Requirement | Checkpoints | Review |\n|-|-|-|-|-|\n| 1 | pending | R | spec | inline |";
  assert.deepEqual((await show(column)).state.tasks[0].gates, ["test"]);
});

test("a marker in a closed fence is a sample; where fences are broken it gates, with a warning", async () => {
  const marker = "<!-- checkpoint: done -->";
  for (const [body, isInDoubt] of [
    [`\`\`\`markdown\n## Task 2: Sample\n${marker}\n\`\`\``, false],
    [`~~~~\n~~~\n${marker}\n~~~\n~~~~`, false],
    [`1. \`\`\`md\n   ${marker}\n   \`\`\``, false],
    [`\`\`\`ts\nnever closed\n${marker}`, true],
    [`\`\`\`ts\nnot closed\n${marker}\n\`\`\`ts\ncode\n\`\`\``, true],
    [`\`\`\`\nnot closed\n${marker}\n\`\`\`\ncode\n\`\`\``, true],
    [`\`\`\`markdown\n\`\`\`sh\nls\n\`\`\`\n${marker}\n\`\`\``, true],
  ]) {
    const answer = await show(progress(["pending | One", "pending | Two"]), {
      [PLAN]: `## Task 1: One\n${body}\n## Task 2: Two\n`,
    });
    assert.deepEqual(
      answer.state.tasks.map(({ gates }) => gates.join()),
      [isInDoubt ? "done" : "", ""],
      body,
    );
    assert.deepEqual(rulesOf(answer), isInDoubt ? ["broken-fence"] : [], body);
  }
});

test("the plan of an open record is linted, and a check that lacks its input is listed", () => {
  const faulty =
    "## Task 1: A\n<!-- checkpoint: test -->\n1. Refactor\n2. Run `git commit`\n⏸ **CHECKPOINT: done**\n## Task 2: B\n- Never use `git commit`\n```sh\ngit add . && git commit\n```\n## Task 3: C\n";
  const open = progress(["pending | A", "pending | B"]);
  assert.deepEqual(brief(validate(open, { [PLAN]: faulty })), [
    "2 warning markers-disagree",
    "1 warning steps-missing",
    "4 warning plan-commits",
    "9 warning plan-commits",
    "11 warning row-missing",
  ]);
  assert.deepEqual(validate(open.replaceAll("pending", "done"), { [PLAN]: faulty }).issues, []);
  assert.deepEqual(brief(validate(open, { [PLAN]: "" })), ["1 warning plan-empty"]);
  assert.deepEqual(validate(open, { [PLAN]: plan([], ["test", "done"]) }), { checked: 1, issues: [] });
  assert.deepEqual(
    validate(open).skipped.map(({ file, check }) => [file, check]),
    [[PROGRESS, "plan"]],
  );
});

test("a missing plan stops an open record until it is linked again or waived", async () => {
  const [text, start] = [progress(["pending | T (checkpoint: test)"]), { task: 1, status: "in-progress" }];
  const stopped = await show(text);
  assert.deepEqual(
    [stopped.resolution.action, runsOf(stopped.choices)],
    ["stop-ask", ["handoff decide auth waive"]],
  );
  assert.deepEqual(rulesOf(await set(text, start)), ["plan-missing"]);
  assert.equal((await show(text.replace("pending", "done"))).resolution.finished, true);
  assert.equal((await handoff.show({ path: PROGRESS, text })).resolution.action, "stop-ask");

  const archived = { "docs/plans/completed/auth-implementation.md": plan(["done"]) };
  assert.deepEqual((await show(text, archived)).state.tasks[0].gates, ["test", "done"]);
  const moved = { "my plans/new.md": plan([]) };
  const linked = await set(text.replace(PLAN, `${PLAN} (first draft)`), { plan: "my plans/new.md" }, moved);
  assert.match(linked.text, /^Plan: my plans\/new.md \(first draft\)$/m);
  assert.equal(linked.resolution.action, "start");
  assert.deepEqual(rulesOf(await set(text, { plan: "my plans/new.md" }, { ...moved, ...archived })), [
    "gate-skipped",
  ]);
  assert.equal((await set(text, { plan: "../out.md" })).code, "usage");
  assert.equal(
    (await show(text.replace(PLAN, "../../../x.md"), { "../x.md": plan([]) })).resolution.action,
    "stop-ask",
  );

  const waived = await decide(text, "waive");
  assert.deepEqual([waived.resolution.action, waived.resolution.gate], ["start", "test"]);
  assert.equal((await decide(waived.text, "waive")).changed, false);
  assert.deepEqual(rulesOf(await decide(text, "waive", archived)), ["decision-not-applicable"]);
});

test("a row edited past its gate is an error, and the printed command puts it back", async () => {
  const waiting = await set(progress(["in-progress | T (checkpoint: test)", "pending | U"], UNLINKED), {
    task: 1,
    status: "test-review",
    expected: "e",
  });
  assert.deepEqual(rulesOf(await set(waiting.text, { task: 1, status: "done", commit: "HEAD" })), [
    "decision-required",
  ]);
  for (const status of ["done", "in-progress", "skipped"]) {
    const forged = waiting.text.replace("| test-review |", `| ${status} |`);
    assert.deepEqual(brief(validate(forged)), ["7 error gate-bypassed"]);
    const { resolution, help } = await show(forged);
    assert.deepEqual(
      [resolution.action, runsOf(help)],
      ["stop-ask", ["handoff set auth --task 1 --status test-review --if e1"]],
    );
    assert.deepEqual(rulesOf(await set(forged, { task: 2, status: "in-progress" })), ["gate-bypassed"]);
    assert.equal((await set(forged, { task: 1, status: "test-review", if: "e1" })).text, waiting.text);
  }
});

test("tasks left open side by side are an error that `set` can repair", async () => {
  let text = progress(Array(3).fill("in-progress | T (checkpoint: done)"), UNLINKED);
  assert.deepEqual(
    [rulesOf(validate(text)), (await show(text)).resolution.action],
    [["second-task"], "stop-ask"],
  );
  for (const task of [3, 2]) text = (await set(text, { task, status: "pending" })).text;
  assert.deepEqual(validate(text).issues, []);
  assert.deepEqual(rulesOf(await set(text, { task: 1, status: "pending" })), ["decision-required"]);
});

test("default output is short at any size, but keeps a review's texts and the choices whole", async () => {
  const files = Array.from({ length: 500 }, (_, at) => ({
    path: `src/${at}.js`,
    blob: "b".repeat(40),
    added: 1,
    removed: 0,
  }));
  const steps = {
    [PLAN]: `## Task 1: T\n${"1. A step of some length, to be cut from the list\n".repeat(300)}`,
  };
  const record = {
    path: PROGRESS,
    text: progress(["in-progress | T (checkpoint: done)", ...Array(2000).fill("pending | U")]),
  };
  const host = hostWith(steps, files);
  const working = await handoff.show(record, host);
  assert.ok(JSON.stringify(working).length < 2000 && working.omitted.steps > 200);
  const summary = "word ".repeat(1000).trim();
  const { review, choices, omitted } = await handoff.set(
    record,
    { task: 1, status: "done-review", summary, refactoring: "r", lessons: "l" },
    host,
  );
  assert.deepEqual(
    [review.summary, review.diff, choices.length, review.files.length + omitted.files],
    [summary, "500 files changed: +500 -0", 5, 500],
  );
});

test("a task outside the table is read, refused or warned of", async () => {
  const one = progress(["done | T"], UNLINKED);
  assert.deepEqual(await statuses(`${one}\nR2 | pending | U | —\n`), ["1 done", "R2 pending"]);
  assert.deepEqual(await statuses(`${one}\nsee step 2 | a | b | c\n`), ["1 done"]);
  assert.deepEqual(brief(validate(`${one}\n| 2 | pending | U | — |\n|-|-|-|-|\n`)), [
    "9 error table-missing",
  ]);
  const second = `${one}\n| # | Status | Step |\n|-|-|-|\n| 2 | pending | U |\n`;
  assert.deepEqual(brief(await show(second)), ["9 warning table-missing"]);
});

test("a misspelt gate in a row warns", async () => {
  const column = (word) => `| # | Status | Task | Checkpoints |\n|-|-|-|-|\n| 1 | pending | T | ${word} |`;
  assert.deepEqual(brief(validate(column("tset"))), ["3 warning markers-disagree"]);
  assert.deepEqual(brief(validate(column("test, inline"))), []);
  const label = progress(["pending | T (checkpoint: tset)"], UNLINKED);
  assert.deepEqual(brief(validate(label)), ["7 warning markers-disagree"]);
});

test("a note or a reason is logged or refused, never dropped", async () => {
  const start = progress(["pending | T (checkpoint: test)", `done | U | ${HASH}`], UNLINKED);
  assert.deepEqual(rulesOf(await set(start, { task: 9, note: "x" })), ["unknown-task"]);
  assert.deepEqual(rulesOf(await set(start, { task: 2, status: "done", note: "x" })), ["invalid-transition"]);

  let { text } = await set(start, { note: "again" });
  assert.equal((await set(text, { note: "again" })).changed, false);
  ({ text } = await set(text, { task: 1, status: "in-progress", note: "go" }));
  assert.equal((await set(text, { note: "again" })).text.match(/again/g).length, 2);

  ({ text } = await set(text, { task: 1, status: "test-review", expected: "fails" }));
  const changes = (reason) => decide(text, { task: 1, decision: "changes", reason });
  ({ text } = await changes("one"));
  assert.equal((await changes("one")).changed, false);
  assert.deepEqual(rulesOf(await changes("two")), ["decision-not-applicable"]);
});

test("a plan that cannot be read does not give way to its namesake in the archive", async () => {
  const readFile = ({ path }) => {
    if (path === PLAN) throw new Error("the disk is away");
    return path.includes("completed/") ? plan([]) : null;
  };
  const record = { path: PROGRESS, text: progress(["pending | T"]) };
  const { resolution } = await handoff.show(record, { ...hostWith({}), readFile });
  assert.deepEqual([resolution.action, /the disk is away/.test(resolution.reason)], ["stop-ask", true]);
});
