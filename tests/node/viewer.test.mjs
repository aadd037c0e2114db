// `handoff view`, served, in a real Chromium.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { browserTools } from "../../js/scripts/toolchain.mjs";
import { isAccessible, launch, PHONE, panel, reads, serve, visit } from "./support/browser.mjs";
import { SPEC_KIT, TASKS, ticked } from "./support/checklist.mjs";
import { eventually } from "./support/editor.mjs";
import { inReview } from "./support/forge.mjs";
import { GitLab } from "./support/gitlab.mjs";
import { LEDGER, Loop } from "./support/loop.mjs";
import { PLAN, plan, task } from "./support/plan.mjs";
import { OUTPUTS, PROGRESS, progress, Work } from "./support/progress.mjs";
import { give, verdict } from "./support/review.mjs";
import { Folder, RECORD, record } from "./support/sandbox.mjs";
import { PATHS, showcase } from "./support/showcase.mjs";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

const open = async (t, repo, args) => visit(t, browser, (await serve(t, repo, args)).url);
const button = (page, name) => page.getByRole("button", { name });

async function atTheGate(t) {
  const repo = await Work.on(t, ["done"], ["test"]);
  await repo.move(1, "in-progress");
  repo.write("src/café.js", "one\ntwo\n");
  await repo.move(1, "done-review", OUTPUTS);
  return repo;
}

const VIEWS = {
  feature: {
    Phases: /2 · unit complete . 3 · integration skipped . 4 · e2e not started.*Round 2/,
    Document: /Mermaid source/,
  },
  progress: {
    Tasks: /done: approved.*done: waiting.*test: not approved/,
    "Your decision": /Summary A login now.*- if \(!user\)/,
  },
  plan: {
    "Tasks by wave": /Wave 4.*T2 . running/,
    Attempts: /T2 builder . running . pending/,
    Drift: /scope-unchanged Line \d+ \| T1/,
  },
  review: {
    Verdicts: /security . stop.*qa . pause.*architecture . continue/,
    "New failures": /1 login > rejects an empty password$/,
    "Inherited failures": /1 search > paging$/,
  },
  checklist: {
    Tasks: /Up to checkpoint 1 1 of 4 done.*T002.*in.progress.*Up to the end/,
  },
  loop: {
    "Tasks by wave": /TASK-001 . complete/,
    Seats: /cap 2 of.*! review . dev r1/,
    "Fix rounds": /Index products 1/,
    Rulings: /developer cap 2/,
  },
};

test("each kind has its view and the command's answer, accessibly, in both themes and on a phone", async (t) => {
  const repo = await showcase(t);
  const page = await open(t, repo);
  const checkLooks = async () => {
    for (const [colorScheme, size] of [
      ["dark", PHONE],
      ["light", { width: 1200, height: 800 }],
    ]) {
      await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(size)]);
      await button(page, `Theme: ${colorScheme}`).waitFor();
      await isAccessible(page);
    }
  };
  await reads(
    panel(page, /Waits for you/),
    /^Waits for you 2 login .*Task 2 awaits your review.* release .*is blocked.*password$/,
  );
  assert.match(await page.title(), /^\(2\) shop/);
  await checkLooks();
  for (const [kind, panels] of Object.entries(VIEWS)) {
    await page.keyboard.press("o");
    await page.locator(`.records a[href="#/${PATHS[kind]}"]`).click();
    for (const [name, text] of Object.entries(panels)) await reads(panel(page, name), text);
    const { resolution, help, choices } = await repo.ok(`show ${PATHS[kind]} --full`);
    if (choices) await page.getByText("What the agent is told").click();
    const next = await panel(page, "Next action").innerText();
    for (const text of [resolution.action, resolution.reason, ...help.map(({ run }) => run)])
      assert.ok(next.includes(text), text);
    await checkLooks();
  }

  await button(page, /^Copy: handoff set/)
    .first()
    .click();
  await eventually(async () =>
    (await page.evaluate(() => navigator.clipboard.readText())).startsWith("handoff set demo --line"),
  );
  await page.keyboard.press("o");
  await page.getByLabel("Kind").selectOption("plan");
  await reads(panel(page, /All records/), /1 of 6.*auth plan/);
  await page.getByLabel("Kind").selectOption("");
  await page.getByLabel("Kind").blur();
  await page.keyboard.type("/guard routes");
  await reads(panel(page, /All records/), /1 of 6.*auth plan.*T5 Guard the routes/);
  await page.locator(".records a").click();
  await reads(page.locator(".chosen-task"), /^T5 Guard the routes/);
  await page.goBack();
  await page.getByLabel("Search").fill("refunds pay");
  await reads(panel(page, /All records/), /1 of 6.*PAY-1 feature/);
  await page.keyboard.press("Escape");
  await page.keyboard.type("j\n");
  await reads(page.locator("h1"), /^PAY-1/);
  await page.goBack();
  await reads(page.locator(":focus"), /^PAY-1$/);
});

test("approving changes the file and the command's next answer, and a `set` shows without a reload", async (t) => {
  const repo = await atTheGate(t);
  const page = await open(t, repo, "auth");
  await reads(panel(page, "Your decision"), /src\/café.js added \+2 −0.*\+ two/);
  await button(page, /^Changes/).click();
  await reads(page.getByRole("alert"), /needs the field/);
  await page.keyboard.type("Reads well");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await reads(panel(page, "Tasks"), /done: approved/);
  assert.match(repo.read("docs/plans/auth-progress.md"), /approve at done-review.*Tester.*Reads well/s);
  await repo.expect("advance", /./, "auth");

  await repo.sh("git add -A && git commit -qm work && handoff set auth --task 1 --status done --commit HEAD");
  await reads(panel(page, "Next action"), /start.*task 2/);
  await reads(page.locator(":focus"), /Recorded: Approve, task 1/);
  await repo.move(2, "in-progress");
  repo.write("a.test.js", "");
  await repo.move(2, "test-review", "--expected Fails");
  await button(page, "Show what waits now").click();
  await reads(panel(page, "Your decision"), /^Your decision Task 2(?!.*Recorded)/);
  await repo.sh("git switch -qc other");
  await reads(page.locator("main"), /other-branch/);
});

test("a gate that opens in another worktree appears, and is decided there", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.sh("git worktree add -q -b side ../side");
  const page = await open(t, repo);
  await reads(page.locator("main"), /No record needs a person/);
  const side = repo.at("../side");
  await side.ok("set auth --task 1 --status in-progress");
  side.write("login.js", "theirs\n");
  await side.ok(`set auth --task 1 --status done-review ${OUTPUTS}`);
  await reads(page.locator(".cards"), /auth.*task 1 awaits a person's review In ..\/side, on side/);
  await isAccessible(page);
  await page.locator(".cards a").click();
  await reads(panel(page, "Your decision"), /login.js.*\+ theirs/);
  await button(page, /^Approve/).click();
  await reads(panel(page, "Next action"), /advance.*git -C ..\/side/);
  await side.expect("advance", /approved/, "auth");
  assert.equal(await repo.sh("git status --short"), "");
});

test("a checklist's checkpoint is approved in the page, and a tick by hand shows without a reload", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(TASKS, ticked(SPEC_KIT, "T002", "T003"));
  repo.write("src/export/csv.js", "quote\n");
  await repo.ok("set 001-export --task T004 --status done-review");
  const page = await open(t, repo, "001-export");
  await reads(panel(page, "Your decision"), /src\/export\/csv.js added \+1 −0.*\+ quote/);
  await button(page, /^Approve/).click();
  await reads(panel(page, "Next action"), /advance/);
  assert.equal(repo.read(TASKS), ticked(SPEC_KIT, "T002", "T003"));
  repo.write(TASKS, ticked(SPEC_KIT, "T002", "T003", "T004"));
  await reads(panel(page, "Next action"), /start.*T005/);
});

test("a gate shows the run of the checks, or that there is none", async (t) => {
  await reads(panel(await open(t, await atTheGate(t), ["auth"]), "Checks"), /This work is unverified/);

  const repo = await Work.on(t, ["test"]);
  const report =
    '<testsuite><testcase classname="login.test.js" name="rejects &lt;b>"><failure/></testcase></testsuite>';
  await repo.commit("report.txt", report);
  await repo.commit(
    ".handoff.yaml",
    'checks:\n  types: "true"\n  test: { run: "git show HEAD:report.txt > junit.xml; exit 1", report: junit.xml }\n',
  );
  await repo.move(1, "in-progress");
  repo.write("login.test.js", "one\n");
  await repo.ok("verify");
  await repo.move(1, "test-review", "--expected login");
  const page = await open(t, repo, ["auth"]);
  await reads(
    panel(page, "Checks"),
    /types . passed exit 0.*test . fails, as it should.*login.test.js > rejects <b>/,
  );
  await isAccessible(page);
});

test("a decision on a diff that has changed is refused, and one that changes in view must be looked at again", async (t) => {
  const repo = await atTheGate(t);
  const page = await open(t, repo, "auth");
  await button(page, /^Approve/).waitFor();
  const record = repo.read("docs/plans/auth-progress.md");
  // The file changes after the click has left the page.
  await page.route("**/backend", (route) => {
    if (route.request().postDataJSON().ask === "choose") repo.write("src/café.js", "one\nlate\n");
    return route.continue();
  });
  await button(page, /^Approve/).click();
  await reads(
    page.locator("main"),
    /must present it again, since these differ: src\/café.js.*changed after it was shown; nothing was written/,
  );
  assert.equal(repo.read("docs/plans/auth-progress.md"), record);
  assert.ok(await button(page, /^Approve/).isDisabled());
  const present = (summary) =>
    repo.ok(`set auth --task 1 --status done-review --summary ${summary} --refactoring none --lessons none`);
  await repo.ok("decide auth changes --task 1 --reason 'Say why it is late'");
  await reads(page.locator("main"), /^(?!.*Your decision).*back with the agent/);
  await present("Late");
  await reads(panel(page, "Your decision"), /Said so far.*Say why it is late.*\+ late/);
  await present("Later");
  await reads(panel(page, "Your decision"), /Later.*I have looked again/);
  assert.equal(await button(page, /^Approve/).isDisabled(), true);
  await button(page, "I have looked again").click();
  await button(page, /^Approve/).click();
  await reads(panel(page, "Tasks"), /done: approved/);
});

test("an open merge request shows its checks, review, draft and conflict", async (t) => {
  const { repo, pull } = await inReview(t, (folder) => GitLab.host(t, folder, "rest"));
  const node = { draft: true, has_conflicts: true };
  Object.assign(pull, { failedAt: pull.headCommit, requestedAt: pull.headCommit, node });
  const page = await open(t, repo, "PAY-1");
  await reads(
    panel(page, "Phases"),
    /merge request MR !1 . draft . checks failed . changes requested . conflict/,
  );
  await isAccessible(page);
});

test("a review's gate is decided from the record that it holds", async (t) => {
  const repo = await atTheGate(t);
  await repo.ok("init check --kind review --scope pre-commit --mode full --for auth --task 1 --members qa");
  const review = "docs/handoffs/reviews/auth/check.md";
  await give(repo, review, verdict("qa", "pause", "No test"));
  const page = await open(t, repo, "auth");
  await reads(page.locator("main"), /pause qa.*No test.*\+ two/);
  await button(page, /^Proceed/).click();
  await button(page, "Show what waits now").click();
  await button(page, /^Approve/).click({ trial: true });
  assert.equal((await repo.ok(`show ${review} --full`)).state.decision, "proceed");
});

test("markup stays text, nothing outside is fetched, and the project's Mermaid draws", async (t) => {
  const repo = await Folder.repository(t);
  fs.symlinkSync(
    join(browserTools().mermaid, "node_modules/mermaid"),
    join(repo.base, "node_modules/mermaid"),
  );
  const markup = "<img src=x onerror=alert(1)></script>";
  const body = `
${markup}

![shot](http://outside.test/a.png) [run](javascript:alert(1)) [docs](https://outside.test/) Q&amp;A &copy; &#x1F600;[^1]

[^1]: A *note*

\`\`\`mermaid
graph LR
  A["<img src='http://outside.test/b.png'>"] --> B
\`\`\`

\`\`\`mermaid
no diagram
\`\`\`
`;
  repo.write(PLAN, plan([task("T1").replace("Part T1", markup)], { keys: { title: `"${markup}"` } }) + body);
  const page = await open(t, repo, PLAN);
  await reads(
    panel(page, "Document"),
    /\[image: shot\] run docs Q&A © 😀\[1\] \[1\] A note.*It cannot be drawn/,
  );
  for (const place of ["h1", ".node", ".markdown"])
    assert.ok((await page.locator(place).textContent()).includes(markup), place);
  assert.deepEqual(await page.locator(".markdown a").evaluateAll((links) => links.map(({ href }) => href)), [
    "https://outside.test/",
  ]);
  await page.locator("img").evaluate((image) => image.decode());
  assert.deepEqual(
    await page
      .locator("img")
      .evaluateAll((images) => images.map((image) => [image.src.slice(0, 18), image.naturalWidth > 0])),
    [["data:image/svg+xml", true]],
  );
});

test("an empty project, a broken record, a broken configuration and a stopped server each say what to do", async (t) => {
  const repo = await Folder.repository(t);
  const { url, child } = await serve(t, repo);
  const page = await visit(t, browser, url);
  await reads(page.locator("main"), /No records yet.*handoff init/);
  repo.write(RECORD, record({ phase: "nine" }));
  await page.locator(".cards a").click();
  await panel(page, "Issues").getByRole("link", { name: "Line 9" }).click();
  await reads(page.locator(".source :focus"), /^9 phase: nine . error.*invalid-value/);
  await isAccessible(page);
  fs.rmSync(join(repo.dir, RECORD));
  await reads(page.locator("main"), /there is no such record/);
  repo.write(".handoff.yaml", "forje: none\n");
  await reads(page.locator("main"), /forje.*\.handoff\.yaml:1/);
  child.kill();
  await reads(page.locator("main"), /server does not answer.*handoff view/);
});

test("what was never checked or logged is not called fine or refused, and a long name fits a phone", async (t) => {
  const repo = await Folder.repository(t, `a-${"very-".repeat(20)}long-name`);
  repo.write(
    PROGRESS,
    progress(["done | Old (checkpoint: done) | abc1234", "pending | New"], "Last updated: THEN"),
  );
  repo.write(PLAN, plan([task("T1")], { keys: { base_sha: await repo.sh("git rev-parse HEAD") } }));
  await repo.ok(`decide ${PLAN} cancel --reason Moot`);
  const page = await open(t, repo, PLAN);
  await page.setViewportSize(PHONE);
  await reads(panel(page, "Drift"), /not checked A closed plan/);
  await isAccessible(page);
  await page.goto(`${page.url().split("#")[0]}#/${PROGRESS}`);
  await reads(panel(page, "Tasks"), /done: no record/);
});

test("the timeline of a long loop has dates and the seats that run, and none on a complete task", async (t) => {
  const repo = await Folder.repository(t);
  const loop = await Loop.started(Array(45).fill({}));
  const line = (text, minute) => `${text} @ 2031-03-04T10:${String(minute).padStart(2, "0")}:00Z\n`;
  const ledger = Array.from({ length: 45 }, (_, at) => {
    const id = `TASK-${String(at + 1).padStart(3, "0")}`;
    const done = at === 44 ? "" : line(`${id}: developer done status=DONE`, at === 43 ? 0 : at + 1);
    return line(`${id}: developer dispatched model=big`, at) + done;
  });
  ledger.push(
    line("TASK-044: verify started", 50),
    line("TASK-044: complete (commits aaaaaaa, review clean)", 51),
  );
  for (const [path, text] of Object.entries({ ...loop.files, [LEDGER]: loop.text + ledger.join("") }))
    if (text) repo.write(path, text);
  const page = await open(t, repo, LEDGER);
  await reads(page.locator(".timeline"), /Mar 4.*TASK-045 ▸ dev/);
  assert.equal(await page.locator(".timeline .bar.busy").count(), 1);
  await page.getByText("As a table").click();
  await reads(panel(page, "Seats"), /^(?!.* -\d+ (s|min)).*the clock stepped back/);
});

test("in a graph of 1,000 tasks, a task is found, and the arrow keys follow its edges", async (t) => {
  const repo = await Folder.repository(t);
  const needs = (n) =>
    [n - 40, n - 47, n - 130]
      .filter((other) => other > 0)
      .map((other) => `T${other}`)
      .join(", ") || "-";
  repo.write(PLAN, plan(Array.from({ length: 1000 }, (_, at) => task(`T${at + 1}`, needs(at + 1)))));
  const page = await open(t, repo, PLAN);
  await page.getByLabel("Find a task").fill("T3");
  await page.keyboard.press("Enter");
  await reads(panel(page, "Tasks by wave"), /1 found/);
  const { y, height } = await page.locator(".chosen-task").boundingBox();
  assert.ok(y + height <= page.viewportSize().height, "its details are on the screen");
  await button(page.locator(".chosen-task"), "T43 Part T43").click();
  await reads(page.locator(".chosen-task"), /^T43 /);
  await page.getByLabel("Find a task").fill("T777");
  await page.keyboard.press("Enter");
  await reads(
    page.locator(".chosen-task"),
    /^T777 Part T777 . pending Needs T647 Part T647 . pending T730.*T737.*Needed by T817.*T824.*T907/,
  );
  assert.equal(await page.locator(".node").count(), 1000);
  await page.locator(".node[aria-pressed=true]").focus();
  await page.keyboard.press("ArrowLeft");
  await reads(page.locator(".node:focus"), /^T73[07] /);
});

test("a gate in a feature's tasks counts once, and the feature's export lacks that record's text", async (t) => {
  const repo = await Work.on(t, ["done"]);
  await repo.startWork("in_progress");
  await repo.ok("set auth --branch work");
  await repo.ok("set PAY-1 --tasks auth");
  await repo.move(1, "in-progress");
  repo.write(PROGRESS, `${repo.read(PROGRESS)}\n## Private\n\nOnly for us.\n`);
  repo.write("a.js", "a\n");
  await repo.move(1, "done-review", OUTPUTS);
  assert.equal((await repo.ok("show PAY-1")).via.id, "auth");

  await repo.ok("view PAY-1 --out ../one.html");
  assert.doesNotMatch(repo.read("../one.html"), /Only for us/);
  const page = await open(t, repo);
  await eventually(async () => /^\(1\) shop/.test(await page.title()));
});
