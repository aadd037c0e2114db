// Builds the type declarations and the matching JSON Schemas.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PKG, ROOT, run, TARGET } from "../run.mjs";

const DECLARED = join(TARGET, "types");

const SHIPPED = [
  ...["api", "failure", "handoff", "index", "kinds", "slim", "types.generated"].map((name) => `lib/${name}`),
  ...["index", "loops", "options", "plans", "project", "resolver", "root"].map((name) => `node/${name}`),
];

/**
 * TypeScript tells a declaration's module format from the nearest package.json, so each gets a copy.
 * @returns {void}
 */
export function declareTypes() {
  const compiler = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  run(process.execPath, [compiler, "-p", "tsconfig.types.json", "--outDir", DECLARED]);
  for (const [folder, type] of Object.entries({ esm: "module", cjs: "commonjs" })) {
    for (const name of SHIPPED)
      cpSync(join(DECLARED, `${name}.d.ts`), join(PKG, "types", folder, `${name}.d.ts`));
    writeFileSync(join(PKG, "types", folder, "package.json"), `${JSON.stringify({ type })}\n`);
  }
}

/**
 * A later release may add keys to an answer, so its schema admits them. The configuration's does not.
 * @returns {Promise<void>}
 */
export async function writeSchemas() {
  const { createGenerator } = await import("ts-json-schema-generator");
  mkdirSync(join(PKG, "schemas"));
  for (const [name, type] of Object.entries({ answer: "Answer", config: "Configuration" })) {
    const path = join(ROOT, "js", "lib", "types.generated.ts");
    const generator = createGenerator({ path, skipTypeCheck: true, additionalProperties: name === "answer" });
    writeFileSync(join(PKG, "schemas", `${name}.json`), `${JSON.stringify(generator.createSchema(type))}\n`);
  }
}
