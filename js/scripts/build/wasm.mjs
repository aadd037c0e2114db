// Builds the two binaries: the core for JavaScript, and the component.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, passes, ROOT, run, TARGET } from "../run.mjs";
import { WASM_TARGET } from "../toolchain.mjs";

const STAGE = join(TARGET, "glue");
const COMPILED = join(TARGET, WASM_TARGET, "release", "handoff.wasm");

export const GLUE = join(STAGE, "handoff.js");
export const CORE = join(STAGE, "core.wasm");
export const COMPONENT = join(STAGE, "component.wasm");

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<void>}
 */
export async function buildBinaries(env) {
  run("cargo", ["fetch", "--locked"], { env });
  await compile(env, []);
  const glue = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
  run("wasm-bindgen", [...glue, "--no-typescript", "--out-dir", STAGE, COMPILED], { env });
  await Promise.all([optimize(join(STAGE, "handoff_bg.wasm"), CORE, ["-Oz"]), buildComponent(env)]);
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<void>}
 */
async function buildComponent(env) {
  const module = join(STAGE, "component-module.wasm");
  await compile(env, ["--features", "component"]);
  cpSync(COMPILED, module);
  // These passes come within 2% of the size that `-Oz` gives, in less than half the time.
  await optimize(module, module, ["-O1", "--merge-similar-functions", "--reorder-functions"]);
  const { componentNew } = await import("@bytecodealliance/jco-transpile/wasm-tools");
  writeFileSync(COMPONENT, await componentNew(readFileSync(module)));
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} features
 * @returns {Promise<void>}
 */
async function compile(env, features) {
  const registry = join(env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  // Panic messages carry source paths, which must not depend on the machine.
  const remaps = [[ROOT, "."], ...readdirSync(registry).map((index) => [join(registry, index), "crates"])];
  const flags = remaps.map(([from, to]) => `--remap-path-prefix=${from}=${to}`).join("\x1f");
  const args = ["--locked", "--release", "--target", WASM_TARGET, "--target-dir", TARGET, ...features];
  // Cargo leaves out link-time optimisation if it builds the `rlib` too.
  const build = ["rustc", "--lib", "--crate-type", "cdylib", ...args];
  if (!(await passes("cargo", build, { env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags } })))
    fail("cargo failed");
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string[]} passList
 * @returns {Promise<void>}
 */
async function optimize(from, to, passList) {
  const optimizer = join(ROOT, "node_modules", "binaryen", "bin", "wasm-opt");
  // V8 compiles a whole function on its first call, so merging large ones would slow every start.
  const options = ["--one-caller-inline-max-function-size=40", "--strip-debug", "--strip-producers"];
  if (!(await passes(process.execPath, [optimizer, ...passList, ...options, from, "-o", to])))
    fail("wasm-opt failed");
}
