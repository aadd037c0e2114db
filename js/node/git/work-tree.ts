// Works out what a commit of some files in the work tree would change.
//
// Only git knows what a file becomes in a commit: filters, line ends, links and submodules. So it is
// asked, on a copy of the index. No file's content is stored anywhere.

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import type { ChangedFile } from "../../lib/types.generated.js";
import { inProject, parseDiff, RAW_DIFF } from "./changes.js";
import type { Git } from "./git.js";
import type { StatusEntry } from "./status.js";

/** Runs git on the copy of the index, and writes the fields to its stdin. */
type ScratchGit = (args: string[], fields?: string[]) => Promise<string>;

/** A command line has room for only so many paths. */
const MAX_PATHSPECS = 200;
/** Git treats a file above this size as binary, and does not load it to compare its lines. */
const LINES_OF_SMALL_FILES = ["-c", "core.bigFileThreshold=16m"];
/** Git compresses a file above this size as it hashes it, even to store nothing, which takes ten times as long. */
const QUICK_HASHING = ["-c", "core.bigFileThreshold=3g", "-c", "pack.compression=0"];

/** `base` is a commit, or the empty tree. Entries that turn out to equal it are left out. */
export async function measure(git: Git, base: string, entries: StatusEntry[]): Promise<ChangedFile[]> {
  const measured = await Promise.all((await byRepository(git, base, entries)).map(measureIn));
  return inProject(git, measured.flat());
}

export async function patchOf(git: Git, base: string, entries: StatusEntry[]): Promise<string> {
  return (await Promise.all((await byRepository(git, base, entries)).map(patchIn))).join("");
}

/** The entries of one repository, with paths from its own top. */
interface Part {
  git: Git;
  /** Its path with a `/` after it, if it is a submodule. */
  folder: string;
  base: string;
  entries: StatusEntry[];
}

/** A submodule's files are compared with its own HEAD. */
function byRepository(git: Git, base: string, all: StatusEntry[]): Promise<Part[]> {
  const parts = [...new Set(all.map(({ submodule }) => submodule))].map(async (submodule): Promise<Part> => {
    const own = all.filter((entry) => entry.submodule === submodule);
    if (submodule === undefined) return { git, folder: "", base, entries: own };
    const inner = git.inside(submodule);
    const entries = own.map((entry) => ({ ...entry, path: posix.relative(submodule, entry.path) }));
    return {
      git: inner,
      folder: `${submodule}/`,
      base: (await inner.list(["rev-parse", "HEAD"])).join(),
      entries,
    };
  });
  return Promise.all(parts);
}

async function measureIn({ git, folder, base, entries }: Part): Promise<ChangedFile[]> {
  const [hashed, counted] = await Promise.all([hash(git, base, entries), countLines(git, base, entries)]);
  const lines = new Map(counted.map(({ path, added, removed }) => [path, { added, removed }]));
  const wanted = new Set(entries.map(({ path }) => path));
  const files = hashed.filter(({ path }) => wanted.has(path));
  return files.map((file) => ({ ...file, ...lines.get(file.path), path: folder + file.path }));
}

function patchIn({ git, folder, base, entries }: Part): Promise<string> {
  const diff = [
    ...["-c", "core.quotePath=false", "-c", "diff.suppressBlankEmpty=false", ...LINES_OF_SMALL_FILES],
    ...[
      "diff-index",
      "--patch",
      folder === "" ? "--find-renames" : "--no-renames",
      "--no-textconv",
      "--ignore-submodules=dirty",
    ],
    ...[`--src-prefix=a/${folder}`, `--dst-prefix=b/${folder}`, base, "--"],
  ];
  return withScratchIndex(git, async (run) => {
    await addPlaceholderEntries(run, base, entries);
    const pathspecs = entries.toSorted((one, other) => (one.path < other.path ? -1 : 1)).map(pathspecOf);
    let patch = "";
    while (pathspecs.length > 0) patch += await run([...diff, ...pathspecs.splice(0, MAX_PATHSPECS)]);
    return patch;
  });
}

function hash(git: Git, base: string, entries: StatusEntry[]): Promise<ChangedFile[]> {
  return withScratchIndex(git, async (run) => {
    const unstaged = entries.filter(({ isUnstaged }) => isUnstaged);
    // A file may have taken the place of a folder, so deletions are applied first.
    const paths = [...unstaged.filter(isDeleted), ...unstaged.filter((entry) => !isDeleted(entry))].map(
      ({ path }) => path,
    );
    const update = ["update-index", "--add", "--remove", "--replace", "--info-only", "-z", "--stdin"];
    if (paths.length > 0) await run([...QUICK_HASHING, ...update], paths);
    return filesIn(await run(["diff-index", "--cached", ...RAW_DIFF, base, "--"]));
  });
}

function countLines(git: Git, base: string, entries: StatusEntry[]): Promise<ChangedFile[]> {
  return withScratchIndex(git, async (run) => {
    await addPlaceholderEntries(run, base, entries);
    const pathspecs = entries.length <= MAX_PATHSPECS ? entries.map(pathspecOf) : [];
    const diff = [...LINES_OF_SMALL_FILES, "diff-index", "--numstat", ...RAW_DIFF, base, "--"];
    return filesIn(await run([...diff, ...pathspecs]));
  });
}

/** An entry with no file times makes git read the work tree, so any id will do for its content. */
async function addPlaceholderEntries(run: ScratchGit, anyId: string, entries: StatusEntry[]): Promise<void> {
  const lines = entries
    .filter((entry) => !entry.isTracked && !isDeleted(entry))
    .map(({ path }) => `100644 ${anyId}\t${path}`);
  if (lines.length > 0) await run(["update-index", "--add", "--replace", "-z", "--index-info"], lines);
}

async function withScratchIndex<Result>(
  git: Git,
  look: (run: ScratchGit) => Promise<Result>,
): Promise<Result> {
  const index = resolve(git.top, process.env.GIT_INDEX_FILE || join(await git.folder(), "index"));
  const scratch = fs.mkdtempSync(join(tmpdir(), "handoff-"));
  try {
    const env = { GIT_INDEX_FILE: join(scratch, "index") };
    copyIndex(index, env.GIT_INDEX_FILE);
    const settings = [`core.hooksPath=${scratch}`, "core.splitIndex=false", "core.safecrlf=false"];
    const options = settings.flatMap((setting) => ["-c", setting]);
    return await look(async (args, input) =>
      (await git.run([...options, ...args], { env, input, terminator: "\0" })).stdout.toString(),
    );
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** Git distrusts the entries that are no older than the index, so the copy must not seem newer. */
function copyIndex(index: string, copy: string): void {
  const stats = fs.statSync(index, { throwIfNoEntry: false });
  if (stats === undefined) return;
  const seconds = Math.floor(stats.mtimeMs) / 1000;
  fs.copyFileSync(index, copy);
  fs.utimesSync(copy, seconds, seconds);
}

function filesIn(rawDiff: string): ChangedFile[] {
  return parseDiff(rawDiff.split("\0").filter(Boolean)).get("") ?? [];
}

/** With a wildcard in it, a pathspec matches the one path, and not what a folder of that name holds. */
function pathspecOf({ path }: StatusEntry): string {
  return `:(top,glob)${path.replace(/[*?[\]\\]|.$/gsu, "\\$&")}`;
}

function isDeleted({ change }: StatusEntry): boolean {
  return change === "deleted";
}
