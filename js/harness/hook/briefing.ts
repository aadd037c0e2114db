// Builds what an agent is told at the start of a session. It is worded as facts, because orders from a hook
// can be taken for a prompt injection.

import type { ListAnswer, ListRow } from "../../lib/types.generated.js";

const MAX_LENGTH = 999;

export function briefing(list: ListAnswer, isNewProcess: boolean): string | null {
  const { help, untracked = 0 } = list;
  if (list.records.length === 0) return null;
  // Task files that are only read yield to the records that are tracked.
  const tracked = list.records.slice(0, list.records.length - untracked);
  const records = tracked.length > 0 ? tracked : list.records;
  const show = help[0]?.run ?? "handoff show <id>";
  const hasLostSeats = isNewProcess && records.some(({ kind }) => kind === "loop");
  const text = (count: number): string =>
    [
      tracked.length > 0
        ? "This project tracks its work with handoff. The open records and their next actions:"
        : "handoff reads this project's task files, and tracks none of them yet. Those with open tasks:",
      ...records.slice(0, count).map(line),
      ...(count < records.length ? [`- and ${records.length - count} more`] : []),
      `\`${show}\` gives the reason and the exact commands, and work on a record starts there.`,
      ...(hasLostSeats ? ["For a loop, `--resume` says that the seats of an earlier session are gone."] : []),
    ].join("\n");
  let count = 0;
  while (count < records.length && text(count + 1).length <= MAX_LENGTH) count++;
  return text(count).slice(0, MAX_LENGTH);
}

function line({ id, kind, position, action }: ListRow): string {
  return `- ${id} (${kind}, ${position}): ${action}`.replace(/\p{Cc}/gu, " ");
}
