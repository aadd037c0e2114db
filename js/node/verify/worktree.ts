// A temporary worktree at one commit, which finds its packages where the project has installed them.

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative, sep } from "node:path";
import { isFolder } from "../files.js";
import { Git } from "../git/git.js";
import { isInside, realPath } from "../paths.js";
import { findRoots } from "../root.js";
import type { Site } from "./runner.js";

const MODULES = "node_modules";
/** Where a workspace's package usually has the build that its siblings import, and that git ignores. */
const BUILDS = ["dist", "build", "lib"];
/** Without these, pnpm finds that the worktree has no installation of its own, and makes one. */
const NO_INSTALL = {
  npm_config_verify_deps_before_run: "false",
  pnpm_config_verify_deps_before_run: "false",
};

export async function inWorktree<Result>(
  root: string,
  commit: string,
  timeoutMs: number,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const top = findRoots(root).top ?? root;
  const limit = Math.max(timeoutMs, 60_000);
  // A git hook sets this variable to an index that does not belong to the new worktree.
  const env = { GIT_INDEX_FILE: undefined };
  const git = new Git(top, root, limit, env);
  const folder = realPath(fs.mkdtempSync(join(tmpdir(), "handoff-verify-")));
  const tree = join(folder, "tree");
  try {
    const noHooks = ["-c", `core.hooksPath=${join(folder, "no-hooks")}`];
    await git.run([...noHooks, "worktree", "add", "--quiet", "--detach", tree, commit]);
    const manifests = await new Git(tree, tree, limit, env).list([
      "ls-files",
      "-z",
      ":(glob)**/package.json",
    ]);
    const packages = new Set([relative(top, root) || ".", ".", ...manifests.map(dirname)]);
    const installed = [...packages]
      .map((dir) => join(dir, MODULES))
      .filter((dir) => isFolder(join(top, dir)));
    for (const modules of installed) {
      if (!fs.existsSync(join(tree, modules))) linkPackages(modules, top, tree);
    }
    const programs = installed.map((modules) => join(top, modules, ".bin"));
    const PATH = [process.env.PATH, ...programs].join(delimiter);
    return await work({ cwd: join(tree, relative(top, root)), env: { PATH, ...NO_INSTALL } });
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    await git.run(["worktree", "remove", "--force", "--force", tree], { tolerate: 128 });
  }
}

/**
 * Gives the worktree a folder of links, one for each package, so that an install there replaces links and leaves
 * the project's own packages alone. A workspace's package is linked to its copy in the worktree, or else the
 * commands would test the work tree's code.
 */
function linkPackages(folder: string, top: string, tree: string): void {
  fs.mkdirSync(join(tree, folder), { recursive: true });
  for (const name of fs.readdirSync(join(top, folder))) {
    const entry = join(folder, name);
    const real = realPath(join(top, entry));
    if (name.startsWith("@") || name === ".bin") {
      if (isFolder(real)) linkPackages(entry, top, tree);
    } else if (!name.startsWith(".") && fs.existsSync(real)) {
      const target = copyInWorktree(real, top, tree) ?? real;
      if (isFolder(real)) fs.symlinkSync(target, join(tree, entry), "junction");
      else if (process.platform !== "win32") fs.symlinkSync(target, join(tree, entry));
    }
  }
}

function copyInWorktree(real: string, top: string, tree: string): string | null {
  const path = relative(top, real);
  const copy = join(tree, path);
  if (!isInside(top, real) || path.split(sep).includes(MODULES) || !fs.existsSync(copy)) return null;
  for (const build of BUILDS) {
    if (isFolder(join(real, build)) && !fs.existsSync(join(copy, build))) {
      fs.cpSync(join(real, build), join(copy, build), { recursive: true });
    }
  }
  return copy;
}
