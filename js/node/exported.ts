// Tells a page that `handoff view --out` has written from the work that it shows.

import { closeSync, openSync, readSync } from "node:fs";

/** Such a page begins with this. */
export const EXPORT_MARK = "<!-- Exported by `handoff view`. -->\n";

export function isExport(file: string): boolean {
  if (!/\.html?$/i.test(file)) return false;
  const start = Buffer.alloc(EXPORT_MARK.length);
  try {
    const descriptor = openSync(file, "r");
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return false;
  }
  return start.toString() === EXPORT_MARK;
}
