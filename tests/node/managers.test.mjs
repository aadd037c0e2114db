// The check at commit under the hook managers that write git's hooks anew, and under both Yarns.

import assert from "node:assert/strict";
import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hookTools } from "../../js/scripts/toolchain.mjs";
import { copyPackage, readyToInstall } from "./support/install.mjs";
import { PLAN, plan, Work } from "./support/progress.mjs";
import { which } from "./support/sandbox.mjs";

const TOOL = "node_modules/.bin/handoff";
const { packages, preCommit } = hookTools();

/** The claim is left unstaged, as an agent in a hurry leaves it. */
async function refusesWorkBeforeItsReview(repo, tool) {
  await repo.sh(`${tool} set auth --task 1 --status in-progress`);
  repo.write("login.js", "login\n");
  const { code, stdout, stderr } = await repo.attempt("git add login.js && git commit -m login");
  assert.deepEqual([code, /commit-before-review/.test(stdout + stderr)], [1, true], stdout + stderr);
}

test("simple-git-hooks: the check outlasts its next install, ahead of the project's own command", async (t) => {
  const repo = await Work.on(t, ["done"]);
  copyPackage(repo);
  const manifest = '{\n  "simple-git-hooks": { "pre-commit": "echo formatter; true" }\n}\n';
  const install = `node '${join(packages, "simple-git-hooks/cli.js")}'`;
  repo.write("package.json", manifest);
  await repo.sh(`${install} && ${TOOL} setup && ${TOOL} doctor && ${install} && ${TOOL} doctor`);
  assert.match((await repo.attempt("git add -A && git commit -m setup")).stderr, /^formatter$/m);
  await refusesWorkBeforeItsReview(repo, TOOL);
  await repo.sh(`${TOOL} setup --remove`);
  assert.equal(repo.read("package.json"), manifest);
  assert.match((await repo.attempt("git commit -m free")).stderr, /^handoff checked no record\nformatter$/m);
});

test("simple-git-hooks in JavaScript: the line that is advised makes doctor healthy", async (t) => {
  const repo = await Work.on(t, ["done"]);
  copyPackage(repo);
  const configure = (command) =>
    repo.write(".simple-git-hooks.cjs", `module.exports = { "pre-commit": "${command}" };`);
  repo.write("package.json", "{}");
  configure("true");
  const [, line] = /`(.*)`/.exec((await repo.run(`${TOOL} setup`)).problems[0].fix);
  configure(`${line}true`);
  await repo.sh(`node '${join(packages, "simple-git-hooks/cli.js")}' && ${TOOL} doctor`);
});

test("pre-commit: the check sees what that program hides, and outlasts an install that overwrites", async (t) => {
  const repo = await Work.on(t, ["done"]);
  copyPackage(repo);
  symlinkSync(which("bash"), join(repo.base, "bin/bash"));
  const own = "{ id: fmt, name: formatter, entry: sh -c true, language: system }";
  const config = `repos:\n-   repo: local\n    hooks: [${own}]\n`;
  repo.write(".pre-commit-config.yaml", config);
  await repo.sh(`'${preCommit}' install && ${TOOL} setup && '${preCommit}' install && ${TOOL} doctor`);
  assert.match(
    (await repo.attempt("git add -A && git commit -m setup")).stderr,
    /^handoff\.+Passed\nformatter/m,
  );
  await refusesWorkBeforeItsReview(repo, TOOL);

  await repo.sh(`'${preCommit}' install --overwrite`);
  assert.match((await repo.attempt("git commit -am login")).stderr, /commit-before-review/);
  assert.match((await repo.attempt(`${TOOL} doctor`)).stdout, /pre-commit,missing,.*legacy/);
  renameSync(join(repo.base, "bin/node"), join(repo.base, "bin/away"));
  await repo.sh("git commit -m 'From a client with no node'");
  renameSync(join(repo.base, "bin/away"), join(repo.base, "bin/node"));
  await repo.sh(`${TOOL} setup --remove`);
  assert.equal(repo.read(".pre-commit-config.yaml"), config);
});

async function withYarn(t, script, flags) {
  const { project, spec } = await readyToInstall(t, { source: "tarball" });
  project.install("yarn", `exec node '${join(packages, script)}' "$@"`);
  Object.assign(project.env, { YARN_ENABLE_NETWORK: "0", YARN_ENABLE_TELEMETRY: "0" });
  project.write(".gitignore", "node_modules\n.pnp.*\n.yarn\n");
  project.write(PLAN, plan(["done"]));
  await project.sh(`yarn add -D ${flags} agent-handoff@file:${spec}`);
  await project.sh(`yarn handoff init auth --kind progress --plan ${PLAN}`);
  return project;
}

test("Yarn Plug'n'Play: hooks and the check at commit find the tool outside Yarn, in a new worktree too", async (t) => {
  const project = await withYarn(t, "@yarnpkg/cli-dist/bin/yarn.js", "");
  await project.sh(
    "yarn handoff setup --harness codex && git add -A && git commit -m setup && yarn handoff doctor",
  );
  assert.match(project.read("AGENTS.md"), /`yarn handoff show`/);
  await project.sh("git worktree add -q -b work ../linked");
  const [{ command }] = JSON.parse(project.read(".codex/hooks.json")).hooks.SessionStart[0].hooks;
  for (const folder of [project, project.at("../linked")]) {
    assert.match(await folder.sh(command), /`yarn handoff show auth`/);
  }
  const { help } = await project.at("src").run("yarn handoff show");
  await project.at("src").follow(help);
  await refusesWorkBeforeItsReview(project, "yarn handoff");
});

test("Yarn 1: commands are spelt for the subfolder that it was called in", async (t) => {
  const project = await withYarn(t, "yarn/bin/yarn.js", "--offline");
  const inner = project.at("src/deep");
  const { help } = JSON.parse(await inner.sh("yarn --silent handoff init PAY-1 --json"));
  assert.match(help.map(({ run }) => run).join("\n"), /\.\.\/\.\.\/docs\/handoffs\/PAY-1\.md/);
  await project.sh("git add package.json yarn.lock .gitignore docs/plans && git commit -qm install");
  await inner.follow(help);
});
