// What lies untracked in a work tree: secrets, other checkouts and data. None is shown, copied or committed.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { serve } from "./support/browser.mjs";
import { OUTPUTS, PROGRESS, Work } from "./support/progress.mjs";
import { Folder, rulesOf, runsOf } from "./support/sandbox.mjs";

const KEY = "sk_live_DUMMY";
const REVIEW = "init check --kind review --scope pre-commit --mode full --members qa";

const filesIn = async (repo, commit = "HEAD") =>
  (await repo.sh(`git show -z --format= --name-only ${commit}`)).split("\0").filter(Boolean);
const commit = (repo, { help }) => repo.sh(runsOf(help).find((run) => run.includes("git commit")));

/** A task at its gate, among a new secret, a staged one, a tracked one and a sample. */
async function amongSecrets(t) {
  const repo = await Work.on(t, ["done"]);
  await repo.commit("deploy/server.pem", "old\n");
  await repo.move(1, "in-progress");
  for (const path of [".env", "config/credentials.json", "deploy/server.pem"])
    repo.write(path, `${KEY} ${path}\n`);
  repo.write(".env.example", "KEY=sample-value\n");
  repo.write("a.js", "visible-work\n");
  await repo.sh("git add config");
  return [repo, await repo.move(1, "done-review", OUTPUTS)];
}

test("a secret is named at the gate, and is in no record, export or served page", async (t) => {
  const [repo, presented] = await amongSecrets(t);
  assert.match(presented.issues.find(({ rule }) => rule === "secret-file").message, /\.env, config\/cred/);
  assert.ok(presented.review.files.some(({ path }) => path === ".env"));
  assert.ok(!repo.read(PROGRESS).includes((await repo.sh("git hash-object .env")).slice(0, 7)));

  await repo.ok("view --out ../page.html");
  const { url } = await serve(t, repo);
  const body = JSON.stringify({ ask: "facts", record: PROGRESS });
  const served = await fetch(`${url}backend`, {
    method: "POST",
    body,
    headers: { origin: new URL(url).origin },
  });
  for (const text of [repo.read("../page.html"), await served.text()]) {
    assert.deepEqual(
      [KEY, "visible-work", "sample-value", "server.pem"].map((part) => text.includes(part)),
      [false, true, true, true],
    );
  }
});

test("a review's brief names secrets, and has none of their content, also as its plan", async (t) => {
  const [repo] = await amongSecrets(t);
  assert.ok(rulesOf(await repo.ok(REVIEW)).includes("secret-file"));
  const { briefs, output } = await repo.ok("show check --full");
  assert.deepEqual(briefs.material.withheld, [".env", "config/credentials.json", "deploy/server.pem"]);
  assert.match(briefs.material.diff, /visible-work/);
  assert.ok(!output.includes(KEY));

  const asPlan = await repo.handoff(
    "init p --kind review --scope pre-impl --mode full --members qa --plan .env --full",
  );
  assert.deepEqual([asPlan.exit, asPlan.output.includes(KEY)], [1, false]);
  assert.match(asPlan.output, /marks it as a secret/);
});

test("the printed commit takes the reviewed files, and no secret, worktree or stray", async (t) => {
  const [repo] = await amongSecrets(t);
  await repo.sh("git worktree add -q .claude/worktrees/side -b side && git init -q vendor/lib");
  await repo.decide(1, "approve");
  repo.write("docs/handoffs/notes.md", "Written after the review.\n");
  const answer = await repo.expect("advance", /./, "auth");
  await repo.follow(answer.help);
  assert.deepEqual(await filesIn(repo), [".env.example", "a.js", PROGRESS]);
  assert.match(repo.read(PROGRESS), /✅ done/);
});

test("so does that of a task with no gate, whose files are listed when it runs", async (t) => {
  const repo = await Work.on(t, []);
  const started = await repo.move(1, "in-progress");
  const names = ["-n.js", "a b.js", "line\nbreak.js", "src/[id].js", '"quoted".js', ":colon.js"];
  for (const path of [...names, ".env.local"]) repo.write(path, "x\n");
  await repo.sh("git worktree add -q .worktrees/side -b side && git rm -q README.md");
  await commit(repo, started);
  assert.deepEqual((await filesIn(repo)).sort(), [...names, PROGRESS, "README.md"].sort());
});

test("thousands of reviewed files are committed, and reverted, by short commands", async (t) => {
  const repo = await Work.on(t, ["done"]);
  const paths = Array.from({ length: 3000 }, (_, at) => `generated/a-folder-with-a-long-name/file-${at}.js`);
  const approved = await repo.approve(1, Object.fromEntries([...paths, ".env"].map((path) => [path, path])));
  assert.ok(Buffer.byteLength(approved.output) < 2000, approved.output);
  await commit(repo, approved);
  assert.deepEqual((await filesIn(repo)).sort(), [...paths, PROGRESS].sort());

  await repo.move(1, "code-review", "--commit HEAD");
  const reverted = await repo.decide(1, "revert");
  assert.ok(Buffer.byteLength(reverted.output) < 2000, reverted.output);
  await repo.follow(reverted.help);
  assert.equal(await repo.sh("git ls-files generated"), "");
  assert.equal(repo.read(".env"), ".env");
});

test("a folder that was not ignored is named, and stays out of every record", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.move(1, "in-progress");
  repo.write("a.js", "work\n");
  for (let at = 0; at < 10_001; at++) repo.write(`web/node_modules/p${at % 50}/${at}.js`, "");
  const atGate = await repo.refuses(`set auth --task 1 --status done-review ${OUTPUTS}`, "limit-exceeded");
  for (const { output } of [atGate, await repo.handoff(REVIEW)])
    assert.match(output, /refused.*web\/node_modules\/ has 10001 files/s);
  await repo.expect("resume", /./, "auth");
  const piped = await repo.attempt("handoff files auth | git add --pathspec-from-file=-");
  assert.deepEqual([piped.code, piped.stderr.includes("gate is not approved")], [128, true]);

  repo.write(".gitignore", "node_modules\n");
  assert.equal((await repo.move(1, "done-review", OUTPUTS)).review.files.length, 2);
});

test("no answer stores a file, and one that needs no content reads none", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("handoff init p --kind plan --goal g && handoff set p --add-task A --scope a.js");
  repo.write(".git/info/attributes", "*.bin filter=spy\n");
  await repo.sh("git config filter.spy.clean 'echo >>../read; cat'");
  repo.write("dump.bin", "data\n");
  const env = { TMPDIR: repo.at("../tmp").dir };
  const objects = await repo.sh("git count-objects");

  await repo.ok("show p", { env });
  assert.equal(repo.read("../read"), null);
  await repo.ok(`${REVIEW} --full`, { env });
  assert.notEqual(repo.read("../read"), null);
  assert.deepEqual([await repo.sh("git count-objects"), fs.readdirSync(env.TMPDIR)], [objects, []]);
});
