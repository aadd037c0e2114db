// Installs the files that are wholly ours: the skill, the launcher, the plugins and Kiro's note. One that the user has edited is left
// alone.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { IN_NODE_MODULES } from "../../node/installed.js";
import { instructionLines } from "./instructions.js";
import { LAUNCHER } from "./launching.js";
import { fingerprint, type Manifest, SKILL_FOLDER } from "./manifest.js";
import type { Part } from "./part.js";
import type { Place } from "./place.js";

export function skillParts(place: Place): Part[] {
  const references = readdirSync(join(place.packageDir, "references")).map((name) => `references/${name}`);
  const part = (name: string): Part => owned("skill", `${SKILL_FOLDER}/${name}`, skillText(name, place));
  // These harnesses look only in their own folders. The references stay in one place, where `show` points.
  const linked = skillText("SKILL.md", place).replaceAll(
    "](references/",
    `](../../../${SKILL_FOLDER}/references/`,
  );
  const steering = ["---", "inclusion: always", "---", ...instructionLines(place)].join("\n");
  return [
    ...["SKILL.md", ...references.sort()].map(part),
    owned("skill", LAUNCHER, readFileSync(join(place.packageDir, "plugins", "launch.cjs"), "utf8")),
    { ...owned("skill", ".claude/skills/handoff/SKILL.md", linked), harness: "claude" },
    { ...owned("skill", ".kiro/skills/handoff/SKILL.md", linked), harness: "kiro" },
    { ...owned("instructions", ".kiro/steering/handoff.md", steering), harness: "kiro" },
  ];
}

export function pluginParts({ packageDir, installedAs }: Place): Part[] {
  const paths = { opencode: ".opencode/plugins/handoff.js", pi: ".pi/extensions/handoff.js" };
  return (["opencode", "pi"] as const).map((harness) => {
    const text = readFileSync(join(packageDir, "plugins", `${harness}.js`), "utf8");
    const located = text.replace(JSON.stringify(IN_NODE_MODULES), JSON.stringify(installedAs));
    return { ...owned(`${harness} hooks`, paths[harness], located), harness };
  });
}

/** Reads a skill file, and spells each command in it the way that this project launches the tool. */
function skillText(name: string, { packageDir, launcher }: Place): string {
  return readFileSync(join(packageDir, name), "utf8").replace(
    /(?<=^|`|\| )handoff (?=[a-z])/gm,
    () => `${launcher} `,
  );
}

function owned(name: string, path: string, wanted: string): Part {
  const isCode = /\.c?js$/.test(path);
  // In code, a formatter adds and drops parentheses too. An earlier version's fingerprint has them.
  const printOf = (text: string): string => fingerprint(isCode ? text.replace(/[()]/g, "") : text);
  const isReplaced = (text: string, { files }: Manifest): boolean =>
    ![files.get(path), printOf(wanted)].includes(printOf(text)) && files.get(path) !== fingerprint(text);
  return {
    name,
    path,
    isReplaced,
    isLeftBehind: (text, manifest) =>
      isCode &&
      isReplaced(text, manifest) &&
      (manifest.files.get(path) ?? printOf(wanted)) !== printOf(wanted),
    install(text, manifest) {
      if (text !== null && isReplaced(text, manifest)) return text;
      // A copy that was there before stays the user's.
      if (text === null || manifest.files.has(path)) manifest.files.set(path, printOf(wanted));
      return text !== null && printOf(text) === printOf(wanted) ? text : wanted;
    },
    remove(text, manifest) {
      const isKept = isReplaced(text, manifest);
      return manifest.files.delete(path) && !isKept ? null : text;
    },
  };
}
