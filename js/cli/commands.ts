import * as generated from "../hints/flags.generated.js";
import type { Change, Decision } from "../lib/handoff.js";
import type { FilesAnswer, ValidateAnswer } from "../lib/types.generated.js";
import { DOCTOR, HOOK, MCP, SETUP } from "./agents.js";
import { type Command, DRY_RUN, option, toggle } from "./command.js";
import { DECIDE_EXAMPLES, INIT_EXAMPLES, SET_EXAMPLES } from "./examples.js";
import { UsageError } from "./flags.js";
import { LOOP } from "./loop.js";
import { LSP } from "./lsp.js";
import { MERGE_FILE, RESOLVE } from "./merge.js";
import { PLAN } from "./plan.js";
import { timeLimitIn, VERIFY } from "./verify.js";
import { VIEW } from "./view.js";

export const LIST: Command = {
  summary: "List the open records, each with its next action",
  positionals: [],
  fields: [],
  switches: [toggle("all", "Include finished records")],
  examples: ["list", "list --all"],
  run: (project, { options, given }) => project.list({ ...options, all: given.has("all") }),
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map<string, Command>([
  [
    "show",
    {
      summary: "Give the next action, and the commands for it",
      positionals: ["[<id or path>]"],
      fields: [],
      switches: [
        { ...option("live", "agents", "(plan) The agents that you can still reach, or none"), takes: "list" },
        toggle("resume", "(loop) The seats and verifies that are in flight are lost"),
      ],
      examples: ["show", "show PAY-1 --full", "show user-auth --live scout,builder", "show search --resume"],
      run(project, { positionals: [target], options, given }) {
        // An agent's reference may itself hold a comma, so the unsplit value counts too.
        const live = given
          .get("live")
          ?.flatMap((agents) => [agents, ...agents.split(",")].map((agent) => agent.trim()));
        return project.show(target, { ...options, live, resume: given.has("resume") });
      },
    },
  ],
  ["list", LIST],
  [
    "init",
    {
      summary: "Create a record; never overwrites",
      positionals: ["<id>"],
      fields: generated.INIT_FLAGS,
      fieldsByKind: generated.INIT_FLAGS_BY_KIND,
      switches: [DRY_RUN],
      examples: Object.values(INIT_EXAMPLES).flat(),
      examplesByKind: INIT_EXAMPLES,
      run: (project, { positionals: [id = ""], change, options }) => project.init(id, change, options),
    },
  ],
  [
    "set",
    {
      summary: "Check a change and apply it, or refuse it and write nothing",
      positionals: ["<id or path>", "[<body>]"],
      fields: generated.SET_FLAGS,
      fieldsByKind: generated.SET_FLAGS_BY_KIND,
      switches: [DRY_RUN],
      examples: Object.values(SET_EXAMPLES).flat(),
      examplesByKind: SET_EXAMPLES,
      run(project, { positionals: [target = "", body], change, options, given }) {
        if (body === undefined) return project.set(target, change as Change, options);
        if (!given.has("repair") || given.has("line")) throw new UsageError(`unexpected argument ${body}`);
        return project.set(target, { ...change, line: body }, options);
      },
    },
  ],
  [
    "decide",
    {
      summary:
        "Record a person's decision. Feature: approve, changes, restart, drop, unlink, waive, cancel. Progress: approve, changes, revert, skip, stop, waive, cancel. Plan: resume, waive, cancel. Review: proceed, address, drop, override, abort, cancel. Loop: minimal-fix, supersede, replanned, cancel. Checklist: approve, changes, skip, gates, waive, cancel",
      positionals: ["<id or path>", "<decision>"],
      fields: generated.DECIDE_FLAGS,
      fieldsByKind: generated.DECIDE_FLAGS_BY_KIND,
      switches: [DRY_RUN],
      examples: Object.values(DECIDE_EXAMPLES).flat(),
      examplesByKind: DECIDE_EXAMPLES,
      run: (project, { positionals: [target = "", decision], change, options }) =>
        project.decide(target, { ...change, decision } as Decision, options),
    },
  ],
  [
    "wait",
    {
      summary: "Wait until a person lifts the stop, by a decision or a merge, and give the next action",
      positionals: ["[<id or path>]"],
      fields: [],
      switches: [option("timeout", "seconds", "Give the unchanged answer after this long. Default: 3600")],
      examples: ["wait", "wait auth --timeout 600"],
      run: (project, { positionals: [target], options: { full }, given }) =>
        project.wait(target, { full, timeoutMs: timeLimitIn(given) }),
    },
  ],
  ["verify", VERIFY],
  [
    "validate",
    {
      summary: "Report every broken rule; exits 1 on an error",
      positionals: ["[<path>...]"],
      fields: [],
      switches: [
        toggle("staged", "Check the commit that the index would make"),
        option("since", "ref", "Check the commits since this revision, as in CI"),
        toggle("strict", "Exit 1 on a warning too"),
      ],
      examples: ["validate", "validate --staged", "validate --since origin/main"],
      run: (project, { positionals, options, given }) =>
        project.validate(positionals, {
          ...options,
          staged: given.has("staged"),
          since: given.get("since")?.[0],
        }),
      lines: (answer) => (isInGitHook() && isClean(answer) ? [] : undefined),
    },
  ],
  [
    "files",
    {
      summary:
        "For a progress file: list what the commit of its open task takes, one line each, for `git add`",
      positionals: ["<id or path>"],
      fields: [],
      switches: [],
      examples: ["files auth | git add --pathspec-from-file=-", "files auth --json"],
      run: (project, { positionals: [target = ""] }) => project.files(target),
      feedsPipe: true,
      lines: (answer) =>
        "pathspecs" in answer ? (answer as FilesAnswer).pathspecs.map(asGitLine) : undefined,
    },
  ],
  ["resolve", RESOLVE],
  ["plan", PLAN],
  ["loop", LOOP],
  ["view", VIEW],
  ["lsp", LSP],
  ["setup", SETUP],
  ["doctor", DOCTOR],
  ["hook", HOOK],
  ["merge-file", MERGE_FILE],
  ["mcp", MCP],
]);

/** Git sets `GIT_INDEX_FILE` for the hooks that run before a commit. */
function isInGitHook(): boolean {
  return process.env.GIT_INDEX_FILE !== undefined;
}

function isClean(answer: object): boolean {
  const { issues, skipped } = answer as Partial<ValidateAnswer>;
  return "checked" in answer && issues?.length === 0 && skipped === undefined;
}

/** Quotes a pathspec where needed. Git reads a line in double quotes as a C string. */
function asGitLine(pathspec: string): string {
  if (!/^"|[\r\n]/.test(pathspec)) return pathspec;
  return `"${pathspec.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}"`;
}
