// One lock file beside each record. It names its owner, so that a dead owner's lock can be recovered.

import * as fs from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, removeFile } from "./files.js";

/** An owner names itself right after creating the file; one that has not by now never will. */
const UNNAMED_MS = 2_000;
/** Whether a process on another machine lives cannot be checked. */
const FOREIGN_MS = 10 * 60_000;
/** A queue may move for this many times the patience that one owner gets. */
const QUEUE_FACTOR = 12;

/** `performance` would have to be loaded first. */
const elapsedMs = (): number => process.uptime() * 1_000;

export class LockBusy extends Error {}

export async function withLock<Result>(
  file: string,
  patienceMs: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const lock = join(dirname(file), `.${basename(file)}.lock`);
  await acquire(lock, patienceMs);
  try {
    return await work();
  } finally {
    removeFile(lock);
  }
}

async function acquire(lock: string, patienceMs: number): Promise<void> {
  const started = elapsedMs();
  let [holder, heldSince] = ["", started];
  while (!create(lock)) {
    const owner = ownerOf(lock);
    if (owner?.isDead) recover(lock);
    const now = elapsedMs();
    if (owner !== null && owner.text !== holder) [holder, heldSince] = [owner.text, now];
    if (now - heldSince > patienceMs + UNNAMED_MS || now - started > QUEUE_FACTOR * patienceMs + UNNAMED_MS) {
      const [pid = "?", host = "?"] = holder.split(" ");
      throw new LockBusy(
        `${lock} is held by process ${pid} on ${host}; delete it only if that process is gone`,
      );
    }
    await sleep(5 + Math.random() * 25);
  }
}

function create(lock: string): boolean {
  try {
    // The last word tells one holding from the next by the same process.
    fs.writeFileSync(lock, `${process.pid} ${hostname()} ${elapsedMs()}\n`, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    // A full disk has room for the file, but not for its owner's name.
    if ((error as NodeJS.ErrnoException).syscall === "write") removeFile(lock);
    throw error;
  }
}

/** Two waiters may both see a dead owner. A second lock keeps the slower from deleting the faster's. */
function recover(lock: string): void {
  const guard = `${lock}.recovery`;
  if (!create(guard)) {
    if (ownerOf(guard)?.isDead) removeFile(guard);
    return;
  }
  try {
    if (ownerOf(lock)?.isDead) removeFile(lock);
  } finally {
    removeFile(guard);
  }
}

function ownerOf(lock: string): { text: string; isDead: boolean } | null {
  const read = (): string | null => {
    try {
      return fs.readFileSync(lock, "utf8").trim();
    } catch (error) {
      if (codeOf(error) === "ENOENT") return null;
      throw error;
    }
  };
  const text = read();
  const stats = fs.statSync(lock, { throwIfNoEntry: false });
  if (text === null || stats === undefined) return null;
  const age = Date.now() - stats.mtimeMs;
  const [, pid, host] = /^([1-9]\d*) (\S+)/.exec(text) ?? [];
  if (pid === undefined) return { text, isDead: age > UNNAMED_MS };
  if (host !== hostname()) return { text, isDead: age > FOREIGN_MS };
  // An owner that finished and exited since the first read has left the lock to someone else.
  return { text, isDead: !isAlive(Number(pid)) && read() === text };
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
