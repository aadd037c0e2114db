// Shows one file of a review, which folds once it is marked as viewed.

import type { ComponentChildren, VNode } from "preact";
import { countLines, type FileChange, type Hunk } from "../../changes.js";
import { Hunks, type HunksProps } from "./hunks.js";

interface FileProps extends Omit<HunksProps, "path" | "hunks"> {
  file: FileChange;
  isOpen: boolean;
  isViewed: boolean;
  /** These stand after its name. */
  badges: ComponentChildren;
  onOpen(isOpen: boolean): void;
  onViewed(isViewed: boolean): void;
}

export function ChangedFile({ file, isOpen, isViewed, badges, onOpen, onViewed, ...rest }: FileProps): VNode {
  const { path, oldPath, status, hunks, modes, generated, isBinary } = file;
  const labels = [status !== "changed" && status, generated && "generated", isBinary && "binary", modes];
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
        <label class="viewed">
          <input
            type="checkbox"
            checked={isViewed}
            onChange={({ currentTarget }) => onViewed(currentTarget.checked)}
          />
          Viewed
        </label>
      </header>
      {isOpen && hunks.length === 0 && (
        <p class="muted">{isBinary ? "It has no lines to show." : "No line has changed."}</p>
      )}
      {isOpen && (
        <Hunks
          {...rest}
          path={path}
          hunks={hunks}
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

export function anchorOf(path: string): string {
  return `file-${encodeURIComponent(path)}`;
}
