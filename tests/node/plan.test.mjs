// The plan workflow through the command, with real git and real processes.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "agent-handoff";
import { parse } from "yaml";
import { PLAN, plan, task } from "./support/plan.mjs";
import { Folder, record, rulesOf, runsOf } from "./support/sandbox.mjs";

const times = (count, each) => Promise.all(Array.from({ length: count }, (_, at) => each(at + 1)));

test("an agent that runs only what is printed takes a plan from `init` to a strict close", async (t) => {
  const repo = await Folder.repository(t);
  const agent = repo.at("src");
  const { record } = await agent.ok("plan init --title 'Оплата v2' --goal 'Pay: fast'");
  assert.match(record.path, /^plan\/\d{8}-\d{6}-оплата-v2-Plan.md$/);
  const { plan_id, goal, branch, base_sha } = repo.fields(record.path);
  assert.deepEqual(
    [plan_id, goal, branch, base_sha],
    [record.id, "Pay: fast", "main", await repo.sh("git rev-parse HEAD")],
  );
  for (const flags of [
    "API --scope src/T1 --add-criterion 'It pays'",
    "Store --owner sub-agent --deps T1 --scope src/T2",
    "Form --owner sub-agent --deps T1 --scope src/T3",
    "Docs --deps T2,T3 --scope src/T4",
  ]) {
    await agent.ok(`set оплата-v2 --add-task ${flags}`);
  }

  const seen = [];
  for (;;) {
    const { resolution, help, issues, output } = await agent.ok("show оплата-v2 --live text", {
      asToon: true,
    });
    assert.ok(seen.length < 12 && issues === undefined, output);
    seen.push([resolution.action, ...(resolution.tasks ?? [])].join(" "));
    if (resolution.finished) break;
    for (const id of resolution.tasks ?? []) agent.write(`${id}/a.js`, "");
    for (const run of runsOf(help)) await agent.sh(run.replace("<numbers>", "1").replace(/<\w+>/g, "text"));
  }
  assert.deepEqual(seen, [
    "start T1",
    "start T2 T3",
    "resume T2 T3",
    "resume T2 T3",
    "start T4",
    "start",
    "advance",
    "report-and-stop",
  ]);
  assert.deepEqual((await repo.ok(`plan check --strict ${record.path}`)).issues, []);
});

test("16 processes complete 16 tasks and lose nothing; of 8 that claim one task, one wins", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(PLAN, plan(await times(17, (n) => task(`T${n}`))));
  await times(16, (n) => repo.sh(`handoff set auth --task T${n} --status done --note 'note ${n}.'`));
  const { state } = await repo.ok("show auth --full");
  assert.equal(state.tasks.filter(({ status }) => status === "done").length, 16);
  assert.equal(new Set(repo.read(PLAN).match(/note \d+\./g)).size, 16);

  const claim = (n) =>
    repo.handoff(`set auth --task T17 --agent agent-${n} --agent-status running`, { asToon: true });
  const claims = await times(8, claim);
  const winners = claims.flatMap(({ exit }, at) => (exit === 0 ? at + 1 : []));
  assert.equal(winners.length, 1);
  for (const { exit, issues } of claims.filter(({ exit }) => exit !== 0)) {
    assert.deepEqual([exit, issues[0].rule], [1, "second-attempt"]);
    assert.match(issues[0].message, new RegExp(`held by agent-${winners[0]} `));
  }
  assert.equal((await claim(winners[0])).changed, false);
  assert.equal((await repo.ok("plan agents")).attempts.length, 1);
});

test("`plan init` never overwrites, stamps the local time, and outside git needs --dir", async (t) => {
  const folder = Folder.create(t);
  assert.match((await folder.handoff("plan init --title a")).error, /--dir/);
  assert.deepEqual(readdirSync(folder.dir), []);
  const made = await times(4, () =>
    folder.ok("plan init --title a --dir work/plans", { env: { TZ: "Etc/GMT-14" } }),
  );
  assert.equal(readdirSync(join(folder.dir, "work/plans")).length, 4);
  const { created, branch, base_sha } = folder.fields(made[0].record.path);
  assert.deepEqual([branch, base_sha], ["none", "none"]);
  assert.equal(Math.round((Date.parse(`${created}Z`) - Date.now()) / 3_600_000), 14);
  assert.equal((await folder.ok("plan list --dir work/plans")).count, "4 open of 4 in work/plans");
  assert.equal((await folder.ok(`plan status --dir work/plans --id ${made[0].record.id}`)).status, "active");

  const outside = await folder.ok("plan init --title b --goal g --dir ../other/plan");
  await folder.sh(outside.help[0].run.replace(/<\w+>/g, "x"));
  assert.equal((await folder.ok(`plan ready ../${outside.record.path}`)).tasks.length, 1);

  assert.equal((await folder.ok("init fixed --kind plan --goal g")).record.path, "plan/fixed-Plan.md");
  assert.equal((await folder.ok("init fixed --kind plan --goal g")).changed, false);
  assert.deepEqual(rulesOf(await folder.handoff("init fixed --kind plan --goal other")), ["record-exists"]);
});

test("the `plan` commands move the status, and a person's decision is logged", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(PLAN, plan([task("T1")], { keys: { plan_id: "inside" } }));
  const after = async (args) => [
    (await repo.ok(`plan ${args} --id inside`)).resolution.action,
    repo.fields(PLAN).status,
  ];
  for (const command of ["pause", "block", "cancel", "supersede"]) {
    assert.deepEqual(rulesOf(await repo.handoff(`plan ${command} ${PLAN}`)), ["reason-missing"]);
  }
  assert.deepEqual(await after("pause --reason Lunch"), ["stop-ask", "paused"]);
  assert.deepEqual(rulesOf(await repo.handoff("set auth --task T1 --agent a --agent-status running")), [
    "plan-not-active",
  ]);
  assert.deepEqual(await after("block --reason 'No database'"), ["blocked", "blocked"]);
  const { choices, help } = await repo.expect("blocked", /No database/, "auth");
  assert.deepEqual(
    help.map(({ why }) => why),
    ["save the record"],
  );
  await repo.sh(choices[0].run);
  assert.match(repo.read(PLAN), /status: active; decided by Tester/);
  assert.deepEqual(await after("status --set paused"), ["stop-ask", "paused"]);
  assert.deepEqual(rulesOf(await repo.run(choices[0].run)), ["stale-command"]);
  assert.deepEqual(await after("resume"), ["start", "active"]);
  assert.equal((await repo.handoff("plan status --set completed")).exit, 1);
  assert.deepEqual(rulesOf(await repo.handoff("plan supersede --by newer")), ["link-dangling"]);
  await repo.ok("init newer --kind plan --goal g");
  assert.deepEqual(await after("supersede --by newer"), ["report-and-stop", "superseded"]);
  assert.equal(repo.fields(PLAN).superseded_by, "newer");
  await repo.sh("git clean -qf plan/newer-Plan.md");
  await after("resume");
  assert.deepEqual(await after("cancel --reason Dropped"), ["report-and-stop", "cancelled"]);
  await after("resume");
  assert.deepEqual(await after("close --force"), ["report-and-stop", "completed"]);
  assert.deepEqual(
    [
      (await repo.handoff(`plan check ${PLAN}`)).exit,
      (await repo.handoff(`plan check ${PLAN} --strict`)).exit,
    ],
    [0, 1],
  );

  assert.equal((await repo.handoff("plan ready --id absent")).code, "not-found");
  for (const args of [
    "plan nonsense",
    "plan ready",
    "plan init",
    "set auth --agent a",
    "set auth --status done",
  ]) {
    assert.equal((await repo.handoff(args)).exit, 2, args);
  }
  for (const { command } of (await repo.ok("plan --help")).commands) {
    for (const { run } of (await repo.ok(`plan ${command} --help`)).examples.slice(1)) {
      assert.notEqual((await repo.attempt(run)).code, 2, run);
    }
  }
});

test("with several open plans and no id, `show` asks, with their goals", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(PLAN, plan([task("T1")], { keys: { branch: "main" } }));
  repo.write("plan/old-Plan.md", plan([], { keys: { status: "cancelled" } }));
  assert.equal((await repo.ok("show")).record.path, PLAN);
  repo.write("plan/pay-Plan.md", plan([], { keys: { goal: "Users can pay" } }));
  repo.write("docs/handoffs/pay.md", record({ id: "pay" }));
  const { resolution, choices } = await repo.ok("show");
  assert.deepEqual(
    [resolution.action, choices.map(({ why }) => why)],
    ["stop-ask", ["Users can log in", "Users can pay"]],
  );
  assert.equal((await repo.run(choices[1].run)).record.kind, "plan");
  assert.deepEqual(
    (await repo.ok("plan list")).records.map(({ status }) => status),
    ["active", "active", "cancelled"],
  );

  repo.write(PLAN, plan([task("T1", "T1")]));
  assert.deepEqual(rulesOf(await repo.ok("plan list")), ["dependency-cycle"]);
  const staged = await repo.run("git add plan && handoff validate --staged");
  assert.deepEqual([staged.exit, staged.issues[0].rule], [1, "dependency-cycle"]);
});

test("`show` warns where git disagrees, with the evidence, and its action stands", async (t) => {
  const repo = await Folder.repository(t);
  const base = await repo.sh("git rev-parse --short HEAD");
  const tasks = [
    task("T1", "-", "x"),
    task("T2", "-", "x"),
    "T3 | C | main | - | docs\\*.md | [x]",
    task("T4"),
  ];
  const warnings = async (keys) => {
    repo.write(PLAN, plan(tasks, { keys: { branch: "main", base_sha: base, ...keys } }));
    const { issues = [] } = await repo.expect("start", /T4/, "auth");
    return issues.map(({ severity, rule, message }) => `${severity} ${rule} ${message.split(": ").at(-1)}`);
  };
  await repo.commit("src/T1/a.js");
  await repo.commit("docs/deep/stray.md");
  repo.write("docs/new.md", "");
  assert.deepEqual(await warnings(), [
    "warning scope-unchanged T2 (src/T2)",
    "warning outside-scope docs/deep/stray.md",
  ]);
  assert.deepEqual(await warnings({ branch: "none", base_sha: "none" }), []);
  assert.match((await warnings({ branch: "work" }))[0], /other-branch main is checked out.* work/);
  assert.match(
    (await warnings({ base_sha: "0123456" })).join(),
    /^warning base-unknown the base 0123456 is no commit/,
  );
  const sibling = await repo.sh("git commit-tree -m other -p HEAD~ HEAD^{tree}");
  assert.match((await warnings({ base_sha: sibling })).join(), /is no ancestor of HEAD/);
  assert.deepEqual(rulesOf(await repo.handoff("set auth --base nowhere")), ["base-unknown"]);
  await repo.ok("set auth --base HEAD");
  assert.equal(repo.fields(PLAN).base_sha, await repo.sh("git rev-parse HEAD"));

  repo.install("git", "exit 128");
  assert.deepEqual(rulesOf(await repo.expect("start", /T4/, "auth")), ["fact-unavailable"]);
});

test("any goal reads back the same through another YAML parser", async () => {
  const handoff = await load();
  const record = { path: PLAN, text: plan([task("T1")]) };
  const goals = [
    "## Task Checklist",
    "```",
    "<!-- open",
    "_all italic_",
    "*so*",
    "- - -",
    "- [ ] T9",
    "a | b\\",
    "<<<<<<< x",
    "x: y # z",
    "'\"決済",
    "none",
  ];
  for (const goal of [...goals, goals.join("\n"), goals.join("\n\n\n")]) {
    const { text } = await handoff.set(record, { goal }, { now: () => "2031-03-04T05:06:07Z" });
    assert.equal(parse(text.split("---\n")[1]).goal, goal.split(/\s+/).join(" "));
  }
});

test("on a halted plan the `plan` commands are logged decisions, and `set` is refused", async (t) => {
  const repo = await Folder.repository(t);
  await repo.ok("init newer --kind plan --goal g");
  for (const [halt, command, status, logged] of [
    [
      "blocked",
      "resume --reason 'Legal agrees'",
      "active",
      /status: active; Legal agrees; decided by Tester/,
    ],
    ["paused", "status --set Active", "active", /status: active; decided by Tester/],
    ["blocked", "cancel --reason Dropped", "cancelled", /status: cancelled; Dropped; decided by Tester/],
    ["blocked", "status --set paused", "paused", /decided by Tester.*\n.*status: paused/],
    ["blocked", "supersede --by newer", "superseded", /decided by Tester.*\n.*superseded by newer/],
    ["paused", "close --force", "completed", /decided by Tester.*\n.*status: completed/],
  ]) {
    repo.write(PLAN, plan([task("T1")], { keys: { status: halt } }));
    assert.deepEqual(rulesOf(await repo.handoff("set auth --status active")), ["decision-required"]);
    assert.equal((await repo.ok(`plan ${command} --id auth --dry-run`)).changed, true);
    assert.equal(repo.fields(PLAN).status, halt);
    await repo.ok(`plan ${command} --id auth`);
    assert.equal(repo.fields(PLAN).status, status);
    assert.match(repo.read(PLAN), logged);
    assert.equal((await repo.ok(`plan ${command} --id auth`)).changed, false);
  }

  const blocked = plan([task("T1")], { keys: { status: "blocked" } });
  repo.write(PLAN, blocked);
  assert.deepEqual(rulesOf(await repo.handoff("plan close --force --id auth")), ["plan-not-active"]);
  assert.deepEqual(rulesOf(await repo.handoff("plan supersede --by nope --id auth")), ["link-dangling"]);
  assert.equal(repo.read(PLAN), blocked);
});

test("a blocked plan is neither lifted by hand nor deleted until its cancel is committed", async (t) => {
  const repo = await Folder.repository(t);
  const base = await repo.commit(PLAN, plan([task("T1")], { keys: { status: "blocked" } }));
  const staged = async (command) => {
    await repo.sh(`${command} && git add -A`);
    const answer = await repo.handoff("validate --staged");
    await repo.sh("git reset -q --hard");
    return rulesOf(answer);
  };
  repo.write(PLAN, plan([task("T1")]));
  assert.deepEqual(await staged("true"), ["decision-required"]);
  assert.deepEqual(await staged(`git rm -q ${PLAN}`), ["record-deleted"]);
  assert.deepEqual(await staged(`mkdir plan/old && git mv ${PLAN} plan/old`), ["record-deleted"]);

  repo.write("src/T1/half.js", "half\n");
  await repo.follow((await repo.ok("decide auth cancel")).help);
  assert.equal(await repo.sh("git status --porcelain"), "?? src/");
  assert.deepEqual((await repo.ok("show auth")).help, []);
  await repo.sh(`git rm -q ${PLAN} && git commit -qm 'Tidy up'`);
  assert.deepEqual(rulesOf(await repo.ok(`validate --since ${base}`)), []);
});
