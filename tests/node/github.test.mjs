// Pull requests, through the real gh and through REST.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { inReview } from "./support/forge.mjs";
import { GitHub, WEB } from "./support/github.mjs";
import { Folder, RECORD, record, rulesOf, runsOf, which } from "./support/sandbox.mjs";

const withPullRequest = (t, access, options) => inReview(t, (repo) => GitHub.host(t, repo, access), options);

/** Ends phase 0 on the feature branch, and claims nothing. */
const moveOnAlone = (repo) =>
  repo.sh(`git switch -q feat/pay && git pull -q origin feat/pay &&
    handoff set PAY-1 --phase 1 --status not_started --clear-evidence && git commit -qam next`);

const deletesNothing = (answer) => assert.doesNotMatch(answer.output, /branch -D/);

for (const access of ["gh", "rest"]) {
  test(`${access}: open waits, closed blocks, and only a restart lifts that`, async (t) => {
    const { repo, hub, pull } = await withPullRequest(t, access);
    assert.equal((await repo.expect("report-and-stop")).resolution.url, `${WEB}/pull/1`);
    await repo.refuses("set PAY-1 --phase 1 --status not_started --clear-evidence", ["unverified-end"]);
    pull.state = "CLOSED";
    const { choices } = await repo.expect("blocked", /closed without being merged/);
    await hub.open("work", "feat/pay");
    await repo.refuses("set PAY-1 --pr 2", ["decision-required"]);
    await repo.refuses("set PAY-1 --clear active_pr --status complete --clear-evidence", ["unverified-end"]);
    await repo.follow(choices.filter(({ run }) => run.includes("restart")));
    await repo.follow((await repo.expect("start")).help);
    await repo.expect("resume");
  });

  test(`${access}: a PR that the record does not name is found by its branch, but a fork's is not`, async (t) => {
    const { repo, hub, pull } = await withPullRequest(t, access, { isRecorded: false });
    pull.fork = true;
    await repo.expect("resume");
    pull.fork = false;
    await repo.follow((await repo.expect("report-and-stop")).help);
    assert.deepEqual([repo.fields().phase_status, repo.fields().active_pr], ["in_review", 1]);
    await hub.merge("work", "feat/pay", "squash");
    await repo.expect("advance", /PR #1 is merged/);
  });

  test(`${access}: merged, but not this work or not there`, async (t) => {
    const { repo, hub, pull } = await withPullRequest(t, access, { base: "spike/x" });
    await hub.merge("work", "spike/x", "squash");
    deletesNothing(await repo.expect("stop-ask", /goes into spike\/x, not feat\/pay/));
    Object.assign(pull, { base: "feat/pay", head: "other" });
    deletesNothing(await repo.expect("stop-ask", /comes from other, not work/));
    pull.head = "work";
    await repo.commit("src/after.js");
    deletesNothing(await repo.expect("stop-ask", /work has commits beyond/));
    await repo.refuses("set PAY-1 --status complete --clear-evidence", ["unverified-end"]);
    await repo.ok("set PAY-1 --pr '#7'");
    await repo.expect("stop-ask", /PR #7 does not exist/);
  });

  test(`${access}: a forge that fails is "could not verify", and a person can still approve`, async (t) => {
    const { repo, hub } = await withPullRequest(t, access);
    await hub.merge("work", "feat/pay", "squash");
    const faults = [
      (response) => response.writeHead(500).end("{}"),
      (response) => response.writeHead(403, { "x-ratelimit-remaining": "0" }).end("{}"),
      (response) => response.writeHead(404).end("{}"),
      (response) => response.writeHead(200, { "content-type": "application/json" }).end("<html>"),
      (response) => response.writeHead(200, { "content-type": "application/json" }).end('{"merged":true}'),
      (response) => response.destroy(),
    ];
    for (hub.fault of faults) {
      assert.deepEqual(runsOf((await repo.expect("stop-ask", /could not verify PR #1/)).help), [
        "handoff show PAY-1",
      ]);
    }
    hub.fault = (response) =>
      response
        .writeHead(403, { "content-type": "application/json" })
        .end('{"message":"Resource protected by SAML"}');
    await repo.expect("stop-ask", /403.*protected by SAML/);
    hub.fault = () => {};
    const hung = await repo.ok("show PAY-1", { env: { HANDOFF_TIMEOUT_MS: "4000" }, asToon: true });
    assert.match(hung.resolution.reason, /no answer in 4000 ms/);
    hub.fault = null;
    repo.env.GH_ENTERPRISE_TOKEN = "wrong";
    const { choices } = await repo.expect(
      "stop-ask",
      access === "gh" ? /gh auth login/ : /rejected the token/,
    );
    await repo.follow(choices.filter(({ run }) => run.includes("approve")));
    await repo.follow((await repo.expect("advance")).help);
  });

  test(`${access}: a list asks for all its pull requests in one request, and about the open ones in another`, async (t) => {
    const { repo, hub } = await withPullRequest(t, access);
    const others = { "PAY-2": { active_pr: 99 }, "PAY-3": { active_pr: 1 }, "PAY-4": {} };
    for (const [id, keys] of Object.entries(others)) {
      repo.write(
        `docs/handoffs/${id}.md`,
        record({ id, phase_status: "in_review", active_branch: "work", ...keys }),
      );
    }
    hub.requests.length = 0;
    const { records } = await repo.ok("list", { asToon: true });
    assert.deepEqual(
      records.map(({ action }) => action),
      ["report-and-stop", "stop-ask", "report-and-stop", "report-and-stop"],
    );
    assert.deepEqual(
      hub.requests.map(({ path }) => path),
      ["/api/graphql", "/api/graphql"],
    );
  });
}

test("a squash is pinned before it is pulled, with the branch already deleted", async (t) => {
  const { repo, hub } = await withPullRequest(t, "gh");
  await repo.commit(RECORD, repo.read(RECORD).replace("phase: 0", "phase: 1"));
  await repo.sh("git push -q origin work");
  const squash = await hub.merge("work", "feat/pay", "squash");
  await repo.sh("git switch -q --detach && git branch -D work");
  await repo.refuses(`set PAY-1 --baseline ${squash}`, ["baseline-unknown"]);
  await repo.follow((await repo.expect("advance")).help);
  assert.equal(repo.fields().test_baseline_commit, squash);
});

test("a merged head that was never fetched is fetched first, and its edit to the record survives", async (t) => {
  const { repo, hub } = await withPullRequest(t, "gh");
  await hub.clone.sh("git fetch -q && git switch -q work");
  await hub.clone.commit(RECORD, hub.clone.read(RECORD).replace("## Dev Log", "A suggestion.\n\n## Dev Log"));
  await hub.clone.sh("git push -q");
  await hub.merge("work", "feat/pay", "squash");
  await repo.follow((await repo.expect("stop-ask", /which git here lacks/)).help);
  await repo.follow((await repo.expect("advance")).help);
  assert.match(repo.read(RECORD), /A suggestion/);
});

test("an old PR from a branch of the same name is not this phase's", async (t) => {
  const { repo, hub } = await withPullRequest(t, "gh");
  await hub.merge("work", "feat/pay", "merge");
  await moveOnAlone(repo);
  await repo.sh("git branch -qD work && git fetch -q --prune && git switch -qc work");
  assert.equal((await repo.ok("set PAY-1 --status in_progress --branch work")).resolution.action, "resume");
  await repo.ok("set PAY-1 --status in_review --pr 1");
  await repo.expect("stop-ask", /older than this work/);
});

test("the final PR: closed blocks, a restart opens another, merged is finished", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "gh");
  await repo.sh("git switch -qc feat/pay");
  await repo.commit(
    RECORD,
    record({ phase: 6, phase_status: "complete", test_baseline_commit: await repo.commit("a.js") }),
  );
  const openFinal = async () => {
    for (const run of runsOf((await repo.expect("start", /final PR/)).help))
      await repo.sh(run.replace("<pr>", hub.pulls.length));
    await repo.expect("report-and-stop", /final PR #\d is open/);
  };
  await openFinal();
  hub.pulls[0].state = "CLOSED";
  await repo.follow((await repo.expect("blocked")).choices);
  await openFinal();
  await hub.merge("feat/pay", "main", "squash");
  assert.equal((await repo.expect("report-and-stop", /#2 is merged/)).resolution.finished, true);
});

const BROKEN_GH = {
  "exits 1": "exit 1",
  "prints junk": 'echo \'{"state":"MERGED"}\'',
  hangs: "sleep 20",
  "is missing": null,
};
for (const [fault, script] of Object.entries(BROKEN_GH)) {
  test(`a gh that ${fault} never advances a recorded PR, even one that local git has merged`, async (t) => {
    const repo = await Folder.repository(t);
    await repo.startWork();
    await repo.sh(
      "handoff set PAY-1 --pr 4 && git commit -qam pr && git switch -q feat/pay && git merge -q work",
    );
    if (script) repo.install("gh", script);
    if (fault === "hangs") repo.env.HANDOFF_TIMEOUT_MS = "4000";
    await repo.expect("stop-ask", /could not verify PR #4/);
  });
}

test("with the forge down, work goes on with a warning", async (t) => {
  const { repo, hub } = await withPullRequest(t, "rest", { isRecorded: false });
  hub.fault = (response) => response.writeHead(502).end();
  assert.deepEqual(rulesOf(await repo.expect("resume")), ["fact-unavailable"]);
});

test("a token goes only where the user has pointed it", async (t) => {
  const { repo, hub } = await withPullRequest(t, "rest");
  assert.equal(hub.requests[0].headers["x-github-api-version"], "2022-11-28");
  await repo.refuses("set PAY-1 --pr https://github.test/other/repo/pull/1", ["foreign-pr"]);
  assert.equal((await repo.ok(`set PAY-1 --pr ${WEB}/pull/1/files`)).changed, false);

  // The mock, as a remote that the user never named as a GitHub host.
  hub.requests.length = 0;
  const mock = new URL(repo.env.GITHUB_API_URL).origin;
  delete repo.env.GITHUB_API_URL;
  await repo.sh(`git remote set-url origin ${mock}/acme/shop.git`);
  repo.write(RECORD, repo.read(RECORD).replace("active_pr: 1", `active_pr: ${mock}/acme/shop/pull/1`));
  await repo.expect("stop-ask", /no remote is on a known GitHub host/);
  repo.env.GH_HOST = new URL(mock).host;
  repo.write(".handoff.yaml", "forge: none\n");
  await repo.expect("stop-ask", /forge: none/);
  assert.deepEqual(hub.requests, []);
  repo.write(".handoff.yaml", "");
  await repo.expect("report-and-stop", /is open/);
  delete repo.env.GH_ENTERPRISE_TOKEN;
  await repo.expect("stop-ask", /no token in GH_ENTERPRISE_TOKEN/);
});

test("a closed PR blocks `set` whether or not it is recorded, and also while the forge is down", async (t) => {
  const { repo, hub, pull } = await withPullRequest(t, "rest", { isRecorded: false });
  pull.state = "CLOSED";
  await repo.refuses("set PAY-1 --pr 77", ["decision-required"]);
  await repo.ok("set PAY-1 --pr 1");
  hub.fault = (response) => response.writeHead(502).end();
  await repo.refuses("set PAY-1 --clear active_pr", ["decision-required"]);
});

test("the PR of an earlier phase does not end a later one on the same, untouched branch", async (t) => {
  const { repo, hub } = await withPullRequest(t, "rest");
  await hub.merge("work", "feat/pay", "merge");
  await moveOnAlone(repo);
  assert.equal((await repo.ok("set PAY-1 --status in_progress --branch work")).resolution.action, "resume");
  await repo.ok("set PAY-1 --status in_review --pr 1");
  await repo.expect("stop-ask", /older than this work/);
});

test("a remote that is written through `insteadOf` is still on GitHub", async (t) => {
  const { repo } = await withPullRequest(t, "rest");
  await repo.sh(
    "git config url.git@github.test:.insteadOf hub: && git remote set-url origin hub:acme/shop.git",
  );
  assert.equal((await repo.expect("report-and-stop")).resolution.url, `${WEB}/pull/1`);
});

test("what GitHub says of an open PR is in the reason, and a conflict is merged in on the same branch", async (t) => {
  const { repo, hub, pull } = await withPullRequest(t, "rest");
  const approval = { nodes: [{ state: "APPROVED" }] };
  for (const [node, said] of [
    [{}, ""],
    [{ isDraft: true, statusCheckRollup: { state: "EXPECTED" } }, " (a draft; its checks are pending)"],
    [{ latestOpinionatedReviews: approval, isInMergeQueue: true }, " (approved; queued to merge)"],
  ]) {
    pull.node = node;
    assert.equal(
      (await repo.expect("report-and-stop")).resolution.reason,
      `PR #1 is open${said}; wait for its merge`,
    );
  }
  await hub.clone.sh("git fetch -q && git switch -q feat/pay");
  const theirs = await hub.clone.commit("theirs.js");
  await hub.clone.sh("git push -q");
  pull.node = { mergeable: "CONFLICTING" };
  await repo.follow((await repo.expect("resume", /conflict with feat\/pay/)).help);
  await hub.bare.sh(`git merge-base --is-ancestor ${theirs} work`);
});

test("the user's PR is found behind more than a page of other people's from a branch of that name", async (t) => {
  const { repo, hub, pull } = await withPullRequest(t, "gh", { isRecorded: false });
  for (let n = 0; n < 120; n++)
    await hub.open("work", "main", { fork: true, isFixed: true, headCommit: pull.headCommit });
  await repo.expect("report-and-stop", /PR #1 is open/);
  repo.write(
    "docs/handoffs/PAY-2.md",
    record({ id: "PAY-2", phase_status: "in_review", active_branch: "other" }),
  );
  assert.equal((await repo.ok("list")).records[0].action, "report-and-stop");
});

test("a remote that is an SSH alias is followed to its host, and doctor says which forge it sees or why none", async (t) => {
  const { repo } = await withPullRequest(t, "rest");
  const forge = async () =>
    (await repo.handoff("doctor")).checks.find(({ check }) => check === "forge").detail;
  await repo.sh("git remote set-url origin git@github-work:acme/shop.git");
  assert.match(await forge(), /^none.*you have not named github-work/);
  repo.write("../ssh-config", "Host github-work\n  HostName github.test\n");
  repo.install("ssh", `exec '${which("ssh")}' -F '${repo.base}/ssh-config' "$@"`);
  assert.equal(await forge(), `GitHub, ${WEB}`);
  await repo.expect("report-and-stop", /PR #1 is open/);
});

test("without gh, a request goes through the user's proxy, which is shown no token", async (t) => {
  const { repo } = await withPullRequest(t, "rest");
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    tunnels.push([url, headers.authorization]);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  t.after(() => proxy.close());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  repo.env.HTTPS_PROXY = `http://127.0.0.1:${proxy.address().port}`;
  await repo.expect("report-and-stop");
  delete repo.env.GITHUB_API_URL;
  await repo.expect("stop-ask", /HTTP 502/);
  assert.deepEqual(tunnels, [["github.test:443", undefined]]);
});

test("a forge that fails is named, and asked again, also where the record has no number", async (t) => {
  const { repo, hub } = await withPullRequest(t, "rest", { isRecorded: false });
  await repo.sh("handoff set PAY-1 --status in_review && git commit -qam review && git push -q origin work");
  hub.fault = (response) => response.writeHead(502).end();
  const { help } = await repo.expect("report-and-stop", /the forge gave no answer/);
  assert.equal(help.at(-1).run, "handoff show PAY-1");
});

test("a commit that a teammate has taken out of the branch is not pushed back", async (t) => {
  const { repo, hub } = await withPullRequest(t, "rest");
  await repo.commit("dump.sql");
  await repo.sh("git push -q origin work");
  await hub.clone.sh("git fetch -q && git switch -q work && git reset -q --hard HEAD~");
  const theirs = await hub.clone.commit("theirs.js");
  await hub.clone.sh("git push -qf");
  await repo.sh("git fetch -q");
  await repo.follow((await repo.expect("report-and-stop")).help);
  assert.deepEqual(
    [await repo.sh("git rev-parse HEAD"), await hub.bare.sh("git rev-parse work")],
    [theirs, theirs],
  );
});

test("a merge that has stopped at a conflict in the work is finished, and not begun again", async (t) => {
  const { repo, hub, pull } = await withPullRequest(t, "rest");
  await repo.commit("tax.js", "ours\n");
  await repo.sh("git push -q origin work");
  await hub.clone.sh("git fetch -q && git switch -q feat/pay");
  await hub.clone.commit("tax.js", "theirs\n");
  await hub.clone.sh("git push -q");
  pull.node = { mergeable: "CONFLICTING" };
  assert.notEqual((await repo.attempt((await repo.expect("resume")).help[0].run)).code, 0);
  const { help } = await repo.expect("resume");
  assert.match(help[0].why, /resolved and added tax.js/);
  await repo.sh("git checkout -q --ours tax.js && git add tax.js");
  await repo.follow(help);
  await hub.bare.sh("git merge-base --is-ancestor feat/pay work");
});
