// `npm test`: installs what is missing, builds pkg/, and runs the native, wasm and Node tests.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "./run.mjs";
import { installNodeModules, rustEnvironment, testTools, WASM_TARGET } from "./toolchain.mjs";

installNodeModules();
const env = rustEnvironment();
testTools();

run(process.execPath, ["js/scripts/build.mjs"]);
run("cargo", ["test", "--locked"], { env });
run("cargo", ["test", "--locked", "--target", WASM_TARGET, "--test", "core"], { env });

const files = readdirSync(join(ROOT, "tests", "node")).filter((name) => name.endsWith(".test.mjs"));
const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
run(process.execPath, [...options, ...files.map((name) => `tests/node/${name}`)]);
