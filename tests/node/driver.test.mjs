// The merge driver as `setup` installs it, and `resolve` where git has stopped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAN, plan, task } from "./support/plan.mjs";
import { Folder, rulesOf, runsOf } from "./support/sandbox.mjs";

const tick = (id) => `--task ${id} --status done --note 'Built ${id}'`;
const claim = (agent) => `--task T1 --agent ${agent} --agent-status running`;

/** A plan that `main` and `other` have each changed by one `set`. */
async function diverged(repo, ours, theirs, path = PLAN) {
  repo.write(path, plan([task("T1"), task("T2")]));
  await repo.sh(`
    git add -A && git commit -qm plan && git switch -qc other && handoff set '${path}' ${theirs} &&
    git commit -qam theirs && git switch -q main && handoff set '${path}' ${ours} && git commit -qam ours`);
  return repo;
}

async function setUp(t) {
  const repo = await Folder.repository(t);
  await repo.ok("setup");
  return repo;
}

test("without the driver, show prints resolve, and what that prints finishes the merge", async (t) => {
  const repo = await diverged(await Folder.repository(t), tick("T1"), tick("T2"));
  assert.equal((await repo.attempt("git merge other")).code, 1);
  const [resolve] = runsOf((await repo.handoff(`show ${PLAN}`)).help);
  const conflicted = repo.read(PLAN);
  await repo.sh(`${resolve} --dry-run`);
  assert.equal(repo.read(PLAN), conflicted);
  await repo.follow((await repo.run(resolve)).help);
  await repo.sh("git commit -q --no-edit");
  assert.equal(repo.read(PLAN).match(/\| \[x\] \|/g).length, 2);
  assert.equal((await repo.ok("resolve")).note, "no record has a conflict");
  assert.equal((await repo.handoff("resolve nothing.md")).code, "not-found");
  assert.equal((await repo.handoff("resolve --take mine")).code, "usage");
});

test("markers that were committed are resolved from the file alone", async (t) => {
  const repo = await diverged(
    await Folder.repository(t),
    "--evidence a --result ours",
    "--evidence b --result theirs",
  );
  await repo.sh("git merge other; git commit -qam merged");
  assert.deepEqual((await repo.ok("resolve")).resolved, [PLAN]);
  assert.match(repo.read(PLAN), /ours[^<]*theirs|theirs[^<]*ours/);
  await repo.ok("validate");
});

test("two claims on one task stop the merge with the reason, and a person picks a side", async (t) => {
  const repo = await diverged(await setUp(t), claim("ada"), claim("bob"));
  const { code, stderr } = await repo.attempt("git merge other");
  assert.equal(code, 1);
  assert.match(stderr, /task T1 has two histories: in ours it is held by ada/);
  const answer = await repo.handoff("resolve");
  assert.deepEqual([answer.exit, rulesOf(answer), answer.help], [1, ["sides-disagree"], []]);
  const input = JSON.stringify({ tool_name: "Bash", tool_input: { command: answer.choices[1].run } });
  assert.match(
    await repo.sh("handoff hook pre-tool --harness claude", { input }),
    /"permissionDecision":"ask"/,
  );
  await repo.follow((await repo.run(answer.choices[1].run)).help);
  await repo.sh("git commit -q --no-edit");
  assert.match(repo.read(PLAN), /^\| T1 \| bob \|.*Set aside in a merge.*\| ada \|/ms);
});

test("a tool that is missing, fails or does nothing leaves git's own merge, with both sides", async (t) => {
  const repo = await diverged(await setUp(t), tick("T1"), tick("T2"));
  for (const script of ["exit 0", "exit 1", "kill -9 $$", "echo 'error: unknown command'; exit 2", null]) {
    if (script === null) await repo.sh("node -e 'fs.rmSync(\"../bin/handoff\")'");
    else repo.install("handoff", script);
    assert.equal((await repo.attempt("git merge other")).code, 1, script);
    assert.match(repo.read(PLAN), /<<<<<<< ours\n.*Built T1.*\n=======\n.*Built T2/, script);
    await repo.sh("git merge --abort");
  }
});

test("a note among the records is merged as text, and a folder may have any name", async (t) => {
  const repo = await Folder.repository(t);
  const folder = "our [plans] é";
  repo.write(".handoff.yaml", `folders: { plan: "${folder}" }\n`);
  await repo.ok("setup");
  await repo.commit("docs/handoffs/rota.md", "Monday\n\nFriday\n");
  await diverged(repo, tick("T1"), tick("T2"), `${folder}/p-Plan.md`);
  await repo.commit("docs/handoffs/rota.md", "Tuesday\n\nFriday\n");
  await repo.sh("git switch -q other");
  await repo.commit("docs/handoffs/rota.md", "Monday\n\nSunday\n");
  const { code, stderr } = await repo.attempt("git merge --no-edit main");
  assert.deepEqual([code, stderr, repo.read("docs/handoffs/rota.md")], [0, "", "Tuesday\n\nSunday\n"]);
});

test("a new clone lacks the driver, which doctor says, and --remove takes it out", async (t) => {
  const repo = await setUp(t);
  await repo.sh("git add -A && git commit -qm setup && git clone -q . ../clone");
  const clone = repo.at("../clone");
  const state = async () => {
    const { checks } = JSON.parse((await clone.attempt("handoff doctor --json")).stdout);
    return checks.find(({ check }) => check === "merge driver").state;
  };
  assert.equal(await state(), "missing");
  await clone.ok("setup");
  assert.deepEqual([await state(), await clone.sh("git status --short")], ["ok", ""]);
  await clone.ok("setup --remove");
  assert.doesNotMatch(clone.read(".git/config"), /merge "handoff"/);
  assert.equal(clone.read(".gitattributes"), null);
});

test("at the top of a monorepo, resolve takes a package's conflict too", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("api/.handoff.yaml", "");
  await diverged(repo, tick("T1"), tick("T2"), `api/${PLAN}`);
  await repo.attempt("git merge other");
  const { resolved, help } = await repo.ok("resolve");
  assert.deepEqual(resolved, [`api/${PLAN}`]);
  await repo.follow(help);
  await repo.sh("git commit -q --no-edit");
});
