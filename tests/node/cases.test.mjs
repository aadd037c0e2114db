// One set of cases, with equal answers on every surface. `tests/core/cases.rs` has the two in Rust.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "agent-handoff";
import { open } from "agent-handoff/node";
import Ajv from "ajv";
import { parse } from "yaml";
import { launch } from "./support/browser.mjs";
import { CASES, coverageOf, verbOf } from "./support/cases.mjs";
import { CALLBACKS, startComponent } from "./support/component.mjs";
import { planOf } from "./support/loop.mjs";
import { connect } from "./support/mcp.mjs";
import { printed } from "./support/printed.mjs";
import { replay } from "./support/replay.mjs";
import { Folder, RECORD, ROOT, rulesOf } from "./support/sandbox.mjs";
import { commandLine, createStage, setUp, toolCall } from "./support/stage.mjs";

const require = createRequire(import.meta.url);
const [ANSWER, CONFIG] = ["answer", "config"].map((name) => require(`agent-handoff/schemas/${name}.json`));
const handoff = await load();

/** No state of a progress file's own gives this action. */
const NEVER = ["progress: blocked"];

test("there is a case for every action of every kind, every rule and every callback", () => {
  const { Kind, Action, Rule } = ANSWER.definitions;
  const all = [
    ...Kind.enum.flatMap((kind) => Action.enum.map((action) => `${kind}: ${action}`)),
    ...Rule.enum.map((rule) => `rule: ${rule}`),
    ...[...CALLBACKS.keys()].map((name) => `callback: ${name}`),
  ];
  const covered = new Set(CASES.flatMap(coverageOf));
  assert.deepEqual(
    all.filter((each) => !covered.has(each)),
    NEVER,
  );
});

test("the wrapper in Node", async () => {
  for (const example of CASES) assert.deepEqual(await replay(handoff, example), example.answer, example.name);
});

test("the wrapper in Chromium, with no bundler", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { contentType: "text/html" } : { path: join(ROOT, pathname) });
  });
  await page.goto("http://localhost/");
  const answers = await page.evaluate(async (cases) => {
    const [{ load }, { replay }] = await Promise.all([
      import("/pkg/index.js"),
      import("/tests/node/support/replay.mjs"),
    ]);
    const handoff = await load();
    return JSON.stringify(await Promise.all(JSON.parse(cases).map((example) => replay(handoff, example))));
  }, JSON.stringify(CASES));
  for (const [at, { name, answer }] of CASES.entries())
    assert.deepEqual(JSON.parse(answers)[at], answer, name);
});

test("the component, which imports nothing but the host", async (t) => {
  const component = await startComponent();
  assert.deepEqual(
    component.imports.filter((name) => !name.startsWith("agent-handoff:")),
    [],
  );
  // WIT's types leave a host no way to give a malformed fact.
  const exported = CASES.filter(
    (example) =>
      !["checkEdit", "checks", "diff", "loop", "list", "merge", "resolve"].includes(verbOf(example)) &&
      !example.answer.resolution?.reason.includes("gave a malformed answer"),
  );
  for (const example of exported) assert.deepEqual(component.replay(example), example.answer, example.name);
  t.diagnostic(`${exported.length} of ${CASES.length} cases`);

  const options = { full: false, dryRun: false, resume: false };
  assert.throws(() => component.exports.set({ path: "a.md" }, "{", options), { code: "usage" });
});

test("the command and MCP, where a real repository can supply the facts", async (t) => {
  const stage = createStage(t);
  const { call } = await connect(t, stage);
  const real = CASES.filter(({ repository }) => repository);
  const run = {
    command: async (example) => JSON.parse((await stage.exec("handoff", commandLine(stage, example))).stdout),
    mcp: (example) => call(...toolCall(example)),
  };
  // MCP takes a decision only from a person.
  const suitsMcp = (example) => verbOf(example) !== "decide";
  for (const example of real) {
    const { text, files: _, ...saved } = example.answer;
    await setUp(stage, example);
    for (const surface of suitsMcp(example) ? ["command", "mcp"] : ["command"]) {
      assert.deepEqual(await run[surface](example), printed(saved), `${surface}: ${example.name}`);
      if (!saved.changed || saved.dry_run) continue;
      assert.equal(stage.read(saved.record.path), text, example.name);
      await setUp(stage, example);
    }
  }
  assert.deepEqual([new Set(real.map(({ kind }) => kind)).size, new Set(real.map(verbOf)).size], [5, 6]);
  t.diagnostic(`${real.length} cases through the command, ${real.filter(suitsMcp).length} through MCP`);
});

test("every answer fits the published schema, and a wrong one does not", () => {
  const fits = new Ajv({ strict: false }).compile(ANSWER);
  for (const { name, answer } of CASES)
    assert.ok(fits(answer), `${name}: ${JSON.stringify(fits.errors?.slice(0, 3))}`);
  assert.equal(fits({ resolution: { action: "proceed", reason: "" }, help: [] }), false);
});

test("so do the answers that no case has, each by its own definition", async (t) => {
  const ajv = new Ajv({ strict: false }).addSchema(ANSWER, "answer");
  const repo = await Folder.repository(t);
  repo.write("plan.md", planOf(1));
  const project = await open(repo.dir);
  await project.init("demo", { kind: "loop", plan: "plan.md" });
  const answers = {
    SavedAnswer: await project.init("auth", { kind: "plan", goal: "Log in" }),
    ListAnswer: await project.list(),
    Overview: await project.overview(),
    PlansAnswer: await project.plan.list(),
    ReadyAnswer: await project.plan.ready(),
    AgentsAnswer: await project.plan.agents(),
    StatusAnswer: await project.plan.status(),
    TasksAnswer: await project.loop.tasks("demo"),
    HistoryAnswer: await project.loop.history(),
    Chronicle: await project.loop.chronicle("demo"),
    LoggedVerifyAnswer: await project.loop.verify("demo", { task: "TASK-001", commits: ["HEAD"] }),
    Selection: await project.review.select({ files: ["a.js"], members: ["qa"] }),
    Escalation: project.review.escalate({
      mode: "full",
      verdicts: [{ cabinet_member: "qa", verdict: "continue" }],
    }),
    MergeDelta: project.review.mergeDelta({ baseline: [], failures: ["a"] }),
    Layout: handoff.layout({}),
    Diagnosis: await handoff.editor.diagnose({ path: RECORD, text: "---\nid: A\n---\n" }),
  };
  for (const [type, answer] of Object.entries(answers)) {
    for (const schema of ["answer", `answer#/definitions/${type}`])
      assert.ok(ajv.validate(schema, answer), `${type}: ${ajv.errorsText()}`);
  }
});

test("the configuration's schema and the core agree", () => {
  const fits = new Ajv({ strict: false }).compile(CONFIG);
  const pages = ["configuration", "links"].map((page) =>
    readFileSync(join(ROOT, "docs", `${page}.md`), "utf8"),
  );
  const sound = [...pages.join("").matchAll(/^```yaml\n(.*?)^```/gms)].map(([, config]) => config);
  const faulty = [
    "forg: none",
    "forge: gitea",
    "phases: [{layer: a}]",
    "reviews: [{each: task}]",
    "aliases: {a: b}",
  ];
  for (const config of [...sound, "layers:", ...faulty]) {
    const isValid = !faulty.includes(config);
    assert.deepEqual(
      [fits(parse(config)), rulesOf(handoff.layout({ config })).length === 0],
      [isValid, isValid],
      config,
    );
  }
});
