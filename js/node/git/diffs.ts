// Reads how two commits differ. All the diffs that are asked for together share one process.

import type { PatchId } from "../../lib/types.generated.js";
import { batched } from "../batch.js";
import type { Git } from "./git.js";

/** `--always` prints a heading for every request, so the answers can be told apart by their order. */
const DIFF_TREE = ["diff-tree", "--stdin", "--always", "--root", "-r", "--no-renames"];

/** Commits are full hashes that git has. `from` is null if `to` has no parent. */
export class Diffs {
  readonly #paths: (request: string) => Promise<string[]>;
  readonly #ids: (request: string) => Promise<string[]>;

  constructor(git: Git) {
    this.#paths = batched((requests: string[]) => readPaths(git, requests));
    this.#ids = batched((requests: string[]) => readPatchIds(git, requests));
  }

  async paths(from: string | null, to: string): Promise<string[]> {
    return from === to ? [] : this.#paths(requestFor(from, to));
  }

  /** Git prints the patches in the order of the paths, which spares reading its quoted file names. */
  async patchIds(from: string | null, to: string): Promise<PatchId[]> {
    if (from === to) return [];
    const [paths, ids] = await Promise.all([this.paths(from, to), this.#ids(requestFor(from, to))]);
    if (ids.length !== paths.length) throw new Error(`git's patch for ${to} does not fit its list of files`);
    return ids.map((id, at) => ({ path: paths[at] ?? "", id }));
  }
}

/** Git remembers a parent that it is given, so no request may rely on a commit's own. */
function requestFor(from: string | null, to: string): string {
  return from === null ? to : `${to} ${from}`;
}

async function readPaths(git: Git, input: string[]): Promise<string[][]> {
  const answers: string[][] = [];
  const fields = (await git.list([...DIFF_TREE, "--raw", "-z"], { input })).values();
  for (const field of fields) {
    if (field.startsWith(":")) answers.at(-1)?.push(git.toProjectPath(fields.next().value ?? ""));
    else answers.push([]);
  }
  return answers;
}

/** `git patch-id --verbatim` gives such ids too, but takes a process for each file. */
async function readPatchIds(git: Git, input: string[]): Promise<string[][]> {
  const [{ stdout }, { createHash }] = await Promise.all([
    git.run([...DIFF_TREE, "-p", "-U0", "--full-index"], { input }),
    // This module is slow to load and few answers need it, so it is imported late.
    import("node:crypto"),
  ]);
  // Every line of a hunk starts with `+`, `-` or `\`, so file content cannot pass for a heading.
  const [, ...answers] = `\n${stdout.toString("latin1")}`.split(/\n[0-9a-f]{40,64}(?=\n)/);
  return answers.map((answer) =>
    patchesIn(answer).map((patch) => createHash("sha256").update(patch, "latin1").digest("hex")),
  );
}

/**
 * Splits a diff into one patch per file. A file that became a link has two sections under the same heading.
 */
function patchesIn(diff: string): string[] {
  const byHeading = new Map<string, string>();
  for (const section of diff.replace(/\n$/, "").split("\ndiff --git ").slice(1)) {
    const [heading = ""] = section.split("\n", 1);
    byHeading.set(heading, (byHeading.get(heading) ?? "") + withoutPositions(section));
  }
  return [...byHeading.values()];
}

function withoutPositions(section: string): string {
  // For a binary file, the blob ids are all there is to compare.
  return section.includes("\nBinary files ") ? section : section.replace(/\n(index |@@ )[^\n]*/g, "");
}
