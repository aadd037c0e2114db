// Records what `setup` has made, so that it can tell its own files from the user's and remove only those.

import { createHash } from "node:crypto";
import { readContent } from "../../node/files.js";

export const SKILL_FOLDER = ".agents/skills/handoff";
export const MANIFEST = `${SKILL_FOLDER}/setup.json`;

export class Manifest {
  /** The files, folders and JSON keys that did not exist before. */
  readonly made: Set<string>;
  /** Each file that is wholly ours, with the fingerprint that it was written with. */
  readonly files: Map<string, unknown>;

  /** A missing or broken manifest is read as empty, so that nothing of the user's is removed. */
  constructor(text: string | null) {
    let saved: { made?: unknown; files?: object } = {};
    try {
      saved = { ...JSON.parse(text ?? "{}") };
    } catch {}
    this.made = new Set(Array.isArray(saved.made) ? saved.made : []);
    this.files = new Map(Object.entries(saved.files ?? {}));
  }

  static at(root: string): Manifest {
    const text = readContent(root, MANIFEST);
    return new Manifest(typeof text === "string" ? text : null);
  }

  hasKeyIn(path: string): boolean {
    return [...this.made].some((claim) => claim.startsWith(`${path}#`));
  }

  get text(): string {
    const files = Object.fromEntries([...this.files].sort());
    return `${JSON.stringify({ made: [...this.made].sort(), files }, null, 2)}\n`;
  }
}

/**
 * Hashes a text, ignoring what a formatter or a checkout changes: white space, line ends, quotes and table
 * rules.
 */
export function fingerprint(text: string): string {
  return createHash("sha256")
    .update(text.replace(/[\s"'*_,;-]/g, ""))
    .digest("hex")
    .slice(0, 12);
}
