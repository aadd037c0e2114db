// `npm test`: installs what is missing, builds pkg/, and runs the native, wasm and Node tests.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fail, passes, ROOT } from "./run.mjs";
import { installNodeModules, rustEnvironment, WASM_TARGET } from "./toolchain.mjs";

installNodeModules();
const env = rustEnvironment();

// Both halves have stretches that use one core, so they run side by side.
const results = await Promise.all([testRust(), testPackage()]);
if (results.includes(false)) fail("Some tests failed.");

/** @returns {Promise<boolean>} */
async function testRust() {
  // Only the model checks run for longer than it takes to optimise them. They use every core, so they go last.
  const suites = [
    ["--lib", "--test", "core"],
    ["--test", "core", "--target", WASM_TARGET],
    ["--test", "model", "--profile", "model"],
  ];
  let isGreen = true;
  for (const suite of suites)
    isGreen = (await passes("cargo", ["test", "--locked", ...suite], { env, yields: true })) && isGreen;
  return isGreen;
}

/** @returns {Promise<boolean>} */
async function testPackage() {
  const files = readdirSync(join(ROOT, "tests", "node")).filter((name) => name.endsWith(".test.mjs"));
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  const preparations = ["install", "build"].map((name) =>
    passes(process.execPath, [`js/scripts/${name}.mjs`]),
  );
  return (
    !(await Promise.all(preparations)).includes(false) &&
    passes(process.execPath, [...options, ...files.map((name) => `tests/node/${name}`)])
  );
}
