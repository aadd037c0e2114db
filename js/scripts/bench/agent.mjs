// Plays an agent that runs printed commands in a repository, and counts what they cost it.

import { spawnSync } from "node:child_process";
import { fail } from "../run.mjs";
import { ENV, HANDOFF } from "./measure.mjs";

/** @typedef {import("../../lib/types.generated.js").ShowAnswer} Answer */

export class Agent {
  commands = 0;
  bytes = 0;
  /** The tool's latest answer. */
  answer = /** @type {Answer} */ ({});
  #decode;

  /**
   * @param {string} dir
   * @param {(toon: string) => unknown} decode
   */
  constructor(dir, decode) {
    this.dir = dir;
    this.#decode = decode;
  }

  /**
   * The decoder is imported late, since the scripts start before any package is installed.
   * @param {string} dir
   * @returns {Promise<Agent>}
   */
  static async in(dir) {
    return new Agent(dir, (await import("@toon-format/toon")).decode);
  }

  /**
   * Runs one printed line, which may join several programs.
   * @param {string} line
   * @returns {boolean} Whether the last of them gave an answer.
   */
  run(line) {
    this.commands++;
    let hasAnswered = false;
    for (const part of line.split(" && ")) {
      const output = this.unbilled(part);
      if (process.env.BENCH_VERBOSE) console.log(`$ ${part}\n${output}`);
      this.bytes += Buffer.byteLength(output);
      hasAnswered = /^help/m.test(output);
      if (hasAnswered) this.answer = /** @type {Answer} */ (this.#decode(output));
    }
    return hasAnswered;
  }

  /**
   * Runs the lines in order, and asks for the next action if the last did not give it.
   * @param {string[]} lines
   * @returns {void}
   */
  follow(lines) {
    const answered = lines.map((line) => this.run(line));
    if (answered.at(-1) === false) this.run("handoff show demo");
  }

  /**
   * Runs the work itself, or a person's part, which is no cost of the tool.
   * @param {string} script
   * @returns {string}
   */
  unbilled(script) {
    const handoff = 'handoff() { "$BENCH_NODE" "$BENCH_HANDOFF" "$@"; }';
    const env = { ...ENV, BENCH_NODE: process.execPath, BENCH_HANDOFF: HANDOFF };
    const done = spawnSync("sh", ["-c", `${handoff}\n${script}`], { cwd: this.dir, env, encoding: "utf8" });
    if (done.status !== 0) fail(`${script}\nexited with ${done.status}:\n${done.stdout}${done.stderr}`);
    return done.stdout;
  }
}
