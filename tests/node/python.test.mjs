// examples/show.py is a second host of the same core, so it must give the command's answers.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { python } from "../../js/scripts/toolchain.mjs";
import { printed } from "./support/printed.mjs";
import { Folder, RECORD, ROOT, record } from "./support/sandbox.mjs";

const EXAMPLE = [join(ROOT, "examples", "show.py"), join(ROOT, "pkg", "component.wasm"), RECORD, "--json"];
const END_PHASE = { status: "complete", clear_evidence: true };

async function example(repo, change) {
  const { code, stdout, stderr } = await repo.exec(
    python(),
    change ? [...EXAMPLE, JSON.stringify(change)] : EXAMPLE,
  );
  assert.notEqual(stdout, "", stderr);
  return { code, answer: printed(JSON.parse(stdout)) };
}

/** The example is not told where the package's reference files are. */
function withoutReference({ resolution: { reference: _, ...resolution }, ...rest }) {
  return { ...rest, resolution };
}

async function landed(repo, method) {
  await repo.startWork();
  await repo.commit("src/more.js");
  await repo.sh("git switch -q feat/pay");
  await repo.commit("other.js");
  await repo.merge("work", method);
  await repo.commit("src/pay.js", "changed since\n");
}

/** Each with the action that it must lead to. */
const CASES = {
  "a merge": ["advance", (repo) => landed(repo, "merge")],
  "a squash": ["advance", (repo) => landed(repo, "squash")],
  "a rebase": ["advance", (repo) => landed(repo, "rebase")],
  "a squash beside a nearby edit": [
    "advance",
    async (repo) => {
      await repo.commit("list.txt", "a\nb\nc\nd\n");
      await repo.startWork();
      await repo.commit("list.txt", "A\nb\nc\nd\n");
      await repo.commit("logo.bin", Buffer.from([0, 1, 2]));
      await repo.sh("git switch -q feat/pay");
      await repo.commit("list.txt", "a\nb\nC\nd\n");
      await repo.merge("work", "squash");
    },
  ],
  "a squash after merging main": [
    "advance",
    async (repo) => {
      await repo.startWork();
      await repo.sh("git switch -q main");
      await repo.commit("hotfix.js");
      await repo.sh("git switch -q work && git merge -q -m sync main && git switch -q feat/pay");
      await repo.merge("work", "squash");
    },
  ],
  "a squash that is only on the remote": [
    "advance",
    async (repo) => {
      await repo.startWork();
      await repo.sh(
        "git init -q --bare ../remote && git remote add origin ../remote && git switch -q feat/pay",
      );
      await repo.merge("work", "squash");
      await repo.sh("git push -q --all origin && git reset -q --hard HEAD~1 && git switch -q work");
    },
  ],
  "unmerged work after a squash": [
    "report-and-stop",
    async (repo) => {
      await landed(repo, "squash");
      await repo.sh("git switch -q work");
      await repo.commit("src/pay.js", "one\n  two\nthree\n");
    },
  ],
  "a claim in a worktree": [
    "resume",
    async (repo) => {
      await repo.sh("git switch -qc feat/pay");
      await repo.commit(RECORD, record());
      await repo.sh("git worktree add -q -b work ../side");
      await repo.at("../side").ok("set PAY-1 --status in_progress --branch work");
    },
  ],
  "a fast-forward that only the reflog shows": [
    "advance",
    async (repo) => {
      await repo.sh("git branch feat/pay && git switch -qc work");
      repo.write(RECORD, record());
      await repo.ok("set PAY-1 --status in_review --branch work");
      await repo.commit("ours.js");
      await repo.sh("git switch -q feat/pay && git merge -q work");
    },
  ],
  "a deleted record": [
    "stop-ask",
    async (repo) => {
      await repo.commit(RECORD, record());
      await repo.sh(`git rm -q ${RECORD} && git commit -qm gone`);
    },
  ],
};

for (const [name, [action, prepare]] of Object.entries(CASES)) {
  test(`the Python host gives the command's answer for ${name}`, async (t) => {
    const repo = await Folder.repository(t);
    await prepare(repo);
    const expected = await repo.expect(action);
    assert.deepEqual(withoutReference((await example(repo)).answer), withoutReference(expected));
  });
}

test("its `set` ends a merged phase with the text that the command writes", async (t) => {
  const repo = await Folder.repository(t);
  await landed(repo, "squash");
  const undated = () => repo.read(RECORD).replace(/\d{4}-\S+Z/g, "");
  await repo.ok("set PAY-1 --status complete --clear-evidence");
  const expected = undated();
  await repo.sh("git reset -q --hard");

  assert.equal((await example(repo, END_PHASE)).code, 0);
  assert.equal(undated(), expected);
  assert.equal(await repo.sh("git status --porcelain"), `M ${RECORD}`);
});

test("its `set` refuses to end a phase that is not merged", async (t) => {
  const repo = await Folder.repository(t);
  await repo.startWork();
  const expected = await repo.refuses("set PAY-1 --status complete --clear-evidence", ["unverified-end"]);
  assert.deepEqual(await example(repo, END_PHASE), { code: 1, answer: { ...expected } });
  assert.equal(await repo.sh("git status --porcelain"), "");
});

test("it names a record that is not UTF-8", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, Buffer.from(`${record()}café\n`, "latin1"));
  const { issues } = await repo.refuses("show PAY-1", ["not-utf8"]);
  assert.deepEqual((await example(repo)).answer.issues, issues);
});
