// Maintains a block in `.prettierignore`. A ledger has one entry per line, and a formatter would join them.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readFile } from "../../node/files.js";
import { blockPart } from "./block.js";
import type { Part } from "./part.js";
import type { Place } from "./place.js";

/** A project that shows no sign of Prettier gets no `.prettierignore` until `init` makes a ledger. */
export function usesPrettier({ root, top }: Place): boolean {
  const hasSigns = (folder: string): boolean =>
    readdirSync(folder).some((name) => /^(\.prettier|prettier\.config\.)/.test(name)) ||
    existsSync(join(folder, "node_modules", ".bin", "prettier")) ||
    String(readFile(join(folder, "package.json"))).includes("prettier");
  return hasSigns(root) || hasSigns(top ?? root);
}

export function formatterPart({ unformatted }: Place): Part {
  return blockPart("formatter", ".prettierignore", unformatted);
}
