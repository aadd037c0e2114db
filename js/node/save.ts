// One lock covers a record's read, check and write.

import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { RecordInput } from "../lib/handoff.js";
import type { Failure, Host, SavedAnswer, WriteAnswer } from "../lib/types.generated.js";
import { codeOf, fileAt, fileToWrite, replaceFile } from "./files.js";
import { LockBusy, withLock } from "./lock.js";
import { read, type Site } from "./sites.js";

export async function save(
  site: Site | Failure,
  verb: (record: RecordInput, host: Host) => Promise<WriteAnswer | Failure>,
  { timeoutMs, mayCreate }: { timeoutMs: number; mayCreate?: boolean },
): Promise<SavedAnswer | Failure> {
  if (isFailure(site)) return site;
  const file = fileAt(site.root, site.path ?? "");
  const attempt = async (target: string | null): Promise<SavedAnswer | Failure> => {
    const answer = await verb(read(site), site.host);
    if (isFailure(answer)) return answer;
    const { text, files = [], ...saved } = answer;
    if (target === null || !answer.changed) return saved;
    await replaceFile(target, text);
    for (const { path, text } of files) {
      try {
        await replaceFile(fileToWrite(site.root, path), text);
      } catch (error) {
        return failure("io", `the record was written, but not ${path}: ${messageOf(error)}`);
      }
    }
    return saved;
  };
  try {
    if (site.options.dryRun || file === null) return await attempt(null);
    if (!existsSync(dirname(file))) {
      // A refusal must not leave an empty folder behind.
      const trial = await attempt(null);
      if (isFailure(trial) || !mayCreate) return trial;
      mkdirSync(dirname(file), { recursive: true });
    }
    return await withLock(file, timeoutMs, () => attempt(file));
  } catch (error) {
    if (error instanceof LockBusy) return failure("locked", `nothing was written: ${error.message}`);
    if (codeOf(error) === undefined) throw error;
    return failure("io", `nothing was written: ${messageOf(error)}`);
  }
}
