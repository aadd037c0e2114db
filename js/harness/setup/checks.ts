// Proposes checks from the scripts in package.json, for a project that has none.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { readFile } from "../../node/files.js";
import { CONFIG_FILE, scriptsAt } from "../../node/root.js";
import { findBlock, insertLines, marked, SHELL_MARKS, withoutBlock } from "./block.js";
import { fingerprint } from "./manifest.js";
import type { Part } from "./part.js";
import type { Place } from "./place.js";

/** The quick ones come first. */
const SCRIPTS = ["typecheck", "lint", "test"];
const LOCK_FILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };

interface Proposal {
  name: string;
  run: string;
  report?: string;
}

export function proposedChecks(place: Place): Proposal[] {
  const scripts = scriptsAt(place.root);
  return SCRIPTS.flatMap((name) => {
    const script = scripts[name];
    // `npm init` writes a test script that only fails.
    if (typeof script !== "string" || script.includes("no test specified")) return [];
    const plain = { name, run: `${managerOf(place)} run ${name}` };
    return [name === "test" ? withReport(plain, script, place) : plain];
  });
}

/** The block is the user's from the moment that they edit it. */
export function checksPart(place: Place): Part {
  const blockIn = (text: string): string => {
    const block = findBlock(text, SHELL_MARKS);
    return block === null ? "" : text.slice(block.start, block.end);
  };
  return {
    name: "checks",
    path: CONFIG_FILE,
    install(text, { made, files }) {
      const old = text ?? "";
      const proposed = insertLines(old, old.length, marked(linesOf(proposedChecks(place)), SHELL_MARKS));
      // A `checks` key that is there already, even an empty one, would stand twice.
      if (!place.isValidConfig(proposed)) return old;
      if (text === null) made.add(CONFIG_FILE);
      files.set(CONFIG_FILE, fingerprint(blockIn(proposed)));
      return proposed;
    },
    remove(text, { made, files }) {
      const isUntouched = files.get(CONFIG_FILE) === fingerprint(blockIn(text));
      const rest = isUntouched ? withoutBlock(text, SHELL_MARKS) : text;
      files.delete(CONFIG_FILE);
      return made.delete(CONFIG_FILE) && rest === "" ? null : rest;
    },
  };
}

function linesOf(checks: Proposal[]): string[] {
  const entries = checks.flatMap(({ name, run, report }) =>
    report === undefined
      ? [`  ${name}: ${run}`]
      : [
          `  ${name}:`,
          `    run: ${/[:#] | #/.test(run) ? JSON.stringify(run) : run}`,
          `    report: ${report}`,
        ],
  );
  return ["checks:", ...entries];
}

function managerOf({ root, top }: Place): string {
  const isThere = ([file]: [string, string]): boolean =>
    [root, top ?? root].some((folder) => existsSync(join(folder, file)));
  return Object.entries(LOCK_FILES).find(isThere)?.[1] ?? "npm";
}

/** Flags that are added to a script reach its last command, so that is the one which must be a known runner. */
function withReport(plain: Proposal, script: string, place: Place): Proposal {
  const { root } = place;
  // Git ignores this folder wherever it exists.
  const report = existsSync(join(root, "node_modules")) ? "node_modules/.cache/junit.xml" : "junit.xml";
  const run = managerOf(place) === "npm" ? `${plain.run} --` : plain.run;
  const last = script.split(/&&|;|\|/).at(-1) ?? "";
  const starts = (runner: string): boolean =>
    new RegExp(`^\\s*(cross-env )?(\\w+=\\S+ )*${runner}( |$)`).test(last);
  const canSetVariables = process.platform !== "win32";
  if (/reporter/.test(script)) return plain;
  if (starts("vitest")) {
    return {
      ...plain,
      run: `${run} --reporter=default --reporter=junit --outputFile.junit=${report}`,
      report,
    };
  }
  if (
    starts("jest") &&
    String(readFile(join(root, "package.json"))).includes('"jest-junit"') &&
    canSetVariables
  ) {
    const setting = `JEST_JUNIT_OUTPUT_FILE=${report}`;
    return { ...plain, run: `${setting} ${run} --reporters=default --reporters=jest-junit`, report };
  }
  // Node takes no flag after the files' names, so the flags go in its environment.
  if (script.match(/(^| )node( [^\s&|;]+)* --test( |$)/g)?.length === 1 && canSetVariables) {
    const reporters = `--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=${report}`;
    return { ...plain, run: `NODE_OPTIONS="$NODE_OPTIONS ${reporters}" ${plain.run}`, report };
  }
  return plain;
}
