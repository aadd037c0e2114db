// Chooses the folder that a call is about. A client may move to another worktree while the server goes on running.

import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isFolder } from "../node/files.js";
import { isInside, realPath } from "../node/paths.js";
import { findRoots } from "../node/root.js";
import { commonFolder } from "../node/worktrees.js";

/** The server's own folder stays while the client has it. In another worktree, its twin is taken. */
export function folderAmong(roots: { uri: string }[], own: string): string {
  const files = roots.filter(({ uri }) => uri.startsWith("file:"));
  const folders = files.map(({ uri }) => realPath(fileURLToPath(uri))).filter(isFolder);
  const { top } = findRoots(own);
  const isInOtherWorktree = (folder: string): boolean =>
    findRoots(folder).top !== top &&
    commonFolder(folder) !== null &&
    commonFolder(folder) === commonFolder(own);
  const [first] = folders;
  if (first === undefined || folders.some((folder) => isInside(folder, own) && !isInOtherWorktree(folder))) {
    return own;
  }
  const twin = join(first, relative(top ?? own, own));
  return isInOtherWorktree(first) && isFolder(twin) ? twin : first;
}
