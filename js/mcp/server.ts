// Implements `handoff mcp`, which offers the verbs as tools and returns the library's answers.

import {
  type CallToolResult,
  fromJsonSchema,
  type InputRequiredResult,
  McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { isFailure } from "../lib/failure.js";
import type { Change, Init } from "../lib/handoff.js";
import { withoutCalls } from "../lib/printed.js";
import type { Project } from "../node/project.js";
import { canElicit, type DecideInput, decide } from "./decide.js";
import { TOOLS } from "./tools.js";

/** The build supplies this value. */
declare const VERSION: string;

const INSTRUCTIONS =
  "Call `show` before you start or resume work, and do what its action says. Change a record's state only with `set`. A `handoff set` command in an answer is a call of `set`, with `_` for `-` in its flags.";

interface Inputs {
  show: { target?: string; full?: boolean; live?: string[]; resume?: boolean };
  list: { all?: boolean; full?: boolean };
  validate: { paths?: string[]; staged?: boolean; since?: string; full?: boolean };
  init: { id: string; fields?: Init; dry_run?: boolean };
  set: { target: string; change: Change; dry_run?: boolean };
  verify: { target?: string; task?: string; only?: string[]; baseline?: boolean; full?: boolean };
  decide: DecideInput;
}

export function serve(project: Project, launcher: string): void {
  serveStdio(() => {
    const server = new McpServer({ name: "handoff", version: VERSION }, { instructions: INSTRUCTIONS });
    const tool = <Name extends keyof Inputs>(
      name: Name,
      call: (input: Inputs[Name], context: ServerContext) => Promise<object>,
    ): void => {
      const { input, ...about } = TOOLS[name];
      server.registerTool(
        name,
        { ...about, inputSchema: fromJsonSchema<object>(input) },
        async (given, context) => resultOf(await call(given as Inputs[Name], context)),
      );
    };
    tool("show", ({ target, ...options }) => project.show(target, options));
    tool("list", (options) => project.list(options));
    tool("validate", ({ paths, ...options }) => project.validate(paths, options));
    tool("init", ({ id, fields, dry_run }) => project.init(id, fields, { dryRun: dry_run }));
    tool("set", ({ target, change, dry_run }) => project.set(target, change, { dryRun: dry_run }));
    tool("verify", ({ target, ...options }) => project.verify(target, options));
    tool("decide", (input, context) =>
      decide({ project, launcher }, input, context, canElicit(server, context)),
    );
    return server;
  });
}

function resultOf(answer: object): CallToolResult | InputRequiredResult {
  if ("resultType" in answer) return answer as InputRequiredResult;
  const printed = withoutCalls(answer);
  return {
    content: [{ type: "text", text: JSON.stringify(printed) }],
    structuredContent: printed,
    ...(isFailure(answer) && { isError: true }),
  };
}
