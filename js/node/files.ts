import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Content } from "../lib/types.generated.js";

/** The core's limit. Checking it here as well keeps a huge file out of memory. */
export const MAX_BYTES = 16 << 20;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function toPosix(path: string): string {
  return path.split(sep).join("/");
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The path with its links followed, as far as it exists. */
export function realPath(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), basename(path));
  }
}

/** A project file's content, or null if there is no such file. */
export function readContent(root: string, path: string): Content | null {
  const file = realPath(join(root, path));
  const inaccessible = (reason: string): Content => ({ unreadable: "inaccessible", reason });
  if (!isInside(root, file)) return inaccessible("a symbolic link leads outside the project");
  try {
    const stats = fs.lstatSync(file);
    if (!stats.isFile()) return inaccessible("this is not a regular file");
    return stats.size > MAX_BYTES ? { unreadable: "too-large" } : decode(fs.readFileSync(file));
  } catch (error) {
    return isAbsent(error) ? null : inaccessible(`the file cannot be read: ${codeOf(error)}`);
  }
}

/** Keeps a byte-order mark, and never replaces a bad byte. */
export function decode(bytes: Buffer): Content {
  if (bytes.length > MAX_BYTES) return { unreadable: "too-large" };
  if (isUtf8(bytes)) return bytes.toString("utf8");
  if (["fffe", "feff"].includes(bytes.toString("hex", 0, 2))) return { unreadable: "utf16" };
  const lines = bytes.toString("latin1").split("\n");
  const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
  return { unreadable: "not-utf8", line };
}

export function isAbsent(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

/** Leaves the old file or the new one, never a mix. The caller holds the file's lock. */
export async function replaceFile(file: string, text: string): Promise<void> {
  const temporary = join(dirname(file), `.${basename(file)}.tmp`);
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  try {
    fs.rmSync(temporary, { force: true });
    const descriptor = fs.openSync(temporary, "wx");
    try {
      fs.writeFileSync(descriptor, text);
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    await rename(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** On Windows, a scanner or an editor may hold the target for a moment. */
async function rename(from: string, to: string): Promise<void> {
  for (let wait = 10; ; wait *= 2) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (wait > 640 || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error) ?? "")) throw error;
      await sleep(wait);
    }
  }
}
