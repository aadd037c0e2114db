// Tools are installed in the user's cache, so that a second clone reuses them.

import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { output, run } from "./run.mjs";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "agent-handoff");

/**
 * The `bin` folder of an environment with these packages, or null with no conda to make it.
 * @param {string} name
 * @param {string[]} packages
 * @returns {string | null}
 */
export function fromConda(name, packages) {
  const conda = ["micromamba", "conda"].find((program) => output(program, ["--version"]) !== null);
  if (conda === undefined) return null;
  const create = ["create", "-q", "-y", "--override-channels", "-c", "conda-forge"];
  return join(
    cached(name, (dir) => run(conda, [...create, "-p", dir, ...packages])),
    "bin",
  );
}

/**
 * A folder with these packages in its `node_modules`.
 * @param {string} name
 * @param {Record<string, string>} dependencies
 * @returns {string}
 */
export function fromNpm(name, dependencies) {
  return cached(name, (dir) => {
    mkdirSync(dir, { recursive: true });
    // These put their binaries in place with an install script.
    const allowScripts = { pnpm: true, bun: true, deno: true };
    writeFileSync(join(dir, "package.json"), JSON.stringify({ dependencies, allowScripts }));
    run("npm", ["install", "--loglevel=error", "--prefix", dir], { cwd: dir });
  });
}

/**
 * Installs into the cache, unless an earlier installation finished.
 * @param {string} name
 * @param {(dir: string) => void} install
 * @returns {string}
 */
export function cached(name, install) {
  const dir = join(CACHE, name);
  const stamp = join(CACHE, name, ".installed");
  if (!existsSync(stamp)) {
    rmSync(dir, { recursive: true, force: true });
    install(dir);
    writeFileSync(stamp, "");
  }
  return dir;
}

/**
 * @param {string[]} programs
 * @returns {string | undefined}
 */
export function onPath(programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}
