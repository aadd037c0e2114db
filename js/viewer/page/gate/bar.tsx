// The controls that decide a gate. Every message opens above the buttons, which never move.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  filledIn,
  isHardToUndo,
  labelOf,
  nameOf,
  type OfferedWrite,
  takesComments,
} from "../../../hints/write.js";
import { failure, isFailure, messageOf } from "../../../lib/failure.js";
import type { Caption, Failure, MissingChoice } from "../../../lib/types.generated.js";
import { idOf, placeOf } from "../diff/comment.js";
import { Refusal } from "../parts/fault.js";
import { Notice } from "../parts/layout.js";
import { useSession } from "../session.js";
import type { LiveSource } from "../sources/source.js";
import { counted, type Taken } from "./confirmation.js";
import { type Draft, toSend, writtenIn } from "./draft.js";

const FIELDS: Record<string, string> = {
  reason: "Reason, or what to change",
  by: "The task that takes over",
};

interface BarProps {
  source: LiveSource;
  record: string;
  gateDigest: string;
  writes: OfferedWrite[];
  missing: MissingChoice[];
  draft: Draft;
  confirmation: VNode | undefined;
  refusal: Failure | undefined;
  /** Says how the work has changed, if this is no longer what it is. */
  outdated: Caption | undefined;
  onDraft(change: Partial<Draft>): void;
  onRefused(failure: Failure | undefined): void;
  onTaken(taken: Taken): void;
}

export function DecisionBar(props: BarProps): VNode {
  const {
    source,
    record,
    gateDigest,
    writes,
    missing,
    draft,
    confirmation,
    refusal,
    onDraft,
    onRefused,
    onTaken,
  } = props;
  const { refresh, isConnected } = useSession();
  // If a live update changes the gate, the person must say that they have seen it, so that no click approves unseen work.
  const [seen, setSeen] = useState(gateDigest);
  const [asked, ask] = useState<OfferedWrite>();
  const [isBusy, setBusy] = useState(false);
  const bar = useRoomBelow();
  const { typed } = draft;
  const comments = writtenIn(draft);
  const hasChanged = gateDigest !== seen;
  const losesComments = (write: OfferedWrite): boolean =>
    comments.length > 0 && !takesComments(write) && write.change.decision !== "stop";

  const send = async (write: OfferedWrite): Promise<void> => {
    ask(undefined);
    setBusy(true);
    const reply = await source
      .choose({ record, gateDigest, run: write.run, typed, comments: comments.map(toSend) })
      .catch((error: unknown) => failure("io", `the server did not answer: ${messageOf(error)}`));
    setBusy(false);
    if (isFailure(reply)) onRefused(reply);
    else onTaken({ write, comments: takesComments(write) ? comments.length : 0, next: reply.next });
    refresh();
  };
  const choose = (write: OfferedWrite): void => {
    const filled = filledIn(write, typed, comments);
    onRefused(undefined);
    if ("missing" in filled) {
      document.getElementById(`typed-${filled.missing}`)?.focus();
      const otherwise = takesComments(write) ? ", or a comment on a line" : "";
      onRefused(
        failure(
          "usage",
          `“${nameOf(write)}” needs the field “${FIELDS[filled.missing] ?? filled.missing}”${otherwise}`,
        ),
      );
    } else if (isHardToUndo(write) || losesComments(write)) ask(write);
    else void send(write);
  };
  const lookedAgain = (): void => {
    setSeen(gateDigest);
    ask(undefined);
    onRefused(undefined);
    bar.current?.querySelector("textarea")?.focus();
  };

  const question = asked && !hasChanged && (
    <Question
      write={asked}
      lost={losesComments(asked) ? comments.length : 0}
      onYes={() => send(asked)}
      onNo={() => {
        ask(undefined);
        requestAnimationFrame(() =>
          bar.current?.querySelectorAll<HTMLElement>(".choices button")[writes.indexOf(asked)]?.focus(),
        );
      }}
    />
  );
  const isLocked =
    isBusy ||
    hasChanged ||
    props.outdated !== undefined ||
    !isConnected ||
    confirmation !== undefined ||
    asked !== undefined;
  return (
    <div class="decide" ref={bar}>
      <div class="messages">
        {confirmation ?? question}
        {refusal && <Refusal failure={refusal} />}
        {props.outdated && (
          <Notice tone="waiting">
            {props.outdated.headline}. {props.outdated.detail}. What you have written is kept.
          </Notice>
        )}
        {!isConnected && (
          <Notice tone="bad">
            The server does not answer, so nothing can be decided. What you have written is kept.
          </Notice>
        )}
        {hasChanged && !props.outdated && (
          <Notice tone="waiting">
            The record or its diff changed while this was open. It is now shown as it stands.{" "}
            <button type="button" onClick={lookedAgain}>
              I have looked again
            </button>
          </Notice>
        )}
      </div>
      <fieldset disabled={confirmation !== undefined}>
        {comments.length > 0 && (
          <details>
            <summary>
              {counted(comments.length)} on lines
              {comments.some(({ isOutdated }) => isOutdated) && ", some on lines that have changed"}
            </summary>
            {comments.map((comment) => (
              <p key={idOf(comment)}>
                <code class="muted">
                  {comment.isOutdated ? `${comment.file}, once: ${comment.code}` : placeOf(comment)}
                </code>{" "}
                {comment.text}{" "}
                <button
                  type="button"
                  class="link"
                  onClick={() => onDraft({ comments: draft.comments.filter((one) => one !== comment) })}
                >
                  Remove
                </button>
              </p>
            ))}
          </details>
        )}
        {[...new Set(["reason", ...writes.flatMap(({ blanks }) => blanks)])].map((key) => (
          <textarea
            key={key}
            id={`typed-${key}`}
            aria-label={FIELDS[key] ?? key}
            placeholder={FIELDS[key] ?? key}
            rows={1}
            value={typed[key] ?? ""}
            onInput={({ currentTarget }) => onDraft({ typed: { ...typed, [key]: currentTarget.value } })}
          />
        ))}
      </fieldset>
      <div class="choices">
        {writes.map((write) => (
          <button
            key={write.run}
            type="button"
            class={
              (comments.length > 0 ? takesComments(write) : ["approve", "proceed"].includes(labelOf(write)))
                ? "primary"
                : undefined
            }
            disabled={isLocked}
            onClick={() => choose(write)}
          >
            <b>
              {nameOf(write)}
              {(write.blanks.length > 0 || isHardToUndo(write)) && "…"}
            </b>
            <span>
              {write.verb === "decide" ? write.why : `set it to ${write.change.status ?? "this"}`}
              {isAboutSeveral(writes) && ` (task ${write.change.task})`}
            </span>
          </button>
        ))}
      </div>
      {missing.map(({ decision, why }) => (
        <p key={decision} class="muted">
          There is no “{decision}”: {why}.
        </p>
      ))}
    </div>
  );
}

interface QuestionProps {
  write: OfferedWrite;
  /** The number of comments that it would drop. */
  lost: number;
  onYes(): void;
  onNo(): void;
}

function Question({ write, lost, onYes, onNo }: QuestionProps): VNode {
  const no = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") onNo();
    };
    no.current?.focus({ preventScroll: true });
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <Notice tone="waiting">
      <div class="row">
        <p class="grow">
          <b>{nameOf(write)}:</b> {write.why}? {isHardToUndo(write) && "This is hard to undo. "}
          {lost > 0 && `It drops your ${counted(lost)}.`}
        </p>
        <button type="button" ref={no} onClick={onNo}>
          No, go back
        </button>
        <button type="button" onClick={onYes}>
          Yes, {nameOf(write).toLowerCase()}
        </button>
      </div>
    </Notice>
  );
}

/** Tells the page how tall the bar is, so that whatever takes the focus is scrolled clear of it. */
function useRoomBelow(): { current: HTMLDivElement | null } {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() =>
      style.setProperty("--bar", `${bar.current?.offsetHeight ?? 0}px`),
    );
    if (bar.current) observer.observe(bar.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--bar");
    };
  }, []);
  return bar;
}

function isAboutSeveral(writes: OfferedWrite[]): boolean {
  return (
    writes.every(({ change }) => change.task) && new Set(writes.map(({ change }) => change.task)).size > 1
  );
}
