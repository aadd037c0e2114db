// The tool judges only what is its own, and refuses a commit only for what that commit does wrong.

import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { load } from "agent-handoff";
import { open } from "agent-handoff/node";
import { LOG } from "./support/checklist.mjs";
import { GitHub } from "./support/github.mjs";
import { Journey } from "./support/journey.mjs";
import { OUTPUTS, PLAN, plan, progress, Work } from "./support/progress.mjs";
import { Folder, RECORD, record, rulesOf, runsOf } from "./support/sandbox.mjs";
import { PATHS, showcase } from "./support/showcase.mjs";

const NOTES = {
  "docs/handoffs/2031-01-04-session.md": "# Session\n\nWe did X.\n",
  "docs/handoffs/other-tool.md": "---\ntitle: Handoff\nstatus: open\nid: 7\n---\n\nNext: the importer.\n",
  "docs/handoffs/versioned.md": "---\nschema_version: 1\ntitle: Handoff\n---\n",
  "docs/plans/todo-progress.md":
    "| # | Task | Status |\n|-|-|-|\n| 1 | a | Done |\n| 2 | b | Done |\n| 3 | c | Todo |\n",
  "docs/handoffs/latin-1.md": Buffer.from("# Caf\xe9\n", "latin1"),
  "docs/handoffs/reviews/retro.md": "# Retro\n\n- Went well\n",
  "docs/plans/progress.md":
    "# Progress\n\n| # | Status | Task |\n|-|-|-|\n| 1 | shipped | A |\n| 2 | at risk | B |\n",
  "plan/Launch-Plan.md": "---\ntitle: Launch\nstatus: draft\n---\n\n## Steps\n\n- [ ] Announce\n",
  ".works/implementation/a_20310203_0405/loop/progress.md": "# How far we are\n\nHalfway.\n",
};
const BROKEN = record({ phase: 2 });

async function setUp(t) {
  const repo = await Folder.repository(t);
  await repo.sh("handoff setup --harness claude && git add -A && git commit -qm setup");
  return repo;
}

async function commitAll(repo, flags = "") {
  const { code, stdout, stderr } = await repo.attempt(`git add -A && git commit -q -m change ${flags}`);
  return { passes: code === 0, said: stdout + stderr };
}

const QUIET = { passes: true, said: "" };

test("notes at every kind's path are passed over by the commit, lists, hooks and `validate`", async (t) => {
  const repo = await setUp(t);
  for (const [path, text] of Object.entries(NOTES)) repo.write(path, text);
  repo.write(RECORD, record());
  assert.deepEqual(await commitAll(repo), QUIET);

  const count = Object.keys(NOTES).length;
  const { checked, passed_over, issues } = await repo.ok("validate --strict");
  assert.deepEqual([checked, passed_over, issues], [1, count, []]);
  assert.match((await repo.handoff("doctor")).output, new RegExp(`1 valid; ${count} other files`));
  const listed = await repo.ok("list --all");
  assert.deepEqual([listed.records.map(({ id }) => id), listed.issues], [["PAY-1"], undefined]);
  assert.equal((await repo.ok("show")).record.id, "PAY-1");
  const input = JSON.stringify({ hook_event_name: "SessionStart", source: "startup", cwd: repo.dir });
  const briefing = await repo.sh("handoff hook session-start --harness claude", { input });
  assert.deepEqual(briefing.match(/\\n- \S+/g), ['\\n- \\"PAY-1\\"']);
});

test("an editor leaves a note alone, and naming one says why it is no record", async (t) => {
  const repo = await Folder.repository(t);
  const [project, { editor }] = [await open(repo.dir), await load()];
  for (const [path, content] of Object.entries(NOTES)) {
    repo.write(path, content);
    const text = `${content}More.\n`;
    assert.deepEqual((await project.checkEdit(path, text)).issues, [], path);
    assert.deepEqual(await editor.diagnose({ path, text }), { is_ours: false, marks: [] }, path);
    for (const answer of [await project.show(path), await project.set(path, { note: "x" })])
      assert.deepEqual([answer.code, rulesOf(answer)], ["not-found", ["not-a-record"]], path);
    const [{ severity, message }] = (await project.validate([path])).issues;
    assert.match(`${severity} ${message}`, /^warning .*no record.*it lacks a/, path);
  }
  const session = "docs/handoffs/2031-01-04-session.md";
  assert.equal((await repo.handoff("init 2031-01-04-session")).exit, 1);
  assert.equal(repo.read(session), NOTES[session]);
  assert.match((await repo.handoff(`view ${session} --out ../page.html`)).error, /is no record/);
});

test("a note among the records is work, at a gate and in a review", async (t) => {
  const repo = await Work.on(t, ["done"]);
  const note = "docs/handoffs/monday.md";
  await repo.move(1, "in-progress");
  repo.write(note, "# Monday\n");
  await repo.stops("git add -A && git commit -m early", /commit-before-review.*monday/);
  await repo.ok("init check --kind review --scope pre-commit --mode advisory --members qa");
  assert.deepEqual((await repo.ok("show check --full")).briefs.material.files, [note]);
  assert.equal((await repo.move(1, "done-review", OUTPUTS)).review.files[0].path, note);
  await repo.follow((await repo.decide(1, "approve")).help);
  assert.equal(await repo.sh(`git show HEAD:${note}`), "# Monday");
});

test("a record of any kind that loses its marks is still an error", async (t) => {
  const repo = await showcase(t);
  await repo.sh("git add docs plan .works && git commit -qm records && handoff setup");
  // Any text is a task file, so there it is the log that has the marks.
  for (const path of Object.values({ ...PATHS, checklist: LOG })) {
    repo.write(path, "# Notes\n\nOnly prose is left.\n");
    assert.equal((await repo.handoff(`validate ${path}`)).exit, 1, path);
    assert.equal((await repo.handoff(`show ${path}`)).code, "invalid-record", path);
    assert.notEqual((await repo.attempt(`git commit -qm damage ${path}`)).code, 0, path);
    await repo.sh(`git checkout -q ${path}`);
  }
});

test("an error that the parent had stops no commit, and a second one does", async (t) => {
  const repo = await setUp(t);
  repo.write(RECORD, BROKEN);
  assert.equal((await commitAll(repo)).passes, false);
  await commitAll(repo, "--no-verify");

  repo.write(RECORD, BROKEN.replace("---\n", "---\n# Moves every line.\n"));
  const { passes, said } = await commitAll(repo);
  assert.ok(passes);
  assert.match(said, /warning,baseline-missing.*does not bring that in/);
  repo.write(RECORD, record({ phase: 2, phase_status: "blocked" }));
  assert.match((await commitAll(repo)).said, /error,reason-missing/);
});

test("nor does an error in a record that is only renamed, and a wrong new name is still told", async (t) => {
  const repo = await setUp(t);
  repo.write("docs/plans/x-progress.md", progress(["WIP | A", "pending | B"], "Plan: README.md"));
  repo.write(RECORD, record());
  await commitAll(repo, "--no-verify");
  await repo.sh("git mv docs/plans/x-progress.md docs/plans/y-progress.md");
  assert.equal((await commitAll(repo)).passes, true);
  await repo.sh(`git mv ${RECORD} docs/handoffs/PAY-2.md`);
  assert.match((await commitAll(repo)).said, /id-mismatch/);
});

test("nor does an error that a merge takes from either parent", async (t) => {
  const repo = await setUp(t);
  await repo.sh("git switch -qc theirs");
  repo.write(RECORD, BROKEN);
  repo.write(".handoff.yaml", "forg: none\n");
  await commitAll(repo, "--no-verify");
  await repo.sh("git switch -q main");
  await repo.commit("ours.js");
  for (const how of ["--no-ff --no-commit", "--squash"]) {
    await repo.sh(`git merge -q ${how} theirs`);
    assert.equal((await commitAll(repo)).passes, true, how);
    await repo.sh(
      "git reset -q --hard HEAD~1 && git merge -q --no-ff --no-commit theirs && git rm -qf .handoff.yaml",
    );
    repo.write(RECORD, record({ phase: 2, phase_status: "blocked" }));
    assert.equal((await commitAll(repo)).passes, false, how);
    await repo.sh("git reset -q --hard");
  }
});

const SETTINGS = {
  "a linked docs folder": (repo) => symlinkSync(basename(repo.at("notes").dir), join(repo.dir, "docs")),
  async "a clean filter"(repo) {
    const swap = "'sed y/aeiu/eaui/'";
    repo.write(".gitattributes", "docs/** filter=swap\n*.js filter=swap\n");
    await repo.sh(`git config filter.swap.clean ${swap} && git config filter.swap.smudge ${swap}`);
  },
  "a leftover lock": (repo) => repo.write("docs/handoffs/.OLD.md.lock", "1 another-host\n"),
};

for (const [setting, prepare] of Object.entries(SETTINGS)) {
  test(`with ${setting}, approved work is committed and other work is not`, async (t) => {
    const repo = Object.setPrototypeOf(await setUp(t), Work.prototype);
    await prepare(repo);
    repo.write(PLAN, plan(["done"]));
    await repo.sh(`handoff init auth --kind progress --plan ${PLAN} && handoff init PAY-1`);
    assert.deepEqual(await commitAll(repo), QUIET);
    await repo.move(1, "in-progress");
    repo.write("a.js", "some work\n");
    await repo.stops("git add -A && git commit -m early", /commit-before-review/);
    const { review } = await repo.move(1, "done-review", OUTPUTS);
    assert.deepEqual(
      review.files.map(({ path }) => path),
      ["a.js"],
    );
    await repo.follow((await repo.decide(1, "approve")).help);
    assert.equal((await repo.ok("show auth")).resolution.finished, true);

    repo.write(RECORD, repo.read(RECORD).replace("phase: 0", "phase: 2"));
    await repo.stops("git commit -am broken", /baseline-missing/);
  });
}

test("a git client with no node on its PATH commits, with a warning", async (t) => {
  const repo = await setUp(t);
  rmSync(join(repo.base, "bin", "node"));
  repo.write("a.js", "");
  assert.deepEqual(await commitAll(repo), {
    passes: true,
    said: "node is not on PATH, so handoff checked no record\n",
  });
});

test("`init` says that git ignores the record, and its commands lead to the end all the same", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(".gitignore", "docs/\nplan/\n");
  const hub = await GitHub.host(t, repo, "rest");
  assert.deepEqual(rulesOf(await repo.ok("init PAY-1 --layers ''")), ["record-ignored"]);
  await new Journey(repo, hub).toFinish();
  assert.equal(await repo.sh("git log --all --oneline -- docs"), "");

  assert.deepEqual(rulesOf(await repo.ok("init p --kind plan --goal g")), ["record-ignored"]);
  repo.write(PLAN, plan(["done"]));
  const work = Object.setPrototypeOf(repo, Work.prototype);
  assert.deepEqual(rulesOf(await work.ok(`init auth --kind progress --plan ${PLAN}`)), ["record-ignored"]);
  await work.follow((await work.approve(1, { "a.js": "work\n" })).help);
  const finished = await work.ok("show auth");
  await work.follow(finished.help);
  assert.equal(finished.resolution.finished, true);
});

test("`init` picks a branch that git can make", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git branch feature");
  assert.deepEqual(rulesOf(await repo.handoff("init PAY-1 --feature-branch feature/pay")), ["branch-clash"]);
  const { help } = await repo.ok("init PAY-1");
  assert.equal(runsOf(help)[0], "git branch feature-PAY-1");
  await repo.follow(help);
});

test("`init` refuses ids that macOS or Windows could not keep apart, or could not have", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("idea.md", plan([]));
  const kinds = [
    "",
    "--kind progress --plan idea.md",
    "--kind review --scope pre-impl --mode full --plan idea.md",
  ];
  for (const [at, flags] of kinds.entries()) {
    await repo.ok(`init Caf\u00e9-${at} ${flags}`);
    for (const id of [`caf\u00e9-${at}`, `Cafe\u0301-${at}`])
      assert.equal((await repo.handoff(`init ${id} ${flags}`)).exit === 0, false, `${id} ${flags}`);
  }
  for (const id of ["CON", "nul.v2", "a:b", "end.", "what?"])
    assert.equal((await repo.handoff(`init '${id}'`)).exit, 2, id);
});
