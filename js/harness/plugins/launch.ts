// Starts handoff for a hook, in any shell, and in a worktree that has no packages of its own.
// The first argument says how the project has installed it, and the rest are passed on.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { findInstalled, ON_PATH, PLUG_AND_PLAY } from "../../node/installed.js";
import { findRoots } from "../../node/root.js";

// Under `node -e` the arguments have no script's name before them.
const [program = ON_PATH, ...args] = process.argv.slice(require.main === module ? 2 : 1);
const root = resolve(__dirname, "../../..");
const found = program === ON_PATH ? undefined : findInstalled(program, { root, top: findRoots(root).top });
const entry = found && entryOf(found.file);

if (entry) {
  process.argv = [process.execPath, entry, ...args];
  require(entry);
} else {
  const { spawnSync }: typeof import("node:child_process") = require("node:child_process");
  const shell = process.platform === "win32";
  const { error, status } = spawnSync(found?.file ?? ON_PATH, args, { stdio: "inherit", shell });
  if (error) console.error("handoff is not installed, so no record was checked");
  else process.exitCode = status ?? 1;
}

/** Loading the package's own script saves a process, and on Windows a shell. */
function entryOf(file: string): string | undefined {
  let folder = join(file, "../../agent-handoff");
  if (program === PLUG_AND_PLAY) {
    require(file).setup();
    folder = dirname(
      createRequire(file).resolve("agent-handoff/package.json", { paths: [root, dirname(file)] }),
    );
  }
  return [join(folder, "pkg", "handoff.cjs")].find(existsSync);
}
