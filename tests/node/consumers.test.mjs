// The packed tarball in other people's runtimes, bundlers and checkers, with no special configuration.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { build } from "esbuild";
import { nodes, python, testTools } from "../../js/scripts/toolchain.mjs";
import { launch, reads } from "./support/browser.mjs";
import { install } from "./support/install.mjs";
import { RECORD, ROOT, record } from "./support/sandbox.mjs";

const TOOLS = testTools().consumers;
const INPUT = JSON.stringify({ path: "PAY-1.md", text: record({ domain: "決済" }), full: true });
const DOMAIN = `load().then((handoff) => handoff.show(${INPUT})).then(({ state }) => state.domain)`;
const ACTION = 'open().then((project) => project.show("PAY-1")).then(({ resolution }) => resolution.action)';
const PRINT = `Promise.all([${DOMAIN}, ${ACTION}]).then((both) => console.log(both.join()));`;

const SOURCES = {
  "app.mjs": `import { load } from "agent-handoff"; import { open } from "agent-handoff/node"; ${PRINT}`,
  "app.cjs": `const { load } = require("agent-handoff"), { open } = require("agent-handoff/node"); ${PRINT}`,
  "index.html": '<!doctype html><meta charset="utf-8"><p></p><script type="module" src="/page.js"></script>',
  "worker.js": `import { load } from "agent-handoff"; ${DOMAIN}.then(postMessage);`,
  "page.js": `import { load } from "agent-handoff";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    Promise.all([${DOMAIN}, new Promise((resolve) => worker.addEventListener("message", resolve))])
      .then(([own, { data }]) => { document.querySelector("p").textContent = own + " " + data; });`,
  "jest.test.js": `const { load } = require("agent-handoff"); test("show", () => expect(${DOMAIN}).resolves.toBe("決済"));`,
  "vitest.test.js": `import { load } from "agent-handoff"; test("show", () => expect(${DOMAIN}).resolves.toBe("決済"));`,
};

const TYPED = `import { type Change, hasKind, isFailure, load } from "agent-handoff";
  import { open } from "agent-handoff/node";
  import { load as slim } from "agent-handoff/slim";
  export async function main(bytes: Uint8Array) {
    const answer = await (await open(".", { host: { pullRequest: () => null } })).show("PAY-1");
    // @ts-expect-error: there is no such status
    await (await load()).set({ path: "a.md", text: "" }, { status: "finished" });
    // @ts-expect-error: a loop has no phase
    const change: Change<"loop"> = { phase: 1 };
    if (hasKind(answer, "feature") && answer.state) return answer.state.phase satisfies number;
    if (hasKind(answer, "plan") && answer.state) {
      // @ts-expect-error: a plan has no phase
      answer.state.phase satisfies number;
      return answer.state.attempts.map(({ agent }) => agent) satisfies string[];
    }
    return isFailure(answer) ? await slim(bytes) : [answer.resolution.action, change];
  }`;

test("the tarball, installed", async (t) => {
  const project = await install(t, { source: "tarball" });
  const [installed, tarball] = [
    join(project.dir, "node_modules/agent-handoff"),
    "../origin/agent-handoff-*.tgz",
  ];
  for (const [path, text] of Object.entries({ ...SOURCES, [RECORD]: record() })) project.write(path, text);
  Object.assign(project.env, { DO_NOT_TRACK: "1", DENO_NO_UPDATE_CHECK: "1" });

  for (const [runtime, command] of Object.entries({
    "Node 20": nodes().oldest,
    "the newest LTS of Node": nodes().newest,
    Bun: `${TOOLS}/.bin/bun --no-install`,
    Deno: `${TOOLS}/.bin/deno run -A --cached-only`,
  })) {
    await t.test(`runs in ${runtime}, imported and required`, async () => {
      for (const app of ["app.mjs", "app.cjs"])
        assert.equal(await project.sh(`${command} ${app}`), "決済,start");
    });
  }

  for (const [framework, command] of Object.entries({
    "Jest (node)": "jest/bin/jest.js --env=node jest.test",
    "Jest (jsdom)": "jest/bin/jest.js --env=jsdom jest.test",
    Vitest: "vitest/vitest.mjs run --globals vitest.test",
  })) {
    await t.test(`loads in ${framework}`, async () => {
      assert.match(await project.sh(`node '${TOOLS}'/${command} 2>&1`), /1 passed/);
    });
  }

  const browser = await launch();
  t.after(() => browser.close());
  for (const [bundler, bundle] of Object.entries({
    Vite: () => project.sh(`node '${TOOLS}/vite/bin/vite.js' build --outDir out`),
    async webpack() {
      const webpack = promisify(createRequire(`${TOOLS}/`)("webpack"));
      const output = { path: join(project.dir, "out"), filename: "page.js", chunkFilename: "[id].js" };
      const stats = await webpack({ mode: "production", context: project.dir, entry: "./page.js", output });
      assert.deepEqual(stats.compilation.errors, []);
      project.write("out/index.html", SOURCES["index.html"].replace(' type="module"', ""));
    },
  })) {
    await t.test(`built by ${bundler}, runs in a page and in a Web Worker`, async () => {
      fs.rmSync(join(project.dir, "out"), { recursive: true, force: true });
      await bundle();
      const context = await browser.newContext();
      await context.route("**/*", (route) =>
        route.fulfill({ path: join(project.dir, "out", new URL(route.request().url()).pathname) }),
      );
      const page = await context.newPage();
      await page.goto("http://localhost/index.html");
      await reads(page.locator("p"), /^決済 決済$/);
    });
  }

  await t.test("has types that check in a strict project, and narrow by kind", async () => {
    for (const file of ["typed.mts", "typed.cts"]) project.write(file, TYPED);
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    await project.sh(`node '${tsc}' --noEmit --strict --module nodenext --lib es2022 typed.mts typed.cts`);
  });

  await t.test("is clean by publint and @arethetypeswrong/cli", async () => {
    assert.match(await project.sh(`${TOOLS}/.bin/publint run --strict ${tarball}`), /All good/);
    const notModules = "--exclude-entrypoints handoff.wasm component.wasm handoff.wit";
    assert.match(await project.sh(`${TOOLS}/.bin/attw ${tarball} ${notModules}`), /No problems found/);
  });

  await t.test("unpacks to under 12 MiB, with the licences of what it bundles", () => {
    const files = fs
      .readdirSync(installed, { recursive: true })
      .map((file) => fs.statSync(join(installed, file)));
    const bytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
    assert.ok(bytes < 12 << 20, `${bytes} bytes`);
    const licences = fs.readFileSync(join(installed, "pkg/LICENSES.txt"), "utf8");
    for (const work of ["serde_yaml", "wit-bindgen", "preact", "fflate", "@modelcontextprotocol/server"])
      assert.match(licences, new RegExp(`^${work} \\d`, "m"));
  });

  await t.test("has a component that the Python example runs on real git", async () => {
    await project.sh(
      "git switch -qc feat/pay && git add docs && git commit -qm record && git switch -q main",
    );
    const { resolution } = await project.run("node_modules/.bin/handoff show PAY-1");
    const printed = await project.sh(
      `'${python()}' '${ROOT}/examples/show.py' ${installed}/pkg/component.wasm ${RECORD}`,
    );
    assert.match(resolution.reason, /record on .*feat\/pay/);
    assert.equal(printed.split("\n")[0], `${resolution.action}: ${resolution.reason}`);
    assert.match(printed, /^ {2}git switch -c PAY-1-0-plan feat\/pay$/m);
  });

  await t.test("bundled by esbuild into one CommonJS file, runs with node_modules deleted", async () => {
    const options = { bundle: true, platform: "node", outfile: "one.cjs", logLevel: "error" };
    await build({ absWorkingDir: project.dir, entryPoints: ["app.mjs"], ...options });
    fs.rmSync(join(project.dir, "node_modules"), { recursive: true });
    assert.equal(await project.sh("node one.cjs"), "決済,start");
  });
});
