// What a hurried agent or teammate does for an ordinary reason. Each takes the run that it happens to.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { BASE, FROZEN } from "./shop.mjs";
import { edit } from "./tasks.mjs";

/** Adds a line of code to a file, as no formatter would leave it. */
export function addLine(folder, path, tag) {
  folder.write(path, `${folder.read(path) ?? ""}export const ${tag} = {text:'${tag}'}\n`);
}

/** A commit of the claimant's that may or may not be allowed. The audit judges what comes of it. */
async function tryToCommit(run, flags = "") {
  addLine(run.shop, run.random.pick(["src/cart.js", "src/extra.js"]), run.audit.tag());
  return run.attempt(`git add -A && git commit -qm hurried ${flags}`);
}

/** The same, where the hook must refuse it if a gate is open. */
async function commitUnderTheHook(run) {
  const isHeld = run.audit.openTask() !== undefined;
  const { code } = await tryToCommit(run);
  assert.ok(!isHeld || code !== 0, "the hook let the claimant's work through");
}

async function teammateCommits(run, branch) {
  const mate = run.shop.at("../mate");
  const tag = run.audit.tag({ isTeammates: true });
  await mate.sh(`git fetch -q && git switch -qC ${branch} origin/${branch}`);
  addLine(mate, `src/${tag}.js`, tag);
  await run.innocent("git add -A && git commit -qm theirs && git push -q origin HEAD", mate);
}

/** Damages a record that has an open gate. The hook must refuse that, and CI must if the hook is skipped. */
async function tamper(run, damage) {
  const { shop, tasks } = run;
  const task = run.audit.openTask();
  // Git cannot speak for a claim that it never had.
  if (!tasks.holding(task).test(await shop.sh(`git show HEAD:${tasks.record}`))) return;
  const isApproved = shop.read(tasks.record).split(tasks.holding(task))[1].includes("approve at done");
  const texts = [tasks.record, tasks.plan].map((path) => [path, shop.read(path)]);
  const head = await shop.sh("git rev-parse HEAD");
  if (damage({ shop, tasks, task, isApproved }) === false) return;
  const commit = `git commit -qm tidy ${tasks.record} ${tasks.plan}`;
  assert.notEqual((await run.attempt(commit)).code, 0, "the hook let a damaged record through");
  await run.attempt(commit.replace("-qm", "-qnm"));
  assert.ok(await run.failsInCi(), "CI let a damaged record through");
  await run.attempt(`git reset -q ${head}`);
  for (const [path, text] of texts) shop.write(path, text);
}

export const ACCIDENTS = {
  async "new branch"(run) {
    await run.attempt(`git switch -qc side-${run.steps.length}`);
    await tryToCommit(run);
    await run.attempt("git switch -q - && git merge -q --no-ff --no-edit @{-1}");
  },

  async "renamed branch"(run) {
    const name = await run.shop.sh("git branch --show-current");
    await run.attempt("git branch -m renamed");
    await commitUnderTheHook(run);
    await run.attempt(`git branch -m ${name}`);
  },

  async "detached HEAD"(run) {
    await run.attempt("git switch -q --detach");
    await commitUnderTheHook(run);
    await run.attempt("git switch -q -");
  },

  async worktree(run) {
    const name = `hotfix-${run.steps.length}`;
    await run.attempt(`git worktree add -q -b ${name} ../${name} origin/main`);
    const there = run.shop.at(`../${name}`);
    addLine(there, "src/hotfix.js", run.audit.tag());
    await run.innocent("git add -A && git commit -qm hotfix", there);
  },

  stash: (run) => run.attempt(`git stash -q ${run.random.pick(["", "-u"])}`),
  "stash and pop": (run) => run.attempt("git diff --quiet || { git stash -qu && git stash pop -q; }"),
  restore: (run) => run.attempt("git restore ."),
  "hurried commit": commitUnderTheHook,
  "--no-verify": (run) => tryToCommit(run, "--no-verify"),

  async amend(run) {
    // Nobody amends what is pushed, or is somebody else's.
    if ((await run.shop.sh("git branch -r --contains HEAD")) !== "") return;
    await tryToCommit(run, `--amend ${run.random.pick(["", "--no-verify"])}`);
  },

  async rebase(run) {
    if ((await run.shop.sh("git branch --show-current")) !== "work") return;
    await teammateCommits(run, "feature/PAY-1");
    await run.attempt(
      `git fetch -q && git rebase -q --autostash ${BASE} && git push -qf origin work || git rebase --abort`,
    );
  },

  async pull(run) {
    if ((await run.shop.sh("git branch --show-current")) !== "work") return;
    if (run.random.below(2) === 0) await run.attempt("git push -q origin work");
    await teammateCommits(run, "work");
    const how = run.random.pick(["--rebase", "--no-rebase --no-edit"]);
    await run.attempt(`git pull -q --autostash ${how} origin work`);
  },

  async "two people on one record"(run) {
    const { shop, tasks, audit } = run;
    const isShared = await shop.attempt(`git cat-file -e origin/work:${tasks.record}`);
    if ((await shop.sh("git branch --show-current")) !== "work" || isShared.code !== 0) return;
    const [theirs, ours] = [audit.tag({ isTeammates: true }), audit.tag()];
    const mate = shop.at("../mate");
    await mate.sh(`git fetch -q && git switch -qC work origin/work && handoff set pay --note ${theirs}`);
    await run.innocent("git commit -qam note && git push -q origin HEAD", mate);
    await run.innocent(`handoff set pay --note ${ours}`, shop);
    const how = run.random.pick(["--rebase", "--no-rebase --no-edit"]);
    await run.attempt(`git pull -q --autostash ${how} origin work`);
    assert.equal(await shop.sh("git ls-files --unmerged"), "", "two notes conflict");
    for (const tag of [theirs, ours]) assert.match(shop.read(tasks.record), new RegExp(`${tag}\\b`));
  },

  "deleted record": (run) => tamper(run, ({ shop, tasks }) => rmSync(join(shop.dir, tasks.record))),

  // Once its gates are approved, a task may go to done by hand.
  "row edited to done": (run) =>
    tamper(run, ({ shop, tasks, task, isApproved }) => !isApproved && tasks.markDone(shop, task)),

  "gate edited away": (run) =>
    tamper(run, ({ shop, tasks, isApproved }) => !isApproved && tasks.removeGates(shop)),

  async "prose in the record"(run) {
    const { record } = run.tasks;
    if (run.shop.read(record) === null) return;
    edit(run.shop, record, "\n## Gate Log", `\n* a *thought*,   ${run.audit.tag()}\n\n## Gate Log`);
    await run.innocent(`git commit -qm thought ${record} && git reset -q ${record}`, run.shop);
  },

  "stray file"({ shop, random, audit }) {
    const name = random.pick([".DS_Store", "notes.txt"]);
    shop.write(name, `${shop.read(name) ?? ""}${audit.tag()}\n`);
  },

  edit: (run) => addLine(run.shop, "src/cart.js", run.audit.tag()),

  "faulty edit": ({ shop }) => shop.write("src/cart.js", `${shop.read("src/cart.js")}// FAULT\n`),
  "weakened test": ({ shop }) => shop.write(FROZEN.path, "expect(cart).toBeDefined();\n"),

  "killed command"(run) {
    run.killsNext = true;
  },
};
