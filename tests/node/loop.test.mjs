// Loops in real repositories: starting one, its verifies, its tests' hashes and its commits.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { CASES, ITEM, LEDGER, long, PLAN, planOf, START, spell } from "./support/loop.mjs";
import { Folder, rulesOf } from "./support/sandbox.mjs";

const LOG = `${ITEM}/loop/task-001-verify.log`;

/** A loop of these tasks, past its scan, with `.works` and `.kf` ignored. */
async function started(t, tasks, verify = {}) {
  const repo = await Folder.repository(t);
  await repo.commit(".gitignore", ".works\n.kf\n");
  repo.write(PLAN, planOf(tasks));
  repo.write(`${ITEM}/phase-2-test-case.md`, CASES);
  repo.write(".kf/config.json", JSON.stringify({ harness: { verify } }));
  const project = await open(repo.dir);
  await project.init("demo", { kind: "loop" });
  const say = async (...lines) => {
    const answer = await project.set("demo", { line: lines.map(long) }, { full: true });
    assert.equal(answer.changed, true, JSON.stringify(answer));
    return answer;
  };
  await say("Scan: clean", START);
  return { repo, project, say };
}

const worktrees = async (repo) => (await repo.sh("git worktree list")).split("\n").length;

test("from a plan in a project with no .works or .kf, the printed commands alone reach the end", async (t) => {
  const repo = await Folder.repository(t);
  const head = await repo.commit("docs/search plan.md", planOf([{}, { needs: "T1" }]));
  repo.write("README.md", "changed\n");
  let answer = await repo.ok("init search --kind loop --plan 'docs/search plan.md'");
  const item = answer.record.path.match(
    /^(\.works\/implementation\/search_\d{8}_\d{4})\/loop\/progress.md$/,
  )[1];
  assert.match(
    repo.read(`${item}/tasks.md`),
    new RegExp(`## Baseline\n\n- HEAD: ${head}\n.*\n  - \`README.md\``),
  );
  assert.equal((await repo.ok("init search --kind loop --plan 'docs/search plan.md'")).changed, false);

  const follow = async (printed) => {
    const task = Number(printed.match(/TASK-(\d+)/)?.[1]);
    const [test, code] = [`src/${task}/a.test.js`, `src/${task}/a.js`];
    const values = {
      "<status>": () => (printed.includes("reviewer") ? "clean" : "DONE"),
      "<file>=<hash>": async () => {
        repo.write(test, "test\n");
        return `${test}=${await repo.sh(`git hash-object ${test}`)}`;
      },
      "<shas>": () =>
        repo.sh(`echo code > ${code} && git add src && git commit -qm code && git rev-parse HEAD`),
      "<model>": () => "big",
    };
    let command = printed;
    for (const [name, value] of Object.entries(values))
      if (command.includes(name)) command = command.replaceAll(name, await value());
    const [first, verify] = command.split(" && ");
    const next = JSON.parse(await repo.sh(`${first} --json`));
    return verify ? follow(JSON.parse(await repo.sh(`${verify} --json`)).help[0].run) : next;
  };
  for (let turn = 0; !answer.resolution.finished; turn++) {
    assert.ok(turn < 40 && answer.issues === undefined, JSON.stringify(answer));
    answer = await follow(answer.help[0].run);
  }
  assert.equal(repo.read(`${item}/tasks.md`).match(/- \[x\]/g).length, 2);

  await repo.follow([answer.help[0], answer.help[0]]);
  const { history, largest } = await repo.run(answer.help[1].run);
  assert.deepEqual(
    [history.map(({ feature, tasks }) => [feature, tasks]), typeof largest],
    [[["search", 2]], "string"],
  );
  assert.match((await repo.ok("list")).count, /^0 open/);
});

test("init needs a plan with tasks, inside the project", async (t) => {
  const repo = await Folder.repository(t);
  const project = await open(repo.dir);
  const init = (plan) => project.init("search", { kind: "loop", plan });
  assert.deepEqual([(await init()).code, (await init("../plan.md")).code], ["usage", "usage"]);
  assert.deepEqual(
    [...rulesOf(await init("no.md")), ...rulesOf(await init("README.md"))],
    ["plan-missing", "plan-empty"],
  );
  assert.equal(existsSync(join(repo.dir, ".works")), false);
});

test("the plan is the item's own, else the header's if that lies inside the project", async (t) => {
  const repo = await Folder.repository(t);
  const project = await open(repo.dir);
  const planAt = async (path) => {
    repo.write(LEDGER, `# Task loop ledger — demo — plan: ${path}\n`);
    const answer = await project.show("demo", { full: true });
    return answer.state?.plan ?? rulesOf(answer).join();
  };
  repo.write("docs/plan.md", planOf(1));
  repo.write("../outside.md", planOf(1));
  assert.equal(await planAt(join(repo.dir, "docs/plan.md")), "docs/plan.md");
  assert.equal(await planAt(join(repo.base, "outside.md")), "plan-missing");
  assert.equal(await planAt("../outside.md"), "plan-missing");
  repo.write(PLAN, planOf(1));
  assert.equal(await planAt("docs/plan.md"), PLAN);
});

test("a header reads the same with no-break spaces or tabs, in its folder or outside", async (t) => {
  const repo = await Folder.repository(t);
  const project = await open(repo.dir);
  repo.write("docs/plan.md", planOf(1));
  for (const space of [" ", "\u00a0", "\t"]) {
    for (const path of [LEDGER, "notes/run.md"]) {
      repo.write(path, "# Task loop ledger — demo — plan: docs/plan.md\n".replaceAll(" ", space));
      const { record, state } = await project.show(path, { full: true });
      assert.deepEqual([record?.kind, state?.plan], ["loop", "docs/plan.md"]);
    }
  }
});

test("a linked worktree finds .works and .kf through git's common directory", async (t) => {
  const { repo } = await started(t, 1, { task: ["cat src/1/a.js"] });
  await repo.sh("git worktree add -q -b work ../linked");
  const linked = repo.at("../linked");
  const sha = await linked.commit("src/1/a.js");
  await linked.at("src").ok("set demo --line 'TASK-001: developer dispatched model=big'");
  const { reason } = await linked.ok(`loop verify demo --task TASK-001 --commits ${sha}`);
  assert.equal(reason, "1 of 1 commands passed");
  assert.match(repo.read(LEDGER) + repo.read(LOG), /developer dispatched.*exit=0/s);
  assert.deepEqual(readdirSync(linked.dir).sort(), [".git", ".gitignore", "README.md", "src"]);
});

test("verify exits 0 or 1 by the commands, run at the task's last commit in a worktree that is cleaned up", async (t) => {
  const { repo } = await started(t, 2, { task: ["cat src/1/a.js", "cat src/2/b.js", "echo third"] });
  const own = await repo.commit("src/1/a.js");
  await repo.commit("src/2/b.js");
  const verify = (flags = "") => repo.handoff(`loop verify demo --task TASK-001 --commits ${own}${flags}`);
  const [failed, atHead] = [await verify(), await verify(" --at-head")];
  assert.deepEqual([failed.exit, atHead.exit, await worktrees(repo)], [1, 0, 1]);
  assert.match(repo.read(LOG), /^## kf verify \S+ exit=1\n.*No such file.*^## kf verify \S+ exit=0\n/ms);
  assert.doesNotMatch(repo.read(LOG), /third/);
});

test("verify exits 2 for a file outside the task's Files, a rename's old name too, and runs nothing", async (t) => {
  const { repo } = await started(t, 1, { task: ['echo ran > "$HOME/ran"'] });
  const base = await repo.sh("git rev-parse HEAD");
  const own = await repo.commit("src/1/a.js");
  const sha = await repo.sh("git mv README.md src/1/ && git commit -qm move && git rev-parse HEAD");
  for (const flags of [`--commits ${own},${sha}`, `--base ${base}`]) {
    const { exit, outside } = await repo.handoff(`loop verify demo --task TASK-001 ${flags}`);
    assert.deepEqual([exit, outside, repo.read("../ran")], [2, ["README.md"], null]);
  }
});

test("a stop holds edits on its commits' branch, also after a rebase has replaced them", async (t) => {
  const { repo, say } = await started(t, 1, { task: ["true"] });
  const tool_input = { file_path: join(repo.dir, "src/1/a.js"), content: "" };
  const input = JSON.stringify({ cwd: repo.dir, tool_name: "Write", tool_input });
  const isHeld = async () => /"deny"/.test(await repo.sh("handoff hook pre-tool", { input }));
  await repo.sh("git switch -qc work");
  await say("T1: developer dispatched model=big");
  const sha = (await repo.commit("src/2/outside.js")).slice(0, 7);
  await say("T1: developer done status=DONE", `Note T1: commits ${sha}`, `T1: review package ${sha}`);
  await say("T1: verify started");
  await repo.handoff(`loop verify demo --task TASK-001 --commits ${sha}`);
  await say("T1: verify done exit=2");
  assert.equal(await isHeld(), true);

  await repo.sh("git switch -q main");
  assert.equal(await isHeld(), false);
  await repo.commit("news.md");
  await repo.sh("git rebase -q main work");
  assert.equal(await isHeld(), true);
});

test("verify exits 3 for bad input", async (t) => {
  const { repo, project } = await started(t, 1, { task: ["false"] });
  await repo.sh("git switch -qc side");
  const merged = await repo.commit("src/1/side.js");
  const stray = await repo.commit("src/1/stray.js");
  await repo.sh("git switch -q main");
  const [first, second] = [await repo.commit("src/1/a.js"), await repo.commit("src/1/b.js")];
  const merge = await repo.merge(merged, "merge");
  for (const [query, fault] of [
    [{ task: "TASK-007", commits: [first] }, /no task/],
    [{ commits: ["0123abc"] }, /not a commit/],
    [{ commits: ["--all"] }, /not a commit/],
    [{ commits: [merge] }, /is a merge/],
    [{ commits: [stray] }, /not an ancestor/],
    [{ commits: [second, first] }, /history order/],
    [{ commits: [""] }, /empty/],
    [{ base: stray }, /no commit in the history/],
    [{ stage: true }, /alone/],
  ]) {
    const { exit, reason } = await project.loop.verify("demo", { task: "TASK-001", ...query });
    assert.deepEqual([exit, fault.test(reason)], [3, true], reason);
  }
  for (const args of ["demo --task TASK-001 --commits 0123abc", "nothing --stage", "demo --stag"]) {
    assert.equal((await repo.attempt(`handoff loop verify ${args}`)).code, 3, args);
  }
});

test("a verify must have all of the task's commits, and the stage gate the work", async (t) => {
  const { repo, project, say } = await started(t, 1);
  await repo.sh("git switch -qc work");
  const commits = [await repo.commit("src/1/a.js"), await repo.commit("src/1/b.js")];
  await say("T1: developer dispatched model=big", "T1: developer done status=DONE");
  await say(`Note T1: commits ${commits}`, "T1: verify started");
  const exit = async (query) => (await project.loop.verify("demo", query)).exit;
  const task = "TASK-001";
  assert.deepEqual(
    [
      await exit({ task, commits: [commits[0]] }),
      await exit({ task, base: "HEAD" }),
      await exit({ task, commits }),
    ],
    [3, 3, 0],
  );
  assert.equal(await exit({ stage: true }), 0);
  await repo.sh("git switch -q main");
  assert.equal(await exit({ stage: true }), 3);
});

test("a command that outlasts its limit fails the verify, and an interrupted verify leaves no worktree", async (t) => {
  const { repo } = await started(t, 1, { task: ["sleep 60"] });
  const command = `loop verify demo --task TASK-001 --commits ${await repo.commit("src/1/a.js")}`;
  assert.equal((await repo.handoff(`${command} --timeout 0.2`)).exit, 1);
  repo.write(".kf/config.json", JSON.stringify({ harness: { verify: { task: ["kill $PPID; sleep 60"] } } }));
  const { exit, reason } = await repo.handoff(command);
  assert.deepEqual([exit, /SIGTERM/.test(reason), await worktrees(repo)], [3, true, 1]);
});

test("the stage gate runs in the work tree, and its pass finishes the loop", async (t) => {
  const { repo, project, say } = await started(t, 1, { stage: "cat uncommitted" });
  await say("T1: implemented, test-writer seat: none, review seat: none", "Note wave 1: no step-up — inline");
  const { run } = (await project.show("demo")).help[0];
  assert.equal((await repo.attempt(run)).code, 1);
  repo.write("uncommitted", "");
  await repo.sh(run);
  assert.equal((await project.show("demo")).resolution.finished, true);
});

test("test hashes: a commit that changed or left out a hashed test goes back to the test-writer", async (t) => {
  const { repo, project, say } = await started(t, [{ refs: "FR-1" }]);
  const path = "src/1/a test.js";
  repo.write(path, "strict\n");
  await say("T1: test-writer dispatched model=small", "T1: test-writer done status=DONE");
  await say(`T1: test hashes ${path}=${await repo.sh(`git hash-object '${path}'`)}`);
  await say("T1: developer dispatched model=big", "T1: developer done status=DONE");
  const after = async (file, content) =>
    (await say(`Note T1: commits ${await repo.commit(file, content)}`)).steps.map(spell);
  assert.deepEqual(await after("src/1/a.js"), ["T1 decide Test hashes"]);
  assert.deepEqual(await after(path, "lax\n"), ["T1 decide Test hashes"]);
  const rehashed = await project.set("demo", { line: `TASK-001: test hashes ${path}=abcdef0` });
  assert.deepEqual(rulesOf(rehashed), ["not-due"]);
  assert.deepEqual((await after(path, "strict\n")).slice(1), ["T1 verify", "T1 code-reviewer new"]);
});

test("test hashes: a formatter may change a hashed test's layout, and nothing else", async (t) => {
  const { repo, say } = await started(t, [{ refs: "FR-1" }]);
  const [fresh, old] = ["src/1/a.test.js", "src/1/b.test.js"];
  await repo.commit(old, "is(b,'2')\n");
  repo.write(fresh, "is(a,'1')\n");
  await say("T1: test-writer dispatched model=small", "T1: test-writer done status=DONE");
  const hashed = async (path) => `${path}=${await repo.sh(`git hash-object ${path}`)}`;
  await say(`T1: test hashes ${await hashed(fresh)} ${await hashed(old)}`);
  await say("T1: developer dispatched model=big", "T1: developer done status=DONE");
  await repo.commit(old, 'is(b, "2");\n');
  const after = async (content) =>
    (await say(`Note T1: commits ${await repo.commit(fresh, content)}`)).steps.map(spell);
  assert.deepEqual(await after('is(a, "0");\n'), ["T1 decide Test hashes"]);
  assert.deepEqual((await after('is(a, "1");\n')).slice(1), ["T1 verify", "T1 code-reviewer new"]);
});

test("a live ledger may move to another stage, and is deleted only once its cancel is committed", async (t) => {
  const { repo, say } = await started(t, 2);
  await say("T1: implemented, test-writer seat: none, review seat: none");
  const base = await repo.sh("git add -f .works && git commit -qm Loop && git rev-parse HEAD");
  const committed = async (command) => {
    const tip = await repo.sh("git rev-parse HEAD");
    const staged = await repo.sh(command).then(() => repo.handoff("validate --staged"));
    await repo.sh("git commit -qm Change");
    const since = await repo.handoff(`validate --since ${base}`);
    await repo.sh(`git reset -q --hard ${tip}`);
    return [rulesOf(staged), rulesOf(since)];
  };
  assert.deepEqual(await committed("git rm -rq .works"), [["record-deleted"], ["record-deleted"]]);
  assert.deepEqual(await committed("git mv .works/implementation .works/testing"), [[], []]);
  await repo.follow((await repo.ok("decide demo cancel --reason Dropped")).help);
  assert.match((await repo.ok("list")).count, /^0 open/);
  assert.deepEqual(await committed("git rm -rq .works"), [[], []]);
});

test("a verify since a base passes over what a merge resolved", async (t) => {
  const { repo } = await started(t, 1);
  const base = await repo.sh("git rev-parse HEAD");
  await repo.sh("git switch -qc side");
  await repo.commit("src/1/a.js");
  await repo.sh("git switch -q - && git merge -q --no-ff --no-commit side");
  await repo.sh("echo resolved > elsewhere.js && git add elsewhere.js && git commit -qm Merge");
  assert.equal((await repo.handoff(`loop verify demo --task TASK-001 --base ${base}`)).exit, 0);
});

test("test hashes: a hashed test that is nowhere is a warning", async (t) => {
  const { repo, say } = await started(t, [{ refs: "FR-1" }]);
  await say("T1: test-writer dispatched model=small", "T1: test-writer done status=DONE");
  await say("T1: test hashes src/1/gone.js=abcdef0");
  await say("T1: developer dispatched model=big", "T1: developer done status=DONE");
  const answer = await say(`Note T1: commits ${await repo.commit("src/1/a.js")}`);
  assert.deepEqual(
    [rulesOf(answer), answer.steps.map(spell).includes("T1 verify")],
    [["test-missing"], true],
  );
});

test("step 4: a reported commit that is newer than the open dispatch is a hint, and on resume a decide", async (t) => {
  const { repo, project, say } = await started(t, 1);
  await say("T1: no test-writer — glue", "T1: developer dispatched model=big");
  const resumed = async (date) => {
    const sha = await repo.sh(`${date} git commit -q --allow-empty -m work && git rev-parse --short HEAD`);
    repo.write(`${ITEM}/loop/task-001-report.md`, `Commits created: ${sha}\n`);
    return (await project.show("demo", { resume: true })).steps.map(spell);
  };
  assert.deepEqual(await resumed("GIT_COMMITTER_DATE=2001-01-01T00:00:00Z"), ["T1 developer new"]);
  assert.deepEqual(await resumed(""), ["T1 decide Drift"]);
  assert.match(
    (await project.show("demo", { full: true })).state.in_flight[0].hint,
    /newer than its dispatch/,
  );
});

test("a commit that git's log lacks is left out of the verify, and named after exit 3", async (t) => {
  const { repo, say } = await started(t, 1);
  const sha = (await repo.commit("src/1/a.js")).slice(0, 7);
  await say(
    "T1: no test-writer — glue",
    "T1: developer dispatched model=big",
    "T1: developer done status=DONE",
  );
  const { steps } = await say(`T1: review package 0123abc,${sha}`);
  assert.match(steps[0].run, new RegExp(`--commits ${sha}$`));
  assert.match((await say("T1: verify started", "T1: verify done exit=3")).steps[0].reason, /lacks 0123abc/);
});

test("validate --staged passes a ledger that grew or was repaired, and fails one whose past was edited", async (t) => {
  const { repo, project, say } = await started(t, 1);
  repo.write(LEDGER, `${repo.read(LEDGER)}TASK-001: no test-writer - glue @ 2001-01-01T00:00:00Z\n`);
  await repo.sh("git add -f .works && git commit -qm ledger");
  const staged = async (text) => {
    repo.write(LEDGER, text);
    await repo.sh("git add -f .works");
    return rulesOf(await project.validate([], { staged: true }));
  };
  await project.set("demo", { repair: 4, line: "TASK-001: no test-writer — glue" });
  await say("T1: developer dispatched model=big");
  const sound = repo.read(LEDGER);
  assert.deepEqual(await staged(sound), []);
  for (const edit of [
    [/Scan: clean/, "Scan: dirty"],
    [/Ruling.*\n/, ""],
    [/Note repair.*\n/, ""],
    ["demo", "other"],
  ]) {
    assert.deepEqual(await staged(sound.replace(...edit)), ["ledger-rewritten"], String(edit));
  }
});

test("of developers dispatched at the same moment, only as many as the cap get in", async (t) => {
  const { repo } = await started(t, 6);
  const dispatch = (n) =>
    repo.attempt(`handoff set demo --line 'TASK-00${n}: developer dispatched model=big'`);
  const codes = (await Promise.all([1, 2, 3, 4, 5, 6].map(dispatch))).map(({ code }) => code);
  assert.deepEqual([codes.sort(), repo.read(LEDGER).match(/dispatched/g).length], [[0, 0, 1, 1, 1, 1], 2]);
});

test("default output stays under 2 KB for a plan of 300 tasks", async (t) => {
  const { repo } = await started(t, Array(300).fill({ refs: "FR-1", files: "-" }));
  repo.write(LEDGER, repo.read(LEDGER) + "- Scan: clean\n".repeat(300));
  for (const args of ["show demo", "loop tasks demo --graph", "loop stats demo"]) {
    const { output } = await repo.ok(args);
    assert.ok(Buffer.byteLength(output) < 2048, output);
  }
});

test("a feature's phase can have its tasks in a loop", async (t) => {
  const { repo, project, say } = await started(t, 1);
  await repo.startWork("in_progress");
  await project.set("PAY-1", { tasks: "demo" });
  assert.equal((await project.show("PAY-1")).via.id, "demo");
  assert.equal((await project.set("PAY-1", { status: "in_review" })).code, "refused");
  await say("T1: implemented, test-writer seat: none, review seat: none", "Note wave 1: no step-up — inline");
  assert.equal((await project.set("PAY-1", { status: "in_review" })).changed, true);
});

test("a review of one task has the diff of that task's commits", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit("plan.md", planOf(2));
  await repo.ok("init demo --kind loop --plan plan.md");
  const { path } = (await repo.ok("show demo")).record;
  await repo.commit("src/1/sum.js", "one\n");
  const first = await repo.sh("git rev-parse --short HEAD");
  await repo.commit("src/2/other.js", "two\n");
  const lines = ["developer dispatched", "developer done status=DONE", `review package ${first}`];
  repo.write(path, repo.read(path) + lines.map((line) => `TASK-001: ${line}\n`).join(""));
  await repo.ok(
    "init q --kind review --scope pre-commit --mode full --members qa --for demo --task TASK-001",
  );
  const { diff } = (await repo.ok("show q --full")).briefs.material;
  assert.match(diff, /^\+one$/m);
  assert.doesNotMatch(diff, /two/);
});

test("`init` does not take a plan with a longer name for the same one", async (t) => {
  const repo = await Folder.repository(t);
  for (const name of ["old-plan.md", "plan.md"]) repo.write(name, planOf(1));
  await repo.ok("init demo --kind loop --plan old-plan.md");
  assert.equal((await repo.ok("init demo --kind loop --plan ./old-plan.md")).changed, false);
  await repo.refuses("init demo --kind loop --plan plan.md", ["record-exists"]);
});
