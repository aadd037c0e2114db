// Measures records that exceed each limit, which must be refused quickly.

import { HANDOFF, medians, peak, printTable, repository } from "./measure.mjs";
import { feature, plan, progress, times } from "./records.mjs";

/** @type {(keys: Record<string, string>, body?: string) => Record<string, string>} */
const featureWith = (keys, body = "") => {
  const [path, text] = feature(1, keys);
  return { [path]: text + body };
};

const LAUGHS = times(9, (n) => [`level${n}`, `&a${n} [${times(9, () => (n > 1 ? `*a${n - 1}` : "x"))}]`]);

/** @type {[input: string, files: () => Record<string, string>, says: RegExp][]} */
const INPUTS = [
  ["a record of 17 MiB", () => featureWith({}, "text\n".repeat(3_600_000)), /16 MiB/],
  ["15 million lines", () => featureWith({}, "\n".repeat(15e6)), /1,000,000 lines/],
  ["a list nested 7 million deep", () => featureWith({}, "- ".repeat(7e6)), /nested/],
  ["frontmatter of 257 KiB", () => featureWith({ long: "x".repeat(257 << 10) }), /256 KiB/],
  ["a configuration of 257 KiB", () => ({ ".handoff.yaml": "# a\n".repeat(257 << 8) }), /256 KiB/],
  ["65 levels of nesting", () => featureWith({ deep: "[".repeat(65) + "]".repeat(65) }), /64/],
  ["100,000 levels of nesting", () => featureWith({ deep: "[".repeat(1e5) + "]".repeat(1e5) }), /64/],
  ["aliases that expand to 9⁹ items", () => featureWith(Object.fromEntries(LAUGHS)), /alias/],
  ["a plan of 100,001 tasks", () => plan(100_001), /100,?000/],
  ["a progress file of 100,001 tasks", () => progress(100_001), /100,?000/],
];

/** @returns {void} */
export function limits() {
  const rows = INPUTS.map(([input, files, prints]) => {
    const command = { dir: repository(files()), args: [HANDOFF, "validate"], prints, exit: 1 };
    return [input, ...medians([command], 3), peak(command)];
  });
  printTable(["Refused by `validate`", "ms", "MiB"], rows);
}
