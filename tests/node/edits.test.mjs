// Which edits by hand a feature takes, which rests on git. The other kinds are tested beside their rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { Folder, RECORD, record, rulesOf } from "./support/sandbox.mjs";

/** Judges edits of one record, each given as the arguments of `replace` or as a function. */
async function editor(repo, path) {
  const project = await open(repo.dir);
  const check = async (...edit) => {
    const text = repo.read(path);
    const edited = edit.length === 1 ? edit[0](text) : text.replace(...edit);
    assert.notEqual(edited, text);
    const answer = await project.checkEdit(path, edited);
    assert.equal(repo.read(path), text);
    return answer;
  };
  return {
    async passes(...edit) {
      const answer = await check(...edit);
      assert.deepEqual(answer, { checked: 1, issues: [] });
    },
    async denies(edit, rule, set) {
      const answer = await check(...edit);
      assert.ok(answer.code === "refused" && rulesOf(answer).includes(rule), JSON.stringify(answer));
      assert.match(answer.help[0].run, set);
      return answer;
    },
  };
}

test("a feature: prose and legal changes pass, and a move that `set` refuses or records more of does not", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git switch -qc feat/pay");
  assert.equal((await (await open(repo.dir)).checkEdit(RECORD, record())).checked, 1);
  await repo.commit(RECORD, record());
  await repo.sh("git switch -qc work");
  const { passes, denies } = await editor(repo, RECORD);
  await passes((text) => `${text}\nphase: 4 is what the ticket calls it\n`);
  await passes("id: PAY-1", "id: PAY-1 # the ticket\ndomain: payments\nowner: me");
  await passes("  - e2e\n", "");
  await denies(["phase: 0", "phase: 1"], "unverified-end", /^handoff set PAY-1 --phase 1$/);
  await denies(["not_started", "complete"], "unverified-end", /--status complete$/);
  await denies(["round: 1", "round: 1\nrestarts: 1"], "hand-edit", /^handoff show PAY-1$/);
  await denies(["phase: 0", "phase: [0"], "yaml-syntax", /^handoff show PAY-1$/);
  const { help } = await denies(
    ["not_started", "in_progress\nactive_branch: work"],
    "hand-edit",
    /--branch work$/,
  );
  await repo.follow(help);
  assert.equal(repo.fields().phase_status, "in_progress");
  await denies([/active_base: .*/, `active_base: ${"a".repeat(40)}`], "hand-edit", /show/);
});
