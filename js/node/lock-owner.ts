// Identifies the owner of a lock. A process id means something only in its own namespace on its own machine,
// and sandboxes give every command a new namespace with the same few ids.

import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "./files.js";
import { uniqueWord } from "./replace.js";

/** This stands in for the namespace and the start time on systems without `/proc`. */
const NONE = "-";

/** Returns the text of a lock file. Its last word is random, to tell apart two locks of the same process. */
export function lockText(): string {
  return [process.pid, hostname(), namespace(), startOf("self"), uniqueWord()].join(" ");
}

export function describeOwner(text: string): string {
  const [pid, host] = text.split(" ");
  return host === undefined ? "an unknown process" : `process ${pid} on ${host}`;
}

export function ownerStatus(text: string): "alive" | "dead" | "unknown" {
  const [pid = "", host, space, start] = text.split(" ");
  if (!/^[1-9]\d*$/.test(pid) || host !== hostname()) return "unknown";
  // A lock that names no namespace may be from any, so its id can suggest a live owner but never prove a dead
  // one.
  if (space === undefined) return isRunning(Number(pid)) ? "alive" : "unknown";
  if (space !== namespace()) return "unknown";
  if (!isRunning(Number(pid))) return "dead";
  // Process ids and namespace numbers are both reused, so the start time must match too.
  return startOf(pid) === start ? "alive" : "unknown";
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function namespace(): string {
  try {
    return readlinkSync("/proc/self/ns/pid");
  } catch {
    return NONE;
  }
}

/** Returns a process's start time in clock ticks since boot, which is the twentieth field after its name. */
function startOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ")[19] ?? NONE;
  } catch {
    return NONE;
  }
}
