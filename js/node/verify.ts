// Runs a verify's commands from the project's configuration. No other module runs a user's command.

import { existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { messageOf } from "../lib/failure.js";
import type { CommandRun, VerifyOrder } from "../lib/types.generated.js";
import { environmentFor, Git } from "./git/git.js";
import { findRoots } from "./root.js";

/** Only this much of the end of a command's output is kept. */
const MAX_OUTPUT_LENGTH = 2 << 20;
/** A finished command's pipes may stay open this long, in case a process that it started still holds them. */
const DRAIN_MS = 500;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface Outcome {
  ran: CommandRun[];
  /** Why the commands could not be run, or were interrupted. */
  fault: string | null;
}

export async function runVerifyCommands(
  { commands, at }: VerifyOrder,
  root: string,
  timeoutMs: number,
): Promise<Outcome> {
  const ran: CommandRun[] = [];
  const interruption = new AbortController();
  const interrupt = (signal: string): void => interruption.abort(new Error(`interrupted by ${signal}`));
  const runAll = async (cwd: string): Promise<void> => {
    for (const command of commands) {
      interruption.signal.throwIfAborted();
      const run = await runCommand(command, cwd, timeoutMs, interruption.signal);
      interruption.signal.throwIfAborted();
      ran.push(run);
      if (run.exit !== 0) return;
    }
  };
  // By default these signals would end the process before the temporary worktree is removed.
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    if (at === null || commands.length === 0) await runAll(root);
    else await inWorktree(root, at, timeoutMs, runAll);
    return { ran, fault: null };
  } catch (error) {
    return { ran, fault: `verify could not run: ${messageOf(error)}` };
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

async function inWorktree(
  root: string,
  commit: string,
  timeoutMs: number,
  work: (cwd: string) => Promise<void>,
): Promise<void> {
  const top = findRoots(root).top ?? root;
  const git = new Git(top, root, Math.max(timeoutMs, 60_000));
  const folder = mkdtempSync(join(tmpdir(), "handoff-verify-"));
  const tree = join(folder, "tree");
  // A git hook sets this variable to an index that does not belong to the new worktree.
  const env = { GIT_INDEX_FILE: undefined };
  try {
    // `node_modules` is linked one level above the worktree, where Node finds it and an install leaves it
    // alone.
    const modules = [root, top].map((dir) => join(dir, "node_modules")).find(existsSync);
    if (modules !== undefined) symlinkSync(modules, join(folder, "node_modules"), "junction");
    const noHooks = ["-c", `core.hooksPath=${join(folder, "no-hooks")}`];
    await git.run([...noHooks, "worktree", "add", "--quiet", "--detach", tree, commit], { env });
    await work(join(tree, relative(top, root)));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    await git.run(["worktree", "remove", "--force", "--force", tree], { env, tolerate: 128 });
  }
}

/** Whatever the command started is killed with it, so that no server holds a port for the next run. */
async function runCommand(
  command: string,
  cwd: string,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<CommandRun> {
  const { spawn } = await import("node:child_process");
  const hasGroups = process.platform !== "win32";
  const env = { ...environmentFor(cwd), GIT_INDEX_FILE: undefined };
  return new Promise((resolve, reject) => {
    const child = spawn(command, {
      cwd,
      env,
      shell: true,
      detached: hasGroups,
      stdio: ["ignore", "pipe", "pipe"],
    });
    let output = "";
    const kill = (): void => {
      try {
        if (child.pid !== undefined) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // The command and its children have already exited.
      }
    };
    const limit = setTimeout(() => {
      output += `\nkilled after ${timeoutMs} ms\n`;
      kill();
    }, timeoutMs);
    const pipes = [child.stdout, child.stderr];
    for (const pipe of pipes) {
      pipe.setEncoding("utf8").on("data", (text: string) => {
        output += text;
        if (output.length > 2 * MAX_OUTPUT_LENGTH) output = output.slice(-MAX_OUTPUT_LENGTH);
      });
    }
    signal.addEventListener("abort", kill);
    child.on("error", (error) => {
      clearTimeout(limit);
      reject(error);
    });
    child.on("exit", () => {
      clearTimeout(limit);
      signal.removeEventListener("abort", kill);
      kill();
      setTimeout(() => pipes.map((pipe) => pipe.destroy()), DRAIN_MS).unref();
    });
    child.on("close", (exit) => resolve({ command, exit, output }));
  });
}
