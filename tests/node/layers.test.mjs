// Checks which parts of js/ may import which. It reads only the sources, so it needs no build.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const JS = fileURLToPath(new URL("../../js", import.meta.url));

const SHARED = ["lib", "node", "hints"];

/** Maps each folder of js/ to what it may import besides itself: whole folders, or single modules. */
const ALLOWED = {
  lib: [],
  node: ["lib"],
  hints: ["lib"],
  // The command line launches every other surface through its entry module.
  cli: [
    ...SHARED,
    "harness/harnesses.ts",
    "harness/hook/main.ts",
    "harness/setup/index.ts",
    "lsp/server.ts",
    "mcp/server.ts",
    "viewer/host/view.ts",
  ],
  harness: SHARED,
  lsp: SHARED,
  mcp: SHARED,
  viewer: SHARED,
  // The extension launches the language server and embeds the viewer.
  vscode: [...SHARED, "lsp/server.ts", "viewer/embed.ts"],
  scripts: [],
};

const STATEMENT = /^(?:import|export) (type )?(?:[\w\s{},*$]+ from )?"(\.[^"]+)";/gm;
const EXPRESSION = /(typeof )?\bimport\("(\.[^"]+)"\)/g;

const FILES = readdirSync(JS, { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.(tsx?|mjs)$/.test(file));

const IMPORTS = new Map(FILES.map((file) => [file, importsOf(file)]));

test("each folder imports only the layers below it and the entry modules that it launches", () => {
  const violations = [];
  for (const [file, imports] of IMPORTS) {
    const folder = folderOf(file);
    assert.ok(Object.hasOwn(ALLOWED, folder), `add js/${folder} to ALLOWED`);
    const allowed = [folder, ...ALLOWED[folder]];
    for (const { target } of imports) {
      if (allowed.includes(folderOf(target)) || allowed.includes(target)) continue;
      violations.push(`${file} imports ${target}`);
    }
  }
  assert.deepEqual(violations, []);
});

test("every module that is allowed by name is imported", () => {
  for (const [folder, allowed] of Object.entries(ALLOWED)) {
    const imports = FILES.filter((file) => folderOf(file) === folder).flatMap((file) => IMPORTS.get(file));
    for (const module of allowed.filter((name) => name.includes("/"))) {
      assert.ok(
        imports.some(({ target }) => target === module),
        `js/${folder} no longer imports ${module}`,
      );
    }
  }
});

test("no files import each other's values in a cycle", () => {
  const finished = new Set();
  const visit = (file, importers) => {
    if (finished.has(file)) return;
    const chain = [...importers, file];
    assert.ok(!importers.includes(file), chain.slice(chain.indexOf(file)).join(" -> "));
    for (const { target, isTypeOnly } of IMPORTS.get(file)) {
      if (!isTypeOnly) visit(target, chain);
    }
    finished.add(file);
  };
  for (const file of FILES) visit(file, []);
});

/** `import { type A }` counts as a value import, because TypeScript keeps that statement. */
function importsOf(file) {
  // Block comments are dropped, because the scripts name types in JSDoc with `import()`.
  const source = readFileSync(join(JS, file), "utf8").replace(/^\s*\/\*\*.*?\*\//gms, "");
  return [...source.matchAll(STATEMENT), ...source.matchAll(EXPRESSION)].map(
    ([, typeKeyword, specifier]) => ({
      target: resolveImport(file, specifier),
      isTypeOnly: typeKeyword !== undefined,
    }),
  );
}

function resolveImport(file, specifier) {
  const path = posix.join(posix.dirname(file), specifier);
  const candidates = [path, path.replace(/\.js$/, ".ts"), path.replace(/\.js$/, ".tsx")];
  const target = candidates.find((candidate) => FILES.includes(candidate));
  assert.ok(target, `${file} imports ${specifier}, which is not a source file in js/`);
  return target;
}

function folderOf(file) {
  return file.split("/")[0];
}
