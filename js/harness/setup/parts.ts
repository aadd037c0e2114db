// Lists everything that `setup` installs, and reads the files that it goes in.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileAt, readFile } from "../../node/files.js";
import { Git } from "../../node/git/git.js";
import { DEFAULT_TIMEOUT_MS } from "../../node/options.js";
import { realPath } from "../../node/paths.js";
import { isOnPath } from "../../node/process.js";
import type { Harness } from "../harnesses.js";
import { checksPart } from "./checks.js";
import { formatterPart, usesPrettier } from "./formatter.js";
import { allInstructionParts, instructionParts } from "./instructions.js";
import { attributesPart } from "./merge-driver.js";
import { pluginParts, skillParts } from "./owned.js";
import { Obstacle, type Part } from "./part.js";
import { isInstalled, type Place } from "./place.js";
import { type PreCommit, preCommitIn } from "./pre-commit.js";
import { hookParts, mcpParts } from "./settings.js";

export async function preCommitOf(place: Place): Promise<PreCommit | Obstacle> {
  const { top } = place;
  if (top === null) return new Obstacle("there is no git repository", "git init");
  if (!isOnPath("git")) return new Obstacle("git is not installed", "install git");
  return preCommitIn({ ...place, top });
}

/** Null if there is no repository, or no git. */
export function gitOf({ root, top }: Place): Git | null {
  return top !== null && isOnPath("git") ? new Git(top, root, DEFAULT_TIMEOUT_MS) : null;
}

export function wantedParts(place: Place, harnesses: readonly Harness[], withMcp: boolean): Part[] {
  const parts = [skillParts(place), instructionParts(place, harnesses), hookParts(place), pluginParts(place)];
  if (place.top !== null) parts.push([attributesPart(place)]);
  if (usesPrettier(place)) parts.push([formatterPart(place)]);
  const served = [...parts.flat(), ...(withMcp ? mcpParts(place) : [])];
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
export function unreachable(place: Place): Obstacle | null {
  if (isInstalled(place) && !existsSync(join(place.root, place.program))) {
    return new Obstacle(
      "only the check at commit finds the tool from this worktree",
      "install the project's packages here",
    );
  }
  if (isInstalled(place) || isOnPath(place.program)) return null;
  return new Obstacle(
    "no hook can find the tool",
    "add agent-handoff as a development dependency, and run setup again",
  );
}
