// Implements `handoff mcp`, which offers the verbs as tools and returns the library's answers.

import {
  type CallToolResult,
  fromJsonSchema,
  type InputRequiredResult,
  inputRequired,
  type JsonSchemaType,
  McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { failure, isFailure } from "../lib/failure.js";
import type { Change, Init } from "../lib/handoff.js";
import { withoutCalls } from "../lib/printed.js";
import type { Failure } from "../lib/types.generated.js";
import { isFolder } from "../node/files.js";
import { Project } from "../node/project.js";
import type { ProjectResolver } from "../node/resolver.js";
import { ASK_FOR_ROOTS, canElicit, capabilitiesOf, isStateless, rootsOf } from "./client.js";
import { type DecideInput, decide } from "./decide.js";
import { folderAmong } from "./roots.js";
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

export interface Start {
  resolver: ProjectResolver;
  /** How a person starts the tool. */
  launcher: string;
  /** Whether the user has named the folder, so that the client's roots do not count. */
  isPinned: boolean;
}

export function serve(start: Start): void {
  serveStdio(() => {
    const server = new McpServer({ name: "handoff", version: VERSION }, { instructions: INSTRUCTIONS });
    const tool = <Name extends keyof Inputs>(
      name: Name,
      call: (project: Project, input: Inputs[Name], context: ServerContext) => Promise<object>,
    ): void => {
      const { input, ...about } = TOOLS[name];
      server.registerTool(name, { ...about, inputSchema: lenient(input) }, async (given, context) => {
        const hasRoots = !start.isPinned && capabilitiesOf(server, context).roots !== undefined;
        const roots = hasRoots ? await rootsOf(server, context) : [];
        if (roots === null) return inputRequired({ inputRequests: ASK_FOR_ROOTS });
        const project = projectAt(folderAmong(roots, start.resolver.dir), start);
        const answer = isFailure(project) ? project : await call(project, given as Inputs[Name], context);
        return resultOf(answer, hasRoots && isStateless(context));
      });
    };
    tool("show", (project, { target, ...options }) => project.show(target, options));
    tool("list", (project, options) => project.list(options));
    tool("validate", (project, { paths, ...options }) => project.validate(paths, options));
    tool("init", (project, { id, fields, dry_run }) => project.init(id, fields, { dryRun: dry_run }));
    tool("set", (project, { target, change, dry_run }) => project.set(target, change, { dryRun: dry_run }));
    tool("verify", (project, { target, ...options }) => project.verify(target, options));
    tool("decide", (project, input, context) =>
      decide(
        { project, launcher: start.launcher },
        input,
        context,
        canElicit(capabilitiesOf(server, context)),
      ),
    );
    return server;
  });
}

function projectAt(dir: string, { resolver }: Start): Project | Failure {
  if (!isFolder(dir))
    return failure("not-found", `the project's folder ${dir} is gone; start the server again`);
  return new Project(resolver.movedTo(dir));
}

/** The model is shown one type for each key. The core takes more, and says itself what is wrong with a value. */
function lenient(schema: JsonSchemaType): ReturnType<typeof fromJsonSchema<object>> {
  const properties = Object.entries(schema.properties ?? {}).map(([key, shown]) => [
    key,
    ["change", "fields"].includes(key) ? { type: "object" } : shown,
  ]);
  const { validate } = fromJsonSchema<object>({ ...schema, properties: Object.fromEntries(properties) })[
    "~standard"
  ];
  return { "~standard": { ...fromJsonSchema<object>(schema)["~standard"], validate } };
}

/** A stateless client sends only the latest round's responses, so a form must ask for the roots once more. */
function resultOf(answer: object, needsRoots: boolean): CallToolResult | InputRequiredResult {
  if ("resultType" in answer) {
    const asking = answer as InputRequiredResult;
    return needsRoots ? { ...asking, inputRequests: { ...asking.inputRequests, ...ASK_FOR_ROOTS } } : asking;
  }
  const printed = withoutCalls(answer);
  return {
    content: [{ type: "text", text: JSON.stringify(printed) }],
    structuredContent: printed,
    ...(isFailure(answer) && { isError: true }),
  };
}
