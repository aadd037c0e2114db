// `handoff mcp`, driven by the official client.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { connect, ERAS } from "./support/mcp.mjs";
import { Folder } from "./support/sandbox.mjs";

const PROGRESS = "docs/plans/auth-progress.md";

async function atTheGate(repo, call, moreTasks = "") {
  await repo.commit("auth.md", `## Task 1: Login (checkpoint: done)\n${moreTasks}`);
  await call("init", { id: "auth", fields: { kind: "progress", plan: "auth.md" } });
  await call("set", { target: "auth", change: { task: 1, status: "in-progress" } });
  repo.write("login.js", "one\ntwo\n");
  const change = {
    task: "1",
    status: "done-review",
    summary: "By password",
    refactoring: "none",
    lessons: "none",
  };
  assert.equal((await call("set", { target: "auth", change })).resolution.action, "report-and-stop");
}

for (const era of Object.keys(ERAS)) {
  test(`${era}: a gated task reaches done, with an approval that only the person gives`, async (t) => {
    const repo = await Folder.repository(t);
    const forms = [];
    const replies = [
      { action: "decline" },
      { action: "accept", content: { decision: "approve", reason: "Reads well" } },
    ];
    const { call } = await connect(t, repo, { era, person: (form) => replies[forms.push(form) - 1] });
    await atTheGate(repo, call);
    const done = () => call("set", { target: "auth", change: { task: 1, status: "done", commit: "HEAD" } });
    assert.equal((await done()).code, "refused");

    const before = repo.read(PROGRESS);
    assert.equal((await call("decide", { target: "auth", decision: "approve" })).changed, false);
    assert.equal(repo.read(PROGRESS), before);
    assert.equal((await call("decide", { target: "auth" })).resolution.action, "advance");
    assert.match(forms[1].message, /summary: By password.*login.js \+2 -0/s);
    assert.deepEqual(forms[1].requestedSchema.properties.decision.enum, [
      "approve",
      "changes",
      "revert",
      "skip",
      "stop",
    ]);
    assert.match(repo.read(PROGRESS), /approve.*Tester.*Reads well|approve.*Reads well.*Tester/s);

    await repo.sh("git add -A && git commit -qm login");
    assert.equal((await done()).resolution.finished, true);
  });

  test(`${era}: without elicitation, the person gets the commands and nothing is decided`, async (t) => {
    const repo = await Folder.repository(t);
    const { call } = await connect(t, repo, { era });
    await atTheGate(repo, call);
    const { changed, choices } = await call("decide", { target: "auth", decision: "approve" });
    assert.deepEqual([changed, (await call("show")).resolution.action], [false, "report-and-stop"]);
    assert.equal((await call("set", { target: "auth", change: { decision: "approve" } })).code, "usage");
    await repo.sh(choices[0].run);
    assert.equal((await call("show")).resolution.action, "advance");
  });

  test(`${era}: each call is about the worktree that the client has as its root`, async (t) => {
    const repo = await Folder.repository(t);
    await repo.sh("git worktree add -q -b work '../other tree'");
    const linked = repo.at("../other tree");
    const roots = [linked.dir];
    const person = () => ({ action: "accept", content: { decision: "approve" } });
    const { call } = await connect(t, repo, { era, person, roots });
    await atTheGate(linked, call);
    assert.equal((await call("decide", { target: "auth" })).resolution.action, "advance");
    assert.equal(await repo.sh("git status --porcelain"), "");
    roots[0] = repo.base;
    assert.deepEqual((await call("list")).records, []);
  });
}

test("an answer to a form whose review has since changed decides nothing", async (t) => {
  const repo = await Folder.repository(t);
  const person = async () => {
    await repo.sh("handoff decide auth changes --task 1 --reason more");
    await repo.sh(
      "handoff set auth --task 1 --status done-review --summary Other --refactoring none --lessons none",
    );
    return { action: "accept", content: { decision: "approve" } };
  };
  const { call } = await connect(t, repo, { person });
  await atTheGate(repo, call);
  assert.match((await call("decide", { target: "auth" })).error, /changed while the person was asked/);
});

test("a decision that no gate lists can be put to the person, unless it would be refused", async (t) => {
  const repo = await Folder.repository(t);
  const { call } = await connect(t, repo, {
    person: () => ({ action: "accept", content: { decision: "approve" } }),
  });
  await call("init", { id: "PAY-1" });
  assert.match((await call("decide", { target: "PAY-1" })).error, /nothing waits/);
  assert.equal((await call("decide", { target: "PAY-1", decision: "bless" })).code, "usage");
  assert.equal((await call("decide", { target: "PAY-1", decision: "approve" })).resolution.action, "advance");
});

test("a decision about one task is never taken for the task at the gate", async (t) => {
  const repo = await Folder.repository(t);
  const forms = [];
  const person = (form) => forms.push(form) && { action: "accept", content: { decision: "skip" } };
  const { call } = await connect(t, repo, { person });
  await atTheGate(repo, call, "## Task 2: Logout\n");
  await call("decide", { target: "auth", decision: "skip", task: "2" });
  const { state } = await call("show", { target: "auth", full: true });
  assert.deepEqual(
    [forms[0].message, ...state.tasks.map(({ status }) => status)],
    ["auth: task 2", "done-review", "skipped"],
  );
});

test("the tools give the command's answers, with true annotations, in under 6 KB", async (t) => {
  const repo = await Folder.repository(t);
  const { client, call } = await connect(t, repo);
  const { tools } = await client.listTools();
  assert.ok(JSON.stringify(tools).length < 6000, `${JSON.stringify(tools).length}`);
  assert.deepEqual(
    tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]),
    [
      ["show", true],
      ["list", true],
      ["validate", true],
      ["init", false],
      ["set", false],
      ["verify", false],
      ["decide", false],
    ],
  );
  assert.doesNotMatch(JSON.stringify(tools), /"type":\[/, "Gemini models take one type for a key");
  assert.equal((await call("init", { id: "PAY-1", dry_run: true })).dry_run, true);
  assert.equal(await repo.sh("git status --porcelain"), "");
  await call("init", { id: "PAY-1", fields: { layers: ["unit"] } });
  for (const [name, input, args] of [
    ["show", { full: true }, "show --full"],
    ["list", { all: true }, "list --all"],
    ["validate", {}, "validate"],
    ["set", { target: "PAY-1", change: { phase: 1 } }, "set PAY-1 --phase 1"],
  ]) {
    assert.deepEqual(
      await call(name, input),
      JSON.parse((await repo.attempt(`handoff ${args} --json`)).stdout),
    );
  }
});

test("a project whose folder is gone is named as that", async (t) => {
  const repo = await Folder.repository(t);
  const { call } = await connect(t, repo);
  await call("list");
  rmSync(repo.dir, { recursive: true });
  assert.match((await call("show")).error, /folder .*shop is gone/);
});
