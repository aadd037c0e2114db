// Starting the core in the command's own process.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Handoff } from "../lib/handoff.js";
import { load } from "../lib/slim.js";
import { callbackTimeout } from "../node/options.js";
import { Project } from "../node/project.js";
import { Sites } from "../node/sites.js";
import { detectLaunch } from "./launch.js";

/** A harness waits ten seconds for a hook, which may take several rounds of questions. */
const HOOK_TIMEOUT_MS = 3_000;

export function startCore(executable: string, timeoutMs: number | undefined): Promise<Handoff> {
  // Optimising pays only on large inputs; on small ones it delays the exit.
  setFlagsFromString("--wasm-tiering-budget=100000000");
  return load(readFileSync(join(dirname(executable), "handoff.wasm")), callbackTimeout({ timeoutMs }));
}

export async function openForHook(executable: string): Promise<Project> {
  const options = { launcher: detectLaunch(executable).launcher, timeoutMs: HOOK_TIMEOUT_MS };
  const handoff = await startCore(executable, HOOK_TIMEOUT_MS);
  return new Project(new Sites(handoff, ".", options, dirname(executable)));
}
