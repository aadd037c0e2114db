// Where a record is besides this work tree: on branches, in other worktrees, and in history.

import { join, posix } from "node:path";
import type { Content, Copies, Deletion, Tip, Version } from "../../lib/types.generated.js";
import { readContent } from "../files.js";
import { markdownIn } from "../patterns.js";
import { spell } from "../root.js";
import { type Git, literalPathspec, markdownPathspec } from "./git.js";
import { type GitObject, listFolders, lookUp, readFiles, readNamed } from "./objects.js";
import type { Snapshot } from "./snapshot.js";

/** Keeps the search for a deleted record quick in a repository of any age. */
const HISTORY_LIMIT = 10_000;

/** The copies of each project path. `from` is the caller's folder. */
export async function findCopies(
  git: Git,
  snapshot: Snapshot,
  paths: string[],
  from: string,
): Promise<Copies[]> {
  const commits = headsOf(snapshot);
  const files = paths.map((path) => git.toRepositoryPath(path));
  const objects =
    files.length === 1 && !snapshot.isPartial
      ? await lookUp(
          git,
          commits.map((commit) => `${commit}:${files[0]}`),
        )
      : await lookUpByFolder(git, commits, files);
  const hasAll = (_: string, at: number): boolean =>
    paths.every((_, row) => objects[row * commits.length + at]);
  const pathspecs = files.map(literalPathspec);
  const [contents, deleted] = await Promise.all([
    readFiles(
      git,
      objects,
      files.flatMap((file) => commits.map(() => file)),
    ),
    // History that a branch with the file descends from holds no deletion that still stands.
    deletionsIn(git, commits, commits.filter(hasAll), pathspecs),
  ]);

  return Promise.all(
    paths.map(async (path, row) => {
      const byCommit = new Map(commits.map((commit, at) => [commit, contents[row * commits.length + at]]));
      const textAt = (commit: string | null): Content | null => byCommit.get(commit ?? "") ?? null;
      const own = deleted.filter((deletion) => deletion.path === path);
      const deletions = await Promise.all(
        own.map(({ commit }) => describeDeletion(git, snapshot, commit, path)),
      );
      return {
        committed: textAt(snapshot.repository.head),
        versions: groupByText([...snapshot.tips.values()], textAt),
        worktrees: snapshot.worktrees
          .filter(({ exists }) => exists)
          .map(({ top, branch, head }) => {
            const root = join(top, git.prefix);
            return {
              dir: spell(root, from),
              branch,
              head,
              text: readContent(root, path),
              committed: textAt(head),
            };
          }),
        orphaned: snapshot.worktrees.flatMap(({ exists, branch }) => (exists ? [] : (branch ?? []))),
        deletions: deletions.flat().filter(({ tips }) => tips.every((tip) => textAt(tip.commit) === null)),
      };
    }),
  );
}

/** The Markdown files that a folder has anywhere, or lost on a branch that is not merged yet. */
export async function findRecords(git: Git, snapshot: Snapshot, folder: string): Promise<string[]> {
  const commits = headsOf(snapshot);
  const tree = git.toRepositoryPath(folder);
  const settled = [...snapshot.tips.values()].filter(
    (tip) => tip.branch === snapshot.repository.defaultBranch,
  );
  const [listings, deleted] = await Promise.all([
    listFolders(
      git,
      commits.map((commit) => `${commit}:${tree}`),
    ),
    deletionsIn(
      git,
      commits,
      settled.map((tip) => tip.commit),
      [markdownPathspec(tree)],
    ),
  ]);
  const names = [...new Set(listings.flatMap((listing) => [...listing.keys()]))];
  return [
    ...names.filter((name) => name.endsWith(".md")).map((name) => posix.join(folder, name)),
    ...deleted.map(({ path }) => path),
    ...snapshot.worktrees.flatMap(({ top }) => markdownIn(join(top, git.prefix), folder)),
  ];
}

function headsOf({ tips, worktrees, repository }: Snapshot): string[] {
  const heads = [repository, ...worktrees].flatMap(({ head }) => head ?? []);
  return [...new Set([...heads, ...[...tips.values()].map((tip) => tip.commit)])];
}

function groupByText(tips: Tip[], textAt: (commit: string) => Content | null): Version[] {
  const versions = new Map<Content, Version>();
  for (const tip of tips) {
    const text = textAt(tip.commit);
    if (text === null) continue;
    if (!versions.has(text)) versions.set(text, { text, tips: [] });
    versions.get(text)?.tips.push(tip);
  }
  return [...versions.values()];
}

async function deletionsIn(
  git: Git,
  commits: string[],
  excluded: string[],
  pathspecs: string[],
): Promise<{ commit: string; path: string }[]> {
  const skipped = new Set(excluded);
  if (commits.every((commit) => skipped.has(commit))) return [];
  const input = await git.list(["rev-list", "--no-merges", `--max-count=${HISTORY_LIMIT}`, "--stdin"], {
    input: commits.map((commit) => (skipped.has(commit) ? `^${commit}` : commit)),
  });
  if (input.length === 0) return [];
  // A command line has a limit, and the caller picks out its own paths anyway.
  const limits = pathspecs.length <= 100 ? pathspecs : [":(glob)**/*.md"];
  const args = ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--diff-filter=D", "--", ...limits];
  let commit = "";
  return (await git.list(args, { input })).flatMap((field) => {
    if (!/^[0-9a-f]{40,64}$/.test(field)) return { commit, path: git.toProjectPath(field) };
    commit = field;
    return [];
  });
}

async function describeDeletion(
  git: Git,
  snapshot: Snapshot,
  commit: string,
  path: string,
): Promise<Deletion[]> {
  const [[text], refs] = await Promise.all([
    readNamed(git, [`${commit}^:${git.toRepositoryPath(path)}`]),
    git.list(["for-each-ref", "--format=%(refname)", "--contains", commit, "refs/heads", "refs/remotes"]),
  ]);
  return text ? [{ commit, text, tips: refs.flatMap((ref) => snapshot.tips.get(ref) ?? []) }] : [];
}

/** Each file in each commit. This takes more processes than asking by name, but far less work for many. */
async function lookUpByFolder(git: Git, commits: string[], files: string[]): Promise<(GitObject | null)[]> {
  const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/") + 1);
  const folders = [...new Set(files.map(folderOf))];
  const listings = await listFolders(
    git,
    folders.flatMap((folder) => commits.map((commit) => `${commit}:${folder}`)),
  );
  const ids = files.flatMap((file) => {
    const [first, name] = [folders.indexOf(folderOf(file)) * commits.length, posix.basename(file)];
    return commits.map((_, at) => listings[first + at]?.get(name));
  });
  const distinct = [...new Set(ids)].filter((id) => id !== undefined);
  const objects = await lookUp(git, distinct);
  // A copy that a partial clone never fetched is not a copy that does not exist.
  const unfetched = distinct.find((_, at) => objects[at] === null);
  if (unfetched) throw new Error(`this partial clone lacks a copy of the record; run: git show ${unfetched}`);
  const byId = new Map(objects.map((object) => [object?.id, object]));
  return ids.map((id) => byId.get(id) ?? null);
}
