// Implements `handoff setup`, which installs or removes each part. A part that fails is reported, and the
// rest go on.

import { chmodSync, existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { messageOf } from "../../lib/failure.js";
import type { Hint } from "../../lib/types.generated.js";
import { codeOf } from "../../node/files.js";
import { ChangedMeanwhile, type Replacement, replaceFile } from "../../node/replace.js";
import { CONFIG_FILE } from "../../node/root.js";
import { HARNESSES, type Harness } from "../harnesses.js";
import { checksPart, proposedChecks } from "./checks.js";
import { MANIFEST, Manifest, SKILL_FOLDER } from "./manifest.js";
import { DRIVER_KEY, driverCommand, readDriver, writeDriver } from "./merge-driver.js";
import { Obstacle, type Part } from "./part.js";
import { allParts, distinct, open, unreachable, wantedParts } from "./parts.js";
import { harnessesIn, type Place } from "./place.js";
import { preCommitOf } from "./pre-commit.js";

export interface SetupOptions {
  /**
   * The default is the harnesses that the project has. `remove` defaults to all, with the parts that they
   * share.
   */
  harnesses: Harness[] | undefined;
  mcp: boolean;
  remove: boolean;
  dryRun: boolean;
}

export interface SetupAnswer {
  harnesses?: string;
  /** What became of the project's checks, if it had none. */
  checks?: string;
  changed: boolean;
  dry_run?: true;
  changes: { path: string; change: "created" | "updated" | "removed" }[];
  /** Files of the skill and plugins that the user has edited. */
  kept?: string[];
  problems?: { path: string; problem: string; fix: string }[];
  help: Hint[];
}

export async function setup(place: Place, options: SetupOptions, launcher: string): Promise<SetupAnswer> {
  const harnesses = options.harnesses ?? harnessesIn(place);
  const preCommit = await preCommitOf(place);
  const hooks = preCommit instanceof Obstacle ? null : preCommit;
  const run = new Run(place, options.dryRun);
  if (options.remove) {
    const isNamed = ({ harness }: Part): boolean =>
      options.harnesses?.some((name) => name === harness) ?? true;
    const parts = distinct([...allParts(place), ...(hooks?.parts ?? [])], place).filter(isNamed);
    for (const part of parts)
      await run.apply(part, (text) => (text === null ? null : part.remove(text, run.manifest)));
    if (options.harnesses === undefined && !hooks?.isShared) await run.configureDriver(null);
  } else {
    for (const part of [...wantedParts(place, harnesses, options.mcp), ...(hooks?.wanted ?? [])]) {
      await run.apply(part, (text) => part.install(text, run.manifest));
    }
    await run.configureDriver(driverCommand(place));
    if (place.checks?.length === 0 && proposedChecks(place).length > 0) {
      const part = checksPart(place);
      await run.apply(part, (text) => part.install(text, run.manifest));
    }
    run.report(
      hooks?.wanted[0].path ?? "pre-commit",
      preCommit instanceof Obstacle ? preCommit : preCommit.obstacle(),
    );
    run.report("package.json", unreachable(place));
  }
  await run.saveManifest(options.remove && options.harnesses === undefined);

  const { changes, kept, problems } = run;
  return {
    ...(!options.remove && { harnesses: harnesses.join(", ") || "none found" }),
    ...(!options.remove && place.checks?.length === 0 && { checks: aboutChecks(place, changes) }),
    changed: changes.length > 0,
    ...(options.dryRun && { dry_run: true }),
    changes: summarized(changes),
    ...(kept.length > 0 && { kept }),
    ...(problems.length > 0 && { problems }),
    help: options.remove || options.dryRun ? [] : hints(harnesses, launcher),
  };
}

class Run {
  readonly manifest: Manifest;
  readonly changes: SetupAnswer["changes"] = [];
  readonly kept: string[] = [];
  readonly problems: NonNullable<SetupAnswer["problems"]> = [];

  constructor(
    readonly place: Place,
    readonly isDry: boolean,
  ) {
    this.manifest = Manifest.at(place.root);
  }

  async apply(
    part: Omit<Part, "name" | "install" | "remove">,
    edit: (text: string | null) => string | null,
  ): Promise<void> {
    const { path, isGitHook } = part;
    try {
      const { file, text } = open(part, this.place);
      if (text !== null && part.isReplaced?.(text, this.manifest)) this.kept.push(path);
      const edited = edit(text);
      if (edited === text) return;
      // Git's own folder is not recorded, because the manifest is committed and that folder differs between
      // clones.
      if (!/(^|\/)\.git\/|^\.\.\//.test(path)) this.#claimFolders(path);
      if (!this.isDry) {
        if (edited === null) this.#delete(file, path);
        else await write({ file, original: text, text: edited }, isGitHook && text === null);
      }
      this.changes.push({ path, change: changeBetween(text, edited) });
    } catch (error) {
      const isExpected = error instanceof Obstacle || error instanceof ChangedMeanwhile;
      if (!isExpected && codeOf(error) === undefined) throw error;
      this.report(
        path,
        error instanceof Obstacle ? error : new Obstacle(messageOf(error), "mend that, and run setup again"),
      );
    }
  }

  async configureDriver(command: string | null): Promise<void> {
    const { git } = this.place;
    if (git instanceof Obstacle) return;
    const path = `git config ${DRIVER_KEY}`;
    const old = await readDriver(git);
    if (old === command) return;
    try {
      if (!this.isDry) await writeDriver(git, command);
      this.changes.push({ path, change: changeBetween(old, command) });
    } catch (error) {
      this.report(path, new Obstacle(messageOf(error), "mend that, and run setup again"));
    }
  }

  report(path: string, obstacle: Obstacle | null): void {
    if (obstacle) this.problems.push({ path, problem: obstacle.message, fix: obstacle.fix });
  }

  /** The manifest is kept while a part could not be removed, because a later run needs it. */
  saveManifest(isOver: boolean): Promise<void> {
    const saved = this.manifest.text;
    return this.apply({ path: MANIFEST }, (text) => {
      if (isOver && !this.problems.some(({ path }) => saved.includes(`"${path}`))) return null;
      return new Manifest(text).text === saved ? text : saved;
    });
  }

  #claimFolders(path: string): void {
    for (const folder of foldersOf(path)) {
      if (!existsSync(join(this.place.root, folder))) this.manifest.made.add(folder);
    }
  }

  /** Deletes the file, and the folders that were made for it once they are empty. */
  #delete(file: string, path: string): void {
    rmSync(file);
    for (const folder of foldersOf(path)) {
      const dir = join(this.place.root, folder);
      if (readdirSync(dir).length > 0 || !this.manifest.made.delete(folder)) return;
      rmdirSync(dir);
    }
  }
}

function aboutChecks(place: Place, changes: SetupAnswer["changes"]): string {
  if (changes.every(({ path }) => path !== CONFIG_FILE)) return `none; add yours to ${CONFIG_FILE}`;
  const names = proposedChecks(place).map(({ name }) => name);
  return `proposed ${names.join(", ")} from package.json; look them over in ${CONFIG_FILE}`;
}

function changeBetween(before: string | null, after: string | null): "created" | "updated" | "removed" {
  if (before === null) return "created";
  return after === null ? "removed" : "updated";
}

async function write(replacement: Replacement, isProgram = false): Promise<void> {
  mkdirSync(dirname(replacement.file), { recursive: true });
  await replaceFile(replacement);
  if (isProgram) chmodSync(replacement.file, 0o755);
}

/** Returns the folders above a path, innermost first. */
function foldersOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === "." ? [] : [folder, ...foldersOf(folder)];
}

/** Collapses the skill's many files into one row. */
function summarized(changes: SetupAnswer["changes"]): SetupAnswer["changes"] {
  const [first, ...more] = changes.filter(({ path }) => path.startsWith(`${SKILL_FOLDER}/`));
  if (first === undefined || more.length === 0) return changes;
  const change = more.every(({ change }) => change === first.change) ? first.change : "updated";
  return [
    { path: `${SKILL_FOLDER}/`, change },
    ...changes.filter((row) => row !== first && !more.includes(row)),
  ];
}

function hints(harnesses: Harness[], launcher: string): Hint[] {
  const trust = (["codex", "copilot", "gemini", "pi"] as const).filter((harness) =>
    harnesses.includes(harness),
  );
  const why =
    trust.length > 0
      ? `check it; hooks run in ${trust.join(" and ")} only once you trust them there`
      : "check it";
  return [
    harnesses.length > 0
      ? { run: `${launcher} doctor`, why }
      : {
          run: `${launcher} setup --harness <names>`,
          why: `add the hooks of any of: ${HARNESSES.join(" ")}`,
        },
    { run: `${launcher} show`, why: "the next task, or the ways to begin" },
  ];
}
