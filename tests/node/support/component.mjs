// A shared case through the component, by way of jco's JavaScript bindings.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transpileBytes } from "@bytecodealliance/jco-transpile";
import { printed } from "./printed.mjs";
import { replyTo } from "./replay.mjs";
import { ROOT } from "./sandbox.mjs";

const camel = (name) => name.replace("%", "").replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const WIT = readFileSync(join(ROOT, "pkg", "handoff.wit"), "utf8");

/** Each callback's name, with those of its arguments. */
export const CALLBACKS = new Map(
  [...WIT.matchAll(/^ {2}([\w-]+): func\((.*)\) ->/gm)].map(([, name, args]) => [
    camel(name),
    [...args.matchAll(/([%\w-]+):/g)].map(([, arg]) => camel(arg)),
  ]),
);

function content(text) {
  if (text == null) return undefined;
  return typeof text === "string"
    ? { tag: "text", val: text }
    : { tag: text.unreadable, val: text.reason ?? Uint8Array.from(text.bytes ?? []) };
}

const document = ({ path, text }) => ({ path, content: content(text) });

/** A fact in the component's types. */
function typed(name, value) {
  if (["readFile", "fileAt", "blob", "worktreeFile"].includes(name)) return content(value);
  if (name === "records") return value.map(document);
  if (name === "versions") return value.map(({ text, tips }) => ({ text: content(text), tips }));
  return value;
}

export async function startComponent() {
  const binary = readFileSync(join(ROOT, "pkg", "component.wasm"));
  const { files, imports } = await transpileBytes(binary, { name: "core", instantiation: "sync" });
  const { instantiate } = await import(
    `data:text/javascript;base64,${Buffer.from(files["core.js"]).toString("base64")}`
  );
  let reply;
  const callback =
    (name, keys) =>
    (...values) => {
      const given = reply(name, Object.fromEntries(keys.map((key, at) => [key, values[at] ?? null])));
      if (given.value !== undefined) return typed(name, given.value);
      const payload = given === "missing" ? { tag: "missing" } : { tag: "failed", val: given.failed };
      throw Object.assign(new Error(name), { payload });
    };
  const host = Object.fromEntries([...CALLBACKS].map(([name, keys]) => [name, callback(name, keys)]));
  const exports = instantiate((file) => new WebAssembly.Module(files[file]), {
    "agent-handoff:handoff/host": host,
  });

  function call(verb, given, { config, ...rest }) {
    const options = { full: false, dryRun: false, resume: false, ...rest, config: content(config) };
    if (verb === "show") return exports.show(given ? document(given) : undefined, options);
    if (!Array.isArray(given))
      return exports[verb](document(given.record), JSON.stringify(given.change), options);
    const [{ records, commit, config: own }] = given;
    const comparison = commit ? { ...commit, before: commit.before.map(document) } : undefined;
    return exports.validate(records.map(document), comparison, { ...options, config: content(own) });
  }

  function replay(example) {
    const [[verb, given]] = Object.entries(example.request);
    // The library's synchronous `validate` has files in place of a host.
    const fromFiles = (name, { path }) =>
      name === "readFile" && path in (given[0].files ?? {}) ? { value: given[0].files[path] } : "missing";
    reply = verb === "validate" ? fromFiles : (name, args) => replyTo(example, name, args);
    try {
      return checked(call(verb, given, example.options));
    } catch (error) {
      if (error.answer === undefined) throw error;
      return checked(error);
    }
  }
  return { replay, imports, exports };
}

/** The whole answer, once the typed envelope is seen to say the same. */
function checked({ guidance, ...rest }) {
  const { answer: json, ...envelope } = { ...guidance, ...rest };
  const answer = JSON.parse(json);
  const resolution = { tasks: [], finished: false, ...answer.resolution };
  // The typed hints have no `call`, whose change travels only as JSON.
  const expected = {
    choices: [],
    issues: [],
    files: [],
    keep: [],
    skipped: [],
    ...printed(answer),
    resolution,
  };
  const plain = (value) => JSON.parse(JSON.stringify({ value })).value;
  for (const [key, value] of Object.entries(envelope)) assert.deepEqual(plain(value), expected[key], key);
  return answer;
}
