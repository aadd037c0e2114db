// Other tools' task files in real git, with the hooks, a formatter and the real OpenSpec.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { format } from "prettier";
import { LOG, openspec, SPEC_KIT, TASKS, ticked } from "./support/checklist.mjs";
import { verdict } from "./support/review.mjs";
import { Folder, RECORD, rulesOf, runsOf } from "./support/sandbox.mjs";

const ID = "001-export";
const FIRST_STRETCH = ["T002", "T003", "T004"];

async function project(t, files = { [TASKS]: SPEC_KIT }) {
  const repo = await Folder.repository(t);
  for (const [path, text] of Object.entries(files)) repo.write(path, text);
  await repo.sh("git add -A && git commit -qm plan");
  repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexec handoff validate --staged\n");
  await repo.sh(`node -e 'fs.chmodSync(".git/hooks/pre-commit", 0o755)'`);
  return repo;
}

async function tracked(t) {
  const repo = await project(t);
  await repo.sh(`handoff init ${ID} --kind checklist && git add -A && git commit -qm track`);
  return repo;
}

const commit = (repo, flags = "") => repo.attempt(`git add -A && git commit -qm work ${flags}`);

async function hook(repo, event, input) {
  const options = { input: JSON.stringify({ cwd: repo.dir, ...input }) };
  const output = await repo.sh(`handoff hook ${event} --harness claude`, options);
  return output === "" ? null : JSON.parse(output).hookSpecificOutput;
}

const write = (repo, content) =>
  hook(repo, "pre-tool", { tool_name: "Write", tool_input: { file_path: join(repo.dir, TASKS), content } });

/** Follows what is printed, as the agent and as a person who approves, until `isOver`. */
async function followUntil(repo, id, isOver) {
  for (let turn = 0; turn < 30; turn++) {
    const answer = await repo.ok(`show ${id}`, { asToon: true });
    assert.ok(Buffer.byteLength(answer.output) < 2048, answer.output);
    if (isOver(answer)) return answer;
    if (answer.resolution.action === "resume") repo.write("src/work.js", `// ${answer.resolution.tasks}\n`);
    for (const run of runsOf(answer.choices?.slice(0, 1) ?? answer.help))
      await repo.sh(run.replace(/<\w+>/g, "text"));
  }
  assert.fail("the work does not end");
}

test("an OpenSpec change goes to its archive, and the real OpenSpec agrees at each step", async (t) => {
  const change = "openspec/changes/add-export";
  const tasks =
    "## 1. Export\r\n\r\n- [ ] 1.1 Add the writer\r\n  - [ ] with quotes\r\n- [ ] 1.2 Add the flag\r\n";
  const repo = await project(t, {
    [`${change}/tasks.md`]: tasks,
    [`${change}/proposal.md`]:
      "## Why\n\nPeople want their orders in a spreadsheet, and copy them by hand today.\n\n## What Changes\n\n- Add an export\n",
    [`${change}/specs/export/spec.md`]:
      "## ADDED Requirements\n\n### Requirement: Export\nThe system SHALL export orders.\n\n#### Scenario: One order\n- **WHEN** a user exports\n- **THEN** a file is written\n",
  });
  const { help } = await followUntil(repo, "add-export", ({ resolution }) => resolution.finished);
  assert.equal(repo.read(`${change}/tasks.md`), tasks.replaceAll("[ ]", "[x]"));
  await openspec(repo, "validate add-export --strict");
  const [listed] = JSON.parse(await openspec(repo, "list --json")).changes;
  assert.deepEqual([listed.completedTasks, listed.totalTasks], [3, 3]);

  await repo.follow(help);
  assert.match(repo.read("openspec/specs/export/spec.md"), /SHALL export orders/);
  assert.equal((await commit(repo)).code, 0);
  const { record, resolution } = await repo.ok("show add-export");
  assert.match(record.path, /^openspec\/changes\/archive\/[\d-]+-add-export\/tasks.md$/);
  assert.equal(resolution.finished, true);
  assert.deepEqual((await repo.ok("validate --since HEAD~2")).issues, []);
  assert.equal((await repo.ok("show")).record, undefined);
});

test("until it is tracked a file is only read, and yields in the briefing", async (t) => {
  const repo = await project(t);
  assert.deepEqual((await repo.at("src").ok("show")).resolution.tasks, ["T002", "T003"]);
  const briefing = async () => (await hook(repo, "session-start", { source: "startup" })).additionalContext;
  assert.match(await briefing(), /tracks none of them yet.*001-export/s);
  assert.equal(await repo.sh("git status --porcelain"), "");
  assert.equal(await write(repo, ticked(SPEC_KIT, "T006")), null);
  repo.write(TASKS, ticked(SPEC_KIT, "T006"));
  assert.equal((await commit(repo)).code, 0);

  await repo.ok("init fix --kind progress --add-task 'Mend the typo'");
  assert.match(await briefing(), /^(?!.*001-export).*- "fix" /s);
});

test("the hook lets a tick through up to a gate, and its commands lead to the review", async (t) => {
  const repo = await tracked(t);
  assert.equal(await write(repo, ticked(SPEC_KIT, "T002", "T003").replace("Document", "Describe")), null);
  assert.match((await write(repo, ticked(SPEC_KIT, "T005"))).permissionDecisionReason, /dependency-open/);
  const denied = await write(repo, ticked(SPEC_KIT, ...FIRST_STRETCH));
  assert.equal(denied.permissionDecision, "deny");
  for (const [, command] of denied.permissionDecisionReason.matchAll(/^- (.*) {2}#/gm))
    await repo.sh(command.replace("<summary>", "text"));
  await repo.expect("report-and-stop", /covers tasks T002, T003, T004/, ID);
});

test("a tick past a gate fails the commit, and CI if the hook is skipped, until a person approves", async (t) => {
  const repo = await tracked(t);
  const base = await repo.sh("git rev-parse HEAD");
  repo.write("src/export/csv.js", "csv\n");
  repo.write(TASKS, ticked(SPEC_KIT, "T002"));
  assert.equal((await commit(repo)).code, 0);
  repo.write(TASKS, ticked(SPEC_KIT, ...FIRST_STRETCH));
  assert.match((await commit(repo)).stderr, /gate-bypassed/);
  await commit(repo, "--no-verify");
  assert.deepEqual(rulesOf(await repo.handoff(`validate --since ${base}`)), ["gate-bypassed"]);

  await followUntil(repo, ID, ({ resolution }) => resolution.action === "start");
  assert.equal((await commit(repo)).code, 0);
  assert.deepEqual((await repo.ok(`validate --since ${base}`)).issues, []);
});

test("a gate holds the claimant's commits, and not a teammate's", async (t) => {
  const repo = await tracked(t);
  repo.write("src/export/csv.js", "csv\n");
  repo.write(TASKS, ticked(SPEC_KIT, "T002", "T003"));
  await repo.ok(`set ${ID} --task T004 --status done-review`);
  assert.match((await commit(repo)).stderr, /commit-before-review/);
  await repo.sh(`git reset -q && git commit -qm log ${LOG} ${TASKS} && git clone -q . ../mate`);
  const mate = repo.at("../mate");
  mate.write("theirs.js", "theirs\n");
  await mate.sh("git config user.email mate@example.test && git config user.name Mate && git add -A");
  await mate.ok("validate --staged");
});

test("a teammate who did an earlier task has it reviewed, and is not held at the gate", async (t) => {
  const repo = await tracked(t);
  const asMate = "git config user.email mate@example.test && git config user.name Mate";
  repo.write("src/export/csv.js", "csv\n");
  repo.write(TASKS, ticked(SPEC_KIT, "T002", "T003"));
  await repo.sh(`${asMate} && git add -A && git commit -qm theirs && git config --remove-section user`);
  const { review } = await repo.ok(`set ${ID} --task T004 --status done-review`);
  assert.deepEqual(
    review.files.map(({ path }) => path),
    ["src/export/csv.js"],
  );
  assert.equal((await commit(repo)).code, 0);

  await repo.sh(`${asMate} && git switch -qc hotfix`);
  await repo.commit("README.md", "Mended\n");
  assert.deepEqual((await repo.ok("validate --since main")).issues, []);
});

test("Prettier changes no claim and no approval, however it wraps", async (t) => {
  const long = SPEC_KIT.replace("Quote commas", `Quote * and __init__ and ${"many, ".repeat(20)}commas`);
  const repo = await project(t, { [TASKS]: ticked(long, "T002", "T003").replaceAll("- [", "* [") });
  repo.write("src/export/csv.js", "csv\n");
  await repo.ok(`set ${ID} --task T004 --status done-review --summary 'Quotes *all* of __them__'`);
  await repo.ok(`decide ${ID} approve`);
  for (const proseWrap of ["always", "never", "preserve"]) {
    for (const path of [TASKS, LOG])
      repo.write(path, await format(repo.read(path), { parser: "markdown", proseWrap }));
    assert.deepEqual(rulesOf(await repo.expect("advance", /T004.*is approved/, ID)), []);
  }
});

test("a phase's tasks can be a checklist, whose gates and reviews `show <feature>` leads through", async (t) => {
  const repo = await project(t);
  await repo.startWork("in_progress");
  await repo.ok(`set PAY-1 --tasks ${ID}`);
  assert.deepEqual(rulesOf(await repo.handoff("set PAY-1 --status in_review")), ["tasks-open"]);
  await followUntil(repo, "PAY-1", ({ resolution }) => resolution.action === "resume");

  await repo.ok(`init look --kind review --scope pre-impl --mode full --members ada --for ${ID}`);
  assert.equal((await repo.ok("show PAY-1")).via.kind, "review");
  assert.equal((await repo.handoff(`set ${ID} --task T002 --status done`)).exit, 1);
  await repo.ok("set look --verdict -", { input: JSON.stringify(verdict("ada")) });

  await followUntil(repo, "PAY-1", ({ via }) => via === undefined);
  assert.equal(repo.read(TASKS), SPEC_KIT.replaceAll("[ ]", "[X]"));
  assert.equal((await commit(repo)).code, 0);
  await repo.ok("set PAY-1 --status in_review");
  assert.equal(repo.fields(RECORD).phase_tasks, LOG);
});

test("the agents of a wave write at once, and no tick or claim is lost", async (t) => {
  const ids = ["T1", "T2", "T3", "T4", "T5", "T6"];
  const text = `${ids.map((id) => `- [ ] ${id} [P] Add src/${id}.js\n`).join("")}- [ ] T7 Join them\n`;
  const repo = await project(t, { [TASKS]: text });
  for (const status of ["in-progress", "done"]) {
    await Promise.all(
      ids.map((id, at) => repo.ok(`set ${at % 2 ? ID : TASKS} --task ${id} --status ${status}`)),
    );
    assert.equal(repo.read(LOG).split(`: ${status}\n`).length, ids.length + 1);
  }
  assert.equal(repo.read(TASKS), ticked(text, ...ids));
  const { state } = await (await open(repo.dir)).show(ID, { full: true });
  assert.deepEqual(state.tasks.at(-1).status, "pending");
});
