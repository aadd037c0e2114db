import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface TableProps<Row> {
  rows: Row[];
  /** Maps each column's heading to the function that renders its cells. */
  columns: Record<string, (row: Row) => ComponentChildren>;
  /** What stands in for a table with no rows. */
  empty: string;
}

export function Table<Row>({ rows, columns, empty }: TableProps<Row>): VNode {
  const [shown, more] = usePaged(rows, 50, "rows");
  if (rows.length === 0) return <p class="muted">{empty}</p>;
  return (
    <>
      <table class="stacking">
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, at) => (
            <tr key={at}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} data-heading={heading}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

/** The first items of a long list, and the button that shows more of them. */
export function usePaged<Item>(items: Item[], first = 200, noun = "records"): [Item[], VNode | null] {
  const [extra, setExtra] = useState(0);
  const left = items.length - first - extra;
  const step = Math.min(left, Math.max(first + 3 * extra, 500));
  const more = (
    <button type="button" class="more" onClick={() => setExtra(extra + step)}>
      Show {step} more {step === 1 ? noun.slice(0, -1) : noun}
      {step < left && ` of ${left}`}
    </button>
  );
  return [items.slice(0, first + extra), left > 0 ? more : null];
}
