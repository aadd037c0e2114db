// What runs most often and has least to do.

import { EMPTY, HANDOFF, medians, printTable, ratio, repository } from "./measure.mjs";
import { features } from "./records.mjs";

/** @returns {void} */
export function startUp() {
  const [few, many] = [repository(features(5)), repository(features(5000))];
  const edit = {
    cwd: few,
    tool_name: "Edit",
    tool_input: { file_path: `${few}/src/a.js`, old_string: "a", new_string: "b" },
  };
  const [empty, version, hook, amongFew, amongMany] = medians(
    [
      EMPTY,
      { dir: few, args: [HANDOFF, "--version"], prints: /^\d/ },
      { dir: few, args: [HANDOFF, "hook", "pre-tool"], input: JSON.stringify(edit), prints: /^$/ },
      ...[few, many].map((dir) => ({ dir, args: [HANDOFF, "show", "F-3"], prints: /action: start/ })),
    ],
    41,
  );
  printTable(
    ["Work", "ms", "Against", "ms", "Ratio"],
    /** @type {const} */ ([
      ["`--version`", version, "an empty script", empty],
      ["a hook with nothing to say", hook, "an empty script", empty],
      ["`show <id>` among 5,000 records", amongMany, "among 5", amongFew],
    ]).map(([work, took = NaN, other, base = NaN]) => [work, took, other, base, ratio(took, base)]),
  );
}
