// Times whole processes side by side.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fail, PKG } from "../run.mjs";

/**
 * @typedef {object} Command
 * @property {string} [program] The default is Node.
 * @property {string} dir
 * @property {string[]} args
 * @property {RegExp} prints So that a quick error cannot pass for a quick answer.
 * @property {number[]} [exit] The exit codes that it may have.
 * @property {string} [input]
 * @property {Record<string, string>} [files] Put back before each run, outside the timing.
 */

export const HANDOFF = join(PKG, "handoff.cjs");

const HOME = mkdtempSync(join(tmpdir(), "handoff-bench-"));
process.on("exit", () => rmSync(HOME, { recursive: true, force: true }));

/** Nothing else is inherited: `NODE_EXTRA_CA_CERTS` alone would add some 50 ms to every start. */
export const ENV = { PATH: process.env.PATH, HOME, DO_NOT_TRACK: "1", OPENSPEC_TELEMETRY: "0" };

write(HOME, {
  ".gitconfig": "[user]\nname = Bench\nemail = bench@example.test\n[gc]\nauto = 0\n",
  "empty.cjs": "",
  "peak.cjs": `process.on("exit", () => require("node:fs").writeFileSync(__dirname + "/peak", String(process.resourceUsage().maxRSS)));`,
});

/** @type {Command} */
export const EMPTY = { dir: HOME, args: ["empty.cjs"], prints: /^$/ };

/**
 * Creates a repository whose main branch has these files.
 * @param {Record<string, string>} files
 * @returns {string}
 */
export function repository(files) {
  const dir = mkdtempSync(join(HOME, "project-"));
  write(dir, files);
  git(dir, ["init", "-q", "-b", "main"]);
  git(dir, ["add", "-A"]);
  git(dir, ["commit", "-q", "--allow-empty", "-m", "Start"]);
  return dir;
}

/**
 * Creates a repository, runs this `handoff` command in it, if one is given, and commits the change.
 * @param {Record<string, string>} files
 * @param {string} [words]
 * @returns {{ dir: string, files: Record<string, string> }}
 */
export function prepared(files, words) {
  const dir = repository(files);
  if (words === undefined) return { dir, files };
  time({ dir, args: [HANDOFF, ...argumentsOf(words)], prints: /changed: true/ });
  git(dir, ["add", "-A"]);
  git(dir, ["commit", "-qm", "Prepare"]);
  const paths = git(dir, ["ls-files"]).trim().split("\n");
  const texts = paths.map((path) => [path, readFileSync(join(dir, path), "utf8")]);
  return { dir, files: Object.fromEntries(texts) };
}

/**
 * @param {string} dir
 * @param {string[]} args
 * @param {string} [input]
 * @returns {string}
 */
export function git(dir, args, input) {
  const { status, stdout, stderr } = spawnSync("git", args, { cwd: dir, env: ENV, input });
  if (status !== 0) fail(`git ${args.join(" ")}: ${stderr}`);
  return String(stdout);
}

/**
 * Each command's median time in ms. They take turns, so that a busy moment costs them all alike.
 * @param {Command[]} commands
 * @param {number} runs
 * @returns {number[]}
 */
export function medians(commands, runs) {
  const [, ...rounds] = Array.from({ length: runs + 1 }, () => commands.map((command) => time(command)));
  return commands.map((_, at) => median(rounds.map((round) => round[at] ?? NaN)));
}

/** @type {(values: number[]) => number} */
export const median = (values) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

/**
 * The peak resident memory of Node's own process, in MiB.
 * @param {Command} command
 * @returns {number}
 */
export function peak(command) {
  time({ ...command, args: ["--require", join(HOME, "peak.cjs"), ...command.args] });
  return Number(readFileSync(join(HOME, "peak"), "utf8")) / 1024;
}

/**
 * @param {string[]} columns
 * @param {(string | number)[][]} rows
 * @returns {void}
 */
export function printTable(columns, rows) {
  /** @type {(cell: string | number) => string} */
  const spell = (cell) => (typeof cell === "string" ? cell : Math.round(cell).toLocaleString("en"));
  const lines = rows.map((row) => `| ${row.map(spell).join(" | ")} |`);
  console.log(["", `| ${columns.join(" | ")} |`, `|${"---|".repeat(columns.length)}`, ...lines].join("\n"));
}

/** @type {(line: string) => string[]} Single quotes keep words together. */
export const argumentsOf = (line) =>
  [...line.matchAll(/'(.*?)'|\S+/g)].map(([word, quoted]) => quoted ?? word);

/** @type {(part?: number, whole?: number) => string} */
export const ratio = (part = NaN, whole = NaN) => (part / whole).toFixed(2);

/**
 * @param {Command} command
 * @returns {number}
 */
export function time({ program = process.execPath, dir, args, prints, exit = [0], input, files = {} }) {
  write(dir, files);
  const start = performance.now();
  const done = spawnSync(program, args, { cwd: dir, env: ENV, input, maxBuffer: 1 << 28 });
  const took = performance.now() - start;
  if (!exit.includes(done.status ?? NaN) || !prints.test(done.stdout.toString()))
    fail(`${args.join(" ")} did not print ${prints}:\n${done.stdout.subarray(0, 2000)}${done.stderr}`);
  return took;
}

/**
 * @param {string} dir
 * @param {Record<string, string>} files
 * @returns {void}
 */
export function write(dir, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}
