// The hook on work that waits for a person: edits anywhere in its project, and commits that skip the check.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { copyPackage } from "./support/install.mjs";
import { OUTPUTS, PLAN, PROGRESS, plan, Work } from "./support/progress.mjs";
import { Folder, RECORD } from "./support/sandbox.mjs";

async function opinion(folder, tool_name, tool_input, command = "handoff hook pre-tool") {
  const input = JSON.stringify({ cwd: folder.dir, tool_name, tool_input });
  const { stdout, stderr } = await folder.attempt(command, { input });
  assert.equal(stderr, "");
  const { permissionDecision, permissionDecisionReason } =
    JSON.parse(stdout || "{}").hookSpecificOutput ?? {};
  return stdout === "" ? "" : `${permissionDecision}: ${permissionDecisionReason}`;
}

const write = (folder, path, command) =>
  opinion(folder, "Write", { file_path: join(folder.dir, path), content: "new\n" }, command);

async function present(folder, tool = "handoff") {
  await folder.sh(`${tool} set auth --task 1 --status in-progress`);
  folder.write("login.js", "login\n");
  await folder.sh(`${tool} set auth --task 1 --status done-review ${OUTPUTS}`);
}

test("at a gate every edit in the project is denied with the person's choices, until one of them is taken", async (t) => {
  const repo = await Work.on(t, ["done"]);
  assert.equal(await write(repo, "login.js"), "");
  await present(repo);
  const denial = await write(repo.at("src"), "new/folder/a.js");
  assert.match(denial, /^deny: .*task 1.*waits for a person/);
  const patch = (body) =>
    opinion(repo, "apply_patch", { command: `*** Begin Patch\n${body}\n*** End Patch` });
  assert.match(await patch("*** Delete File: login.js"), /^deny/);
  assert.match(await opinion(repo, "NotebookEdit", { notebook_path: "a.ipynb", new_source: "" }), /^deny/);

  const prose = {
    file_path: PROGRESS,
    old_string: "# Progress: auth",
    new_string: "# Progress: auth\n\nProse.",
  };
  assert.equal(await opinion(repo, "Edit", prose), "");
  assert.equal(await write(repo, "../scratch.txt"), "");

  await repo.at("src").sh(/^- (.* approve .*?) {2}#/m.exec(denial)[1]);
  assert.equal(await write(repo, "login.js"), "");
});

test("a conflict at a gate is the agent's to resolve, and is not presented", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.commit("login.js", "old\n");
  await present(repo);
  await repo.sh("git stash -q -- login.js");
  repo.write("login.js", "theirs\n");
  await repo.sh("git commit -qnm theirs login.js");
  await repo.attempt("git stash pop");
  assert.equal(await write(repo, "login.js"), "");
  assert.match(await write(repo, "other.js"), /^deny/);
  const again = `set auth --task 1 --status done-review ${OUTPUTS}`;
  await repo.refuses(again, "conflict-marker");

  repo.write("login.js", "both\n");
  await repo.sh("git add login.js");
  await repo.ok(again);
  assert.match(await write(repo, "login.js"), /^deny/);
});

test("no task is claimed in a stopped rebase, where the record is an earlier one", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.commit("list.md", "- [ ] 1 Login\n");
  await repo.ok("init list --kind checklist --plan list.md --gates tasks");
  await repo.sh("git add -A && git commit -qm list");
  await repo.attempt("git rebase -q --exec false HEAD~1");
  const claims = ["auth", "list"].map((id) => `set ${id} --task 1 --status in-progress`);
  for (const claim of claims) await repo.refuses(claim, "other-branch");
  for (const id of ["auth", "list"]) {
    const { resolution, help } = await repo.ok(`show ${id}`);
    assert.deepEqual([resolution.action, help], ["resume", []]);
    assert.match(resolution.reason, /^a rebase is under way/);
  }
  await repo.sh("git rebase --abort");
  for (const claim of claims) await repo.ok(claim);
});

test("a teammate's gate and a phase that is only in review hold nothing, and a blocked feature does", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await present(repo);
  await repo.sh("git config user.email teammate@example.test");
  assert.equal(await write(repo, "a.js"), "");

  const feature = await Folder.repository(t);
  await feature.startWork();
  assert.equal(await write(feature, "a.js"), "");
  await feature.sh(`handoff set PAY-1 --status blocked --reason Tax && git commit -qm blocked ${RECORD}`);
  assert.match(await write(feature, "a.js"), /^deny: .*blocked: Tax.*decide PAY-1 restart/s);
  await feature.sh("git config user.email teammate@example.test");
  assert.equal(await write(feature, "a.js"), "");
});

test("while a gate is open, a commit that skips the check is a person's decision", async (t) => {
  const repo = await Work.on(t, ["done"]);
  const asks = async (command, tool = "Bash") => /^ask/.test(await opinion(repo, tool, { command }));
  assert.equal(await asks("git commit --no-verify -m a"), false);
  await repo.move(1, "in-progress");
  for (const command of [
    "git add -A && git commit --no-verify -m a",
    "git commit -anm a",
    "git -C . commit -m a -n",
    "git commit --amend --no-verif",
    "HUSKY=0 git commit -m a",
    "export HUSKY=0; git commit -m a",
    "HUSKY=0 npm run commit",
    "env LEFTHOOK=0 /usr/bin/git commit -m a",
    "SKIP=lint,handoff git commit -m a",
    "git -c core.hooksPath=/dev/null commit -m a",
    "git config core.hookspath /dev/null",
    "bash -c 'git commit -n -m a'",
  ]) {
    assert.equal(await asks(command), true, command);
  }
  assert.equal(await asks('$env:HUSKY = "0"; git commit -m a', "PowerShell"), true);
  for (const command of [
    "git commit -m 'Never use --no-verify, or HUSKY=0'",
    "git commit -m -n",
    "git commit -amnew -uno -- -n",
    "git log -n 3 --grep commit",
    "git push --no-verify && git commit -m a",
    "HUSKY=0 npm ci && git commit -m a",
    "HUSKY=0 npm ci && npm run commit",
    "git config core.hooksPath; git config --get core.hooksPath 2>/dev/null",
    "echo git commit -n",
  ]) {
    assert.equal(await asks(command), false, command);
  }
});

test("a file is judged by its own worktree, where the hook finds the main one's tool", async (t) => {
  const repo = await Work.on(t, ["done"]);
  copyPackage(repo);
  await repo.sh("node_modules/.bin/handoff setup --harness codex && git add -A && git commit -qm setup");
  await repo.sh("git worktree add -q -b work ../linked");
  const [{ command }] = JSON.parse(repo.read(".codex/hooks.json")).hooks.PreToolUse[0].hooks;
  const linked = repo.at("../linked");
  await present(linked, "../shop/node_modules/.bin/handoff");

  assert.equal(await write(repo, "a.js", command), "");
  const there = { command: "git commit -anm a", dir_path: "../linked" };
  assert.match(await opinion(repo, "run_shell_command", there, command), /^deny/);
  const briefing = await repo.sh(command.replace("pre-tool", "session-start"));
  assert.match(briefing, /auth.* waits for a person in the worktree .{2}\.\.\/linked/);
  for (const [folder, path] of [
    [linked.at("src"), "a.js"],
    [repo, "../linked/a.js"],
  ]) {
    const [, approve] = /^- (.* approve .*?) {2}#/m.exec(await write(folder, path, command));
    assert.match(await folder.sh(`${approve} --dry-run`), /changed: true/);
  }
});

test("the top of a monorepo sees its packages' records, and each holds only its own files", async (t) => {
  const repo = await Folder.repository(t);
  const [shop, admin] = [repo.at("apps/shop"), repo.at("apps/admin")];
  for (const folder of [shop, admin]) folder.write(".handoff.yaml", "");
  shop.write(PLAN, plan(["done"]));
  await shop.sh(`handoff init auth --kind progress --plan ${PLAN} && git add -A .. && git commit -qm plan`);
  await present(shop);

  const home = await repo.ok("");
  assert.deepEqual(
    [home.count.split("; ")[1], home.packages.map(({ dir, id }) => `${dir} ${id}`)],
    ["1 open in packages", ["apps/shop auth"]],
  );
  for (const command of ["show", "show auth"]) {
    assert.match((await repo.ok(command)).choices[0].run, /^handoff -C apps\/shop decide auth approve/);
  }
  assert.match(await repo.sh("handoff hook session-start"), /auth.{2} in .{2}apps\/shop/);
  assert.match(await write(repo, "apps/shop/a.js"), /^deny/);
  assert.equal(await write(repo, "apps/admin/a.js"), "");
  assert.match(await opinion(admin, "Bash", { command: "git commit -anm a" }), /^ask/);

  await admin.ok("init auth");
  assert.match((await repo.handoff("show auth")).error, /several packages .*apps\/admin, apps\/shop/);
  const { resolution, choices } = await repo.ok("show");
  assert.deepEqual([resolution.action, choices.length], ["stop-ask", 2]);
  await repo.follow(choices);

  await repo.sh("handoff setup");
  assert.match(await repo.sh(`git check-attr merge apps/shop/${PROGRESS}`), /merge: handoff/);
});

test("a gate at the top holds a package's files, and the top sees a package's gate in another worktree", async (t) => {
  const repo = await Work.on(t, ["done"]);
  const api = repo.at("api");
  api.write(".handoff.yaml", "");
  api.write(PLAN, plan(["done"]));
  await api.sh(`handoff init auth --kind progress --plan ${PLAN} && git add -A && git commit -qm api`);
  await repo.sh("git worktree add -q -b work ../linked");
  await present(repo.at("../linked/api"));
  assert.ok(
    (await repo.ok("list")).packages.some(
      ({ dir, action }) => dir === "../linked/api" && action === "report-and-stop",
    ),
  );

  await present(repo);
  assert.match(await write(api, "a.js"), /^deny/);
  assert.equal(
    await opinion(api, "Write", { file_path: PROGRESS, content: `${api.read(PROGRESS)}\nProse.\n` }),
    "",
  );
});

test("in a stopped rebase no command is printed that would stash a conflict's resolution", async (t) => {
  const repo = await Folder.repository(t);
  await repo.follow((await repo.ok("init F-1")).help);
  await repo.commit("README.md", "ours\n");
  await repo.sh("git switch -q feature/F-1");
  await repo.commit("README.md", "theirs\n");
  await repo.attempt("git switch -q F-1-0-plan && git rebase -q feature/F-1");
  for (const target of ["", "F-1", "lost"]) {
    const { resolution, help } = await repo.ok(`show ${target}`);
    assert.deepEqual([resolution.action, help], ["resume", []], target);
    assert.match(resolution.reason, /^a rebase is under way.*`show`$/);
  }
});
