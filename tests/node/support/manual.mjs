// Reads the manual's fenced blocks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./sandbox.mjs";

/** A word after the language names a setting, which the page's prose describes and the test has to arrange. */
export const blocksOf = (text) =>
  [...text.matchAll(/^```(\w*) ?(.*?)\n(.*?)^```/gms)].map(([, language, setting, block]) => ({
    language,
    setting,
    block,
  }));

/** The commands that package and install the VS Code extension. */
export const extensionSteps = () =>
  blocksOf(readFileSync(join(ROOT, "docs/editor.md"), "utf8")).find(({ language }) => language === "sh")
    .block;
