// The viewer with no server: an exported file, and the page that takes dropped records.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { isAccessible, launch, panel, reads, visit } from "./support/browser.mjs";
import { LOG, SPEC_KIT } from "./support/checklist.mjs";
import { PLAN as LOOP_PLAN } from "./support/loop.mjs";
import { Folder, RECORD, ROOT, record } from "./support/sandbox.mjs";
import { PATHS, showcase } from "./support/showcase.mjs";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

const OWN_PANELS = {
  feature: "Phases",
  progress: "Tasks",
  plan: "Attempts",
  review: "Verdicts",
  loop: "Seats",
  checklist: "Tasks",
};
const openFile = (t, repo, name) => visit(t, browser, pathToFileURL(join(repo.dir, name)).href);

test("every kind opens from an exported file as it was, and when dropped on the hosted page", async (t) => {
  const repo = await showcase(t);
  await repo.ok("set PAY-1 --note '</script><!-- $& <b>'");
  assert.equal((await repo.ok("view --out ../all.html")).records, 6);
  await repo.ok("view login --out ../one.html");
  assert.doesNotMatch(repo.read("../one.html"), /Refunds/);
  assert.ok(!repo.read("../all.html").includes(repo.base));
  await repo.ok("decide login approve --task 2");

  const exported = await openFile(t, repo, "../all.html");
  for (const [kind, name] of Object.entries(OWN_PANELS)) {
    await exported.locator(`.records a[href="#/${PATHS[kind]}"]`).click();
    await panel(exported, name).waitFor();
    if (kind === "feature") await reads(panel(exported, "Document"), /<\/script><!-- \$& <b>/);
    await exported.goBack();
  }
  const one = await openFile(t, repo, "../one.html");
  await reads(one.locator("body"), /As of.*\+ const isKnown.*In a terminal handoff decide login approve/);
  assert.equal(await one.getByRole("button", { name: /^Approve/ }).count(), 0);
  await isAccessible(one);

  const host = createServer(({ url }, response) => response.end(readFileSync(join(ROOT, "pkg", url)))).listen(
    0,
    "127.0.0.1",
  );
  t.after(() => host.close());
  await once(host, "listening");
  const page = await visit(t, browser, `http://127.0.0.1:${host.address().port}/viewer.html`);
  await panel(page, /Drop records/).waitFor();
  const files = [...Object.values(PATHS), LOG, LOOP_PLAN, "docs/plans/login-implementation.md"].map(
    (path) => [basename(path), repo.read(path)],
  );
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
  await reads(panel(page, /All records/), /^All records 6 /);
  await isAccessible(page);
  for (const [kind, name] of Object.entries(OWN_PANELS)) {
    await page.locator(`.records a[href="#/${kind === "loop" ? "progress.md" : PATHS[kind]}"]`).click();
    // A halt stands whatever the work is, so it needs no git.
    if (kind === "review") await reads(panel(page, "Your decision"), /Attempts are not limited/);
    await reads(
      panel(page, name),
      { feature: /main . not checked/, review: /security . stop named qa . pause/ }[kind] ?? /./,
    );
    if (kind === "progress")
      await reads(panel(page, "Next action"), /not checked: the next action depends on git/);
    await page.goBack();
  }
});

test("a task file that is dropped with no log is read as a checklist", async (t) => {
  const repo = Folder.create(t);
  await repo.ok("view --blank --out viewer.html");
  const page = await openFile(t, repo, "viewer.html");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "tasks.md", mimeType: "text/markdown", buffer: Buffer.from(SPEC_KIT) });
  await page.goto(`${page.url().split("#")[0]}#/specs/tasks/tasks.md`);
  await reads(panel(page, "Next action"), /tasks T002, T003 are safe to run together/);
});

test("a pasted record is edited through `set`, and handed back with its other bytes", async (t) => {
  const repo = Folder.create(t);
  await repo.ok("view --blank --out viewer.html");
  const page = await openFile(t, repo, "viewer.html");
  await page.getByLabel("Or paste a record").fill(record());
  await page.getByRole("button", { name: "Open" }).click();
  const apply = async (command) => {
    await page.getByLabel("A set command").fill(command);
    await page.keyboard.press("Enter");
  };
  await apply("--phase 1");
  await reads(panel(page, "Edit"), /refused; nothing was written/);
  await apply("--colour red");
  await reads(panel(page, "Edit"), /colour/);
  await apply("handoff set PAY-1 --layers unit,integration");
  await reads(panel(page, "Phases"), /e2e skipped/);
  await isAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download PAY-1.md" }).click(),
  ]);
  assert.equal(download.suggestedFilename(), basename(RECORD));
  assert.equal(readFileSync(await download.path(), "utf8"), record({ layers: ["unit", "integration"] }));
});

test("a paste keeps its line ends and needs a name, and nothing changes another record or drops an edit unasked", async (t) => {
  const repo = Folder.create(t);
  await repo.ok("view --blank --out viewer.html");
  const page = await openFile(t, repo, "viewer.html");
  const paste = async (text, place = "body") => {
    await page.locator(place).evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    if (place !== "body") await page.locator(place).fill(text);
  };
  await panel(page, /Drop records/).waitFor();
  await paste(SPEC_KIT);
  await reads(page.getByRole("alert"), /has no id.*give its file's name/);
  const browserSide = await page.context().newCDPSession(page);
  const data = { items: [], files: [repo.dir], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browserSide.send("Input.dispatchDragEvent", { type, x: 50, y: 200, data });
  await reads(page.getByRole("alert"), /is a folder/);

  const crlf = (text) => text.replaceAll("\n", "\r\n");
  await paste(crlf(record()), "textarea");
  await page.getByRole("button", { name: "Open" }).click();
  for (const [id, said] of [
    ["PAY-2", /is for PAY-2, and PAY-1 is open/],
    ["PAY-1", /Changed here/],
  ]) {
    await page.getByLabel("A set command").fill(`handoff set ${id} --layers unit`);
    await page.keyboard.press("Enter");
    await reads(panel(page, "Edit"), said);
  }
  const [question] = await Promise.all([
    page.waitForEvent("dialog").then(async (dialog) => (await dialog.dismiss()) ?? dialog.message()),
    paste(record()),
  ]);
  assert.match(question, /edited PAY-1.md/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download PAY-1.md" }).click(),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), crlf(record({ layers: ["unit"] })));
});

test("a dropped review finds the record that it holds", async (t) => {
  const repo = await Folder.repository(t);
  await repo.ok("init PAY-1");
  const { record: review } = await repo.ok(
    "init check --kind review --scope pre-impl --mode full --for PAY-1 --about Refunds --members qa",
  );
  await repo.ok("view --blank --out viewer.html");
  const page = await openFile(t, repo, "viewer.html");
  await page
    .getByLabel("Choose files")
    .setInputFiles([RECORD, RECORD, review.path, "viewer.html"].map((path) => join(repo.dir, path)));
  await reads(page.locator("main"), /PAY-1.md replaced the earlier.*viewer.html was left out/);
  await reads(
    panel(page, /All records/),
    /^All records 2 .*PAY-1 feature.*1 of 1 members owe.*check review pre-impl 0\/1 . The reviewers are next/,
  );
});

test("the page, with its script and style, is under 250 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(ROOT, "pkg/viewer.html"))).length < 250_000);
});
