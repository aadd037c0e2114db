// One lock covers a record's read, check and write.

import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { RecordInput } from "../lib/handoff.js";
import type { Failure, Host, WriteAnswer } from "../lib/types.generated.js";
import { codeOf, isInside, realPath, replaceFile } from "./files.js";
import { LockBusy, withLock } from "./lock.js";
import type { SavedAnswer } from "./options.js";
import { read, type Site } from "./sites.js";

export async function save(
  site: Site | Failure,
  verb: (record: RecordInput, host: Host) => Promise<WriteAnswer | Failure>,
  { timeoutMs, mayCreate }: { timeoutMs: number; mayCreate?: boolean },
): Promise<SavedAnswer | Failure> {
  if (isFailure(site)) return site;
  const file = realPath(join(site.root, site.path ?? ""));
  const attempt = async (isReal: boolean): Promise<SavedAnswer | Failure> => {
    const answer = await verb(read(site), site.host);
    if (isFailure(answer)) return answer;
    const { text, ...saved } = answer;
    if (isReal && answer.changed) await replaceFile(file, text);
    return saved;
  };
  try {
    if (site.options.dryRun || !isInside(site.root, file)) return await attempt(false);
    if (!existsSync(dirname(file))) {
      // A refusal must not leave an empty folder behind.
      const trial = await attempt(false);
      if (isFailure(trial) || !mayCreate) return trial;
      mkdirSync(dirname(file), { recursive: true });
    }
    return await withLock(file, timeoutMs, () => attempt(true));
  } catch (error) {
    if (error instanceof LockBusy) return failure("locked", `nothing was written: ${error.message}`);
    if (codeOf(error) === undefined) throw error;
    return failure("io", `nothing was written: ${messageOf(error)}`);
  }
}
