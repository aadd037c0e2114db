import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { ask } from "./hook.js";

const GUARDED = ["bash", "powershell", "edit", "write"];

export default function handoff(pi: ExtensionAPI): void {
  const brief = async (cwd: string, source: string): Promise<void> => {
    const { additionalContext: content } = await ask("pi", "session-start", { cwd, source });
    if (content) pi.sendMessage({ customType: "handoff", content, display: false });
  };
  pi.on("session_start", (_, { cwd }) => brief(cwd, "startup"));
  pi.on("session_compact", (_, { cwd }) => brief(cwd, "compact"));
  pi.on("tool_call", async ({ toolName, input }, { cwd, hasUI, ui }) => {
    if (!GUARDED.includes(toolName)) return undefined;
    const opinion = await ask("pi", "pre-tool", { cwd, tool_name: toolName, tool_input: input });
    const { permissionDecision: decision, permissionDecisionReason: reason = "" } = opinion;
    if (decision !== "ask") return decision && { block: true, reason };
    if (hasUI && (await ui.confirm(reason, "command" in input ? String(input.command) : "")))
      return undefined;
    return { block: true, reason: `${reason} No person has allowed it. Present the choices, and stop.` };
  });
}
