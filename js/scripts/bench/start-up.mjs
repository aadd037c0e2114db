// Measures the commands that run most often and do the least work.

import { EMPTY, HANDOFF, medians, printTable, ratio, repository } from "./measure.mjs";
import { features } from "./records.mjs";

/** @returns {void} */
export function startUp() {
  const few = repository({ ...features(5), "README.md": "Point 1 is made.\n" });
  const many = repository(features(5000));
  /** @type {(path: string) => import("./measure.mjs").Command} */
  const hookFor = (path) => {
    const edit = { file_path: `${few}/${path}`, old_string: "Point 1 ", new_string: "Item 1 " };
    const input = JSON.stringify({ cwd: few, tool_name: "Edit", tool_input: edit });
    return { dir: few, args: [HANDOFF, "hook", "pre-tool"], input, prints: /^$/ };
  };
  const [empty, version, onReadme, onRecord, amongFew, amongMany] = medians(
    [
      EMPTY,
      { dir: few, args: [HANDOFF, "--version"], prints: /^\d/ },
      ...["README.md", "docs/handoffs/F-3.md"].map(hookFor),
      ...[few, many].map((dir) => ({ dir, args: [HANDOFF, "show", "F-3"], prints: /action: start/ })),
    ],
    41,
  );
  printTable(
    ["Work", "ms", "Against", "ms", "Ratio"],
    /** @type {const} */ ([
      ["`--version`", version, "an empty script", empty],
      ["a silent hook, for an edit of the README", onReadme, "an empty script", empty],
      ["a silent hook, for an edit of a record's prose", onRecord, "an empty script", empty],
      ["`show <id>` among 5,000 records", amongMany, "among 5", amongFew],
    ]).map(([work, took = NaN, other, base = NaN]) => [work, took, other, base, ratio(took, base)]),
  );
}
