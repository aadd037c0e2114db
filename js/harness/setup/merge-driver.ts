// Has git merge records through the tool. That takes a block in `.gitattributes`, which is cloned, and a command
// in the clone's own configuration, which is not.

import { posix } from "node:path";
import type { Pattern } from "../../lib/types.generated.js";
import { escapeGlob, type Git } from "../../node/git/git.js";
import { blockPart } from "./block.js";
import { shellLaunch } from "./launching.js";
import type { Part } from "./part.js";
import type { Place } from "./place.js";

export const DRIVER_KEY = "merge.handoff.driver";

export function attributesPart({ patterns }: Place): Part {
  const lines = patterns.map((pattern) => `${globOf(pattern)} merge=handoff`);
  return blockPart("merge driver", ".gitattributes", lines);
}

/**
 * Git takes whatever a driver leaves in `%A`, and adds no markers of its own. So unless the tool says that it has
 * written the result, git's text merge runs, and neither side is dropped.
 */
export function driverCommand(place: Place): string {
  const { lines, isFound, run } = shellLaunch(place);
  const merge = `${run} merge-file %A %O %B --path=%P --marker-size=%L`;
  const asText = "git merge-file -L ours -L base -L theirs --marker-size=%L %A %O %B || exit 1";
  const finding = lines.map((line) => line.replaceAll("%", "%%"));
  const outcomes = `merged) ;; conflict) exit 1 ;; *) ${asText} ;;`;
  return [...finding, `case $(${isFound} && ${merge}) in ${outcomes} esac`].join("; ");
}

export async function readDriver(git: Git): Promise<string | null> {
  const values = await git.list(["config", "--local", "-z", "--get", DRIVER_KEY], { tolerate: 1 });
  return values[0] ?? null;
}

export async function writeDriver(git: Git, command: string | null): Promise<void> {
  const change = command === null ? ["--unset-all", DRIVER_KEY] : ["--replace-all", DRIVER_KEY, command];
  await git.run(["config", "--local", ...change]);
}

function globOf({ folder, suffix, deep }: Pattern): string {
  const glob = posix.join("/", escapeGlob(folder), deep ? "**" : "", `*${escapeGlob(suffix)}`);
  // Git reads a pattern in double quotes as a C string.
  return /[\s"]/.test(glob) ? JSON.stringify(glob) : glob;
}
