import { existsSync, statSync } from "node:fs";
import { relative } from "node:path";
import { localTime } from "../lib/clock.js";
import type { ForgeChoice, Host } from "../lib/types.generated.js";
import { once } from "./batch.js";
import { readContent } from "./files.js";
import { forgeHost, NO_FORGE } from "./forge/host.js";
import { findSite, upstreamOf } from "./forge/site.js";
import { Git } from "./git/git.js";
import { gitHost, NO_REPOSITORY } from "./git/host.js";
import { takeSnapshot } from "./git/snapshot.js";
import { findRecords } from "./git/versions.js";
import { isInside, realPath, toPosix } from "./paths.js";
import { find, markdownIn } from "./patterns.js";
import type { Roots } from "./root.js";
import { fullPathOf } from "./shared.js";
import { mainRoot } from "./worktrees.js";

export interface HostSettings extends Roots {
  /** The folder that printed commands will run in. */
  from: string;
  forge: ForgeChoice;
  timeoutMs: number;
}

/** A host for one call. It remembers what it reads, so the next call needs a new one. */
export function nodeHost({ root, top, from, forge, timeoutMs }: HostSettings): Host {
  const git = top === null ? null : new Git(top, root, timeoutMs);
  const snapshot = git && once(() => takeSnapshot(git));
  const site = once(async () => findSite(git, await snapshot?.(), forge));
  const upstream = once(async () => (snapshot ? upstreamOf(await snapshot(), site) : null));
  return {
    ...(git && snapshot ? gitHost(git, snapshot, upstream, from) : NO_REPOSITORY),
    ...(forge === "none" ? NO_FORGE : forgeHost(site, root, timeoutMs)),
    ...fileHost(root),
    async records({ folder }) {
      const elsewhere = git && snapshot ? await findRecords(git, await snapshot(), folder) : [];
      const paths = [...new Set([...markdownIn(root, folder), ...elsewhere])];
      return paths.sort().map((path) => ({ path, text: readContent(root, path) }));
    },
  };
}

/** Returns the callbacks that need no git. With these alone, the core treats git's facts as unchecked. */
export function fileHost(root: string): Host {
  return {
    localTime,
    fileExists: ({ path }) => existsSync(fullPathOf(root, path)),
    modified: ({ path }) =>
      statSync(fullPathOf(root, path), { throwIfNoEntry: false })?.mtime.toISOString() ?? null,
    projectPath({ absolute }) {
      const file = realPath(absolute);
      const home = [root, mainRoot(root)].find((folder) => folder !== null && isInside(folder, file));
      return home ? toPosix(relative(home, file)) : null;
    },
    session: () => process.env.HANDOFF_SESSION || null,
    readFile: ({ path }) => readContent(root, path),
    filesBelow: (question) => find(root, { ...question, deep: true }),
  };
}
