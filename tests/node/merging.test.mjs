// Two random legal histories of one record meet in real git, with the driver that `setup` installs.
// `SEEDS=1-40` runs those seeds in place of the usual one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { KINDS } from "./support/histories.mjs";
import { seeded, seedsOr } from "./support/random.mjs";
import { Folder } from "./support/sandbox.mjs";

/** A log's entries, and the tags in any text. A formatter has no part in this test, so lines compare exactly. */
const entriesIn = (text) => new Set(text.match(/^[-|] \d{4}-\d\d-\d\d.*|^.* @ \d{4}.*|\btag\d+\b/gm));
const endingsIn = (text) => text.match(/^.*(approve|\bdone\b|\[x\]|complete|override|proceed).*$/gim) ?? [];
const positionIn = (text) => text.match(/^(round|phase|phase_status): .*/gm)?.join();

class Histories {
  #ticks = 0;
  #tags = 0;
  outcomes = [];
  /** The moves are legal, but each is committed with work, whatever gate is open. */
  brokenBySides = [];

  constructor(repo, kind, seed) {
    Object.assign(this, { repo, kind, random: seeded(Math.imul(seed, 0x9e3779b1)) });
  }

  async begin() {
    const now = () => new Date(Date.UTC(2031, 0, 1, 0, ++this.#ticks)).toISOString().replace(".000", "");
    const host = { now, localTime: () => now().slice(0, -1), user: () => "Tester <tester@example.test>" };
    this.project = await open(this.repo.dir, { host });
    await this.repo.ok("setup");
    assert.equal((await this.kind.begin(this.repo, this.project))?.error, undefined);
    await this.repo.sh("git add -A && git commit -qnm start");
    await this.moves(this.random.below(4));
    await this.repo.sh("git tag base");
    // A tag is no copy that the tool sees, so each side is as another clone would have made it.
    for (const side of ["a", "b"]) {
      await this.moves(1 + this.random.below(3));
      this.brokenBySides.push(...(await this.brokenInCi()));
      await this.repo.sh(`git tag ${side} && git reset -q --hard base`);
    }
  }

  async moves(count) {
    const [path] = this.kind.paths;
    for (let made = 0; made < count; made++) {
      const tag = `tag${++this.#tags}`;
      const { state } = await this.project.show(path, { full: true });
      const moves = this.kind.moves(tag, state).map((move) => [this.random.next(), move]);
      this.repo.write(`src/work-${this.#tags}.js`, "work\n");
      for (const [, move] of moves.sort(([one], [other]) => one - other)) {
        const answer = await this.project[move.decision ? "decide" : "set"](path, move);
        assert.notEqual(answer.code, "internal", answer.error);
        if (answer.changed) break;
      }
      await this.repo.sh("git add -A && git commit -qnm move");
    }
  }

  async brokenInCi() {
    const { issues } = await this.project.validate([], { since: "base" });
    return issues.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
  }

  textAt(revision) {
    return this.repo.sh(`git show ${this.kind.paths.map((path) => `${revision}:${path}`).join(" ")}`);
  }

  /** Runs a command that merges `theirs` into `ours`. Gives the result, or null at a conflict. */
  async meet(command, { base, ours, theirs }) {
    const { repo } = this;
    const [old, own, other] = await Promise.all([base, ours, theirs].map((one) => this.textAt(one)));
    const { code, stderr } = await repo.attempt(`git reset -q --hard ${ours} && ${command}`);
    const text = this.kind.paths.map((path) => repo.read(path)).join("");
    const shown = `${command}\n${stderr}\n=== base\n${old}\n=== ours\n${own}\n=== theirs\n${other}\n=== result\n${text}`;
    this.outcomes.push(code === 0 ? "clean" : "conflict");
    if (code !== 0) {
      assert.match(text, /^<{7} ours$/m, shown);
      assert.match(stderr, /^handoff: \S+\.md: \w/m, shown);
      const { choices } = await this.project.resolve();
      assert.match(choices[0].run, /--take ours$/, shown);
      await this.project.resolve(undefined, { take: this.random.pick(["ours", "theirs"]) });
    }
    const { issues } = await this.project.validate();
    assert.deepEqual(
      issues.filter(({ severity }) => severity === "error"),
      [],
      shown,
    );
    if (command.startsWith("git merge")) {
      await repo.attempt("git commit -qanm resolved");
      const fresh = (await this.brokenInCi()).filter((rule) => !this.brokenBySides.includes(rule));
      assert.deepEqual(fresh, [], shown);
    }
    await repo.attempt(`git ${command.split(" ")[1]} --abort`);
    if (code !== 0) return null;

    const [was, mine, yours, kept] = [old, own, other, text].map(entriesIn);
    const isDue = (entry) => !was.has(entry) || (mine.has(entry) && yours.has(entry));
    assert.deepEqual([...kept].sort(), [...new Set([...mine, ...yours])].filter(isDue).sort(), shown);
    const known = new Set([own, other].flatMap(endingsIn));
    assert.deepEqual(
      endingsIn(text).filter((line) => !known.has(line)),
      [],
      shown,
    );
    assert.ok([own, other].map(positionIn).includes(positionIn(text)), shown);
    return text;
  }
}

for (const [name, kind] of Object.entries(KINDS)) {
  test(`two histories of a ${name} merge, rebase, cherry-pick and revert`, async (t) => {
    for (const seed of seedsOr([1, 2])) {
      await t.test(`seed ${seed}`, async (t) => {
        const run = new Histories(await Folder.repository(t), kind, seed);
        await run.begin();
        const merged = await run.meet("git merge -q --no-edit b", { base: "base", ours: "a", theirs: "b" });
        const mirrored = await run.meet("git merge -q --no-edit a", { base: "base", ours: "b", theirs: "a" });
        assert.equal(merged, mirrored);
        await run.meet("git rebase -q b", { base: "base", ours: "a", theirs: "b" });
        await run.meet("git cherry-pick b", { base: "b~", ours: "a", theirs: "b" });
        const [first] = (await run.repo.sh("git rev-list --reverse base..b")).split("\n");
        await run.meet(`git revert --no-edit ${first}`, { base: first, ours: "b", theirs: "base" });
        t.diagnostic(run.outcomes.join(" "));
      });
    }
  });
}
