// Shows a file's changed lines, unified or side by side, with the comments that a person is writing on them.

import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { LineComment } from "../../../lib/types.generated.js";
import type { Hunk } from "../../changes.js";
import { usePaged } from "../parts/table.js";
import { CommentBox, type Commenting, idOf } from "./comment.js";
import { type Line, linesOf, type Pair, pairsOf } from "./lines.js";

export interface HunksProps {
  path: string;
  hunks: Hunk[];
  isSplit: boolean;
  /** This is null where no decision could take a comment. */
  commenting: Commenting | null;
  /** Whether the removed lines are those of the file before the work. Only such a one can take a comment. */
  isAgainstBase: boolean;
}

type Row = { skipped: number } | { lines: Pair | [Line] };

const SIGNS = { added: "+", removed: "-", kept: " " };

export function Hunks({ path, hunks, isSplit, commenting, isAgainstBase }: HunksProps): VNode {
  const allRows = useMemo(() => rowsOf(hunks, path, isSplit), [hunks, path, isSplit]);
  const [rows, more] = usePaged(allRows, 500, "lines");
  const placeOf = (line: Line | undefined): LineComment | null => {
    if (line?.after !== undefined) return { file: path, line: line.after, text: "" };
    return line?.before !== undefined && isAgainstBase
      ? { file: path, line: line.before, text: "", removed: true }
      : null;
  };
  const written = new Map(commenting?.comments.map((comment) => [idOf(comment), comment]));
  const first = rows.flatMap((row) => ("lines" in row ? row.lines : [])).find(placeOf);

  const cell = (line: Line | undefined, side: number): VNode => {
    if (line === undefined) return <div key={side} class="line empty" />;
    const place = commenting && placeOf(line);
    const numbers = (isSplit ? [side === 0 ? line.before : line.after] : [line.before, line.after]).map(
      (number, at) => <span key={at} class="number" data-number={number} />,
    );
    return (
      <div key={side} class={`line ${line.role}`}>
        {place ? (
          <button
            type="button"
            class="gutter"
            aria-label={`Comment on ${place.removed ? "removed line" : "line"} ${place.line}`}
            tabIndex={line === first ? 0 : -1}
            onClick={() => commenting.begin(place)}
            onKeyDown={moveFocus}
          >
            {numbers}
          </button>
        ) : (
          <span class="gutter">{numbers}</span>
        )}
        <span class="sign">{SIGNS[line.role]}</span>
        <code>
          {line.pieces.map(({ text, syntax, isChanged }, at) =>
            isChanged ? (
              <mark key={at} class={syntax}>
                {text}
              </mark>
            ) : (
              <span key={at} class={syntax}>
                {text}
              </span>
            ),
          )}
        </code>
      </div>
    );
  };
  const commentsOn = (lines: (Line | undefined)[]): LineComment[] =>
    [...new Set(lines)].map(placeOf).flatMap((place) => (place && written.get(idOf(place))) ?? []);

  return (
    <div class="hunks">
      {rows.map((row, at) =>
        "skipped" in row ? (
          <div key={at} class="line note">
            {row.skipped} unchanged {row.skipped === 1 ? "line" : "lines"}
          </div>
        ) : (
          <Fragment key={at}>
            <div class="pairing">{row.lines.map(cell)}</div>
            {commenting &&
              commentsOn(row.lines).map((comment) => (
                <CommentBox key={idOf(comment)} comment={comment} commenting={commenting} />
              ))}
          </Fragment>
        ),
      )}
      {more}
    </div>
  );
}

function rowsOf(hunks: Hunk[], path: string, isSplit: boolean): Row[] {
  let next = 1;
  return hunks.flatMap((hunk): Row[] => {
    const skipped = hunk.newStart - next;
    next = hunk.newStart + hunk.newLines;
    const lines = linesOf(hunk, path);
    const rows = isSplit ? pairsOf(lines) : lines.map((line): [Line] => [line]);
    return [...(skipped > 0 ? [{ skipped }] : []), ...rows.map((lines) => ({ lines }))];
  });
}

/** A file has one stop for the Tab key, and the arrow keys go from line to line. */
function moveFocus(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by === undefined) return;
  event.preventDefault();
  const own = event.currentTarget as HTMLElement;
  const all = [...(own.closest(".hunks")?.querySelectorAll<HTMLElement>("button.gutter") ?? [])];
  all[all.indexOf(own) + by]?.focus();
}
