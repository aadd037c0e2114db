// What the viewer's server refuses.

import assert from "node:assert/strict";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { serve } from "./support/browser.mjs";
import { OUTPUTS, PROGRESS, Work } from "./support/progress.mjs";
import { Folder } from "./support/sandbox.mjs";

function send(url, { body, ...headers } = {}) {
  return new Promise((resolve, reject) => {
    request(url, { method: body ? "POST" : "GET", headers }, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, text: await text(response) }),
    )
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

test("a request needs the token, the server's own Host and the page's own Origin", async (t) => {
  const repo = await Folder.repository(t);
  const [{ url }, other] = [await serve(t, repo), await serve(t, repo)];
  const { origin, hostname, port } = new URL(url);
  const body = { ask: "facts", record: null };
  const page = await send(url);
  assert.deepEqual(
    [hostname, page.status, (await send(`${url}backend`, { body, origin })).status],
    ["127.0.0.1", 200, 200],
  );
  assert.match(
    page.headers["content-security-policy"] + page.text,
    /frame-ancestors 'none'.*default-src 'none'; script-src 'sha256-/s,
  );
  for (const [address, options] of [
    [`${origin}/`],
    [`${origin}/handoff.wasm`],
    [`${origin}/backend`, { body, origin }],
    [origin + new URL(other.url).pathname],
    [url, { host: `outside.test:${port}` }],
    [url, { origin: "http://outside.test" }],
    [`${url}backend`, { body, origin: "http://outside.test" }],
    [`${url}backend`, { body, origin: new URL(other.url).origin }],
    [`${url}backend`, { body, origin: "null" }],
    [`${url}backend`, { body }],
  ]) {
    assert.equal((await send(address, options)).status, 403, address + JSON.stringify(options));
  }

  const busy = await repo.handoff(`view --port ${port}`);
  assert.deepEqual([busy.exit, busy.error], [1, `port ${port} is in use by another program`]);
  for (const args of ["--port many", "--out README.md", "--blank", "--out a.html --port 1"]) {
    assert.equal((await repo.handoff(`view ${args}`)).exit, 2, args);
  }
  assert.equal((await repo.handoff("view PAY-9")).code, "not-found");
});

test("the backend gives only records and a gate's diff, and takes only a choice that was shown", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.commit("notes/private.md", "SECRET\n");
  await repo.move(1, "in-progress");
  repo.write("login.js", "REVIEWED\n");
  await repo.move(1, "done-review", OUTPUTS);
  const { url } = await serve(t, repo);
  const ask = async (body) =>
    JSON.parse((await send(`${url}backend`, { body, origin: new URL(url).origin })).text);

  for (const record of [
    "notes/private.md",
    "docs/handoffs/../../notes/private.md",
    "../.gitconfig",
    `${repo.dir}/notes/private.md`,
  ]) {
    assert.equal((await ask({ ask: "facts", record })).code, "not-found", record);
  }
  for (const worktree of ["..", repo.base, 7])
    assert.equal((await ask({ ask: "facts", record: PROGRESS, worktree })).code, "not-found");
  assert.equal((await send(`${url}notes/private.md`)).status, 404);
  assert.equal((await ask({ ask: "readFile", path: "notes/private.md" })).code, "usage");
  const textOf = (path) => ask({ ask: "text", record: PROGRESS, path });
  assert.deepEqual(
    [(await textOf("notes/private.md")).code, (await textOf("login.js")).text],
    ["not-found", "REVIEWED\n"],
  );
  const facts = await ask({ ask: "facts", record: PROGRESS });
  assert.deepEqual(JSON.stringify(facts).match(/SECRET|REVIEWED/g), ["REVIEWED"]);

  const { run } = (await repo.ok("show auth")).choices[0];
  const choose = (own) =>
    ask({ ask: "choose", record: PROGRESS, gateDigest: facts.gateDigest, run, typed: {}, ...own });
  const before = repo.read(PROGRESS);
  for (const own of [{ gateDigest: undefined }, { run: "handoff decide auth waive" }])
    assert.equal((await choose(own)).code, "refused");
  repo.write(PROGRESS, `${before}\n`);
  assert.equal((await choose()).code, "refused");
  repo.write(PROGRESS, before);
  assert.equal((await choose({ typed: { decision: "skip" } })).next.headline, "Task 1 is approved");
  await repo.expect("advance", /approved/, "auth");
});
