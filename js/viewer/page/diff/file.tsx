// Shows one file of a review, which folds once it is marked as viewed.

import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LineComment } from "../../../lib/types.generated.js";
import { countLines, type FileChange, type Hunk } from "../../changes.js";
import { Prose } from "../parts/layout.js";
import { idOf } from "./comment.js";
import { Hunks, type HunksProps } from "./hunks.js";
import { wholeFile } from "./whole.js";

interface FileProps extends Omit<HunksProps, "path" | "hunks"> {
  file: FileChange;
  isOpen: boolean;
  isViewed: boolean;
  /** These stand after its name. */
  badges: ComponentChildren;
  /** What the person said of its lines last time. */
  earlier: LineComment[];
  /** Gives its whole text, where the page can ask for that. */
  read?(): Promise<string | null>;
  onOpen(isOpen: boolean): void;
  onViewed(isViewed: boolean): void;
}

export function ChangedFile({
  file,
  isOpen,
  isViewed,
  badges,
  earlier,
  read,
  onOpen,
  onViewed,
  ...rest
}: FileProps): VNode {
  const { path, oldPath, status, hunks, modes, generated, isBinary, isLink, version } = file;
  const labels = [
    status !== "changed" && status,
    generated && "generated",
    isBinary && "binary",
    isLink && "symbolic link",
    !generated && isLong(file) && "long",
    modes,
  ];
  const [whole, setWhole] = useState<{ version: string; text: string } | null>(null);
  const text = whole?.version === version ? whole.text : null;
  const shown = useMemo(() => (text === null ? hunks : [wholeFile(hunks, text)]), [hunks, text]);
  const isPartial =
    text === null && hunks.length > 0 && !isLink && (status === "changed" || status === "renamed");
  const expand =
    read && isPartial
      ? () => read().then((own) => own !== null && setWhole({ version, text: own }))
      : undefined;
  return (
    <section class="file" id={anchorOf(path)} aria-label={path}>
      <header>
        <button type="button" class="fold grow" aria-expanded={isOpen} onClick={() => onOpen(!isOpen)}>
          {oldPath !== path && <span class="muted">{oldPath} → </span>}
          {path}
        </button>
        {labels.map(
          (label) =>
            label && (
              <span key={label} class="kind">
                {label}
              </span>
            ),
        )}
        {badges}
        <Counts hunks={hunks} />
        {isOpen && expand && (
          <button type="button" class="link small" onClick={expand}>
            Whole file
          </button>
        )}
        <label class="viewed">
          <input
            type="checkbox"
            checked={isViewed}
            onChange={({ currentTarget }) => onViewed(currentTarget.checked)}
          />
          Viewed
        </label>
      </header>
      {isOpen &&
        earlier.map((comment) => (
          <p key={idOf(comment)} class="earlier">
            <span class="muted">
              You wrote on {comment.removed ? "removed line" : "line"} {comment.line}:
            </span>{" "}
            <Prose text={comment.text} />
          </p>
        ))}
      {isOpen && hunks.length === 0 && (
        <p class="muted">{isBinary ? "It has no lines to show." : "No line has changed."}</p>
      )}
      {isOpen && (
        <Hunks
          {...rest}
          path={path}
          hunks={shown}
          version={version}
          onExpand={expand}
          isSplit={rest.isSplit && status !== "added" && status !== "deleted"}
        />
      )}
    </section>
  );
}

export function Counts({ hunks }: { hunks: Hunk[] }): VNode | null {
  if (hunks.length === 0) return null;
  return (
    <span class="counts">
      <ins>+{countLines(hunks, "+")}</ins> <del>−{countLines(hunks, "-")}</del>
    </span>
  );
}

/** Such a file starts folded, so that it does not bury the others. */
export function isLong({ hunks }: FileChange): boolean {
  return hunks.reduce((sum, { lines }) => sum + lines.length, 0) > 500;
}

export function anchorOf(path: string): string {
  return `file-${encodeURIComponent(path)}`;
}
