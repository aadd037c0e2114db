// Each harness describes an event, and expects its answer, in a format of its own.

import type { Harness } from "../harnesses.js";
import { type Fields, fieldsOf, textAt } from "./fields.js";

export interface Event {
  cwd: string | undefined;
  /** Whether the conversation goes on from a new process, so that its sub-agents are gone. */
  isNewProcess: boolean;
  /** The script that a shell is about to run. */
  script: string | undefined;
  toolInput: Fields;
  canAsk: boolean;
}

/** With no opinion a hook prints nothing, since `allow` would skip the user's own prompt. */
export type Opinion = { context: string } | { permission: "ask" | "deny"; reason: string };

export interface Protocol {
  read(input: Fields): Event;
  answer(opinion: Opinion): object;
}

/** Builds Claude Code's protocol, which Codex and our two plugins also use. */
function claudeLike(canAsk: boolean): Protocol {
  return {
    read(input) {
      const toolInput = fieldsOf(input.tool_input);
      const isPatch = input.tool_name === "apply_patch";
      const script = isPatch ? undefined : textAt(toolInput, "command", "cmd");
      return {
        cwd: textAt(input, "cwd"),
        isNewProcess: input.source !== "compact",
        script,
        toolInput,
        canAsk,
      };
    },
    answer: (opinion) => ({
      hookSpecificOutput:
        "context" in opinion
          ? { hookEventName: "SessionStart", additionalContext: opinion.context }
          : {
              hookEventName: "PreToolUse",
              permissionDecision: opinion.permission,
              permissionDecisionReason: opinion.reason,
            },
    }),
  };
}

/** In Cursor only `beforeShellExecution` can ask the user, so `preToolUse` ignores shell commands. */
const CURSOR: Protocol = {
  read: (input) => ({
    cwd: textAt(input, "cwd") || textAt(fieldsOf(input.workspace_roots), "0"),
    isNewProcess: true,
    script: textAt(input, "command"),
    toolInput: fieldsOf(input.tool_input),
    canAsk: true,
  }),
  answer: (opinion) =>
    "context" in opinion
      ? { additional_context: opinion.context }
      : { permission: opinion.permission, user_message: opinion.reason, agent_message: opinion.reason },
};

export const PROTOCOLS: Record<Harness, Protocol> = {
  claude: claudeLike(true),
  // Codex treats `ask` as a failure of the hook and runs the tool, so it must be told `deny`.
  codex: claudeLike(false),
  cursor: CURSOR,
  opencode: claudeLike(false),
  pi: claudeLike(true),
};

/** Guesses the harness from its input, for a hook that was configured without `--harness`. */
export function harnessOf(input: Fields): Harness {
  if ("conversation_id" in input) return "cursor";
  return "turn_id" in input ? "codex" : "claude";
}
