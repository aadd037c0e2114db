// These commands connect the tool to an agent. Each has its own bundle, so that `show` loads none of them.

import { HARNESSES, HOOKED, isHarness } from "../harness/harnesses.js";
import { type Command, DRY_RUN, option, toggle } from "./command.js";
import { UsageError } from "./flags.js";

const installer = (): typeof import("../harness/setup/index.js") => require("./setup.cjs");
const server = (): typeof import("../mcp/server.js") => require("./mcp.cjs");

export const SETUP: Command = {
  summary:
    "Install the skill, the harnesses' hooks, the pre-commit check and the merge driver, in this project only",
  positionals: [],
  fields: [],
  switches: [
    {
      ...option("harness", "names", `Any of ${HARNESSES.join(", ")} (default: those found here)`),
      takes: "list",
    },
    toggle("mcp", "Also register the MCP server, for claude, cursor and opencode"),
    toggle("remove", "Take out what was installed; with --harness, only that harness's part"),
    DRY_RUN,
  ],
  examples: ["setup", "setup --harness claude,codex --dry-run", "setup --remove"],
  async run({ root }, { given, options: { dryRun }, runtime }) {
    const names = given.get("harness")?.flatMap((list) => list.split(",").map((name) => name.trim()));
    const unknown = names?.find((name) => !isHarness(name));
    if (unknown !== undefined)
      throw new UsageError(`unknown harness ${unknown}; valid: ${HARNESSES.join(" ")}`);
    const harnesses = names && HARNESSES.filter((harness) => names.includes(harness));
    const options = { harnesses, mcp: given.has("mcp"), remove: given.has("remove"), dryRun };
    const { placeAt, setup } = installer();
    const place = await placeAt(root, runtime.packageDir, runtime.resolver.handoff);
    return setup(place, options, runtime.launcher);
  },
  exitCode: (answer) => ("problems" in answer ? 1 : undefined),
};

export const DOCTOR: Command = {
  summary: "Say what is installed, stale or missing, each with its fix; exits 1 if anything needs one",
  positionals: [],
  fields: [],
  switches: [],
  examples: ["doctor", "doctor --json"],
  async run(project, { runtime: { packageDir, resolver, launcher } }) {
    const { placeAt, doctor } = installer();
    const place = await placeAt(project.root, packageDir, resolver.handoff);
    return doctor(place, project, resolver.handoff, launcher);
  },
  exitCode: (answer) => ("healthy" in answer && !answer.healthy ? 1 : undefined),
};

/** This entry exists only for `--help`, because bin.ts runs a hook without loading this bundle. */
export const HOOK: Command = {
  summary: "Answer a harness's event, session-start or pre-tool, which comes as JSON on stdin",
  positionals: ["<event>"],
  fields: [],
  switches: [
    option("harness", "name", `Whose protocol to speak: ${HOOKED.join(", ")} (default: by the input)`),
  ],
  examples: ["hook session-start --harness claude", "hook pre-tool"],
  run() {
    throw new UsageError("`hook` comes first, and takes its folder from its input");
  },
  // A harness takes exit code 2 as an order to block, so a usage error exits with 1.
  exitCode: (answer) => ("error" in answer ? 1 : 0),
};

export const MCP: Command = {
  summary: "Serve show, set, verify, validate, list and init over MCP on stdio, and decisions by elicitation",
  positionals: [],
  fields: [],
  switches: [],
  examples: ["mcp", "mcp -C ."],
  async run(_, { given, runtime: { resolver, launcher } }) {
    server().serve({ resolver, launcher, isPinned: given.has("C") });
    return null;
  },
};
