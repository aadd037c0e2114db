// Reads what `validate` needs from the index or from a range of commits, grouped by project.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { isFailure } from "../lib/failure.js";
import type { ChangedFile, CommitRange, Content, ProjectFiles, Source } from "../lib/types.generated.js";
import { readContent } from "./files.js";
import type { Scope } from "./gather.js";
import { parseDiff, RAW_DIFF } from "./git/changes.js";
import { Git } from "./git/git.js";
import { type Merge, mergeUnderWay } from "./git/merge.js";
import { lookUp, readNamed } from "./git/objects.js";
import { CONFIGS } from "./packages.js";
import { isInside } from "./paths.js";
import { matches } from "./patterns.js";
import { CONFIG_FILE } from "./root.js";

/** Two states of the repository. Paths start from the top of the work tree. */
interface Difference extends Merge {
  files: ChangedFile[];
  before(paths: string[]): Promise<(Content | null)[]>;
  after(paths: string[]): Promise<(Content | null)[]>;
  range?: CommitRange;
}

/** Compares the index with HEAD. With `since`, it compares HEAD with its merge base with that revision. */
export async function gatherCommit(scope: Scope & { top: string }, since?: string): Promise<ProjectFiles[]> {
  const { top, root, paths, timeoutMs } = scope;
  const git = new Git(top, root, timeoutMs);
  const [difference, configFiles] = await Promise.all([
    since === undefined ? staged(git) : committedSince(git, since),
    git.list(["ls-files", "-z", "--", CONFIGS]),
  ]);
  const isUnder = (folders: string[], path: string): boolean =>
    folders.some((folder) => isInside(folder, join(top, path)));
  const within = paths.length > 0 ? paths : [root];
  const untracked = projectsAround(top, difference.files);
  const prefixes = [...new Set([git.prefix || ".", ...configFiles.map(posix.dirname), ...untracked])];
  const configs = await difference.after(prefixes.map((prefix) => posix.join(prefix, CONFIG_FILE)));

  const projects = prefixes.map((prefix, at) => {
    // A configuration that git does not track still says where the records are.
    const config = configs[at] ?? readContent(join(top, prefix), CONFIG_FILE);
    const { links, layout } = scope.settingsAt(join(top, prefix), config);
    const patterns = isFailure(layout) ? null : layout.patterns;
    const local = (path: string): string => posix.relative(`/${prefix}`, `/${path}`);
    const isRecord = ({ path }: ChangedFile): boolean =>
      patterns?.some((pattern) => matches(pattern, local(path))) ??
      (path.endsWith(".md") && !local(path).startsWith("../"));
    return {
      prefix,
      config,
      links,
      local,
      isValid: patterns !== null,
      records: difference.files.filter(isRecord),
    };
  });
  const allRecords = new Set(projects.flatMap(({ records, isValid }) => (isValid ? records : [])));
  const own = difference.files.filter(
    ({ path }) => !difference.isFromMerge(path) && (paths.length === 0 || isUnder(paths, path)),
  );

  const gathered = projects.map(
    async ({ prefix, config, links, local, isValid, records }): Promise<ProjectFiles[]> => {
      const inScope = records.filter(({ path }) => isUnder(within, path));
      const present = inScope.filter(({ blob }) => blob !== null).map(({ path }) => path);
      const compared = inScope.filter(({ path }) => !difference.isFromMerge(path)).map(({ path }) => path);
      const changed = own.filter((file) => !allRecords.has(file) || !local(file.path).startsWith("../"));
      const configFile = posix.join(prefix, CONFIG_FILE);
      const isTouched =
        present.length > 0 ||
        difference.files.some(({ path }) => path === configFile && isUnder(within, path));
      // An open gate blocks changes anywhere in the repository, but a broken project blocks only its own.
      // A range that changes nothing in sum may still have set a halt and reverted it.
      const hasCommits = difference.range !== undefined && difference.range.base !== difference.range.tip;
      const mayHold = isValid && (changed.length > 0 || hasCommits) && isUnder([root], prefix);
      if (!isTouched && !mayHold) return [];

      const sources = (names: string[], texts: (Content | null)[]): Source[] =>
        names.map((path, at) => ({ path: local(path), text: texts[at] }));
      const [after, before] = await Promise.all([difference.after(present), difference.before(compared)]);
      const commit = {
        changed: changed.map((file) => ({ ...file, path: local(file.path) })),
        before: sources(compared, before),
        range: difference.range,
        merged: difference.sources,
      };
      const named = present.filter((path) => paths.includes(join(top, path))).map(local);
      return [
        { root: git.toProjectPath(prefix), config, links, records: sources(present, after), named, commit },
      ];
    },
  );
  return (await Promise.all(gathered)).flat();
}

/** The folders above changed Markdown files that have a configuration on disk, tracked or not. */
function projectsAround(top: string, files: ChangedFile[]): string[] {
  const folders = new Set(
    files.filter(({ path }) => path.endsWith(".md")).map(({ path }) => posix.dirname(path)),
  );
  for (const folder of folders) folders.add(posix.dirname(folder));
  return [...folders].filter((folder) => existsSync(join(top, folder, CONFIG_FILE)));
}

async function staged(git: Git): Promise<Difference> {
  const [fields, merge] = await Promise.all([
    git.list(["diff", "--cached", ...RAW_DIFF]),
    mergeUnderWay(git),
  ]);
  // The fields come in pairs: a line that ends with the kind of change, and the path.
  const conflicted = new Set(fields.filter((_, at) => at % 2 === 1 && fields[at - 1]?.endsWith(" U")));
  const reason = "the file has an unresolved merge conflict in the index";
  // A conflicted file has no single content, but it must not look deleted, so it gets an empty blob id.
  const files = (parseDiff(fields).get("") ?? []).map((file) =>
    conflicted.has(file.path) ? { ...file, blob: "" } : file,
  );
  return {
    files,
    ...merge,
    before: (paths) => filesAt(git, "HEAD", paths),
    after: async (paths) =>
      (await filesAt(git, ":0", paths)).map((text, at) =>
        conflicted.has(paths[at] ?? "") ? { unreadable: "inaccessible", reason } : text,
      ),
  };
}

async function committedSince(git: Git, revision: string): Promise<Difference> {
  const [other, head] = await lookUp(git, [`${revision}^{commit}`, "HEAD"]);
  const [base] = other && head ? await git.list(["merge-base", other.id, head.id], { tolerate: 1 }) : [];
  if (base === undefined || !head || !other) {
    const fault = other ? `HEAD shares no history with ${revision}` : `git has no commit ${revision}`;
    throw new Error(`${fault}; a shallow clone must fetch it first`);
  }
  const [fields, differing] = await Promise.all([
    git.list(["diff-tree", "-r", ...RAW_DIFF, base, head.id]),
    git.list(["diff-tree", "-r", "-z", "--name-only", other.id, head.id]),
  ]);
  const own = new Set(differing);
  return {
    files: parseDiff(fields).get("") ?? [],
    sources: [other.id],
    // A file that is the same in the revision came from there, by a cherry-pick.
    isFromMerge: (path) => !own.has(path),
    before: (paths) => filesAt(git, base, paths),
    after: (paths) => filesAt(git, head.id, paths),
    range: { base, tip: head.id },
  };
}

async function filesAt(git: Git, revision: string, paths: string[]): Promise<(Content | null)[]> {
  const names = paths.map((path) => `${revision}:${path}`);
  return readNamed(git, names);
}
