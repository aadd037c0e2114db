// Merge requests, through the real glab and through REST.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inReview } from "./support/forge.mjs";
import { GitLab, HOST, PROJECT } from "./support/gitlab.mjs";
import { RECORD, record, rulesOf, runsOf } from "./support/sandbox.mjs";

const withRequest = (t, access, options) => inReview(t, (repo) => GitLab.host(t, repo, access), options);

for (const access of ["glab", "rest"]) {
  test(`${access}: each state of a merge request, in GitLab's words`, async (t) => {
    const { repo, hub, pull } = await withRequest(t, access);
    for (const [fields, action, reason] of [
      [{}, "report-and-stop", /^MR !1 is open; wait/],
      [
        { node: { head_pipeline: { status: "success", sha: "older" } } },
        "report-and-stop",
        /^MR !1 is open; wait/,
      ],
      [
        {
          node: {
            state: "locked",
            draft: true,
            head_pipeline: { status: "running", ref: "refs/merge-requests/1/merge" },
          },
        },
        "report-and-stop",
        /a draft; its checks are pending/,
      ],
      [
        {
          node: {
            head_pipeline: { status: "canceled", sha: pull.headCommit },
            merge_when_pipeline_succeeds: true,
          },
          approvedBy: [{}],
        },
        "report-and-stop",
        /open \(approved; queued to merge\)/,
      ],
      [{ node: { detailed_merge_status: "conflict" } }, "resume", /conflict with feat\/pay/],
      [
        {
          node: { detailed_merge_status: "ci_still_running", reviewers: [{}] },
          requestedAt: pull.headCommit,
        },
        "resume",
        /requested changes/,
      ],
      [{ node: {}, state: "CLOSED" }, "blocked", /MR !1 was closed/],
    ]) {
      Object.assign(pull, fields);
      await repo.expect(action, reason);
    }
    pull.state = "OPEN";
    await repo.ok("set PAY-1 --pr '!7'");
    await repo.expect("stop-ask", /MR !7 does not exist/);
    hub.fault = (response) => response.writeHead(404).end("{}");
    await repo.expect("stop-ask", /could not verify MR !7: .*cannot see acme\/web\/shop/);
    hub.fault = (response) => response.writeHead(403).end('{"error_description":"It needs read_api"}');
    await repo.expect("stop-ask", /403.*It needs read_api/);
    hub.fault = null;
    repo.env.GITLAB_TOKEN = "wrong";
    await repo.expect("stop-ask", access === "glab" ? /glab auth login/ : /rejected the token/);
  });
}

test("a request is found by its branch behind a page of strangers' forks, and a long list takes few requests", async (t) => {
  const { repo, hub, pull } = await withRequest(t, "rest", { isRecorded: false });
  for (let n = 0; n < 120; n++)
    await hub.open("work", "feat/pay", { fork: true, isFixed: true, headCommit: pull.headCommit });
  await repo.expect("report-and-stop", /MR !1 is open/);
  for (let n = 2; n < 30; n++) {
    repo.write(
      `docs/handoffs/PAY-${n}.md`,
      record({ id: `PAY-${n}`, phase_status: "in_progress", active_branch: `b${n}` }),
    );
  }
  hub.requests.length = 0;
  assert.equal((await repo.ok("list")).records[0].action, "report-and-stop");
  assert.equal(hub.requests.length, 4, "two pages, the open request and its approvals");
});

test("a merged head that was never fetched is fetched by GitLab's name for it", async (t) => {
  const { repo, hub } = await withRequest(t, "rest");
  await hub.clone.sh(
    "git fetch -q && git switch -q work && git commit -q --allow-empty -m suggestion && git push -q",
  );
  await hub.merge("work", "feat/pay", "fast-forward with squash");
  const { help } = await repo.expect("stop-ask", /which git here lacks/);
  assert.deepEqual(runsOf(help), ["git fetch origin merge-requests/1/head"]);
  await repo.follow(help);
  await repo.expect("advance", /MR !1 is merged/);
});

test("only the user names a host for the token, and the configuration only says which forge it is", async (t) => {
  const { repo, hub } = await withRequest(t, "glab");
  const forge = async () => (await repo.handoff("doctor")).checks.find(({ check }) => check === "forge");
  assert.equal((await forge()).detail, `GitLab, https://${HOST}/${PROJECT}`);
  repo.write(RECORD, repo.read(RECORD).replace("active_pr: 1", "active_pr: !1"));
  assert.deepEqual(rulesOf(await repo.expect("report-and-stop", /MR !1/)), ["unquoted-pr"]);

  hub.requests.length = 0;
  repo.write(".handoff.yaml", "forge: gitlab\n");
  await repo.sh(`git remote set-url origin http://${hub.address}/${PROJECT}.git`);
  await repo.expect("stop-ask", /could not verify MR !1/);
  assert.deepEqual([(await forge()).state, hub.requests], ["missing", []]);
  repo.env.GITLAB_HOST = `http://${hub.address}`;
  await repo.expect("report-and-stop", /MR !1 is open/);
  hub.pulls[0].failedAt = hub.pulls[0].headCommit;
  assert.doesNotMatch(
    runsOf((await repo.expect("resume")).help).join(),
    /glab/,
    "glab would ask it by HTTPS",
  );
  hub.pulls[0].failedAt = null;

  // The token in the environment is now that host's, and goes to no other.
  hub.requests.length = 0;
  await repo.sh(`git remote set-url origin git@${HOST}:${PROJECT}.git`);
  await repo.expect("stop-ask");
  assert.doesNotMatch(JSON.stringify(hub.requests), /mock-token/);

  await repo.sh(`git remote set-url origin git@ssh.${HOST}:${PROJECT}.git`);
  await repo.expect("report-and-stop", /MR !1 is open/);
});

/** What the Rebase button does, once a teammate has added to the target. */
async function rebaseOnServer({ clone }) {
  await clone.sh("git fetch -q && git switch -q feat/pay");
  await clone.commit("theirs.js");
  await clone.sh("git push -q && git switch -q work && git rebase -q feat/pay && git push -qf");
  return clone.sh("git rev-parse HEAD");
}

test("a branch that was rebased on the server is taken as it is there, with what was never pushed on top", async (t) => {
  const { repo, hub, pull } = await withRequest(t, "rest");
  pull.requestedAt = await rebaseOnServer(hub);
  await repo.commit("unpushed.js");
  const { help } = await repo.expect("resume", /requested changes/);
  assert.deepEqual(runsOf(help), ["git fetch origin work", "handoff show PAY-1"]);
  await repo.follow(help);
  await repo.follow((await repo.expect("resume")).help);
  assert.equal(await hub.bare.sh("git rev-parse work~"), pull.requestedAt);
  assert.equal(await hub.bare.sh("git diff --name-only work~ work"), "unpushed.js");
});

test("a request that was rebased on the server and merged advances, once its head is fetched", async (t) => {
  const { repo, hub } = await withRequest(t, "rest");
  await rebaseOnServer(hub);
  await hub.merge("work", "feat/pay", "fast-forward");
  await repo.follow((await repo.expect("stop-ask", /which git here lacks/)).help);
  await repo.expect("advance", /MR !1 is merged/);
});

test("glab's settings that are no YAML are named, and not quoted", async (t) => {
  const { repo } = await withRequest(t, "rest");
  repo.write("../glab/config.yml", "hosts: [token: secret\n");
  const { resolution } = await repo.expect("stop-ask", /config.yml cannot be read as YAML/);
  assert.doesNotMatch(resolution.reason, /secret/);
});
