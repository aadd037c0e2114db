// Starts the core in the command's own process.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Handoff } from "../lib/handoff.js";
import { load } from "../lib/slim.js";
import { callbackTimeout } from "../node/options.js";
import { Project } from "../node/project.js";
import { ProjectResolver } from "../node/resolver.js";
import { detectLaunch, detectSyntax } from "./launch.js";

/** A harness waits ten seconds for a hook, which may take several rounds of questions. */
const HOOK_TIMEOUT_MS = 3_000;

/** This is V8's default tiering budget. A wrong guess costs only a few milliseconds. */
const DEFAULT_BUDGET = process.versions.node.startsWith("20.") ? 1_800_000 : 13_000_000;

export function startCore(executable: string, timeoutMs: number | undefined): Promise<Handoff> {
  // A command runs a fraction of the core, and optimising that pays only on large inputs.
  setFlagsFromString("--wasm-lazy-validation --wasm-tiering-budget=100000000");
  const core = new WebAssembly.Module(readFileSync(join(dirname(executable), "handoff.wasm")));
  // The defaults are restored because, under other flags, Node compiles its own modules from source.
  setFlagsFromString(`--no-wasm-lazy-validation --wasm-tiering-budget=${DEFAULT_BUDGET}`);
  return load(core, callbackTimeout({ timeoutMs }));
}

/** One call of a hook may be about several projects. */
let coreOfHook: Promise<Handoff> | undefined;

export async function openForHook(executable: string, dir: string): Promise<Project> {
  const { launcher } = detectLaunch(executable);
  const options = { launcher, syntax: detectSyntax(), from: ".", timeoutMs: HOOK_TIMEOUT_MS };
  coreOfHook ??= startCore(executable, HOOK_TIMEOUT_MS);
  return new Project(new ProjectResolver(await coreOfHook, dir, options, dirname(executable)));
}
