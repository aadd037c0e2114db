// `npm test`: installs what is missing, builds pkg/, and runs the native, wasm and Node tests.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fail, passes, ROOT } from "./run.mjs";
import { installNodeModules, rustEnvironment, testTools, WASM_TARGET } from "./toolchain.mjs";

installNodeModules();
const env = rustEnvironment();
testTools();

// Both halves have stretches that use one core, so they run side by side.
const results = await Promise.all([testRust(), testPackage()]);
if (results.includes(false)) fail("Some tests failed.");

/** @returns {Promise<boolean>} */
async function testRust() {
  const native = await passes("cargo", ["test", "--locked"], { env, yields: true });
  // These are few, and optimising them takes longer than running them.
  const wasm = [
    "test",
    "--locked",
    "--target",
    WASM_TARGET,
    "--test",
    "core",
    "--config",
    "profile.dev.opt-level=0",
  ];
  return (await passes("cargo", wasm, { env, yields: true })) && native;
}

/** @returns {Promise<boolean>} */
async function testPackage() {
  const files = readdirSync(join(ROOT, "tests", "node")).filter((name) => name.endsWith(".test.mjs"));
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  return (
    (await passes(process.execPath, ["js/scripts/build.mjs"])) &&
    passes(process.execPath, [...options, ...files.map((name) => `tests/node/${name}`)])
  );
}
