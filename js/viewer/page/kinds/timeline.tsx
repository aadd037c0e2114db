// Draws a loop's seats over time. A stretch in which nothing ran is drawn short.

import type { VNode } from "preact";
import type { Chronicle, Moment, Shift } from "../../../lib/types.generated.js";
import { Badge, SIGNS, type Tone } from "../parts/badge.js";
import { Scroller } from "../parts/layout.js";
import { Table, usePaged } from "../parts/table.js";

/** These sizes are in pixels. */
const SIZE = { busy: 620, least: 9, idle: 14, tail: 110, lane: 26, tick: 130 };

const SEATS: Record<string, string> = { "test-writer": "tests", developer: "dev", "code-reviewer": "review" };

const LEGEND: [Tone, string][] = [
  ["busy", "running"],
  ["good", "passed"],
  ["warning", "findings or concerns"],
  ["bad", "failed"],
  ["off", "lost"],
];

export function Timeline({ chronicle }: { chronicle: Chronicle }): VNode {
  const { shifts, caps } = chronicle;
  const { left, width, ticks } = scaleOf(chronicle);
  const span = (start: Moment, end: Moment | null | undefined): { left: string; width: string } => ({
    left: `${(100 * left(start)) / width}%`,
    width: `${(100 * ((end ? left(end) : width) - left(start))) / width}%`,
  });
  const all = [...Map.groupBy(shifts, ({ task }) => task)];
  // In a long loop, the tasks that run and then the latest ones are those that have room.
  const runs = ([, own]: [string, Shift[]]): number =>
    Number(own.some(({ outcome }) => outcome === "running"));
  const [chosen, more] = usePaged(
    all.toReversed().sort((one, other) => runs(other) - runs(one)),
    40,
    "tasks",
  );
  const tasks = all.filter((task) => chosen.includes(task));
  return (
    <>
      <Scroller isAtEnd>
        <div
          class="timeline"
          style={{ minWidth: `${width}px` }}
          role="img"
          aria-label="Seats over time; the table below has the same"
        >
          <span />
          <div class="lanes ticks">
            {ticks.map((tick) => (
              <span key={tick.line} style={{ left: span(tick, null).left }}>
                {clockOf(tick.time)}
              </span>
            ))}
          </div>
          <b>Cap</b>
          <div class="lanes">
            {caps.length === 0 && <span class="muted label">never ruled on</span>}
            {caps.map(({ at, cap }, index) => (
              <span key={at.line} class="bar cap" style={span(at, caps[index + 1]?.at)} title={`cap ${cap}`}>
                <span class="label">{cap}</span>
              </span>
            ))}
          </div>
          {tasks.map(([task, own]) => {
            const lanes = lanesOf(own);
            return [
              <b key={task}>{task}</b>,
              <div
                key={`${task} lanes`}
                class="lanes"
                style={{ height: `${(Math.max(...lanes) + 1) * SIZE.lane + 4}px` }}
              >
                {own.map((shift, at) => (
                  <span
                    key={shift.start.line}
                    class={`bar ${toneOf(shift)}`}
                    style={{
                      ...span(shift.start, endOf(shift)),
                      top: `${(lanes[at] ?? 0) * SIZE.lane + 3}px`,
                    }}
                    title={[seatOf(shift), shift.model, shift.outcome, lengthOf(shift)]
                      .filter(Boolean)
                      .join(" · ")}
                  >
                    {SIGNS[toneOf(shift)]} {SEATS[shift.seat] ?? shift.seat}{" "}
                    {shift.round && `r${shift.round}`}
                  </span>
                ))}
              </div>,
            ];
          })}
        </div>
      </Scroller>
      {more}
      <p class="row">
        {LEGEND.map(([tone, meaning]) => (
          <Badge key={tone} tone={tone}>
            {meaning}
          </Badge>
        ))}
      </p>
      <details>
        <summary>As a table</summary>
        <Table
          rows={shifts}
          empty=""
          columns={{
            Task: ({ task }) => task,
            Seat: seatOf,
            Model: ({ model }) => model,
            Started: ({ start }) => clockOf(start.time),
            Took: lengthOf,
            Outcome: ({ outcome }) => outcome,
          }}
        />
      </details>
    </>
  );
}

export function clockOf(time: number | null): string {
  const parts = {
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  } as const;
  return time === null ? "" : new Date(time * 1000).toLocaleString([], parts);
}

/** Events are ordered by their ledger lines and not their times, because a clock can step back. */
function scaleOf({ shifts, caps }: Chronicle): { left(at: Moment): number; width: number; ticks: Moment[] } {
  const events = [
    ...caps.map(({ at }) => ({ at, opens: 0 })),
    ...shifts.flatMap(({ start, end, outcome }) => [
      { at: start, opens: outcome === "lost" ? 0 : 1 },
      ...(end ? [{ at: end, opens: -1 }] : []),
    ]),
  ].sort((one, other) => one.at.line - other.at.line);
  let open = 0;
  const gaps = events.map(({ at, opens }, index) => {
    const next = events[index + 1]?.at.time ?? null;
    open += opens;
    return {
      at,
      isBusy: open > 0,
      seconds: next === null || at.time === null ? 0 : Math.max(next - at.time, 0),
    };
  });
  const busy = gaps.reduce((sum, { isBusy, seconds }) => sum + (isBusy ? seconds : 0), 0);
  const perSecond = Math.max(SIZE.busy, shifts.length * 36) / Math.max(busy, 1);
  const lefts = new Map<number, number>();
  const ticks: Moment[] = [];
  let x = 0;
  let lastTick = Number.NEGATIVE_INFINITY;
  for (const { at, isBusy, seconds } of gaps) {
    lefts.set(at.line, x);
    if (at.time !== null && x - lastTick >= SIZE.tick) {
      ticks.push(at);
      lastTick = x;
    }
    x += isBusy ? Math.max(seconds * perSecond, SIZE.least) : Math.min(seconds * perSecond, SIZE.idle);
  }
  return { left: ({ line }) => lefts.get(line) ?? 0, width: x + SIZE.tail, ticks };
}

/** A verify and a review run side by side, so a task may need two lanes. */
function lanesOf(shifts: Shift[]): number[] {
  const takenUntil: number[] = [];
  return shifts.map((shift) => {
    const free = takenUntil.findIndex((line) => line < shift.start.line);
    const lane = free < 0 ? takenUntil.length : free;
    takenUntil[lane] = endOf(shift)?.line ?? Number.POSITIVE_INFINITY;
    return lane;
  });
}

function endOf({ start, end, outcome }: Shift): Moment | null {
  return outcome === "lost" ? start : end;
}

function toneOf({ outcome }: Shift): Tone {
  if (outcome === "running") return "busy";
  if (outcome === "lost") return "off";
  if (["DONE", "clean", "exit=0"].includes(outcome)) return "good";
  return outcome === "BLOCKED" || outcome.startsWith("exit=") ? "bad" : "warning";
}

function seatOf({ seat, round }: Shift): string {
  return round === null ? seat : `${seat}, round ${round}`;
}

function lengthOf({ start, end }: Shift): string {
  if (start.time === null || end?.time == null) return "";
  const seconds = end.time - start.time;
  if (seconds < 0) return "unknown; the clock stepped back";
  return seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
