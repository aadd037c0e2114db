// Replaces a file's text without ever overwriting a text that was not read.

import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Content } from "../lib/types.generated.js";
import { codeOf, readFile, removeFile } from "./files.js";

export interface Replacement {
  file: string;
  /** The content that the new text was made from, or null if there was no file. */
  original: Content | null;
  text: string;
}

export class ChangedMeanwhile extends Error {
  constructor(file: string) {
    super(`another program saved ${file} meanwhile; try again`);
  }
}

/** Editors and formatters take no lock, so only the file itself shows that they have saved it. */
export function requireUnchanged({ file, original }: Replacement): void {
  const current = readFile(file);
  const isSame =
    typeof current === "string" ? current === original : JSON.stringify(current) === JSON.stringify(original);
  if (!isSame) throw new ChangedMeanwhile(file);
}

/** Leaves the old file or the new one, never a mix. */
export async function replaceFile(
  replacement: Replacement,
  isLockHeld: () => boolean = () => true,
): Promise<void> {
  const { file, text } = replacement;
  const temporary = join(dirname(file), `.${basename(file)}.${uniqueWord()}.tmp`);
  try {
    writeFlushed(temporary, text, fs.statSync(file, { throwIfNoEntry: false })?.mode);
    await retriedWhileBusy(() => {
      // The flush is slow, so these checks come after it, as close to the rename as possible.
      requireUnchanged(replacement);
      if (!isLockHeld()) throw new ChangedMeanwhile(file);
      fs.renameSync(temporary, file);
    });
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}

/** Removes the temporary files that killed writers have left beside this file. */
export function removeTemporaries(file: string): void {
  const prefix = `.${basename(file)}.`;
  for (const name of fs.readdirSync(dirname(file))) {
    if (name.startsWith(prefix) && /^(\w+\.)?tmp$/.test(name.slice(prefix.length))) {
      removeFile(join(dirname(file), name));
    }
  }
}

/** The word only has to avoid accidental collisions, so it is not worth loading `node:crypto`. */
export function uniqueWord(): string {
  return Math.random().toString(36).slice(2);
}

function writeFlushed(file: string, text: string, mode: number | undefined): void {
  const descriptor = fs.openSync(file, "wx");
  try {
    fs.writeFileSync(descriptor, text);
    if (mode !== undefined) fs.fchmodSync(descriptor, mode);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** On Windows, a scanner or an editor may hold the target for a moment. */
async function retriedWhileBusy(step: () => void): Promise<void> {
  for (let wait = 10; ; wait *= 2) {
    try {
      return step();
    } catch (error) {
      if (wait > 640 || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error) ?? "")) throw error;
      await sleep(wait);
    }
  }
}
