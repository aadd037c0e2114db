// `wait`, and the comments that it brings the agent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "agent-handoff/node";
import { format } from "prettier";
import { inReview } from "./support/forge.mjs";
import { GitHub } from "./support/github.mjs";
import { OUTPUTS, PROGRESS, Work } from "./support/progress.mjs";
import { Folder, RECORD } from "./support/sandbox.mjs";

const COMMENTS = [
  { file: "src/my tax.js", line: 3, text: "Round down" },
  { file: "a.js", line: 1, text: "Like so:\n\n```js\nround(tax);\n```", removed: true },
];

async function atGate(t) {
  const repo = await Work.on(t, ["done"], []);
  await repo.move(1, "in-progress");
  repo.write("a.js", "one\n");
  await repo.move(1, "done-review", OUTPUTS);
  return repo;
}

test("at its limit it gives what show gives, and has written nothing; with no stop it answers at once", async (t) => {
  const repo = await atGate(t);
  const files = () =>
    repo.sh(
      `node -e 'for (const f of fs.readdirSync(".", { recursive: true })) console.log(f, fs.statSync(f).mtimeMs)'`,
    );
  const [shown, before] = [await repo.ok("show"), await files()];
  assert.deepEqual(await repo.ok("wait --timeout 1"), shown);
  assert.equal(await files(), before);
  await assert.rejects((await open(repo.dir)).wait("auth", { signal: AbortSignal.timeout(300) }), {
    name: "TimeoutError",
  });
  await repo.decide(1, "approve");
  assert.deepEqual(await repo.ok("wait auth"), await repo.ok("show auth"));
});

test("a note, a pause and a record that is broken for a moment lift nothing, and a decision does", async (t) => {
  const repo = await atGate(t);
  const waiting = repo.ok("wait --timeout 150");
  await repo.ok("set auth --note Meanwhile");
  await repo.decide(1, "stop");
  await sleep(1000);
  const text = repo.read(PROGRESS);
  repo.write(PROGRESS, text.replace("done-review |", "nonsense |"));
  await sleep(1000);
  repo.write(PROGRESS, text);
  repo.write("../comments.json", JSON.stringify(COMMENTS));
  await repo.decide(1, "changes", "--comments ../comments.json");
  const { resolution, comments } = await waiting;
  assert.deepEqual([resolution.action, comments], ["resume", COMMENTS]);
});

test("among several open records it takes the one that waits, also from another worktree", async (t) => {
  const repo = await Work.on(t, []);
  await repo.sh("git worktree add -q -b side ../side");
  await repo.ok("init fix --kind progress --add-task 'Fix (checkpoint: test)'");
  for (const move of ["in-progress", "test-review --expected Fails"])
    await repo.ok(`set fix --task 1 --status ${move}`);
  for (const [folder, target] of [
    [repo, ""],
    [repo.at("../side"), "fix"],
  ]) {
    const { record, resolution } = await folder.ok(`wait ${target} --timeout 0.1`);
    assert.deepEqual([record.id, resolution.action], ["fix", "report-and-stop"]);
  }
});

test("a merge ends the wait, and meanwhile the forge is not asked again for each change on disk", async (t) => {
  const { repo, hub } = await inReview(t, (folder) => GitHub.host(t, folder, "rest"));
  hub.requests.length = 0;
  const started = Date.now();
  const waiting = repo.ok("wait PAY-1 --timeout 3");
  for (let n = 0; n < 5; n++) await sleep(400, repo.write("scratch.txt", `${n}`));
  assert.equal((await waiting).resolution.action, "report-and-stop");
  const periods = 1 + Math.floor(Date.now() / 30_000) - Math.floor(started / 30_000);
  assert.ok(hub.requests.length <= 2 * periods, `${hub.requests.length} requests`);

  const local = await Folder.repository(t);
  await local.startWork("in_review");
  const merged = local.ok("wait --timeout 150");
  await sleep(1000);
  await local.sh("git branch -f feat/pay work");
  assert.equal((await merged).resolution.action, "advance");
});

test("comments outlast a formatter that wraps the log, in a progress file and in a feature", async (t) => {
  const [progress, feature] = [await atGate(t), await Folder.repository(t)];
  await feature.startWork("in_review");
  for (const [repo, path, task] of [
    [progress, PROGRESS, { task: 1 }],
    [feature, RECORD, {}],
  ]) {
    const project = await open(repo.dir, { host: { user: () => "Tester" } });
    assert.deepEqual(
      (await project.decide(path, { decision: "changes", ...task, reason: "Nearly", comments: COMMENTS }))
        .comments,
      COMMENTS,
    );
    repo.write(
      path,
      await format(repo.read(path), { parser: "markdown", proseWrap: "always", printWidth: 20 }),
    );
    const { comments, remarks } = await project.show(path);
    assert.deepEqual(
      [comments.map((one) => ({ ...one, text: one.text.replace("Round\n", "Round ") })), remarks.at(-1).text],
      [COMMENTS, "Nearly"],
    );
  }
});

test("in a package, a checklist's second look has what has changed, and no secret's content", async (t) => {
  const top = await Folder.repository(t);
  const repo = top.at("packages/web");
  repo.write(".handoff.yaml", "forge: none\n");
  repo.write("tasks.md", "- [ ] T001 Build it\n");
  repo.write("server.key", "old\n");
  await repo.sh(
    "git add -A && git commit -qm files && handoff init web --kind checklist --plan tasks.md --gates tasks && git add -A && git commit -qm list",
  );
  await repo.ok("set web --task T001 --status in-progress");
  const present = async (text) => {
    for (const name of ["a.js", "server.key"]) repo.write(name, text);
    await repo.ok("set web --task T001 --status done-review --summary Built");
  };
  await present("one\n");
  await repo.ok("decide web changes --reason More");
  await present("two\n");
  assert.deepEqual((await (await open(repo.dir)).diff("web")).since_last_look, [
    { path: "a.js", before: "one\n", after: "two\n" },
    { path: "server.key", before: null, after: null },
  ]);
  assert.notEqual((await repo.attempt("git cat-file -e $(echo two | git hash-object --stdin)")).code, 0);
  await repo.ok("view web --out ../page.html");
  assert.match(repo.read("../page.html"), /"files":\[\{[^}]*"path":"a.js"/);
});
