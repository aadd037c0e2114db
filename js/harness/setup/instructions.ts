// Maintains the block in AGENTS.md or CLAUDE.md, which every session reads.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Harness } from "../harnesses.js";
import { eolOf, findBlock, insertLines, type Marks, marked, withoutBlock } from "./block.js";
import { fingerprint, SKILL_FOLDER } from "./manifest.js";
import type { Part } from "./part.js";
import type { Place } from "./place.js";

const MARKS: Marks = { begin: "<!-- handoff:begin -->", end: "<!-- handoff:end -->" };

/** Claude Code reads only CLAUDE.md, which may import AGENTS.md. The other harnesses read only AGENTS.md. */
export function instructionParts(place: Place, harnesses: readonly Harness[]): Part[] {
  const claude = join(place.root, "CLAUDE.md");
  const isImported = existsSync(claude) && /(^|\s)@(\.\/)?AGENTS\.md\b/.test(readFileSync(claude, "utf8"));
  const isClaudeAlone = harnesses.join() === "claude" && !existsSync(join(place.root, "AGENTS.md"));
  const [agents, own] = allInstructionParts(place);
  if (isImported) return [agents];
  return isClaudeAlone ? [own] : [agents, own];
}

export function allInstructionParts(place: Place): [Part, Part] {
  return [instructions("AGENTS.md", place), { ...instructions("CLAUDE.md", place), harness: "claude" }];
}

function instructions(path: string, { launcher }: Place): Part {
  const lines = marked(
    [
      "",
      "## handoff",
      "",
      `Work here is tracked in handoff records. Run \`${launcher} show\` before you start or resume any, and do`,
      "what its action says. Change a record's state only with `set`, never by hand. `decide` is a person's.",
      `The rules are in \`${SKILL_FOLDER}/SKILL.md\`.`,
      "",
    ],
    MARKS,
  );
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
