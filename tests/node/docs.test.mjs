// The manual's examples, and the demo.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { RUNNERS, SETTINGS } from "./support/examples.mjs";
import { blocksOf } from "./support/manual.mjs";
import { BIN, Folder, ROOT } from "./support/sandbox.mjs";

const MANUAL = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL.map((name) => `docs/${name}`)];

/** Diagrams and grammars are no examples. */
const NO_EXAMPLES = ["mermaid", "text"];

for (const page of PAGES) {
  test(`${page}: its examples run and its links lead somewhere`, async (t) => {
    const text = readFileSync(join(ROOT, page), "utf8");
    const repo = await Folder.repository(t);
    symlinkSync(BIN, join(repo.at("node_modules/.bin").dir, "handoff"));
    for (const { language, setting, block } of blocksOf(text)) {
      if (setting) await SETTINGS[setting](repo, t);
      if (!NO_EXAMPLES.includes(language)) await RUNNERS[language](repo, block, t);
    }
    for (const [, file, anchor] of text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
      assert.ok(existsSync(target), file);
      if (anchor)
        assert.match(readFileSync(target, "utf8"), new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"));
    }
  });
}

test("docs/start.md leaves out no output", () => {
  assert.doesNotMatch(readFileSync(join(ROOT, "docs/start.md"), "utf8"), /^\.\.\.$/m);
});

test("README.md links to every page of the manual", () => {
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  for (const name of MANUAL) assert.ok(readme.includes(`](docs/${name})`), name);
});

test("the demo reaches `finished` with only Node and git", async (t) => {
  const output = await Folder.create(t).sh(`node '${join(ROOT, "js/scripts/demo.mjs")}'`);
  assert.match(output, /unverified-end.*finished: true/s);
});
