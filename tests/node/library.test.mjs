import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { load } from "agent-handoff";
import { open } from "agent-handoff/node";
import { load as loadSlim } from "agent-handoff/slim";
import { parse } from "yaml";
import { printed } from "./support/printed.mjs";
import { Folder, RECORD, record, rulesOf } from "./support/sandbox.mjs";

const require = createRequire(import.meta.url);
const handoff = await load();
const path = RECORD;

test("every entry point gives the same answer, imported or required", async () => {
  const input = { path, text: record({ phase: 2 }) };
  const binary = readFileSync(require.resolve("agent-handoff/handoff.wasm"));
  const others = [
    loadSlim(binary),
    require("agent-handoff").load(),
    require("agent-handoff/slim").load(new WebAssembly.Module(binary)),
  ];
  assert.deepEqual(rulesOf(handoff.validate(input)), ["baseline-missing"]);
  for (const other of await Promise.all(others))
    assert.deepEqual(other.validate(input), handoff.validate(input));
});

test("`set` gives the new text, and a refusal or an unknown key is an answer", async () => {
  const input = { path, text: record({ phase_status: "complete" }) };
  const answer = await handoff.set(input, { phase: 1, status: "not_started", note: undefined });
  assert.equal(answer.text, record({ phase: 1 }).replace("\n---", "\nphases_reached: [0, 1]\n---"));
  assert.equal((await handoff.set(input, { phase: 3 })).code, "refused");
  assert.match((await handoff.set(input, { phse: 1 })).error, /did you mean `phase`/);
  for (const change of [{ phase: 1.5 }, { phase: Number.NaN }, { branch: null }, { layers: [1] }]) {
    assert.equal((await handoff.set(input, change)).code, "usage");
  }
  assert.equal((await handoff.show({ ...input, config: "phase: []" })).code, "invalid-config");
});

test("misuse throws a real Error", async () => {
  for (const input of [undefined, {}, { path }, { path, text: 7 }])
    assert.throws(() => handoff.validate(input), TypeError);
  await assert.rejects(handoff.show({ text: record() }), TypeError);
  await assert.rejects(handoff.set({ path, text: record() }, "phase"), TypeError);
});

test("after a trap the answer is an internal error, and the next call works", () => {
  let text = [];
  for (let depth = 0; depth < 200_000; depth++) text = [text];
  assert.equal(handoff.validate({ path, text }).code, "internal");
  assert.deepEqual(handoff.validate({ path, text: record() }), { checked: 1, issues: [] });
});

test("a callback that is missing, throws, hangs or talks nonsense never advances", async () => {
  const impatient = await load({ timeoutMs: 20 });
  const input = { path, text: record({ phase_status: "in_review", active_branch: "work", active_pr: 4 }) };
  const callbacks = [
    [undefined, /no `pullRequest` callback/],
    [() => assert.fail("offline"), /offline/],
    [() => Promise.reject("a string"), /a string/],
    [() => new Promise(() => {}), /no answer in 20 ms/],
    [() => {}, /returned nothing/],
    [() => ({ state: "merged" }), /malformed/],
  ];
  for (const [pullRequest, reason] of callbacks) {
    const { resolution } = await impatient.show(input, { pullRequest });
    assert.equal(resolution.action, "stop-ask");
    assert.match(resolution.reason, reason);
  }
});

test("a host without git gets an answer from the record alone, marked as unchecked", async () => {
  const answer = await handoff.show({ path, text: record() });
  assert.deepEqual([answer.resolution.action, rulesOf(answer)], ["start", ["fact-unavailable"]]);
});

test("the callbacks of one round run together, and the time comes from the host", async () => {
  // Each waits until the other has been called.
  const waiting = [];
  const meet = () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === 2) for (const release of waiting) release(null);
    });
  const host = { versions: meet, repository: meet, now: () => "2031-02-03T04:05:06Z" };
  const { text } = await handoff.set({ path, text: record() }, { note: "hello" }, host);
  assert.ok(text.endsWith("## Dev Log\n\n- 2031-02-03T04:05:06Z note: hello\n"));
});

test("a project answers as the command does, and takes a replaced callback", async (t) => {
  const repo = await Folder.repository(t);
  await repo.startWork();
  const headCommit = await repo.sh("git rev-parse HEAD");
  class Forge {
    #state = "merged";
    pullRequest({ number }) {
      return {
        number,
        url: "u",
        state: this.#state,
        head: "work",
        headCommit,
        base: "feat/pay",
        mergeCommit: headCommit,
      };
    }
  }
  assert.deepEqual(printed(await (await open(repo.dir)).show("PAY-1")), await repo.ok("show PAY-1"));
  const project = await require("agent-handoff/node").open(repo.dir, { host: new Forge() });
  assert.equal((await project.set("PAY-1", { pr: "#4" })).resolution.action, "advance");
  assert.equal((await project.decide("PAY-1", "approve")).changed, true);
  assert.equal(repo.fields().phase_status, "complete");
});

test("any text written reads back the same through another YAML parser", async () => {
  const pieces = [
    ..."#:-'\"\\[]{},&*!|>%@`\n\t é😀\u0085\u2028\u007f",
    "null",
    "no",
    "12e4567",
    "0123",
    "---",
    ": ",
    " #",
  ];
  let seed = 7;
  const next = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 300; round++) {
    const reason =
      Array.from({ length: 1 + next(5) }, () => pieces[next(pieces.length)])
        .join("")
        .replace(/^[\s\u0085]+|[\s\u0085]+$/g, "") || "x";
    const { text } = await handoff.set({ path, text: record() }, { status: "blocked", reason, note: reason });
    for (const version of ["1.1", "1.2"])
      assert.equal(parse(text.split(/^---$/m)[1], { version }).blocked_reason, reason);
  }
});

test("a host that has git but lacks one of its callbacks advances nothing", async () => {
  const path = "docs/handoffs/reviews/check.md";
  const noGit = { readFile: () => null, filesBelow: () => [], fileExists: () => false };
  const fresh = await handoff.init(
    { path },
    { kind: "review", scope: "pre-commit", mode: "full", members: ["qa"] },
    noGit,
  );
  const verdict = { cabinet_member: "qa", verdict: "continue", concerns: [] };
  const { text, resolution } = await handoff.set({ path, text: fresh.text }, { verdict }, noGit);
  assert.equal(resolution.action, "advance");

  const repository = () => ({ head: "a".repeat(40), branch: "main", remote: null, defaultBranch: "main" });
  const { action, reason } = (await handoff.show({ path, text }, { ...noGit, repository })).resolution;
  assert.match(`${action}: ${reason}`, /^stop-ask: .*`changedSince`/);
});

test("a choice's `call` is taken as it is, and does what its command does", async (t) => {
  const repo = await Folder.repository(t);
  await repo.startWork();
  await repo.ok("set PAY-1 --status blocked --reason stuck");
  const project = await open(repo.dir, { host: { user: () => "Tester <tester@example.test>" } });
  const { run, call } = (await project.show("PAY-1")).choices[0];
  const rehearsal = await repo.run(`${run} --dry-run`);
  const answer = await project[call.verb](call.target, call.change);
  assert.deepEqual([answer.changed, answer.changes], [true, rehearsal.changes]);
});

test("`recognize` tells a file's kind and home by its name and text, and a note from a record", async () => {
  const handoff = await load();
  assert.deepEqual(await handoff.recognize({ path: "PAY-1.md", text: record() }), {
    kind: "feature",
    is_record: true,
    home: RECORD,
    subject: null,
  });
  const note = await handoff.recognize({ path: "notes.md", text: "# Notes\n\nLunch is at noon.\n" });
  assert.equal(note.is_record, false);
});
