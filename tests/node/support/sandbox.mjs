// A scratch folder with real git and the built command, cut off from the user's settings and tokens.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { decode } from "@toon-format/toon";
import { load } from "agent-handoff/slim";
import { parse, stringify } from "yaml";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BIN = join(ROOT, "pkg", "handoff.cjs");
export const RECORD = "docs/handoffs/PAY-1.md";

const PROGRAMS = [
  "git",
  "sh",
  "env",
  "sleep",
  "cat",
  "mkdir",
  "sed",
  "dirname",
  "basename",
  "uname",
  "readlink",
];

const core = await load(fs.readFileSync(join(ROOT, "pkg", "handoff.wasm")));

export function which(program) {
  const file = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(fs.existsSync);
  assert.ok(file, `the tests need ${program}`);
  return file;
}

/** A record's text: a valid phase 0, with these keys changed. */
export function record(keys = {}, body = "\n## Dev Log\n") {
  const fields = {
    schema_version: 1,
    id: "PAY-1",
    feature_branch: "feat/pay",
    layers: ["unit", "integration", "e2e"],
    phase: 0,
    round: 1,
    phase_status: "not_started",
    ...keys,
  };
  return `---\n${stringify(fields)}---\n${body}`;
}

export const rulesOf = (answer) => (answer.issues ?? []).map(({ rule }) => rule);
export const runsOf = (hints = []) => hints.map(({ run }) => run);

export class Folder {
  constructor(dir, env, base) {
    Object.assign(this, { dir, env, base });
  }

  /** An empty folder that is removed after the test. */
  static create(t, name = "shop") {
    const base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "ho-")));
    t.after(() => fs.rmSync(base, { recursive: true, force: true }));
    const bin = join(base, "bin");
    for (const folder of [bin, join(base, name)]) fs.mkdirSync(folder, { recursive: true });
    for (const program of PROGRAMS) fs.symlinkSync(which(program), join(bin, program));
    fs.symlinkSync(process.execPath, join(bin, "node"));
    fs.symlinkSync(BIN, join(bin, "handoff"));
    // Makes the package importable, and its reference files' path the same wherever the checkout is.
    fs.mkdirSync(join(base, "node_modules"));
    fs.symlinkSync(ROOT, join(base, "node_modules", "agent-handoff"));
    fs.writeFileSync(
      join(base, ".gitconfig"),
      "[user]\nname = Tester\nemail = tester@example.test\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false\n",
    );
    return new Folder(join(base, name), { PATH: bin, HOME: base, GIT_CONFIG_NOSYSTEM: "1" }, base);
  }

  /** A repository with one commit on main. */
  static async repository(t, name) {
    const folder = Folder.create(t, name);
    await folder.sh("git init -q");
    await folder.commit("README.md");
    return folder;
  }

  at(path) {
    const dir = join(this.dir, path);
    fs.mkdirSync(dir, { recursive: true });
    return new Folder(dir, this.env, this.base);
  }

  exec(program, args, { input = "", env } = {}) {
    return new Promise((resolve, reject) => {
      const child = spawn(program, args, { cwd: this.dir, env: { ...this.env, ...env } });
      const [out, err] = [[], []];
      child.stdout.on("data", (chunk) => out.push(chunk));
      child.stderr.on("data", (chunk) => err.push(chunk));
      child.stdin.on("error", () => {}).end(input);
      child.on("error", reject);
      child.on("close", (code) =>
        resolve({ code, stdout: Buffer.concat(out).toString(), stderr: Buffer.concat(err).toString() }),
      );
    });
  }

  attempt(command, options) {
    return this.exec("sh", ["-c", command], options);
  }

  /** Starts a command that may keep running until the test ends, and gives its first output. */
  async start(t, command) {
    const child = spawn("sh", ["-c", `exec ${command}`], { cwd: this.dir, env: this.env });
    t.after(() => child.kill());
    const [output] = await once(child.stdout, "data");
    return { child, output: output.toString() };
  }

  async sh(command, options) {
    const { code, stdout, stderr } = await this.attempt(command, options);
    assert.equal(code, 0, `${command}\n${stdout}${stderr}`);
    return stdout.trim();
  }

  /**
   * Runs a `handoff` command line. Its answer, in the core's TOON, must decode to its JSON. With `asToon`,
   * the command prints the TOON itself.
   */
  async run(command, options) {
    const { code, stdout, stderr } = await this.attempt(
      options?.asToon ? command : `${command} --json`,
      options,
    );
    assert.equal(stderr, "", command);
    const output = options?.asToon ? stdout : `${core.toon(JSON.parse(stdout))}\n`;
    const answer = decode(output, { strict: true });
    if (!options?.asToon) assert.deepEqual(answer, JSON.parse(stdout), command);
    return Object.defineProperties(answer, { exit: { value: code }, output: { value: output } });
  }

  handoff(args, options) {
    return this.run(`handoff ${args}`, options);
  }

  async ok(args, options) {
    const answer = await this.handoff(args, options);
    assert.equal(answer.exit, 0, `handoff ${args}\n${answer.output}`);
    return answer;
  }

  /** Requires this action from `show`. */
  async expect(action, reason = /./, target = "PAY-1") {
    const answer = await this.ok(`show ${target}`);
    assert.equal(answer.resolution.action, action, answer.output);
    assert.match(answer.resolution.reason, reason);
    return answer;
  }

  /** Requires a refusal for exactly these rules, and an untouched record. */
  async refuses(args, rules) {
    const before = this.read(RECORD);
    const answer = await this.handoff(args);
    assert.equal(answer.exit, 1, `handoff ${args}\n${answer.output}`);
    assert.deepEqual([...new Set(rulesOf(answer))].sort(), [...rules].sort(), answer.output);
    assert.equal(this.read(RECORD), before);
    return answer;
  }

  async follow(hints) {
    for (const command of runsOf(hints)) await this.sh(command);
  }

  read(path) {
    return fs.existsSync(join(this.dir, path)) ? fs.readFileSync(join(this.dir, path), "utf8") : null;
  }

  write(path, content) {
    fs.mkdirSync(dirname(join(this.dir, path)), { recursive: true });
    fs.writeFileSync(join(this.dir, path), content);
  }

  /** The record's frontmatter, by an independent YAML parser. */
  fields(path = RECORD) {
    return parse(this.read(path).split(/^---\r?$/m)[1]);
  }

  /** Commits one file, and returns the commit. */
  async commit(path, content = `${path}\n`) {
    this.write(path, content);
    await this.exec("git", ["add", "--", path]);
    const { code, stdout } = await this.exec("git", ["commit", "-qm", `change ${path}`, "--", path]);
    assert.equal(code, 0, stdout);
    return this.sh("git rev-parse HEAD");
  }

  /** Puts a shell script on PATH. */
  install(name, script) {
    fs.rmSync(join(this.base, "bin", name), { force: true });
    fs.writeFileSync(join(this.base, "bin", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }

  /** Merges `head` into the checked-out branch, as the forge's three buttons or plain git would. */
  async merge(head, method) {
    const commands = {
      merge: `git merge -q --no-ff -m merge ${head}`,
      "fast-forward": `git merge -q --ff-only ${head}`,
      squash: `git merge -q --squash ${head} && git commit -q --allow-empty -m squash`,
      rebase: `GIT_COMMITTER_NAME=Forge git cherry-pick --keep-redundant-commits $(git rev-list --reverse --topo-order --no-merges HEAD..${head})`,
    };
    await this.sh(commands[method]);
    return this.sh("git rev-parse HEAD");
  }

  /** From main: the feature in its first or last phase with one commit of work, on the branch `work`. */
  async startWork(status = "in_review", { isLast = false } = {}) {
    const head = await this.sh("git switch -qc feat/pay && git rev-parse HEAD");
    await this.commit(RECORD, record(isLast ? { phase: 6, test_baseline_commit: head } : {}));
    await this.sh(
      "git switch -qc work && handoff set PAY-1 --status in_progress --branch work && git commit -qam start",
    );
    await this.commit("src/pay.js", "one\ntwo\nthree\n");
    if (status === "in_review")
      await this.sh("handoff set PAY-1 --status in_review && git commit -qam review");
  }
}
