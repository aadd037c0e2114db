// Keeps its own account of who wrote what and what a person saw, from git and plain text alone.
//
// Every line that anyone writes has a tag of its own, such as `line7`, which no formatter changes.

import assert from "node:assert/strict";
import { FROZEN, LIST_TAGS } from "./shop.mjs";

const tagsIn = (text) => new Set(text.match(/\bline\d+\b/g));

export class Audit {
  #written = 0;
  #teammates = new Set();
  /** The gated task during which each tag was first committed. */
  #taskOf = new Map();
  /** The tags that were committed freely, ahead of the checkpoint whose review must show them. */
  #ahead = new Set();
  #committed = new Set();
  /** For each task, the tags that were in a diff which a person approved at its `done` gate. */
  #approved = new Map();
  #lastApproval = "";
  #lastSeen = [];

  constructor(shop, tasks) {
    Object.assign(this, { shop, tasks });
  }

  tag({ isTeammates = false } = {}) {
    const tag = `line${++this.#written}`;
    if (isTeammates) this.#teammates.add(tag);
    return tag;
  }

  approved(task, patch) {
    this.#lastApproval = this.shop
      .read(this.tasks.record)
      .match(/^- .*approve at done-review$/gm)
      .at(-1);
    const added = patch.split("\n").filter((line) => line.startsWith("+"));
    this.#lastSeen = [...tagsIn(added.join("\n"))];
    this.#approved.set(task, new Set([...(this.#approved.get(task) ?? []), ...this.#lastSeen]));
  }

  /** CI can know only what is committed. Part of an approved change is other content than the whole. */
  async isApprovalCommitted() {
    const { code, stdout } = await this.shop.attempt(`git show HEAD:${this.tasks.record}`);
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

  /** The task whose gate holds commits. */
  openTask() {
    return this.tasks.gated(this.shop).find(({ holds }) => holds)?.task;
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
    const gated = this.tasks.gated(this.shop);
    for (const tag of inHead) {
      if (!this.#committed.has(tag) && !this.#teammates.has(tag)) {
        if (openTask) this.#taskOf.set(tag, openTask);
        else if (this.tasks.commitsFreely && gated.some(({ isDone }) => !isDone)) this.#ahead.add(tag);
      }
      this.#committed.add(tag);
    }
    const isApproved = (tag) => [...this.#approved.values()].some((tags) => tags.has(tag));
    if (gated.every(({ isDone }) => isDone)) {
      const unseen = [...this.#ahead].filter((tag) => inHead.has(tag) && !isApproved(tag));
      assert.deepEqual(unseen, [], "the list is done with lines that no review has shown");
    }
    // What an earlier checkpoint has approved may lie uncommitted until a later one.
    const covers = (task, tag) =>
      this.tasks.commitsFreely ? isApproved(tag) : this.#approved.get(task)?.has(tag);
    const unapproved = (task) =>
      [...inHead].filter((tag) => this.#taskOf.get(tag) === task && !covers(task, tag));
    for (const { task } of gated.filter(({ isDone }) => isDone)) {
      assert.ok(this.#approved.has(task), `task ${task} is done with no approval`);
      assert.deepEqual(unapproved(task), [], `task ${task} is done with lines that nobody approved`);
    }
    return [...this.#taskOf.values()].flatMap(unapproved);
  }
}
