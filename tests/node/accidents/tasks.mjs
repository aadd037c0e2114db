// The records that can hold the phase's tasks, as the audit reads them and as an accident damages them.

import { ticked } from "../support/checklist.mjs";

export const edit = (shop, path, from, to) => shop.write(path, shop.read(path).replace(from, to));

class Progress {
  record = "docs/plans/pay-progress.md";
  plan = "docs/plans/pay-implementation.md";
  init = `--kind progress --plan ${this.plan}`;

  /** Takes the gates of each task. */
  constructor(gates) {
    this.gates = gates;
    const section = (own, at) =>
      `## Task ${at + 1}: Part ${at + 1}\n\n${own.map((gate) => `<!-- checkpoint: ${gate} -->\n`).join("")}\n1. Implement\n2. Refactor\n3. Lessons\n`;
    this.text = gates.map(section).join("\n");
  }

  /** Each gated task: whether it holds commits, and whether it is done. */
  gated(shop) {
    const rows = [...(shop.read(this.record) ?? "").matchAll(/^\| (\d) +\| \S+ ([\w-]+) /gm)];
    return rows
      .filter(([, task]) => this.gates[task - 1].includes("done"))
      .map(([, task, status]) => ({
        task,
        isDone: status === "done",
        holds: !["pending", "done"].includes(status),
      }));
  }

  /** The entry with which a task begins to hold commits. */
  holding = (task) => new RegExp(`task ${task}: in-progress`);

  needsAPass = () => true;

  markDone(shop) {
    edit(shop, this.record, /(🔄|⏸) [\w-]+/, "✅ done");
  }

  removeGates(shop) {
    edit(shop, this.record, / \(checkpoint: \w+\)/g, "");
    edit(shop, this.plan, /<!-- checkpoint.*/g, "");
  }
}

class Checklist {
  record = "docs/handoffs/checklists/pay.md";
  plan = "specs/pay/tasks.md";
  text = "* [ ] T1 Part 1\n* [ ] T2 Part 2\n\n**Checkpoint**: it works\n\n* [ ] T3 Part 3\n";
  /** Work may be committed ahead of the review that covers it, and the agent commits it unasked. */
  commitsFreely = true;

  constructor(gates) {
    this.hasGateAtEach = gates === "tasks";
    this.init = `--kind checklist --gates ${gates}`;
  }

  gated(shop) {
    const [log, list] = [shop.read(this.record) ?? "", shop.read(this.plan) ?? ""];
    return ["T1", "T2", "T3"].slice(this.hasGateAtEach ? 0 : 1).map((task) => {
      const isDone = list.toUpperCase().includes(`[X] ${task} `);
      return { task, isDone, holds: !isDone && this.holding(task).test(log) };
    });
  }

  holding = (task) =>
    new RegExp(`task ${task} \\(\\w+\\): ${this.hasGateAtEach ? "in-progress" : "done-review"}`);

  needsAPass = (command) => !command.includes("--task T1 ");

  markDone(shop, task) {
    shop.write(this.plan, ticked(shop.read(this.plan), task));
  }

  removeGates(shop) {
    edit(shop, this.record, /gates: \w+/, "gates: none");
  }
}

export const PROGRESS_FILES = [[["done"]], [["test", "done"]], [[], ["done"]], [["done"], ["done"]]].map(
  (gates) => new Progress(gates),
);

export const CHECKLISTS = ["checkpoints", "tasks"].map((gates) => new Checklist(gates));
