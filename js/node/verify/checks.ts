// Implements `verify`: the core orders the checks, they run with no lock held, and the core concludes under one.

import { join } from "node:path";
import { failure, isFailure, messageOf } from "../../lib/failure.js";
import type { CheckOrder, CommandRun, Failure, SavedChecksAnswer } from "../../lib/types.generated.js";
import type { ChecksOptions } from "../options.js";
import { type ProjectResolver, read } from "../resolver.js";
import { save } from "../save.js";
import { DEFAULT_LIMIT_MS, withRunner } from "./runner.js";

export async function verify(
  resolver: ProjectResolver,
  target: string | undefined,
  { task, only, baseline, full, ...options }: ChecksOptions,
): Promise<SavedChecksAnswer | Failure> {
  const { checks } = resolver.handoff;
  const named = await resolver.locate(target, { full });
  if (isFailure(named)) return named;
  const query = { task: task == null ? undefined : String(task), only, baseline };
  const order = await checks.order(named.path === null ? named.options : read(named), query, named.host);
  if (isFailure(order)) return order;

  let ran: CommandRun[];
  try {
    ran = await runAll(order.commands, named.root, options);
  } catch (error) {
    return failure("io", `the checks did not run to their end, so nothing was logged: ${messageOf(error)}`);
  }
  // The first host remembers the work tree as it was before the run.
  const resolved = await resolver.locate(join(named.root, order.path), { full });
  return save(resolved, (record, host) => checks.conclude(record, { order, ran }, host), resolver.timeoutMs);
}

/** One after the other, since two checks may need the same port or folder. */
function runAll(
  checks: CheckOrder[],
  cwd: string,
  { timeoutMs: limit, onProgress }: ChecksOptions,
): Promise<CommandRun[]> {
  return withRunner(async (run) => {
    const ran: CommandRun[] = [];
    for (const check of checks) {
      const timeoutMs = limit ?? (check.timeout === null ? DEFAULT_LIMIT_MS : check.timeout * 1000);
      onProgress?.(check);
      const result = await run({ ...check, timeoutMs }, { cwd });
      onProgress?.(check, result);
      ran.push(result);
    }
    return ran;
  });
}
