// A gate holds a person's work since their claim, wherever git has moved it.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { OUTPUTS, PLAN, PROGRESS, plan, Work } from "./support/progress.mjs";
import { give, verdict } from "./support/review.mjs";
import { rulesOf } from "./support/sandbox.mjs";

const AS_TEAMMATE = "GIT_AUTHOR_NAME=Teammate GIT_AUTHOR_EMAIL=teammate@example.test";
const COMMIT = "git add -A && git commit -qm work";
const UNCHECKED = "git add -A && git commit -qnm unchecked";
const DONE = "set auth --task 1 --status done --commit HEAD";

/** Task 1 has a `done` gate, and is claimed on the branch `work` as `help` says. */
async function claimed(t, before = async () => {}) {
  const repo = await Work.on(t, ["done"], ["done"]);
  await repo.sh("git switch -qc work");
  await before(repo);
  await repo.follow((await repo.move(1, "in-progress")).help.slice(0, 1));
  return repo;
}

async function presented(repo) {
  const { review } = await repo.move(1, "done-review", OUTPUTS);
  return review.files.map(({ path }) => path);
}

async function clone(repo) {
  await repo.sh("git clone -q --no-local . ../clone");
  return Object.setPrototypeOf(repo.at("../clone"), Work.prototype);
}

test("the hook holds the claimant on the task's branch, renamed or detached, and nobody else", async (t) => {
  const repo = await claimed(t);
  repo.write("a.js", "a\n");
  await repo.stops(COMMIT, /commit-before-review/);
  await repo.sh(`${AS_TEAMMATE} git commit -qm theirs`);
  await repo.ok("validate --strict --since main");

  repo.write("b.js", "b\n");
  await repo.sh("git add -A && git switch -qc other");
  assert.deepEqual(rulesOf(await repo.ok("validate --staged")), ["other-branch"]);
  await repo.sh("git switch -q main");
  assert.deepEqual(rulesOf(await repo.ok("validate --staged")), []);
  await repo.sh("git switch -q work && git branch -m renamed && git branch work main");
  await repo.stops("git commit -m b", /commit-before/);
  await repo.stops("git switch -q --detach && git commit -m b", /commit-before-review/);

  await repo.sh(
    "git stash -q && git switch -q renamed && git -c sequence.editor='echo break >>' rebase -qi main",
  );
  await repo.sh("git stash pop -q && git commit -qam b && git rebase --continue");
  await repo.refuses("validate --since main", "commit-before-review");
});

test("the hook finds a record that is gone from the work tree, or damaged there", async (t) => {
  const repo = await claimed(t);
  repo.write("a.js", "a\n");
  repo.write(PROGRESS, "scratch\n");
  await repo.stops("git add a.js && git commit -m a", /commit-before-review/);
  await repo.stops(
    `git clean -qf && git rm -qf ${PROGRESS} && git reset -q -- ${PROGRESS} && git commit -m a`,
    /commit-before/,
  );
  await repo.stops(
    COMMIT,
    /commit-before-review[\s\S]*record-deleted|record-deleted[\s\S]*commit-before-review/,
  );
});

test("CI sees a record that a range claims and then deletes or restores, unless a person cancelled it", async (t) => {
  const repo = await claimed(t);
  await repo.sh(`git tag claim && git restore -s main ${PROGRESS} && echo a > a.js && ${UNCHECKED}`);
  await repo.refuses("validate --since main", "gate-bypassed");
  await repo.sh(`git reset -q --hard claim && git rm -q ${PROGRESS} && ${UNCHECKED}`);
  await repo.refuses("validate --since main", "record-deleted");

  await repo.sh("git reset -q --hard claim");
  await repo.follow((await repo.ok("decide auth cancel")).help);
  await repo.sh(`git rm -q ${PROGRESS} && echo a > a.js && ${COMMIT}`);
  await repo.ok("validate --strict --since claim");
});

test("a started task's gate cannot be edited out of its row and its plan", async (t) => {
  const repo = await claimed(t);
  repo.edit(" (checkpoint: done)", "");
  await repo.sh(COMMIT);
  repo.write(PLAN, plan([], ["done"]));
  await repo.stops(COMMIT, /gate-bypassed.*done gate was edited away/);
  await repo.sh(UNCHECKED);
  await repo.refuses("validate --since main", "gate-bypassed");
});

test("a review has the claimant's side branch, skipped hooks and amended merges, and no teammate's work", async (t) => {
  const repo = await claimed(t);
  await repo.sh(
    `git switch -q main && echo t > theirs.js && git add -A && ${AS_TEAMMATE} git commit -qm theirs`,
  );
  await repo.sh(`git switch -qc side && echo s > side.js && ${COMMIT} && git switch -q work`);
  await repo.sh(`echo e > early.js && echo o > oops.js && ${UNCHECKED} && git rm -q oops.js && ${UNCHECKED}`);
  await repo.sh(
    "git merge -qm merge side && echo m > merged.js && git add -A && git commit -qn --amend -m merge",
  );
  repo.write("new.js", "n\n");
  assert.deepEqual(await presented(repo), ["early.js", "merged.js", "new.js", "side.js"]);
  await repo.refuses("validate --since main", "commit-before-review");
  await repo.follow((await repo.decide(1, "approve")).help);
  await repo.sh(COMMIT);
  await repo.ok("validate --strict --since main");
});

test("a merge leaves an approval standing, unless a conflict in it was resolved by hand", async (t) => {
  const mergedWith = async (theirs) => {
    const repo = await claimed(t, (repo) => repo.commit("sum.js", "a\nb\nc\nd\ne\n"));
    await repo.sh("git branch -f main");
    repo.write("sum.js", "ours\nb\nc\nd\ne\n");
    await presented(repo);
    await repo.decide(1, "approve");
    await repo.sh(`${COMMIT} && git switch -q main`);
    repo.write("sum.js", theirs);
    await repo.sh(`${AS_TEAMMATE} git commit -qnam theirs && git switch -q work`);
    await repo.attempt("git merge -qm merge main");
    return repo;
  };
  const clean = await mergedWith("a\nb\nc\nd\ntheirs\n");
  await clean.ok(`${DONE}~`);

  const byHand = await mergedWith("theirs\nb\nc\nd\ne\n");
  byHand.write("sum.js", "neither\nb\nc\nd\ne\n");
  await byHand.sh(COMMIT);
  await byHand.refuses(`${DONE}~`, "unreviewed-file");
  assert.deepEqual(await presented(byHand), ["sum.js"]);
  await byHand.decide(1, "approve");
  await byHand.ok(DONE);
});

test("the range survives a rebase, an amend and a fresh clone, and holds no earlier work", async (t) => {
  const repo = await claimed(t, (repo) => repo.commit("before.js"));
  await repo.sh("echo a > a.js && git add -A && git commit -qn --amend -m claim");
  await repo.sh(
    `git switch -q main && echo h > hotfix.js && ${COMMIT} && git switch -q work && git rebase -q main`,
  );
  const fresh = await clone(repo);
  for (const where of [repo, fresh]) assert.deepEqual(await presented(where), ["a.js"]);
  await fresh.refuses("validate --since origin/main", "commit-before-review");
  await fresh.decide(1, "approve");
  await fresh.sh(`echo late > late.js && ${UNCHECKED}`);
  await fresh.refuses(`${DONE}~`, "unreviewed-file");

  await repo.sh("git clone -q --depth 1 --no-local . ../shallow");
  const refusal = await repo.at("../shallow").handoff(`set auth --task 1 --status done-review ${OUTPUTS}`);
  assert.match(refusal.error, /git fetch --unshallow/);
});

test("the claimant's commits count once the default branch has them, and after a failure", async (t) => {
  const repo = await claimed(t);
  await repo.sh(`echo a > a.js && ${UNCHECKED} && git branch -f main`);
  await repo.move(1, "failed", "--reason 'No database'");
  await repo.move(1, "in-progress");
  repo.write("b.js", "b\n");
  assert.deepEqual(await presented(repo), ["a.js", "b.js"]);
});

test("files that were changed at the claim are listed apart, until the claimant commits them", async (t) => {
  const repo = await claimed(t, async (repo) => {
    for (const name of ["draft.txt", "edited.txt", "staged.txt"]) repo.write(name, "mine\n");
    await repo.sh("git add staged.txt");
  });
  repo.write("edited.txt", "the task's\n");
  const { review } = await repo.move(1, "done-review", OUTPUTS);
  assert.deepEqual([review.files.length, review.already_changed], [1, ["draft.txt", "staged.txt"]]);
  await repo.follow((await repo.decide(1, "approve")).help.slice(0, 1));
  assert.equal(await repo.sh("git status --porcelain"), "?? draft.txt\n?? staged.txt");
  await repo.stops("git add draft.txt && git commit -m draft", /unreviewed-file/);
  await repo.sh("git commit -qnm draft");
  await repo.refuses(DONE, "unreviewed-file");
  assert.deepEqual(await presented(repo), ["draft.txt", "edited.txt"]);
});

test("`approve` is refused while the work is not as it was presented, at either gate", async (t) => {
  for (const [gate, flags] of [
    ["test", "--expected e"],
    ["done", OUTPUTS],
  ]) {
    const repo = await Work.on(t, [gate]);
    await repo.move(1, "in-progress");
    await repo.sh("echo 'f(1)' > a.js && echo more >> README.md");
    const { choices } = await repo.move(1, `${gate}-review`, flags);
    const mode = (bits) => chmodSync(join(repo.dir, "a.js"), bits);
    for (const [change, undo] of [
      [() => repo.sh("git stash -q -- README.md"), () => repo.sh("git stash pop -q")],
      [() => repo.write("a.js", "f(2)\n"), () => repo.write("a.js", "f( 1 );\n")],
      [() => repo.write(".DS_Store", ""), () => repo.sh("git clean -qf .DS_Store")],
      [() => mode(0o755), () => mode(0o644)],
    ]) {
      await change();
      await repo.refuses("decide auth approve --task 1", "unreviewed-file");
      const shown = await repo.expect("resume", /changed since it was presented/, "auth");
      assert.deepEqual([shown.choices, shown.review], [undefined, undefined]);
      await undo();
    }
    assert.equal((await repo.run(choices[0].run)).exit, 0);
  }
});

test("an approved file that goes back to HEAD is presented again", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.approve(1, { "a.js": "a\n", "README.md": "changed\n" });
  await repo.sh(`git restore README.md && ${COMMIT}`);
  await repo.refuses(DONE, "unreviewed-file");
  assert.deepEqual(await presented(repo), ["a.js"]);
});

test("uncommitted work in a submodule is in the review and its diff, which has no textconv", async (t) => {
  const repo = await claimed(t, async (repo) => {
    await repo.sh("git clone -q . ../lib && git -c protocol.file.allow=always submodule add -q ../lib lib");
    await repo.sh(`echo '* diff=hide' > .gitattributes && git config diff.hide.textconv true && ${COMMIT}`);
  });
  await repo.sh(`echo early > a.js && ${UNCHECKED} && echo inner > lib/README.md`);
  assert.deepEqual(await presented(repo), ["a.js", "lib/README.md"]);
  const { patch } = await (await open(repo.dir)).diff("auth");
  assert.match(patch, /\+\+\+ b\/a.js\n.*\n\+early\n[\s\S]*\+\+\+ b\/lib\/README.md\n[\s\S]*\+inner\n/);
  repo.write("lib/README.md", "other\n");
  await repo.refuses("decide auth approve --task 1", "unreviewed-file");
});

test("a claim that is saved by an amend leaves that commit's earlier files out, and hides no new one", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.sh("git switch -qc work");
  await repo.commit("before.js");
  await repo.move(1, "in-progress");
  await repo.sh("echo a > a.js && git add -A && git commit -qn --amend -m amended");
  const { issues } = await (await clone(repo)).refuses(
    "validate --since origin/main",
    "commit-before-review",
  );
  assert.match(issues[0].message, /so a.js cannot be committed/);
});

test("an approved row that is ended by hand is compared at the commit, and a `_` name is a deletion", async (t) => {
  const repo = await claimed(t);
  await repo.stops(`git mv ${PROGRESS} docs/plans/_auth-progress.md && git commit -m hide`, /record-deleted/);
  await repo.sh("git reset -q --hard");
  await repo.approve(1, { "a.js": "f(1)\n" });
  repo.edit("🔄 in-progress", "✅ done");
  repo.write("a.js", "f(2)\n");
  await repo.stops(COMMIT, /gate-bypassed.*not as it was approved: a.js/);
  await repo.stops(`git commit -m record ${PROGRESS}`, /gate-bypassed/);
  repo.write("a.js", "f(1)\n");
  await repo.sh(COMMIT);
});

test("a skipped task's commits are named", async (t) => {
  const repo = await claimed(t);
  await repo.sh(`echo a > a.js && ${UNCHECKED}`);
  assert.match((await repo.decide(1, "skip")).issues[0].message, /committed work stays on the branch: a.js/);
});

test("a halt is saved by `help`, holds through `address` and `abort`, and is not lost on CI", async (t) => {
  const repo = await Work.on(t, []);
  await repo.sh("git tag base && echo a > a.js");
  await repo.ok("init check --kind review --scope pre-commit --mode full --members qa");
  await repo.sh("git add docs && git commit -qm review");
  await repo.follow((await give(repo, "check", verdict("qa", "stop", "No"))).help);
  await repo.sh("git restore . && git tag halt");
  await repo.expect("blocked", /./, "check");

  await repo.sh("git revert --no-edit HEAD");
  await repo.refuses("validate --since base", "decision-required");
  await repo.sh(`git reset -q --hard halt && ${UNCHECKED}`);
  await repo.refuses("validate --since base", "commit-before-review");
  for (const decision of ["address", "abort"]) {
    await repo.sh("git reset -q halt && git restore .");
    await repo.ok(`decide check ${decision}`);
    await repo.stops(COMMIT, /commit-before-review/);
  }
  await repo.sh(`git rm -qf a.js && echo b > b.js && ${COMMIT}`);
});

test("a plan's block is saved by `help`, and CI sees it reverted", async (t) => {
  const repo = await Work.on(t, []);
  await repo.sh("handoff init p --kind plan --goal g && git add -A && git commit -qm p && git tag base");
  await repo.follow((await repo.ok("plan block --reason 'Legal says wait'")).help);
  await repo.sh("git revert --no-edit HEAD");
  await repo.refuses("validate --since base", "decision-required");
});

test("once a saved halt is overridden, its subject's `help` saves that too", async (t) => {
  const repo = await Work.on(t, []);
  await repo.ok("init check --kind review --scope pre-impl --mode full --members qa --for auth");
  await repo.follow((await give(repo, "check", verdict("qa", "stop", "No"))).help);
  await repo.ok("decide check override --reason Known");
  await repo.follow((await repo.expect("start", /./, "auth")).help);
  assert.equal(await repo.sh("git status --porcelain"), `M ${PROGRESS}`);
});
