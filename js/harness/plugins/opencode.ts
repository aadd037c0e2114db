import type { Plugin } from "@opencode-ai/plugin";
import { ask, type Opinion } from "./hook.js";

const GUARDED = ["bash", "edit", "multiedit", "write", "patch", "apply_patch"];

export const Handoff: Plugin = async ({ directory: cwd }) => {
  // The system prompt is built for every request, and must stay the same to be cached.
  const briefings = new Map<string | undefined, Promise<Opinion>>();
  return {
    async event({ event }) {
      if (event.type !== "session.compacted") return;
      briefings.set(event.properties.sessionID, ask("opencode", "session-start", { cwd, source: "compact" }));
    },
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      const briefing = briefings.get(sessionID) ?? ask("opencode", "session-start", { cwd });
      briefings.set(sessionID, briefing);
      const { additionalContext } = await briefing;
      // Some back ends refuse a second system message.
      if (additionalContext) system[0] = [...system.slice(0, 1), additionalContext].join("\n\n");
    },
    async "tool.execute.before"({ tool }, { args }) {
      if (!GUARDED.includes(tool)) return;
      const opinion = await ask("opencode", "pre-tool", { cwd, tool_name: tool, tool_input: args });
      if (opinion.permissionDecision) throw new Error(opinion.permissionDecisionReason);
    },
  };
};
