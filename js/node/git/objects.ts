import type { Content } from "../../lib/types.generated.js";
import { decode, MAX_BYTES } from "../files.js";
import type { Git } from "./git.js";

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

/** What each name (`<commit>:<path>`, `:<path>`, a revision) stands for, in one process. */
export async function lookUp(git: Git, names: string[]): Promise<(GitObject | null)[]> {
  if (names.length === 0) return [];
  // A line break would shift every later answer, so such a name is asked as one that cannot exist.
  const input = names.map((name) => (/[\n\r]/.test(name) ? ".." : name));
  const lines = await git.list(["cat-file", "--batch-check"], { input });
  return lines.map((line) => {
    const [, id, type, size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(line) ?? [];
    return id && type ? { id, type, size: Number(size) } : null;
  });
}

/** The bytes of each distinct object, by id. */
async function readObjects(git: Git, objects: GitObject[]): Promise<Map<string, Buffer>> {
  const sizes = new Map(objects.map(({ id, size }) => [id, size]));
  const bytes = new Map<string, Buffer>();
  if (sizes.size === 0) return bytes;
  const { stdout } = await git.run(["cat-file", "--batch"], { input: [...sizes.keys()] });
  let offset = 0;
  for (const [id, size] of sizes) {
    const start = stdout.indexOf("\n", offset) + 1;
    bytes.set(id, stdout.subarray(start, start + size));
    offset = start + size + 1;
  }
  return bytes;
}

/** The content of each file that `lookUp` found. Equal files give the identical value. */
export async function readFiles(git: Git, objects: (GitObject | null)[]): Promise<(Content | null)[]> {
  const small = objects.filter(
    (object): object is GitObject => object?.type === "blob" && object.size <= MAX_BYTES,
  );
  const bytes = await readObjects(git, small);
  const contents = new Map([...bytes].map(([id, blob]) => [id, decode(blob)]));
  return objects.map((object) =>
    object?.type === "blob" ? (contents.get(object.id) ?? { unreadable: "too-large" }) : null,
  );
}

/** The id of each file in each folder (`<commit>:<path>`), by its name. */
export async function listFolders(git: Git, folders: string[]): Promise<Map<string, string>[]> {
  const objects = await lookUp(git, folders);
  const trees = objects.filter((object): object is GitObject => object?.type === "tree");
  const listings = new Map(
    [...(await readObjects(git, trees))].map(([id, tree]) => [id, entriesOf(id, tree)]),
  );
  return objects.map((object) => listings.get(object?.id ?? "") ?? new Map());
}

/** Each entry of a tree is `<mode> <name>\0` and a binary id. */
function entriesOf(id: string, tree: Buffer): Map<string, string> {
  const entries = new Map<string, string>();
  for (let offset = 0; offset < tree.length; ) {
    const end = tree.indexOf(0, offset);
    const name = tree.toString("utf8", tree.indexOf(" ", offset) + 1, end);
    offset = end + 1 + id.length / 2;
    entries.set(name, tree.toString("hex", end + 1, offset));
  }
  return entries;
}
