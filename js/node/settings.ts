// Reads a project's configuration, and resolves symbolic links among its folders.

import { join, relative } from "node:path";
import { isFailure } from "../lib/failure.js";
import type { Handoff } from "../lib/handoff.js";
import type { Content, Failure, Layout, Options } from "../lib/types.generated.js";
import { readContent } from "./files.js";
import { isInside, realPath, toPosix } from "./paths.js";
import { CONFIG_FILE } from "./root.js";
import { isShared } from "./shared.js";

export interface Settings extends Pick<Options, "links"> {
  config: Content | null;
  /** This is a failure if the configuration is invalid. */
  layout: Layout | Failure;
}

export function settingsAt(
  handoff: Handoff,
  root: string,
  { config = readContent(root, CONFIG_FILE), full }: { config?: Content | null; full?: boolean } = {},
): Settings {
  const layout = handoff.layout({ config, full });
  const folders = isFailure(layout) ? [] : layout.patterns.map(({ folder }) => folder);
  const found = folders
    .filter((folder) => !isShared(folder))
    .flatMap((folder) => linksOnTheWay(root, folder));
  if (found.length === 0) return { config, layout };
  const links = Object.fromEntries(found);
  return { config, links, layout: handoff.layout({ config, links, full }) };
}

/** Lists the folder and those above it that a symbolic link puts elsewhere in the project. */
function linksOnTheWay(root: string, folder: string): [written: string, real: string][] {
  const real = realPath(join(root, folder));
  const path = toPosix(relative(root, real));
  if (path === folder || !isInside(root, real)) return [];
  return [[folder, path], ...linksOnTheWay(root, folder.split("/").slice(0, -1).join("/"))];
}
