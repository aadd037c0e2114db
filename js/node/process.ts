import { accessSync, constants, existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";

export interface RunOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  input?: string;
}

export interface Exit {
  code: number | null;
  stdout: Buffer;
  stderr: string;
}

const MAX_RUNNING = 8;
const MAX_OUTPUT_BYTES = 256 << 20;

let running = 0;
const waiting: (() => void)[] = [];

/** Runs a program with no shell. Rejects if it cannot start, hangs or floods its output. */
export async function run(program: string, args: string[], options: RunOptions): Promise<Exit> {
  if (running < MAX_RUNNING) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await runNow(program, args, options);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

async function runNow(program: string, args: string[], options: RunOptions): Promise<Exit> {
  // This module is slow to load and many answers need no process, so it is imported late.
  const { spawn } = await import("node:child_process");
  const { cwd, env, timeoutMs, input = "" } = options;
  return new Promise((resolve, reject) => {
    const stdin = input === "" ? "ignore" : "pipe";
    const child = spawn(program, args, { cwd, env, windowsHide: true, stdio: [stdin, "pipe", "pipe"] });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    let size = 0;
    // A grandchild may hold the pipes open, so giving up must not wait for them to close.
    const giveUp = (why: string): void => {
      clearTimeout(timer);
      child.kill("SIGKILL");
      for (const stream of child.stdio) stream?.destroy();
      reject(new Error(`${program} ${why}`));
    };
    const timer = setTimeout(() => giveUp(`gave no answer in ${timeoutMs} ms`), timeoutMs);
    const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_OUTPUT_BYTES) giveUp("printed more than 256 MiB");
      else chunks.push(chunk);
    };
    child.on("error", (error: NodeJS.ErrnoException) => giveUp(whyNotStarted(error, cwd)));
    child.on("close", (code) => {
      clearTimeout(timer);
      resolve({ code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
    child.stdout?.on("data", collect(stdout));
    child.stderr?.on("data", collect(stderr));
    // A program that exits without reading its input says why through its exit code.
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** The code is the same whether the program or the folder is missing. */
function whyNotStarted({ code }: NodeJS.ErrnoException, cwd: string): string {
  if (code !== "ENOENT") return `could not start: ${code}`;
  return existsSync(cwd) ? "is not installed" : `cannot run, since the folder ${cwd} is gone`;
}

export function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0] ?? "";
}

/** Whether {@link run} can start the program. On Windows a `.cmd` file takes a shell. */
export function isOnPath(
  program: string,
  { withShell = false, path = process.env.PATH ?? "" } = {},
): boolean {
  const endings = withShell ? [".exe", ".cmd"] : [".exe"];
  const names = process.platform === "win32" ? endings.map((ending) => program + ending) : [program];
  const folders = path.split(delimiter).filter(Boolean);
  return folders.some((folder) => names.some((name) => isExecutable(join(folder, name))));
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
