// Lists the files that differ from a commit, by name alone. No file's content is read for this.

import { join, posix } from "node:path";
import type { ChangedPath } from "../../lib/types.generated.js";
import { isExport } from "../exported.js";
import type { Git } from "./git.js";

/** Its `path` starts from the top of the work tree. */
export interface StatusEntry extends Omit<ChangedPath, "isInSubmodule"> {
  /** Whether the file on disk differs from the index. */
  isUnstaged: boolean;
  /** The submodule in which it is uncommitted. */
  submodule?: string;
}

const SUBMODULE_MODE = "160000";
/** The number of fields before the path, in an ordinary entry and in one with a conflict. */
const FIELDS = { ordinary: 8, conflicted: 10 };

/** A submodule with changed or untracked files. */
const DIRTY_SUBMODULE = /^1 .. S.(M.|.U) /;
/** A submodule that has the commit which HEAD records for it. */
const ON_ITS_COMMIT = /^1 \.. S\./;

/** Compares the work tree and the index with HEAD. */
export async function readStatus(git: Git): Promise<StatusEntry[]> {
  const lines = await git.list([
    "status",
    "--porcelain=v2",
    "-z",
    "--untracked-files=all",
    "--no-renames",
    "--ignore-submodules=none",
  ]);
  const entries = new Map<string, StatusEntry>();
  for (const line of lines.filter((each) => !each.startsWith("#"))) {
    const entry = line.startsWith("? ") ? untracked(line.slice("? ".length)) : tracked(line);
    // A page that shows a review is no part of the work, until somebody stages it.
    if (line.startsWith("? ") && isExport(join(git.top, entry.path))) continue;
    if (DIRTY_SUBMODULE.test(line)) {
      for (const inner of await dirtyFiles(git, entry.path)) entries.set(inner.path, inner);
      if (ON_ITS_COMMIT.test(line)) continue;
    }
    // After `git rm --cached`, a file is listed as deleted and again as untracked.
    const isKeptOnDisk = entries.has(entry.path);
    entries.set(entry.path, isKeptOnDisk ? { ...entry, change: "modified", isStaged: true } : entry);
  }
  return [...entries.values()];
}

export function changedPathOf(git: Git, { isUnstaged: _, submodule, ...entry }: StatusEntry): ChangedPath {
  return { ...entry, path: git.toProjectPath(entry.path), isInSubmodule: submodule !== undefined };
}

async function dirtyFiles(git: Git, submodule: string): Promise<StatusEntry[]> {
  return (await readStatus(git.inside(submodule))).map((entry) => ({
    ...entry,
    path: posix.join(submodule, entry.path),
    submodule: posix.join(submodule, entry.submodule ?? ""),
  }));
}

/** Adds what the commits since `base` have changed. */
export async function withCommitted(git: Git, status: StatusEntry[], base: string): Promise<StatusEntry[]> {
  const entries = new Map(status.map((entry) => [entry.path, entry]));
  const fields = (await git.list(["diff-tree", "-r", "-z", "--raw", "--no-renames", base, "HEAD"])).values();
  for (const field of fields) {
    const path = fields.next().value ?? "";
    const [, mode, , , letter] = field.split(" ");
    const change = changeOf({ isAdded: letter === "A", isDeleted: letter === "D" });
    const later = entries.get(path);
    if (later === undefined) {
      const place = { isTracked: change !== "deleted", isStaged: false, isUnstaged: false };
      entries.set(path, { path, change, isRepository: mode === SUBMODULE_MODE, ...place });
    } else if (later.change !== "deleted") {
      entries.set(path, { ...later, change: change === "added" ? "added" : "modified" });
    }
  }
  return [...entries.values()];
}

/** Git names a nested repository as a folder, and does not look inside. */
function untracked(name: string): StatusEntry {
  return {
    path: name.replace(/\/$/, ""),
    change: "added",
    isTracked: false,
    isStaged: false,
    isUnstaged: true,
    isRepository: name.endsWith("/"),
  };
}

function tracked(line: string): StatusEntry {
  const fields = line.split(" ");
  const count = line.startsWith("u ") ? FIELDS.conflicted : FIELDS.ordinary;
  const [, [staged, unstaged] = "", submodule = "", modeInHead] = fields;
  const modeOnDisk = fields[count === FIELDS.conflicted ? 6 : 5];
  const isAbsent = (mode: string | undefined): boolean => mode === "000000";
  return {
    path: fields.slice(count).join(" "),
    change: changeOf({ isAdded: isAbsent(modeInHead), isDeleted: isAbsent(modeOnDisk) }),
    isTracked: staged !== "D" || unstaged !== ".",
    isStaged: staged !== ".",
    isUnstaged: unstaged !== ".",
    isRepository: submodule.startsWith("S"),
    isUnmerged: count === FIELDS.conflicted,
  };
}

function changeOf({ isAdded, isDeleted }: { isAdded: boolean; isDeleted: boolean }): StatusEntry["change"] {
  if (isDeleted) return "deleted";
  return isAdded ? "added" : "modified";
}
