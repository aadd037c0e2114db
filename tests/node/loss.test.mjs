// No printed command and no write loses a line that anyone wrote.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "agent-handoff/node";
import { GitHub } from "./support/github.mjs";
import { planOf } from "./support/loop.mjs";
import { Folder, RECORD, record, rulesOf, runsOf, which } from "./support/sandbox.mjs";

const LOCK = "docs/handoffs/.PAY-1.md.lock";
const LINE = "Refunds over 500 need approval.";

/** The last phase's work is merged, and its branch is checked out. */
async function merged(t, method = "merge") {
  const repo = await Folder.repository(t);
  await repo.startWork("in_review", { isLast: true });
  await repo.sh("git switch -q feat/pay");
  await repo.merge("work", method);
  await repo.sh("git switch -q work");
  return repo;
}

async function advance(repo) {
  const { help } = await repo.expect("advance");
  await repo.follow(help);
  return runsOf(help).join("\n");
}

const branchesOf = async (repo) => (await repo.sh("git branch --format='%(refname:short)'")).split("\n");
const withLine = (text) => text.replace("## Dev Log", `${LINE}\n\n## Dev Log`);

for (const method of ["merge", "squash", "rebase"]) {
  test(`a branch that came by ${method} is deleted, unless it has the only copy of a note`, async (t) => {
    const clean = await merged(t, method);
    await advance(clean);
    assert.deepEqual(await branchesOf(clean), ["feat/pay", "main"]);

    const repo = await merged(t, method);
    await repo.commit("docs/handoffs/design.md", "A day of design notes\n");
    await advance(repo);
    assert.equal(await repo.sh("git show work:docs/handoffs/design.md"), "A day of design notes");
  });
}

test("a branch stays if the route has to commit another feature's record on it", async (t) => {
  const repo = await merged(t);
  const other = "docs/handoffs/PAY-2.md";
  await repo.sh("git switch -q feat/pay");
  await repo.commit(other, record({ id: "PAY-2", feature_branch: "feat/two" }));
  await repo.sh("git switch -q work");
  repo.write(other, withLine(record({ id: "PAY-2", feature_branch: "feat/two" })));
  await advance(repo);
  assert.notEqual(await repo.sh(`git log --branches --oneline -S'${LINE}'`), "");
});

test("an untracked file in the way of the switch is stashed, and no other", async (t) => {
  const repo = await merged(t);
  await repo.sh("git switch -q feat/pay");
  await repo.commit("src/theirs.js");
  await repo.sh("git switch -q work");
  repo.write("src/theirs.js", "ours\n");
  repo.write(".env", "KEY=1\n");
  await advance(repo);
  assert.deepEqual([await repo.sh("git show stash^3:src/theirs.js"), repo.read(".env")], ["ours", "KEY=1\n"]);
});

test("a line that a teammate pushed after the last fetch reaches the remote's tip", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "none");
  await repo.startWork("in_progress", { isLast: true });
  await repo.sh("git push -q origin feat/pay work");
  await hub.merge("work", "feat/pay", "merge");
  await repo.sh("git fetch -q && handoff set PAY-1 --status in_review --note ours && git commit -qam review");
  await hub.clone.commit(RECORD, withLine(hub.clone.read(RECORD)));
  await hub.clone.sh("git push -q origin feat/pay");
  await advance(repo);
  const pushed = await hub.bare.sh(`git show feat/pay:${RECORD}`);
  assert.match(pushed, new RegExp(`status: complete.*${LINE}.*note: ours`, "s"));
});

test("a line that was committed on the stale local branch outlives the pull", async (t) => {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, "none");
  await repo.startWork("in_review", { isLast: true });
  await repo.sh("git push -q origin feat/pay work && git switch -q feat/pay");
  await repo.commit(RECORD, `${repo.read(RECORD)}\n${LINE}\n`);
  await repo.sh(
    "git switch -q work && handoff set PAY-1 --note ours && git commit -qam note && git push -q origin work",
  );
  await hub.merge("work", "feat/pay", "squash");
  await repo.sh("git fetch -q");
  await advance(repo);
  const pushed = await hub.bare.sh(`git show feat/pay:${RECORD}`);
  for (const part of [LINE, "note: ours", "status: complete"]) assert.ok(pushed.includes(part), pushed);
});

test("`--from` repeats as a no-op, and waits with a deletion for lines that would go with it", async (t) => {
  const repo = await Folder.repository(t);
  await repo.startWork();
  await repo.sh("git switch -q feat/pay");
  await repo.commit(RECORD, withLine(record()));
  assert.equal((await repo.ok("set PAY-1 --from work")).changed, true);
  assert.equal((await repo.ok("set PAY-1 --from work")).changed, false);
  assert.deepEqual([repo.fields().phase_status, repo.read(RECORD).includes(LINE)], ["in_review", true]);
  await repo.sh(`git commit -qam take && git switch -q work && git rm -q ${RECORD} && git commit -qm fold`);
  await repo.sh("git switch -q feat/pay");
  const { issues } = await repo.refuses("set PAY-1 --from work", ["lines-replaced"]);
  assert.ok(issues[0].message.includes(LINE));
});

async function withRecord(t) {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  return repo;
}

const hasNoSandbox =
  spawnSync("unshare", ["-rpf", "--mount-proc", "true"]).status !== 0 &&
  "SKIPPED: `unshare -rpf` does not work here";

test("writers whose process ids are their sandboxes' own lose nothing", { skip: hasNoSandbox }, async (t) => {
  const repo = await withRecord(t);
  const notes = Array.from({ length: 8 }, (_, at) => `writer-${at}.`);
  const write = (note, at) =>
    repo.sh(
      `${which("unshare")} -rpf --mount-proc sh -c '${"(:); ".repeat(at)} handoff set PAY-1 --note ${note}; :'`,
    );
  for (const output of await Promise.all(notes.map(write))) assert.match(output, /^changed: true$/m);
  assert.deepEqual(
    repo
      .read(RECORD)
      .match(/writer-\d\./g)
      .sort(),
    notes,
  );
});

test("a foreign lock is respected while it is fresh, and recovered once it is not", async (t) => {
  const repo = await withRecord(t);
  const deadHere = spawnSync(process.execPath, ["-e", ""]).pid;
  for (const owner of [`${deadHere} ${hostname()} pid:[1] 5 word`, `${deadHere} another-host`]) {
    repo.write(LOCK, `${owner}\n`);
    const refused = await repo.handoff("set PAY-1 --note early", { env: { HANDOFF_TIMEOUT_MS: "100" } });
    assert.deepEqual([refused.code, repo.read(LOCK)], ["locked", `${owner}\n`]);
    const minuteAgo = new Date(Date.now() - 60_000);
    fs.utimesSync(join(repo.dir, LOCK), minuteAgo, minuteAgo);
    await repo.ok(`set PAY-1 --note '${owner}'`);
    assert.equal(repo.read(LOCK), null);
  }
});

test("a slow writer keeps its lock fresh, and starts again if it loses it all the same", async (t) => {
  const repo = await withRecord(t);
  const age = () => Date.now() - fs.statSync(join(repo.dir, LOCK)).mtimeMs;
  let calls = 0;
  async function now() {
    if (++calls === 1) {
      fs.utimesSync(join(repo.dir, LOCK), 0, 0);
      while (age() > 60_000) await sleep(50);
      fs.rmSync(join(repo.dir, LOCK));
    }
    return "2031-02-03T04:05:06Z";
  }
  const answer = await (await open(repo.dir, { host: { now } })).set("PAY-1", { note: "slow" });
  assert.deepEqual([answer.changed, calls, repo.read(RECORD).match(/slow/g)], [true, 2, ["slow"]]);
});

test("a save during a write is kept: the write starts again, or gives up", async (t) => {
  const repo = await withRecord(t);
  const setAmidSaves = async (saves, note) => {
    const now = () => {
      if (saves-- > 0) fs.appendFileSync(join(repo.dir, RECORD), `\nSaved ${note} ${saves}.\n`);
      return "2031-02-03T04:05:06Z";
    };
    return (await open(repo.dir, { host: { now } })).set("PAY-1", { note });
  };
  assert.equal((await setAmidSaves(1, "once")).changed, true);
  assert.match(repo.read(RECORD), /Saved once 0.*note: once/s);

  const refused = await setAmidSaves(3, "often");
  assert.match(`${refused.code} ${refused.error}`, /^locked .*another program saved/);
  assert.deepEqual(repo.read(RECORD).match(/Saved often|note: often/g), Array(3).fill("Saved often"));
  assert.deepEqual(fs.readdirSync(join(repo.dir, "docs/handoffs")), ["PAY-1.md"]);
});

test("so is a save of a file that is written along with the record", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("plan.md", planOf(1));
  repo.write(".prettierignore", "dist\n");
  let isSaved = false;
  const readFile = ({ path }) => {
    const text = repo.read(path);
    if (path === ".prettierignore" && fs.existsSync(join(repo.dir, ".works")) && !isSaved) {
      isSaved = true;
      repo.write(path, `${text}coverage\n`);
    }
    return text;
  };
  const project = await open(repo.dir, { host: { readFile } });
  assert.deepEqual(rulesOf(await project.init("demo", { kind: "loop", plan: "plan.md" })), []);
  assert.match(repo.read(".prettierignore"), /^dist\ncoverage\n.*progress\.md/s);
});

for (const hasWork of [false, true]) {
  test(`an approved phase's branch is ${hasWork ? "kept if it has work" : "deleted at the end"}`, async (t) => {
    const repo = await Folder.repository(t);
    await repo.commit(".handoff.yaml", "phases: [plan, tests]\n");
    await repo.follow((await repo.ok("init PAY-1")).help);
    if (hasWork) await repo.commit("unmerged.md");
    await repo.follow((await repo.ok("decide PAY-1 approve --reason 'Planned elsewhere'")).help);
    await repo.commit("a.test.js");
    await repo.follow((await repo.expect("resume")).help);
    await repo.sh("git switch -q feature/PAY-1 && git merge -q --no-ff -m merge PAY-1-1-tests");
    await repo.follow((await repo.expect("advance")).help);
    assert.equal(await repo.sh("git branch --list 'PAY-*'"), hasWork ? "PAY-1-0-plan" : "");
  });
}
