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
  const reachGate = async (task) => {
    await shop.move(task, "in-progress");
    shop.write(`src/part${task}.js`, "export const isDone = true;\n");
    await shop.move(task, "done-review", OUTPUTS);
  };

  try {
    await step(
      "an untrusted workspace is validated, and a broken record underlined, with no git",
      async () => {
        await code.find(".pane-header", "Handoff").click();
        await code.find(".welcome-view a", "Validate All Records").click();
        await code.find(".markers-panel .monaco-list-row", "not_startd").dblclick();
        await code.find(".monaco-editor .squiggly-error").waitFor();
        assert.equal(shop.read("../git.log"), null);
      },
    );

    await step("a quick fix mends it", async () => {
      await eventually(async () => {
        // A menu that opened before the fixes came would stay without them.
        await page.keyboard.press("Escape");
        await page.keyboard.press("Control+.");
        const opens = code.find(".action-widget", "Change to not_started").waitFor({ timeout: 4000 });
        return opens.then(
          () => true,
          () => false,
        );
      });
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
        await reads(row("PAY-1"), /start/);
        await row("auth").click();
        await reads(code.find(".statusbar-item", "auth:"), /auth: start/);
        await code.find(".codelens-decoration a", "Apply").waitFor();
      },
    );

    await step("an agent's gate gives a notice, and an approval changes the file", async () => {
      await reachGate(1);
      const notice = code.find(".notification-toast", "task 1 (Part 1) is at its done gate");
      await notice.waitFor();
      await reads(row("auth"), /report-and-stop/);
      await code.shoot("notice");
      await notice.getByRole("button", { name: "Approve" }).click();
      await eventually(() => shop.read(PROGRESS).includes("approve"));
      const { help } = await shop.expect("advance", /approved/, "auth");
      await shop.follow(help);
    });

    await step("the viewer shows the next gate's diff, and takes its decision", async () => {
      await reachGate(2);
      await code.find(".notification-toast", "task 2").getByRole("button", { name: "Review" }).click();
      const viewer = page.frameLocator("iframe.webview").frameLocator("#active-frame");
      await viewer.getByText("export const isDone = true;").waitFor();
      assert.equal(await viewer.locator("html").evaluate(({ style }) => style.colorScheme), "dark");
      await code.shoot("viewer");
      // The answer comes after the person has moved on, and must not pull them back.
      writeFileSync(hold, "");
      await viewer.getByRole("button", { name: "Approve" }).click();
      await page.keyboard.press("F1");
      const palette = code.find(".quick-input-box input:focus");
      await palette.waitFor();
      rmSync(hold);
      await viewer.getByText("Recorded: Approve").waitFor();
      await reads(row("auth"), /advance/);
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
      await reads(row("typo"), /report-and-stop · in side/);
      await code.shoot("elsewhere");
      await code.find(".notification-toast", "typo in side").getByRole("button", { name: "Approve" }).click();
      await row("typo").waitFor({ state: "detached" });
      await side.expect("advance", /approved/, "typo");
    });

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
