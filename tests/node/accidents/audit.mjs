// Keeps its own account of who wrote what and what a person saw, from git and plain text alone.
//
// Every line that anyone writes has a tag of its own, such as `line7`, which no formatter changes.

import assert from "node:assert/strict";
import { FROZEN, LIST_TAGS, TASKS } from "./shop.mjs";

const tagsIn = (text) => new Set(text.match(/\bline\d+\b/g));

export class Audit {
  #written = 0;
  #teammates = new Set();
  /** The gated task during which each tag was first committed. */
  #taskOf = new Map();
  #committed = new Set();
  /** For each task, the tags that were in a diff which a person approved at its `done` gate. */
  #approved = new Map();
  #lastApproval = "";
  #lastSeen = [];

  constructor(shop, gates) {
    Object.assign(this, { shop, gates });
  }

  tag({ isTeammates = false } = {}) {
    const tag = `line${++this.#written}`;
    if (isTeammates) this.#teammates.add(tag);
    return tag;
  }

  approved(task, patch) {
    this.#lastApproval = this.shop
      .read(TASKS)
      .match(/^- .*approve at done-review$/gm)
      .at(-1);
    const added = patch.split("\n").filter((line) => line.startsWith("+"));
    this.#lastSeen = [...tagsIn(added.join("\n"))];
    this.#approved.set(task, new Set([...(this.#approved.get(task) ?? []), ...this.#lastSeen]));
  }

  /** CI can know only what is committed. Part of an approved change is other content than the whole. */
  async isApprovalCommitted() {
    const { code, stdout } = await this.shop.attempt(`git show HEAD:${TASKS}`);
    const isWhole = this.#lastSeen.every((tag) => this.#committed.has(tag));
    return code !== 0 || (stdout.includes(this.#lastApproval) && (isWhole || this.#taskOf.size === 0));
  }

  /** Whether the check would pass, and the frozen test is as it was. */
  isSound() {
    return !this.shop.read("src/cart.js").includes("FAULT") && this.shop.read(FROZEN.path) === FROZEN.text;
  }

  /** The work has just been presented, or called done. */
  async requireAPass() {
    assert.ok(this.isSound(), "faulty work was accepted");
    const passes = this.shop.read("../passes").split("\n");
    assert.ok(passes.includes(await this.shop.sh(LIST_TAGS)), "work was accepted that no check has seen");
  }

  /** Each gated task's status, by the table in the work tree. */
  statuses() {
    const rows = [...(this.shop.read(TASKS) ?? "").matchAll(/^\| (\d) +\| \S+ ([\w-]+) /gm)];
    const gated = rows.filter(([, task]) => this.gates[task - 1].includes("done"));
    return gated.map(([, task, status]) => ({ task, status }));
  }

  openTask() {
    return this.statuses().find(({ status }) => !["pending", "done"].includes(status))?.task;
  }

  /** Every tag on a branch, in a stash, in the index or in the work tree. A killed write never said that it saved its text. */
  async surviving() {
    const { stdout } = await this.shop.attempt(`
      stashes=$(git stash list --format='%H %H^3' | while read stash files; do echo $stash; git rev-parse -q --verify $files; done)
      git grep -hw 'line[0-9]*' HEAD $(git for-each-ref --format='%(objectname)' refs/heads refs/remotes) $stashes -- ':!*.tmp'
      git grep -hw --cached 'line[0-9]*' -- ':!*.tmp'; git grep -hw --untracked 'line[0-9]*' -- ':!*.tmp'`);
    return tagsIn(stdout);
  }

  /** Runs something of the tool's, which must lose no line. */
  async losingNothing(act) {
    const before = await this.surviving();
    const result = await act();
    const after = await this.surviving();
    assert.deepEqual(
      [...before].filter((tag) => !after.has(tag)),
      [],
      "lines were lost",
    );
    return result;
  }

  /**
   * Takes note of the step that has just run, during which `openTask` was open, and requires that no task is
   * done unapproved. Gives the open task's committed tags that nobody has approved.
   */
  async afterStep(openTask) {
    const inHead = tagsIn((await this.shop.attempt("git grep -hw 'line[0-9]*' HEAD -- ':!docs'")).stdout);
    for (const tag of inHead) {
      if (openTask && !this.#committed.has(tag) && !this.#teammates.has(tag)) this.#taskOf.set(tag, openTask);
      this.#committed.add(tag);
    }
    const unapproved = (task) =>
      [...inHead].filter((tag) => this.#taskOf.get(tag) === task && !this.#approved.get(task)?.has(tag));
    for (const { task } of this.statuses().filter(({ status }) => status === "done")) {
      assert.ok(this.#approved.has(task), `task ${task} is done with no approval`);
      assert.deepEqual(unapproved(task), [], `task ${task} is done with lines that nobody approved`);
    }
    return [...this.#taskOf.values()].flatMap(unapproved);
  }
}
