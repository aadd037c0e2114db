// The hooks' commands and the printed ones, in sh and in real PowerShell.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hookTools } from "../../js/scripts/toolchain.mjs";
import { copyPackage } from "./support/install.mjs";
import { PROGRESS, Work } from "./support/progress.mjs";
import { Folder } from "./support/sandbox.mjs";

const QUIET = {
  POWERSHELL_TELEMETRY_OPTOUT: "1",
  POWERSHELL_UPDATECHECK: "Off",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
};
const SHELLS = {
  sh: (folder, command, options) => folder.attempt(command, options),
  PowerShell: (folder, command, options) =>
    folder.exec(hookTools().powershell, ["-NoProfile", "-Command", command], { ...options, env: QUIET }),
};

function preToolCommands(repo) {
  const hooks = (path) => JSON.parse(repo.read(path)).hooks;
  return [
    hooks(".claude/settings.json").PreToolUse[0].hooks[0].command,
    hooks(".codex/hooks.json").PreToolUse[0].hooks[0].command,
    hooks(".github/hooks/handoff.json").PreToolUse[0].powershell,
    hooks(".cursor/hooks.json").preToolUse[0].command,
    hooks(".gemini/settings.json").BeforeTool[0].hooks[0].command,
  ];
}

for (const [name, run] of Object.entries(SHELLS)) {
  test(`${name}: each hook answers from a subfolder, and lets the call through if the tool is missing`, async (t) => {
    const repo = await Folder.repository(t, "Zoë's $shop");
    const input = JSON.stringify({ tool_name: "Bash", tool_input: { command: "handoff decide a approve" } });
    const answer = async (command) => {
      const { code, stdout } = await run(repo.at("src"), command, { input });
      return [code, /"(ask|deny)"/.test(stdout), stdout === ""];
    };
    const setup = "setup --harness claude,codex,copilot,cursor,gemini";
    await repo.sh(`handoff ${setup}`);
    const [onPath] = preToolCommands(repo);
    assert.deepEqual(await answer(onPath), [0, true, false]);

    copyPackage(repo);
    await repo.sh(`node_modules/.bin/handoff ${setup}`);
    const commands = preToolCommands(repo);
    for (const command of commands) assert.deepEqual(await answer(command), [0, true, false], command);

    rmSync(join(repo.dir, "node_modules"), { recursive: true });
    for (const command of [onPath, commands[0]])
      assert.deepEqual(await answer(command), [0, false, true], command);
  });
}

test("commands that are printed for PowerShell have no `&&`, and stop at the first step that fails", async (t) => {
  const repo = await Work.on(t, ["done"]);
  repo.env.HANDOFF_SHELL = "powershell";
  const { help } = await repo.approve(1, { "it's ‘new’.js": "login\n" });
  const commands = help.map(({ run }) => run);
  assert.doesNotMatch(commands.join("\n"), /&&|\|\|/);
  const chain = commands.find((command) => command.includes("git commit"));

  const head = await repo.sh("git rev-parse HEAD");
  repo.write(".git/index.lock", "");
  const { stderr } = await SHELLS.PowerShell(repo, chain);
  assert.equal(stderr.match(/index\.lock.: File exists/g).length, 1, stderr);
  rmSync(join(repo.dir, ".git/index.lock"));

  for (const command of commands) {
    const { code, stderr } = await SHELLS.PowerShell(repo, command);
    assert.equal(code, 0, `${command}\n${stderr}`);
  }
  assert.match(await repo.sh(`git -c core.quotePath=false diff --name-only ${head} HEAD`), /it's ‘new’\.js/);
  assert.match(repo.read(PROGRESS), /\| 1 \| .*done/);
});
