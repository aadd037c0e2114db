// What commits change. All that are asked for together are read by one process.

import { batched } from "../batch.js";
import type { Git } from "./git.js";
import type { Node } from "./graph.js";

/** One text for each file that a commit changes. Line numbers and context are left out. */
export type Patch = string[];

/** Each request gets its heading, so the answers can be told apart by their order. */
const DIFF_TREE = ["diff-tree", "--stdin", "--always", "--root", "-r", "--no-renames"];

/** A node is compared with its first parent, which may be any commit. */
export class Diffs {
  readonly #files: (request: string) => Promise<string[]>;
  readonly #patches = new Map<string, (request: string) => Promise<Patch>>();

  constructor(readonly git: Git) {
    this.#files = batched((requests: string[]) => readFiles(git, requests));
  }

  /** Paths start from the top of the work tree. */
  async files(node: Node): Promise<string[]> {
    return node.id === node.parents[0] ? [] : this.#files(requestFor(node));
  }

  patch(node: Node, pathspecs: string[]): Promise<Patch> {
    const key = pathspecs.join("\0");
    const read = this.#patches.get(key) ?? batched((all: string[]) => readPatches(this.git, all, pathspecs));
    this.#patches.set(key, read);
    return read(requestFor(node));
  }
}

/** Git remembers a parent that it is given, so no request may rely on a commit's own. */
function requestFor({ id, parents: [parent] }: Node): string {
  return parent === undefined ? id : `${id} ${parent}`;
}

async function readFiles(git: Git, input: string[]): Promise<string[][]> {
  const answers: string[][] = [];
  const fields = (await git.list([...DIFF_TREE, "--raw", "-z"], { input })).values();
  for (const field of fields) {
    if (field.startsWith(":")) answers.at(-1)?.push(fields.next().value ?? "");
    else answers.push([]);
  }
  return answers;
}

async function readPatches(git: Git, input: string[], pathspecs: string[]): Promise<Patch[]> {
  const { stdout } = await git.run([...DIFF_TREE, "-p", "-U0", "--full-index", "--", ...pathspecs], {
    input,
  });
  // Every line of a hunk starts with `+`, `-` or `\`, so file content cannot pass for a heading.
  const [, ...answers] = `\n${stdout.toString("latin1")}`.split(/\n[0-9a-f]{40,64}(?=\n)/);
  return answers.map((text) => text.replace(/\n$/, "").split("\ndiff --git ").slice(1).map(withoutPositions));
}

function withoutPositions(file: string): string {
  // For a binary file, the blob ids are all there is to compare.
  return file.includes("\nBinary files ") ? file : file.replace(/\n(index |@@ )[^\n]*/g, "");
}
