// What users stored with a released build opens, whole, in this one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { format } from "prettier";
import { Folder, ROOT } from "./support/sandbox.mjs";

const stored = (name) => readFileSync(join(ROOT, "tests", "released", name), "utf8");
const ANSWERS = Object.entries(JSON.parse(stored("answers.json")));

async function restore(t) {
  const repo = Folder.create(t);
  await repo.sh("git init -q && git fast-import --quiet", { input: stored("repository.fast-import") });
  await repo.sh("git reset -q --hard && git restore --source uncommitted . && git branch -qD uncommitted");
  // This note was written after `login` was presented, and would rightly outdate that review.
  repo.write(".git/info/exclude", "idea.md\n");
  return repo;
}

/** A later build may add keys to an answer. */
function narrowed(value, like) {
  if (Array.isArray(value)) return value.map((each, at) => narrowed(each, like?.[at]));
  if (value?.constructor !== Object || like?.constructor !== Object) return value;
  return Object.fromEntries(Object.keys(like).map((key) => [key, narrowed(value[key], like[key])]));
}

test("every record gives the state and the action that it gave then, and takes a write", async (t) => {
  const repo = await restore(t);
  await repo.ok("validate");
  for (const [id, expected] of ANSWERS)
    assert.deepEqual(narrowed(await repo.ok(`show ${id} --full`), expected), expected, id);

  await repo.ok("set demo --line 'TASK-002: developer done status=DONE'");
  for (const id of ["PAY-1", "search", "design"]) await repo.ok(`set ${id} --note 'Still going'`);
  await repo.follow((await repo.ok("decide login approve --task 2")).help);
  assert.deepEqual((await repo.expect("start", /./, "login")).resolution.tasks, ["3"]);
});

test("and the same action after Prettier, although those records do nothing to keep it off", async (t) => {
  const repo = await restore(t);
  const records = (await repo.sh("git ls-files -co docs plan .works")).split("\n");
  for (const proseWrap of ["preserve", "always", "never"]) {
    for (const path of records.filter((path) => path.endsWith(".md")))
      repo.write(path, await format(repo.read(path), { parser: "markdown", proseWrap, singleQuote: true }));
    for (const [id, { resolution }] of ANSWERS)
      assert.deepEqual((await repo.ok(`show ${id}`)).resolution, resolution, `${id}, ${proseWrap}`);
  }
});

test("a stored gate is approved as it was presented, and not once a file has been added", async (t) => {
  const repo = await restore(t);
  assert.equal((await repo.ok("decide login approve --task 2 --dry-run")).resolution.action, "advance");
  repo.write(".git/info/exclude", "");
  await repo.expect("resume", /changed since it was presented: idea.md$/, "login");
});
