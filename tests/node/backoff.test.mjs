// A process that stays, such as the viewer's server, leaves a failing forge alone for longer and longer.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "./support/sandbox.mjs";

// No entry point exports these, and a real server would take an hour to show the same.
const stdin = {
  contents: 'export * from "./recent.ts"; export * from "./api.ts";',
  resolveDir: join(ROOT, "js/node/forge"),
};
const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
const { RecentForge, ForgeError } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

/** The seconds at which the forge is asked, by a page that asks every 30 seconds for so many minutes. */
async function timesAsked(t, minutes, reply) {
  t.mock.timers.enable({ apis: ["Date"], now: 0 });
  const [recent, times] = [new RecentForge(), []];
  const host = { pullRequest: () => reply(times.push(Date.now() / 1000)) };
  for (let tick = 0; tick <= minutes * 2; tick++) {
    await recent
      .over(host)
      .pullRequest({ number: 1 })
      .catch(() => {});
    t.mock.timers.tick(30_000);
  }
  return times;
}

test("each failure doubles the pause, up to eight minutes", async (t) => {
  assert.deepEqual(
    await timesAsked(t, 23, () => Promise.reject(new Error("502"))),
    [0, 60, 180, 420, 900, 1380],
  );
});

test("a pause that the forge asks for is kept, and an answer ends it", async (t) => {
  const reply = (count) => (count === 1 ? Promise.reject(new ForgeError("limit", 600_000)) : null);
  assert.deepEqual(await timesAsked(t, 11, reply), [0, 600, 630, 660]);
});
