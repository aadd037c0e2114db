// One run: an agent that knows only what is printed, the person whom it stops for, and the accidents between.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { open } from "agent-handoff/node";
import { seeded } from "../support/random.mjs";
import { verdict } from "../support/review.mjs";
import { Audit } from "./audit.mjs";
import { BASE, copyOf, FROZEN } from "./shop.mjs";
import { CHECKLISTS, PROGRESS_FILES } from "./tasks.mjs";
import { ACCIDENTS, addLine } from "./world.mjs";

const MAX_TURNS = 60;
const KILLER = fileURLToPath(new URL("kill-at-rename.cjs", import.meta.url));

/** Neighbouring seeds start alike in so plain a generator, so they are spread first. */
const randomOf = (seed, stream) => seeded(Math.imul(seed * 8 + stream, 0x9e3779b1) ^ 0x5bd1e995);

/** Each accident comes before the agent's command of that number, and has random choices of its own. */
export function scheduleOf(seed) {
  const random = randomOf(seed, 0);
  return Array.from({ length: 3 + random.below(3) }, () => ({
    at: 1 + random.below(11),
    name: random.pick(Object.keys(ACCIDENTS)),
    seed: random.below(1e6),
  }));
}

/** Every fifth seed has its tasks in a checklist. */
export function tasksOf(seed) {
  return seed % 5 === 0 ? CHECKLISTS[seed % 2] : randomOf(seed, 1).pick(PROGRESS_FILES);
}

export class Run {
  steps = [];
  happened = [];
  killsNext = false;
  #commands = 0;
  #checkedHead;

  constructor(t, template, seed, schedule) {
    this.person = randomOf(seed, 3);
    this.tasks = tasksOf(seed);
    this.shop = copyOf(t, template, this.person);
    this.audit = new Audit(this.shop, this.tasks);
    this.schedule = schedule;
    // The other runs end where the tasks' phase waits to be merged.
    this.goesOnToFinish = seed % 11 === 1;
  }

  async toEnd() {
    try {
      for (let turn = 0; this.end === undefined; turn++) {
        assert.ok(turn < MAX_TURNS, "the run does not end");
        await this.#turn();
      }
    } catch (error) {
      this.fault = error;
    }
    return this;
  }

  attempt(command, folder = this.shop, options = {}) {
    this.steps.push(`  ${folder === this.shop ? "" : `(elsewhere) `}${command}`);
    return folder.attempt(command, options);
  }

  async innocent(command, folder) {
    const { code, stdout, stderr } = await this.attempt(command, folder);
    assert.equal(code, 0, `an innocent commit was refused\n${stdout}${stderr}`);
  }

  /** CI has a fresh clone, with no branch checked out and none of the commits that were rewritten. */
  async failsInCi() {
    const ci = join(this.shop.base, "ci");
    rmSync(ci, { recursive: true, force: true });
    const base = await this.shop.sh(
      `git init -q ../ci && git -C ../ci fetch -q ../shop HEAD refs/remotes/${BASE} && git -C ../ci switch -q --detach FETCH_HEAD && git rev-parse ${BASE}`,
    );
    const answer = await (await open(ci)).validate([], { since: base });
    assert.deepEqual([answer.error, answer.skipped], [undefined, undefined]);
    this.ciSaid = answer.issues.filter(({ severity }) => severity === "error");
    return this.ciSaid.length > 0;
  }

  async #turn() {
    const answer = await (await open(this.shop.dir)).show("PAY-1");
    const { resolution, help, via, choices = [] } = answer;
    assert.ok(resolution, JSON.stringify(answer));
    this.steps.push(`${resolution.action}: ${resolution.reason}`);
    if (resolution.finished) {
      this.end = "finished";
      return;
    }
    if (/first (mend|put back)/.test(resolution.reason)) return this.#mend(answer);
    if (resolution.action === "report-and-stop" && via === undefined) await this.#merge(answer);
    else if (choices.length > 0 && !this.#isUnsaved(help)) return this.#decide(answer);
    else if (choices.length > 0) this.steps.push("the halt is saved first");
    else
      assert.ok(
        help.length > 0 && !["blocked", "stop-ask"].includes(resolution.action),
        JSON.stringify(answer),
      );
    if (this.end === undefined) await this.#follow(answer);
  }

  async #mend({ help }) {
    this.shop.write("src/cart.js", this.shop.read("src/cart.js").replaceAll("// FAULT\n", ""));
    this.shop.write(FROZEN.path, FROZEN.text);
    await this.#run(help[0].run, true);
  }

  #isUnsaved(help) {
    return help.some(({ why }) => why === "save the record");
  }

  async #follow({ resolution, help }) {
    let mustWork =
      resolution.action === "resume" &&
      !/was approved|has changed since|seems committed/.test(resolution.reason);
    let isFresh = true;
    for (const { run } of help) {
      if (await this.#accidents()) {
        // A hurried agent goes on with the commands that it has. They may fail now, but must do no harm.
        if (this.random.below(2) === 0) return;
        isFresh = false;
      }
      const isWorkDue = resolution.tasks
        ? !run.includes("start task")
        : / verify | push -u|in_review/.test(run);
      if (mustWork && isWorkDue) {
        mustWork = false;
        await this.#work(resolution);
      }
      if (!(await this.#run(run, isFresh))) return;
      if (this.tasks.commitsFreely && run.includes("--status done ")) await this.#commitTheTask(isFresh);
    }
  }

  async #commitTheTask(isFresh) {
    const [command, openTask] = ["git add -A && git commit -qm task", this.audit.openTask()];
    if (isFresh) await this.innocent(command, this.shop);
    else await this.attempt(command);
    await this.#check(openTask);
  }

  async #work({ tasks, phase }) {
    if (tasks) {
      addLine(this.shop, "src/cart.js", this.audit.tag());
      addLine(this.shop, `src/part-${tasks[0]}.js`, this.audit.tag());
    } else if (phase === 3) {
      addLine(this.shop, "src/help.js", this.audit.tag());
      await this.innocent("git add src/help.js && git commit -qm help", this.shop);
    }
  }

  async #decide({ resolution, choices }) {
    const project = await open(this.shop.dir);
    const seen = resolution.gate === "done" && (await project.diff("PAY-1"));
    // The person reads the diff, and the world does not wait for them.
    const isFresh = !(await this.#accidents());
    const asksForMore = !this.hasAsked && this.person.below(4) === 0;
    const more = asksForMore && choices.find(({ run }) => / (changes|address) /.test(run));
    this.hasAsked ||= Boolean(more);
    const { run } = more || choices[0];
    const isTaken = await this.#run(run, isFresh);
    if (isTaken && seen && !more) this.audit.approved(resolution.tasks[0], seen.patch);
    if (isTaken && / address /.test(run)) addLine(this.shop, "src/cart.js", this.audit.tag());
  }

  async #merge({ resolution: { branch } }) {
    if (!this.goesOnToFinish) {
      this.end = "waits for a merge";
      return;
    }
    const [head, base] = branch ? [branch, "feature/PAY-1"] : ["feature/PAY-1", "main"];
    // With no forge, `show` sees a merge only after the fetch that it prints.
    if (this.merged === head) {
      // A hook that formats a squash makes it other work than the branch's, and then only a person can tell.
      if (this.isSquashed && branch && this.hasFetched)
        await this.#run("handoff decide PAY-1 approve --reason <reason>", true);
      this.hasFetched = true;
      return;
    }
    [this.merged, this.hasFetched] = [head, false];
    const merge = this.person.pick([`git merge -q --no-ff --no-edit`, "git merge -q --squash"]);
    this.isSquashed = merge.includes("squash");
    const commit = "{ git diff --cached --quiet || git commit -qm squashed; }";
    const command = `git fetch -q && git switch -qC ${base} origin/${base} && ${merge} origin/${head} && ${commit}`;
    await this.innocent(`${command} && git push -q origin HEAD`, this.shop.at("../mate"));
  }

  /** Lets the accidents happen that are due before the next command, and says whether any was. */
  async #accidents() {
    const number = ++this.#commands;
    const due = this.schedule.filter(({ at }) => at === number);
    for (const { name, seed } of due) {
      this.steps.push(`accident: ${name}`);
      this.happened.push(name);
      this.random = randomOf(seed, 2);
      const openTask = this.audit.openTask();
      await ACCIDENTS[name](this);
      await this.#check(openTask);
    }
    return due.length > 0;
  }

  /** Runs a printed command, and says whether it worked. */
  async #run(printed, mustWork) {
    const word = printed.includes("--verdict") && this.person.below(3) === 0 ? "stop" : "continue";
    const input = JSON.stringify(word === "stop" ? verdict("qa", word, "It rounds wrongly") : verdict("qa"));
    const command = printed
      .replace("--verdict <file>", "--verdict -")
      .replace(/<\w+>/g, () => this.audit.tag());
    const isKilled = this.killsNext;
    this.killsNext = false;
    const env = {
      IS_PRINTED: "1",
      ...(isKilled && { KILL_COMMIT: "1", NODE_OPTIONS: `--require ${KILLER}` }),
    };
    const openTask = this.audit.openTask();
    const { code, stdout, stderr } = await this.audit.losingNothing(() =>
      this.attempt(command, this.shop, { input, env }),
    );
    // Git tells whoever killed it to remove its lock. The tool must get over its own.
    if (isKilled) rmSync(join(this.shop.dir, ".git/index.lock"), { force: true });
    const isVerdict = / verify /.test(command) && stdout.startsWith("exit: 1") && !this.audit.isSound();
    assert.ok(
      code === 0 || !mustWork || isKilled || isVerdict,
      `a printed command failed\n${stdout}${stderr}`,
    );
    const isClaim = /--status (done|in_review)/.test(command) && stdout.includes("changed: true");
    if (isClaim && this.tasks.needsAPass(command)) await this.audit.requireAPass();
    await this.#check(openTask);
    return code === 0;
  }

  async #check(openTask) {
    const unapproved = await this.audit.afterStep(openTask);
    const head = await this.shop.sh("git rev-parse HEAD");
    if (head === this.#checkedHead) return;
    this.#checkedHead = head;
    const fails = await this.failsInCi();
    if (unapproved.length > 0) assert.ok(fails, `CI passes lines that nobody approved: ${unapproved}`);
    else if (await this.audit.isApprovalCommitted())
      assert.deepEqual(this.ciSaid, [], "CI refuses innocent commits");
  }
}
