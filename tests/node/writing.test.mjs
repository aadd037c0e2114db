// Files and locks.

import assert from "node:assert/strict";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { hostname } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { Folder, RECORD, record, rulesOf } from "./support/sandbox.mjs";

const LOCK = "docs/handoffs/.PAY-1.md.lock";

async function withRecord(t, text = record()) {
  const repo = await Folder.repository(t);
  repo.write(RECORD, text);
  return repo;
}

const leavesOnlyTheRecord = (repo) =>
  assert.deepEqual(fs.readdirSync(join(repo.dir, "docs/handoffs")), ["PAY-1.md"]);

test("of 8 that claim a phase at once, one wins and the rest are told its branch", async (t) => {
  const repo = await withRecord(t);
  const claim = (index) => repo.attempt(`handoff set PAY-1 --status in_progress --branch claim-${index}`);
  const results = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(claim));
  const winner = results.findIndex(({ code }) => code === 0);
  assert.equal(
    results.filter(({ code, stdout }) => code === 1 && stdout.includes(`claim-${winner}`)).length,
    7,
  );
  assert.match((await claim(winner)).stdout, /changed: false/);
});

test("an empty lock is recovered, a live one respected however old, and `show` never waits", async (t) => {
  const repo = await withRecord(t);
  repo.write(LOCK, "");
  await repo.sh("handoff set PAY-1 --note one");
  repo.write(LOCK, `${process.pid} ${hostname()}\n`);
  fs.utimesSync(join(repo.dir, LOCK), 1, 1);
  await repo.expect("start");
  const refusal = await repo.handoff("set PAY-1 --note two", {
    env: { HANDOFF_TIMEOUT_MS: "200" },
    asToon: true,
  });
  assert.deepEqual([refusal.exit, refusal.code], [1, "locked"]);
  assert.ok(refusal.error.includes(LOCK) && repo.read(LOCK));
  fs.rmSync(join(repo.dir, LOCK));
  await repo.refuses("set PAY-1 --phase 1", ["unverified-end"]);
  await repo.ok("set PAY-1 --note three");
  leavesOnlyTheRecord(repo);
});

test("a write keeps the file's mode, and a dry run writes nothing", async (t) => {
  const repo = await withRecord(t);
  fs.chmodSync(join(repo.dir, RECORD), 0o640);
  const dry = await repo.ok("set PAY-1 --layers unit --dry-run");
  assert.deepEqual([dry.changed, dry.dry_run, dry.help, repo.read(RECORD)], [true, true, [], record()]);
  await repo.ok("set PAY-1 --layers unit");
  assert.equal(fs.statSync(join(repo.dir, RECORD)).mode & 0o777, 0o640);
  await repo.at("../empty").ok("init PAY-2 --dry-run");
  await repo.at("../empty").handoff("init PAY-2 --layers typo");
  assert.deepEqual(fs.readdirSync(repo.at("../empty").dir), []);
});

test("a rename that fails is retried, and the old file survives if it keeps failing", async (t) => {
  const repo = await withRecord(t);
  const project = await open(repo.dir);
  const rename = fs.renameSync;
  let failures = 2;
  t.mock.method(fs, "renameSync", (...args) => {
    if (failures-- > 0) throw Object.assign(new Error("EPERM: operation not permitted"), { code: "EPERM" });
    rename(...args);
  });
  syncBuiltinESMExports();
  t.after(() => {
    t.mock.restoreAll();
    syncBuiltinESMExports();
  });
  assert.equal((await project.set("PAY-1", { note: "kept" })).changed, true);
  const saved = repo.read(RECORD);
  assert.match(saved, /note: kept/);
  failures = Number.POSITIVE_INFINITY;
  assert.equal((await project.set("PAY-1", { note: "lost" })).code, "io");
  assert.equal(repo.read(RECORD), saved);
  leavesOnlyTheRecord(repo);
});

test("long text comes from stdin or a file, and stays exactly as it is", async (t) => {
  const repo = await withRecord(t);
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the point is that nothing expands it
  const note = "budget $1,200; keep $& and $$ and ${name}";
  await repo.ok("set PAY-1 --note -", { input: `${note}\n` });
  const project = await open(repo.dir);
  for (let edit = 0; edit < 30; edit++) await project.set("PAY-1", { note: `edit ${edit}` });
  assert.equal(repo.read(RECORD).split(note).length, 2);
  repo.write("why.txt", '--json\n---\n"quoted": #1\n');
  await repo.ok("set PAY-1 --status blocked --reason-file why.txt");
  assert.equal(repo.fields().blocked_reason, '--json\n---\n"quoted": #1');
});

test("a byte-order mark and CRLF survive on disk", async (t) => {
  const text = `\uFEFF${record().replaceAll("\n", "\r\n")}`;
  const repo = await withRecord(t, text);
  await repo.ok("set PAY-1 --layers unit,integration");
  assert.equal(repo.read(RECORD), text.replace("  - e2e\r\n", ""));
});

const NOT_UTF8 = {
  "UTF-16": [Buffer.from(`\uFEFF${record()}`, "utf16le"), /UTF-16/, 1],
  "Latin-1": [Buffer.from(`${record()}café\n`, "latin1"), /not valid UTF-8/, record().split("\n").length],
};
for (const [encoding, [bytes, message, line]] of Object.entries(NOT_UTF8)) {
  test(`${encoding} is named, with its line, and left alone`, async (t) => {
    const repo = await withRecord(t, bytes);
    for (const args of ["show PAY-1", "set PAY-1 --note x", "init PAY-1", "validate"]) {
      const { issues } = await repo.refuses(args, ["not-utf8"]);
      assert.match(issues[0].message, message);
      assert.equal(issues[0].line, line);
    }
    assert.deepEqual(fs.readFileSync(join(repo.dir, RECORD)), bytes);
  });
}

test("a real merge conflict is named by every command, and neither side wins", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(RECORD, record());
  await repo.sh("git switch -qc a");
  await repo.commit(RECORD, record({ round: 2 }));
  await repo.sh("git switch -q main");
  await repo.commit(RECORD, record({ round: 3 }));
  await repo.attempt("git merge a");
  const commands = ["show PAY-1", "set PAY-1 --note x", "decide PAY-1 approve", "init PAY-1", "validate"];
  for (const args of commands) await repo.refuses(args, ["conflict-marker"]);
  assert.match((await repo.handoff("validate --staged")).output, /merge conflict/);
  repo.write(RECORD, repo.read(RECORD).replace(/^[<=>]{7}.*\n/gm, ""));
  for (const args of commands) await repo.refuses(args, ["duplicate-key"]);
});

test("a broken record is listed with its position, beside the sound ones", async (t) => {
  const repo = await withRecord(t, record().replace("phase:", "owner: @builder\nphase:"));
  await repo.ok("init PAY-2");
  repo.write("docs/handoffs/README.md", "# About these files\n");
  const answer = await repo.ok("list");
  assert.deepEqual(
    answer.records.map(({ id, action }) => [id, action]),
    [
      ["PAY-1", "stop-ask"],
      ["PAY-2", "start"],
    ],
  );
  assert.deepEqual(
    [rulesOf(answer), answer.issues[0].line, answer.issues[0].column],
    [["yaml-syntax"], 9, 8],
  );
  await repo.refuses("init PAY-1", ["yaml-syntax"]);
  assert.deepEqual(rulesOf(await repo.handoff("init PAY-2 --layers unit")), ["record-exists"]);
});
