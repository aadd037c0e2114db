// Runs the commands of `loop verify`, up to the first that fails.

import { messageOf } from "../../lib/failure.js";
import type { CommandRun, VerifyOrder } from "../../lib/types.generated.js";
import { type Site, withRunner } from "./runner.js";
import { inWorktree } from "./worktree.js";

interface Outcome {
  ran: CommandRun[];
  /** Why the commands could not be run, or were interrupted. */
  fault: string | null;
}

export async function runLoopCommands(
  { commands, reports, at }: VerifyOrder,
  root: string,
  timeoutMs: number,
): Promise<Outcome> {
  const ran: CommandRun[] = [];
  try {
    await withRunner((run) => {
      const runAll = async (site: Site): Promise<void> => {
        for (const command of commands) {
          const report = reports && Object.hasOwn(reports, command) ? reports[command] : null;
          const result = await run({ command, report, timeoutMs }, site);
          ran.push(result);
          if (result.exit !== 0) return;
        }
      };
      const isInPlace = at === null || commands.length === 0;
      return isInPlace ? runAll({ cwd: root }) : inWorktree(root, at, timeoutMs, runAll);
    });
    return { ran, fault: null };
  } catch (error) {
    return { ran, fault: `verify could not run: ${messageOf(error)}` };
  }
}
