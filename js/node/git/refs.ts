// A repository's refs and remote settings. Where git's files are in their plainest form they are
// read directly, since starting git would take a fifth of a whole `show`.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "./git.js";

export interface Refs {
  /** Local and remote-tracking branches, in git's order. */
  branches: Ref[];
  /** The repository's own `remote.<name>.url` and `remote.<name>.promisor`, in the order written. */
  settings: [key: string, value: string][];
}

export interface Ref {
  name: string;
  commit: string;
  /** The ref that a symbolic one stands for. */
  target: string | null;
  isCurrent: boolean;
}

const FOLDERS = ["refs/heads", "refs/remotes"];
const REMOTE_SETTING = /^remote\..*\.(url|promisor)$/;

export async function askForRefs(git: Git): Promise<Refs> {
  const [lines, fields] = await Promise.all([
    git.list(["for-each-ref", "--format=%(HEAD)%09%(objectname)%09%(refname)%09%(symref)", ...FOLDERS]),
    git.list(["config", "--local", "--includes", "-z", "--get-regexp", REMOTE_SETTING.source], {
      tolerate: 1,
    }),
  ]);
  return {
    branches: lines.map((line) => {
      const [mark, commit = "", name = "", target] = line.split("\t");
      return { name, commit, target: target || null, isCurrent: mark === "*" };
    }),
    settings: fields.map((field) => field.split("\n", 2) as [string, string]),
  };
}

/** Null wherever git might read the files in another way, or would have something to say about them. */
export function readRefs(top: string): Refs | null {
  const dir = join(top, ".git");
  try {
    const settings = plainSettings(readFileSync(join(dir, "config"), "utf8"));
    const branches = settings && plainBranches(dir);
    return settings && branches && { branches, settings };
  } catch {
    // `.git` is a file, or a ref went while it was read.
    return null;
  }
}

function plainSettings(config: string): Refs["settings"] | null {
  const settings: Refs["settings"] = [];
  let section = "";
  for (const line of config.split("\n").filter((line) => !/^\s*([#;]|$)/.test(line))) {
    const [, name, subsection] = /^\[([a-z]+)(?: "([^"\\]+)")?\]$/.exec(line) ?? [];
    const [, key, value = ""] = /^\s*([a-zA-Z][\w-]*) = ([^"\\#;\s]+(?: [^"\\#;\s]+)*)$/.exec(line) ?? [];
    if (name === undefined ? key === undefined : /^(include|extensions)/.test(name)) return null;
    if (key === undefined) section = subsection === undefined ? `${name}` : `${name}.${subsection}`;
    else settings.push([`${section}.${key.toLowerCase()}`, value]);
  }
  return settings.filter(([key]) => REMOTE_SETTING.test(key));
}

function plainBranches(dir: string): Ref[] | null {
  const read = (path: string): string => readFileSync(join(dir, path), "utf8").trimEnd();
  // In this order, a ref that git packs meanwhile is still seen.
  const loose = FOLDERS.flatMap((folder) => filesIn(dir, folder)).map((name) => [name, read(name)] as const);
  const packed = existsSync(join(dir, "packed-refs")) ? read("packed-refs") : "";
  const rows = [...packed.matchAll(/^(\S+) (refs\/(?:heads|remotes)\/.*)$/gm)];
  const values = new Map([...rows.map(([, value = "", name = ""]) => [name, value] as const), ...loose]);

  const head = read("HEAD");
  const branches = [...values.keys()].sort().map((name) => {
    const target = /^ref: (.*)$/.exec(values.get(name) ?? "")?.[1] ?? null;
    return { name, commit: values.get(target ?? name) ?? "", target, isCurrent: head === `ref: ${name}` };
  });
  const isPlain = ({ name, commit }: Ref): boolean =>
    /^(?!0+$)[0-9a-f]{40}$/.test(commit) && /^[\w-]+([./][\w-]+)+$/.test(name) && !/\.lock(\/|$)/.test(name);
  return branches.every(isPlain) && branches.some(({ isCurrent, target }) => isCurrent && target === null)
    ? branches
    : null;
}

function filesIn(dir: string, folder: string): string[] {
  if (!existsSync(join(dir, folder))) return [];
  return readdirSync(join(dir, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(dir, path) : path;
  });
}
