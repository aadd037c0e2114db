// Builds pkg/. The same sources give the same bytes, in any folder. `--js-only` reuses the last binaries.

import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./build/bundles.mjs";
import { licences } from "./build/licences.mjs";
import { declareTypes, writeSchemas } from "./build/types.mjs";
import { buildBinaries, COMPONENT, CORE } from "./build/wasm.mjs";
import { PKG, ROOT } from "./run.mjs";
import { installNodeModules, rustEnvironment } from "./toolchain.mjs";

installNodeModules();
const env = rustEnvironment();
if (!process.argv.includes("--js-only")) await buildBinaries(env);

rmSync(PKG, { recursive: true, force: true });
mkdirSync(PKG);
cpSync(CORE, join(PKG, "handoff.wasm"));
cpSync(COMPONENT, join(PKG, "component.wasm"));
cpSync(join(ROOT, "src", "boundary", "component", "handoff.wit"), join(PKG, "handoff.wit"));
cpSync(join(ROOT, "skills", "handoff"), PKG, { recursive: true });
writeFileSync(join(PKG, "LICENSES.txt"), licences(await bundle(), env));
declareTypes();
await writeSchemas();
