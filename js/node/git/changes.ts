// What commits change, and what a commit of the work tree would.

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { ChangedFile, Commit } from "../../lib/types.generated.js";
import type { Git } from "./git.js";

/** Whatever the user's settings are. */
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

/** A write's lock and its temporary file are there only while it runs. */
const OUR_FILES = ["md.lock", "md.lock.recovery", "log.lock", "log.lock.recovery", "md.tmp"].map(
  (suffix) => `:(exclude,glob)**/.*.${suffix}`,
);

/** What a commit of the work tree would change, against a commit or else HEAD. */
export function findUncommitted(git: Git, base?: string): Promise<ChangedFile[]> {
  return withAllStaged(git, async (env) => {
    const fields = await git.list(
      ["diff", "--cached", "--numstat", ...RAW_DIFF, ...(base ? [base] : []), "--"],
      { env },
    );
    return inProject(git, parseDiff(fields).get("") ?? []);
  });
}

/** The same as a patch, for some of the project's paths. */
export function patchUncommitted(git: Git, base: string | undefined, paths: string[]): Promise<string> {
  const wanted = new Set(paths.map((path) => git.toRepositoryPath(path)));
  const diff = [
    ...["-c", "core.quotePath=false", "-c", "diff.suppressBlankEmpty=false"],
    "diff",
    "--src-prefix=a/",
    "--dst-prefix=b/",
    "--cached",
    "--no-renames",
    "--no-relative",
    "--no-ext-diff",
    "--no-color",
    ...(base ? [base] : []),
  ];
  return withAllStaged(git, async (env) => {
    // A command line has room for only so many paths.
    const changed = (await git.list([...diff, "--name-only", "-z", "--"], { env })).filter((path) =>
      wanted.has(path),
    );
    let patch = "";
    while (changed.length > 0) {
      const some = changed.splice(0, 200).map((path) => `:(top,literal)${path}`);
      patch += (await git.run([...diff, "--", ...some], { env })).stdout.toString();
    }
    return patch;
  });
}

/**
 * Only `git add` knows what a file becomes in a commit: filters, line ends, links and submodules.
 * So it runs, on an index and an object store that are thrown away.
 */
async function withAllStaged<Result>(
  git: Git,
  look: (env: Record<string, string>) => Promise<Result>,
): Promise<Result> {
  const [index = "", objects = ""] = (await findStores(git)).map((path) => resolve(git.top, path));
  const scratch = fs.mkdtempSync(join(tmpdir(), "handoff-"));
  try {
    const env = { GIT_INDEX_FILE: join(scratch, "index"), GIT_OBJECT_DIRECTORY: join(scratch, "objects") };
    fs.mkdirSync(join(env.GIT_OBJECT_DIRECTORY, "info"), { recursive: true });
    fs.writeFileSync(join(env.GIT_OBJECT_DIRECTORY, "info", "alternates"), `${objects}\n`);
    copyIndex(index, env.GIT_INDEX_FILE);
    const settings = [
      `hooksPath=${scratch}`,
      "splitIndex=false",
      "safecrlf=false",
      "compression=0",
      "fsync=none",
    ];
    // A file that git cannot add, such as a nested repository with no commit, is in no commit either.
    const add = ["add", "-A", "--ignore-errors", "--", ".", ...OUR_FILES];
    await git.run([...settings.flatMap((setting) => ["-c", `core.${setting}`]), ...add], {
      env,
      tolerate: 1,
    });
    return await look(env);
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

/** The index and the object store. Git is asked only if they may have been moved. */
async function findStores(git: Git): Promise<string[]> {
  const { GIT_INDEX_FILE, GIT_OBJECT_DIRECTORY } = process.env;
  return !GIT_INDEX_FILE && !GIT_OBJECT_DIRECTORY && fs.existsSync(join(git.top, ".git", "objects"))
    ? [".git/index", ".git/objects"]
    : git.list(["rev-parse", "--git-path", "index", "--git-path", "objects"]);
}

/** These commits with their files, in the order given. A merge has none. */
export async function describeCommits(git: Git, ids: string[]): Promise<Commit[]> {
  if (ids.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "--numstat", ...RAW_DIFF];
  const files = parseDiff(await git.list(args, { input: ids }));
  return ids.map((id) => ({ id, files: inProject(git, files.get(id) ?? []) }));
}

/** By ancestry, since commits made in one second have no order by date. */
export async function oldestFirst(git: Git, ids: string[]): Promise<string[]> {
  const wanted = new Set(ids);
  if (wanted.size < 2) return [...wanted];
  const [base] = await git.list(["merge-base", "--octopus", ...wanted], { tolerate: 1 });
  const input = base === undefined ? [...wanted] : [...wanted, `^${base}`];
  const later = await git.list(["rev-list", "--topo-order", "--reverse", "--stdin"], { input });
  return [base ?? "", ...later].filter((id) => wanted.has(id));
}

function inProject(git: Git, files: ChangedFile[]): ChangedFile[] {
  return files.map((file) => ({ ...file, path: git.toProjectPath(file.path) }));
}

/** The files under each commit's line in a raw diff, or under "" if it names none. */
export function parseDiff(fields: string[]): Map<string, ChangedFile[]> {
  let files = new Map<string, ChangedFile>();
  const commits = new Map([["", files]]);
  const rest = fields.values();
  for (const field of rest) {
    const [, added, removed, counted] = /^([\d-]+)\t([\d-]+)\t(.*)$/s.exec(field) ?? [];
    if (field.startsWith(":")) {
      const [path = "", blob = ""] = [rest.next().value, field.split(" ")[3]];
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
