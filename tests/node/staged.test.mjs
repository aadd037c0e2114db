// `validate --staged` reads the index.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Folder, RECORD, record } from "./support/sandbox.mjs";

const BROKEN = record({ phase: 2 });

test("the staged bytes are judged, whatever the work tree has, before the first commit too", async (t) => {
  const repo = Folder.create(t);
  const path = "docs/handoffs/決済 v2.md";
  await repo.sh("git init -q");
  repo.write(path, record({ id: "決済 v2", phase: 2 }));
  await repo.sh("git add .");
  repo.write(path, record({ id: "決済 v2" }));
  const answer = await repo.at("src").handoff("validate --staged");
  assert.deepEqual([answer.exit, answer.checked, answer.issues[0].file], [1, 1, path]);
  await repo.ok("validate");
  await repo.sh("git add .");
  repo.write(path, BROKEN);
  await repo.ok("validate --staged");
});

test("records that the commit does not touch, or deletes, do not block it", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit("docs/handoffs/OLD-1.md", "Prose only.\n");
  await repo.commit(RECORD, BROKEN);
  repo.write("code.js", "");
  await repo.sh(`git add . && git rm -q ${RECORD}`);
  assert.equal((await repo.ok("validate --staged")).checked, 0);
});

test("the staged configuration is the one that applies, in each project of a monorepo", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("apps/shop/.handoff.yaml", "folders: {feature: work}\n");
  repo.write("apps/shop/work/PAY-1.md", BROKEN);
  repo.write("apps/admin/.handoff.yaml", "phasse: []\n");
  await repo.sh("git add .");
  repo.write("apps/shop/.handoff.yaml", "");
  const { issues } = await repo.handoff("validate --staged");
  assert.deepEqual(
    issues.map(({ file }) => file),
    ["apps/admin/.handoff.yaml", "apps/shop/work/PAY-1.md"],
  );
});

test("as a pre-commit hook it stops `commit`, `commit -a` and `commit <path>`, in a linked worktree too", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(RECORD, record());
  await repo.commit("src/a.js");
  repo.write(".git/hooks/pre-commit", "#!/bin/sh\nhandoff -C src validate --staged\n");
  chmodSync(join(repo.dir, ".git/hooks/pre-commit"), 0o755);
  await repo.sh("git worktree add -q ../linked");
  for (const checkout of [repo, repo.at("../linked")]) {
    checkout.write(RECORD, BROKEN);
    for (const command of ["git commit -am x", `git commit -m x ${RECORD}`, "git add . && git commit -m x"]) {
      assert.match((await checkout.attempt(command)).stderr, /baseline-missing/, command);
    }
    checkout.write(RECORD, record({ domain: "pay" }));
    await checkout.sh("git commit -am x");
  }
});
