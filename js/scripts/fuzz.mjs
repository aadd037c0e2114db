// `npm run fuzz [-- <target>…]`: runs each target for `FUZZ_SECONDS`, starting from the shared cases.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, run, TARGET } from "./run.mjs";
import { fuzzEnvironment, installNodeModules } from "./toolchain.mjs";

/** @typedef {{ name: string, kind: string, text: string, change: Record<string, unknown> }} Write */

/** @type {Record<string, (write: Write) => unknown[] | false>} The two texts that a write gives a target. */
const SEEDS = {
  frontmatter: ({ kind, text }) =>
    kind === "feature" && [`${text.split(/^---$/m)[1]?.trim()}\nx: [1, {a: 'b'}] # c`, "a: b"],
  tables: ({ kind, text }) => ["plan", "progress"].includes(kind) && [text, "a | b"],
  ledger: ({ kind, text, change }) => kind === "loop" && [text, [change.line].flat()[0]],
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
    /** @type {{ name: string, request: { set?: { record: { text: unknown }, change: Write["change"] } } }[]} */
    const cases = parse(readFileSync(join(folder, file), "utf8"));
    return cases.flatMap(({ name, request: { set } }) =>
      typeof set?.record.text === "string"
        ? { name, kind: /^[a-z]+/.exec(name)?.[0] ?? "", text: set.record.text, change: set.change }
        : [],
    );
  });
}
