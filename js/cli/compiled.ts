// Loads the command's bundle with the bytecode that an earlier run compiled, which saves a tenth of a `show`.

import * as fs from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { Script } from "node:vm";

/** Each of these runs its own part of the bundle, and runs often enough for a cache to pay. */
const FREQUENT = ["show", "set", "validate", "hook"];

const loaded = new Map<string, unknown>();

/** Like `require`, it runs a file only once. */
export function requireCompiled(file: string, verb = ""): unknown {
  if (!FREQUENT.includes(verb)) return require(file);
  if (!loaded.has(file)) loaded.set(file, run(file, verb));
  return loaded.get(file);
}

function run(file: string, verb: string): unknown {
  const source = fs.readFileSync(file);
  const entry = `${verb}-${source.length}-${process.version}-${process.arch}`;
  const cachedData = recall(entry, source);
  const script = new Script(`(function (module, require) {${source}\n})`, { filename: file, cachedData });
  // V8 compiles a function at its first call, so the bytecode is complete only at the end.
  if (cachedData === undefined || script.cachedDataRejected)
    process.on("exit", () => keep(entry, source, script));
  const module = { exports: {} };
  script.runInThisContext()(module, require);
  return module.exports;
}

/** V8 takes bytecode for any source of the same length, so an entry begins with the source that it is for. */
function recall(entry: string, source: Buffer): Buffer | undefined {
  try {
    const kept = fs.readFileSync(pathOf(entry));
    return kept.subarray(0, source.length).equals(source) ? kept.subarray(source.length) : undefined;
  } catch {
    return undefined;
  }
}

function keep(entry: string, source: Buffer, script: Script): void {
  try {
    const file = pathOf(entry);
    fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Another process must not meet half an entry.
    const temporary = `${file}.${process.pid}`;
    fs.writeFileSync(temporary, Buffer.concat([source, script.createCachedData()]), { flag: "wx" });
    fs.renameSync(temporary, file);
  } catch {
    // A sandbox may keep the folder read-only, which costs only time.
  }
}

/** A relative folder would be one in the project, whose files must never run as code. */
function pathOf(entry: string): string {
  const folder = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  if (!isAbsolute(folder)) throw new Error("there is no cache folder");
  return join(folder, "agent-handoff", "bytecode", entry);
}
