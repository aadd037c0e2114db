import { decode } from "../../lib/decode.js";
import type { Content } from "../../lib/types.generated.js";
import { MAX_BYTES } from "../files.js";
import type { Git } from "./git.js";

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

/** Resolves each name (`<commit>:<path>`, `:<path>` or a revision) to its object, in one process. */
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

/** Stores files of the work tree as a commit would. A path in double quotes is read as a C string. */
export async function storeFiles(git: Git, paths: string[]): Promise<void> {
  const input = paths.filter((path) => !/^"|[\n\r]/.test(path));
  await git.run(["-c", "core.safecrlf=false", "hash-object", "-w", "--stdin-paths"], { input });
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

/** The content of each file, named as `<commit>:<path>` or `:0:<path>`. */
export async function readNamed(git: Git, names: string[]): Promise<(Content | null)[]> {
  const paths = names.map((name) => name.slice(name.indexOf(":", 1) + 1));
  return readFiles(git, await lookUp(git, names), paths);
}

/**
 * The content that a checkout would give each file that `lookUp` found. `paths` has each one's path.
 * Equal files give the identical value.
 */
export async function readFiles(
  git: Git,
  objects: (GitObject | null)[],
  paths: string[],
): Promise<(Content | null)[]> {
  const isSmall = (object: GitObject | null | undefined): object is GitObject =>
    object?.type === "blob" && object.size <= MAX_BYTES;
  const [stored, filtered] = await Promise.all([
    readObjects(git, objects.filter(isSmall)),
    withFilters(git, [...new Set(paths.filter((_, at) => isSmall(objects[at])))]),
  ]);
  const contents = new Map<string, Content | Promise<Content>>();
  const contentOf = (object: GitObject | null, at: number): Content | Promise<Content> | null => {
    if (object?.type !== "blob") return null;
    const { id } = object;
    const bytes = stored.get(id);
    if (bytes === undefined) return { unreadable: "too-large" };
    const path = paths[at] ?? "";
    const content = contents.get(id) ?? (filtered.has(path) ? checkOut(git, id, path) : decode(bytes));
    contents.set(id, content);
    return content;
  };
  return Promise.all(objects.map(contentOf));
}

/** The paths that git stores in another form than the work tree has, as it does under git-crypt. */
async function withFilters(git: Git, paths: string[]): Promise<Set<string>> {
  const filters = [...(await attributeOf(git, "filter", paths))];
  return new Set(
    filters.flatMap(([path, value]) => (value === "unspecified" || value === "unset" ? [] : path)),
  );
}

/** What `.gitattributes` says of each path. */
export async function attributeOf(git: Git, name: string, paths: string[]): Promise<Map<string, string>> {
  const values = new Map<string, string>();
  if (paths.length === 0) return values;
  const fields = await git.list(["check-attr", "-z", "--stdin", name], { input: paths, terminator: "\0" });
  for (let at = 0; at < fields.length; at += 3) {
    const [path = "", , value = ""] = fields.slice(at, at + 3);
    values.set(path, value);
  }
  return values;
}

async function checkOut(git: Git, id: string, path: string): Promise<Content> {
  return decode((await git.run(["cat-file", "--filters", `--path=${path}`, id])).stdout);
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
