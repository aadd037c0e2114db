// Shows a file's changed lines, unified or side by side, with the comments that a person is writing on them.

import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Hunk } from "../../changes.js";
import type { DraftComment } from "../gate/draft.js";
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
  version?: string;
  /** Shows the lines between the hunks too. */
  onExpand?(): void;
}

type Row = { skipped: number } | { lines: Pair | [Line] };

const SIGNS = { added: "+", removed: "-", kept: " " };

export function Hunks({
  path,
  hunks,
  isSplit,
  commenting,
  isAgainstBase,
  version = "",
  onExpand,
}: HunksProps): VNode {
  const allRows = useMemo(() => rowsOf(hunks, path, isSplit), [hunks, path, isSplit]);
  const placeOf = (line: Line | undefined): DraftComment | null => {
    const empty = { file: path, text: "", code: line?.text ?? "", version };
    if (line?.after !== undefined) return { ...empty, line: line.after };
    return line?.before !== undefined && isAgainstBase
      ? { ...empty, line: line.before, removed: true }
      : null;
  };
  const written = new Map(commenting?.comments.map((comment) => [idOf(comment), comment]));
  const commentsOn = (lines: (Line | undefined)[]): DraftComment[] =>
    [...new Set(lines)].map(placeOf).flatMap((place) => (place && written.get(idOf(place))) ?? []);
  const lastCommented =
    written.size === 0
      ? 0
      : allRows.findLastIndex((row) => "lines" in row && commentsOn(row.lines).length > 0);
  const [rows, more] = usePaged(allRows, Math.max(500, lastCommented + 20), "lines");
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
            id={isSplit && side === 0 && line.role === "kept" ? undefined : `on-${idOf(place)}`}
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

  return (
    <div class="hunks">
      {rows.map((row, at) =>
        "skipped" in row ? (
          <div key={at} class="line note">
            <button type="button" class="link" disabled={onExpand === undefined} onClick={onExpand}>
              {row.skipped} unchanged {row.skipped === 1 ? "line" : "lines"}
            </button>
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
