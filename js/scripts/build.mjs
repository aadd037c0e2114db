// Builds pkg/. The same sources give the same bytes, in any folder.

import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { buildPage } from "./page.mjs";
import { ROOT, run } from "./run.mjs";
import { sharing } from "./sharing.mjs";
import { installNodeModules, rustEnvironment, WASM_TARGET } from "./toolchain.mjs";

const PKG = join(ROOT, "pkg");
const TARGET = join(ROOT, "target");
const GLUE = join(TARGET, "glue");
const BINARY = join(GLUE, "optimized.wasm");

installNodeModules();
if (!process.argv.includes("--js-only")) buildWasm();
rmSync(PKG, { recursive: true, force: true });
mkdirSync(PKG);
cpSync(BINARY, join(PKG, "handoff.wasm"));
cpSync(join(ROOT, "skills", "handoff"), PKG, { recursive: true });
await bundle();
declareTypes();

/** @returns {void} */
function buildWasm() {
  const env = rustEnvironment();
  const registry = join(env.CARGO_HOME || join(homedir(), ".cargo"), "registry", "src");
  run("cargo", ["fetch", "--locked"], { env });
  // Panic messages carry source paths, which must not depend on the machine.
  const remaps = [[ROOT, "."], ...readdirSync(registry).map((index) => [join(registry, index), "crates"])];
  const flags = remaps.map(([from, to]) => `--remap-path-prefix=${from}=${to}`).join("\x1f");
  run("cargo", ["build", "--locked", "--release", "--target", WASM_TARGET, "--target-dir", TARGET], {
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags },
  });
  const compiled = join(TARGET, WASM_TARGET, "release", "handoff.wasm");
  const glueOptions = [
    "--target",
    "web",
    "--omit-default-module-path",
    "--experimental-reset-state-function",
  ];
  run("wasm-bindgen", [...glueOptions, "--no-typescript", "--out-dir", GLUE, compiled], { env });
  const optimizer = join(ROOT, "node_modules", "binaryen", "bin", "wasm-opt");
  run(process.execPath, [
    optimizer,
    "-Os",
    "--strip-debug",
    "--strip-producers",
    join(GLUE, "handoff_bg.wasm"),
    "-o",
    BINARY,
  ]);
}

/** @returns {Promise<void>} */
async function bundle() {
  const { build } = await import("esbuild");
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  /** @type {import("esbuild").BuildOptions} */
  const common = {
    absWorkingDir: ROOT,
    bundle: true,
    target: "es2022",
    logLevel: "warning",
    alias: { "#glue": join(GLUE, "handoff.js"), "#binary": BINARY },
    loader: { ".wasm": "base64" },
  };
  for (const [format, extension] of /** @type {const} */ ([
    ["esm", "js"],
    ["cjs", "cjs"],
  ])) {
    const inject = [join(ROOT, "js", "lib", "text-codec.ts")];
    for (const name of ["index", "slim"]) {
      await build({
        ...common,
        format,
        inject,
        entryPoints: [`js/lib/${name}.ts`],
        outfile: `pkg/${name}.${extension}`,
      });
    }
    await build({
      ...common,
      format,
      platform: "node",
      entryPoints: ["js/node/index.ts"],
      outfile: `pkg/node.${extension}`,
      define: { MODULE_LOCATION: format === "esm" ? "import.meta.url" : "__filename" },
      plugins: [sharing(/\/lib\/index\.js$/, `./index.${extension}`)],
    });
  }
  /** @type {import("esbuild").BuildOptions} */
  const command = {
    ...common,
    format: "cjs",
    platform: "node",
    define: { VERSION: JSON.stringify(version) },
  };
  const bundles = {
    handoff: { entryPoints: ["js/cli/bin.ts"] },
    cli: { entryPoints: ["js/cli/main.ts"] },
    hook: { entryPoints: ["js/harness/hook/main.ts"] },
    view: { entryPoints: ["js/viewer/host/view.ts"], minify: true },
    // These are mostly libraries.
    lsp: { entryPoints: ["js/lsp/server.ts"], minify: true },
    setup: { entryPoints: ["js/harness/setup/index.ts"], minify: true, mainFields: ["module", "main"] },
    mcp: { entryPoints: ["js/mcp/server.ts"], minify: true },
  };
  const external = Object.keys(bundles).map((name) => `./${name}.cjs`);
  for (const [name, options] of Object.entries(bundles)) {
    await build({ ...command, ...options, external, outfile: `pkg/${name}.cjs` });
  }
  await build({
    ...common,
    format: "esm",
    platform: "node",
    entryPoints: ["js/harness/plugins/opencode.ts", "js/harness/plugins/pi.ts"],
    outdir: "pkg/plugins",
    banner: { js: "// Installed by `handoff setup`, which keeps it current unless you edit it." },
  });
  const page = await buildPage(async (options) => {
    const { outputFiles } = await build({ ...common, ...options, minify: true, write: false });
    return outputFiles[0]?.text ?? "";
  });
  writeFileSync(join(PKG, "viewer.html"), page);
  chmodSync(join(PKG, "handoff.cjs"), 0o755);
}

/**
 * TypeScript tells a declaration's module format from the nearest package.json, so each gets a copy.
 * @returns {void}
 */
function declareTypes() {
  const [all, compiler] = [join(TARGET, "types"), join(ROOT, "node_modules", "typescript", "bin", "tsc")];
  run(process.execPath, [compiler, "-p", "tsconfig.types.json", "--outDir", all]);
  const shipped = [
    "lib/api",
    "lib/failure",
    "lib/handoff",
    "lib/index",
    "lib/slim",
    "lib/types.generated",
    "node/index",
    "node/loops",
    "node/options",
    "node/plans",
    "node/project",
    "node/root",
    "node/sites",
  ];
  for (const [folder, type] of [
    ["esm", "module"],
    ["cjs", "commonjs"],
  ]) {
    for (const name of shipped)
      cpSync(join(all, `${name}.d.ts`), join(PKG, "types", `${folder}`, `${name}.d.ts`));
    writeFileSync(join(PKG, "types", `${folder}`, "package.json"), `${JSON.stringify({ type })}\n`);
  }
}
