import { writeSync } from "node:fs";
import { codeOf } from "../node/files.js";

/** Writes a line to stdout. Setting up `process.stdout` takes longer than most answers do, so it comes second. */
export function print(line: string): void {
  let rest = Buffer.from(`${line}\n`);
  try {
    // A Windows console takes its text through the stream alone.
    if (process.platform !== "win32") rest = rest.subarray(writeSync(1, rest));
  } catch (error) {
    // The stream knows how to wait for a full pipe.
    if (codeOf(error) !== "EAGAIN") unlessClosed(error);
  }
  if (rest.length > 0) process.stdout.on("error", unlessClosed).write(rest);
}

/** A reader that closes the pipe has seen enough. */
function unlessClosed(error: unknown): void {
  if (codeOf(error) !== "EPIPE") throw error;
}
