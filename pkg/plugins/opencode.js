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

// js/harness/plugins/opencode.ts
var GUARDED = ["bash", "edit", "multiedit", "write", "patch", "apply_patch"];
var Handoff = async ({ directory: cwd }) => {
  const briefings = /* @__PURE__ */ new Map();
  return {
    async event({ event }) {
      if (event.type !== "session.compacted") return;
      briefings.set(event.properties.sessionID, ask("opencode", "session-start", { cwd, source: "compact" }));
    },
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      const briefing = briefings.get(sessionID) ?? ask("opencode", "session-start", { cwd });
      briefings.set(sessionID, briefing);
      const { additionalContext } = await briefing;
      if (additionalContext) system[0] = [...system.slice(0, 1), additionalContext].join("\n\n");
    },
    async "tool.execute.before"({ tool }, { args }) {
      if (!GUARDED.includes(tool)) return;
      const opinion = await ask("opencode", "pre-tool", { cwd, tool_name: tool, tool_input: args });
      if (opinion.permissionDecision) throw new Error(opinion.permissionDecisionReason);
    }
  };
};
export {
  Handoff
};
