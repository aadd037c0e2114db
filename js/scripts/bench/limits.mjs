// Measures records that exceed each limit, which must be refused quickly, and the costliest that do not.

import { argumentsOf, HANDOFF, medians, peak, printTable, repository, time } from "./measure.mjs";
import { checklist, feature, loop, plan, progress, times } from "./records.mjs";

/** @type {(keys: Record<string, string>, body?: string) => Record<string, string>} */
const featureWith = (keys, body = "") => {
  const [path, text] = feature(1, keys);
  return { [path]: text + body };
};

const LAUGHS = times(9, (n) => [`level${n}`, `&a${n} [${times(9, () => (n > 1 ? `*a${n - 1}` : "x"))}]`]);

/** @type {[input: string, files: () => Record<string, string>, says: RegExp][]} */
const INPUTS = [
  ["a record of 17 MiB", () => featureWith({}, "text\n".repeat(3_600_000)), /5 MiB/],
  ["5 million lines", () => featureWith({}, "\n".repeat(5e6)), /150,000 lines/],
  ["a list nested 2 million deep", () => featureWith({}, "- ".repeat(2e6)), /nested/],
  ["frontmatter of 257 KiB", () => featureWith({ long: "x".repeat(257 << 10) }), /256 KiB/],
  ["a configuration of 257 KiB", () => ({ ".handoff.yaml": "# a\n".repeat(257 << 8) }), /256 KiB/],
  ["65 levels of nesting", () => featureWith({ deep: "[".repeat(65) + "]".repeat(65) }), /64/],
  ["100,000 levels of nesting", () => featureWith({ deep: "[".repeat(1e5) + "]".repeat(1e5) }), /64/],
  ["aliases that expand to 9⁹ items", () => featureWith(Object.fromEntries(LAUGHS)), /alias/],
  ["a plan of 20,001 tasks", () => plan(20_001), /20,000/],
  ["a progress file of 20,001 tasks", () => progress(20_001), /20,000/],
];

/** @returns {void} */
export function limits() {
  const rows = INPUTS.map(([input, files, prints]) => {
    const command = { dir: repository(files()), args: [HANDOFF, "validate"], prints, exit: [1] };
    return [input, ...medians([command], 3), peak(command)];
  });
  printTable(["Refused by `validate`", "ms", "MiB"], rows);
}

const LINES = 149_000;

/** @type {(files: Record<string, string>, text: string) => Record<string, string>} */
const withEnding = (files, text) => {
  const record = Object.keys(files).find(
    (path) => !path.includes("implementation.md") && !path.includes("phase-2"),
  );
  return { ...files, [record ?? ""]: files[record ?? ""] + text };
};

/** @type {[kind: string, files: Record<string, string>, set: string][]} */
const KINDS = [
  ["a feature", { "docs/handoffs/demo.md": feature(1, { id: "demo" })[1] }, "--note Seen"],
  ["a progress file", progress(1), "--task 1 --status in-progress"],
  ["a plan", plan(1), "--task T1 --status done --note Built"],
  ["a checklist", checklist(1), "--task T1 --status done"],
  ["a ledger", loop(0), "--line 'Note: seen'"],
];

/** @type {[input: string, text: () => string][]} Each is as large as the limits allow. */
const ENDINGS = [
  ["faulty lines", () => "TASK-001: developer done status=?\n".repeat(LINES)],
  ["long lines of prose", () => `${"some *words* `and` [links](a) ".repeat(3)}\n`.repeat(55_000)],
  ["lists two deep", () => "- - item\n".repeat(LINES)],
  ["lists 900 deep", () => `${"- ".repeat(900)}item\n`.repeat(330)],
  ["headings", () => "## Notes\n".repeat(LINES)],
  [
    "a wide table",
    () => `\n${`${"| a ".repeat(6)}|\n`}${"|---".repeat(6)}|\n${`${"| a ".repeat(6)}|\n`.repeat(LINES)}`,
  ],
  ["one line", () => `${"a `b` <!-- c --> ".repeat(305_000)}\n`],
];

/**
 * Puts each ending on a record of each kind, and gives the worst `show` or `set` for each ending.
 * @returns {void}
 */
export function costliest() {
  const rows = ENDINGS.map(([input, ending]) => {
    const runs = KINDS.flatMap(([kind, start, change]) => {
      const files = withEnding(start, ending());
      const dir = repository(files);
      return ["show demo", `set demo ${change}`].map((words) => {
        // A record may be invalid, but it must not be over a limit.
        const prints = /^(?!.*(limit-exceeded|code: (usage|internal)))\w+:/s;
        const command = { dir, args: [HANDOFF, ...argumentsOf(words)], prints, exit: [0, 1], files };
        const run = { name: `\`${words.split(" ")[0]}\` of ${kind}`, ms: time(command), mib: peak(command) };
        if (process.env.BENCH_VERBOSE) console.log(input, run);
        return run;
      });
    });
    const [slowest] = runs.toSorted((one, other) => other.ms - one.ms);
    return [input, slowest?.name ?? "", slowest?.ms ?? NaN, Math.max(...runs.map(({ mib }) => mib))];
  });
  printTable(["A record full of", "The slowest", "ms", "Most MiB"], rows);
}
