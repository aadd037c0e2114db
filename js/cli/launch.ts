// Detects how this process was started, so that printed commands can be spelt the same way.

import { basename, resolve } from "node:path";
import type { Syntax } from "../lib/types.generated.js";
import { findAbove, realPath } from "../node/paths.js";
import { isOnPath } from "../node/process.js";
import { scriptsAt, spell } from "../node/root.js";
import { mainRoot } from "../node/worktrees.js";

export interface Launch {
  /** Words that start the tool again, with clean output and no chance of a download. */
  launcher: string[];
  /** The caller's folder, which a package manager may have left. */
  cwd: string;
  /** True if the package manager hid the caller's folder, which may then be anywhere below `cwd`. */
  isCwdLost?: boolean;
}

export function detectLaunch(executable: string): Launch {
  const { npm_config_user_agent = "", npm_lifecycle_event: script, npm_command, INIT_CWD } = process.env;
  const [, manager, major] = /^(\w+)\/(\d+)/.exec(npm_config_user_agent) ?? [];
  const cwd = process.cwd();
  const scripts = scriptsAt(cwd);

  // Every process below a script inherits these variables, so the script must be this very command.
  if (script !== undefined && runsOnly(executable, scripts[script], cwd)) {
    return { launcher: scriptLauncher(manager, major, script), cwd: INIT_CWD ?? cwd };
  }
  // Yarn runs a bin as it does a script, and under Plug'n'Play there is no other way to it.
  if (process.versions.pnp !== undefined || (manager === "yarn" && script === "handoff")) {
    if (major === "1") return { launcher: ["yarn", "--silent", "handoff"], cwd: INIT_CWD ?? cwd };
    return { launcher: ["yarn", "handoff"], cwd };
  }
  const installed = binAbove(cwd);
  if (installed === undefined) {
    // A new worktree has no packages, and borrows the tool of the main one.
    const main = mainRoot(cwd);
    const borrowed = main === null || isOnPath("handoff", { withShell: true }) ? undefined : binAbove(main);
    return { launcher: [borrowed === undefined ? "handoff" : spell(borrowed, cwd)], cwd };
  }
  if (manager === "pnpm") {
    // pnpm 9 runs a bin in the package's root, and leaves no trace of where it was called.
    const launcher = "handoff" in scripts ? ["pnpm", "exec", "handoff"] : ["pnpm", "handoff"];
    return { launcher, cwd, isCwdLost: Number(major) < 10 };
  }
  // Plain `npx handoff` would fetch a stranger's package if this one were ever missing.
  if (manager === "npm" && npm_command === "exec")
    return { launcher: ["npx", "--no-install", "handoff"], cwd };
  if (manager === undefined && isOnPath("handoff", { withShell: true }))
    return { launcher: ["handoff"], cwd };
  return { launcher: [spell(installed, cwd)], cwd };
}

/** Git Bash names its system. Any other shell on Windows is taken for PowerShell. */
export function detectSyntax(): Syntax {
  const { HANDOFF_SHELL: chosen, MSYSTEM } = process.env;
  if (chosen === "sh" || chosen === "powershell") return chosen;
  return process.platform === "win32" && MSYSTEM === undefined ? "powershell" : "sh";
}

function binAbove(dir: string): string | undefined {
  return findAbove(dir, "node_modules/.bin/handoff");
}

function scriptLauncher(manager: string | undefined, major: string | undefined, script: string): string[] {
  const isOwnName = script === "handoff";
  if (manager === "pnpm")
    return isOwnName ? ["pnpm", "--silent", script] : ["pnpm", "--silent", "run", script];
  if (manager === "yarn")
    return major === "1" ? ["yarn", "--silent", "run", script] : ["yarn", "run", script];
  if (manager === "bun") return ["bun", "run", "--silent", script];
  return ["npm", "run", "-s", script, "--"];
}

function runsOnly(executable: string, script: unknown, cwd: string): boolean {
  const [, quoted, bare] = /^(?:node\s+)?(?:["']([^"']+)["']|(\S+))$/.exec(String(script).trim()) ?? [];
  const program = quoted ?? bare;
  return (
    program !== undefined &&
    (basename(program) === "handoff" || realPath(resolve(cwd, program)) === executable)
  );
}
