// How each kind of fenced block in the manual is run, in a repository that has the package.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { parse } from "yaml";
import { editors, testTools } from "../../../js/scripts/toolchain.mjs";
import { launch, reads } from "./browser.mjs";
import { GitHub } from "./github.mjs";
import { readyToInstall } from "./install.mjs";
import { Loop } from "./loop.mjs";
import { extensionSteps } from "./manual.mjs";
import { RECORD, ROOT, record, which } from "./sandbox.mjs";

/** Each `sh` block needs a setting of its own, which its first words choose. */
const SCRIPTS = {
  /** The page goes on in the folder, and with the PATH, that this block leaves. */
  async "npm pack"(repo, block, t) {
    const { project } = await readyToInstall(t, { source: "git" });
    symlinkSync(which("grep"), join(project.base, "bin/grep"));
    const output = await project.at("../origin").sh(`set -e\n${block}pwd && echo "$PATH"`);
    const [dir, PATH] = output.split("\n").slice(-2);
    Object.assign(repo, { dir, base: project.base, env: { ...project.env, PATH } });
  },

  async "pnpm add"(_, block, t) {
    const { project, spec } = await readyToInstall(t, { pnpm: testTools().pnpm.at(-1), source: "tarball" });
    copyFileSync(spec, join(project.dir, basename(spec)));
    assert.match(await project.sh(`set -e\n${block}`), /nothing is tracked/);
    assert.match(project.read(".agents/skills/handoff/SKILL.md"), /handoff show/);
  },

  /** Its second line is the run that this test is part of. */
  async "npm run demo"(repo, block) {
    const [demo, ...others] = block.trim().split("\n");
    const env = { PATH: process.env.PATH, npm_config_update_notifier: "false" };
    assert.match(await repo.sh(`cd '${ROOT}' && ${demo}`, { env }), /finished: true/);
    assert.match(others.join("\n"), /^npm test +#.*$/);
    assert.match(readFileSync(join(ROOT, ".ci/run"), "utf8"), /^npm test$/m);
  },

  /** The VS Code test installs the extension with this block. */
  async "npm run build:vsix"(_, block) {
    assert.equal(block, extensionSteps());
  },
};

/** What a page has its reader do elsewhere than in a shell, ahead of the block that names it. */
export const SETTINGS = {
  async "on-github"(repo, t) {
    repo.hub = await GitHub.host(t, repo, "gh");
  },

  async "after-the-merge"({ hub }) {
    const { head, base } = hub.pulls.at(-1);
    await hub.merge(head, base, "squash");
  },
};

/** Masks what differs from run to run: a commit's full hash, and the time that a check took. */
const steady = (text) => text.replace(/\b[0-9a-f]{40}\b/g, "HASH").replace(/; \d+\.\d s\b/g, "; TIME");

export const RUNNERS = {
  /** Each command must print the lines under it, where `...` stands for any lines. */
  async console(repo, block) {
    for (const step of block.split(/^\$ /m).slice(1)) {
      const [command, ...lines] = step.trimEnd().split("\n");
      const { stdout, stderr } = await repo.attempt(command);
      const pattern = lines.map((line) =>
        line === "..." ? "(.*\n)*" : `${steady(line).replace(/[^\w\s]/g, "\\$&")}\n`,
      );
      assert.match(steady(stdout + stderr), new RegExp(`^${pattern.join("")}$`), command);
      assert.equal(
        stdout.startsWith("error:"),
        lines[0]?.startsWith("error:") ?? false,
        `${command}\n${stdout}`,
      );
    }
  },

  async sh(repo, block, t) {
    const start = Object.keys(SCRIPTS).find((words) => block.startsWith(words));
    assert.ok(start, `no test runs:\n${block}`);
    await SCRIPTS[start](repo, block, t);
  },

  /** Each `console.log` must print its comment. */
  async js(repo, block) {
    repo.write("example.mjs", block);
    const expected = [...block.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, output]) => output);
    assert.deepEqual((await repo.sh("node example.mjs")).split("\n"), expected);
  },

  /** The page must end up showing its comment. */
  async html(_, block, t) {
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
      const file = route.request().url().split("/node_modules/agent-handoff/")[1];
      return route.fulfill(file ? { path: join(ROOT, file) } : { contentType: "text/html", body: block });
    });
    await page.goto("http://localhost/");
    await reads(page.locator("output"), new RegExp(`^${/textContent.*; \/\/ (.*)/.exec(block)[1]}$`));
  },

  /** The configuration. */
  async yaml(repo, block) {
    repo.write(".handoff.yaml", block);
    const folder = parse(block).folders?.feature ?? "docs/handoffs";
    assert.equal((await repo.ok("init PAY-9")).record.path, `${folder}/PAY-9.md`);
  },

  /** The steps of a CI job, of which the last is ours. */
  async yml(repo, block) {
    await repo.sh("git update-ref refs/remotes/origin/main main");
    const command = parse(block)
      .at(-1)
      .run.replace(/^pnpm /, "");
    assert.match(await repo.sh(command, { env: { GITHUB_BASE_REF: "main" } }), /^checked: [1-9]/);
  },

  /** Comments on lines, or else a loop's settings. */
  async json(repo, block) {
    if (block.startsWith("[")) {
      repo.write("../comments.json", block);
      await repo.ok("init sum --kind progress --add-task 'Sum (checkpoint: test)'");
      for (const move of ["in-progress", "test-review --expected Fails"])
        await repo.ok(`set sum --task 1 --status ${move}`);
      const { comments } = await repo.ok("decide sum changes --task 1 --comments ../comments.json");
      return assert.deepEqual(comments, JSON.parse(block));
    }
    const { harness } = JSON.parse(block);
    const loop = await Loop.started(1, { config: harness });
    assert.deepEqual((await loop.ask("tasks")).developers, { ...harness.developers, source: "config" });
  },

  /** Neovim must show a record's fault. */
  async lua(repo, block) {
    repo.write(RECORD, record({ phase: 9 }));
    repo.write("../init.lua", block);
    const wait = "vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end)";
    const report = "for _, found in ipairs(vim.diagnostic.get(0)) do io.write(found.code, ' ') end";
    const args = ["--headless", "-u", "../init.lua", RECORD, `+lua ${wait} ${report}`, "+q"];
    const { stdout, stderr } = await repo.exec(editors().neovim, args);
    assert.match(stdout, /unknown-phase/, stderr);
  },

  /** Helix must find the server. */
  async toml(repo, block) {
    repo.write(".helix/languages.toml", block);
    for (const language of ["markdown", "yaml"]) {
      const { stdout, stderr } = await repo.exec(editors().helix, ["--health", language]);
      assert.match(stripVTControlCharacters(stdout), /✓ handoff: /, stderr);
    }
  },
};
