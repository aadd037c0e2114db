// Finds the staged files that come from a merge in progress, and so are not the committer's work.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "./git.js";
import { lookUp } from "./objects.js";

export interface Merge {
  /** The commits that are being brought in. */
  sources: string[];
  /** Paths start from the top of the work tree. */
  isFromMerge(path: string): boolean;
}

/** Covers merges, squash merges and cherry-picks. */
export async function mergeUnderWay(git: Git): Promise<Merge> {
  const [gitDir, [head, picked, result]] = await Promise.all([
    git.folder(),
    lookUp(git, ["HEAD", "CHERRY_PICK_HEAD", "AUTO_MERGE"]),
  ]);
  const read = (name: string): string =>
    existsSync(join(gitDir, name)) ? readFileSync(join(gitDir, name), "utf8") : "";
  // While `pre-merge-commit` runs there is no MERGE_HEAD yet, only these variables.
  const named = [read("MERGE_HEAD"), read("SQUASH_MSG"), ...Object.keys(process.env)].join("\n");
  const hashes = [...named.matchAll(/^(?:commit |GITHEAD_)?([0-9a-f]{40,64})$/gm)].flatMap(
    ([, hash]) => hash ?? [],
  );
  const tips = (await lookUp(git, hashes)).flatMap((object) => object?.id ?? []);
  if (tips.length === 0 && !picked) return { sources: [], isFromMerge: () => false };

  const merged = await git.list(["rev-list", "--stdin"], { input: head ? [...tips, `^${head.id}`] : tips });
  const input = picked ? [...merged, picked.id] : merged;
  const [theirs, sinceResult] = await Promise.all([
    git.list(["diff-tree", "--stdin", "-r", "-c", "-z", "--root", "--name-only", "--no-commit-id"], {
      input,
    }),
    result && git.list(["diff-index", "--cached", "-z", "--name-only", result.id]),
  ]);
  const touched = new Set(theirs);
  const edited = sinceResult && new Set(sinceResult);
  // A squash lists every commit that it takes, the newest first.
  const sources = read("SQUASH_MSG") === "" ? tips : tips.slice(0, 1);
  return {
    sources: picked ? [...sources, picked.id] : sources,
    // Their change to a file that we renamed arrives under our name, as git's own result has it.
    isFromMerge: (path) =>
      touched.has(path) || (edited !== null && edited !== undefined && !edited.has(path)),
  };
}
