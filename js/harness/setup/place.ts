// Describes the project that is being set up.

import { existsSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { isFailure } from "../../lib/failure.js";
import type { Handoff } from "../../lib/handoff.js";
import type { Pattern } from "../../lib/types.generated.js";
import { Git, GitFailure } from "../../node/git/git.js";
import { type Installation, installationIn } from "../../node/installation.js";
import { DEFAULT_TIMEOUT_MS } from "../../node/options.js";
import { projectsIn } from "../../node/packages.js";
import { toPosix } from "../../node/paths.js";
import { isOnPath } from "../../node/process.js";
import { findRoots, type Roots } from "../../node/root.js";
import { settingsAt } from "../../node/settings.js";
import { HARNESSES, type Harness } from "../harnesses.js";
import { MANIFEST } from "./manifest.js";
import { Obstacle } from "./part.js";

const COPILOT_FILES = ["copilot-instructions.md", "instructions", "prompts", "agents", "skills", "hooks"];
const MARKER_FILES: Record<Harness, string[]> = {
  claude: [".claude", "CLAUDE.md"],
  codex: [".codex"],
  copilot: COPILOT_FILES.map((name) => `.github/${name}`),
  cursor: [".cursor", ".cursorrules"],
  gemini: [".gemini", "GEMINI.md"],
  opencode: [".opencode", "opencode.json", "opencode.jsonc"],
  pi: [".pi"],
  kiro: [".kiro"],
};

export interface Place extends Roots, Installation {
  /** The repository, or why git cannot be used in it. */
  git: Git | Obstacle;
  /** The shipped `pkg/`. */
  packageDir: string;
  /** Where its records and task files are, with those of the packages below it that have no setup of their own. */
  patterns: Pattern[];
  /** The files that a formatter must leave alone, as lines of an ignore file. */
  unformatted: string[];
  /** The names of the configured checks, or null if the configuration is invalid. */
  checks: string[] | null;
  isValidConfig(text: string): boolean;
}

export async function placeAt(dir: string, packageDir: string, handoff: Handoff): Promise<Place> {
  const roots = findRoots(dir);
  const { root } = roots;
  const git = await gitIn(roots);
  const { layout } = settingsAt(handoff, root);
  const own = isFailure(layout) ? { patterns: [], unformatted: [], checks: null } : layout;
  const patternsOf = (folder: string): Pattern[] => {
    const { layout } = settingsAt(handoff, folder);
    const prefix = toPosix(relative(root, folder));
    return isFailure(layout)
      ? []
      : layout.patterns.map((one) => ({ ...one, folder: posix.join(prefix, one.folder) }));
  };
  const projects = git instanceof Obstacle ? [] : await projectsIn(root, roots, DEFAULT_TIMEOUT_MS);
  const served = projects.filter((folder) => folder !== root && !existsSync(join(folder, MANIFEST)));
  return {
    ...roots,
    ...installationIn(roots),
    git,
    packageDir,
    patterns: [...own.patterns, ...served.sort().flatMap(patternsOf)],
    unformatted: own.unformatted,
    checks: own.checks,
    isValidConfig: (config) => !isFailure(handoff.layout({ config })),
  };
}

export function harnessesIn({ root }: Place): Harness[] {
  return HARNESSES.filter((harness) => MARKER_FILES[harness].some((sign) => existsSync(join(root, sign))));
}

async function gitIn({ root, top }: Roots): Promise<Git | Obstacle> {
  if (top === null) return new Obstacle("there is no git repository", "git init");
  if (!isOnPath("git")) return new Obstacle("git is not installed", "install git");
  const git = new Git(top, root, DEFAULT_TIMEOUT_MS);
  try {
    await git.run(["rev-parse", "--git-dir"]);
    return git;
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    return new Obstacle(error.message, error.remedy ?? "mend that, and run setup again");
  }
}
