// Edits the harnesses' JSON settings, which hold their hooks and MCP servers.

import { isDeepStrictEqual } from "node:util";
import { quote } from "../../lib/quote.js";
import type { Harness } from "../harnesses.js";
import { JsonFile } from "./json.js";
import type { Part } from "./part.js";
import { fromTop, isInstalled, type Place } from "./place.js";

const EMPTY = "{}\n";
const TIMEOUT_SECONDS = 10;

interface Settings {
  /** Keys that must exist, each after its parent. One that the user has is left as it is. */
  keys: [path: string[], value: unknown][];
  /** Our one item in each of these lists. */
  items: [path: string[], item: object][];
}

export function hookParts(place: Place): Part[] {
  const hook = (harness: Harness, event: string): { command: string; timeout: number } => ({
    // `|| true` keeps a missing tool, or one too old to know `hook`, from blocking the user.
    command: `${programFor(harness, place)} hook ${event} --harness ${harness} || true`,
    timeout: TIMEOUT_SECONDS,
  });
  const nested = (harness: Harness, tools: string): Record<string, object> => ({
    SessionStart: { hooks: [{ type: "command", ...hook(harness, "session-start") }] },
    PreToolUse: { matcher: tools, hooks: [{ type: "command", ...hook(harness, "pre-tool") }] },
  });
  const part = (
    harness: Harness,
    path: string,
    hooks: Record<string, object>,
    keys: Settings["keys"] = [],
  ): Part => {
    const items = Object.entries(hooks).map(([event, item]): [string[], object] => [["hooks", event], item]);
    const lists = items.map(([list]): [string[], unknown] => [list, []]);
    return settings(`${harness} hooks`, path, harness, { keys: [...keys, [["hooks"], {}], ...lists], items });
  };
  const cursor = {
    sessionStart: hook("cursor", "session-start"),
    preToolUse: hook("cursor", "pre-tool"),
    beforeShellExecution: hook("cursor", "pre-tool"),
  };
  return [
    part("claude", ".claude/settings.json", nested("claude", "Edit|MultiEdit|Write|Bash")),
    part("codex", ".codex/hooks.json", nested("codex", "apply_patch|Edit|Write|Bash")),
    part("cursor", ".cursor/hooks.json", cursor, [[["version"], 1]]),
  ];
}

export function mcpParts(place: Place): Part[] {
  const { program } = place;
  const part = (harness: Harness, path: string, key: string, server: object): Part =>
    settings(`${harness} MCP`, path, harness, {
      keys: [
        [[key], {}],
        [[key, "handoff"], server],
      ],
      items: [],
    });
  const inWorkspace = isInstalled(place) ? `\${workspaceFolder}/${program}` : program;
  return [
    part("claude", ".mcp.json", "mcpServers", { command: program, args: ["mcp"] }),
    part("cursor", ".cursor/mcp.json", "mcpServers", { command: inWorkspace, args: ["mcp"] }),
    part("opencode", "opencode.json", "mcp", { type: "local", command: [program, "mcp"] }),
  ];
}

/**
 * Names the tool by its full path, because a hook may start in any folder of the project, and a package
 * manager's banner would spoil its output.
 */
function programFor(harness: Harness, place: Place): string {
  if (!isInstalled(place)) return place.program;
  if (harness === "claude") return `"$CLAUDE_PROJECT_DIR"/${quote(place.program)}`;
  return place.top === null
    ? quote(place.program)
    : `"$(git rev-parse --show-toplevel)"/${quote(fromTop(place))}`;
}

function settings(name: string, path: string, harness: Harness, { keys, items }: Settings): Part {
  const claim = (key: string[]): string => `${path}#${key.join(".")}`;
  const isOurs = (item: unknown): boolean => {
    const commands = JSON.stringify(item).match(/"command":"(\\.|[^"\\])*"/g) ?? [];
    return commands.length === 1 && commands.every((text) => text.endsWith(` --harness ${harness} || true"`));
  };
  return {
    name,
    path,
    harness,
    install(text, { made }) {
      const file = new JsonFile(text ?? EMPTY);
      const claims = text === null ? [path] : [];
      for (const [key, value] of keys.filter(([key]) => file.get(key) === undefined)) {
        file.add(key.slice(0, -1), key.at(-1) ?? "", value);
        claims.push(claim(key));
      }
      for (const [list, item] of items) {
        const at = file.items(list).findIndex(isOurs);
        if (at >= 0 && isDeepStrictEqual(file.get([...list, at]), item)) continue;
        if (at >= 0) file.cut([...list, at]);
        file.append(list, item);
      }
      for (const claimed of claims) made.add(claimed);
      return file.text;
    },
    remove(text, { made }) {
      // A file that never had a part of ours is not parsed, so it causes no error if it is invalid.
      if (!text.includes("handoff") && ![...made].some((claimed) => claimed.startsWith(path))) return text;
      const file = new JsonFile(text);
      for (const [list] of items) {
        const at = file.items(list).findIndex(isOurs);
        if (at >= 0) file.cut([...list, at]);
      }
      // Once a key holds something that the user has added, the top-level keys must stay too.
      let isInUse = false;
      for (const [key, value] of keys.toReversed().filter(([key]) => made.delete(claim(key)))) {
        const isAsMade = isDeepStrictEqual(file.get(key), value);
        if (isAsMade && !(isInUse && key.length === 1)) file.cut(key);
        isInUse ||= !isAsMade;
      }
      return made.delete(path) && isDeepStrictEqual(file.get([]), {}) ? null : file.text;
    },
  };
}
