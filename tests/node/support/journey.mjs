// An agent that knows nothing but what `show` prints, and the person who merges its work.

import assert from "node:assert/strict";
import { RECORD, runsOf } from "./sandbox.mjs";

const FEATURE_BRANCH = "feature/PAY-1";

export class Journey {
  /** The phases that were started, in order. */
  phases = [];
  reasons = [];
  /** The printed commands that were run. */
  commands = [];
  #merges = 0;
  #edits = 0;

  /**
   * `hub` is the remote, if there is one. With `isThorough`, every answer is also compared with its
   * JSON, and every `set` is repeated and must then change nothing. Other options add hazards:
   * - `beforeShow(journey)` may move the agent to another branch or worktree;
   * - `mergesEarly` merges as soon as the work is pushed, ahead of the record's last commit;
   * - `setbacks` has, by branch, the key of the mock's pull request to set at its head, before it may be merged;
   * - `secondRound` goes back to phase 1 from phase 5;
   * - `deletesRecord` removes the record in the last phase.
   */
  constructor(folder, hub, options = {}) {
    const defaults = { launcher: "handoff", setbacks: {}, methods: ["merge", "squash", "rebase"] };
    Object.assign(this, { folder, hub }, defaults, options);
  }

  async toFinish() {
    for (let turn = 0; turn < 80; turn++) {
      await this.beforeShow?.(this);
      const answer = await this.folder.run(`${this.launcher} show PAY-1`, { asToon: !this.isThorough });
      const { action, phase, finished, reason } = answer.resolution ?? assert.fail(answer.output);
      this.reasons.push(reason);
      assert.ok(
        Buffer.byteLength(answer.output) < 900,
        `${Buffer.byteLength(answer.output)} bytes:\n${answer.output}`,
      );
      assert.ok(!runsOf(answer.help).some((run) => / decide /.test(run)), answer.output);
      if (finished) return answer;
      assert.ok(["start", "resume", "advance", "report-and-stop"].includes(action), answer.output);

      if (action === "resume" && phase === 5 && this.secondRound) await this.#returnToTests();
      else await this.#act(answer);
    }
    assert.fail(`no end in sight:\n${this.reasons.slice(-6).join("\n")}`);
  }

  async #returnToTests() {
    this.secondRound = false;
    this.phases.pop();
    const command = `${this.launcher} set PAY-1 --phase 1 --round 2 --status not_started --clear-evidence --clear test_baseline_commit`;
    const answer = await this.folder.run(command);
    if (answer.exit === 0) return this.#act(answer);
    // A stale copy: the refusal says where to go, and ends with the `show` to run there.
    const steps = runsOf(answer.help);
    const there = steps.pop().replace(/ show PAY-1$/, "");
    for (const step of steps) await this.folder.sh(step);
    await this.folder.sh(command.replace(this.launcher, there));
  }

  async #act({ resolution: { action, phase, branch, url }, help }) {
    if (help.some(({ run }) => run.includes("--status in_progress"))) this.phases.push(phase);
    let mustWork = action === "resume";
    let isMerged = false;
    // A fetch that is to show a merge has a point only after it.
    const awaitsMerge = ({ why }) => why === "so that show can see a merge";
    for (const { run } of help.filter((hint) => !awaitsMerge(hint))) {
      if (mustWork && / (push -u|--status in_review)/.test(run)) {
        await this.#work(branch, phase);
        mustWork = false;
      }
      if (run.includes("<pr>") && url) await this.hub.openAt(url);
      if (this.mergesEarly && action === "resume" && run.includes("--status in_review")) {
        await this.folder.sh(`git push -q origin ${branch}`);
        if (url || help.some((hint) => hint.run.startsWith("gh ")))
          await this.hub.open(branch, FEATURE_BRANCH);
        await this.#merge(branch, FEATURE_BRANCH);
        isMerged = true;
      }
      await this.#run(run.replace("<pr>", this.hub?.pulls.at(-1)?.number));
    }
    if (/\/compare\/|\/new\?/.test(url) && !isMerged && !help.some(({ run }) => run.includes("<pr>"))) {
      await this.hub.openAt(url);
    }
    if (action === "resume" && phase === 6 && this.deletesRecord) {
      await (await this.#checkoutOf(branch)).sh(`git rm -q ${RECORD} && git commit -qm 'fold the record'`);
    }
    if (action === "report-and-stop" && !isMerged) {
      const head = branch ?? FEATURE_BRANCH;
      if (await this.#setBack(head)) return;
      if (this.lastMerged !== head || url) await this.#merge(head, branch ? FEATURE_BRANCH : "main");
    }
    for (const { run } of help.filter(awaitsMerge)) await this.#run(run);
  }

  async #setBack(head) {
    const key = this.setbacks[head]?.shift();
    const pull = key && (await this.hub.openFrom(head));
    if (pull) pull[key] = pull.headCommit;
    return key !== undefined;
  }

  async #run(command) {
    this.commands.push(command);
    if (!this.isThorough || !/ set /.test(command)) return this.folder.sh(command);
    const first = await this.folder.run(command);
    assert.equal(first.exit, 0, `${command}\n${first.output}`);
    assert.match(await this.folder.sh(command), /^changed: false$/m, command);
  }

  async #work(branch, phase) {
    const checkout = await this.#checkoutOf(branch);
    assert.ok(checkout, `the commands did not lead to ${branch}`);
    for (const file of ["shared.txt", `phase-${phase}/file-${++this.#edits}.txt`]) {
      await checkout.commit(file, `${checkout.read(file) ?? ""}edit ${this.#edits}\n`);
    }
  }

  async #merge(head, base) {
    const method = this.methods[this.#merges++ % this.methods.length];
    this.lastMerged = head;
    if (this.hub) return this.hub.merge(head, base, method);
    const checkout = await this.#checkoutOf(base);
    if (checkout) return checkout.merge(head, method);
    await this.folder.sh(`git switch -q ${base}`);
    await (await this.#checkoutOf(base)).merge(head, method);
    await this.folder.sh("git checkout -q -");
  }

  async #checkoutOf(branch) {
    const dir = await this.folder.sh(`git for-each-ref --format='%(worktreepath)' refs/heads/${branch}`);
    return dir ? Object.assign(this.folder.at("."), { dir }) : null;
  }
}
