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

/** The same for `git log`. */
export const PLAIN_LOG = [
  "log",
  "--no-patch",
  "--no-show-signature",
  "--no-follow",
  "--no-textconv",
  "--no-mailmap",
];

/** Returns these commits with their files, in the order given. A merge has those that no parent has so. */
export async function describeCommits(git: Git, ids: string[]): Promise<Commit[]> {
  if (ids.length === 0) return [];
  const [fields, lines] = await Promise.all([
    git.list(["diff-tree", "--stdin", "-r", "-c", "--root", "--numstat", ...RAW_DIFF], { input: ids }),
    git.list([...PLAIN_LOG, "--format=%H%x00%P%x00%an <%ae>%x00%at", "--no-walk=unsorted", "--stdin"], {
      input: ids,
    }),
  ]);
  const files = parseDiff(fields);
  return lines.map((line) => {
    const [id = "", parents = "", author, seconds] = line.split("\0");
    return {
      id,
      parents: parents.split(" ").filter(Boolean),
      author,
      time: new Date(Number(seconds) * 1000).toJSON(),
      files: inProject(git, files.get(id) ?? []),
    };
  });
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
  let diff: Diff = { files: [], counts: new Map() };
  const commits = new Map([["", diff]]);
  const rest = fields.values();
  for (const field of rest) {
    const [, added, removed, counted] = /^([\d-]+)\t([\d-]+)\t(.*)$/s.exec(field) ?? [];
    if (field.startsWith(":")) {
      diff.files.push(rawEntry(field, rest.next().value ?? ""));
    } else if (counted !== undefined) {
      diff.counts.set(counted, { added: Number(added) || 0, removed: Number(removed) || 0 });
    } else {
      diff = { files: [], counts: new Map() };
      commits.set(field, diff);
    }
  }
  const counted = ({ files, counts }: Diff): ChangedFile[] =>
    files.map((file) => ({ ...file, ...counts.get(file.path) }));
  return new Map([...commits].map(([commit, each]) => [commit, counted(each)]));
}

interface Diff {
  files: ChangedFile[];
  counts: Map<string, { added: number; removed: number }>;
}

/** An entry has the modes, then the ids, then a letter. Of each, the new one comes after the parents'. */
function rawEntry(field: string, path: string): ChangedFile {
  const words = field.split(" ");
  const blob = words.at(-2) ?? "";
  const mode = words[(words.length - 3) / 2];
  const content = /^0+$/.test(blob) ? { blob: null } : { blob, mode };
  return { path, ...content, added: 0, removed: 0 };
}
