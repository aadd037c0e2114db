import { writeSync } from "node:fs";

/** Writes a line to stdout. Setting up `process.stdout` takes longer than most answers do, so it comes second. */
export function print(line: string): void {
  let rest = Buffer.from(`${line}\n`);
  try {
    // A Windows console takes its text through the stream alone.
    if (process.platform !== "win32") rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    // The stream knows how to wait for a full pipe.
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") {
      report(error as NodeJS.ErrnoException);
      return;
    }
  }
  if (rest.length > 0) process.stdout.on("error", report).write(rest);
}

function report({ code, message }: NodeJS.ErrnoException): void {
  // The reader has seen enough.
  if (code === "EPIPE") return;
  process.exitCode = 1;
  process.stderr.write(`handoff: the answer could not be printed: ${message}\n`);
}
