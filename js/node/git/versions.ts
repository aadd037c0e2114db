// Reads a file on every branch, and finds the commits that deleted it. All files share the same processes.

import { join, posix } from "node:path";
import type { Content, Tip, Version } from "../../lib/types.generated.js";
import { batched } from "../batch.js";
import { markdownIn } from "../patterns.js";
import { type Git, literalPathspec, markdownPathspec } from "./git.js";
import { type GitObject, listFolders, lookUp, readFiles } from "./objects.js";
import type { Snapshot } from "./snapshot.js";

/** Keeps the search for a deleted record quick in a repository of any age. */
const HISTORY_LIMIT = 10_000;

/** A file's object by commit, for the heads that have the file. */
type Objects = Map<string, GitObject>;

/** Both functions take a project path. */
export function versionReader(
  git: Git,
  snapshot: () => Promise<Snapshot>,
): { versions(path: string): Promise<Version[]>; deletions(path: string): Promise<string[]> } {
  const objectsOf = batched(async (paths: string[]) => lookUpInHeads(git, await snapshot(), paths));

  // Each path waits for its own objects, so that one which fails takes no other with it.
  const ofFound = <Value>(load: (paths: string[], objects: Objects[]) => Promise<Value[]>) => {
    const batch = batched(async (paths: string[]) => load(paths, await Promise.all(paths.map(objectsOf))));
    return (path: string): Promise<Value> => objectsOf(path).then(() => batch(path));
  };

  const versions = ofFound(async (paths, objects) => {
    const tips = [...(await snapshot()).tips.values()];
    const copies = paths.flatMap((path, at) =>
      tips.flatMap((tip) => {
        const object = objects[at]?.get(tip.commit);
        return object ? { path, tip, object } : [];
      }),
    );
    const texts = await readFiles(
      git,
      copies.map(({ object }) => object),
      copies.map(({ path }) => git.toRepositoryPath(path)),
    );
    const byPath = new Map(paths.map((path) => [path, new Map<Content, Tip[]>()]));
    for (const [at, { path, tip }] of copies.entries()) {
      const text = texts[at] ?? null;
      const byText = byPath.get(path);
      if (text === null || byText === undefined) continue;
      if (!byText.has(text)) byText.set(text, []);
      byText.get(text)?.push(tip);
    }
    return [...byPath.values()].map((byText) => [...byText].map(([text, tips]) => ({ text, tips })));
  });

  const deletions = ofFound(async (paths, objects) => {
    const heads = headsOf(await snapshot());
    // The callback may leave out the history of a head that has the file.
    const skipped = heads.filter((head) => objects.every((byCommit) => byCommit.has(head)));
    const pathspecs = paths.map((path) => literalPathspec(git.toRepositoryPath(path)));
    const found = await deletionsIn(git, heads, skipped, pathspecs);
    return paths.map((path) => found.filter((each) => each.path === path).map(({ commit }) => commit));
  });

  return { versions, deletions };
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
  // Too many pathspecs would overflow the command line, and the caller picks out its own paths anyway.
  const limits = pathspecs.length <= 100 ? pathspecs : [":(glob)**/*.md"];
  const args = ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--diff-filter=D", "--", ...limits];
  let commit = "";
  return (await git.list(args, { input })).flatMap((field) => {
    if (!/^[0-9a-f]{40,64}$/.test(field)) return { commit, path: git.toProjectPath(field) };
    commit = field;
    return [];
  });
}

async function lookUpInHeads(git: Git, snapshot: Snapshot, paths: string[]): Promise<Promise<Objects>[]> {
  const heads = headsOf(snapshot);
  const files = paths.map((path) => git.toRepositoryPath(path));
  const objects =
    files.length === 1 && !snapshot.isPartial
      ? await lookUp(
          git,
          heads.map((head) => `${head}:${files[0]}`),
        )
      : await lookUpByFolder(git, heads, files);
  return files.map(async (_, row) => {
    const byCommit: Objects = new Map();
    for (const [column, head] of heads.entries()) {
      const object = objects[row * heads.length + column];
      // A copy that a partial clone never fetched must not be reported as absent.
      if (typeof object === "string") {
        throw new Error(`this partial clone lacks a copy of the record; run: git show ${object}`);
      }
      if (object) byCommit.set(head, object);
    }
    return byCommit;
  });
}

/**
 * Looks up each file in each commit. This takes more processes than asking by name, but far less work for
 * many files. An object that is not in the repository is given as its id.
 */
async function lookUpByFolder(
  git: Git,
  commits: string[],
  files: string[],
): Promise<(GitObject | string | null)[]> {
  const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/") + 1);
  const folders = [...new Set(files.map(folderOf))];
  const listings = await listFolders(
    git,
    folders.flatMap((folder) => commits.map((commit) => `${commit}:${folder}`)),
  );
  const ids = files.flatMap((file) => {
    const first = folders.indexOf(folderOf(file)) * commits.length;
    const name = posix.basename(file);
    return commits.map((_, at) => listings[first + at]?.get(name));
  });
  const distinct = [...new Set(ids)].filter((id) => id !== undefined);
  const objects = await lookUp(git, distinct);
  const byId = new Map(objects.map((object) => [object?.id, object]));
  return ids.map((id) => (id === undefined ? null : (byId.get(id) ?? id)));
}
