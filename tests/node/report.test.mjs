// The public surface as one committed text, so that a break shows in a diff.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Folder, ROOT } from "./support/sandbox.mjs";

const REPORT = join(ROOT, "tests", "api-report.txt");
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const withoutComments = (source) => source.replace(/\/\*\*.*?\*\/|\/\/\/.*?$/gms, "").replace(/^\s*\n/gm, "");

async function flagsOf(folder, names) {
  const {
    usage,
    flags,
    commands = [],
  } = JSON.parse(await folder.sh(`handoff ${names.join(" ")} --help --json`));
  const lines = [usage, ...flags.map(({ flag }) => `  ${flag}`)];
  for (const { command } of commands) lines.push(...(await flagsOf(folder, [...names, command])));
  return lines;
}

test("the report of the API, the flags and the rule codes is current", async (t) => {
  const types = readdirSync(join(ROOT, "pkg/types/esm"), { recursive: true }).filter((file) =>
    file.endsWith(".ts"),
  );
  const sections = {
    "Entry points": Object.keys(JSON.parse(read("package.json")).exports).join("\n"),
    "Command line": (await flagsOf(Folder.create(t), [])).join("\n"),
    "Rule codes": JSON.parse(read("pkg/schemas/answer.json")).definitions.Rule.enum.toSorted().join("\n"),
    ...Object.fromEntries(types.sort().map((file) => [file, withoutComments(read("pkg/types/esm", file))])),
    "handoff.wit": withoutComments(read("pkg/handoff.wit")),
  };
  const report = Object.entries(sections).map(([title, text]) => `# ${title}\n\n${text.trim()}\n`);
  if (process.env.UPDATE_GENERATED) writeFileSync(REPORT, report.join("\n"));
  assert.ok(
    readFileSync(REPORT, "utf8") === report.join("\n"),
    "run `UPDATE_GENERATED=1 node --test tests/node/report.test.mjs`; a line that goes may break a user",
  );
});
