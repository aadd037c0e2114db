// Looks for leaks over a million library calls on one instance of the core, many of them invalid.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, PKG } from "../run.mjs";
import { printTable } from "./measure.mjs";
import { feature } from "./records.mjs";

const MARKS = [1_000, 10_000, 100_000, 1_000_000];

/** @returns {Promise<void>} */
export async function memory() {
  /** @type {WebAssembly.Instance[]} A trap would start a new one, and so hide a leak. */
  const instances = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      instances.push(Reflect.construct(target, args));
      return instances.at(-1) ?? fail("no instance");
    },
  });
  /** @type {typeof import("../../lib/slim.js")} */
  const { load } = await import(pathToFileURL(join(PKG, "slim.js")).href);
  const calls = mixedCalls(await load(readFileSync(join(PKG, "handoff.wasm"))));

  const rows = [];
  let made = 0;
  for (const mark of MARKS) {
    for (; made < mark; made += calls.length) {
      for (const [expected, call] of calls) {
        const outcome = await Promise.resolve()
          .then(call)
          .then(codeOf, () => "thrown");
        if (outcome !== expected) fail(`${call} gave ${outcome}, not ${expected}`);
      }
    }
    const exported = Object.values(instances.at(-1)?.exports ?? {});
    const memories = exported.filter((each) => each instanceof WebAssembly.Memory);
    const tables = exported.filter((each) => each instanceof WebAssembly.Table);
    const sizes = [
      memories.map(({ buffer }) => buffer.byteLength / 1024),
      tables.map(({ length }) => length),
    ];
    rows.push([made, ...sizes.map((each) => each.join(" + ")), instances.length]);
  }
  printTable(["Calls", "Wasm memory, KiB", "Reference slots", "Instances"], rows);
}

/** @type {(answer: object) => unknown} */
const codeOf = (answer) => ("code" in answer ? answer.code : "answer");

/**
 * @param {import("../../lib/handoff.js").Handoff} handoff
 * @returns {[outcome: string, call: () => object][]}
 */
function mixedCalls(handoff) {
  const [path, text] = feature(1);
  const record = { path, text };
  const throwing = {
    repository() {
      throw new Error("git is gone");
    },
  };
  return [
    ["answer", () => handoff.show(record)],
    ["answer", () => handoff.validate(record)],
    ["answer", () => handoff.set(record, { note: "Noted" })],
    ["answer", () => handoff.show(record, throwing)],
    ["refused", () => handoff.set(record, { phase: 3 })],
    ["unavailable", () => handoff.set(record, { note: "Noted" }, throwing)],
    ["invalid-record", () => handoff.show({ path, text: text.replace("phase: 0", "phase: [") })],
    // @ts-expect-error: an unknown key
    ["usage", () => handoff.set(record, { phaze: 1 })],
    // @ts-expect-error: no path
    ["thrown", () => handoff.show({ path: 7, text })],
    // @ts-expect-error: no record
    ["thrown", () => handoff.validate({ path, text: [text] })],
  ];
}
