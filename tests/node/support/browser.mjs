// A real Chromium that notes every fault, and every request that leaves the page's own server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { browserTools } from "../../../js/scripts/toolchain.mjs";

const QUIET = ["background-networking", "component-update", "sync", "quic"].map(
  (what) => `--disable-${what}`,
);
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const PHONE = { width: 375, height: 740 };

export function launch() {
  const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";
  return chromium.launch({
    executablePath: browserTools().chromium,
    args: [...QUIET, "--no-first-run", loopbackOnly],
  });
}

/** The test fails if the page throws, breaks its policy or asks another origin. */
export async function visit(t, browser, url, options) {
  const context = await browser.newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const [page, faults] = [await context.newPage(), []];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => /Content.Security|Trusted/i.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(url).origin) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** Starts `handoff view`, and gives its URL. */
export async function serve(t, repo, args = "") {
  const { child, output } = await repo.start(t, `handoff view ${args} --json`);
  const { url } = JSON.parse(output);
  assert.ok(url, output);
  return { url, child };
}

export const panel = (page, name) => page.getByRole("region", { name, exact: typeof name === "string" });

/** Waits until the element's text matches. */
export async function reads(locator, pattern) {
  const deadline = Date.now() + 20_000;
  const text = async () => (await locator.innerText()).replace(/\s+/g, " ");
  while (!pattern.test(await text()) && Date.now() < deadline) await locator.page().waitForTimeout(50);
  assert.match(await text(), pattern);
}

export async function isAccessible(page) {
  await page.evaluate(`globalThis.axe ?? (() => {${AXE}\n})(), 0`);
  const { violations } = await page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    page.url(),
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    `${page.url()} scrolls sideways`,
  );
}
