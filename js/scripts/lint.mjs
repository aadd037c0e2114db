// `npm run lint`: formatting and lints on all code, and types on the source.

import { run } from "./run.mjs";
import { installNodeModules, rustEnvironment, WASM_TARGET } from "./toolchain.mjs";

installNodeModules();
const env = rustEnvironment();

run("cargo", ["fmt", "--all", "--check"], { env });
for (const targets of [
  ["--workspace", "--all-targets"],
  ["--target", WASM_TARGET, "--lib", "--test", "core"],
  ["--target", WASM_TARGET, "--lib", "--features", "component"],
]) {
  run("cargo", ["clippy", "--locked", ...targets, "--", "-D", "warnings"], { env });
}
run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"]);
run(process.execPath, ["node_modules/typescript/bin/tsc"]);
