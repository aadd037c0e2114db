// Bundles the package's JavaScript.

import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PKG, ROOT } from "../run.mjs";
import { buildPage } from "./page.mjs";
import { sharing } from "./sharing.mjs";
import { CORE, GLUE } from "./wasm.mjs";

/** @typedef {import("esbuild").BuildOptions} Options */
/** @typedef {(options: Options) => Promise<string>} Build Gives the text, if it is not written. */

/** The command's parts. Each is loaded only when it is needed. */
const COMMAND = {
  handoff: "js/cli/bin.ts",
  cli: "js/cli/main.ts",
  hook: "js/harness/hook/main.ts",
  view: "js/viewer/host/view.ts",
  lsp: "js/lsp/server.ts",
  setup: "js/harness/setup/index.ts",
  mcp: "js/mcp/server.ts",
  yaml: "js/node/yaml.ts",
};

const YAML = sharing(/^\.\.\/yaml\.js$/, "./yaml.cjs");

/** @returns {Promise<string[]>} Every file that went into a bundle. */
export async function bundle() {
  const esbuild = await import("esbuild");
  /** @type {string[]} */
  const inputs = [];
  /** @type {Build} */
  const build = async (options) => {
    const { metafile, outputFiles } = await esbuild.build({
      absWorkingDir: ROOT,
      bundle: true,
      minify: true,
      target: "es2022",
      logLevel: "warning",
      alias: { "#glue": GLUE, debug: join(ROOT, "js/scripts/build/no-debug.mjs") },
      // In CommonJS, `import()` would start Node's second module loader.
      supported: { "dynamic-import": options.format !== "cjs" },
      ...options,
      metafile: true,
    });
    inputs.push(...Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)));
    return outputFiles?.[0]?.text ?? "";
  };
  await bundleLibrary(build, await embedCore());
  await bundleCommand(build);
  // These are installed in the user's project, to be read and edited.
  for (const name of ["opencode.js", "pi.js", "launch.cjs"]) {
    await build({
      minify: false,
      format: name.endsWith(".cjs") ? "cjs" : "esm",
      platform: "node",
      entryPoints: [`js/harness/plugins/${name.replace(/\..*/, ".ts")}`],
      outfile: `pkg/plugins/${name}`,
      banner: { js: "// Installed by `handoff setup`, which keeps it current unless you edit it." },
    });
  }
  writeFileSync(join(PKG, "viewer.html"), await buildPage((options) => build({ ...options, write: false })));
  return inputs;
}

/**
 * One copy of the binary serves `import` and `require`. A script with no exports is the only kind of
 * file that Node, every bundler and a bare browser will load both ways, so it sets a global.
 * @returns {Promise<string>} The global's key.
 */
async function embedCore() {
  const { deflateSync } = await import("fflate");
  const binary = readFileSync(CORE);
  const folder = join(PKG, "embedded");
  const key = `agent-handoff/core/${createHash("sha256").update(binary).digest("hex").slice(0, 16)}`;
  const base64 = Buffer.from(deflateSync(binary, { level: 9, mem: 12 })).toString("base64");
  mkdirSync(folder);
  writeFileSync(join(folder, "core.js"), `globalThis[Symbol.for("${key}")] = "${base64}";\n`);
  writeFileSync(join(folder, "package.json"), '{"type":"commonjs"}\n');
  return key;
}

/**
 * @param {Build} build
 * @param {string} key
 * @returns {Promise<void>}
 */
async function bundleLibrary(build, key) {
  for (const [format, extension] of /** @type {const} */ ([
    ["esm", "js"],
    ["cjs", "cjs"],
  ])) {
    await build({
      format,
      entryPoints: ["js/lib/index.ts", "js/lib/slim.ts"],
      outdir: "pkg",
      outExtension: { ".js": `.${extension}` },
      inject: ["js/lib/text-codec.ts"],
      define: { EMBEDDED_KEY: JSON.stringify(key) },
      plugins: [sharing(/^#embedded$/, "./embedded/core.js")],
    });
    await build({
      format,
      platform: "node",
      entryPoints: ["js/node/index.ts"],
      outfile: `pkg/node.${extension}`,
      define: { MODULE_LOCATION: format === "esm" ? "import.meta.url" : "__filename" },
      plugins: [sharing(/\/lib\/index\.js$/, `./index.${extension}`), YAML],
    });
  }
}

/**
 * @param {Build} build
 * @returns {Promise<void>}
 */
async function bundleCommand(build) {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const [name, entry] of Object.entries(COMMAND)) {
    await build({
      format: "cjs",
      platform: "node",
      entryPoints: [entry],
      outfile: `pkg/${name}.cjs`,
      define: { VERSION: JSON.stringify(version) },
      external: Object.keys(COMMAND).map((part) => `./${part}.cjs`),
      plugins: [YAML],
      // jsonc-parser's `main` cannot be bundled.
      ...(name === "setup" && { mainFields: ["module", "main"] }),
    });
  }
  chmodSync(join(PKG, "handoff.cjs"), 0o755);
}
