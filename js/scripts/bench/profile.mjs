// Measures where the time of a plan's `show` goes.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EMPTY, HANDOFF, median, medians, prepared, printTable, write } from "./measure.mjs";
import { plan, WITH_BASE } from "./records.mjs";

const RUNS = 21;

/** Notes when the core is first called, how long its calls take, and when the process ends. */
const TIMERS = `
  const now = () => process.uptime() * 1000;
  const [start, calls] = [now(), []];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      const exports = { ...new target(...args).exports };
      for (const name of ["layout", "locate", "show", "toon"]) {
        const call = exports[name];
        exports[name] = (...given) => {
          const [from, result] = [now(), call(...given)];
          calls.push([from, now() - from]);
          return result;
        };
      }
      return Object.create(target.prototype, { exports: { value: exports } });
    },
  });
  process.on("exit", () => {
    const [first, inCore] = [calls[0][0], calls.reduce((sum, [, took]) => sum + took, 0)];
    require("node:fs").appendFileSync(__dirname + "/timers-" + process.execArgv.length, [first - start, inCore, now() - first - inCore] + "\\n");
  });`;

/** @returns {void} */
export function profile() {
  const { dir } = prepared(plan(10), WITH_BASE);
  write(EMPTY.dir, { "timers.cjs": TIMERS });
  const args = ["--require", join(EMPTY.dir, "timers.cjs"), HANDOFF, "show", "demo"];
  const prints = /action: start/;
  const [empty = NaN, whole = NaN] = medians([EMPTY, { dir, args, prints }], RUNS);
  // With everything compiled beforehand, a call's time is the core's own. These runs come apart from the others,
  // since V8 takes no cached bytecode that was made under other flags.
  medians([{ dir, args: ["--no-wasm-lazy-compilation", ...args], prints }], RUNS);
  const [loading = NaN, inCore = NaN, between = NaN] = partsOf(2);
  const [, own = NaN] = partsOf(3);
  printTable(
    ["Part", "ms"],
    [
      ["an empty script", empty],
      ["loading the JavaScript and the binary, and reading flags", loading],
      ["V8 compiling each function of the core at its first call", inCore - own],
      ["the core's own work", own],
      ["between the core's calls: files and git", between],
      ["the whole process", whole],
    ],
  );
}

/**
 * The median of each part, over the runs that gave Node this many arguments.
 * @param {number} count
 * @returns {number[]}
 */
function partsOf(count) {
  const runs = readFileSync(join(EMPTY.dir, `timers-${count}`), "utf8")
    .trim()
    .split("\n");
  return [0, 1, 2].map((at) => median(runs.map((run) => Number(run.split(",")[at]))));
}
