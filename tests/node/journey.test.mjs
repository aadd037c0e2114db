// From `init` to `finished` by the printed commands alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GitHub } from "./support/github.mjs";
import { Journey } from "./support/journey.mjs";
import { Folder, RECORD } from "./support/sandbox.mjs";

async function travel(t, access, options = {}) {
  const repository = await Folder.repository(t);
  const hub = access === "local" ? null : await GitHub.host(t, repository, access);
  await repository.ok(`init PAY-1 --layers ${options.layers ?? "unit,e2e"}`);
  const journey = new Journey(repository, hub, {
    secondRound: true,
    isThorough: access !== "local",
    ...options,
  });
  await journey.toFinish();

  const main = hub ? hub.bare : repository;
  const edits = (await main.sh("git show main:shared.txt")).split("\n");
  assert.equal(edits.length, journey.phases.length, "each phase's work reached main once");
  assert.match((await repository.ok("list --all")).count, /^0 open/);
  return { repository, hub, journey };
}

for (const access of ["local", "none", "gh", "rest"]) {
  const forge = { local: "no remote", none: "a remote that is no forge", gh: "the real gh", rest: "REST" }[
    access
  ];

  test(`merge, squash, rebase, a skipped layer and a second round, with ${forge}`, async (t) => {
    const { repository, hub, journey } = await travel(t, access);
    assert.deepEqual(journey.phases, [0, 1, 2, 4, 1, 2, 4, 5, 6]);
    assert.ok(
      journey.reasons.some((reason) =>
        reason.includes("skipping 3 (integration) — not in this feature's layers"),
      ),
    );
    // The phase that the second round cut short was never merged.
    const branches = await repository.sh("git branch --format='%(refname:short)'");
    assert.equal(branches, "PAY-1-5-qa\nfeature/PAY-1\nmain");
    const { round, phase_status, test_baseline_commit } = repository.fields();
    assert.deepEqual([round, phase_status], [2, "complete"]);
    assert.match(await repository.sh(`git show ${test_baseline_commit}:shared.txt`), /edit 5$/);
    if (hub?.pulls.length) assert.equal(test_baseline_commit, hub.pulls[4].mergeCommit);
    assert.equal(hub?.pulls.length ?? 0, ["gh", "rest"].includes(access) ? 10 : 0);
  });

  test(`the record is deleted in the last phase, with ${forge}`, async (t) => {
    const methods = { local: ["fast-forward"], none: ["rebase"], gh: ["squash"], rest: ["merge"] }[access];
    const { repository } = await travel(t, access, {
      deletesRecord: true,
      isThorough: false,
      secondRound: false,
      layers: "''",
      methods,
    });
    assert.equal(repository.read(RECORD), null);
  });
}

for (const access of ["none", "gh"]) {
  test(`five phases take at most 42 commands, 7 commits of the record and one push, with forge ${access}`, async (t) => {
    const options = { secondRound: false, isThorough: false, layers: "unit", methods: ["merge"] };
    const { hub, journey } = await travel(t, access, options);
    const { phases, commands } = journey;
    assert.equal(phases.length, 5);
    const log = await hub.bare.sh("git log --no-merges --format=%x00 --name-only main");
    const recordOnly = log.split("\0").filter((files) => files.trim() === RECORD);
    // The first of these makes the branch.
    const pushes = commands.filter((run) => /git push .* feature\/PAY-1$/.test(run)).slice(1);
    t.diagnostic(`${commands.length} commands, ${recordOnly.length} commits, ${pushes.length} push`);
    assert.ok(commands.length <= 42, commands.join("\n"));
    assert.ok(recordOnly.length <= 7, log);
    assert.equal(pushes.length, 1);
    assert.equal(commands.filter((run) => run.includes("branch -D")).length, 1);
  });
}

test("a feature that the released build's separate steps have left half-way is finished", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "gh");
  await repo.sh(`
    handoff init PAY-1 --layers '' && git switch -qc feature/PAY-1 && git add -A && git commit -qm record &&
    git push -qu origin feature/PAY-1 && git switch -qc PAY-1-0-plan &&
    handoff set PAY-1 --status in_progress --branch PAY-1-0-plan && git commit -qam start`);
  await repo.commit("plan.txt");
  await repo.sh(`
    git push -qu origin PAY-1-0-plan && gh pr create --fill -B feature/PAY-1 -H PAY-1-0-plan &&
    handoff set PAY-1 --status in_review --pr 1 && git commit -qam review && git push -q`);
  await hub.merge("PAY-1-0-plan", "feature/PAY-1", "squash");
  await repo.sh(`
    git switch -q feature/PAY-1 && git pull -q && handoff set PAY-1 --phase 1 --status not_started --clear-evidence &&
    git commit -qam next && git push -q && git branch -qD PAY-1-0-plan`);
  const journey = new Journey(repo, hub);
  await journey.toFinish();
  assert.deepEqual(journey.phases, [1, 5, 6]);
});
