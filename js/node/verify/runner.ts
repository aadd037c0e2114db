// Runs the commands that the project's configuration names. No other module runs a user's command.

import { mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { CommandRun } from "../../lib/types.generated.js";
import { readFile } from "../files.js";
import { environmentFor } from "../git/git.js";
import { realPath } from "../paths.js";

/** Only this much of the end of a command's output is kept. */
const MAX_OUTPUT_LENGTH = 2 << 20;
/** A finished command's pipes may stay open this long, in case a process that it started still holds them. */
const DRAIN_MS = 500;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";

export const DEFAULT_LIMIT_MS = 3_600_000;

export interface Job {
  command: string;
  /** The file that the command writes, from the folder that it runs in. */
  report?: string | null | undefined;
  timeoutMs: number;
}

/** Where commands run. */
export interface Site {
  cwd: string;
  env?: NodeJS.ProcessEnv;
}

export type Runner = (job: Job, site: Site) => Promise<CommandRun>;

/** By default a signal would end this process and leave the command running, so here it rejects the run instead. */
export async function withRunner<Result>(work: (run: Runner) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (signal: string): void => interruption.abort(new Error(`interrupted by ${signal}`));
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(async (job, site) => {
      interruption.signal.throwIfAborted();
      const run = await runJob(job, site, interruption.signal);
      interruption.signal.throwIfAborted();
      return run;
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** An old report is told by its file's times. It is not deleted, since a wrong path could name anything. */
async function runJob(job: Job, site: Site, signal: AbortSignal): Promise<CommandRun> {
  const { command, report } = job;
  const file = report ? join(site.cwd, report) : null;
  // Node's test runner does not make the report's folder.
  if (file !== null) mkdirSync(dirname(file), { recursive: true });
  const before = file && stampOf(file);
  const env = file === null ? site.env : { ...forWholeReports(), ...site.env };
  const start = performance.now();
  const { exit, output } = await runCommand(job, { ...site, env }, signal);
  const run = { command, exit, output, ms: Math.round(performance.now() - start), dir: realPath(site.cwd) };
  if (file === null || stampOf(file) === before) return run;
  return { ...run, report: readFile(file) ?? undefined };
}

/** Where a test file does not load, pytest would run no test at all, and jest-junit would leave that file out. */
function forWholeReports(): NodeJS.ProcessEnv {
  return {
    PYTEST_ADDOPTS: `--continue-on-collection-errors ${process.env.PYTEST_ADDOPTS ?? ""}`,
    JEST_JUNIT_REPORT_TEST_SUITE_ERRORS: "true",
  };
}

function stampOf(file: string): string | null {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.mtimeNs} ${stats.size}` : null;
}

/** Whatever the command started is killed with it, so that no server holds a port for the next run. */
async function runCommand(
  { command, timeoutMs }: Job,
  { cwd, env }: Site,
  signal: AbortSignal,
): Promise<Pick<CommandRun, "exit" | "output">> {
  const { spawn, spawnSync } = await import("node:child_process");
  return new Promise((resolve, reject) => {
    const child = spawn(command, {
      cwd,
      env: { ...environmentFor(cwd), GIT_INDEX_FILE: undefined, CI: "true", ...env },
      shell: true,
      detached: HAS_GROUPS,
      stdio: ["ignore", "pipe", "pipe"],
      windowsHide: true,
    });
    let output = "";
    let isCutShort = false;
    const cutShort = (): void => {
      isCutShort = true;
      if (child.pid !== undefined) killTree(child.pid, spawnSync);
    };
    const limit = setTimeout(() => {
      output += `\nkilled after ${timeoutMs} ms\n`;
      cutShort();
    }, timeoutMs);
    const pipes = [child.stdout, child.stderr];
    for (const pipe of pipes) {
      pipe.setEncoding("utf8").on("data", (text: string) => {
        output += text;
        if (output.length > 2 * MAX_OUTPUT_LENGTH) output = output.slice(-MAX_OUTPUT_LENGTH);
      });
    }
    signal.addEventListener("abort", cutShort);
    child.on("error", (error) => {
      clearTimeout(limit);
      reject(error);
    });
    child.on("exit", () => {
      clearTimeout(limit);
      signal.removeEventListener("abort", cutShort);
      if (HAS_GROUPS && child.pid !== undefined) kill(-child.pid);
      setTimeout(() => pipes.map((pipe) => pipe.destroy()), DRAIN_MS).unref();
    });
    child.on("close", (exit) =>
      resolve({ exit: isCutShort ? null : exit, output: stripVTControlCharacters(output) }),
    );
  });
}

/** A browser or a server is often started in a group of its own, so the descendants are looked up as well. */
function killTree(root: number, spawnSync: typeof import("node:child_process").spawnSync): void {
  if (!HAS_GROUPS) {
    spawnSync("taskkill", ["/pid", String(root), "/t", "/f"], { windowsHide: true });
    return;
  }
  const listing = spawnSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).stdout ?? "";
  const processes = listing.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const tree = new Set([root]);
  for (const parent of tree) {
    for (const [pid = 0, ppid] of processes) if (ppid === parent && pid > 1) tree.add(pid);
  }
  for (const pid of tree) {
    kill(-pid);
    kill(pid);
  }
}

function kill(pidOrGroup: number): void {
  try {
    process.kill(pidOrGroup, "SIGKILL");
  } catch {
    // It has already exited, or leads no group.
  }
}
