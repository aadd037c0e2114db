import { writeSync } from "node:fs";

/**
 * Writes a line to stdout. Setting up `process.stdout` takes longer than most answers do, so a direct write
 * is tried first.
 */
export function print(line: string): void {
  let rest = Buffer.from(`${line}\n`);
  try {
    // A Windows console shows text correctly only when it comes through the stream.
    if (process.platform !== "win32") rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    // EAGAIN means that the pipe is full. The stream below waits until it has room.
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") {
      report(error as NodeJS.ErrnoException);
      return;
    }
  }
  if (rest.length > 0) process.stdout.on("error", report).write(rest);
}

function report({ code, message }: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, which is not an error.
  if (code === "EPIPE") return;
  process.exitCode = 1;
  process.stderr.write(`handoff: the answer could not be printed: ${message}\n`);
}
