// The files that `validate` reads, from the work tree or the index, grouped by project.

import { statSync } from "node:fs";
import { basename, dirname, join, posix, relative } from "node:path";
import type { Content, ProjectFiles } from "../lib/types.generated.js";
import { isInside, markdownIn, readContent, toPosix } from "./files.js";
import { Git } from "./git/git.js";
import { lookUp, readFiles } from "./git/objects.js";
import { CONFIG_FILE, findRoots, type Roots } from "./root.js";

export interface Scope extends Roots {
  /** Absolute files and folders. None means this project and every one below it. */
  paths: string[];
  /** Where a configuration puts its records, or null if it is invalid. */
  folderOf(config: Content | null): string | null;
  timeoutMs: number;
}

const CONFIGS = `:(glob)**/${CONFIG_FILE}`;

export async function gatherWorkTree(scope: Scope): Promise<ProjectFiles[]> {
  const isFolder = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const wanted = new Map<string, Set<string>>();
  const add = (root: string, paths: string[]): void => {
    const known = wanted.get(root) ?? new Set();
    for (const path of paths) known.add(path);
    wanted.set(root, known);
  };
  for (const path of scope.paths.length > 0 ? scope.paths : [scope.root]) {
    const folder = isFolder(path) ? path : dirname(path);
    const roots = findRoots(folder, isInside(scope.root, folder) ? scope.root : folder);
    if (folder !== path) {
      add(roots.root, basename(path) === CONFIG_FILE ? [] : [toPosix(relative(roots.root, path))]);
      continue;
    }
    for (const root of [roots.root, ...(await projectsBelow(folder, roots, scope.timeoutMs))]) {
      const own = scope.folderOf(readContent(root, CONFIG_FILE));
      const records = own === null ? [] : markdownIn(root, own);
      add(
        root,
        records.filter((record) => isInside(folder, join(root, record))),
      );
    }
  }
  return [...wanted].map(([root, paths]) => ({
    root: toPosix(relative(scope.root, root)),
    config: readContent(root, CONFIG_FILE),
    records: [...paths].map((path) => ({ path, text: readContent(root, path) })),
  }));
}

async function projectsBelow(folder: string, { top }: Roots, timeoutMs: number): Promise<string[]> {
  if (top === null) return [];
  const git = new Git(top, top, timeoutMs);
  const configs = await git.list([
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
    "--",
    CONFIGS,
  ]);
  return configs.map((config) => dirname(join(top, config))).filter((root) => isInside(folder, root));
}

/** Only what the commit would change, so that a record nobody touched never blocks it. */
export async function gatherStaged(scope: Scope & { top: string }): Promise<ProjectFiles[]> {
  const { top, root, paths, timeoutMs } = scope;
  const git = new Git(top, root, timeoutMs);
  const [changed, configs, unmerged] = await Promise.all([
    git.list(["diff", "--cached", "-z", "--name-only", "--no-renames", "--no-relative", "--diff-filter=d"]),
    git.list(["ls-files", "-z", "--", CONFIGS]),
    git.list(["ls-files", "-z", "--unmerged"]),
  ]);
  const conflicted = new Set(unmerged.map((entry) => entry.slice(entry.indexOf("\t") + 1)));
  const read = async (files: string[]): Promise<(Content | null)[]> => {
    const contents = await readFiles(
      git,
      await lookUp(
        git,
        files.map((file) => `:0:${file}`),
      ),
    );
    const reason = "the file has an unresolved merge conflict in the index";
    return files.map((file, at) =>
      conflicted.has(file) ? { unreadable: "inaccessible", reason } : (contents[at] ?? null),
    );
  };
  const within = paths.length > 0 ? paths : [root];
  const staged = changed.filter((file) => within.some((path) => isInside(path, join(top, file))));

  const prefixes = [...new Set([git.prefix || ".", ...configs.map(posix.dirname)])];
  const stagedConfigs = await read(prefixes.map((prefix) => posix.join(prefix, CONFIG_FILE)));
  const projects = prefixes.map(async (prefix, at): Promise<ProjectFiles[]> => {
    // A configuration that git does not track still says where the records are.
    const config = stagedConfigs[at] ?? readContent(join(top, prefix), CONFIG_FILE);
    const folder = scope.folderOf(config);
    const isRecord = (file: string): boolean =>
      folder === null
        ? isInside(join(top, prefix), join(top, file))
        : posix.dirname(file) === posix.join(prefix, folder);
    const files = staged.filter((file) => file.endsWith(".md") && isRecord(file));
    if (files.length === 0 && !staged.includes(posix.join(prefix, CONFIG_FILE))) return [];
    const texts = await read(files);
    const records = files.map((file, index) => ({
      path: posix.relative(`/${prefix}`, `/${file}`),
      text: texts[index],
    }));
    return [{ root: git.toProjectPath(prefix), config, records }];
  });
  return (await Promise.all(projects)).flat();
}
