// Says what each harness's settings need, for its hooks and for the MCP server.

import type { Harness, Hooked } from "../harnesses.js";
import type { JsonFile } from "./json.js";
import { hookCommand, LAUNCHER, wordsFor } from "./launching.js";
import type { Part } from "./part.js";
import type { Place } from "./place.js";
import { type Settings, settings } from "./settings.js";

const TIMEOUT_SECONDS = 10;
const CONTEXT_FILES = ["context", "fileName"];

export function hookParts(place: Place): Part[] {
  const commands = (harness: Hooked): [start: string, tool: string] => [
    hookCommand(harness, "session-start", place),
    hookCommand(harness, "pre-tool", place),
  ];
  const nested = (
    harness: Hooked,
    event: string,
    matcher: string,
    timeout = TIMEOUT_SECONDS,
  ): Record<string, object> => {
    const [start, tool] = commands(harness).map((command) => [{ type: "command", command, timeout }]);
    return { SessionStart: { hooks: start }, [event]: { matcher, hooks: tool } };
  };
  const [cursorStart, cursorTool] = commands("cursor").map((command) => ({
    command,
    timeout: TIMEOUT_SECONDS,
  }));
  // Under these names of events, the CLI gives the same input as VS Code.
  const [SessionStart, PreToolUse] = commands("copilot").map((command) => ({
    type: "command",
    bash: command,
    powershell: command,
    timeoutSec: TIMEOUT_SECONDS,
  }));
  const versioned: Partial<Settings> = { keys: [[["version"], 1]] };
  return [
    hooks(
      "claude",
      ".claude/settings.json",
      nested("claude", "PreToolUse", "Edit|MultiEdit|NotebookEdit|Write|Bash|PowerShell"),
    ),
    hooks("codex", ".codex/hooks.json", nested("codex", "PreToolUse", "apply_patch|Edit|Write|Bash")),
    hooks("copilot", ".github/hooks/handoff.json", { SessionStart, PreToolUse }, versioned),
    hooks(
      "cursor",
      ".cursor/hooks.json",
      { sessionStart: cursorStart, preToolUse: cursorTool, beforeShellExecution: cursorTool },
      versioned,
    ),
    hooks(
      "gemini",
      ".gemini/settings.json",
      nested("gemini", "BeforeTool", "run_shell_command|write_file|replace", TIMEOUT_SECONDS * 1_000),
      READS_AGENTS_FILE,
    ),
  ];
}

export function mcpParts(place: Place): Part[] {
  const part = (harness: Harness, path: string, key: string, server: object): Part =>
    settings(`${harness} MCP`, path, harness, {
      keys: [
        [[key], {}],
        [[key, "handoff"], server],
      ],
      items: [],
    });
  const [command, ...args] = [...wordsFor("claude", place), "mcp"];
  // Cursor starts a server outside the project.
  const inWorkspace =
    command === "node"
      ? { command, args: [`\${workspaceFolder}/${LAUNCHER}`, place.installedAs, "mcp"] }
      : { command, args };
  return [
    part("claude", ".mcp.json", "mcpServers", { command, args }),
    part("cursor", ".cursor/mcp.json", "mcpServers", inWorkspace),
    part("opencode", "opencode.json", "mcp", {
      type: "local",
      command: [...wordsFor("opencode", place), "mcp"],
    }),
  ];
}

function hooks(
  harness: Hooked,
  path: string,
  byEvent: Record<string, unknown>,
  more: Partial<Settings> = {},
): Part {
  const items = Object.entries(byEvent).map(([event, item]): [string[], unknown] => [["hooks", event], item]);
  const lists = items.map(([list]): [string[], unknown] => [list, []]);
  return settings(`${harness} hooks`, path, harness, {
    ...more,
    keys: [...(more.keys ?? []), [["hooks"], {}], ...lists],
    items,
  });
}

/** Gemini CLI reads only the files that this setting names, which may be one name or a list. */
const READS_AGENTS_FILE: Partial<Settings> = {
  allowsComments: true,
  keys: [
    [["context"], {}],
    [CONTEXT_FILES, ["GEMINI.md", "AGENTS.md"]],
  ],
  install(file: JsonFile, claim: (name: string) => void): void {
    const names = file.get(CONTEXT_FILES);
    if ([names].flat().includes("AGENTS.md")) return;
    if (typeof names === "string") file.replace(CONTEXT_FILES, [names]);
    file.append(CONTEXT_FILES, "AGENTS.md");
    claim(typeof names === "string" ? "list of names" : "name");
  },
  remove(file: JsonFile, release: (name: string) => boolean): void {
    const [wasOneName, wasList] = [release("list of names"), release("name")];
    const at = file.items(CONTEXT_FILES).indexOf("AGENTS.md");
    if (at < 0 || !(wasOneName || wasList)) return;
    file.cut([...CONTEXT_FILES, at]);
    const [only, ...others] = file.items(CONTEXT_FILES);
    if (wasOneName && others.length === 0) file.replace(CONTEXT_FILES, only);
  },
};
