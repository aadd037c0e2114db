// A review at a gate, in a real Chromium: the files, comments on lines, the second look, and the decision.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { isAccessible, launch, PHONE, panel, reads, serve, visit } from "./support/browser.mjs";
import { present, twelveFiles } from "./support/gate.mjs";
import { OUTPUTS, PROGRESS, Work } from "./support/progress.mjs";
import { give, verdict } from "./support/review.mjs";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

const LOGIN = "src/auth/login.ts";
const DESK = { width: 1400, height: 900 };
const open = async (t, repo, id) => visit(t, browser, (await serve(t, repo, id)).url, { viewport: DESK });
const button = (place, name) => place.getByRole("button", { name, exact: typeof name === "string" });
const pathsIn = (page) =>
  page.locator("section.file").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

/** Screenshots go to the folder that `SCREENSHOTS` names, if it is set. */
async function shoot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

async function comment(page, path, line, text) {
  await button(panel(page, path), `Comment on ${line}`).click();
  await page
    .getByLabel(`Comment on ${path}, ${line}`, { exact: true })
    .and(page.locator(":focus"))
    .fill(text);
}

test("twelve files: source first, a rename as one file, colours and words, in both themes and on a phone", async (t) => {
  const repo = await twelveFiles(t, "checks:\n  types: 'true'\n");
  const page = await open(t, repo, "login");
  await reads(page.locator("hgroup"), /Task 1 awaits your review Check the password/);
  const folded = page.locator("section.file:has([aria-expanded=false])");
  assert.deepEqual(await folded.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)), [
    "assets/lock.png",
    "package-lock.json",
    "src/schema.ts",
  ]);
  assert.deepEqual([(await pathsIn(page)).length, (await pathsIn(page)).at(-1)], [12, "src/schema.ts"]);
  await reads(panel(page, "src/users.ts"), /src\/people.ts → src\/users.ts renamed \+1 −1/);
  await reads(panel(panel(page, "Your decision"), "Checks"), /types . passed/);
  assert.equal(await page.locator(".briefing strong").innerText(), "same time");
  assert.deepEqual(await panel(page, LOGIN).locator("mark.hljs-number").allInnerTexts(), ["30", "14"]);

  for (const [name, colorScheme, size] of [
    ["light", "light", DESK],
    ["dark", "dark", DESK],
    ["phone", "light", PHONE],
    ["phone-dark", "dark", PHONE],
  ]) {
    await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(size)]);
    await button(page, new RegExp(`Theme: ${colorScheme}`)).waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    await shoot(page, `gate-${name}`);
    await isAccessible(page);
    if (name === "dark") await button(page, "Side by side").click();
    await page.getByRole("navigation", { name: "Changed files" }).getByTitle(LOGIN).click();
    await comment(page, LOGIN, "line 8", "Why two weeks?");
    await shoot(page, `diff-${name}`);
    await isAccessible(page);
  }
  await page.setViewportSize(DESK);
  await reads(panel(page, LOGIN).locator(".pairing", { hasText: "days: 30" }), /days: 30.*days: 14/);

  const scrolled = await page.evaluate(() => scrollY);
  await page.getByLabel("Reason, or what to change").pressSequentially("Hm");
  assert.equal(await page.evaluate(() => scrollY), scrolled);

  // Whatever the Tab key comes to can be seen, and is not behind the header or the bar.
  await button(page, "Unified").click();
  for (let presses = 0; presses < 45; presses++) {
    await page.keyboard.press("Tab");
    const hidden = await page.locator(":focus").evaluate((own) => {
      const { x, y, width, height } = own.getBoundingClientRect();
      return own.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? null : own.outerHTML;
    });
    assert.equal(hidden, null);
  }
});

test("a person comments on two lines, a waiting agent gets both and presents again, and only what is new is approved", async (t) => {
  const repo = await twelveFiles(t);
  const waiting = repo.ok("wait --timeout 150");
  const page = await open(t, repo, "login");
  await comment(page, LOGIN, "line 8", "Keep it at `30` days");
  await comment(page, "src/legacy.js", "removed line 1", "Who still calls this?");
  await page.getByLabel("Reason, or what to change").fill("Nearly there");
  await panel(page, "README.md").getByLabel("Viewed").check();
  await page.getByRole("link", { name: "All records" }).click();
  await reads(page.locator(".cards"), /^login progress.*Task 1 awaits your review Check the password$/);
  await page.goBack();
  await page.reload();
  await reads(panel(page, "Your decision"), /1 of 12 viewed.*2 comments on lines/);

  await button(page, /^Approve/).click();
  await reads(page.getByRole("alert"), /It drops your 2 comments/);
  await page.keyboard.press("Escape");
  await reads(page.locator(":focus"), /^Approve/);
  const changes = button(page, /^Changes/);
  const place = await changes.boundingBox();
  await changes.click();
  await reads(
    page.locator(":focus"),
    /Recorded: Changes, task 1, with 2 comments. Task 1 is back with the agent.*handoff show login/,
  );
  await shoot(page, "confirmed");
  const { resolution, remarks, comments } = await waiting;
  assert.deepEqual([resolution.action, remarks], ["resume", [{ with: "changes", text: "Nearly there" }]]);
  assert.deepEqual(comments, [
    { file: LOGIN, line: 8, text: "Keep it at `30` days" },
    { file: "src/legacy.js", line: 1, text: "Who still calls this?", removed: true },
  ]);

  repo.write(LOGIN, repo.read(LOGIN).replace("days: 14", "days: 30"));
  await repo.sh("git checkout -q src/legacy.js");
  await repo.ok(present("Mended"));
  const again = repo.ok("wait login --timeout 150");
  await button(page, "Show what waits now").waitFor();
  assert.deepEqual([await changes.boundingBox(), await changes.isDisabled()], [place, true]);
  await button(page, "Show what waits now").click();
  await reads(
    panel(page, "Said so far"),
    /Nearly there.*login.ts, line 8 Keep it at 30 days.*removed line 1/,
  );
  assert.deepEqual(await pathsIn(page), [LOGIN, "src/legacy.js"]);
  await reads(
    panel(page, LOGIN),
    /\+1 −1.*You wrote on line 8: Keep it.*- return startSession\(user, { days: 14.*\+ return startSession\(user, { days: 30/,
  );
  await reads(panel(page, "src/legacy.js"), /put back \+1 −0.*exports.md5/);
  assert.equal(await page.locator(".comment").count(), 0);
  await shoot(page, "again");
  await button(page, "All changes").click();
  await reads(panel(page, "Your decision"), /1 of 11 viewed.*login.ts . changed since your last look/);

  // Without the earlier content, the file is still marked.
  await repo.sh("git prune");
  await page.reload();
  await reads(panel(page, LOGIN), /changed; shown whole.*isKnown/);
  await button(page, /^Approve/).click();
  await reads(page.locator(":focus"), /Task 1 is approved. The agent still has to commit it/);
  assert.equal((await again).resolution.action, "advance");
});

test("a draft stays while the work changes, follows its line or quotes it, and is shared between tabs", async (t) => {
  const repo = await twelveFiles(t);
  const page = await open(t, repo, "login");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await comment(other, "src/style.css", "line 2", "Too dark");
  await other.close();
  await panel(page, "src/users.ts").getByRole("button", { name: "97 unchanged lines" }).click();
  await button(panel(page, "src/users.ts"), "Comment on line 200").waitFor();
  await comment(page, LOGIN, "line 8", "Please ");

  repo.write(LOGIN, `// One\n// Two\n${repo.read(LOGIN)}`);
  repo.write("src/style.css", ".login {\r\n  color: red;\r\n}\r\n");
  await reads(page.getByRole("alert"), /has changed since it was presented/);
  await page.keyboard.type("look");
  repo.write("src/a-long.js", "work();\n".repeat(900));
  await repo.ok(present("Moved"));
  await button(page, "I have looked again").click();
  await reads(panel(page, "src/a-long.js"), /added long \+900 −0 Viewed$/);
  await reads(panel(page, "src/style.css"), /- .login { \(LF\).*\+ .login { \(CRLF\)/);
  await button(page, /^Changes/).click();
  await button(page, "Close this review").waitFor();
  assert.deepEqual((await repo.ok("show login")).comments, [
    {
      file: "src/style.css",
      line: 2,
      text: "On a line that has changed since:\n\n      color: #222;\n\nToo dark",
    },
    { file: LOGIN, line: 10, text: "Please look" },
  ]);

  await repo.sh(
    "git add -N tools && git mv tools/migrate.py tools/upgrade.py && git clean -qf src/a-long.js",
  );
  await repo.ok(present("Tidied"));
  await button(page, "Show what waits now").click();
  await reads(
    page.locator(".files"),
    /have not changed: src\/style.css, src\/auth\/login.ts tools\/migrate.py → tools\/upgrade.py renamed.*a-long.js deleted/,
  );
});

test("a change to a frozen test stands beside the diff, and an export in the project outdates nothing", async (t) => {
  const repo = await Work.on(t, ["test", "done"]);
  await repo.move(1, "in-progress");
  repo.write("a.test.js", "test('one');\n");
  await repo.move(1, "test-review", "--expected Fails");
  await repo.decide(1, "approve");
  repo.write("a.test.js", "test('one');\ntest('two');\n");
  repo.write("a.js", "code\n");
  await repo.move(1, "done-review", OUTPUTS);
  await repo.ok("view auth --out review.html");
  const page = await open(t, repo, "auth");
  await reads(panel(page, "Frozen tests that have changed"), /a.test.js test\('one'\); \+ test\('two'\);$/);
  assert.deepEqual(await pathsIn(page), ["a.js", "a.test.js"]);
  await repo.follow((await repo.decide(1, "approve")).help);
  assert.equal(await repo.sh("git status --porcelain -- review.html"), "?? review.html");
});

test("a skip asks first, a reason goes with trying again, and a missing choice says why", async (t) => {
  const repo = await Work.on(t, ["done"], ["done"]);
  await repo.move(1, "in-progress");
  await repo.move(1, "failed", "--reason Stuck");
  const page = await open(t, repo, "auth");
  await page.getByLabel("Reason, or what to change").fill("Use the other port");
  const text = repo.read(PROGRESS);
  await button(page, /^Skip/).dblclick();
  await reads(page.getByRole("alert"), /hard to undo/);
  await shoot(page, "question");
  await isAccessible(page);
  assert.equal(repo.read(PROGRESS), text);
  await page.keyboard.press("Enter");
  await button(page, /^Try again/).click();
  await button(page, "Close this review").click();
  assert.deepEqual((await repo.ok("show auth")).remarks, [{ with: "note", text: "Use the other port" }]);

  repo.write("a.js", "one\n");
  await repo.move(1, "done-review", OUTPUTS);
  await button(page, /^Changes/).click();
  await reads(page.getByRole("alert"), /needs the field/);
  await repo.decide(1, "stop");
  repo.write("a.js", "two\n");
  await reads(
    panel(page, "Your decision"),
    /^(?!.*needs the field).*There is no “approve”: the work is no longer what was presented/,
  );
  await button(page, "I have looked again").click();
  await button(page, /^Skip/).click();
  await button(page, "Yes, skip").click();
  await reads(page.locator(":focus"), /Recorded: Skip, task 1. Task 2 is next/);
});

test("comments go with a review's `address`, and its next round marks the files that changed", async (t) => {
  const repo = await Work.on(t, []);
  await repo.move(1, "in-progress");
  for (const name of ["a.js", "b.js"]) repo.write(name, "one\n");
  const { record } = await repo.ok(
    "init check --kind review --scope pre-commit --mode full --for auth --task 1 --members qa",
  );
  await give(repo, record.path, verdict("qa", "pause", "No test"));
  const page = await open(t, repo, "auth");
  await comment(page, "a.js", "line 1", "Test this");
  await button(page, /^Address/).click();
  await button(page, "Close this review").click();
  assert.deepEqual((await repo.ok("show auth")).comments, [{ file: "a.js", line: 1, text: "Test this" }]);
  repo.write("a.js", "two\n");
  await give(repo, record.path, verdict("qa", "pause", "Still none"));
  await reads(panel(page, "Your decision"), /Test this.*Still none.*changed; shown whole/);
  assert.deepEqual(await pathsIn(page), ["a.js"]);
});

test("the page notifies when something starts to wait, and says so in a long diff when its server is suspended", async (t) => {
  const repo = await twelveFiles(t);
  await repo.ok("decide login changes --task 1 --reason More");
  const { url, child } = await serve(t, repo, "login");
  const page = await visit(t, browser, url, { permissions: ["notifications"] });
  await page.evaluate(() => {
    window.told = [];
    window.Notification = class {
      static requestPermission = async () => "granted";
      constructor(title, { body }) {
        told.push(`${title}: ${body}`);
      }
    };
  });
  await panel(page, "Next action").waitFor();
  await page.keyboard.press("o");
  await panel(page, /All records/).waitFor();
  await button(page, "Notify").click();
  await repo.ok(present("Again"));
  await page.waitForFunction(() => told.length > 0);
  assert.deepEqual(await page.evaluate(() => told), ["login · shop: Task 1 awaits your review"]);

  await page.locator(".cards a").click();
  await button(page, "All changes").click();
  await panel(page, "tools/migrate.py").scrollIntoViewIfNeeded();
  process.kill(child.pid, "SIGSTOP");
  try {
    await reads(page.locator(".top"), /Offline/);
    assert.equal((await page.locator(".top").boundingBox()).y, 0);
    assert.ok(await button(page, /^Approve/).isDisabled());
  } finally {
    process.kill(child.pid, "SIGCONT");
  }
  await reads(page.locator(".top"), /Live/);
});
