// The manual's examples, and the demo.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { BIN, Folder, ROOT } from "./support/sandbox.mjs";

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith(".md"),
);

/** Each command must print the lines under it, where `...` stands for any lines. */
async function runConsole(repo, block) {
  for (const step of block.split(/^\$ /m).slice(1)) {
    const [command, ...lines] = step.trimEnd().split("\n");
    const { stdout, stderr } = await repo.attempt(command);
    const pattern = lines.map((line) =>
      line === "..." ? "(.*\n)*" : `${line.replace(/[^\w\s]/g, "\\$&")}\n`,
    );
    assert.match(stdout + stderr, new RegExp(`^${pattern.join("")}$`), command);
    assert.equal(
      stdout.startsWith("error:"),
      lines[0]?.startsWith("error:") ?? false,
      `${command}\n${stdout}`,
    );
  }
}

/** Each `console.log` must print its comment. */
async function runScript(repo, block) {
  repo.write("example.mjs", block);
  const expected = [...block.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, output]) => output);
  assert.deepEqual((await repo.sh("node example.mjs")).split("\n"), expected);
}

async function runConfig(repo, block) {
  repo.write(".handoff.yaml", block);
  const folder = parse(block).folders?.feature ?? "docs/handoffs";
  assert.equal((await repo.ok("init PAY-9")).record.path, `${folder}/PAY-9.md`);
}

for (const page of PAGES) {
  test(`${page}: its examples run and its links lead somewhere`, async (t) => {
    const text = readFileSync(join(ROOT, page), "utf8");
    const repo = await Folder.repository(t);
    symlinkSync(BIN, join(repo.at("node_modules/.bin").dir, "handoff"));
    for (const [, language, block] of text.matchAll(/^```(console|js|yaml)\n(.*?)^```/gms)) {
      await { console: runConsole, js: runScript, yaml: runConfig }[language](repo, block);
    }
    for (const [, file, anchor] of text.matchAll(/\]\((?!https:)([^)#]+)#?([^)]*)\)/g)) {
      const target = join(ROOT, dirname(page), file);
      assert.ok(existsSync(target), file);
      if (anchor)
        assert.match(readFileSync(target, "utf8"), new RegExp(`^#+ ${anchor.replaceAll("-", " ")}$`, "im"));
    }
  });
}

test("the demo reaches `finished` with only Node and git", async (t) => {
  const output = await Folder.create(t).sh(`node '${join(ROOT, "js/scripts/demo.mjs")}'`);
  assert.match(output, /unverified-end.*finished: true/s);
});
