// Kills, crowds and failing disks. `STRESS=1` runs the full counts.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { GitHub } from "./support/github.mjs";
import { seeded } from "./support/random.mjs";
import { BIN, Folder, RECORD, record, which } from "./support/sandbox.mjs";

const [KILLS, WRITERS] = process.env.STRESS ? [1000, 64] : [9, 16];

async function withRecord(t, text = record()) {
  const repo = await Folder.repository(t);
  repo.write(RECORD, text);
  return repo;
}

const besideTheRecord = (repo) =>
  fs.readdirSync(join(repo.dir, "docs/handoffs")).filter((name) => name !== "PAY-1.md");

test(`${KILLS} kills of \`set\` leave the old record or the new one, and the next call works`, async (t) => {
  // A long record takes long enough to write for a kill to land in the middle.
  const before = record({}, `\n${"Prose that is only carried along.\n".repeat(30_000)}`);
  const after = before.replace("  - integration\n  - e2e\n", "");
  const repo = await withRecord(t, before);
  const [project, random] = [await open(repo.dir), seeded(1)];
  const counts = { old: 0, new: 0, "lock left": 0, "temporary file left": 0 };

  /** Each third of the kills counts its delay from another moment: the start, the lock, the write. */
  async function setAndKill(moment, delay) {
    repo.write(RECORD, before);
    const watcher = fs.watch(join(repo.dir, "docs/handoffs"));
    const child = spawn(BIN, ["set", "PAY-1", "--layers", "unit"], {
      cwd: repo.dir,
      env: repo.env,
      stdio: "ignore",
    });
    const kill = () => setTimeout(() => child.kill("SIGKILL"), delay);
    if (moment === "start") kill();
    else watcher.on("change", (_, name) => name.endsWith(moment) && kill());
    const [, signal] = await once(child, "exit");
    watcher.close();
    return signal === "SIGKILL";
  }

  const moments = Object.entries({ start: 250, ".lock": 150, ".tmp": 8 });
  while (counts.old + counts.new < KILLS) {
    const [moment, longest] = moments[(counts.old + counts.new) % moments.length];
    if (!(await setAndKill(moment, random.next() * longest))) continue;
    const text = repo.read(RECORD);
    assert.ok(text === before || text === after, `a record of ${text?.length} characters`);
    counts[text === before ? "old" : "new"]++;
    for (const name of besideTheRecord(repo))
      counts[name.endsWith(".lock") ? "lock left" : "temporary file left"]++;

    assert.equal((await project.set("PAY-1", { layers: ["e2e"] })).changed, true);
    assert.deepEqual(besideTheRecord(repo), []);
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts["lock left"] > 0);
});

test(`${WRITERS} writers at once lose nothing, even when all first meet a dead owner's lock`, async (t) => {
  const repo = await withRecord(t);
  repo.write(
    "docs/handoffs/.PAY-1.md.lock",
    `${spawnSync(process.execPath, ["-e", ""]).pid} ${hostname()}\n`,
  );
  const notes = Array.from({ length: WRITERS }, (_, index) => `writer-${index}.`);
  await Promise.all(notes.map((note) => repo.sh(`handoff set PAY-1 --note ${note}`)));
  assert.deepEqual(
    repo
      .read(RECORD)
      .match(/writer-\d+\./g)
      .sort(),
    notes.sort(),
  );
  assert.deepEqual(besideTheRecord(repo), []);
});

const DISKS = {
  "a full disk": ["cat /dev/zero >docs/filler", /ENOSPC: no space left/],
  "a disk with room for the lock alone": [
    "cat /dev/zero >docs/filler; rm docs/page",
    /ENOSPC: no space left/,
  ],
  "a read-only folder": ["mount -o remount,ro docs", /EROFS: read-only file system/],
};
const cannotMount =
  spawnSync("unshare", ["-rm", "true"]).status !== 0 && "SKIPPED: `unshare -rm` does not work here";

for (const [disk, [spoil, message]] of Object.entries(DISKS)) {
  test(`${disk} is named, and loses nothing`, { skip: cannotMount }, async (t) => {
    const repo = await withRecord(t);
    const script = `cp -r docs ../kept && mount -t tmpfs -o size=64k none docs && cp -r ../kept/* docs && echo >docs/page
      { ${spoil}; } 2>/dev/null
      handoff set PAY-1 --note lost --json; echo $? >../exit
      handoff show PAY-1 >../shown; cp -r docs ../left`;
    const env = { PATH: `${repo.env.PATH}:${process.env.PATH}` };
    const answer = JSON.parse(
      (await repo.exec(which("unshare"), ["-rm", "sh", "-c", script], { env })).stdout,
    );
    assert.deepEqual([repo.read("../exit"), answer.code], ["1\n", "io"]);
    assert.match(answer.error, /^nothing was written: /);
    assert.match(answer.error, message);
    assert.deepEqual(fs.readdirSync(join(repo.dir, "../left/handoffs")), ["PAY-1.md"]);
    assert.equal(repo.read("../left/handoffs/PAY-1.md"), record());
    assert.match(repo.read("../shown"), /action: start/);
  });
}

for (const program of ["git", "gh"]) {
  test(`a ${program} that hangs is named, and loses nothing`, async (t) => {
    const repo = await Folder.repository(t);
    await GitHub.host(t, repo, "gh");
    await repo.startWork();
    await repo.ok("set PAY-1 --pr 1");
    repo.install(program, "exec sleep 20");
    // While gh hangs, the real git must still answer in time.
    const limit = program === "gh" ? 4000 : 1000;
    repo.env.HANDOFF_TIMEOUT_MS = String(limit);
    const before = repo.read(RECORD);
    const { exit, output } = await repo.handoff("set PAY-1 --status complete --clear-evidence");
    assert.deepEqual([exit, repo.read(RECORD)], [1, before]);
    assert.match(
      output,
      new RegExp(`nothing was (written|done).*${program} gave no answer in ${limit} ms`, "s"),
    );
    assert.deepEqual(besideTheRecord(repo), []);
  });
}
