// The scripts share these helpers. They run before anything is installed, so they are plain JavaScript.

import { spawn, spawnSync } from "node:child_process";
import { setPriority } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[/\\]$/, "");
export const PKG = join(ROOT, "pkg");
export const TARGET = join(ROOT, "target");

/**
 * Runs a program in the checkout, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  console.error(`> ${[program, ...args].join(" ")}`);
  const shell = process.platform === "win32" && ["npm", "npx"].includes(program);
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", shell, ...options });
  if (status !== 0) fail(`${program} failed${error ? `: ${error.message}` : ""}`);
}

/**
 * Runs a program to its end, and says whether it passed. One that `yields` takes only the processor
 * time that others leave, and keeps its output until it ends.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, yields?: boolean }} [options]
 * @returns {Promise<boolean>}
 */
export function passes(program, args, { env, yields = false } = {}) {
  const command = `> ${[program, ...args].join(" ")}`;
  if (!yields) console.error(command);
  const child = spawn(program, args, {
    cwd: ROOT,
    env,
    stdio: yields ? ["ignore", "pipe", "pipe"] : "inherit",
  });
  if (yields && child.pid !== undefined) setPriority(child.pid, 19);
  /** @type {Buffer[]} */
  const kept = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => kept.push(chunk));
  return new Promise((resolve) => {
    child.on("error", (error) => kept.push(Buffer.from(error.message)));
    child.on("close", (status) => {
      if (yields) console.error(`${command}\n${Buffer.concat(kept)}`);
      if (status !== 0) console.error(`${command} failed`);
      resolve(status === 0);
    });
  });
}

/**
 * A program's output, or null if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | null}
 */
export function output(program, args, env = process.env) {
  const { status, stdout } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: "utf8",
    env,
    maxBuffer: 64 << 20,
  });
  return status === 0 ? stdout.trim() : null;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
