// Defines `handoff loop ...`, which matches kanban-flow's `tasks`, `verify` and `loop-stats`.

import { type Command, option, toggle } from "./command.js";
import { UsageError } from "./flags.js";
import { timeLimitIn } from "./verify.js";

const ITEM = ["[<id or path>]"];

const TASKS: Command = {
  summary: "List the plan's tasks, with their waves and overlaps",
  positionals: ITEM,
  fields: [],
  switches: [toggle("graph", "Add the critical path and the greatest width")],
  examples: ["loop tasks search", "loop tasks search --graph"],
  run: ({ loop }, { positionals: [target], options, given }) =>
    loop.tasks(target, { full: options.full, graph: given.has("graph") }),
};

const VERIFY: Command = {
  summary:
    "Check a task's commits against its Files, run the configured commands, and log the result. Exit 1: a command failed. 2: a file is outside. 3: bad input",
  positionals: ITEM,
  fields: [],
  switches: [
    option("task", "id", "The task's id"),
    { ...option("commits", "shas", "The task's commits, oldest first"), takes: "list" },
    toggle("at-head", "Run the commands at HEAD, not at the task's last commit"),
    option("base", "rev", "In place of --commits: every commit since this one, run in the work tree"),
    toggle("stage", "Run the stage gate's commands in the work tree"),
    option("timeout", "seconds", "The limit for one command (default: 3600)"),
  ],
  examples: ["loop verify search --task TASK-001 --commits 1a2b3c4,5d6e7f8", "loop verify search --stage"],
  run({ loop }, { positionals: [target], options, given }) {
    const query = {
      task: given.get("task")?.[0],
      commits: given.get("commits"),
      base: given.get("base")?.[0],
      atHead: given.has("at-head"),
      stage: given.has("stage"),
    };
    return loop.verify(target, query, { full: options.full, timeoutMs: timeLimitIn(given) });
  },
  // Here 1 and 2 are verdicts on the work, so every fault of the call is 3.
  exitCode(answer) {
    if ("exit" in answer) return Number(answer.exit);
    return "error" in answer ? 3 : 0;
  },
};

const STATS: Command = {
  summary: "Report where a loop's time went",
  positionals: ITEM,
  fields: [],
  switches: [
    toggle("record", "Also put a finished loop's row in the history"),
    toggle("all", "Print the history, and its largest cost"),
  ],
  examples: ["loop stats search --record", "loop stats --all"],
  run({ loop }, { positionals: [target], options: { full }, given }) {
    if (!given.has("all")) return loop.stats(target, { full, record: given.has("record") });
    if (target !== undefined || given.has("record"))
      throw new UsageError("--all takes no loop, and no --record");
    return loop.history({ full });
  },
};

export const LOOP: Command = {
  ...TASKS,
  summary: "A loop's task graph, verifies and statistics; `show` and `set` do the rest",
  positionals: ["[<command>]"],
  examples: ["loop tasks search --graph", "loop verify search --stage"],
  group: new Map([
    ["tasks", TASKS],
    ["verify", VERIFY],
    ["stats", STATS],
  ]),
};
