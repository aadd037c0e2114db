import * as fs from "node:fs";
import { join } from "node:path";
import { decode } from "../lib/decode.js";
import type { Content } from "../lib/types.generated.js";
import { isInside, realPath } from "./paths.js";
import { homeOf } from "./shared.js";

/** This keeps a huge file out of memory. The core has a lower limit for records. */
export const MAX_BYTES = 16 << 20;

const LEADS_OUTSIDE = "a symbolic link leads outside the project";

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Returns where a project path leads, or null if a link takes it outside the project. */
export function fileAt(root: string, path: string): string | null {
  const home = homeOf(root, path);
  const file = realPath(join(home, path));
  return isInside(home, file) ? file : null;
}

export function fileToWrite(root: string, path: string): string {
  const file = fileAt(root, path);
  if (file === null) throw new Error(LEADS_OUTSIDE);
  return file;
}

/** A project file's content, or null if there is no such file. */
export function readContent(root: string, path: string): Content | null {
  const file = fileAt(root, path);
  return file === null ? inaccessible(LEADS_OUTSIDE) : readFile(file);
}

export function readFile(file: string): Content | null {
  try {
    const stats = fs.lstatSync(file);
    if (!stats.isFile()) return inaccessible("this is not a regular file");
    return stats.size > MAX_BYTES ? { unreadable: "too-large" } : decode(fs.readFileSync(file));
  } catch (error) {
    return isAbsent(error) ? null : inaccessible(`the file cannot be read: ${codeOf(error)}`);
  }
}

function inaccessible(reason: string): Content {
  return { unreadable: "inaccessible", reason };
}

export function isAbsent(error: unknown): boolean {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}

export function isFolder(path: string): boolean {
  try {
    return fs.statSync(path).isDirectory();
  } catch (error) {
    if (isAbsent(error)) return false;
    throw error;
  }
}

export function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Removes a file if it exists. `rmSync` is avoided because it would load another module on every write. */
export function removeFile(file: string): void {
  try {
    fs.unlinkSync(file);
  } catch (error) {
    if (!isAbsent(error)) throw error;
  }
}
