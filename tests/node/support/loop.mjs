// A loop in memory, behind the public library. `T1` is short for `TASK-001`, going in and coming out.

import assert from "node:assert/strict";
import { load } from "agent-handoff";

export const ITEM = ".works/implementation/demo_20310203_0405";
export const LEDGER = `${ITEM}/loop/progress.md`;
export const PLAN = `${ITEM}/phase-2-implementation-plan.md`;
export const START = "Ruling: developer cap 2 — start — cost if wrong: none";

const handoff = await load();
export const long = (text) => text.replace(/\bT(\d+)\b/g, (_, n) => `TASK-${n.padStart(3, "0")}`);
const short = (text) => text.replace(/\bTASK-0*(\d+)\b/g, "T$1");

/** A task is `{ needs, files, refs }`. By default it needs nothing, and writes in a folder of its own. */
export function planOf(tasks) {
  const rows = (Array.isArray(tasks) ? tasks : Array(tasks).fill({})).map(
    ({ needs = "-", files, refs = "FR-9" }, at) =>
      long(`| T${at + 1} | Part ${at + 1} | ${needs} | ${refs} | ${files ?? `src/${at + 1}`} |\n`),
  );
  const head = "| Task | Description | Dependencies | FR / UC references | Files |\n|-|-|-|-|-|\n";
  return `# Plan\n\n## Task Breakdown\n\n${head}${rows.join("")}`;
}

/** FR-1 has a unit case, FR-2 a UI case, and any other requirement none. */
export const CASES = [
  ["FR-1", "Unit"],
  ["FR-2", "UI"],
]
  .map(([ref, type], at) => `## TC-${at}\n\n| Requirement reference | ${ref} |\n| Test type | ${type} |\n`)
  .join("\n");

export function spell({ kind, task = "", seat, mode, round, cascade, inline, rerun, line, rule, run }) {
  const words = {
    dispatch: [
      task,
      seat,
      mode,
      round && `round=${round}`,
      cascade && `cascade=${cascade}`,
      inline && "inline",
    ],
    verify: [task, "verify", rerun && "rerun", run?.includes("--at-head") && "at-head"],
    write: ["write", line?.replace(" — cost if wrong: <…>", "")],
    decide: [task, "decide", rule],
  };
  return short((words[kind] ?? [task, kind]).filter(Boolean).join(" "));
}

export class Loop {
  text = "# Task loop ledger — demo\n";
  seconds = 0;
  commits = 0;

  constructor(tasks, { config } = {}) {
    this.files = {
      [PLAN]: planOf(tasks),
      [`${ITEM}/phase-2-test-case.md`]: CASES,
      [`${ITEM}/phase-1-spec-requirement.md`]: "- Level: standard\n",
      ".kf/config.json": config && JSON.stringify({ harness: config }),
    };
    this.host = {
      now: () => this.now(),
      user: () => "Tester",
      readFile: ({ path }) => this.files[path] ?? null,
    };
  }

  /** With the scan closed, and the lines written that were then owed. */
  static async started(tasks, options) {
    const loop = new Loop(tasks, options);
    await loop.say("Scan: clean");
    await loop.catchUp();
    return loop;
  }

  now() {
    return new Date(Date.UTC(2031, 1, 3, 4, 5, ++this.seconds)).toISOString().replace(".000", "");
  }

  get record() {
    return { path: LEDGER, text: this.text, full: true };
  }

  show(options) {
    return handoff.show({ ...this.record, ...options }, this.host);
  }

  ask(command) {
    return handoff.loop[command](this.record, this.host);
  }

  async set(change) {
    const answer = await handoff.set(this.record, change, this.host);
    this.text = answer.text ?? this.text;
    for (const { path, text } of answer.files ?? []) this.files[path] = text;
    return answer;
  }

  /** Each line through `set`, which must take it. */
  async say(...bodies) {
    for (const body of bodies) {
      const answer = await this.set({ line: long(body) });
      assert.equal(answer.changed, true, `${body}\n${JSON.stringify(answer.issues)}\n${this.text}`);
    }
  }

  /** Lines as another tool wrote them, past every check. */
  append(...bodies) {
    this.text += bodies.map((body) => `${long(body)} @ ${this.now()}\n`).join("");
  }

  /** Writes every line that is owed. */
  async catchUp() {
    for (const { kind, line } of (await this.show()).steps ?? []) {
      if (kind === "write") await this.say(line.replace(/<(…|file)>/g, "1").replace("<hash>", "abcdef0"));
    }
  }

  dispatch(task, round) {
    return this.say(`${task}: developer dispatched model=big${round ? ` round=${round}` : ""}`);
  }

  /** The open developer is done. Returns its commit: `c000001`, `c000002` and so on. */
  async deliver(task) {
    const sha = `c${String(++this.commits).padStart(6, "0")}`;
    await this.say(`${task}: developer done status=DONE`, `Note ${task}: commits ${sha}`);
    await this.say(`${task}: review package ${sha}`);
    return sha;
  }

  async endVerify(task, exit, output) {
    const log = `${ITEM}/loop/${long(task).toLowerCase()}-verify.log`;
    const block = `## kf verify ${this.now()} exit=${exit}\n${output}\n`;
    this.files[log] = (this.files[log] ?? "") + block;
    await this.say(`${task}: verify done exit=${exit}`);
  }

  complete(task) {
    return this.say(`${task}: complete (commits c000001, review clean)`);
  }
}
