// A real VS Code (code-server) with the packaged extension, in a real browser.

import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { codeServer } from "../../../js/scripts/toolchain.mjs";
import { launch } from "./browser.mjs";
import { eventually } from "./editor.mjs";
import { extensionSteps } from "./manual.mjs";
import { ROOT } from "./sandbox.mjs";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  "security.workspace.trust.startupPrompt": "never",
  // Its own git would hide whether the extension runs any.
  "git.enabled": false,
};

/** Packages and installs the extension as the manual says, and opens a workspace of these folders. */
export async function startVsCode(t, folders) {
  const { base, env: own } = folders[0];
  const [program, data, socket] = [codeServer(), join(base, "data"), join(base, "socket")];
  const env = { ...own, PATH: [dirname(program), own.PATH].join(delimiter), EXTENSIONS_GALLERY: "{}" };
  const workspace = join(base, "both.code-workspace");
  mkdirSync(join(data, "User"), { recursive: true });
  writeFileSync(join(data, "User", "settings.json"), JSON.stringify(SETTINGS));
  writeFileSync(workspace, JSON.stringify({ folders: folders.map(({ dir }) => ({ path: dir })) }));

  const command = [
    ...withoutNetwork(t),
    program,
    "--user-data-dir",
    data,
    "--extensions-dir",
    join(data, "extensions"),
    "--disable-telemetry",
    "--disable-update-check",
  ];
  for (const step of extensionSteps().trim().split("\n")) {
    const [name, ...args] = step.split(" ");
    const options = { cwd: ROOT, stdio: "pipe" };
    if (name === "code") execFileSync(command[0], [...command.slice(1), ...args], { ...options, env });
    else execSync(step, options);
  }
  const child = spawn(command[0], [...command.slice(1), "--auth", "none", "--socket", socket], {
    env,
    stdio: "ignore",
    detached: true,
  });
  const [browser, relay] = [await launch(), createServer((near) => pipe(near, connect(socket)))];
  const stop = async () => {
    await browser.close();
    process.kill(-child.pid, "SIGKILL");
    relay.close();
  };
  try {
    await once(relay.listen(0, "127.0.0.1"), "listening");
    await eventually(() => existsSync(socket));
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    page.setDefaultTimeout(60_000);
    await page.goto(`http://127.0.0.1:${relay.address().port}/?workspace=${workspace}`);
    return Object.assign(new VsCode(), { page, stop });
  } catch (error) {
    await stop();
    throw error;
  }
}

class VsCode {
  find(selector, hasText) {
    return this.page.locator(selector, { hasText }).first();
  }

  async pick(label) {
    await this.find(".quick-input-list .monaco-list-row", label).click();
  }

  /** The palette closes whenever a view that is still loading takes the focus, so it is opened again. */
  async run(command, triesLeft = 5) {
    const options = { timeout: 10_000 };
    try {
      await this.page.keyboard.press("F1");
      await this.find(".quick-input-box input").fill(`>${command}`, options);
      await this.find(".quick-input-list .monaco-list-row", command).click(options);
    } catch (error) {
      if (error.name !== "TimeoutError" || triesLeft === 0) throw error;
      await this.run(command, triesLeft - 1);
    }
  }

  /** Screenshots go to the folder that `SCREENSHOTS` names, if it is set. */
  async shoot(name) {
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}

function withoutNetwork(t) {
  const found = spawnSync("sh", ["-c", "unshare -rn true && command -v unshare"], { encoding: "utf8" });
  if (found.status === 0) return [found.stdout.trim(), "-rn"];
  t.diagnostic(
    "`unshare` cannot cut VS Code off from the network here; only its gallery and telemetry are off",
  );
  return [];
}

function pipe(one, other) {
  for (const end of [one, other]) end.on("error", () => {});
  one.pipe(other).pipe(one);
}
