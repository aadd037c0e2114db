// Shows a gate's files: a list of them, and each one's changes, either whole or since the person's last look.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LineComment } from "../../../lib/types.generated.js";
import type { Changes, FileChange, Revision } from "../../changes.js";
import type { Draft } from "../gate/draft.js";
import { Badge } from "../parts/badge.js";
import { Notice, Switch } from "../parts/layout.js";
import { usePaged } from "../parts/table.js";
import { useSession } from "../session.js";
import { useStored } from "../stored.js";
import type { Commenting } from "./comment.js";
import { anchorOf, ChangedFile, Counts, isLong } from "./file.js";

interface FilesProps {
  changes: Changes;
  draft: Draft;
  commenting: Commenting | null;
  earlier: LineComment[];
  onViewed(viewed: Draft["viewed"]): void;
}

/** Files start open until they have this many lines between them. */
const OPEN_LINES = 2_500;
const WIDE = matchMedia("(min-width: 701px)");

export function Files({ changes, draft, commenting, earlier, onViewed }: FilesProps): VNode {
  const { source, route } = useSession();
  const revisions = changes.sinceLastLook ?? revisionsBy(draft.looked, changes.files);
  const [{ isSplit }, prefer] = useStored("diff", { isSplit: false });
  // Whoever opens an exported page has had no last look.
  const [wantsAll, setWantsAll] = useState(source.way !== "live");
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  const isWide = useIsWide();
  const onlyNew = revisions !== null && !wantsAll;
  const revised = new Map(revisions?.map(({ path, hunks }) => [path, hunks]));
  const files = onlyNew ? sinceLastLook(changes.files, revisions) : changes.files;
  const [shown, more] = usePaged(files, 200, "files");
  const isViewed = ({ path, version }: FileChange): boolean => draft.viewed[path] === version;
  const commentsIn = (path: string): number =>
    commenting?.comments.filter(({ file }) => file === path).length ?? 0;
  const open = (path: string, isOpen: boolean): void => setOpened({ ...opened, [path]: isOpen });
  const mark = ({ path, version }: FileChange, isNow: boolean): void => {
    const { [path]: _, ...others } = draft.viewed;
    onViewed(isNow ? { ...others, [path]: version } : others);
    open(path, !isNow);
    // Folding a long file must not leave the reader in the middle of another.
    requestAnimationFrame(() =>
      document.getElementById(anchorOf(path))?.scrollIntoView({ block: "nearest" }),
    );
  };
  const goTo = (path: string): void => {
    open(path, true);
    const section = document.getElementById(anchorOf(path));
    section?.querySelector("button")?.focus({ preventScroll: true });
    requestAnimationFrame(() => section?.scrollIntoView());
  };
  const read = async (path: string): Promise<string | null> => {
    const reply = source.way === "live" ? await source.text(route.path ?? "", path).catch(() => null) : null;
    return reply && "text" in reply ? reply.text : null;
  };
  const untouched = [...new Set(earlier.map(({ file }) => file))].filter(
    (path) => revisions && !revised.has(path),
  );
  let room = OPEN_LINES;
  const startsOpen = (file: FileChange): boolean => {
    const buriesOthers = isLong(file) && files.length > 1;
    if (file.generated || file.hunks.length === 0 || buriesOthers || room < 0)
      return commentsIn(file.path) > 0;
    room -= file.hunks.reduce((sum, { lines }) => sum + lines.length, 0);
    return !isViewed(file);
  };

  return (
    <div class="review">
      <div class="row toolbar">
        <h3 class="grow">
          Files{" "}
          <span class="count">
            {files.filter(isViewed).length} of {files.length} viewed
          </span>
        </h3>
        {commenting && files.length > 0 && <span class="muted">A line's number opens a comment.</span>}
        {revisions !== null && (
          <Switch
            labels={["Since your last look", "All changes"]}
            isSecond={wantsAll}
            onSwitch={setWantsAll}
          />
        )}
        {isWide && (
          <Switch
            labels={["Unified", "Side by side"]}
            isSecond={isSplit}
            onSwitch={(isSplit) => prefer({ isSplit })}
          />
        )}
      </div>
      <nav aria-label="Changed files">
        <ul>
          {shown.map((file) => (
            <li key={file.path}>
              <button type="button" title={file.path} onClick={() => goTo(file.path)}>
                <span class="tick" role="img" aria-label={isViewed(file) ? "viewed" : "not viewed"}>
                  {isViewed(file) ? "✓" : "○"}
                </span>
                <span class="grow">
                  {file.path.split("/").at(-1)}{" "}
                  <span class="muted">{file.path.replace(/\/?[^/]*$/, "")}</span>
                </span>
                {commentsIn(file.path) > 0 && <Badge tone="waiting">{commentsIn(file.path)}</Badge>}
                <Counts hunks={file.hunks} />
              </button>
            </li>
          ))}
        </ul>
      </nav>
      <div class="files">
        {changes.withheld.length > 0 && (
          <Notice tone="waiting">
            Not shown, since their names mark them as secrets: {changes.withheld.join(", ")}
          </Notice>
        )}
        {untouched.length > 0 && (
          <Notice tone="warning">
            You commented on these, and they have not changed: {untouched.join(", ")}
          </Notice>
        )}
        {files.length === 0 && (
          <p class="calm">
            {onlyNew ? "No file has changed since your last look." : "No file under review differs."}
          </p>
        )}
        {shown.map((file) => {
          const isWhole = !onlyNew || !revised.get(file.path);
          const isUsuallyOpen = startsOpen(file);
          return (
            <ChangedFile
              key={file.path}
              file={file}
              isOpen={opened[file.path] ?? isUsuallyOpen}
              isViewed={isViewed(file)}
              isSplit={isSplit && isWide}
              isAgainstBase={isWhole}
              commenting={commenting}
              earlier={earlier.filter((comment) => comment.file === file.path)}
              read={source.way === "live" ? () => read(file.path) : undefined}
              badges={
                <>
                  {isWhole && revised.has(file.path) && file.version !== "" && (
                    <Badge tone="busy">
                      {onlyNew ? "changed; shown whole" : "changed since your last look"}
                    </Badge>
                  )}
                  {changes.frozen.some(({ path }) => path === file.path) && (
                    <Badge tone="warning">frozen test</Badge>
                  )}
                </>
              }
              onOpen={(isOpen) => open(file.path, isOpen)}
              onViewed={(isNow) => mark(file, isNow)}
            />
          );
        })}
        {more}
      </div>
    </div>
  );
}

/** Where the record does not say what the person saw, the page may remember which versions those were. */
function revisionsBy(looked: Draft["looked"], files: FileChange[]): Revision[] | null {
  if (looked === null) return null;
  return files
    .filter(({ path, version }) => looked[path] !== version)
    .map(({ path }) => ({ path, hunks: null }));
}

/** A file whose earlier content cannot be had is shown whole. One that is no longer part of the work comes last. */
function sinceLastLook(files: FileChange[], revisions: Revision[]): FileChange[] {
  const left = new Map(revisions.map((revision) => [revision.path, revision]));
  const revised = files.flatMap((file): FileChange | [] => {
    const isRenamedSince = file.oldPath !== file.path && left.delete(file.oldPath);
    const { hunks, oldPath } = left.get(file.path) ?? {};
    if (!left.delete(file.path)) return [];
    if (!hunks || isRenamedSince) return file;
    return {
      ...file,
      status: oldPath ? "renamed" : "changed",
      oldPath: oldPath ?? file.path,
      modes: null,
      hunks,
    };
  });
  const plain = { base: "HEAD", generated: false, isBinary: false, isLink: false, modes: null, version: "" };
  const others = [...left.values()].map(
    ({ path, hunks, isGone }): FileChange => ({
      ...plain,
      path,
      oldPath: path,
      status: isGone ? "deleted" : "put back",
      hunks: hunks ?? [],
    }),
  );
  return [...revised, ...others];
}

function useIsWide(): boolean {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const follow = (): void => setWide(WIDE.matches);
    WIDE.addEventListener("change", follow);
    return () => WIDE.removeEventListener("change", follow);
  }, []);
  return isWide;
}
