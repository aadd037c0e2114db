// From `init` to `finished` on each forge and from a fork, with a red run and a request for changes on the way.
// `STRESS=1` tries each of GitLab's merge methods both with glab and without.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inReview } from "./support/forge.mjs";
import { GitHub } from "./support/github.mjs";
import { GitLab } from "./support/gitlab.mjs";
import { Journey } from "./support/journey.mjs";
import { Folder, RECORD, record, runsOf } from "./support/sandbox.mjs";

const FORK = "me/shop";
const METHODS = ["merge commit", "merge commit with squash", "fast-forward", "fast-forward with squash"];

async function travel(t, host, method) {
  const repo = await Folder.repository(t);
  await repo.commit(".handoff.yaml", "phases: [plan, tests, code]\n");
  const hub = await host(repo);
  await repo.ok("init PAY-1");
  const setbacks = {
    "PAY-1-1-tests": ["failedAt"],
    "PAY-1-2-code": ["failedAt"],
    "feature/PAY-1": ["requestedAt"],
  };
  const journey = new Journey(repo, hub, { methods: [method], setbacks });
  await journey.toFinish();

  const said = journey.reasons.join("\n");
  assert.match(
    said,
    /checks fail, as tests may[^\n]*wait.*but its checks have failed.*checks have passed.*the final [^\n]* requested changes.*awaits a review/s,
  );
  assert.equal(repo.fields().test_baseline_commit, hub.pulls[1].mergeCommit);
  assert.equal(
    (await hub.bare.sh("git show main:shared.txt")).split("\n").length,
    5,
    "three phases and two fixes",
  );
  return { hub, journey, said };
}

const EVERY = { glab: METHODS, rest: [...METHODS, "automatic rebase"] };
const SAMPLE = { glab: METHODS.slice(1), rest: [...METHODS.slice(0, 2), "automatic rebase"] };

for (const [access, methods] of Object.entries(process.env.STRESS ? EVERY : SAMPLE)) {
  for (const method of methods) {
    // One journey of each way also goes through a fork.
    const fork = method === METHODS[1] ? FORK : undefined;
    test(`GitLab with ${access}: ${method}${fork ? ", from a fork" : ""}`, async (t) => {
      const { journey, said } = await travel(t, (repo) => GitLab.host(t, repo, access, { fork }), method);
      assert.doesNotMatch(said + journey.commands.join("\n"), /\bPR\b|\bgh /);
    });
  }
}

test("GitHub with gh from a fork: the phases merge there, and the final PR goes upstream", async (t) => {
  const { hub } = await travel(t, (repo) => GitHub.host(t, repo, "gh", { fork: FORK }), "squash");
  assert.deepEqual(
    hub.pulls.map(({ repo }) => repo),
    [FORK, FORK, FORK, "acme/shop"],
  );
  assert.equal(await hub.bare.sh("git branch --format='%(refname:short)'"), "main");
});

test("a phase goes upstream if the feature branch is there, wherever the user pushes", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "gh", { fork: FORK });
  await repo.sh(
    "git remote rename origin mine && git remote rename upstream origin && git config --global remote.pushDefault mine",
  );
  await repo.startWork("in_progress");
  await repo.sh("git push -q origin feat/pay");
  const { help } = await repo.expect("resume");
  assert.deepEqual(runsOf(help).slice(-2), [
    "git push -u mine work",
    "gh pr create --fill -B feat/pay -H me:work --repo github.test/acme/shop",
  ]);
  await repo.follow(help);
  await repo.expect("report-and-stop", /PR #1 is open/);
  const merged = await hub.merge("work", "feat/pay", "squash");
  await repo.follow((await repo.expect("advance")).help);
  assert.equal(await repo.sh("git rev-parse HEAD"), merged);
});

test("a number names the fork's PR if the original's is somebody else's, also where only GH_REPO names the original", async (t) => {
  const { repo, hub, pull } = await inReview(t, (folder) => GitHub.host(t, folder, "rest", { fork: FORK }));
  await hub.open("main", "main", { state: "MERGED" });
  await repo.sh("git remote remove upstream");
  repo.env.GH_REPO = "acme/shop";
  assert.match((await repo.expect("report-and-stop")).resolution.url, /me\/shop\/pull\/1$/);

  await repo.ok("set PAY-1 --clear active_pr");
  Object.assign(pull, { repo: "acme/shop", number: 2 });
  await repo.expect("report-and-stop", /PR #2 is open/);
});

test("in a fork, a feature starts from the original's default branch, and doctor refuses a fork that is only a push URL", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "rest", { fork: FORK });
  const latest = await hub.clone.commit("theirs.js");
  await hub.clone.sh("git push -q");
  await repo.sh("git fetch -q upstream && handoff init PAY-1");
  await repo.follow((await repo.expect("start")).help);
  assert.equal(await repo.sh("git rev-parse feature/PAY-1"), latest);

  await repo.sh("git remote set-url --push origin git@github.test:other/shop.git");
  const { state, detail } = (await repo.handoff("doctor")).checks.find(({ check }) => check === "forge");
  assert.deepEqual([state, /pushes to other\/shop/.test(detail)], ["broken", true]);
});

test("the final PR is mended in the fork, also where the original has the feature branch", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "rest", { fork: FORK });
  await repo.sh("git switch -qc feat/pay && git push -q upstream feat/pay");
  await repo.commit(".handoff.yaml", "phases: [plan]\n");
  await repo.commit(RECORD, record({ phase_status: "complete", final_pr: 1, layers: [] }));
  await repo.sh("git push -q origin feat/pay");
  const pull = await hub.open("feat/pay", "main", { source: FORK });
  assert.deepEqual((await repo.expect("report-and-stop", /final PR #1 is open/)).help, []);

  const fork = hub.bareAt(FORK).dir;
  await hub.clone.sh(`git fetch -q '${fork}' feat/pay && git switch -qc theirs FETCH_HEAD`);
  pull.failedAt = await hub.clone.commit("theirs.js");
  await hub.clone.sh(`git push -q '${fork}' theirs:feat/pay`);
  await repo.follow((await repo.expect("resume")).help);
  await repo.follow((await repo.expect("resume")).help);
  assert.equal(await repo.sh("git rev-parse HEAD"), pull.failedAt);

  await repo.sh("git remote remove upstream");
  await repo.expect("stop-ask", /does not exist; if .*me\/shop is a fork, add the original/);
});
