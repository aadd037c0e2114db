import type { Change, Decision } from "../lib/handoff.js";
import type { Project } from "../node/project.js";
import { DECIDE_FLAGS, INIT_FLAGS, SET_FLAGS } from "./flags.generated.js";
import type { Flag } from "./flags.js";

export interface Command {
  summary: string;
  /** `<required>`, `[<optional>]` and `[<many>...]`. */
  positionals: string[];
  /** The flags that make up the change. */
  fields: Flag[];
  /** The flags that say how to run. */
  switches: Flag[];
  examples: string[];
  run(project: Project, invocation: Invocation): Promise<object>;
}

export interface Invocation {
  positionals: string[];
  change: object;
  options: { full: boolean; dryRun: boolean; all: boolean; staged: boolean; since?: string };
}

function toggle(name: string, about: string, short?: string): Flag {
  return { name, takes: "nothing", value: "", about, short };
}

export const GLOBAL_FLAGS: Flag[] = [
  { name: "C", short: "C", takes: "list", value: "dir", about: "Run as if started in this folder" },
  toggle("json", "Print the library's answer as JSON"),
  toggle("full", "Add the state, and lift every truncation"),
  toggle("help", "Describe the command", "h"),
];

const DRY_RUN = toggle("dry-run", "Check the change and write nothing");

export const LIST: Command = {
  summary: "List the open records, each with its next action",
  positionals: [],
  fields: [],
  switches: [toggle("all", "Include finished records")],
  examples: ["list", "list --all"],
  run: (project, { options }) => project.list(options),
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map<string, Command>([
  [
    "show",
    {
      summary: "Give the next action, and the commands for it",
      positionals: ["[<id or path>]"],
      fields: [],
      switches: [],
      examples: ["show", "show PAY-1 --full"],
      run: (project, { positionals: [target], options }) => project.show(target, options),
    },
  ],
  ["list", LIST],
  [
    "init",
    {
      summary: "Create a record; never overwrites",
      positionals: ["<id>"],
      fields: INIT_FLAGS,
      switches: [DRY_RUN],
      examples: [
        "init PAY-1",
        "init PAY-2 --feature-branch feat/refunds --layers unit,e2e",
        "init auth --kind progress --plan docs/plans/auth-implementation.md",
      ],
      run: (project, { positionals: [id = ""], change, options }) => project.init(id, change, options),
    },
  ],
  [
    "set",
    {
      summary: "Check a change and apply it, or refuse it and write nothing",
      positionals: ["<id or path>"],
      fields: SET_FLAGS,
      switches: [DRY_RUN],
      examples: [
        "set PAY-1 --status in_progress --branch pay-plan",
        "set PAY-1 --note 'Refunds are out of scope'",
        "set auth --task 2 --status done --commit HEAD",
      ],
      run: (project, { positionals: [target = ""], change, options }) =>
        project.set(target, change as Change, options),
    },
  ],
  [
    "decide",
    {
      summary:
        "Record a person's decision. Feature: approve, restart. Progress: approve, changes, revert, skip, stop, waive",
      positionals: ["<id or path>", "<decision>"],
      fields: DECIDE_FLAGS,
      switches: [DRY_RUN],
      examples: [
        "decide PAY-1 approve --reason 'Nothing to merge'",
        "decide PAY-1 restart",
        "decide auth approve --task 2",
      ],
      run: (project, { positionals: [target = "", decision], change, options }) =>
        project.decide(target, { ...change, decision } as Decision, options),
    },
  ],
  [
    "validate",
    {
      summary: "Report every broken rule; exits 1 on an error",
      positionals: ["[<path>...]"],
      fields: [],
      switches: [
        toggle("staged", "Check the commit that the index would make"),
        {
          name: "since",
          takes: "text",
          value: "ref",
          about: "Check the commits since this revision, as in CI",
        },
        toggle("strict", "Exit 1 on a warning too"),
      ],
      examples: ["validate", "validate --staged", "validate --since origin/main"],
      run: (project, { positionals, options }) => project.validate(positionals, options),
    },
  ],
]);
