// Waits until a person has lifted a stop. It only reads.

import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isFailure } from "../lib/failure.js";
import { waitsForPerson } from "../lib/listed.js";
import type { Failure, Overview, ShowAnswer } from "../lib/types.generated.js";
import { ChangeDigest } from "./change-digest.js";
import { RecentForge, refreshPeriod } from "./forge/recent.js";
import type { WaitOptions } from "./options.js";
import { type ProjectResolver, read } from "./resolver.js";
import { fullPathOf } from "./shared.js";

const DEFAULT_WAIT_MS = 3_600_000;
const POLL_MS = 400;

type Answer = ShowAnswer | Failure;

export async function wait(resolver: ProjectResolver, target: string, options: WaitOptions): Promise<Answer> {
  const { full, timeoutMs = DEFAULT_WAIT_MS, signal } = options;
  const [deadline, forge] = [Date.now() + timeoutMs, new RecentForge()];
  const show = async (isFull: boolean | undefined): Promise<Answer> => {
    const resolved = await resolver.locate(target, { full: isFull });
    return isFailure(resolved) ? resolved : resolver.handoff.show(read(resolved), forge.over(resolved.host));
  };
  const located = await resolver.locate(target, {});
  if (isFailure(located)) return located;
  const digest = new ChangeDigest(resolver.at(located.root));
  digest.watch([located.path ?? ""]);
  // The digest is taken first, so that a change during the reading is not missed.
  const stamp = async (): Promise<string> => `${refreshPeriod()} ${await digest.take()}`;
  let seen = await stamp();
  let stop = await show(true);
  if (isFailure(stop) || !isForPerson(stop)) return show(full);

  while (Date.now() < deadline) {
    await sleep(Math.min(POLL_MS, deadline - Date.now()));
    signal?.throwIfAborted();
    const now = await stamp();
    if (now === seen) continue;
    seen = now;
    const answer = await show(true);
    // A record may be broken for a moment, in an editor or a merge.
    if (isFailure(answer) || answer.caption?.may_pass) continue;
    if (stop.caption?.may_pass && isForPerson(answer)) stop = answer;
    if (!isForPerson(answer) || wordsOf(answer) !== wordsOf(stop)) break;
  }
  return show(full);
}

/** Names the record of an answer for good, since `show` with no target may choose another later. */
export function targetOf({ record }: ShowAnswer, root: string): string {
  const file = fullPathOf(root, record?.path ?? "");
  return existsSync(file) ? file : (record?.id ?? "");
}

/** Where `show` has no one record to give, a wait is for the only one that waits, here or in another worktree. */
export function onlyWaiting(
  overview: Overview | Failure,
  id: string | undefined,
): { path: string; dir?: string } | null {
  if (isFailure(overview)) return null;
  const here = overview.records.filter(waitsForPerson);
  const [only, ...others] = [...here, ...(overview.elsewhere ?? [])].filter(
    (row) => row.id === (id ?? row.id),
  );
  return only !== undefined && others.length === 0 ? only : null;
}

function isForPerson({ caption }: ShowAnswer): boolean {
  return caption?.attention === "person";
}

/** These change with a new stop, and when a person says something at the old one. */
function wordsOf({ caption, remarks = [], comments }: ShowAnswer): string {
  return JSON.stringify([caption?.headline, remarks.filter((remark) => remark.with !== "note"), comments]);
}
