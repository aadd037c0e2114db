// Subfolders, odd repositories and odd names.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Folder, RECORD, record, rulesOf } from "./support/sandbox.mjs";

async function startsAndResumes(folder, prefix = "") {
  await folder.follow((await folder.ok(`${prefix} init PAY-1`)).help);
  assert.equal((await folder.ok(`${prefix} show`)).resolution.action, "resume");
}

test("a repository with no commits keeps its default branch", async (t) => {
  const repo = Folder.create(t);
  await repo.sh("git init -q");
  await startsAndResumes(repo);
  assert.equal(await repo.sh("git branch --format='%(refname:short)'"), "PAY-1-0-plan\nfeature/PAY-1\nmain");
});

test("with no repository, records work and nothing is taken for merged", async (t) => {
  const folder = Folder.create(t);
  await folder.ok("init PAY-2");
  await folder.ok("set PAY-2 --status in_review --branch b");
  await folder.expect("stop-ask", /no git repository/, "PAY-2");
  assert.equal((await folder.handoff("validate --staged")).exit, 1);
  fs.rmSync(join(folder.dir, "docs"), { recursive: true });
  await startsAndResumes(folder);
});

test("a detached HEAD, also with an uncommitted record", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git switch -q --detach");
  await startsAndResumes(repo);
  await repo.commit("work.js");
  await repo.sh("git switch -q --detach && handoff decide PAY-1 approve");
  await repo.follow((await repo.expect("advance")).help);
  assert.equal((await repo.expect("resume")).resolution.phase, 1);
});

test("commands run from a subfolder, and from elsewhere with -C, under a path with brackets", async (t) => {
  const repo = await Folder.repository(t, "Work (2031)/[shop]");
  await startsAndResumes(repo.at("src/deep"));
  const other = await Folder.repository(t, "it's here");
  await startsAndResumes(other.at(".."), `-C "it's here"`);
});

test("each project of a monorepo has its own records, and the root validates them all", async (t) => {
  const repo = await Folder.repository(t);
  for (const app of ["[shop]", "admin"]) await repo.commit(`apps/${app}/.handoff.yaml`, "");
  await repo.commit(`apps/admin/${RECORD}`, record({ phase: 9 }));
  const shop = repo.at("apps/[shop]/src");
  await startsAndResumes(shop);
  await repo.at("apps/[shop]/docs/handoffs").expect("resume");
  await shop.ok("set PAY-1 --status in_review");
  await shop.sh("git commit -qam review && git switch -q feature/PAY-1 && git merge -q PAY-1-0-plan");
  await shop.expect("report-and-stop", /no work/);
  await shop.sh("git switch -q PAY-1-0-plan");
  await repo.commit("packages/shared.js");
  await shop.sh("git switch -q feature/PAY-1 && git merge -q PAY-1-0-plan");
  await repo.follow((await repo.expect("advance", /./, `'apps/[shop]/${RECORD}'`)).help);

  const all = await repo.handoff("validate");
  assert.deepEqual([all.exit, all.checked, all.issues[0].file], [1, 2, `apps/admin/${RECORD}`]);
  assert.equal((await shop.ok("validate")).checked, 1);
});

test("names outside ASCII, and names that a shell would read", async (t) => {
  const repo = await Folder.repository(t);
  for (const id of ["Оплата", "決済 v2", "a$(b) & 'c'"]) {
    await repo.sh("git switch -q main");
    const quoted = `'${id.replaceAll("'", `'\\''`)}'`;
    await repo.follow((await repo.ok(`init ${quoted}`)).help);
    assert.equal((await repo.expect("resume", /./, quoted)).record.id, id);
  }
});

test("neither an id nor a link reaches outside the project", async (t) => {
  const repo = await Folder.repository(t);
  const outside = repo.at("../outside");
  outside.write("PAY-1.md", record());
  for (const args of [
    "init ../x",
    "init .hidden",
    "show ../outside/PAY-1.md",
    "set ../outside/PAY-1.md --note x",
  ]) {
    assert.equal((await repo.handoff(args)).exit, 2, args);
  }
  fs.symlinkSync(outside.dir, join(repo.at("docs").dir, "handoffs"));
  for (const args of ["show PAY-1", "set PAY-1 --note x", "init PAY-2"]) {
    assert.deepEqual(rulesOf(await repo.handoff(args)), ["file-unreadable"], args);
  }
  assert.deepEqual([fs.readdirSync(outside.dir), outside.read("PAY-1.md")], [["PAY-1.md"], record()]);
});

test("`show` changes no file of the repository", async (t) => {
  const repo = await Folder.repository(t);
  await repo.startWork();
  await repo.sh("git switch -q feat/pay");
  await repo.merge("work", "squash");
  await repo.sh("git switch -q work");
  fs.utimesSync(join(repo.dir, "README.md"), 1, 1);
  const listing = () =>
    fs
      .readdirSync(repo.dir, { recursive: true })
      .map((name) => `${name} ${fs.statSync(join(repo.dir, name)).mtimeMs}`);
  const before = listing();
  await repo.expect("advance");
  await repo.ok("list");
  assert.deepEqual(listing(), before);
});

for (const [fault, script] of Object.entries({
  fails: "echo 'fatal: broken' >&2; exit 128",
  hangs: "sleep 20",
})) {
  test(`a git that ${fault} is never an answer`, async (t) => {
    const repo = await Folder.repository(t);
    repo.write(RECORD, record({ phase_status: "complete" }));
    repo.install("git", script);
    if (fault === "hangs") repo.env.HANDOFF_TIMEOUT_MS = "500";
    await repo.expect("stop-ask", /could not verify: git/);
    assert.equal((await repo.refuses("set PAY-1 --phase 1 --status not_started", [])).code, "unavailable");
  });
}

test("a partial clone says which copy it lacks, and fetches nothing", async (t) => {
  const repo = await Folder.repository(t);
  await repo.startWork();
  await repo.sh("git switch -q feat/pay && git config uploadpack.allowFilter true");
  await repo.sh(`git clone -q --filter=blob:none 'file://${repo.dir}' ../partial`);
  const partial = repo.at("../partial");
  const { resolution } = await partial.expect("stop-ask", /partial clone/);
  await partial.sh(resolution.reason.split("run: ")[1]);
  assert.match((await partial.ok("show PAY-1")).resolution.reason, /record on origin\/work/);
});
