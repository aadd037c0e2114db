// `npm run build:vsix [<file>]`: packages the VS Code extension around the committed pkg/, so it needs no Rust.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { licences } from "./build/licences.mjs";
import { sharing } from "./build/sharing.mjs";
import { ROOT, run } from "./run.mjs";
import { installNodeModules, vsce } from "./toolchain.mjs";

const SOURCE = join(ROOT, "js", "vscode");
const STAGE = join(ROOT, "target", "vsix");
const FROM_PKG = [
  "handoff.cjs",
  "cli.cjs",
  "lsp.cjs",
  "slim.cjs",
  "yaml.cjs",
  "handoff.wasm",
  "viewer.html",
  "references",
  "LICENSES.txt",
];
const out = resolve(process.argv[2] ?? join(ROOT, "target", "handoff.vsix"));

installNodeModules();
const { build } = await import("esbuild");
rmSync(STAGE, { recursive: true, force: true });
const { metafile } = await build({
  metafile: true,
  absWorkingDir: ROOT,
  entryPoints: [join(SOURCE, "extension.ts")],
  outfile: join(STAGE, "extension.cjs"),
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  plugins: [sharing(/\/lib\/slim\.js$/, "./pkg/slim.cjs")],
});
for (const name of FROM_PKG) cpSync(join(ROOT, "pkg", name), join(STAGE, "pkg", name), { recursive: true });
cpSync(join(SOURCE, "README.md"), join(STAGE, "README.md"));
cpSync(join(ROOT, "LICENSE"), join(STAGE, "LICENSE"));
writeFileSync(join(STAGE, "LICENSES.txt"), licences(Object.keys(metafile.inputs)));
const [manifest, { version }] = [join(SOURCE, "manifest.json"), join(ROOT, "package.json")].map((file) =>
  JSON.parse(readFileSync(file, "utf8")),
);
writeFileSync(join(STAGE, "package.json"), JSON.stringify({ ...manifest, version }, null, 2));
writeFileSync(join(STAGE, ".vscodeignore"), "");
mkdirSync(dirname(out), { recursive: true });
run(process.execPath, [vsce(), "package", "--no-dependencies", "--allow-missing-repository", "--out", out], {
  cwd: STAGE,
});
