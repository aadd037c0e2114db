// Defines `handoff plan ...`, which keeps the command names of the task-planning skill's script.

import type { PlanChange } from "../lib/types.generated.js";
import type { PlanOptions } from "../node/plans.js";
import { type Command, DRY_RUN, type Invocation, option, toggle } from "./command.js";
import { type Flag, UsageError } from "./flags.js";

const DIR = option("dir", "folder", "The folder of the plans");
const ID = option("id", "id", "The plan's id, in place of its file. Default: the only open plan");
const REASON: Flag = { ...option("reason", "text", "Why"), takes: "long-text" };
const BY = option("by", "id", "The plan that replaces this one");
const FORCE = toggle("force", "Close in spite of what is wrong, and record that");

function optionsOf({ options, given }: Invocation): PlanOptions {
  return { ...options, dir: given.get("dir")?.[0] };
}

function targetOf({ positionals: [file], given }: Invocation): string | undefined {
  const id = given.get("id")?.[0];
  if (file !== undefined && id !== undefined) throw new UsageError("give a file or --id, not both");
  return file ?? id;
}

/** Defines a command about one plan. `flags` is appended to each of its examples. */
function about(
  name: string,
  flags: string,
  command: Pick<Command, "summary" | "run"> & Partial<Command>,
): [string, Command] {
  const examples = ["--id user-auth", "plan/20310203-040506-user-auth-Plan.md"].map((target) =>
    `plan ${name} ${target} ${flags}`.trim(),
  );
  return [
    name,
    {
      positionals: ["[<file>]"],
      fields: [],
      examples,
      ...command,
      switches: [...(command.switches ?? []), ID, DIR],
    },
  ];
}

function transition(
  name: string,
  status: PlanChange["status"],
  summary: string,
  field: Flag,
  example: string,
): [string, Command] {
  return about(name, example, {
    summary,
    fields: [field],
    switches: [DRY_RUN],
    run: ({ plan }, call) => plan.setStatus(targetOf(call), { ...call.change, status }, optionsOf(call)),
  });
}

const LIST: Command = {
  summary: "List every plan with its status and goal",
  positionals: [],
  fields: [],
  switches: [DIR],
  examples: ["plan list", "plan list --dir work/plans"],
  run: ({ plan }, call) => plan.list(optionsOf(call)),
};

const INIT: Command = {
  summary: "Create a plan, named by the time and its title; never overwrites",
  positionals: [],
  fields: [
    option("title", "text", "The plan's title"),
    option("goal", "text", "One sentence on what done looks like"),
    option("supersedes", "id", "The plan that this one replaces"),
  ],
  switches: [{ ...DIR, about: `${DIR.about}; needed outside git` }, DRY_RUN],
  examples: [
    "plan init --title user-auth --goal 'Users can log in'",
    "plan init --title audit --dir work/plans",
  ],
  run({ plan }, call) {
    const title = call.given.get("title")?.[0];
    if (title === undefined) throw new UsageError("--title is missing");
    return plan.init({ ...call.change, title }, optionsOf(call));
  },
};

const GROUP: ReadonlyMap<string, Command> = new Map([
  ["init", INIT],
  ["list", LIST],
  about("check", "--strict", {
    summary: "Report every broken rule; exits 1 on an error",
    switches: [toggle("strict", "Exit 1 on a warning too: the full contract")],
    run: ({ plan }, call) => plan.check(targetOf(call), optionsOf(call)),
  }),
  about("ready", "", {
    summary: "List the tasks that wait for nothing; `show` picks a safe wave of them",
    run: ({ plan }, call) => plan.ready(targetOf(call), optionsOf(call)),
  }),
  about("agents", "--unfinished", {
    summary: "List the delegated attempts",
    switches: [toggle("unfinished", "Only live attempts on unchecked tasks")],
    run: ({ plan }, call) =>
      plan.agents(targetOf(call), { ...optionsOf(call), unfinished: call.given.has("unfinished") }),
  }),
  about("status", "", {
    summary: "Give the plan's status, or set it",
    fields: [REASON, BY, FORCE],
    switches: [
      option("set", "status", "active, paused, blocked, completed, cancelled or superseded"),
      DRY_RUN,
    ],
    run({ plan }, call) {
      const status = call.given.get("set")?.[0] as PlanChange["status"];
      if (status === undefined && Object.keys(call.change).length > 0)
        throw new UsageError("--set is missing");
      if (status === undefined) return plan.status(targetOf(call), optionsOf(call));
      // `status --set` does not require a reason, so one is supplied by default.
      return plan.setStatus(targetOf(call), { reason: "none", ...call.change, status }, optionsOf(call));
    },
  }),
  transition("close", "completed", "Check the plan strictly, and complete it", FORCE, ""),
  transition("pause", "paused", "Pause the plan", REASON, "--reason 'Waiting for the design'"),
  transition(
    "resume",
    "active",
    "Reopen a closed plan; as a person's decision, resume a paused or blocked one",
    REASON,
    "",
  ),
  transition("block", "blocked", "Block the plan", REASON, "--reason 'No staging database'"),
  transition("cancel", "cancelled", "Give the plan up", REASON, "--reason 'No longer needed'"),
  transition(
    "supersede",
    "superseded",
    "Close the plan in favour of another",
    BY,
    "--by 20310301-090000-single-sign-on",
  ),
]);

export const PLAN: Command = {
  ...LIST,
  summary: "Create, list, check and close plans; `show` and `set` do the rest",
  positionals: ["[<command>]"],
  examples: ["plan init --title user-auth --goal 'Users can log in'", "plan ready --id user-auth"],
  group: GROUP,
};
