// Collects the licences of everything that is compiled or bundled into a build.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, ROOT } from "../run.mjs";
import { WASM_TARGET } from "../toolchain.mjs";

/** @typedef {{ name: string, version: string, license: string, dir: string }} Work */

const HEADER = `Besides its own code, this build contains the works below, and parts of Rust's standard library
(MIT OR Apache-2.0, copyright The Rust Project Contributors). Where a work offers MIT among other
licences, it is used under MIT.
`;

/**
 * @param {string[]} inputs The files that were bundled, from the checkout's root.
 * @param {NodeJS.ProcessEnv} [env] For cargo. Without it, the binaries are left out.
 * @returns {string}
 */
export function licences(inputs, env) {
  /** @type {Map<string, string[]>} */
  const byText = new Map();
  for (const { name, version, license, dir } of [...packages(inputs), ...(env ? crates(env) : [])]) {
    const text =
      textIn(dir) ?? `Its package declares this licence, and has no file with the text: ${license}`;
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version} (${license})`]);
  }
  const sections = [...byText].map(([text, works]) => `${"=".repeat(72)}\n${works.join("\n")}\n\n${text}\n`);
  return [HEADER, ...sections].join("\n");
}

/**
 * @param {string[]} inputs
 * @returns {Work[]}
 */
function packages(inputs) {
  const dirs = inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [...new Set(dirs)].sort().map((dir) => ({
    ...JSON.parse(readFileSync(join(ROOT, dir, "package.json"), "utf8")),
    dir: join(ROOT, dir),
  }));
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {Work[]}
 */
function crates(env) {
  /** @type {(...args: string[]) => string} */
  const cargo = (...args) =>
    output("cargo", [...args, "--locked", "--all-features"], env) ?? fail("cargo failed");
  const linked = cargo(
    "tree",
    "--target",
    WASM_TARGET,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  /** @type {{ packages: (Work & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET),
  );
  return packages
    .filter(({ name, version, source }) => source !== null && linked.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, dir: dirname(crate.manifest_path) }));
}

/**
 * @param {string} dir
 * @returns {string | undefined}
 */
function textIn(dir) {
  const files = readdirSync(dir).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const file = files.find((name) => /mit/i.test(name)) ?? files.sort()[0];
  return file && readFileSync(join(dir, file), "utf8").replaceAll("\r\n", "\n").trim();
}
