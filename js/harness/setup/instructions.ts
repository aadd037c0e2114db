// Maintains the block in AGENTS.md or CLAUDE.md, which every session reads.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { readContent } from "../../node/files.js";
import type { Harness } from "../harnesses.js";
import { eolOf, findBlock, insertLines, type Marks, marked, withoutBlock } from "./block.js";
import { fingerprint, Manifest, SKILL_FOLDER } from "./manifest.js";
import type { Part } from "./part.js";
import type { Place } from "./place.js";

const MARKS: Marks = { begin: "<!-- handoff:begin -->", end: "<!-- handoff:end -->" };
const [AGENTS, CLAUDE] = ["AGENTS.md", "CLAUDE.md"];

/** Claude Code reads CLAUDE.md, which may import AGENTS.md. The other harnesses read only AGENTS.md. */
export function instructionParts(place: Place, harnesses: readonly Harness[]): Part[] {
  const [agents, claude] = allInstructionParts(place);
  const own = usersClaudeFile(place);
  if (own === null) return [agents, claude];
  if (/(^|\s)@(\.\/)?AGENTS\.md\b/.test(own)) return [agents];
  const isClaudeAlone = harnesses.join() === "claude" && !existsSync(join(place.root, AGENTS));
  return isClaudeAlone ? [claude] : [agents, claude];
}

/** Claude Code reads AGENTS.md by itself only while there is no CLAUDE.md, so one that is made here imports it. */
export function allInstructionParts(place: Place): [Part, Part] {
  const lines = instructionLines(place);
  const forClaude = usersClaudeFile(place) === null ? ["", `@${AGENTS}`, ""] : lines;
  return [instructions(AGENTS, lines), { ...instructions(CLAUDE, forClaude), harness: "claude" }];
}

export function instructionLines({ launcher }: Place): string[] {
  return [
    "",
    "## handoff",
    "",
    `Work here is tracked in handoff records. Run \`${launcher} show\` before you start or resume any, and do`,
    "what its action says. Change a record's state only with `set`, never by hand. `decide` is a person's.",
    `The rules are in \`${SKILL_FOLDER}/SKILL.md\`.`,
    "",
  ];
}

/** The text of a CLAUDE.md that `setup` did not make. */
function usersClaudeFile({ root }: Place): string | null {
  const text = readContent(root, CLAUDE);
  return typeof text === "string" && !Manifest.at(root).made.has(CLAUDE) ? text : null;
}

function instructions(path: string, body: string[]): Part {
  const lines = marked(body, MARKS);
  return {
    name: "instructions",
    path,
    install(text, { made }) {
      if (text === null) made.add(path);
      if (!text) return insertLines("", 0, lines);
      const block = findBlock(text, MARKS);
      if (block === null) return insertLines(text, text.length, ["", ...lines]);
      const isCurrent = fingerprint(text.slice(block.start, block.end)) === fingerprint(lines.join());
      return isCurrent ? text : text.slice(0, block.start) + lines.join(eolOf(text)) + text.slice(block.end);
    },
    remove(text, { made }) {
      const rest = withoutBlock(text, MARKS, true);
      return made.delete(path) && rest === "" ? null : rest;
    },
  };
}
