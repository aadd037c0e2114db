// The packaged extension. VS Code is slow to start, so one window serves every step, in order.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reads } from "./support/browser.mjs";
import { eventually } from "./support/editor.mjs";
import { OUTPUTS, PROGRESS, Work } from "./support/progress.mjs";
import { Folder, RECORD, record, which } from "./support/sandbox.mjs";
import { startVsCode } from "./support/vscode.mjs";

const OTHER = "docs/handoffs/PAY-9.md";
const PART = `export const isDone = true;\n${"work();\n".repeat(8)}`;

test("the extension in VS Code", async (t) => {
  const [shop, billing] = [await Work.on(t, ["done"], ["done"]), await Folder.repository(t, "billing")];
  billing.write(RECORD, record({ phase_status: "not_startd" }));
  const hold = join(shop.base, "hold");
  const waits = `while [ -e ${hold} ]; do sleep 0.1; done`;
  shop.install("git", `echo "$@" >> ${shop.base}/git.log; ${waits}; exec ${which("git")} "$@"`);
  const code = await startVsCode(t, [shop, billing]);
  const { page } = code;
  const row = (text) => code.find('[aria-label="Handoff"] .monaco-list-row', text);
  const step = async (name, body) => {
    let hasPassed = false;
    await t.test(name, async () => {
      await body().finally(() => code.shoot(name.split(/\W+/).slice(0, 4).join("-")));
      hasPassed = true;
    });
    assert.ok(hasPassed, "each step builds on the last");
  };
  const openFix = async (title) => {
    await eventually(async () => {
      // A menu that opened before the fixes came would stay without them.
      await page.keyboard.press("Escape");
      await page.keyboard.press("Control+.");
      const opens = code.find(".action-widget", title).waitFor({ timeout: 4000 });
      return opens.then(
        () => true,
        () => false,
      );
    });
  };
  const reachGate = async (task) => {
    await shop.move(task, "in-progress");
    shop.write(`src/part${task}.js`, PART);
    await shop.move(task, "done-review", OUTPUTS);
  };

  try {
    await step(
      "an untrusted workspace is validated, and a broken record underlined, with no git",
      async () => {
        // The tree draws only the rows that it has room for.
        await code.find(".pane-header", "Workspace").click({ position: { x: 10, y: 10 } });
        await code.find(".pane-header", "Handoff").click();
        await code.find(".welcome-view a", "Validate All Records").click();
        await code.find(".markers-panel .monaco-list-row", "not_startd").dblclick();
        await code.find(".monaco-editor .squiggly-error").waitFor();
        assert.equal(shop.read("../git.log"), null);
      },
    );

    await step("a quick fix mends it", async () => {
      await openFix("Change to not_started");
      await code.shoot("quick-fix");
      await page.keyboard.press("Enter");
      await code.find(".monaco-editor .squiggly-error").waitFor({ state: "detached" });
      await page.keyboard.press("Control+s");
      await eventually(() => billing.read(RECORD) === record());
    });

    await step(
      "once trusted, both folders' records are listed, and the status bar has the branch's",
      async () => {
        await code.run("Workspaces: Manage Workspace Trust");
        await code.find(".workspace-trust-buttons .monaco-button", "Trust").click();
        await code.find(".monaco-modal-editor-block .codicon-close").click();
        await reads(row("PAY-1"), /Phase 0 is next/);
        await row("auth").click();
        await reads(code.find(".statusbar-item", "auth:"), /auth: Task 1 is next/);
        await code.find(".codelens-decoration a", "Apply").waitFor();
      },
    );

    await step("an agent's gate gives a notice, and an approval changes the file", async () => {
      await reachGate(1);
      const notice = code.find(".notification-toast", "auth: Task 1 awaits your review");
      await notice.waitFor();
      await reads(row("auth"), /Task 1 awaits your review/);
      await code.shoot("notice");
      await notice.getByRole("button", { name: "Approve" }).click();
      await eventually(() => shop.read(PROGRESS).includes("approve"));
      const { help } = await shop.expect("advance", /approved/, "auth");
      await shop.follow(help);
    });

    await step(
      "a gate's file opens in the diff view, the tree has tasks and a menu, and a dismissed notice stays away",
      async () => {
        await reachGate(2);
        const notice = code.find(".notification-toast", "Task 2 awaits");
        await notice.waitFor();
        await code.run("Notifications: Clear All Notifications");
        shop.write("src/part2.js", "");
        await reads(row("auth"), /has changed since/);
        shop.write("src/part2.js", PART);
        await row("part2.js").click();
        await code.find(".monaco-diff-editor .modified .view-line", "isDone").waitFor();
        await row("Tasks").click();
        await reads(row("2 Part 2"), /done-review/);
        await code.shoot("diff-view");
        await row("auth").click({ button: "right" });
        await code.find(".monaco-menu .action-item", "Open the Changes at a Gate").waitFor();
        await page.keyboard.press("Escape");
        await code.run("handoff: Open the Changes at a Gate");
        await code.find(".multiDiffEntry", "part2.js").waitFor();
        assert.equal(await notice.count(), 0);
      },
    );

    const viewer = page.frameLocator("iframe.webview").frameLocator("#active-frame");
    await step(
      "comments outlast a reload, reach a waiting agent, and the second look has only what is new",
      async () => {
        const waiting = shop.ok("wait auth --timeout 150");
        await row("auth").hover();
        await row("auth").getByRole("button", { name: "Open the Viewer" }).click();
        for (const line of [1, 9]) {
          await viewer.getByRole("button", { name: `Comment on line ${line}`, exact: true }).click();
          await viewer
            .getByLabel(`Comment on src/part2.js, line ${line}`, { exact: true })
            .fill(`About ${line}`);
        }
        assert.equal(await viewer.locator("html").evaluate(({ style }) => style.colorScheme), "dark");
        await code.shoot("viewer");
        await code.run("Developer: Reload Window");
        await page.waitForEvent("load");
        await viewer.getByText("2 comments on lines").waitFor();
        await code.run("handoff: Decide a Gate");
        await code.pick("Changes");
        await code
          .find(".monaco-dialog-box", "only the viewer can send")
          .getByRole("button", { name: "Open the Viewer" })
          .click();
        assert.equal(
          await code.find(".notification-toast", "Task 2 awaits").count(),
          0,
          "a reload brings no notice back",
        );
        await viewer.getByRole("button", { name: /^Changes/ }).click();
        assert.deepEqual(
          (await waiting).comments,
          [1, 9].map((line) => ({ file: "src/part2.js", line, text: `About ${line}` })),
        );

        shop.write("src/part2.js", `${PART}export const isNew = true;\n`);
        await shop.move(2, "done-review", OUTPUTS);
        await viewer.getByRole("button", { name: "Show what waits now" }).click();
        await reads(viewer.locator(".files"), /^(?!.*isDone).*\+1 −0.*isNew/);
        await reads(row("part2.js"), /src · new since your last look/);
        await code.find(".notification-toast", "Task 2 awaits").waitFor();
        await code.run("Notifications: Clear All Notifications");
      },
    );

    await step("the viewer takes the approval, and leaves the focus where it is", async () => {
      // The answer comes after the person has moved on, and must not pull them back.
      writeFileSync(hold, "");
      await viewer.getByRole("button", { name: "Approve" }).click();
      await page.keyboard.press("F1");
      const palette = code.find(".quick-input-box input:focus");
      await palette.waitFor();
      rmSync(hold);
      await viewer.getByText("Recorded: Approve").waitFor();
      await reads(row("auth"), /Task 2 is approved/);
      assert.ok(await palette.isVisible(), "the palette keeps the focus");
      await page.keyboard.press("Escape");
    });

    await step("a gate in another worktree is listed, and is decided from its notice", async () => {
      await shop.sh("git worktree add -q -b side ../side");
      const side = shop.at("../side");
      await side.ok("init typo --kind progress --add-task 'Fix it (checkpoint: done)'");
      await side.ok("set typo --task 1 --status in-progress");
      side.write("typo.js", "mended\n");
      await side.ok(`set typo --task 1 --status done-review ${OUTPUTS}`);
      await reads(row("typo"), /awaits your review · in side/);
      await code.shoot("elsewhere");
      await code.find(".notification-toast", "typo in side").getByRole("button", { name: "Approve" }).click();
      await row("typo").waitFor({ state: "detached" });
      await side.expect("advance", /approved/, "typo");
    });

    await step(
      "a record that breaks on disk is in Problems unasked, and its repair asks for the value",
      async () => {
        billing.write(OTHER, record({ id: "PAY-9", phase_status: "in_progress" }));
        await code.run("Problems: Focus on Problems View");
        await code.find(".markers-panel .monaco-list-row", "active_branch").dblclick();
        await code.find(".monaco-editor .squiggly-error").waitFor();
        await openFix("Repair with set --branch");
        await page.keyboard.press("Enter");
        await code.find(".quick-input-widget", "Repair the record").locator("input[type=text]").fill("work");
        await page.keyboard.press("Enter");
        await eventually(() => billing.fields(OTHER).active_branch === "work");
      },
    );

    await step("the commands create a record and show its next action", async () => {
      await code.run("handoff: New Record");
      await code.pick("billing");
      await code.pick("feature");
      await code.find('.quick-input-box input[placeholder="PAY-1"]').fill("PAY-2");
      await page.keyboard.press("Enter");
      await row("PAY-2").waitFor();
      assert.equal(billing.fields("docs/handoffs/PAY-2.md").id, "PAY-2");
      await code.run("handoff: Show the Next Action");
      await reads(code.find(".output-view .view-lines"), /action: start phase: 0 branch: PAY-2-0-plan/);
    });
  } finally {
    await code.stop();
  }
});
