import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Folder, RECORD, ROOT, record } from "./support/sandbox.mjs";

test("wrong usage exits 2, names the mistake, and runs no git", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  repo.install("git", "echo > ran-git");
  const mistakes = {
    frobnicate: /unknown command frobnicate/,
    "show --phase 1": /unknown flag --phase; valid: .*--full/,
    "show PAY-1 extra": /unexpected argument extra/,
    "set --note x": /<id or path> is missing/,
    "set PAY-1": /nothing to set/,
    "set PAY-1 --note --full": /--note needs a value/,
    "set PAY-1 --phase one": /whole number/,
    "set PAY-1 --phase 1 --phase 2": /twice/,
    "set PAY-1 --status incomplete": /not_started, in_progress, in_review, complete, blocked/,
    "set PAY-1 --pr twelve": /a number, "#12", "!12" or a URL/,
    "set PAY-1 --branch=--force": /name that git allows/,
    "set PAY-1 --clear phase": /cannot be cleared/,
    "set PAY-1 --clear-evidence=yes": /takes no value/,
    "set PAY-1 --note-file nowhere": /cannot read nowhere/,
    "decide PAY-1 aprove": /did you mean `approve`/,
    "init PAY-2 --kind sprint": /no kind of record/,
    "-C nowhere list": /not a folder/,
    [`-C ${RECORD}/x list`]: /not a folder/,
  };
  for (const [args, message] of Object.entries(mistakes)) {
    const answer = await repo.handoff(args);
    assert.deepEqual([answer.exit, Object.keys(answer)], [2, ["error", "code", "issues", "help"]], args);
    assert.match(answer.error, message);
  }
  assert.equal(repo.read("ran-git"), null);
});

test("the home view, the version and every --help", async (t) => {
  const repo = await Folder.repository(t);
  const home = await repo.ok("");
  assert.deepEqual(Object.keys(home), ["bin", "description", "count", "records", "help"]);
  assert.equal(home.count, "0 open of 0 in docs/handoffs");
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const flag of ["--version", "-v", "-V", "-- --version"])
    assert.equal(await repo.sh(`handoff ${flag}`), version);
  repo.write("verdict.json", '{"cabinet_member":"qa","verdict":"continue"}');
  repo.write("specs/001-export/tasks.md", "- [x] T003 Add the writer\n");
  for (const { command } of (await repo.ok("--help")).commands) {
    const help = await repo.ok(`${command} --help`);
    assert.ok(help.usage.startsWith(`handoff ${command}`) && help.examples.length >= 2, command);
    for (const { run } of help.examples) {
      if (command === "view") assert.doesNotMatch((await repo.start(t, run)).output, /code: usage/, run);
      else assert.notEqual((await repo.attempt(run)).code, 2, run);
    }
    // An example with no id needs a branch that has one open record.
    if (command === "decide") await repo.ok("decide typo cancel");
  }
});

test("a write answers with its changes and the next step, and --full adds the state", async (t) => {
  const repo = await Folder.repository(t);
  await repo.ok(
    "init PAY-1 --feature-branch feat/pay --layers e2e,unit --domain billing --surface 'web: checkout'",
  );
  const answer = await repo.ok("set PAY-1 --layers unit --clear domain --full");
  assert.deepEqual(Object.keys(answer), [
    "record",
    "changed",
    "uncommitted",
    "changes",
    "resolution",
    "help",
    "caption",
    "phases",
    "state",
  ]);
  assert.deepEqual(
    answer.changes.map(({ field }) => field),
    ["domain", "layers"],
  );
  assert.deepEqual(answer.state, repo.fields());
  assert.equal(answer.state.surface, "web: checkout");
});

test("default output stays under 2 KB and counts what it leaves out", async (t) => {
  const repo = await Folder.repository(t);
  for (let index = 0; index < 120; index++) {
    repo.write(`docs/handoffs/F-${index}.md`, record({ id: `F-${index}`, phase: index % 2 ? 0 : 2 }));
  }
  repo.write(RECORD, record({ phase_status: "blocked", blocked_reason: "長".repeat(50_000) }));
  const note = "x".repeat(9000);
  for (const args of ["", "validate", "show", "show PAY-1", `set PAY-1 --note ${note}`]) {
    for (const format of ["", "--json"]) {
      // What people wrote is given whole, once, and is all that may go beyond the limit.
      const stdout = (await repo.attempt(`handoff ${args} ${format}`)).stdout.replace(note, "");
      assert.ok(
        Buffer.byteLength(stdout) < 2048,
        `${args.slice(0, 20)} ${format}: ${Buffer.byteLength(stdout)} bytes`,
      );
    }
  }
  assert.deepEqual((await repo.ok("show PAY-1")).remarks, [{ with: "note", text: note }]);
  const [list, validation] = [await repo.ok("list"), await repo.handoff("validate")];
  assert.equal(list.records.length + list.omitted.records, 121);
  assert.equal(validation.issues.length + validation.omitted.issues, 60);
  assert.equal((await repo.handoff("validate --full")).issues.length, 60);
  assert.ok((await repo.ok("show PAY-1 --full")).resolution.reason.length > 50_000);
});

test("an invalid record exits 1, with the `set` that repairs it", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record({ phase: 2, phase_status: "complete", active_branch: "old" }));
  const { help } = await repo.refuses("show PAY-1", ["baseline-missing", "evidence-left"]);
  await repo.sh(help[0].run.replace("<commit>", "HEAD"));
  await repo.expect("advance");
});

test("a reader that closes the pipe is no error", async (t) => {
  const repo = await Folder.repository(t);
  for (const flag of ["--help", "--version"])
    assert.deepEqual(await repo.attempt(`handoff ${flag} | true`), { code: 0, stdout: "", stderr: "" });
});

test("output that cannot be written is an error of one line", async (t) => {
  const { code, stderr } = await Folder.create(t).attempt("handoff --help > /dev/full");
  assert.match(`${code} ${stderr}`, /^1 handoff: the answer could not be printed: ENOSPC.*\n$/);
});

test("a long answer arrives whole through a slow pipe", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record({ domain: "d".repeat(200_000) }));
  const { state } = JSON.parse(await repo.sh("handoff show PAY-1 --full --json | (sleep 1; cat)"));
  assert.equal(state.domain.length, 200_000);
});

test("what each verb prints decodes to its --json answer, with the same exit code", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  const writes = ["init PAY-2", "set PAY-1 --note 0123456", "decide PAY-1 approve"].map(
    (args) => `${args} --dry-run`,
  );
  for (const args of [
    "",
    "--help",
    "show --full",
    "validate",
    "set PAY-1 --phase 2",
    "show -x",
    "doctor",
    ...writes,
  ]) {
    const [toon, json] = [await repo.handoff(args, { asToon: true }), await repo.handoff(args)];
    assert.deepEqual([toon, toon.exit, toon.output], [json, json.exit, json.output], args);
  }
});

test("-h is help, except as a flag's value; a huge time limit is no short one", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  assert.match((await repo.ok("set PAY-1 -h")).usage, /^handoff set/);
  assert.equal((await repo.ok("set PAY-1 --note -h")).changed, true);
  const { resolution } = await repo.ok("show PAY-1", { env: { HANDOFF_TIMEOUT_MS: "1e12" } });
  assert.equal(resolution.action, "start");
});

test("help and a wrong flag list only the flags of the record's kind", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  await repo.ok("init r --kind review --scope pre-impl --mode full --members ada --about x");
  const feature = JSON.stringify(await repo.ok("set PAY-1 --help"));
  assert.match(feature, /--final-pr/);
  assert.doesNotMatch(feature, /--verdict|--add-task/);
  const review = JSON.stringify(await repo.ok("set r --help"));
  assert.match(review, /--verdict/);
  assert.doesNotMatch(review, /--final-pr|PAY-1/);
  for (const flag of ["--add-task x", "--nonsense"]) {
    const { error, exit, help } = await repo.handoff(`set PAY-1 ${flag}`);
    assert.deepEqual([exit, help[0].run], [2, "handoff set PAY-1 --help"]);
    assert.match(error, /^unknown flag --\S+ for a feature record; valid: .*--final-pr/);
    assert.doesNotMatch(error, /_|--verdict/);
  }
});

test("the cache of bytecode is reused, and no state of it changes an answer", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  const folder = join(repo.base, ".cache/agent-handoff/bytecode");
  const show = (env) => repo.sh("handoff show PAY-1", { env });
  const expected = await show();
  const [entry, ...others] = readdirSync(folder).map((name) => join(folder, name));
  const [kept, { ino }] = [readFileSync(entry), statSync(entry)];
  assert.deepEqual([await show(), statSync(entry).ino, others], [expected, ino, []]);

  const { length } = readFileSync(join(ROOT, "pkg/cli.cjs"));
  const ofAnotherBuild = Buffer.concat([Buffer.alloc(length, " "), kept.subarray(length)]);
  for (const damaged of ["", kept.subarray(0, length + 9), ofAnotherBuild]) {
    writeFileSync(entry, damaged);
    assert.equal(await show(), expected);
    assert.notDeepEqual(readFileSync(entry), Buffer.from(damaged));
  }
  for (const unusable of [entry, "relative"])
    assert.equal(await show({ XDG_CACHE_HOME: unusable }), expected);
  assert.equal(existsSync(join(repo.dir, "relative")), false);
});

test("a hook that opens the project twice starts the core once", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  const count = `const { Module } = WebAssembly;
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (console.error("core"), new Module(bytes)) });`;
  repo.write("../count.cjs", count);
  const edit = { file_path: join(repo.dir, "README.md"), old_string: "README", new_string: "Read me" };
  const input = JSON.stringify({ cwd: repo.dir, tool_name: "Edit", tool_input: edit });
  const env = { NODE_OPTIONS: "--require ../count.cjs" };
  assert.deepEqual(await repo.attempt("handoff hook pre-tool", { input, env }), {
    code: 0,
    stdout: "",
    stderr: "core\n",
  });
});
