// `setup` and `doctor`: what is installed, that nothing of the user's is lost, and that commits are checked.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { testTools } from "../../js/scripts/toolchain.mjs";
import { copyPackage, install } from "./support/install.mjs";
import { BIN, Folder, RECORD, ROOT, record } from "./support/sandbox.mjs";

const ALL = "--harness claude,codex,copilot,cursor,gemini,opencode,pi,kiro --mcp";
const SKILL = ".agents/skills/handoff";
const DRIVER = "git config merge.handoff.driver";
const HOOK = ".git/hooks/pre-commit";

/** Every file's bytes and mode, and every folder. */
function snapshot({ dir }) {
  const entries = fs
    .readdirSync(dir, { recursive: true })
    .sort()
    .map((path) => {
      const stats = fs.lstatSync(join(dir, path));
      return [
        path,
        stats.isFile() ? `${stats.mode} ${fs.readFileSync(join(dir, path), "latin1")}` : stats.mode,
      ];
    });
  return Object.fromEntries(entries);
}

async function json(repo, args) {
  const { code, stdout, stderr } = await repo.attempt(`handoff ${args} --json`);
  assert.equal(stderr, "");
  return { code, ...JSON.parse(stdout) };
}

/** A dry run writes nothing, a second run changes nothing, and removal restores the bytes. */
async function roundTrip(repo, flags, whileInstalled = () => {}) {
  const before = snapshot(repo);
  const dry = await json(repo, `setup ${flags} --dry-run`);
  assert.deepEqual(snapshot(repo), before);
  const first = await json(repo, `setup ${flags}`);
  assert.deepEqual(dry.changes, first.changes);
  const installed = snapshot(repo);
  assert.deepEqual([(await json(repo, `setup ${flags}`)).changed, snapshot(repo)], [false, installed]);
  await whileInstalled(first);
  await json(repo, "setup --remove");
  assert.deepEqual(snapshot(repo), before);
}

function hook(repo, text, path = HOOK) {
  repo.write(path, text);
  fs.chmodSync(join(repo.dir, path), 0o755);
}

const states = async (repo) =>
  Object.fromEntries(
    (await json(repo, "doctor")).checks.map(({ check, state, fix }) => [check, `${state} ${fix}`.trim()]),
  );

test("in a bare project, every harness is served, and nothing is written outside it", async (t) => {
  const repo = await Folder.repository(t);
  const home = fs.readdirSync(repo.base);
  await roundTrip(repo, ALL, async ({ code, changes }) => {
    assert.deepEqual([code, changes.length, fs.readdirSync(repo.base)], [0, 19, home]);
    for (const [, link] of repo.read(".claude/skills/handoff/SKILL.md").matchAll(/\]\((.*?)\)/g)) {
      assert.ok(repo.read(join(".claude/skills/handoff", link)), link);
    }
    assert.equal((await json(repo, "doctor")).healthy, true);
  });
});

test("by default it serves the harnesses that it finds", async (t) => {
  const repo = await Folder.repository(t);
  const paths = async () => (await json(repo, "setup --dry-run")).changes.map(({ path }) => path);
  assert.deepEqual(await paths(), [`${SKILL}/`, "AGENTS.md", ".gitattributes", HOOK, DRIVER]);
  repo.at(".claude");
  assert.deepEqual(await paths(), [
    `${SKILL}/`,
    ".claude/skills/handoff/SKILL.md",
    "AGENTS.md",
    "CLAUDE.md",
    ".claude/settings.json",
    ".gitattributes",
    HOOK,
    DRIVER,
  ]);
  repo.write("opencode.jsonc", "{}");
  repo.write("CLAUDE.md", "@AGENTS.md\n");
  assert.deepEqual((await paths()).slice(2, -3), [
    "AGENTS.md",
    ".claude/settings.json",
    ".opencode/plugins/handoff.js",
  ]);
  await roundTrip(repo, "");
  assert.equal((await json(repo, "setup --harness clod")).code, "usage");
});

test("the user's files keep what they have, in any layout, and get their bytes back", async (t) => {
  const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "audit" }] };
  const settings = { model: "x", hooks: { PreToolUse: [theirs], SessionStart: [] } };
  for (const [text, markdown] of [
    [JSON.stringify(settings), "# Rules"],
    [`\ufeff${JSON.stringify(settings, null, "\t").replaceAll("\n", "\r\n")}\r\n`, "\ufeff# Rules\r\n\r\n"],
    ['{ "hooks": {\n} }', ""],
    ["{}", "\n"],
  ]) {
    const repo = await Folder.repository(t);
    for (const path of [".claude/settings.json", ".cursor/hooks.json"]) repo.write(path, text);
    for (const path of ["AGENTS.md", "CLAUDE.md"]) repo.write(path, markdown);
    await roundTrip(repo, "", () => {
      const edited = repo.read(".claude/settings.json");
      const { hooks } = JSON.parse(edited.replace("\ufeff", ""));
      assert.deepEqual(hooks.PreToolUse.slice(0, -1), text.includes("audit") ? [theirs] : []);
      assert.match(hooks.SessionStart[0].hooks[0].command, /^handoff hook session-start/);
      assert.ok(repo.read("AGENTS.md").startsWith(markdown));
      if (text.includes("\r")) assert.doesNotMatch(edited + repo.read("CLAUDE.md"), /[^\r]\n/);
    });
  }
});

test("links between the harnesses' files give one copy, and one that leaves the project is not followed", async (t) => {
  const repo = await Folder.repository(t);
  repo.write("AGENTS.md", "# Rules\n");
  fs.symlinkSync("AGENTS.md", join(repo.dir, "CLAUDE.md"));
  fs.symlinkSync(repo.at(".agents/skills").dir, join(repo.at(".claude").dir, "skills"));
  fs.symlinkSync(repo.at("../dotfiles").dir, join(repo.dir, ".codex"));
  await roundTrip(repo, "", ({ problems }) => {
    assert.equal(repo.read("CLAUDE.md").match(/handoff:begin/g).length, 1);
    assert.deepEqual(
      [problems.map(({ path }) => path), fs.readdirSync(join(repo.base, "dotfiles"))],
      [[".codex/hooks.json"], []],
    );
  });
});

test("a config that cannot be parsed is reported and left alone, and the rest is installed", async (t) => {
  const repo = await Folder.repository(t);
  const broken = {
    "AGENTS.md": "<!-- handoff:begin -->\nMine\n",
    ".claude/settings.json": '{ "hooks": {}, }',
    ".codex/hooks.json": '{ "hooks": { "PreToolUse": {} } }',
    ".cursor/hooks.json": "[]",
    "lefthook.yml": "pre-commit: [",
  };
  for (const [path, text] of Object.entries(broken)) repo.write(path, text);
  const { code, problems } = await json(repo, "setup");
  assert.deepEqual([code, [...new Set(problems.map(({ path }) => path))]], [1, Object.keys(broken)]);
  for (const [path, text] of Object.entries(broken)) assert.equal(repo.read(path), text);
  assert.match(repo.read("CLAUDE.md"), /^@AGENTS.md$/m);
  await json(repo, "setup --remove");
  assert.equal(fs.existsSync(join(repo.dir, ".agents")), false);
});

test("what the user edits or adds afterwards stays, through an update and a removal", async (t) => {
  const repo = await Folder.repository(t);
  const reference = `${SKILL}/references/phase-0-plan.md`;
  await json(repo, "setup --harness claude,cursor");
  const settings = JSON.parse(repo.read(".claude/settings.json"));
  settings.hooks.PreToolUse.push({ hooks: [{ type: "command", command: "audit" }] });
  repo.write(".claude/settings.json", JSON.stringify(settings));
  repo.write(reference, "Ours\n");
  repo.write("CLAUDE.md", `${repo.read("CLAUDE.md")}Mine\n`);
  repo.write(
    `${SKILL}/SKILL.md`,
    repo.read(`${SKILL}/SKILL.md`).replaceAll("\n", "\r\n").replaceAll("|---", "| ----- "),
  );
  const { changed, kept } = await json(repo, "setup");
  assert.deepEqual([changed, kept], [false, [reference]]);

  await json(repo, "setup --remove --harness cursor");
  assert.deepEqual([repo.read(".cursor/hooks.json"), /handoff/.test(repo.read(HOOK))], [null, true]);
  await json(repo, "setup --remove");
  assert.deepEqual(JSON.parse(repo.read(".claude/settings.json")), {
    hooks: { PreToolUse: [settings.hooks.PreToolUse[1]] },
  });
  assert.deepEqual(
    [repo.read(reference), repo.read("CLAUDE.md"), repo.read(`${SKILL}/SKILL.md`)],
    ["Ours\n", "Mine\n", null],
  );
});

test("the check goes ahead of a hook's formatter and its `exit 0`, also under core.hooksPath", async (t) => {
  for (const path of [HOOK, "tools/hooks/pre-commit"]) {
    const repo = await Folder.repository(t);
    if (path !== HOOK) await repo.sh("git config core.hooksPath tools/hooks");
    hook(repo, "#!/bin/sh -e\necho formatter\nexit 0", path);
    await roundTrip(repo, "");
    await json(repo, "setup");
    repo.write(RECORD, record({ phase: 2 }));
    const { code, stderr } = await repo.attempt("git add docs && git commit -m bad");
    assert.deepEqual([code, /baseline-missing/.test(stderr), /formatter/.test(stderr)], [1, true, false]);
    assert.match((await repo.attempt("git commit -m other README.md --allow-empty")).stderr, /formatter/);
  }
});

test("a hook that is no shell script, or is shared with other projects, is left with the line to add", async (t) => {
  const repo = await Folder.repository(t);
  hook(repo, "#!/usr/bin/env node\n// TODO: handoff validate --staged\n");
  repo.write("node_modules/.bin/handoff", "");
  const expectsTheLine = ({ problems }) =>
    assert.match(problems[0].fix, /`node_modules\/.bin\/handoff validate --staged`/);
  await roundTrip(repo, "", expectsTheLine);
  await repo.sh('git config --global core.hooksPath "$HOME/hooks"');
  await roundTrip(repo, "", expectsTheLine);
  assert.equal(fs.existsSync(join(repo.base, "hooks")), false);
});

test("lefthook's file gets a first job in any block layout, and its bytes back", async (t) => {
  for (const text of [
    "# TODO: handoff validate --staged",
    "pre-push:\n  jobs:\n    - run: test\n",
    "pre-commit:\n",
    "pre-commit: # checks\r\n    parallel: true\r\n    commands:\r\n        fmt: { run: fmt }\r\n",
    "pre-commit:\n  jobs:\n  # first\n  - run: fmt\n",
  ]) {
    const repo = await Folder.repository(t);
    repo.write("lefthook.yml", text);
    await roundTrip(repo, "", ({ problems }) => {
      assert.equal(parse(repo.read("lefthook.yml"))["pre-commit"].jobs[0].name, "handoff", text);
      assert.deepEqual(
        problems.map(({ fix }) => fix),
        ["lefthook install"],
      );
    });
  }
});

test("a lefthook job that stages files beside the check is reported, and so is a hook that is skipped", async (t) => {
  const repo = await Folder.repository(t);
  hook(repo, "#!/bin/sh\nlefthook run pre-commit\n");
  for (const [job, problems] of [
    ["run: fmt && git add .", 1],
    ["{ run: fmt, stage_fixed: true }", undefined],
  ]) {
    repo.write("lefthook.yml", `pre-commit:\n  parallel: true\n  jobs:\n    - ${job}\n`);
    assert.equal((await json(repo, "setup")).problems?.length, problems, job);
  }
  for (const [setting, state] of [
    ["skip: [merge, rebase]", /^ok/],
    ["skip: true", /^broken/],
    ["only: [{ ref: dev }]", /^broken/],
  ]) {
    repo.write("lefthook-local.yml", `pre-commit:\n  ${setting}\n`);
    assert.match((await states(repo))["pre-commit"], state, setting);
  }
});

test("the packages of a monorepo share the check, even before git tracks their configuration", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh("git config core.hooksPath .githooks");
  await roundTrip(repo, "");
  for (const name of ["a", "b"]) {
    repo.write(`${name}/.handoff.yaml`, "");
    await json(repo, `-C ${name} setup`);
  }
  await json(repo, "-C b setup --remove");
  repo.write(`a/${RECORD}`, record({ phase: 2 }));
  assert.match((await repo.attempt("git add a/docs && git commit -m bad")).stderr, /baseline-missing/);
  await json(repo, "-C a setup --remove");
  assert.equal(repo.read(".githooks/pre-commit"), null);
});

test("doctor checks an MCP registration once there is one", async (t) => {
  const repo = await Folder.repository(t);
  await json(repo, "setup --harness claude --mcp");
  assert.equal((await states(repo))["claude MCP"], "ok");
  repo.write(".mcp.json", "{");
  assert.match((await states(repo))["claude MCP"], /^broken/);
});

test("Gemini CLI is told to read AGENTS.md beside the files that the project names", async (t) => {
  for (const [context, names] of [
    ["", ["GEMINI.md", "AGENTS.md"]],
    [', "context": { "fileName": "RULES.md" }', ["RULES.md", "AGENTS.md"]],
    [', "context": { "fileName": ["RULES.md"] }', ["RULES.md", "AGENTS.md"]],
    [', "context": { "fileName": "AGENTS.md" }', "AGENTS.md"],
  ]) {
    const repo = await Folder.repository(t);
    repo.write(".gemini/settings.json", `// Ours\n{ "ui": {}${context} }\n`);
    await roundTrip(repo, "", () => {
      assert.deepEqual(JSON.parse(repo.read(".gemini/settings.json").slice(8)).context.fileName, names);
    });
  }
});

test("what the released setup wrote is stale, and is brought up to date in its place", async (t) => {
  const [repo, fresh] = [await Folder.repository(t), await Folder.repository(t)];
  const released = JSON.parse(fs.readFileSync(join(ROOT, "tests/released/setup.json"), "utf8"));
  const harnesses = ["claude", "codex", "cursor", "opencode", "pi"];
  for (const [path, text] of Object.entries(released)) repo.write(path, text);
  fresh.write("AGENTS.md", "Use tabs.\n");
  for (const folder of [repo, fresh]) copyPackage(folder);
  fs.symlinkSync(BIN, join(repo.base, "bin/handoff"));

  const before = await states(repo);
  for (const name of ["skill", "instructions", "claude MCP", ...harnesses.map((one) => `${one} hooks`)]) {
    assert.match(before[name], /^stale/, name);
  }
  assert.equal((await json(repo, "setup")).kept, undefined);
  await fresh.sh(`node_modules/.bin/handoff setup --harness ${harnesses} --mcp`);
  for (const path of Object.keys(released).filter((path) => !path.endsWith("setup.json"))) {
    const read = (folder) => (path.endsWith(".json") ? JSON.parse(folder.read(path)) : folder.read(path));
    assert.deepEqual(read(repo), read(fresh), path);
  }
  assert.equal((await json(repo, "doctor")).healthy, true);

  // Claude Code starts a server in the session's folder.
  const { command, args } = JSON.parse(repo.read(".mcp.json")).mcpServers.handoff;
  assert.match((await repo.at("src").exec(command, [...args, "--help"])).stdout, /Serve show/);
});

test("what Prettier does to the launcher and the plugins is no edit, and an edited older one is stale", async (t) => {
  const repo = await Folder.repository(t);
  const extension = ".pi/extensions/handoff.js";
  await json(repo, "setup --harness pi,opencode");
  await repo.sh(`node '${join(ROOT, "node_modules/prettier/bin/prettier.cjs")}' --write .`);
  const { changed, kept } = await json(repo, "setup");
  assert.deepEqual([changed, kept], [false, undefined]);

  repo.write(extension, `${repo.read(extension)}// Ours\n`);
  assert.equal((await states(repo))["pi hooks"], "ok");
  const manifest = JSON.parse(repo.read(`${SKILL}/setup.json`));
  repo.write(
    `${SKILL}/setup.json`,
    JSON.stringify({ ...manifest, files: { ...manifest.files, [extension]: "older" } }),
  );
  assert.match((await states(repo))["pi hooks"], /^stale delete it/);
});

test("packages that are installed in subfolders serve the top, and share one check", async (t) => {
  const repo = await Folder.repository(t);
  const [api, web] = ["api", "web"].map((name) => repo.at(name));
  for (const folder of [api, web]) fs.symlinkSync(BIN, join(folder.at("node_modules/.bin").dir, "handoff"));
  fs.rmSync(join(repo.base, "bin/handoff"));
  const tool = "node_modules/.bin/handoff";
  await web.sh(`${tool} setup --harness claude && ${tool} doctor && ${tool} setup --remove`);

  for (const folder of [api, web]) folder.write(".handoff.yaml", "");
  for (const verb of ["setup", "doctor"]) for (const folder of [api, web]) await folder.sh(`${tool} ${verb}`);
});

test("in a repository that git does not trust, git's own remedy is given", async (t) => {
  const repo = await Folder.repository(t);
  repo.write(RECORD, record());
  repo.env.GIT_TEST_ASSUME_DIFFERENT_OWNER = "1";
  const remedy = `git config --global --add safe.directory ${repo.dir}`;
  assert.equal((await states(repo)).git, `broken ${remedy}`);
  assert.equal((await json(repo, "setup")).problems[0].fix, remedy);
  assert.ok((await json(repo, "show PAY-1")).resolution.reason.endsWith(remedy));
  await repo.sh(`${remedy} && handoff setup && handoff doctor`);
});

const MANAGERS = {
  "a plain hook": async () => {},
  husky: async (project) => {
    project.install("husky", `exec node '${join(ROOT, "node_modules/husky/bin.js")}' "$@"`);
    await project.sh("husky");
    project.write(".husky/pre-commit", "echo formatter\n");
  },
  lefthook: async (project) => {
    project.install("lefthook", `exec node '${join(ROOT, "node_modules/lefthook/bin/index.js")}' "$@"`);
    project.write("lefthook.yml", "pre-commit:\n  commands:\n    a-formatter:\n      run: echo formatter\n");
    await project.sh("lefthook install");
  },
};

for (const [name, prepare] of Object.entries(MANAGERS)) {
  test(`in a new pnpm project with ${name}, a malformed record fails at commit, in a linked worktree too`, async (t) => {
    const project = await install(t, { pnpm: testTools().pnpm.at(-1), source: "tarball" });
    await prepare(project);
    await project.sh("pnpm handoff setup && pnpm handoff init PAY-1 && git add -A");
    const { code, stdout, stderr } = await project.attempt("git commit -m start");
    assert.equal(code, 0, stdout + stderr);
    assert.doesNotMatch(stdout + stderr, /checked|not installed/);
    assert.equal((stdout + stderr).includes("formatter"), name !== "a plain hook");
    assert.match(
      project.read("AGENTS.md") + project.read(`${SKILL}/SKILL.md`),
      /`pnpm handoff show`.*`pnpm handoff list`/s,
    );

    await project.sh("git worktree add -q -b work ../linked");
    const linked = project.at("../linked");
    if (name === "husky") {
      const doctor = await linked.attempt(`'${project.dir}/node_modules/.bin/handoff' doctor`);
      assert.match(doctor.stdout, /husky is not installed in this work tree/);
      await linked.sh("husky");
    }
    const again = await linked.attempt(`'${project.dir}/node_modules/.bin/handoff' setup`);
    assert.match(again.stdout, /changed: false/);
    for (const folder of [linked, project]) {
      folder.write(RECORD, folder.read(RECORD).replace("phase: 0", "phase: nine"));
      for (const commit of ["git commit -am bad", "git add docs && git commit -m bad"]) {
        const { code, stdout, stderr } = await folder.attempt(commit);
        assert.deepEqual([code, /invalid-value/.test(stdout + stderr)], [1, true], stdout + stderr);
        assert.doesNotMatch(stdout + stderr, /^formatter$.*invalid-value/ms, "the check comes first");
      }
    }
  });
}

test("doctor says what is missing, stale or would not run, and each fix works", async (t) => {
  const repo = await Folder.repository(t);
  repo.at(".claude");
  const [missing, stale] = ["missing handoff setup", "stale handoff setup"];
  const healthy = {
    git: "ok",
    forge: "optional",
    gh: "optional install the GitHub CLI, or set GH_TOKEN",
    records: "ok",
    checks: "optional add `checks` to .handoff.yaml",
    handoff: "ok",
  };
  const parts = (state) => ({
    skill: state,
    instructions: state,
    "claude hooks": state,
    "merge driver": state,
    "pre-commit": state,
  });
  assert.deepEqual(await states(repo), { ...healthy, ...parts(missing) });
  assert.equal((await json(repo, "doctor")).code, 1);
  await json(repo, "setup");

  // As an older version would have left them: installed in node_modules, the commands are spelt otherwise.
  repo.write("node_modules/.bin/handoff", "");
  assert.deepEqual(await states(repo), { ...healthy, ...parts(stale) });
  await json(repo, "setup");
  const { checks } = await json(repo, "doctor");
  assert.deepEqual(
    checks.filter(({ detail }) => /enforces nothing/.test(detail)).map(({ check }) => check),
    ["claude hooks", "pre-commit"],
  );
  fs.rmSync(join(repo.dir, "node_modules/.bin/handoff"));
  fs.symlinkSync(BIN, join(repo.dir, "node_modules/.bin/handoff"));
  assert.deepEqual(
    [await states(repo), (await json(repo, "doctor")).code],
    [{ ...healthy, ...parts("ok") }, 0],
  );

  fs.chmodSync(join(repo.dir, HOOK), 0o644);
  repo.write(".claude/settings.local.json", '{ "disableAllHooks": true }');
  repo.write(RECORD, "---\nphase_status: complete\n");
  await repo.sh("git remote add origin https://github.com/acme/shop");
  const broken = await states(repo);
  assert.deepEqual(
    [broken["pre-commit"], broken["claude hooks"], broken.records, broken.gh.split(" ")[0]],
    [`broken chmod +x ${HOOK}`, "broken take out `disableAllHooks`", "broken handoff validate", "missing"],
  );
  fs.symlinkSync(testTools().gh, join(repo.base, "bin/gh"));
  assert.equal((await states(repo)).gh, "broken gh auth login");
  fs.rmSync(join(repo.base, "bin/git"));
  assert.equal((await states(repo)).git, "missing install git");
});
