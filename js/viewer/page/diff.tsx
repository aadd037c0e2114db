import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GateView } from "../gather.js";
import { Notice } from "./parts/layout.js";
import { usePaged } from "./parts/table.js";

interface FileDiff {
  path: string;
  lines: Line[];
}

interface Line {
  role: "added" | "removed" | "kept" | "note";
  before?: number;
  after?: number;
  text: string;
}

/** Files start open until they have this many lines between them. */
const OPEN_LINES = 600;

export function Diff({ diff }: { diff: NonNullable<GateView["diff"]> }): VNode {
  const patch = "patch" in diff ? diff.patch : "";
  const files = useMemo(
    () =>
      patch
        .split(/^diff --git /m)
        .slice(1)
        .map(parseFile),
    [patch],
  );
  if ("fault" in diff) return <Notice tone="waiting">The diff is not checked: {diff.fault}.</Notice>;
  const { withheld } = diff;
  if (files.length === 0 && withheld.length === 0) return <p class="muted">No file under review differs.</p>;
  let room = OPEN_LINES;
  const fits = ({ lines }: FileDiff): boolean => {
    const isOpen = lines.length <= room || files.length === 1;
    room -= isOpen ? lines.length : 0;
    return isOpen;
  };
  return (
    <div class="diff">
      {withheld.length > 0 && (
        <Notice tone="waiting">
          Not shown, since their names mark them as secrets: {withheld.join(", ")}
        </Notice>
      )}
      {files.map((file) => (
        <ChangedFile key={file.path} file={file} startsOpen={fits(file)} />
      ))}
    </div>
  );
}

function ChangedFile({ file, startsOpen }: { file: FileDiff; startsOpen: boolean }): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const [lines, more] = usePaged(file.lines, 400, "lines");
  const count = (role: Line["role"]): number => file.lines.filter((line) => line.role === role).length;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {file.path}{" "}
        {count("added") + count("removed") === 0 ? (
          <span class="muted">binary, empty, or a change of mode</span>
        ) : (
          <>
            <ins>+{count("added")}</ins> <del>−{count("removed")}</del>
          </>
        )}
      </summary>
      {isOpen &&
        lines.map(({ role, before, after, text }, at) => (
          <div key={at} class={`line ${role}`}>
            <span class="number">{before}</span>
            <span class="number">{after}</span>
            <code>{text}</code>
          </div>
        ))}
      {isOpen && more}
    </details>
  );
}

function parseFile(section: string): FileDiff {
  const [header = "", ...rest] = section.replace(/\n$/, "").split("\n");
  const lines: Line[] = [];
  let at: { before: number; after: number } | undefined;
  for (const text of rest) {
    const [, before, after] = /^@@ -(\d+)\S* \+(\d+)/.exec(text) ?? [];
    if (before !== undefined) at = { before: Number(before), after: Number(after) };
    if (at === undefined && /^(index|---|\+\+\+) /.test(text)) continue;
    if (at === undefined || !/^[-+ ]/.test(text)) lines.push({ role: "note", text });
    else if (text[0] === "+") lines.push({ role: "added", after: at.after++, text });
    else if (text[0] === "-") lines.push({ role: "removed", before: at.before++, text });
    else lines.push({ role: "kept", before: at.before++, after: at.after++, text });
  }
  // There are no renames, so the header is the same name twice.
  const name = header.slice(header.length / 2 + 1);
  return {
    path: (name.startsWith('"') ? name.slice(1, -1).replace(/\\(["\\])/g, "$1") : name).slice("b/".length),
    lines,
  };
}
