// Describes each tool to the model. Every session pays for this text, so flags are listed by name alone.

import type { JsonSchemaType, ToolAnnotations } from "@modelcontextprotocol/server";
import { INIT_SCHEMA, SET_SCHEMA } from "./schemas.generated.js";

interface Tool {
  description: string;
  input: JsonSchemaType;
  annotations: ToolAnnotations;
}

type Properties = Record<string, JsonSchemaType>;

const TEXT: JsonSchemaType = { type: "string" };
const SWITCH: JsonSchemaType = { type: "boolean" };
const LIST: JsonSchemaType = { type: "array", items: TEXT };
const TARGET: JsonSchemaType = { ...TEXT, description: "A record's id or path" };

/** All but `validate` may ask the forge about a pull request. */
const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: true };
/** A repeat is a no-op, but a change overwrites the value before it. */
const WRITES: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: true,
  openWorldHint: true,
};

export const TOOLS = {
  show: {
    description:
      "The next action and its exact commands. Without target: this branch's record, or the only open one. `choices` are a person's. full adds the state. live (plan): agents still reachable. resume (loop): open seats are lost.",
    input: object({ target: TARGET, full: SWITCH, live: LIST, resume: SWITCH }),
    annotations: READS,
  },
  list: {
    description: "The open records, each with its next action.",
    input: object({ all: SWITCH, full: SWITCH }),
    annotations: READS,
  },
  validate: {
    description: "Every broken rule, in these records or in all.",
    input: object({ paths: LIST, staged: SWITCH, since: TEXT, full: SWITCH }),
    annotations: { ...READS, openWorldHint: false },
  },
  init: {
    description:
      "Create a record; never overwrites. kind: feature (default), progress, plan, review, loop or checklist.",
    input: object({ id: TEXT, fields: INIT_SCHEMA, dry_run: SWITCH }, "id"),
    annotations: { ...WRITES, destructiveHint: false },
  },
  set: {
    description:
      "Check a change and apply it, or refuse it and write nothing. Its keys are the flags of the `set` commands that `show` gives; verdict and failures take the text itself.",
    input: object({ target: TARGET, change: SET_SCHEMA, dry_run: SWITCH }, "target", "change"),
    annotations: WRITES,
  },
  verify: {
    description: "Run the project's checks, and log the results. exit 0: nothing stands in the way.",
    input: object({ target: TARGET, task: TEXT, only: LIST, baseline: SWITCH, full: SWITCH }),
    annotations: WRITES,
  },
  decide: {
    description:
      "Ask the person to pick one of a record's `choices`, and record what they pick. decision, with task or layer, puts one more on the form. If they cannot be asked, gives the commands for them to run.",
    input: object({ target: TARGET, decision: TEXT, task: TEXT, layer: TEXT }, "target"),
    annotations: { ...WRITES, idempotentHint: false },
  },
} satisfies Record<string, Tool>;

function object(properties: Properties, ...required: string[]): JsonSchemaType {
  return {
    type: "object",
    properties,
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}
