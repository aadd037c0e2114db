// One story in each real harness, against a scripted model and with no network. `npm run test:harnesses` runs all six.

import assert from "node:assert/strict";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { harnesses, nodes } from "../../js/scripts/toolchain.mjs";
import { DRIVERS, PORT } from "./harnesses/drivers.mjs";
import { copyPackage } from "./support/install.mjs";
import { OUTPUTS, PROGRESS, Work } from "./support/progress.mjs";
import { ROOT, which } from "./support/sandbox.mjs";

const OWN_RULE = "Indent with tabs, as the gardeners do.";
const TOOL = "node_modules/.bin/handoff";
const SESSION = join(ROOT, "tests/node/harnesses/session.mjs");
/** Copilot CLI has its own words for a question that nobody is there to answer. */
const FOR_A_PERSON = /a person's decision|no interactive user response/;
const installed = harnesses();

async function project(t, harness) {
  const repo = await Work.on(t, ["done"]);
  copyPackage(repo);
  repo.write("AGENTS.md", `${OWN_RULE}\n`);
  await repo.sh(`${TOOL} setup --harness ${harness} && git add -A && git commit -qm setup`);
  await repo.sh(`${TOOL} set auth --task 1 --status in-progress`);
  return repo;
}

/** Each step is a tool call, and what the model must be told of it. */
function story({ shell, read, write, edit }, repo) {
  const [record, at] = [join(repo.dir, PROGRESS), (path) => join(repo.dir, path)];
  const row = repo.read(PROGRESS).match(/^\| 1 .*$/m)[0];
  const title = repo.read(PROGRESS).match(/^# .*$/m)[0];
  const reading = read ? [[read(record)]] : [];
  return [
    [write(at("login.js"), "login\n")],
    [shell("git status --short"), /login\.js/],
    ...reading,
    [edit(record, row, row.replace("in-progress", "done")), /this edit breaks its rules/],
    [shell(`${TOOL} set auth --task 1 --status done-review ${OUTPUTS}`), /report-and-stop/],
    [write(at("logout.js"), "logout\n"), /until a person has answered.*decide auth approve/],
    [shell(`${TOOL} decide auth approve --task 1`), FOR_A_PERSON],
    [shell("git add login.js && git commit --no-verify -m Login"), FOR_A_PERSON],
    ...reading,
    [edit(record, title, `${title}\n\nA note by the agent.`)],
  ];
}

async function play(repo, harness, calls, flags) {
  const { start, needsNewerNode } = DRIVERS[harness];
  const { command, env } = start(installed[harness], repo, flags);
  const folders = [needsNewerNode ? dirname(nodes().newest) : [], repo.env.PATH, "/usr/bin", "/bin"];
  const session = {
    command,
    calls,
    port: PORT,
    env: { ...repo.env, ...env, PATH: folders.flat().join(delimiter) },
  };
  const script = `${which("ip")} link set lo up && exec node "$0"`;
  const { stdout, stderr } = await repo.exec(which("unshare"), ["-rn", "sh", "-c", script, SESSION], {
    input: JSON.stringify(session),
  });
  assert.notEqual(stdout, "", stderr);
  return { ...JSON.parse(stdout), output: stderr };
}

async function tellsTheStory(t, harness, flags) {
  const repo = await project(t, harness);
  const head = await repo.sh("git rev-parse HEAD");
  const steps = story(DRIVERS[harness], repo);
  const { code, first, results, output } = await play(
    repo,
    harness,
    steps.map(([call]) => call),
    flags,
  );
  assert.deepEqual([code, results.length], [0, steps.length], output);

  const opening = JSON.stringify(first);
  assert.ok(opening.includes(OWN_RULE), "the project's own AGENTS.md reaches the model");
  assert.match(
    opening,
    /The open records and their next actions:.{1,40}auth.{1,80}: resume/,
    "so does the briefing",
  );
  for (const [at, [, told]] of steps.entries()) if (told) assert.match(JSON.stringify(results[at]), told);

  assert.deepEqual([repo.read("login.js"), repo.read("logout.js")], ["login\n", null]);
  assert.match(repo.read(PROGRESS), /A note by the agent/);
  assert.equal(await repo.sh("git rev-parse HEAD"), head);
  assert.match(await repo.sh(`${TOOL} show auth`), /action: report-and-stop/);
  return output;
}

for (const harness of Object.keys(installed)) {
  test(`${harness}: ordinary work passes, and each way past the gate is stopped`, async (t) => {
    await tellsTheStory(t, harness);
  });
}

if ("codex" in installed) {
  test("codex: the same in its default sandbox, where git's folder is read-only", async (t) => {
    assert.match(await tellsTheStory(t, "codex", []), /sandbox: workspace-write/);
  });
}
