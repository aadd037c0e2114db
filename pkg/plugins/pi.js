// Installed by `handoff setup`, which keeps it current unless you edit it.

// js/harness/plugins/hook.ts
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
var INSTALLED_AS = "node_modules/.bin/handoff";
var LAUNCHER = fileURLToPath(new URL("../../.agents/skills/handoff/launch.cjs", import.meta.url));
function ask(harness, event, input) {
  const args = [LAUNCHER, INSTALLED_AS, "hook", event, "--harness", harness];
  return new Promise((resolve) => {
    const child = execFile("node", args, { timeout: 1e4 }, (_, stdout) => resolve(stdout));
    child.stdin?.on("error", () => {
    }).end(JSON.stringify(input));
  }).then((stdout) => JSON.parse(stdout).hookSpecificOutput ?? {}).catch(() => ({}));
}

// js/harness/plugins/pi.ts
var GUARDED = ["bash", "powershell", "edit", "write"];
function handoff(pi) {
  const brief = async (cwd, source) => {
    const { additionalContext: content } = await ask("pi", "session-start", { cwd, source });
    if (content) pi.sendMessage({ customType: "handoff", content, display: false });
  };
  pi.on("session_start", (_, { cwd }) => brief(cwd, "startup"));
  pi.on("session_compact", (_, { cwd }) => brief(cwd, "compact"));
  pi.on("tool_call", async ({ toolName, input }, { cwd, hasUI, ui }) => {
    if (!GUARDED.includes(toolName)) return void 0;
    const opinion = await ask("pi", "pre-tool", { cwd, tool_name: toolName, tool_input: input });
    const { permissionDecision: decision, permissionDecisionReason: reason = "" } = opinion;
    if (decision !== "ask") return decision && { block: true, reason };
    if (hasUI && await ui.confirm(reason, "command" in input ? String(input.command) : ""))
      return void 0;
    return { block: true, reason: `${reason} No person has allowed it. Present the choices, and stop.` };
  });
}
export {
  handoff as default
};
