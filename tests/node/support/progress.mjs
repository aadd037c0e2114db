// Progress files and plans, and a repository that has one of each.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { Folder, rulesOf } from "./sandbox.mjs";

export const PROGRESS = "docs/plans/auth-progress.md";
export const PLAN = "docs/plans/auth-implementation.md";
export const OUTPUTS = "--summary Built --refactoring none --lessons none";

/** A first-generation file. Each row is `status | title`, with ` | commit` if it has one. */
export function progress(rows, header = `Plan: ${PLAN}\nBranch: main\nLast updated: THEN`) {
  const line = (row, at) => `| ${at + 1} | ${row}${row.split(" | ").length < 3 ? " | —" : ""} |\n`;
  return `# Progress: auth\n\n${header}\n\n| # | Status | Task | Commit |\n|---|---|---|---|\n${rows.map(line).join("")}`;
}

/** A plan with one task for each list of gates. */
export function plan(...tasks) {
  const pause = (gates, gate) => (gates.includes(gate) ? `\n⏸ **CHECKPOINT: ${gate}** — wait.\n\n` : "");
  const task = (gates, at) =>
    `## Task ${at + 1}: Part ${at + 1}\n\n1. Write a test\n${pause(gates, "test")}2. Implement\n3. Refactor\n4. Lessons\n${pause(gates, "done")}`;
  return `# Plan\n\n${tasks.map(task).join("\n")}`;
}

export class Work extends Folder {
  /** A repository with a committed plan and record, and the real pre-commit hook. */
  static async on(t, ...tasks) {
    const repo = Object.setPrototypeOf(await Folder.repository(t), Work.prototype);
    repo.write(PLAN, plan(...tasks));
    await repo.sh(`handoff init auth --kind progress --plan ${PLAN} && git add -A && git commit -qm plan`);
    repo.hook("pre-commit");
    return repo;
  }

  hook(name, after = "") {
    this.write(`.git/hooks/${name}`, `#!/bin/sh\nhandoff validate --staged || exit 1\n${after}\n`);
    chmodSync(join(this.dir, ".git/hooks", name), 0o755);
  }

  move(task, status, flags = "") {
    return this.ok(`set auth --task ${task} --status ${status} ${flags}`);
  }

  decide(task, decision, flags = "") {
    return this.ok(`decide auth ${decision} --task ${task} ${flags}`);
  }

  /** Starts a task, writes its files and has them approved at the `done` gate. */
  async approve(task, files) {
    await this.move(task, "in-progress");
    for (const [path, text] of Object.entries(files)) this.write(path, text);
    await this.move(task, "done-review", OUTPUTS);
    return this.decide(task, "approve");
  }

  /** Requires a refusal for exactly this rule, and an untouched record. */
  async refuses(args, rule) {
    const before = this.read(PROGRESS);
    const answer = await this.handoff(args);
    assert.deepEqual([answer.exit, rulesOf(answer)], [1, [rule]], answer.output);
    assert.equal(this.read(PROGRESS), before);
    return answer;
  }

  /** Requires that the hook stops a command, and that HEAD stays where it is. */
  async stops(command, message) {
    const head = await this.sh("git rev-parse HEAD");
    const { code, stderr } = await this.attempt(command);
    assert.notEqual(code, 0, command);
    assert.match(stderr, message);
    assert.equal(await this.sh("git rev-parse HEAD"), head);
  }

  edit(from, to) {
    assert.ok(this.read(PROGRESS).includes(from), from);
    this.write(PROGRESS, this.read(PROGRESS).replace(from, to));
  }
}
