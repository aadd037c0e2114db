// What the scripts share. They run before anything is installed, so they are plain JavaScript.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[/\\]$/, "");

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
 * A program's output, or null if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | null}
 */
export function output(program, args, env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", env });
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
