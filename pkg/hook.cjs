"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// js/harness/hook/main.ts
var main_exports = {};
__export(main_exports, {
  hook: () => hook
});
module.exports = __toCommonJS(main_exports);
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// js/lib/failure.ts
function isFailure(answer) {
  return "error" in answer;
}
function messageOf(thrown) {
  const message = thrown?.message;
  return typeof message === "string" && message !== "" ? message : String(thrown);
}

// js/harness/harnesses.ts
var HARNESSES = ["claude", "codex", "cursor", "opencode", "pi"];
function isHarness(name) {
  return HARNESSES.some((harness) => harness === name);
}

// js/harness/hook/briefing.ts
var MAX_LENGTH = 999;
function briefing({ records, help }, isNewProcess) {
  if (records.length === 0) return null;
  const show = help[0]?.run ?? "handoff show <id>";
  const hasLostSeats = isNewProcess && records.some(({ kind }) => kind === "loop");
  const text = (count2) => [
    "This project tracks its work with handoff. The open records and their next actions:",
    ...records.slice(0, count2).map(line),
    ...count2 < records.length ? [`- and ${records.length - count2} more`] : [],
    `\`${show}\` gives the reason and the exact commands, and work on a record starts there.`,
    ...hasLostSeats ? ["For a loop, `--resume` says that the seats of an earlier session are gone."] : []
  ].join("\n");
  let count = 0;
  while (count < records.length && text(count + 1).length <= MAX_LENGTH) count++;
  return text(count).slice(0, MAX_LENGTH);
}
function line({ id, kind, position, action }) {
  return `- ${id} (${kind}, ${position}): ${action}`.replace(/\p{Cc}/gu, " ");
}

// js/hints/shell.ts
var HEREDOC = /^([^\n]*?)<<-?[ \t]*(["']?)(\w+)\2([^\n]*)\n(.*?)^\t*\3$/gms;
var TOKEN = /#[^\n]*|[;&|()`\n]|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()`'"\\])+/gs;
var QUOTING = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs;
var SUBSTITUTION = /\$\(([^)]*)\)|(?<!\\)`([^`]*)`/g;
var STREAM_COPY = /(?<=^[^'"\n]*) \d?>&\d\b/gm;
var SHELL = /(^|[\s/])((ba|da|k|z)?sh|eval)(\s|$)/;
function commandsIn(script) {
  const commands = [[]];
  const inner = [];
  const plain = script.replaceAll("\\\n", "").replace(HEREDOC, (_, head, _quote, _mark, tail, body) => {
    if (SHELL.test(`${head} ${tail}`)) inner.push(body);
    return head + tail;
  });
  const unquote = (_, single, double, escaped) => {
    for (const [, dollar, backtick] of double?.matchAll(SUBSTITUTION) ?? [])
      inner.push(dollar ?? backtick ?? "");
    return single ?? escaped ?? double?.replace(/\\(["\\$`])/g, "$1") ?? "";
  };
  for (const [token] of plain.replace(STREAM_COPY, "").matchAll(TOKEN)) {
    if (/^[#;&|()`\n]/.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replace(QUOTING, unquote));
  }
  for (const words of commands) {
    const shell = words.findIndex((word) => !/\s/.test(word) && SHELL.test(word));
    if (shell >= 0) inner.push(...words.slice(shell + 1).filter((word) => /\s/.test(word)));
  }
  return [...commands.filter((words) => words.length > 0), ...inner.flatMap(commandsIn)];
}

// js/harness/hook/decision.ts
var TOOL = /(^|[/\\])(agent-)?handoff(\.\w+|@\S+)?$/;
var PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun"];
var ONLY_QUOTES = ["echo", "printf", "grep", "rg"];
var WRITES_NOTHING = ["--help", "-h", "--dry-run"];
function runsDecide(script) {
  return script.includes("decide") && commandsIn(script).some(isDecide);
}
function isDecide(command) {
  const [program = ""] = command;
  if (ONLY_QUOTES.includes(program) || command.some((word) => WRITES_NOTHING.includes(word))) return false;
  const words = command.filter((word, at) => !word.startsWith("-") && command[at - 1] !== "-C");
  const isScript = (at) => PACKAGE_MANAGERS.includes(program) && words[at - 2] === "run" && words.length > at + 2;
  return words.some((word, at) => word === "decide" && (TOOL.test(words[at - 1] ?? "") || isScript(at)));
}

// js/harness/hook/fields.ts
function fieldsOf(value) {
  return typeof value === "object" && value !== null ? value : {};
}
function textAt(fields, ...keys) {
  return keys.map((key) => fields[key]).find((value) => typeof value === "string");
}

// js/harness/hook/patch.ts
function patchEdits(patch) {
  const [body = ""] = patch.replaceAll("\r\n", "\n").split(/^\s*\*\*\* End Patch/m);
  return body.split(/^[ \t]*(?=\*\*\* (?:Add|Update|Delete) File: )/m).flatMap((section) => {
    const [head = "", ...lines] = section.replace(/\n$/, "").split("\n");
    const [, verb, path = ""] = /^\*\*\* (Add|Update) File: (.*\S)/.exec(head) ?? [];
    if (verb === void 0) return [];
    if (verb === "Add") return [{ path, apply: () => `${side(lines, "+").join("\n")}
` }];
    const moved = /^\*\*\* Move to: (.*\S)/.exec(lines[0] ?? "")?.[1];
    const apply = (text) => text === null ? null : update(text, lines.slice(moved ? 1 : 0));
    return [{ path: moved ?? path, movedFrom: moved && path, apply }];
  });
}
function replaceLines(text, old, replacement) {
  const lines = text.split("\n");
  const at = seek(lines, old, 0);
  return at < 0 ? null : lines.toSpliced(at, old.length, ...replacement).join("\n");
}
function update(text, patch) {
  const lines = text.replace(/\n$/, "").split("\n");
  let from = 0;
  for (const hunk of patch.join("\n").split(/^(?=@@)/m)) {
    const body = hunk.replace(/\n$/, "").split("\n");
    const anchor = body[0]?.startsWith("@@") ? body.shift()?.slice(2).trim() : "";
    if (anchor) from = seek(lines, [anchor], from) + 1;
    if (anchor && from === 0) return null;
    if (body.length === 0) continue;
    const [old, replacement] = [side(body, "-"), side(body, "+")];
    const isAtEnd = old.length === 0 || body.includes("*** End of File");
    const at = seek(lines, old, isAtEnd ? Math.max(lines.length - old.length, 0) : from);
    if (at < 0) return null;
    lines.splice(at, old.length, ...replacement);
    if (!isAtEnd) from = at + replacement.length;
  }
  return `${lines.join("\n")}
`;
}
function side(hunk, sign) {
  return hunk.filter((line2) => line2 === "" || line2[0] === " " || line2[0] === sign).map((line2) => line2.slice(1));
}
function seek(lines, wanted, from) {
  const exact = (line2) => line2;
  const loose = (line2) => line2.trim().replace(/\s+/g, " ").replace(/[‐-―−]/g, "-").replace(/[‘-‟"]/g, "'");
  for (const form of [exact, loose]) {
    const [own, pattern] = [lines.map(form), wanted.map(form)];
    for (let at = from; at + pattern.length <= own.length; at++) {
      if (pattern.every((line2, offset) => own[at + offset] === line2)) return at;
    }
  }
  return -1;
}

// js/harness/hook/edits.ts
function editsOf(input) {
  const patch = textAt(input, "patchText", "patch", "input", "command");
  if (patch?.includes("*** Begin Patch")) return patchEdits(patch);
  const path = textAt(input, "file_path", "filePath") ?? textAt(input, "path")?.replace(/^@/, "");
  if (path === void 0) return [];
  const content = textAt(input, "content", "contents");
  if (content !== void 0) return [{ path, apply: () => content }];
  const replacements = Array.isArray(input.edits) ? input.edits.map(fieldsOf) : [input];
  if (!replacements.some((one) => oldText(one) !== void 0)) return [];
  return [{ path, apply: (text) => replacements.reduce(replace, text) }];
}
function withLf(text) {
  return text.replaceAll("\r\n", "\n");
}
function oldText(replacement) {
  return textAt(replacement, "old_string", "oldString", "oldText");
}
function replace(text, replacement) {
  const from = withLf(oldText(replacement) ?? "");
  const to = withLf(textAt(replacement, "new_string", "newString", "newText") ?? "");
  if (from === "") return to;
  if (text === null) return null;
  if (!text.includes(from)) return replaceLines(text, from.trim().split("\n"), to.trim().split("\n"));
  const isForAll = replacement.replace_all === true || replacement.replaceAll === true;
  return isForAll ? text.replaceAll(from, () => to) : text.replace(from, () => to);
}

// js/harness/hook/protocols.ts
function claudeLike(canAsk) {
  return {
    read(input) {
      const toolInput = fieldsOf(input.tool_input);
      const isPatch = input.tool_name === "apply_patch";
      const script = isPatch ? void 0 : textAt(toolInput, "command", "cmd");
      return {
        cwd: textAt(input, "cwd"),
        isNewProcess: input.source !== "compact",
        script,
        toolInput,
        canAsk
      };
    },
    answer: (opinion) => ({
      hookSpecificOutput: "context" in opinion ? { hookEventName: "SessionStart", additionalContext: opinion.context } : {
        hookEventName: "PreToolUse",
        permissionDecision: opinion.permission,
        permissionDecisionReason: opinion.reason
      }
    })
  };
}
var CURSOR = {
  read: (input) => ({
    cwd: textAt(input, "cwd") || textAt(fieldsOf(input.workspace_roots), "0"),
    isNewProcess: true,
    script: textAt(input, "command"),
    toolInput: fieldsOf(input.tool_input),
    canAsk: true
  }),
  answer: (opinion) => "context" in opinion ? { additional_context: opinion.context } : { permission: opinion.permission, user_message: opinion.reason, agent_message: opinion.reason }
};
var PROTOCOLS = {
  claude: claudeLike(true),
  // It takes `ask` for a failure of the hook, and runs the tool.
  codex: claudeLike(false),
  cursor: CURSOR,
  opencode: claudeLike(false),
  pi: claudeLike(true)
};
function harnessOf(input) {
  if ("conversation_id" in input) return "cursor";
  return "turn_id" in input ? "codex" : "claude";
}

// js/harness/hook/main.ts
var EVENTS = /* @__PURE__ */ new Map([
  ["session-start", sessionStart],
  ["pre-tool", preTool]
]);
async function hook(args, open) {
  try {
    const [name = "", flag, named, ...rest] = args.flatMap((word) => word.split("="));
    const respond = EVENTS.get(name);
    const isWellFormed = flag === void 0 || flag === "--harness" && isHarness(named) && rest.length === 0;
    if (respond === void 0 || !isWellFormed) {
      throw new Error(`usage: hook <${[...EVENTS.keys()].join("|")}> [--harness <${HARNESSES.join("|")}>]`);
    }
    const input = fieldsOf(JSON.parse(readInput() || "{}"));
    const protocol = PROTOCOLS[isHarness(named) ? named : harnessOf(input)];
    const event = protocol.read(input);
    if (event.cwd) process.chdir(event.cwd);
    const opinion = await respond(event, open);
    if (opinion !== null) process.stdout.write(`${JSON.stringify(protocol.answer(opinion))}
`);
  } catch (error) {
    process.stderr.write(`handoff hook: ${messageOf(error)}
`);
  }
}
async function sessionStart({ isNewProcess }, open) {
  const list = await (await open()).list({ full: true });
  if (isFailure(list)) throw new Error(list.error);
  const context = briefing(list, isNewProcess);
  return context === null ? null : { context };
}
async function preTool({ script, toolInput, canAsk }, open) {
  if (script !== void 0 && runsDecide(script)) {
    const reason = canAsk ? "`handoff decide` records a decision as yours. Allow it only if you have made that decision." : "`handoff decide` records a person's decision, and this harness cannot ask them. Give them the command to run in their own terminal, and stop.";
    return { permission: canAsk ? "ask" : "deny", reason };
  }
  for (const { path, movedFrom, apply } of editsOf(toolInput).filter(({ path: path2 }) => path2.endsWith(".md"))) {
    const edited = apply(textOf(movedFrom ?? path));
    if (edited === null) continue;
    const answer = await (await open()).checkEdit((0, import_node_path.resolve)(path), edited);
    if (isFailure(answer) && answer.code === "refused") return { permission: "deny", reason: denial(answer) };
  }
  return null;
}
function denial({ error, issues, help }) {
  return [
    `${error}:`,
    ...issues.map(({ rule, message }) => `- ${rule}: ${message}`),
    "Its prose may be edited. Its state changes through the tool:",
    ...help.map(({ run, why }) => `- ${run}  # ${why}`)
  ].join("\n");
}
function readInput() {
  return (0, import_node_fs.fstatSync)(0).isCharacterDevice() ? "" : (0, import_node_fs.readFileSync)(0, "utf8").trim();
}
function textOf(path) {
  try {
    return withLf((0, import_node_fs.readFileSync)(path, "utf8"));
  } catch {
    return null;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  hook
});
