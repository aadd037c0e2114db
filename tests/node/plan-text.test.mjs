// Reading and editing plans, on text alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "agent-handoff";
import { parse } from "yaml";
import { changedLines, PLAN, plan, task } from "./support/plan.mjs";
import { rulesOf } from "./support/sandbox.mjs";

const handoff = await load();
const host = { now: () => "2031-03-04T05:06:07Z", user: () => "Tester" };
const NOW = "2031-03-04 05:06";

const show = (text, options) => handoff.show({ path: PLAN, text, full: true, ...options }, host);
const set = (text, change) => handoff.set({ path: PLAN, text, full: true }, change, host);
const brief = (text) =>
  handoff
    .validate({ path: PLAN, text, full: true })
    .issues.map(({ severity, rule }) => `${severity} ${rule}`);
const wave = async (...scopes) =>
  (
    await show(plan(scopes.map((scope, at) => `T${at + 1} | W | [sub-agent] | - | ${scope} | [ ]`)))
  ).resolution.tasks.join();

/** Applies changes in turn. Each must succeed, and be a no-op when repeated. */
async function edit(text, ...changes) {
  for (const change of changes) {
    const answer = await set(text, change);
    assert.equal(answer.changed, true, JSON.stringify([change, answer.error, answer.issues]));
    text = answer.text;
    assert.equal((await set(text, change)).changed, false, JSON.stringify(change));
  }
  return text;
}

const NOT_PATHS = [
  "b (and a)",
  "none (except a)",
  "所有文件",
  "all",
  "TBD.",
  "...",
  "<paths>",
  "[b](a)",
  '"a"',
  "a(new)",
  "a（新）",
  "a.",
  "a#L1",
  "`b, a`",
];

const EVERY_CHANGE = [
  { add_task: "More", owner: "sub-agent", deps: ["T1"], scope: ["lib/**"], wave: 2 },
  { task: "T1", agent: "ada", agent_status: "running", files: ["src/T1/a.js"] },
  { task: "T1", checkpoint: "Half" },
  { task: "T1", agent_status: "completed", integration: "integrated", status: "done", note: "Built" },
  { add_criterion: "Logout works", blocker: "No database", next: "Deploy" },
  { criterion: ["1"] },
  { baseline: "npm test", item: "Tests", result: "3 pass" },
  { evidence: "npm test", result: "4 pass", note: "One is new" },
  { bug: "Crash", cause: "Null", fix: "a.js", guard: "A test" },
  { summary: "Built.\n\nChecked.", verification_status: "verified" },
  { status: "paused", reason: "Lunch" },
  { status: "active" },
];

test("paths overlap by whole segments, whatever their spelling, and prose overlaps everything", async () => {
  for (const [scopes, expected] of [
    [["src\\pay.ts", "./src/pay.ts"], "T1"],
    [["`src/pay/`", "src/payments", "src/pay/a.ts (new)"], "T1,T2"],
    [["src/*.ts", "src/a/b.rs", "docs/**"], "T1,T3"],
    [["app/[id]/a.ts", "app/i/a.ts", "app/[id]"], "T1,T2"],
    [["a.ts; b.ts", "`c d.ts`, b.ts", "e.ts<br>`c d.ts`"], "T1,T3"],
    [["a", "x/../a/b"], "T1"],
    [["-", "a", "none (read-only)"], "T1,T3"],
    ...["-", "TBD", "the front end", "`src/{a,b}`", "D:\\shop\\b", "*.md", "**", ".", ...NOT_PATHS].map(
      (scope) => [["a", scope], "T1"],
    ),
  ]) {
    assert.equal(await wave(...scopes), expected, scopes.join(" | "));
  }
});

test("one task of a wave is the main agent's, a Wave column holds later ones back, and each wait has its reason", async () => {
  const text = await edit(
    plan([
      "T1 | A | `[main]` | - | a | [ ]",
      "T2 | B | main + reviewer | - | b | [ ]",
      task("T3"),
      task("T4"),
      task("T5", "T1"),
    ]),
    { task: "T3", wave: 1 },
    { task: "T4", wave: 2 },
  );
  const { resolution, steps } = await show(text);
  assert.deepEqual(resolution.tasks, ["T1", "T3"]);
  assert.deepEqual(
    steps.filter(({ kind }) => kind === "wait").map(({ task, text }) => `${task}: ${text}`),
    ["T2: the main agent does T1 first", "T4: it is in wave 2, and wave 1 comes first"],
  );
});

test("no task is dropped or misread", async () => {
  const ids = [
    "1.10 | A | main | - | - | [ ]",
    "1.1 | B | main | - | - | [X]",
    "2 | a \\| b | main | 1.10 and 1.1 | - | `[ ]`",
  ];
  const { state } = await show(plan(ids).replace("| 2 |", "\n| 2 |"));
  assert.deepEqual(
    state.tasks.map(({ id, title, status, deps }) => [id, title, status, deps.join()]),
    [
      ["1.10", "A", "pending", ""],
      ["1.1", "B", "done", ""],
      ["2", "a | b", "pending", "1.10,1.1"],
    ],
  );
  const base = plan([task("T01"), task("T02")]);
  for (const [text, rule, message] of [
    [plan([task("T01"), task("T02", "1")]), "unknown-dependency", /did you mean T01\?/],
    [plan([task("T1", "T2"), task("T2", "T1")]), "dependency-cycle", /T1 -> T2 -> T1/],
    [plan([task("T7"), task("t7")]), "duplicate-task", /line \d+ too/],
    [plan([task("T1", "-", "~")]), "invalid-value", /\[~\]/],
    [plan(["T1 | yes|no | main | - | - | [ ]"]), "cell-count", /7 cells/],
    [
      plan([task("T1")], { attempts: ["T1 | a | incomplete | pending | - | -"] }),
      "invalid-value",
      /incomplete/,
    ],
    [plan([task("T1")], { attempts: ["T9 | a | running | pending | - | -"] }), "unknown-task", /T9/],
    [plan([task("T1")], { keys: { status: "incomplete" } }), "invalid-value", /incomplete/],
    [plan([task("T1")], { keys: { Status: "completed" } }), "duplicate-key", /twice/],
    [
      base.replace("\n\n## Sub-agent", "\n\n- [ ] T03 late\n\n## Sub-agent"),
      "table-missing",
      /would be lost/,
    ],
    [base.replace("\n\n## Sub-agent", "\n\n> - [ ] T03\n\n## Sub-agent"), "table-missing", /would be lost/],
    [
      base.replace(
        "\n\n## Sub-agent",
        "\n\nMore:\n\n| ID | Task | Deps | State |\n|-|-|-|-|\n\n## Sub-agent",
      ),
      "table-missing",
      /ID, Done/,
    ],
    [base.replace("\n\n## Risks", "\n\n- T01: ada, running\n\n## Risks"), "table-missing", /Registry/],
    [base.replace("\n\n## Risks", "\n\nT01 | ada | running\n\n## Risks"), "table-missing", /Registry/],
    [base.replace("Write Scope", "Blocked by"), "duplicate-key", /second Deps/],
    [base.replace("| Done |", "| Fertig |"), "table-missing", /ID, Done/],
    [base.replace("Not run.", "```mermaid\nA --> B"), "broken-fence", /close it/],
  ]) {
    const answer = await show(text);
    assert.deepEqual([answer.code, rulesOf(answer)[0]], ["invalid-record", rule], JSON.stringify(answer));
    assert.match(answer.issues[0].message, message);
  }
  assert.match(
    (await set(plan([task("3a"), task("3b")]), { task: 3, status: "done" })).issues[0].message,
    /3a, 3b/,
  );
});

test("tasks and attempts are read under any heading, and above a row of dashes", async () => {
  const tasks = "| ID | Deps | Done |\n|-|-|-|\n| T2 | - | [ ] |";
  const attempts = "| Task | Agent | Status |\n|-|-|-|\n| T2 | ada | running |\n| - | - | - |";
  for (const heading of ["## Task Checklist - Phase 2", "## Follow-up", "### Blockers"]) {
    const { resolution } = await show(
      `${plan([task("T1", "-", "x")])}\n${heading}\n\n${tasks}\n\n${attempts}\n`,
    );
    assert.deepEqual([resolution.action, resolution.tasks], ["resume", ["T2"]], heading);
  }
});

test("a new summary or next step leaves comments and subsections", async () => {
  const before = `${plan([task("T1")]).replace("the end._", "the end._\n\nOld. <!-- keep -->\n\n### Risk\n\nSome.")}\n### Appendix\n\nMore.\n`;
  const { added, removed } = changedLines(before, await edit(before, { summary: "New", next: "On" }));
  assert.deepEqual(
    [added.slice(1), removed.slice(1)],
    [
      ["New", "<!-- keep -->", "- On"],
      ["Old. <!-- keep -->", "- Start"],
    ],
  );
});

test("an exception is for one attempt, a block is lifted once, and no edit gets round a dependency", async () => {
  const register = (id, agent, more) => ({ task: id, agent, agent_status: "running", ...more });
  const integrate = { task: "T1", agent_status: "completed", integration: "integrated" };
  const tasks = [task("T0", "-", "x"), task("T1"), task("T2", "T0"), task("T3")];
  const wave = await edit(plan(tasks), register("T1", "a"), register("T2", "b (big, slow)"), {
    task: "T1",
    note: "exception: null",
  });
  assert.deepEqual(rulesOf(await set(wave, integrate)), ["wave-running"]);
  const again = await edit(wave, { ...integrate, exception: "T3 needs it" }, register("T1", "c"));
  assert.deepEqual(rulesOf(await set(again, integrate)), ["wave-running"]);
  for (const change of [
    { task: "T0", status: "pending" },
    { task: "T1", deps: "T3" },
    { task: "T0", deps: "T3" },
  ]) {
    assert.deepEqual([...new Set(rulesOf(await set(wave, change)))], ["dependency-open"]);
  }

  const blocked = await edit(plan([task("T1")]), register("T1", "a"), {
    task: "T1",
    agent_status: "blocked",
  });
  const tokenIn = ({ run }) => /--if (\w+)/.exec(run)[1];
  const lift = { task: "T1", agent_status: "interrupted", if: tokenIn((await show(blocked)).choices[0]) };
  assert.deepEqual(
    rulesOf(await set(await edit(blocked, lift, { task: "T1", agent_status: "blocked" }), lift)),
    ["stale-command"],
  );
  const failed = await edit(blocked, { task: "T1", agent_status: "failed" });
  assert.deepEqual(rulesOf(await set(failed, register("T1", "a"))), ["attempt-ended"]);
  await edit(failed, register("T1", "a", { if: tokenIn((await show(failed)).help[0]) }));
});

test("a verification needs a check that ran, and is outdated by a reopening", async () => {
  const done = plan([task("T1", "-", "x")]);
  const verify = (result) => ({ evidence: "npm test", result, verification_status: "verified" });
  assert.deepEqual(rulesOf(await set(done, verify("Not run"))), ["evidence-missing"]);
  const closed = await edit(done, verify("pass"), { status: "completed" });
  assert.deepEqual(rulesOf(await set(closed, { verification_status: "not-run" })), ["summary-missing"]);
  const fixed = await edit(
    closed.replace(`| ${NOW} | npm`, "| 2031-01-01 | npm"),
    { status: "active" },
    { bug: "B", fix: "F" },
  );
  assert.equal((await show(fixed)).resolution.action, "start");
  assert.equal(
    (await show(await edit(fixed, { evidence: "npm test", result: "pass" }))).resolution.action,
    "advance",
  );
});

test("samples, `None` rows, sentences, comments and criteria are not data", async () => {
  const sample = "_T1_ | _agent_ | _running / blocked_ | _pending_ | _paths_ | _next_";
  const text = plan([task("T1")], { attempts: [sample, "None | - | - | - | - | No agent was used"] }).replace(
    "\n\n## Sub-agent",
    `\n\n<!--\n| ${task("T8")} |\n-->\n\n~~~\n| ${task("T9")} |\n~~~\n\n## Sub-agent`,
  );
  const { state } = await show(text);
  assert.deepEqual([state.tasks.length, state.attempts, state.blockers, state.summary], [1, [], [], ""]);
  const boxes = text.replace("- [ ] Login works", "- [x] A\n  - [ ] B\n\n2) [ ] C\n\n+ [ ] D\n- plain");
  assert.deepEqual(
    (await show(boxes)).state.criteria.map(({ met }) => met),
    [true, false, false, false],
  );
});

test("headings and columns may be renamed, numbered, reordered or dropped", async () => {
  const checklist = "| done | Depends on | id |\n|-|-|-|\n| [ ] | - | T1 |\n| [ ] | T1 | T2 |\n";
  for (const heading of [
    "## 5. task checklist",
    "## 任务清单",
    "Tasks\n-----",
    "Task Checklist\n---",
    "### Task Checklist\n\n#### Wave 1",
  ]) {
    const text = `---\nstatus: Active\n---\n\n${heading}\n\n${checklist}\n**Next Steps:** Begin\n`;
    const { resolution, state } = await show(text);
    assert.deepEqual([resolution.tasks, state.tasks.length, state.next], [["T1"], 2, "Begin"], heading);
    const after = await show(await edit(text, ...EVERY_CHANGE.filter((change) => !change.criterion)));
    assert.deepEqual(
      [after.state.tasks.map(({ status }) => status).join(), after.state.next],
      ["done,pending,pending", "Deploy"],
    );
  }
  assert.ok(brief(plan([task("T1")]).replace("Deps", "Vorher")).includes("warning unknown-key"));
});

test("a tick changes its box and the time, and adds one row", async () => {
  const before = plan([task("T1"), "T2 | Two | `[main]` | - | - | `[ ]`"]);
  assert.deepEqual(
    changedLines(before, await edit(before, { task: "t2", status: "done", note: "$& $1 a|b\nc" })),
    {
      added: [
        `updated: ${NOW} # bump`,
        "| T2 | Two | `[main]` | - | - | `[x]` |",
        "<!-- prettier-ignore -->",
        `| ${NOW} | T2 | Two | $& $1 a\\|b<br>c | main |`,
      ],
      removed: ["updated: 2031-02-03 04:05 # bump", "| T2 | Two | `[main]` | - | - | `[ ]` |"],
    },
  );
});

test("every change gives the same text with CRLF, a byte-order mark or no final newline", async () => {
  const clean = plan([task("T1")]);
  const expected = await edit(clean, ...EVERY_CHANGE);
  for (const save of [
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => `\uFEFF${text}`,
    (text) => text.trimEnd(),
  ]) {
    assert.equal(await edit(save(clean), ...EVERY_CHANGE), save(expected));
  }
  assert.deepEqual(
    changedLines(...[clean, expected].map((text) => text.replace(/^\| --- .*\n/gm, ""))).removed.map((line) =>
      line.slice(0, 12),
    ),
    [
      "verification",
      "updated: 203",
      "- [ ] Login ",
      "| ID | Task ",

      "| T1 | Part ",
      "- Start",
    ],
  );
  assert.match(
    expected,
    /Not run\.\n\n\| Item \| Command \| Baseline result \|\n.*\n\| Tests \| npm test \| 3 pass \|\n\n## Task/,
  );
  assert.match(expected, /until the end._\n\nBuilt.\n\nChecked.\n\n## Next Steps\n\n- Deploy\n$/);
  assert.deepEqual(brief(expected), []);
});

test("a user's text stays text wherever it goes", async () => {
  const start = plan([task("T1")]);
  const texts = [
    "## Task Checklist",
    "```",
    "<!-- open",
    "_all italic_",
    "*so*",
    "- - -",
    "- [ ] T9",
    "a | b\\",
    "<<<<<<< x",
    "x: y # z",
    "'\"決済",
    "none",
  ];
  for (const text of [...texts, texts.join("\n"), texts.join("\n\n\n")]) {
    const after = await edit(
      start,
      { summary: text, next: text, blocker: text, add_criterion: text, goal: text, note: text },
      { task: "T1", agent: "a", agent_status: "running", checkpoint: text },
      { summary: "Replaced" },
    );
    const { state } = await show(after);
    assert.deepEqual(
      [
        state.tasks.length,
        state.criteria.length,
        state.blockers.length,
        state.summary,
        state.attempts[0].checkpoint,
      ],
      [1, 2, 1, "Replaced", text],
    );
    assert.equal(parse(after.split("---\n")[1]).goal, text.split(/\s+/).join(" "));
  }
});

test("a goal that YAML cannot read is read to the end of its line, with a warning", async () => {
  for (const goal of ["Fix auth: tokens expire", "`npm test` passes", "[WIP] do it", '"Quoted" start']) {
    const text = plan([task("T1")], { keys: { goal: `${goal} # one sentence` } });
    assert.deepEqual([(await show(text)).state.goal, brief(text)], [goal, ["warning yaml-syntax"]]);
    assert.match(await edit(text, { next: "On" }, { goal: "New" }), /^goal: New # one sentence$/m);
  }
  assert.deepEqual(brief(plan([task("T1")], { keys: { owner: "@builder" } })), ["error yaml-syntax"]);
});

test("strict checking and closing", async () => {
  const done = plan([task("T1", "-", "x")]);
  const refusal = async (text) => rulesOf(await set(text, { status: "completed" }));
  assert.deepEqual(await refusal(done), ["summary-missing"]);
  assert.deepEqual(await refusal(done.replace("not-run", "verified")), ["evidence-missing"]);
  assert.deepEqual(rulesOf(await set(done, { verification_status: "verified" })), ["evidence-missing"]);
  const summarized = await edit(done, { summary: "No test database", verification_status: "partial" });
  for (const [from, to, rule] of [
    ["[x]", "[ ]", "task-open"],
    ["goal: Users can log in", "goal:", "missing-key"],
    ["title: Auth", "title: {Title}", "placeholder-left"],
    ["Part T1", "_describe the task_", "placeholder-left"],
    ["- Login\n", "- **In scope:** {describe it}\n", "placeholder-left"],
    ["## Blockers", "## Other", "section-missing"],
  ]) {
    const text = summarized.replace(from, to);
    assert.deepEqual(
      [await refusal(text), brief(text)],
      [[rule], rule === "task-open" ? [] : [`warning ${rule}`]],
    );
  }

  const closed = await set(summarized, { status: "complete", force: true });
  assert.deepEqual(
    [closed.resolution.finished, rulesOf(closed), /forced/.test(closed.text)],
    [true, ["criterion-unmet"], false],
  );
  const forced = await edit(plan([task("T1")]), { status: "completed", force: true });
  assert.match(
    forced,
    /^forced: true\nclosed: 2031-03-04 05:06\n---.*status: completed, forced in spite of task-open, summary-missing/ms,
  );
  assert.match((await show(forced)).resolution.reason, /0 of 1 tasks.*forced/);
  assert.deepEqual(rulesOf(await set(forced, { task: "T1", status: "done" })), ["plan-not-active"]);
  assert.deepEqual(rulesOf(await set(forced, { status: "paused", reason: "x" })), ["invalid-transition"]);
  assert.doesNotMatch((await edit(forced, { status: "active" })).split("---\n")[1], /forced|closed/);
});

test("a closed plan's faults only warn; it reopens for a fix, and a printed close cannot be replayed", async () => {
  const keys = { status: "complete", verification_status: "passed-mostly" };
  const old = await edit(plan([task("T1", "-", "x")], { keys }), { summary: "Fine" });
  assert.deepEqual(brief(old), ["warning invalid-value"]);
  assert.match((await show(old)).resolution.reason, /not verified/);
  assert.deepEqual(brief(old.replace("complete", "active")), ["error invalid-value"]);

  const reopened = await edit(old, { status: "active" });
  assert.equal((await show(reopened)).resolution.action, "resume");
  const fixed = await edit(reopened, { bug: "Crash", fix: "a.js" });
  const { resolution, help } = await show(fixed);
  const close = { status: "completed", if: help[0].run.split(" ").at(-1) };
  const closed = await edit(fixed, close);
  assert.deepEqual([resolution.action, /passed-mostly/.test(closed)], ["advance", true]);
  assert.deepEqual(rulesOf(await set(await edit(closed, { status: "active" }), close)), ["stale-command"]);

  const broken = old.replace("| - | src/T1", "| T5 | src/T1");
  assert.deepEqual(rulesOf(await set(broken, { status: "active" })), ["unknown-dependency"]);
  await edit(broken, { task: "T1", deps: "none" }, { status: "active" });
});

test("`set` repairs a value that cannot be read, and no other write touches it", async () => {
  for (const [text, repair] of [
    [plan([task("T1", "-", "~")]), { task: "T1", status: "pending" }],
    [plan([task("T1")], { keys: { status: "wip" } }), { status: "active" }],
    [
      plan([task("T1")], { attempts: ["T1 | a | idle | pending | - | -"] }),
      { task: "T1", agent_status: "interrupted" },
    ],
  ]) {
    assert.deepEqual(rulesOf(await set(text, { next: "On" })), ["invalid-value"]);
    assert.deepEqual(brief(await edit(text, repair)), []);
  }
});

test("an attempt left on a checked task is never resumed, but keeps its files until it is ended", async () => {
  const text = plan([task("T1", "-", "x"), "T2 | B | main | - | src | [ ]"], {
    attempts: ["T1 | a | running | pending | - | -"],
  });
  const { resolution, help } = await show(text);
  assert.deepEqual([resolution.action, brief(text)], ["stop-ask", ["warning attempt-unresolved"]]);
  assert.match(help[0].run, /--task T1 .*--agent-status cancelled/);
  assert.deepEqual((await handoff.plan.agents({ path: PLAN, text, unfinished: true })).attempts, []);
  assert.deepEqual((await set(text, { task: "T1", agent_status: "cancelled" })).resolution.tasks, ["T2"]);
});

test("a chain of 10,000 tasks resolves, and so does the same as a ring; default output stays short", async () => {
  const chain = (first) =>
    Array.from({ length: 10_000 }, (_, at) => task(`T${at + 1}`, at ? `T${at}` : first));
  const short = async (asked) => {
    const { text: _, ...answer } = await asked;
    assert.ok(Buffer.byteLength(JSON.stringify(answer)) < 2048, JSON.stringify(answer).slice(0, 3000));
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
