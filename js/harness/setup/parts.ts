// Lists everything that `setup` installs, and reads the files that it goes in.

import { join } from "node:path";
import { fileAt, readFile } from "../../node/files.js";
import { ON_PATH } from "../../node/installed.js";
import { realPath } from "../../node/paths.js";
import { isOnPath } from "../../node/process.js";
import type { Harness } from "../harnesses.js";
import { checksPart } from "./checks.js";
import { formatterPart, usesPrettier } from "./formatter.js";
import { allInstructionParts, instructionParts } from "./instructions.js";
import { lastingPath } from "./launching.js";
import { Manifest } from "./manifest.js";
import { attributesPart } from "./merge-driver.js";
import { pluginParts, skillParts } from "./owned.js";
import { Obstacle, type Part } from "./part.js";
import type { Place } from "./place.js";
import { hookParts, mcpParts } from "./registrations.js";

export function wantedParts(place: Place, harnesses: readonly Harness[], withMcp: boolean): Part[] {
  const parts = [skillParts(place), instructionParts(place, harnesses), hookParts(place), pluginParts(place)];
  if (place.top !== null) parts.push([attributesPart(place)]);
  if (usesPrettier(place)) parts.push([formatterPart(place)]);
  // A server that was once registered is kept current.
  const servers = mcpParts(place).filter(({ path }) => withMcp || Manifest.at(place.root).hasKeyIn(path));
  const served = [...parts.flat(), ...servers];
  return distinct(
    served.filter(({ harness }) => harness === undefined || harnesses.includes(harness)),
    place,
  );
}

export function allParts(place: Place): Part[] {
  return [
    skillParts(place),
    allInstructionParts(place),
    hookParts(place),
    pluginParts(place),
    mcpParts(place),
    attributesPart(place),
    formatterPart(place),
    checksPart(place),
  ].flat();
}

/**
 * Keeps one part per file, because a link such as CLAUDE.md to AGENTS.md may lead two parts to the same one.
 */
export function distinct(parts: Part[], { root }: Place): Part[] {
  const files = parts.map(({ path }) => realPath(join(root, path)));
  return parts.filter((_, at) => files.indexOf(files[at] ?? "") === at);
}

export function open(
  { path, isGitHook }: Pick<Part, "path" | "isGitHook">,
  { root }: Place,
): { file: string; text: string | null } {
  const file = isGitHook ? realPath(join(root, path)) : fileAt(root, path);
  if (file === null)
    throw new Obstacle("a symbolic link leads outside the project", "install this part by hand");
  const text = readFile(file);
  if (text === null || typeof text === "string") return { file, text };
  throw new Obstacle("it cannot be read as UTF-8 text", "mend it, and run setup again");
}

/** Hooks can start the tool only from the project's packages or from PATH. */
export function unreachable({ installedAs }: Place): Obstacle | null {
  if (installedAs !== ON_PATH || isOnPath(ON_PATH, { withShell: true, path: lastingPath() })) return null;
  return new Obstacle(
    "no hook can find the tool",
    "add agent-handoff as a development dependency in this folder or one just below it, and run setup again",
  );
}
