// `npm run fuzz [-- <target>…]`: runs each target for `FUZZ_SECONDS`, starting from the shared cases.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, run, TARGET } from "./run.mjs";
import { fuzzEnvironment, installNodeModules } from "./toolchain.mjs";

/**
 * @typedef {object} Write A shared case that writes to a record.
 * @property {string} name
 * @property {string} kind
 * @property {string} text
 * @property {Record<string, unknown>} change
 * @property {unknown} report The JUnit report, if it logs a run of the checks.
 */

/** @type {Record<string, (write: Write) => unknown[] | false>} The two texts that a write gives a target. */
const SEEDS = {
  frontmatter: ({ kind, text }) =>
    kind === "feature" && [`${text.split(/^---$/m)[1]?.trim()}\nx: [1, {a: 'b'}] # c`, "a: b"],
  tables: ({ kind, text }) => ["plan", "progress"].includes(kind) && [text, "a | b"],
  ledger: ({ kind, text, change }) => kind === "loop" && [text, [change.line].flat()[0]],
  checklist: ({ kind, text, change }) => kind === "checklist" && [text, change.task],
  junit: ({ report }) => typeof report === "string" && [report, "some output"],
  merge: ({ text }) => [text, text.replace("pending", "done")],
  set: ({ text, change }) => [text, JSON.stringify(change)],
};

installNodeModules();
const { parse } = await import("yaml");

// The targets use the dev profile, since the release profile is tuned for size, and need it optimised.
const env = { ...fuzzEnvironment(), CARGO_PROFILE_DEV_OPT_LEVEL: "2", CARGO_INCREMENTAL: "0" };
for (const target of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SEEDS)) {
  const seedOf = SEEDS[target] ?? fail(`The targets are: ${Object.keys(SEEDS).join(", ")}.`);
  const corpus = join(TARGET, "corpus", target);
  mkdirSync(corpus, { recursive: true });
  for (const [at, write] of writes().entries()) {
    const seed = seedOf(write);
    if (seed) writeFileSync(join(corpus, `seed-${at}`), [write.name, ...seed].join("\0"));
  }
  // The core has no unsafe code for a sanitizer to watch, and stable Rust has no sanitizer.
  const build = ["--sanitizer=none", "--features=link", "--dev"];
  const limits = [`-max_total_time=${process.env.FUZZ_SECONDS ?? 300}`, "-timeout=5", "-max_len=8192"];
  run("cargo", ["fuzz", "run", ...build, target, corpus, "--", ...limits], { env });
}

/** @returns {Write[]} */
function writes() {
  const folder = join(ROOT, "tests", "cases");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".yaml"),
  );
  return files.flatMap((file) => {
    /**
     * @typedef {{ record: { text: unknown }, change?: Write["change"], ran?: { report: unknown }[] }} Request
     * @type {{ name: string, request: { set?: Request, checks?: { conclude?: Request } } }[]}
     */
    const cases = parse(readFileSync(join(folder, file), "utf8"));
    return cases.flatMap(({ name, request }) => {
      const { record, change = {}, ran } = request.set ?? request.checks?.conclude ?? {};
      if (typeof record?.text !== "string") return [];
      const kind = /^[a-z]+/.exec(name)?.[0] ?? "";
      return { name, kind, text: record.text, change, report: ran?.[0]?.report };
    });
  });
}
