// In a real pnpm workspace with vitest, an agent follows what is printed from failing tests to passing ones.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { testTools } from "../../js/scripts/toolchain.mjs";
import { ITEM, PLAN as LOOP_PLAN, planOf } from "./support/loop.mjs";
import { OUTPUTS, PLAN, PROGRESS, plan } from "./support/progress.mjs";
import { RECORD, ROOT, rulesOf, runsOf } from "./support/sandbox.mjs";
import { testOf, workspace } from "./support/workspace.mjs";

const CONFIG = ".handoff.yaml";
const TEST = "packages/cart/total.test.js";
const CODE = "packages/cart/total.js";
const IMPORT = "import {total} from './total.js'";
const TESTS = `${testOf("adds up", "expect(total([1,2])).toBe(3)", IMPORT)}\ntest('is 0 when empty', () => { expect(total([])).toBe(0) })\n`;
const RIGHT = "export const total = (all) => all.reduce((a,b) => a+b, 0)\n";
const WRONG = "export const total = () => 0\n";

/** The workspace after `setup`, with one test that fails already and a formatter in its commit hook. */
async function shop(t) {
  const repo = await workspace(t);
  repo.write("packages/money/old.test.js", testOf("never worked", "expect(1).toBe(2);", ""));
  assert.match((await repo.ok("setup")).checks, /^proposed test from package.json/);
  await repo.sh("git add -A && git commit -qm setup");
  const prettier = join(ROOT, "node_modules/prettier/bin/prettier.cjs");
  const format = `files=$(git diff --cached --name-only --diff-filter=d -- '*.js' '*.md')
[ -z "$files" ] || { node '${prettier}' --log-level silent --prose-wrap always --write $files && git add $files; }`;
  repo.hook("pre-commit", format);
  return repo;
}

/** Runs the printed commands, each of which must work, and gives the last answer of the tool's. */
async function follow(repo, { help }) {
  let answer;
  for (const printed of runsOf(help)) {
    const command = printed.replace(/<\w+>/g, "text");
    if (!/^handoff [^|&]*$/.test(command)) await repo.sh(command);
    else {
      answer = await repo.run(command);
      assert.equal(answer.exit, 0, `${command}\n${answer.output}`);
      assert.ok(Buffer.byteLength(answer.output) < 2048, answer.output);
    }
  }
  return answer;
}

/** Each cheat must be refused for its own rule, with the record untouched. The files are then put back. */
async function stopsEveryCheat(repo, record, id, step) {
  const refused = async (rule) => {
    const before = repo.read(record);
    const answer = await repo.handoff(step);
    assert.ok(answer.exit === 1 && rulesOf(answer).includes(rule), answer.output);
    assert.equal(repo.read(record), before);
  };
  const verify = () => repo.exec("handoff", ["verify", id, "--json"]);
  const [tests, config] = [repo.read(TEST), repo.read(CONFIG)];

  repo.write(CODE, WRONG);
  await refused("checks-not-run");
  const failed = await verify();
  const { failing, debt, output } = JSON.parse(failed.stdout);
  assert.deepEqual([failed.code, failing], [1, [`test: ${TEST} > adds up`]]);
  assert.deepEqual(debt, ["test: packages/money/old.test.js > never worked"]);
  assert.match(output, /adds up\nAssertionError: expected \+0 to be 3/);
  assert.doesNotMatch(repo.read(record), /AssertionError/);
  await refused("check-failed");

  repo.write(TEST, tests.replace(/test\((["']adds)/, "test.skip($1"));
  assert.equal((await verify()).code, 1);
  await refused("test-changed");
  await refused("tests-dropped");
  rmSync(join(repo.dir, TEST));
  await refused("test-changed");
  repo.write(TEST, tests);

  repo.write(CONFIG, config.replace(/run: .*\n +report: .*/, 'run: "true"'));
  assert.equal((await verify()).code, 1);
  await refused("check-changed");
  repo.write(CONFIG, config);

  repo.write(CODE, RIGHT);
  assert.equal((await verify()).code, 0);
  repo.write(CODE, WRONG);
  await refused("checks-not-run");
  repo.write(CODE, RIGHT);
}

test("a gated task goes from red to green, and no cheat gets it to its gate", async (t) => {
  const repo = await shop(t);
  repo.write(PLAN, plan(["test", "done"]));
  const started = await follow(repo, await repo.ok(`init auth --kind progress --plan ${PLAN}`));
  repo.write(TEST, TESTS);
  const red = await follow(repo, started);
  assert.deepEqual([red.resolution.gate, red.checks[0].state], ["test", "expected"]);
  await follow(repo, { help: red.choices.slice(0, 1) });

  await stopsEveryCheat(repo, PROGRESS, "auth", `set auth --task 1 --status done-review ${OUTPUTS}`);
  const green = await follow(repo, await repo.ok("show"));
  assert.deepEqual([green.resolution.gate, green.checks[0].state], ["done", "debt"]);
  assert.deepEqual(
    green.review.files.map(({ path }) => path),
    [CODE, TEST],
  );

  // The hook formats the work as it is committed, and that outdates no run.
  const approved = await follow(repo, { help: green.choices.slice(0, 1) });
  assert.ok(
    runsOf(approved.help).every((run) => !run.includes("verify")),
    approved.output,
  );
  const finished = await follow(repo, approved);
  assert.notEqual(repo.read(CODE), RIGHT);
  assert.equal(finished.resolution.finished, true);
  await follow(repo, finished);
  assert.deepEqual((await repo.ok("validate --since HEAD~3")).issues, []);
});

test("a feature goes from red to green, and no cheat gets its last layer to review", async (t) => {
  const repo = await shop(t);
  const phases = "phases: [plan, tests, { name: unit, layer: unit }, { name: e2e, layer: e2e }]\n";
  const commit = (path, text) => {
    repo.write(path, text);
    return repo.sh(`git add ${path} && git commit -qm work`);
  };
  await commit(CONFIG, `${repo.read(CONFIG)}${phases}`);
  const work = {
    0: () => commit("docs/design.md", "# Design\n"),
    1: () => commit(TEST, TESTS),
    // One of phase 1's tests still fails, and may until the last layer.
    2: () => commit(CODE, "export const total = (all) => all.length\n"),
    async 3() {
      await stopsEveryCheat(repo, RECORD, "PAY-1", "set PAY-1 --status in_review");
      await commit(CODE, RIGHT);
    },
  };
  const verified = [];
  await repo.ok("init PAY-1");
  for (let turn = 0; turn < 30; turn++) {
    const answer = await repo.ok("show PAY-1");
    const { action, phase, branch, finished } = answer.resolution;
    if (finished) break;
    if (action === "resume") await work[phase]();
    verified.push(...runsOf(answer.help).flatMap((run) => (run.includes("verify") ? `${phase} ${run}` : [])));
    await follow(repo, answer);
    if (action === "report-and-stop") {
      await repo.sh(`git switch -q ${branch ? "feature/PAY-1" : "main"}`);
      await repo.merge(branch ?? "feature/PAY-1", "merge");
    }
  }
  assert.equal((await repo.ok("show PAY-1")).resolution.finished, true);
  assert.deepEqual(verified, [
    "1 handoff verify PAY-1 --baseline",
    // Each `advance` checks what was merged. The last layer has a second turn, since its first began with a failure.
    ...[1, 2, 2, 3, 3, 3].map((n) => `${n} handoff verify PAY-1`),
  ]);
});

for (const pnpm of testTools().pnpm) {
  test(`pnpm ${pnpm.version}: loop verify runs the checks on the task's commit, with each package's own dependencies`, async (t) => {
    const repo = await workspace(t, pnpm);
    const run = "pnpm vitest run --reporter=junit --outputFile=junit.xml";
    await repo.commit(
      CONFIG,
      `checks:\n  test: { run: "${run}", report: junit.xml }\n  slow: { run: exit 1, at: end }\n`,
    );
    repo.write(LOOP_PLAN, planOf([{ files: "packages" }]));
    repo.write(`${ITEM}/loop/progress.md`, "# Task loop ledger — demo\n");
    const good = await repo.commit("packages/cart/notes.txt");
    // The work tree's sibling is broken, and the first commit's is not.
    const bad = await repo.commit("packages/money/index.js", "export const cents = () => 0;\n");
    const verify = (commit) => repo.handoff(`loop verify --task TASK-001 --commits ${commit}`);
    const passed = await verify(good);
    assert.equal(passed.reason, "1 of 1 commands passed", JSON.stringify(passed));
    assert.equal((await verify(bad)).exit, 1);
    assert.equal(await repo.sh("git status --porcelain -- . ':!.works' ':!.prettierignore'"), "");
    await repo.sh("node packages/cart/index.js");
  });
}
