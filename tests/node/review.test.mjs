// The review workflow through the command and the library, with real git.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { format } from "prettier";
import { give, membersOf, seat, verdict } from "./support/review.mjs";
import { Folder, rulesOf } from "./support/sandbox.mjs";

const REVIEW = "docs/handoffs/reviews/r.md";

async function withCabinet(t) {
  const repo = await Folder.repository(t);
  seat(
    repo,
    "qa",
    "description: Tests: all of them\nstanding-mandate: plan, execute\ndirectives:\n  execute: >\n    Test it.\nbriefing:\n  - docs/qa.md",
  );
  seat(
    repo,
    "ui",
    'files:\n  # Adjust\n  - "src/**/*.{tsx,vue}"',
    "- **topics:** screen reader, focus — not always",
  );
  seat(
    repo,
    "ops",
    "standing-mandate: audit",
    "- **files:** `Dockerfile`, .env*; deploy scripts (see `notes.md`),\n  ops/*.sh\n- **topics:** auth,\n  secrets",
  );
  repo.write(".claude/skills/execute/SKILL.md", "---\nstanding-mandate: execute\n---\n");
  repo.write(".claude/cabinet/_briefing.md", "# Briefing\n");
  await repo.sh("git add -A && git commit -qm cabinet");
  return repo;
}

async function reviewing(t, flags = "--mode full") {
  const repo = await Folder.repository(t);
  repo.write("a.js", "one\n");
  await repo.ok(`init r --kind review --scope pre-commit --members ada,bob ${flags}`);
  return repo;
}

test("members are chosen by mandate, file or topic, from the index, their own files and the overlay", async (t) => {
  const repo = await withCabinet(t);
  const { review } = await open(repo.dir);
  const chosen = async (query) =>
    (await review.select(query)).members.map(({ name, why }) => `${name}: ${why}`);
  const QA = "qa: standing mandate for execute";
  for (const [query, expected] of [
    [{}, [QA]],
    [{ verb: "audit" }, ["ops: standing mandate for audit"]],
    [
      { files: ["src\\a\\b.vue", "api/.env.local"] },
      ["ops: file api/.env.local matches `.env*`", QA, "ui: file src/a/b.vue matches `src/**/*.{tsx,vue}`"],
    ],
    [
      { files: ["ops/up.sh"], about: "Focus", scope: "file-group" },
      ["ops: file ops/up.sh matches `ops/*.sh`"],
    ],
    [{ files: ["notes.md", "lib/a.tsx", "x/ops/up.sh"], about: "The author, not always, elsewhere" }, [QA]],
    [
      { about: "A Screen-Reader leaks a secret", members: ["cabinet-QA", "eve"] },
      ["ops: topic `secrets`", QA, "ui: topic `screen reader`", "eve: named"],
    ],
  ]) {
    assert.deepEqual(await chosen(query), expected);
  }

  const skills = [
    { name: "cabinet-far", type: "cabinet", path: "far.md", standingMandate: ["execute"] },
    { name: "execute", type: "workflow" },
  ];
  repo.write(".claude/skills/_index.json", JSON.stringify({ skills }));
  repo.write(
    ".claude/cabinet/directives-project.yaml",
    "cabinet-ui:\n  standing-mandate: [execute]\ncabinet-qa:\n  directives:\n    execute: Ours\n",
  );
  seat(repo, "broken", "files: [");
  const { members, issues } = await review.select({});
  assert.deepEqual(
    [members.map(({ name }) => name), members[2].directive, issues.length],
    [["broken", "far", "qa", "ui"], "Ours", 1],
  );
  repo.write(".claude/cabinet/directives-project.yaml", "cabinet-ui: [");
  assert.match(
    (await repo.handoff("init r --kind review --scope pre-impl --mode full")).error,
    /directives-project.yaml:\d/,
  );
});

test("each scope has its own material; the briefs have every part; with no members it is skipped", async (t) => {
  const repo = await withCabinet(t);
  await repo.sh("git switch -qc work");
  await repo.commit("Dockerfile", "FROM scratch\n");
  repo.write("src/決済.tsx", "new\n");
  repo.write("notes/p.md", "Keep the focus.\n");
  const init = (scope, flags = "") =>
    repo.ok(`init ${scope} --kind review --scope ${scope} --mode interactive --full ${flags}`);

  const aggregate = await init("aggregate");
  assert.deepEqual(
    [membersOf(aggregate), aggregate.briefs.material.files],
    [
      ["ops", "qa", "ui"],
      ["Dockerfile", "notes/p.md", "src/決済.tsx"],
    ],
  );
  assert.match(aggregate.briefs.material.diff, /\+FROM scratch.*\+new/s);
  assert.deepEqual(aggregate.briefs.members[1], {
    member: "qa",
    skill: ".claude/skills/cabinet-qa/SKILL.md",
    briefing: [".claude/cabinet/_briefing.md", "docs/qa.md"],
    directive: "Test it.",
  });
  assert.deepEqual(aggregate.briefs.schema.required, [
    "cabinet_member",
    "addressed_by_plan",
    "verdict",
    "concerns",
  ]);
  assert.deepEqual(membersOf(await init("pre-commit")), ["qa", "ui"]);
  assert.deepEqual(membersOf(await init("file-group")), ["ui"]);
  const early = await init("pre-impl", "--plan notes/p.md --files .env");
  assert.deepEqual([membersOf(early), early.briefs.material.plan], [["ops", "qa", "ui"], "Keep the focus."]);
  assert.equal((await init("pre-impl", "--plan notes/p.md --files .env")).changed, false);
  assert.deepEqual(rulesOf(await repo.handoff("init pre-impl --kind review --scope aggregate --mode full")), [
    "record-exists",
  ]);
  assert.equal((await repo.handoff("init x --kind review --mode full")).exit, 2);

  const skipped = await (await Folder.repository(t)).ok(
    "init r --kind review --scope pre-commit --mode interactive",
  );
  assert.deepEqual([skipped.resolution.action, /skipped/.test(skipped.resolution.reason)], ["advance", true]);
});

test("a verdict covers what it saw: an edit outdates it; a commit, its own file and later work do not", async (t) => {
  const repo = await withCabinet(t);
  repo.write("a.js", "one\n");
  const { help } = await repo.ok("init r --kind review --scope pre-commit --mode full");
  repo.write("qa.json", JSON.stringify(verdict("qa", "continue", "Slow")));
  const record = help.at(-1).run.replace("<file>", "qa.json");
  assert.equal((await repo.run(record)).resolution.action, "advance");
  assert.equal((await repo.run(record)).changed, false);
  await repo.sh("git clean -qf qa.json");

  repo.write("Dockerfile", "");
  const stale = await repo.ok("show r --full");
  assert.deepEqual(
    [membersOf(stale), stale.state.stale, stale.briefs.earlier_concerns[0].description],
    [["qa", "ops"], true, "Slow"],
  );
  assert.deepEqual(
    rulesOf(await repo.run(record.replace("qa.json", "-"), { input: JSON.stringify(verdict("qa")) })),
    ["stale-command"],
  );
  await give(repo, "r", verdict("qa"), verdict("ops"));
  await repo.sh("git add -A && git commit -qm work");
  await repo.expect("advance", /2 continue/, "r");
  repo.write("a.js", "later\n");
  await repo.expect("advance", /2 continue/, "r");
  assert.deepEqual(rulesOf(await repo.handoff("init r --kind review --scope pre-commit --mode full")), [
    "record-exists",
  ]);
  assert.equal((await repo.ok("list")).count, "0 open of 1 in docs/handoffs");

  repo.write("p.md", "A plan\n");
  await repo.ok("init early --kind review --scope pre-impl --mode full --plan p.md --files a.js");
  await give(repo, "early", verdict("qa"));
  repo.write("a.js", "code\n");
  await repo.expect("advance", /./, "early");
  assert.equal((await repo.ok("set early --files a.js,b.js")).resolution.action, "start");
  await repo.ok("set early --files a.js");
  repo.write("p.md", "Another plan\n");
  await repo.expect("start", /stale/, "early");
});

test("a stop is lifted by a person, never by new work or by asking again", async (t) => {
  const repo = await reviewing(t);
  const { choices, help } = await give(repo, "r", verdict("ada", "stop", "Leak"), verdict("bob"));
  assert.deepEqual(
    help.map(({ why }) => why),
    ["save the record"],
  );
  assert.deepEqual(rulesOf(await give(repo, "r", verdict("ada"))), ["decision-required"]);
  assert.deepEqual(rulesOf(await repo.handoff("set r --files b.js")), ["decision-required"]);
  assert.deepEqual(rulesOf(await give(repo, "r --member bob", verdict("ada", "stop"))), ["invalid-verdict"]);
  repo.write("a.js", "mended\n");
  await repo.expect("blocked", /halted/, "r");
  repo.write("a.js", "one\n");
  assert.deepEqual(rulesOf(await repo.handoff("decide r override")), ["reason-missing"]);
  const override = choices[0].run.replace("<reason>", "Known");
  await repo.sh(override);
  assert.match(repo.read(REVIEW), /override by Tester <tester@example.test>: Known/);
  repo.write("a.js", "two\n");
  assert.deepEqual(rulesOf(await repo.run(override)), ["stale-command"]);

  assert.equal((await repo.ok("show r --full")).briefs.earlier_concerns[0].description, "Leak");
  const paused = await give(repo, "r", verdict("ada", "pause", "Naming"), verdict("bob"));
  assert.deepEqual(rulesOf(paused), ["stale-command"]);
  await repo.sh(paused.choices[1].run);
  assert.equal((await repo.expect("resume", /addressed/, "r")).concerns[0].description, "Naming");
  await give(repo, "r", verdict("ada", "pause", "Naming"));
  assert.deepEqual(rulesOf(await repo.run(paused.choices[1].run)), ["stale-command"]);
  await repo.sh("handoff decide r abort");
  repo.write("a.js", "three\n");
  await repo.expect("blocked", /abort/, "r");
});

for (const mode of ["full", "interactive", "advisory"]) {
  test(`in ${mode} mode only new failures block, and no override lifts that`, async (t) => {
    const repo = await reviewing(t, `--mode ${mode}`);
    await give(repo, "r", ...["ada", "bob"].map((member) => ({ ...verdict(member), addressed_by_plan: [] })));
    if (mode === "interactive") await repo.sh("handoff decide r proceed");
    const record = (flag, input) => repo.handoff(`set r --${flag} -`, { input });
    assert.equal(
      (await record("failures", '[{"name": "none"}, "[unit] new"]')).resolution.action,
      "stop-ask",
    );
    repo.write("baseline.txt", "none\r\n\r\n# fixed  \r\n");
    const blocked = await repo.ok("set r --baseline-failures baseline.txt");
    assert.deepEqual(
      [blocked.resolution.action, blocked.new_failures, blocked.pre_existing_debt],
      ["blocked", ["[unit] new"], ["none"]],
    );
    assert.deepEqual(rulesOf(await repo.handoff("decide r override --reason x")), [
      "decision-not-applicable",
    ]);
    assert.deepEqual(rulesOf(await record("baseline-failures", "[unit] new")), ["decision-required"]);
    assert.deepEqual(rulesOf(await record("failures", '["cut')), ["invalid-value"]);
    assert.equal((await record("failures", "none")).resolution.action, "advance");
    assert.match(
      repo.read(REVIEW),
      /## New Failures\n\n<!-- prettier-ignore -->\n- none\n\n## Pre-existing Debt\n\n<!-- prettier-ignore -->\n- \\none\n/,
    );
    assert.deepEqual((await record("failures", "")).pre_existing_debt, undefined);
  });
}

test("a clean list of failures is outdated by an edit, and not by the file of an earlier list", async (t) => {
  const repo = await reviewing(t);
  const verdicts = [verdict("ada"), verdict("bob")];
  await give(repo, "r", ...verdicts);
  for (const [name, text] of Object.entries({ "0.txt": "old", "1.txt": "old\nnew", "2.txt": "" })) {
    repo.write(name, text);
    await repo.ok(`set r --${name === "0.txt" ? "baseline-failures" : "failures"} ${name}`);
  }
  await repo.expect("advance", /no new failure/, "r");
  repo.write("a.js", "two\n");
  assert.equal((await give(repo, "r", ...verdicts)).resolution.action, "resume");
  assert.equal((await repo.ok("set r --failures 2.txt")).resolution.action, "advance");
  assert.deepEqual(
    rulesOf(await repo.ok("init typo --kind review --scope file-group --mode full --files a.jss")),
    ["nothing-to-review"],
  );
});

test("a long reason for a member is cut, unless the answer is full", async (t) => {
  const repo = await Folder.repository(t);
  await repo.ok("init r --kind review --scope pre-impl --mode full --about Login --members qa");
  repo.write(REVIEW, repo.read(REVIEW).replace(/^- qa: .*$/m, `- qa: ${"why ".repeat(2000)}`));
  assert.ok((await repo.ok("show r")).output.length < 2048);
  assert.equal((await repo.ok("show r --full")).steps[0].text.length, 7999);
});

test("a later base does not lift a stop", async (t) => {
  const repo = await reviewing(t);
  await give(repo, "r", verdict("ada", "stop", "Leak"), verdict("bob"));
  await repo.sh("git add a.js && git commit -qm work");
  assert.deepEqual(rulesOf(await repo.handoff("set r --base HEAD")), ["decision-required"]);
});

test("a second init is a no-op only if it asks for the same review", async (t) => {
  const repo = await reviewing(t);
  repo.write("a.js", "two\n");
  const again = (flags) => repo.handoff(`init r --kind review --scope pre-commit --mode full ${flags}`);
  assert.equal((await again("--members ada,bob")).changed, false);
  for (const flags of ["--members ada,cy", "--members ada --files b.js"])
    assert.equal((await again(flags)).exit, 1, flags);
});

test("a halt holds its author's commit of work, wherever the record is, until a cancel", async (t) => {
  const repo = await reviewing(t);
  await give(repo, "r", verdict("ada", "stop", "Leak"), verdict("bob"));
  const staged = async (command, env) =>
    rulesOf(await repo.run(`${command} && handoff validate --staged`, { env }));
  assert.deepEqual(await staged("git add docs"), []);
  await repo.sh("git commit -qm review");
  assert.deepEqual(await staged("git add a.js"), ["commit-before-review"]);
  assert.deepEqual(await staged("true", { GIT_AUTHOR_EMAIL: "mate@example.test" }), []);
  assert.deepEqual(await staged(`git rm -q ${REVIEW}`), ["commit-before-review", "record-deleted"]);

  await repo.sh(`git checkout -q HEAD -- ${REVIEW}`);
  repo.write(REVIEW, repo.read(REVIEW).replace(/^author: .*\n/m, ""));
  assert.deepEqual(await staged("true"), ["commit-before-review"]);
  assert.deepEqual(await staged("true", { GIT_AUTHOR_EMAIL: "mate@example.test" }), []);
  await repo.follow((await repo.ok("decide r cancel")).help);
  assert.deepEqual(await staged(`git rm -q ${REVIEW}`), []);
});

test("a formatter outdates no verdict, before the commit or in it; a change of mode does", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("a.js", "f( 'a',1 )");
  await repo.ok("init r --kind review --scope pre-commit --mode full --members ada");
  await give(repo, "r", verdict("ada"));
  chmodSync(join(repo.dir, "a.js"), 0o755);
  await repo.expect("start", /stale/, "r");
  chmodSync(join(repo.dir, "a.js"), 0o644);
  repo.write("a.js", await format(repo.read("a.js"), { parser: "babel" }));
  await repo.expect("advance", /1 continue/, "r");
  await repo.sh("git add -A && git commit -qm work");
  repo.write("a.js", "later();\n");
  await repo.expect("advance", /1 continue/, "r");
});
