// Measures the commands that run most often and do the least work.

import { EMPTY, git, HANDOFF, medians, prepared, printTable, ratio, repository, write } from "./measure.mjs";
import { features, progress, START_A_TASK } from "./records.mjs";

/** @typedef {import("./measure.mjs").Command} Command */

const README = { "README.md": "Work 1 is done.\n" };

/** @returns {void} */
export function startUp() {
  const bare = repository(README);
  const { dir: open } = prepared({ ...progress(10), ...README }, START_A_TASK);
  write(open, { "src/1.js": "export {};\n" });
  git(open, ["add", "src"]);
  /** @type {(dir: string, id: string) => Command} */
  const show = (dir, id) => ({ dir, args: [HANDOFF, "show", id], prints: /action: (start|resume)/ });
  const empty = { name: "an empty script", command: EMPTY };
  const ownShow = { name: "its `show`", command: show(open, "demo") };

  /** @type {[work: string, command: Command, against: { name: string, command: Command }][]} */
  const pairs = [
    ["`--version`", { dir: bare, args: [HANDOFF, "--version"], prints: /^\d/ }, empty],
    ["the hook, for a shell command", hook(open, "Bash", { command: "npm test" }), empty],
    ["the hook, for an edit in a project with no records", edit(bare, "README.md"), empty],
    ["the hook, for an edit while a task is open", edit(open, "README.md"), ownShow],
    ["the hook, for an edit of that task's plan", edit(open, "docs/plans/demo-implementation.md"), ownShow],
    [
      "`validate --staged` of that task's work",
      { dir: open, args: [HANDOFF, "validate", "--staged"], prints: /issues: \[\]/ },
      ownShow,
    ],
    [
      "`show <id>` among 5,000 records",
      show(repository(features(5000)), "F-3"),
      { name: "among 5", command: show(repository(features(5)), "F-3") },
    ],
  ];
  const rows = pairs.map(([work, command, against]) => {
    const [took = NaN, base = NaN] = medians([command, against.command], 41);
    return [work, took, against.name, base, ratio(took, base)];
  });
  printTable(["Work", "ms", "Against", "ms", "Ratio"], rows);
}

/** @type {(dir: string, path: string) => Command} */
const edit = (dir, path) =>
  hook(dir, "Edit", { file_path: `${dir}/${path}`, old_string: "Work 1\n", new_string: "Job 1\n" });

/** @type {(dir: string, tool: string, input: object) => Command} The hook prints nothing when it has no objection. */
const hook = (dir, tool, input) => ({
  dir,
  args: [HANDOFF, "hook", "pre-tool"],
  input: JSON.stringify({ cwd: dir, tool_name: tool, tool_input: input }),
  prints: /^$/,
});
