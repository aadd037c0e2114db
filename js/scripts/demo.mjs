// `npm run demo`: takes a feature from `init` to finished in a scratch repository.
// It plays an agent that runs what `show` prints, and the person who merges.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, ROOT } from "./run.mjs";

const scratch = mkdtempSync(join(tmpdir(), "handoff-demo-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const repository = join(scratch, "shop");
const bin = join(scratch, "bin");
for (const folder of [repository, bin]) mkdirSync(folder);
writeFileSync(join(bin, "handoff"), '#!/bin/sh\nexec "$DEMO_NODE" "$DEMO_HANDOFF" "$@"\n', { mode: 0o755 });
writeFileSync(join(scratch, "gitconfig"), "[user]\nname = Demo\nemail = demo@example.test\n");

const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm|git|gh|github|gitlab|glab)_/i.test(name)),
  ),
  PATH: [bin, process.env.PATH].join(delimiter),
  GIT_CONFIG_GLOBAL: join(scratch, "gitconfig"),
  GIT_CONFIG_NOSYSTEM: "1",
  DEMO_NODE: process.execPath,
  DEMO_HANDOFF: join(ROOT, "pkg", "handoff.cjs"),
};

/**
 * @param {string} command
 * @param {number} [expected] The exit code.
 * @returns {string}
 */
function sh(command, expected = 0) {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", command], {
    cwd: repository,
    env,
    encoding: "utf8",
  });
  if (status !== expected) fail(`${command}\nexited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/**
 * Runs a command and prints it with its output.
 * @param {string} command
 * @param {number} [expected]
 * @returns {void}
 */
function present(command, expected = 0) {
  console.log(`$ ${command}\n${sh(command, expected)}`);
}

sh("git init -q -b main && git commit -q --allow-empty -m 'Start the shop'");
console.log("# A new feature, with unit tests as its only layer.\n");
present("handoff init PAY-1 --layers unit");

for (let turn = 0; turn < 40; turn++) {
  /** @type {import("../lib/types.generated.js").ShowAnswer} */
  const { resolution, help } = JSON.parse(sh("handoff show PAY-1 --json"));
  const { action, phase, branch, reason, finished } = resolution;
  if (finished) {
    present("handoff show PAY-1");
    process.exit(0);
  }
  console.log(`# ${action}: ${reason}`);
  if (action === "resume") {
    console.log("  (the agent does the work)");
    sh(`echo done > phase-${phase}.txt && git add . && git commit -qm 'Do phase ${phase}'`);
  }
  for (const { run } of help) {
    console.log(`$ ${run}`);
    sh(run);
  }
  if (action === "report-and-stop") {
    if (phase === 1) {
      console.log("\n# The agent assumes that the branch is merged, and tries to move on.\n");
      present("handoff set PAY-1 --phase 2 --status not_started --clear-evidence", 1);
    }
    const [head, base] = branch ? [branch, "feature/PAY-1"] : ["feature/PAY-1", "main"];
    console.log(`  (a person squashes ${head} into ${base})`);
    sh(`git switch -q ${base} && git merge -q --squash ${head} && git commit -qm 'Merge ${head}'`);
  }
  console.log();
}
fail("The feature did not finish.");
