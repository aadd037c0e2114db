// Changes compared by what they do, since a rebase or squash gives them new commits.

import type { Git } from "./git.js";

/** One text for each file that a commit changes. Line numbers and context are left out. */
export type Patch = string[];

/** A request is a commit, or `<commit> <base>` for everything between the two. Keyed by commit. */
export async function readPatches(
  git: Git,
  requests: string[],
  pathspecs: string[],
): Promise<Map<string, Patch>> {
  const args = [
    "diff-tree",
    "--stdin",
    "-r",
    "-p",
    "-U0",
    "--full-index",
    "--no-renames",
    "--",
    ...pathspecs,
  ];
  const { stdout } = await git.run(args, { input: requests });
  // Every line of a hunk starts with `+`, `-` or `\`, so file content cannot pass for a header.
  const [, ...parts] = `\n${stdout.toString("latin1")}`.split(/\n([0-9a-f]{40,64})(?=\n)/);
  const patches = new Map<string, Patch>();
  for (let at = 0; at < parts.length; at += 2) {
    const files = (parts[at + 1] ?? "").replace(/\n$/, "").split("\ndiff --git ").slice(1);
    patches.set(parts[at] ?? "", files.map(withoutPositions));
  }
  return patches;
}

function withoutPositions(file: string): string {
  // For a binary file, the blob ids are all there is to compare.
  return file.includes("\nBinary files ") ? file : file.replace(/\n(index |@@ )[^\n]*/g, "");
}

/** The newest of the commits that between them make every wanted patch, each commit at most one. */
export function commitCovering(wanted: Patch[], newestFirst: Map<string, Patch>): string | undefined {
  const unused = new Map([...newestFirst].reverse().map(([commit, patch]) => [commit, new Set(patch)]));
  for (const patch of wanted) {
    const match = [...unused].find(([, files]) => patch.every((file) => files.has(file)));
    if (match === undefined) return undefined;
    unused.delete(match[0]);
  }
  return [...newestFirst.keys()].find((commit) => !unused.has(commit));
}
