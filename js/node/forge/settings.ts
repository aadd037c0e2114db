// Reads the settings of `gh` and `glab`, which say what hosts the user works with.

import { existsSync, readFileSync } from "node:fs";

export class BadSettings extends Error {
  constructor(readonly file: string) {
    // The parser's own message is not shown, because it may quote a token.
    super(`${file} cannot be read as YAML`);
  }
}

/** Reads the first of these files that exists. Every scalar in it is a string. */
export async function readSettings(files: string[]): Promise<unknown> {
  const file = files.find(existsSync);
  if (file === undefined) return undefined;
  const { parse } = await import("../yaml.js");
  try {
    return parse(readFileSync(file, "utf8"), { schema: "failsafe", logLevel: "error" });
  } catch {
    throw new BadSettings(file);
  }
}
