// Reads which files commits change.

import type { ChangedFile, Commit } from "../../lib/types.generated.js";
import type { Git } from "./git.js";

/** These flags make the output independent of the user's git settings. */
export const RAW_DIFF = [
  "--raw",
  "-z",
  "--no-abbrev",
  "--no-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty",
];

/** Returns these commits with their files, in the order given. A merge has no files. */
export async function describeCommits(git: Git, ids: string[]): Promise<Commit[]> {
  if (ids.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "--numstat", ...RAW_DIFF];
  const files = parseDiff(await git.list(args, { input: ids }));
  return ids.map((id) => ({ id, files: inProject(git, files.get(id) ?? []) }));
}

/** Sorts by ancestry, because commits made in the same second have no order by date. */
export async function oldestFirst(git: Git, ids: string[]): Promise<string[]> {
  const wanted = new Set(ids);
  if (wanted.size < 2) return [...wanted];
  const [base] = await git.list(["merge-base", "--octopus", ...wanted], { tolerate: 1 });
  const input = base === undefined ? [...wanted] : [...wanted, `^${base}`];
  const later = await git.list(["rev-list", "--topo-order", "--reverse", "--stdin"], { input });
  return [base ?? "", ...later].filter((id) => wanted.has(id));
}

export function inProject(git: Git, files: ChangedFile[]): ChangedFile[] {
  return files.map((file) => ({ ...file, path: git.toProjectPath(file.path) }));
}

/** Groups the files of a raw diff by the commit line above them, or under "" if there is none. */
export function parseDiff(fields: string[]): Map<string, ChangedFile[]> {
  let files = new Map<string, ChangedFile>();
  const commits = new Map([["", files]]);
  const rest = fields.values();
  for (const field of rest) {
    const [, added, removed, counted] = /^([\d-]+)\t([\d-]+)\t(.*)$/s.exec(field) ?? [];
    if (field.startsWith(":")) {
      const path = rest.next().value ?? "";
      const blob = field.split(" ")[3] ?? "";
      files.set(path, { path, blob: /^0+$/.test(blob) ? null : blob, added: 0, removed: 0 });
    } else if (counted !== undefined) {
      Object.assign(files.get(counted) ?? {}, { added: Number(added) || 0, removed: Number(removed) || 0 });
    } else {
      files = new Map();
      commits.set(field, files);
    }
  }
  return new Map([...commits].map(([commit, changed]) => [commit, [...changed.values()]]));
}
