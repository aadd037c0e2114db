// `handoff verify` with real processes and real test runners, and the checks that `setup` proposes.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { open } from "agent-handoff/node";
import { nodes, python, testTools } from "../../js/scripts/toolchain.mjs";
import { PROGRESS, Work } from "./support/progress.mjs";
import { Folder, rulesOf, which } from "./support/sandbox.mjs";

const { consumers } = testTools();

/** A repository with these checks, in which an ungated task is open. */
async function withChecks(t, checks) {
  const repo = await Work.on(t, []);
  await repo.commit(".handoff.yaml", JSON.stringify({ checks }));
  await repo.move(1, "in-progress");
  return repo;
}

async function verify(repo, flags = "") {
  const { code, stdout, stderr } = await repo.attempt(`handoff verify --json ${flags}`);
  assert.equal(stderr, "");
  return { ...JSON.parse(stdout), code };
}

const states = ({ checks }) => checks.map(({ name, state }) => `${name} ${state}`);

test("a command gets no input and CI=true, holds no lock, and is not run again once it has passed", async (t) => {
  const repo = await withChecks(t, {
    alone: 'test -z "$(cat)" && test "$CI" = true && handoff set auth --note unlocked && echo x >> ../runs',
  });
  repo.write("a.js", "one\n");
  const first = await repo.attempt("echo typed | handoff verify --json");
  assert.deepEqual([first.code, states(JSON.parse(first.stdout))], [0, ["alone passed"]]);
  assert.match(repo.read(PROGRESS), /note: unlocked[\s\S]*check `alone` ran .*; exit 0; \d+\.\d s/);

  await repo.sh("git add -A && git commit -qm work");
  assert.deepEqual([(await verify(repo)).changed, repo.read("../runs")], [false, "x\n"]);
  await repo.sh("git -c user.email=mate@example.test commit -q --allow-empty -m nothing");
  assert.deepEqual(states(await repo.ok("show")), ["alone passed"]);
  await repo.commit("pulled.js");
  assert.deepEqual(states(await repo.ok("show")), ["alone outdated"]);
});

test("the time limit ends a process that has left the command's group", async (t) => {
  const child = "require('fs').writeFileSync('../pid', String(process.pid)); setInterval(() => {}, 99)";
  const repo = await withChecks(t, { slow: { run: "node ../parent.cjs", timeout: 3 } });
  fs.symlinkSync(which("ps"), join(repo.base, "bin", "ps"));
  repo.write(
    "../parent.cjs",
    `require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(child)}], { detached: true });`,
  );
  const answer = await verify(repo);
  assert.deepEqual([answer.code, states(answer)], [1, ["slow failed"]]);
  assert.match(answer.output, /killed after 3000 ms/);
  const state = await repo.attempt(`ps -o stat= -p ${repo.read("../pid")}`);
  assert.match(state.stdout, /^(Z.*)?\s*$/);
});

test("an interrupted run logs nothing", async (t) => {
  const repo = await withChecks(t, { slow: "echo $PPID > ../pid && sleep 60" });
  const before = repo.read(PROGRESS);
  const running = verify(repo);
  while (!repo.read("../pid")) await setTimeout(50);
  process.kill(Number(repo.read("../pid")), "SIGTERM");
  const { code, error } = await running;
  assert.deepEqual([code, /SIGTERM/.test(error), repo.read(PROGRESS)], [1, true, before]);
});

test("a run counts for nothing if the work changes under it, and a report is no work", async (t) => {
  const report = "echo '<testsuite><testcase name=\"a\"/></testsuite>' > out/junit.xml";
  const repo = await withChecks(t, {
    build: "test -e built.js || echo x > built.js",
    test: { run: report, report: "out/junit.xml" },
  });
  const before = repo.read(PROGRESS);
  const moved = await verify(repo);
  assert.deepEqual([moved.code, rulesOf(moved), repo.read(PROGRESS)], [1, ["work-changed"], before]);
  assert.match(moved.issues[0].message, /do not count: built\.js;/);

  await repo.follow((await verify(repo)).help);
  assert.equal(await repo.sh("git ls-files -o"), "out/junit.xml");
});

test("a report that is missing, old or unreadable is no pass, nor is a failed command with a clean one", async (t) => {
  const clean = '<testsuite><testcase name="a"/></testsuite>';
  const repo = await withChecks(t, {
    missing: { run: "true", report: "missing.xml" },
    old: { run: "true", report: "old.xml" },
    cut: { run: "echo '<testsuite><testcase/>' > cut.xml", report: "cut.xml" },
    crashed: { run: `echo '${clean}' > crashed.xml; exit 2`, report: "crashed.xml" },
  });
  repo.write("old.xml", clean);
  assert.equal((await verify(repo, "--baseline")).code, 1);
  const { code, issues } = await verify(repo, "--full");
  assert.deepEqual(
    [code, ...issues.map(({ message }) => message)],
    [
      1,
      "the check `missing` wrote no new report",
      "the check `old` wrote no new report",
      "the check `cut` wrote a report that is not JUnit XML in UTF-8, of up to 16 MiB",
      "the check `crashed` failed, though its report has no failure",
    ],
  );
});

test("a report is read through a folder that links out of the project", async (t) => {
  const run = "echo '<testsuite/>' > linked/junit.xml";
  const repo = await withChecks(t, { test: { run, report: "linked/junit.xml" } });
  fs.symlinkSync(repo.at("../elsewhere").dir, join(repo.dir, "linked"));
  assert.deepEqual(states(await verify(repo)), ["test passed"]);
});

test("the library reports progress, and so does the command on a terminal alone", async (t) => {
  const repo = await withChecks(t, { one: "true", two: "exit 3" });
  const heard = [];
  const onProgress = ({ name }, result) => heard.push(`${name} ${result?.exit}`);
  const answer = await (await open(repo.dir)).verify("auth", { only: ["two"], onProgress });
  assert.deepEqual([answer.exit, answer.text, heard], [1, undefined, ["two undefined", "two 3"]]);
  const onTerminal = "import pty; pty.spawn(['sh', '-c', 'handoff verify > /dev/null'])";
  const { stdout } = await repo.exec(python(), ["-c", onTerminal]);
  assert.match(stdout, /^one: true\s+one: exit 0 after [\d.]+ s\s+two: exit 3\s+two: exit 3 after/);
});

test("a row that is edited to done with no run stops the commit, and CI, until it has one", async (t) => {
  const repo = await withChecks(t, { test: "true" });
  await repo.sh("git commit -qam start");
  repo.edit("🔄 in-progress", "✅ done");
  await repo.stops("git commit -qam done", /checks-not-run.*handoff verify auth --task 1/);
  await repo.sh("git commit -qnam done");
  assert.ok(rulesOf(await repo.handoff("validate --since HEAD~")).includes("checks-not-run"));
  await repo.sh("handoff verify auth --task 1 && git commit -qam verified");
  await repo.ok("validate --since HEAD~2");
});

const SUITE = `describe("sum", () => {
  it("adds <a> & b", () => { throw new Error("no"); });
  it.skip("later", () => {});
  it("works", () => {});
});`;
const NODE_SUITE = `import { describe, it } from "node:test";\n${SUITE}`;

/** Each has a failing, a skipped and a passing test in one file, and another file that does not load. */
const RUNNERS = {
  vitest: {
    script: "vitest --globals",
    files: { "a.test.js": SUITE, "b.test.js": 'import "./gone.js";' },
    failing: ["a.test.js > sum > adds <a> & b", "b.test.js"],
  },
  jest: {
    script: "jest",
    files: { "a.test.js": SUITE, "b.test.js": 'require("./gone.js");' },
    // jest-junit lists such a file twice.
    failing: ["a.test.js > sum adds <a> & b", "b.test.js", "b.test.js (2)"],
  },
  ...Object.fromEntries(
    Object.entries(nodes()).map(([age, node]) => [
      `the ${age} Node`,
      {
        node,
        script: "node --test a.test.mjs b.test.mjs",
        files: { "a.test.mjs": NODE_SUITE, "b.test.mjs": 'import "./gone.js";' },
        failing: ["a.test.mjs > sum > adds <a> & b", "b.test.mjs"],
      },
    ]),
  ),
  pytest: {
    run: `${python()} -B -m pytest -p no:cacheprovider --junitxml=junit.xml`,
    files: {
      "test_a.py":
        "import pytest\nclass TestSum:\n  def test_adds(self): assert 0\n  @pytest.mark.skip\n  def test_later(self): pass\n  def test_works(self): pass\n",
      "test_b.py": "import gone\n",
    },
    failing: ["test_a.TestSum > test_adds", "test_b"],
  },
};

for (const [name, { script, run, node, files, failing }] of Object.entries(RUNNERS)) {
  test(`the report of ${name} is read`, async (t) => {
    const repo = await Work.on(t, []);
    for (const [path, text] of Object.entries(files)) repo.write(path, text);
    if (node) repo.install("node", `exec '${node}' "$@"`);
    if (run) repo.write(".handoff.yaml", JSON.stringify({ checks: { test: { run, report: "junit.xml" } } }));
    else {
      repo.write(
        "package.json",
        JSON.stringify({ scripts: { test: script }, devDependencies: { "jest-junit": "*" } }),
      );
      repo.write(".gitignore", "node_modules\n");
      fs.mkdirSync(join(repo.dir, "node_modules"));
      for (const entry of [".bin", "jest-junit"])
        fs.symlinkSync(join(consumers, entry), join(repo.dir, "node_modules", entry));
      fs.symlinkSync(fs.realpathSync(which("npm")), join(repo.base, "bin", "npm"));
      repo.env.npm_config_update_notifier = "false";
      await repo.handoff("setup");
    }
    const answer = await verify(repo);
    assert.deepEqual(
      answer.failing,
      failing.map((test) => `test: ${test}`),
      JSON.stringify(answer),
    );
    const counts = `${failing.length + 2} tests; ${failing.length} failed; 1 skipped`;
    assert.ok(answer.checks[0].detail.endsWith(counts), answer.checks[0].detail);
  });
}

test("setup proposes checks where there are none, and takes back only what is still its own", async (t) => {
  const repo = await Folder.repository(t);
  const stateOf = async () => (await repo.handoff("doctor")).checks.find(({ check }) => check === "checks");
  repo.write("package.json", JSON.stringify({ scripts: { test: "mocha", lint: "eslint .", build: "tsc" } }));
  repo.write("yarn.lock", "");
  repo.write(".handoff.yaml", "forge: none");
  assert.match((await stateOf()).detail, /^none are configured/);

  assert.equal(
    (await repo.ok("setup")).checks,
    "proposed lint, test from package.json; look them over in .handoff.yaml",
  );
  assert.match(repo.read(".handoff.yaml"), /\nchecks:\n {2}lint: yarn run lint\n {2}test: yarn run test\n/);
  assert.deepEqual([(await stateOf()).detail, (await repo.ok("setup")).changed], ["lint, test", false]);
  await repo.ok("setup --remove");
  assert.equal(repo.read(".handoff.yaml"), "forge: none");

  await repo.ok("setup");
  const edited = repo.read(".handoff.yaml").replace("run lint", "run lint --quiet");
  repo.write(".handoff.yaml", edited);
  await repo.ok("setup --remove");
  assert.equal(repo.read(".handoff.yaml"), edited);

  repo.write(".handoff.yaml", "checks: {}\n");
  await repo.ok("setup");
  assert.equal(repo.read(".handoff.yaml"), "checks: {}\n");
  repo.write(".handoff.yaml", "checks: [test]\n");
  assert.equal((await stateOf()).detail, ".handoff.yaml is invalid");
});
