// A real pnpm workspace with vitest, whose package `cart` needs a library and its sibling `money`.

import * as fs from "node:fs";
import { delimiter, join } from "node:path";
import { testTools } from "../../../js/scripts/toolchain.mjs";
import { Work } from "./progress.mjs";
import { Folder } from "./sandbox.mjs";

const tools = testTools();
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const testOf = (name, body, imports) =>
  `import { expect, test } from "vitest";\n${imports}\n\ntest("${name}", () => {\n  ${body}\n});\n`;

/** Everything is installed from this machine, and committed. */
export async function workspace(t, pnpm = tools.pnpm[1]) {
  const repo = Object.setPrototypeOf(await Folder.repository(t), Work.prototype);
  const bin = join(repo.base, "bin");
  fs.rmSync(join(bin, "node"));
  fs.symlinkSync(join(pnpm.path[1], "node"), join(bin, "node"));
  Object.assign(repo.env, { PATH: [pnpm.path[0], bin].join(delimiter) });
  for (const prefix of ["npm", "pnpm"]) {
    Object.assign(repo.env, {
      [`${prefix}_config_offline`]: "true",
      [`${prefix}_config_update_notifier`]: "false",
    });
  }
  const module = (name, more) => json({ name, version: "1.0.0", type: "module", main: "index.js", ...more });
  const vitest = `link:${join(tools.consumers, "vitest")}`;
  const files = {
    ".gitignore": "node_modules\n",
    "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
    "package.json": json({ private: true, scripts: { test: "vitest" }, devDependencies: { vitest } }),
    "vendor/round/package.json": module("round"),
    "vendor/round/index.js": "export const round = Math.round;\n",
    "packages/money/package.json": module("money"),
    "packages/money/index.js": "export const cents = (euros) => euros * 100;\n",
    "packages/cart/package.json": module("cart", {
      dependencies: { money: "workspace:*", round: "file:../../vendor/round" },
    }),
    "packages/cart/index.js":
      'import { cents } from "money";\nimport { round } from "round";\n\nexport const price = (euros) => round(cents(euros));\n',
    "packages/cart/price.test.js": testOf(
      "is in cents",
      "expect(price(2)).toBe(200);",
      'import { price } from "./index.js";',
    ),
  };
  for (const [path, text] of Object.entries(files)) repo.write(path, text);
  await repo.sh("pnpm install --ignore-scripts && git add -A && git commit -qm workspace");
  return repo;
}
