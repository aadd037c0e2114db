// Each record has a lock file beside it. The holder keeps touching it, so that an abandoned one can be
// recovered.

import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, removeFile } from "./files.js";
import { describeOwner, lockText, ownerStatus } from "./lock-owner.js";
import { ChangedMeanwhile, removeTemporaries } from "./replace.js";

/** An owner names itself right after creating the file; one that has not by now never will. */
const UNNAMED_MS = 2_000;
const REFRESH_MS = 1_000;
/** A lock that has gone this long without a refresh is abandoned, unless its owner is seen to live. */
const STALE_MS = 10_000;
/** While the lock keeps changing hands, a writer waits up to this many times as long as for one owner. */
const QUEUE_FACTOR = 12;
const ATTEMPTS = 3;

/** This uses `process.uptime`, because `performance` would have to be loaded first. */
const elapsedMs = (): number => process.uptime() * 1_000;

export class LockBusy extends Error {}

export interface Lock {
  /**
   * Returns false once another writer has recovered the lock, which can happen while this process is
   * suspended.
   */
  isHeld(): boolean;
}

/** `work` starts afresh if it throws {@link ChangedMeanwhile}, so it must do its own reading. */
export async function withLock<Result>(
  file: string,
  timeoutMs: number,
  work: (lock: Lock) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await holding(file, timeoutMs, work);
    } catch (error) {
      if (!(error instanceof ChangedMeanwhile) || attempt === ATTEMPTS) throw error;
    }
  }
}

/** Runs `work` once, under the lock. */
export async function holding<Result>(
  file: string,
  timeoutMs: number,
  work: (lock: Lock) => Promise<Result>,
): Promise<Result> {
  const path = lockOf(file);
  const own = lockText();
  await acquire(file, own, timeoutMs);
  const isHeld = (): boolean => textOf(path) === own;
  // If a refresh fails the lock only ages, and losing it is noticed before any write.
  const refresher = setInterval(() => fs.utimes(path, new Date(), new Date(), () => {}), REFRESH_MS);
  try {
    return await work({ isHeld });
  } finally {
    clearInterval(refresher);
    if (isHeld()) removeFile(path);
  }
}

async function acquire(file: string, own: string, timeoutMs: number): Promise<void> {
  const path = lockOf(file);
  const started = elapsedMs();
  let holder = { text: "", since: started };
  while (!create(path, own)) {
    if (isAbandoned(path)) recover(file, own);
    const now = elapsedMs();
    const text = textOf(path);
    if (text !== null && text !== holder.text) holder = { text, since: now };
    const isHeldTooLong = now - holder.since > timeoutMs + UNNAMED_MS;
    if (isHeldTooLong || now - started > QUEUE_FACTOR * timeoutMs + UNNAMED_MS) {
      throw new LockBusy(
        `${path} is held by ${describeOwner(holder.text)}; delete it only if that process is gone`,
      );
    }
    await sleep(5 + Math.random() * 25);
  }
}

function create(path: string, own: string): boolean {
  try {
    fs.writeFileSync(path, `${own}\n`, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST" || isBeingDeleted(error)) return false;
    // On a full disk the file may be created but stay empty, so it is removed.
    if ((error as NodeJS.ErrnoException).syscall === "write") removeFile(path);
    throw error;
  }
}

/** Two waiters may both find a lock abandoned. A second lock keeps the slower from deleting the faster's. */
function recover(file: string, own: string): void {
  const path = lockOf(file);
  const guard = `${path}.recovery`;
  if (!create(guard, own)) {
    if (isAbandoned(guard)) removeFile(guard);
    return;
  }
  try {
    if (isAbandoned(path)) {
      removeTemporaries(file);
      removeFile(path);
    }
  } finally {
    removeFile(guard);
  }
}

function isAbandoned(path: string): boolean {
  const text = textOf(path);
  if (text === null) return false;
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return false;
  // A time in the future comes from another clock, and would otherwise stay fresh for ever.
  const age = Math.abs(Date.now() - stats.mtimeMs);
  if (text === "") return age > UNNAMED_MS;
  const status = ownerStatus(text);
  const seemsAbandoned = status === "unknown" ? age > STALE_MS : status === "dead";
  // An owner that finished since the first read has left the lock to someone else.
  return seemsAbandoned && textOf(path) === text;
}

function lockOf(file: string): string {
  return join(dirname(file), `.${basename(file)}.lock`);
}

function textOf(path: string): string | null {
  try {
    return fs.readFileSync(path, "utf8").trim();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || isBeingDeleted(error)) return null;
    throw error;
  }
}

/** Windows keeps a deleted file's name until its last reader has closed it, and meanwhile refuses to open it. */
function isBeingDeleted(error: unknown): boolean {
  return process.platform === "win32" && codeOf(error) === "EPERM";
}
