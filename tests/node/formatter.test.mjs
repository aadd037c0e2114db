// Whatever the tool writes means the same after the real Prettier. `STRESS=1` runs more seeds.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "agent-handoff";
import { format } from "prettier";
import * as loop from "./support/loop.mjs";
import { Work } from "./support/progress.mjs";
import { PIECES, seeded } from "./support/random.mjs";
import { verdict } from "./support/review.mjs";
import { Folder, RECORD, ROOT, record } from "./support/sandbox.mjs";

const RUNS = process.env.STRESS ? 600 : 24;
const STYLES = ["preserve", "always", "never"].flatMap((proseWrap) =>
  [false, true].map((singleQuote) => ({ parser: "markdown", proseWrap, singleQuote })),
);
const LONG =
  "a sentence that is long enough for a formatter to wrap it onto a second line, wherever it starts";
const WORDS = [
  ...PIECES,
  LONG,
  " ",
  " ",
  "__tests__",
  "src/*.ts and lib/*.ts",
  "**",
  "it's",
  "a_b",
  "+",
  "2)",
];
const PATHS = ["src/__tests__/a.js", "pkg/__init__.py", "app/[id]/_page.tsx", "a b/c.js", "lib/plain.js"];
const GLOBS = [...PATHS.filter((path) => !path.includes(" ")), "src/*.ts", "src/**/*.ts", "lib/*/*_test.go"];
const PRETTIER = `node '${join(ROOT, "node_modules/prettier/bin/prettier.cjs")}'`;
const HEAD = "a".repeat(40);

const handoff = await load();

/** Each kind's way from `init` into the middle of its work. `text` gives a new seeded text each time. */
const KINDS = {
  feature: ({ text }) => ({
    path: RECORD,
    steps: [
      ["init", { domain: text(), surface: text() }],
      ["set", { note: text() }],
      ["set", { status: "blocked", reason: text() }],
      ["decide", { decision: "restart", reason: text() }],
      ["set", { status: "blocked", reason: text() }],
    ],
  }),

  progress: ({ text, line, random }) => ({
    path: "docs/plans/auth-progress.md",
    files: { "docs/__plans__/a.md": `## Task 1: ${line()} (checkpoint: done)\n\n## Task 2: ${line()}\n` },
    changed: random.some(PATHS, 3),
    steps: [
      ["init", { kind: "progress", plan: "docs/__plans__/a.md" }],
      ["set", { task: 1, status: "in-progress", note: text() }],
      ["set", { task: 1, status: "done-review", summary: text(), refactoring: text(), lessons: text() }],
      ["decide", { task: 1, decision: "changes", reason: text() }],
      ["set", { task: 1, status: "done-review", summary: text(), refactoring: text(), lessons: text() }],
      ["decide", { task: 1, decision: "approve" }],
      ["set", { task: 1, status: "failed", reason: text() }],
    ],
  }),

  plan: ({ text, random }) => ({
    path: "plan/20310203-040506-auth-Plan.md",
    steps: [
      ["init", { kind: "plan", title: text(), goal: text() }],
      ["set", { add_task: text(), task: "T7", owner: "sub-agent", scope: random.some(GLOBS, 3) }],
      ["set", { add_criterion: text(), blocker: text(), next: text() }],
      ["set", { task: "T7", agent: "_worker_", agent_status: "running", checkpoint: text() }],
      ["set", { evidence: text(), result: text(), note: text() }],
      ["set", { bug: text(), cause: text(), fix: text(), guard: text(), summary: text() }],
    ],
  }),

  review({ text, line, random }) {
    const debt = [`src/__tests__/a.js > ${line()}`, line()];
    return {
      path: "docs/handoffs/reviews/check.md",
      changed: random.some(PATHS, 3),
      steps: [
        [
          "init",
          { kind: "review", scope: "pre-commit", mode: "full", members: "qa,security", about: text() },
        ],
        ["set", { baseline_failures: JSON.stringify(debt) }],
        ["set", { verdict: [verdict("qa", "pause", text(), text()), verdict("security")], note: text() }],
        ["set", { failures: JSON.stringify(debt) }],
        ["decide", { decision: "proceed", reason: text() }],
        ["set", { failures: JSON.stringify([...debt, `new ${line()}`]) }],
      ],
    };
  },

  loop: ({ line, random }) => ({
    path: loop.LEDGER,
    files: {
      [loop.PLAN]: loop.planOf([{ refs: "FR-1" }, {}]),
      [`${loop.ITEM}/phase-2-test-case.md`]: loop.CASES,
    },
    steps: [
      ["init", { kind: "loop" }],
      ["set", { line: [`Scan: ${line()}`, loop.START] }],
      [
        "set",
        { line: ["TASK-001: test-writer dispatched model=m", "TASK-001: test-writer done status=DONE"] },
      ],
      ["set", { line: `TASK-001: test hashes ${random.pick(GLOBS.slice(0, 4))}=abcdef0` }],
      ["set", { line: [`Note TASK-001: ${line()}`, "TASK-001: developer dispatched model=m"] }],
    ],
  }),
};

function hostOf({ files = {}, changed = [] }) {
  const blobs = [...new Set(changed)].map((path) => ({ path, blob: "b".repeat(40), added: 1, removed: 0 }));
  const git =
    changed.length === 0 ? null : { head: HEAD, branch: "fix/__init__", remote: null, defaultBranch: "main" };
  return {
    now: () => "2031-02-03T04:05:06Z",
    user: () => "Tester <a_b@example.test>",
    readFile: ({ path }) => files[path] ?? null,
    fileExists: ({ path }) => path in files,
    filesBelow: () => [],
    records: () => [],
    repository: () => git,
    commit: () => HEAD,
    history: () => [],
    uncommitted: () => blobs,
    changedSince: () => blobs,
    diffSince: () => "",
  };
}

/** All that `show` says but where in the file it stands. */
async function meaning(path, text, host) {
  const answer = await handoff.show({ path, text, full: true }, host);
  // A ledger has no room for the comment that shields text, so its notes are quoted as Prettier spelt them.
  if (answer.record?.kind === "loop") {
    for (const remark of answer.remarks ?? [])
      remark.text = remark.text.replace(/[\s\\`]/g, "").replaceAll("*", "_");
  }
  const isPosition = (key, value) => ["line", "column"].includes(key) && typeof value === "number";
  return JSON.parse(JSON.stringify(answer, (key, value) => (isPosition(key, value) ? undefined : value)));
}

for (const [kind, scenarioOf] of Object.entries(KINDS)) {
  test(`${kind}: seeded text means the same after Prettier, and the work goes on alike`, async (t) => {
    const random = seeded(16);
    const text = () => `x${random.some(WORDS, 6).join("")}x`.slice(random.below(2)).trim();
    const line = () => text().replace(/\s+/g, " ");
    let [written, refused] = [0, 0];
    for (let run = 0; run < RUNS; run++) {
      const scenario = scenarioOf({ text, line, random });
      const [{ path }, host, style] = [scenario, hostOf(scenario), STYLES[run % STYLES.length]];
      let [plain, formatted] = [];
      for (const [verb, change] of scenario.steps) {
        const first = await handoff[verb]({ path, text: plain }, change, host);
        const second = await handoff[verb]({ path, text: formatted }, change, host);
        const context = () => `${JSON.stringify({ style, change })}\n${plain}\n${formatted}`;
        assert.equal(second.code, first.code, `${JSON.stringify(second)}\n${context()}`);
        if (first.error) {
          refused++;
          break;
        }
        written++;
        [plain, formatted] = [first.text, await format(second.text, style)];
        const expected = await meaning(path, plain, host);
        assert.equal(expected.error, undefined, context());
        try {
          assert.deepEqual(await meaning(path, formatted, host), expected);
          const edit = await handoff.checkEdit({ path, text: second.text }, formatted, host);
          assert.equal(edit.error, undefined, JSON.stringify(edit));
        } catch (error) {
          assert.fail(`${error.message}\n${context()}`);
        }
      }
    }
    t.diagnostic(`${written} writes, ${refused} refused`);
    assert.ok(refused < RUNS / 3, `${refused} of ${RUNS} runs were cut short`);
  });
}

test("`init` and `setup` keep Prettier off a ledger, and `setup --remove` takes its lines out", async (t) => {
  const prettier = `${PRETTIER} --prose-wrap always --write .`;
  const repo = await Folder.repository(t);
  repo.write("plan.md", loop.planOf(1));
  const { path } = (await repo.ok("init demo --kind loop --plan plan.md")).record;
  await repo.ok("set demo --line 'Scan: src/*.ts and lib/*.ts' --line 'Note TASK-001: __tests__'");
  repo.write(RECORD, record({}, "\n* reformatted\n"));
  const ledger = repo.read(path);
  await repo.sh(prettier);
  assert.deepEqual([repo.read(path), repo.read(RECORD).includes("- reformatted")], [ledger, true]);

  repo.write(".prettierignore", "dist\n");
  await repo.sh(`handoff setup && ${prettier}`);
  assert.equal(repo.read(path), ledger);
  await repo.ok("setup --remove");
  assert.equal(repo.read(".prettierignore"), "dist\n");
});

test("printed commands work under a commit hook that formats and stages", async (t) => {
  const repo = await Work.on(t, []);
  const staged = "git diff --cached --name-only --diff-filter=d -- '*.md'";
  repo.hook(
    "pre-commit",
    `for file in $(${staged}); do ${PRETTIER} --single-quote --write $file && git add $file; done`,
  );
  await repo.move(1, "in-progress");
  await repo.commit("a.js");
  await repo.follow((await repo.move(1, "done", "--commit HEAD")).help);
  assert.equal(await repo.sh("git status --porcelain"), "");

  await repo.follow((await repo.ok("init PAY-1 --domain 'a: b'")).help);
  await repo.commit("b.js");
  await repo.follow((await repo.expect("resume")).help);
  await repo.sh("git switch -q feature/PAY-1 && git merge -q --no-ff -m merge PAY-1-0-plan");
  await repo.follow((await repo.expect("advance")).help);
  await repo.commit("c.js");
  await repo.follow((await repo.expect("resume")).help);
  assert.deepEqual(
    [await repo.sh("git status --porcelain"), repo.read(RECORD).includes("'a: b'")],
    ["", true],
  );
});

test("a ledger that was formatted all the same commits, and still guards its tests", async (t) => {
  for (const style of STYLES.filter(({ singleQuote }) => singleQuote)) {
    const repo = await Folder.repository(t);
    const file = "src/__tests__/a.test.js";
    repo.write("plan.md", loop.planOf([{ files: "src" }]));
    repo.write(file, "strict\n");
    const { path } = (await repo.ok("init demo --kind loop --plan plan.md")).record;
    const say = (...lines) =>
      repo.ok(`set demo ${lines.map((line) => `--line '${loop.long(line)}'`).join(" ")}`);
    await say("Scan: src/*.ts and lib/*.ts", loop.START, "T1: test-writer dispatched model=m");
    await say(
      "T1: test-writer done status=DONE",
      `T1: test hashes ${file}=${await repo.sh(`git hash-object ${file}`)}`,
    );
    await say("T1: developer dispatched model=m");
    await repo.sh("handoff setup && git add -A && git commit -qm start");

    repo.write(path, await format(repo.read(path), style));
    assert.match(repo.read(path), /\*\*tests\*\*/);
    repo.write(file, "weakened\n");
    await repo.sh("git commit -qam work");
    const head = await repo.sh("git rev-parse --short HEAD");
    assert.match(
      (await say("T1: developer done status=DONE", `Note T1: commits ${head}`)).output,
      /Test hashes/,
    );
  }
});
