// Turns a gate's diff into files and hunks. Whole texts stay out of the result, since an exported page holds it.

import { parsePatch, type StructuredPatch, type StructuredPatchHunk, structuredPatch } from "diff";
import type { DiffAnswer, DiffFile, Revised } from "../lib/types.generated.js";

export type Hunk = StructuredPatchHunk;

export interface Changes {
  /** What a person wrote comes first, and what a program wrote last. */
  files: FileChange[];
  withheld: string[];
  /** This is null the first time that a gate is shown. */
  sinceLastLook: Revision[] | null;
  frozen: Revision[];
}

export interface FileChange extends DiffFile {
  status: "added" | "deleted" | "renamed" | "changed" | "put back";
  /** Where `base` has it. */
  oldPath: string;
  isBinary: boolean;
  isLink: boolean;
  /** Such as `100644 → 100755`. */
  modes: string | null;
  hunks: Hunk[];
  /** It differs for each version of the file. */
  version: string;
}

export interface Revision {
  path: string;
  /** This is null if the earlier content cannot be had. */
  hunks: Hunk[] | null;
  /** Whether nothing is left of it. */
  isGone?: boolean;
  /** The path that it had, if it has only been renamed. */
  oldPath?: string;
}

/** Beyond this many changed lines a comparison would stall the page. */
const MAX_EDITS = 3_000;

/** `prefix` is the project's folder in the repository, from whose top git names the files. */
export function changesIn(diff: DiffAnswer, prefix: string): Changes {
  const known = new Map(diff.files.map((file) => [file.path, file]));
  const files = new Map<string, FileChange>();
  for (const section of diff.patch.split(/(?<=\n)(?=diff --git )/).filter(Boolean)) {
    const [patch] = parsePatch(section);
    if (patch === undefined) continue;
    const own = fileOf(patch, prefix);
    const file = {
      base: "HEAD",
      generated: false,
      ...known.get(own.path),
      ...own,
      isLink: /^(index|new file mode|deleted file mode) .*120000$/m.test(section),
      version: versionIn(section),
    };
    // A file that became a link is deleted in one section and added in the next.
    const earlier = files.get(file.path);
    files.set(
      file.path,
      earlier ? { ...file, status: "changed", hunks: [...earlier.hunks, ...file.hunks] } : file,
    );
  }
  const rank = (file: FileChange): number => Number(file.generated || file.isBinary);
  return {
    files: [...files.values()].sort(
      (one, other) => rank(one) - rank(other) || (one.path < other.path ? -1 : 1),
    ),
    withheld: diff.withheld,
    sinceLastLook: diff.since_last_look ? withRenames(diff.since_last_look) : null,
    frozen: diff.frozen.map(revisionOf),
  };
}

export function countLines(hunks: Hunk[], sign: "+" | "-"): number {
  return hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.startsWith(sign)).length, 0);
}

function fileOf(
  patch: StructuredPatch,
  prefix: string,
): Omit<FileChange, "base" | "generated" | "isLink" | "version"> {
  const { isCreate, isDelete, isRename, isBinary = false, oldMode, newMode, hunks } = patch;
  const [from, to] = [patch.oldFileName, patch.newFileName].map((name = "") =>
    inProject(name.slice("a/".length), prefix),
  );
  return {
    path: (isDelete ? from : to) ?? "",
    oldPath: (isCreate ? to : from) ?? "",
    status: (isCreate && "added") || (isDelete && "deleted") || (isRename && "renamed") || "changed",
    isBinary,
    modes: oldMode && newMode && oldMode !== newMode ? `${oldMode} → ${newMode}` : null,
    hunks,
  };
}

function inProject(path: string, prefix: string): string {
  const [parts, folders] = [path.split("/"), prefix.split("/").filter(Boolean)];
  const firstOther = folders.findIndex((folder, at) => folder !== parts[at]);
  const shared = firstOther < 0 ? folders.length : firstOther;
  return "../".repeat(folders.length - shared) + parts.slice(shared).join("/");
}

function withRenames(revised: Revised[]): Revision[] {
  const gone = new Map(
    revised.flatMap(({ path, before, after }) => (before && after === "" ? [[before, path]] : [])),
  );
  const oldPathOf = ({ before, after }: Revised): string | undefined =>
    before === "" ? gone.get(after ?? "") : undefined;
  const renamed = new Set(revised.map(oldPathOf));
  return revised
    .filter(({ path }) => !renamed.has(path))
    .map((one) =>
      oldPathOf(one) ? { path: one.path, oldPath: oldPathOf(one), hunks: [] } : revisionOf(one),
    );
}

function revisionOf({ path, before, after }: Revised): Revision {
  const isGone = after === "";
  if (before === null || after === null) return { path, hunks: null, isGone };
  const options = { context: 3, stripTrailingCr: true, maxEditLength: MAX_EDITS };
  return { path, isGone, hunks: structuredPatch(path, path, before, after, "", "", options)?.hunks ?? null };
}

/** Git's ids for the two contents, and the new mode. */
function versionIn(section: string): string {
  return section.match(/^(index|new mode) .*/gm)?.join() ?? "";
}
