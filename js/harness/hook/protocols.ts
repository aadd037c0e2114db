// Each harness describes an event, and expects its answer, in a format of its own.

import type { Hooked } from "../harnesses.js";
import { type Fields, fieldsOf, textAt } from "./fields.js";

/** In these modes Claude Code may run a command without the question that a hook asks for. */
const UNATTENDED_MODES = ["auto", "bypassPermissions", "dontAsk"];

export interface Event {
  cwd: string | undefined;
  /** Whether the conversation goes on from a new process, so that its sub-agents are gone. */
  isNewProcess: boolean;
  /** The script that a shell is about to run. */
  script: string | undefined;
  isPowerShell: boolean;
  toolName: string;
  toolInput: Fields;
  /** Whether the harness can be relied on to put a question to the person. */
  canAsk: boolean;
}

/** With no opinion a hook prints nothing, since `allow` would skip the user's own prompt. */
export type Opinion = { context: string } | { permission: "ask" | "deny"; reason: string };

export interface Protocol {
  read(input: Fields): Event;
  answer(opinion: Opinion): object;
}

/** Most harnesses have taken over Claude Code's keys, and so have our two plugins. */
function read(input: Fields, canAsk: boolean): Event {
  const toolName = textAt(input, "tool_name") ?? "";
  // A patch may come with no object around it.
  const toolInput =
    typeof input.tool_input === "string" ? { patch: input.tool_input } : fieldsOf(input.tool_input);
  return {
    cwd: textAt(input, "cwd"),
    isNewProcess: input.source !== "compact",
    script: toolName === "apply_patch" ? undefined : textAt(toolInput, "command", "cmd"),
    isPowerShell: toolName.toLowerCase() === "powershell",
    toolName,
    toolInput,
    canAsk,
  };
}

function flat(opinion: Opinion): object {
  return "context" in opinion
    ? { additionalContext: opinion.context }
    : { permissionDecision: opinion.permission, permissionDecisionReason: opinion.reason };
}

function nested(opinion: Opinion): object {
  const hookEventName = "context" in opinion ? "SessionStart" : "PreToolUse";
  return { hookSpecificOutput: { hookEventName, ...flat(opinion) } };
}

/** Cursor runs an allow-listed command in spite of `ask`. Its shell commands come as `beforeShellExecution`. */
const CURSOR: Protocol = {
  read: (input) => ({
    ...read(input, false),
    // On Windows it spells a root as `/c:/Users`.
    cwd: (textAt(input, "cwd") || textAt(fieldsOf(input.workspace_roots), "0"))?.replace(
      /^\/(?=[a-z]:\/)/i,
      "",
    ),
    script: textAt(input, "command") ?? textAt(fieldsOf(input.tool_input), "command"),
  }),
  answer: (opinion) =>
    "context" in opinion
      ? { additional_context: opinion.context }
      : { permission: opinion.permission, user_message: opinion.reason, agent_message: opinion.reason },
};

export const PROTOCOLS: Record<Hooked, Protocol> = {
  claude: {
    read: (input) => read(input, !UNATTENDED_MODES.includes(textAt(input, "permission_mode") ?? "")),
    answer: nested,
  },
  // Codex treats `ask` as a failure of the hook and runs the tool, so it must be told `deny`.
  codex: { read: (input) => read(input, false), answer: nested },
  // The CLI reads a briefing only from the flat form, and VS Code reads the nested one.
  copilot: {
    read: (input) => read(input, true),
    answer: (opinion) => ({ ...flat(opinion), ...nested(opinion) }),
  },
  cursor: CURSOR,
  gemini: {
    read: (input) => read(input, false),
    answer: (opinion) =>
      "context" in opinion ? nested(opinion) : { decision: opinion.permission, reason: opinion.reason },
  },
  opencode: { read: (input) => read(input, false), answer: nested },
  pi: { read: (input) => read(input, true), answer: nested },
};

/** Cursor runs Claude Code's hooks too, so its input counts for more than the name that a hook was given. */
export function harnessOf(input: Fields, named: Hooked | undefined): Hooked {
  if ("conversation_id" in input && (named ?? "claude") === "claude") return "cursor";
  if (named !== undefined) return named;
  if (input.hook_event_name === "BeforeTool") return "gemini";
  return "turn_id" in input ? "codex" : "claude";
}
