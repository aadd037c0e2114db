// Says that a decision is recorded, and what is still to be done.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nameOf, type OfferedWrite } from "../../../hints/write.js";
import { isFailure } from "../../../lib/failure.js";
import { quote } from "../../../lib/quote.js";
import type { Caption } from "../../../lib/types.generated.js";
import { offerFocus } from "../focus.js";
import { Notice, Prose } from "../parts/layout.js";
import { useSession } from "../session.js";
import type { DecidableView } from "../sources/source.js";

export interface Taken {
  write: OfferedWrite;
  comments: number;
  next: Caption | undefined;
}

interface ConfirmationProps {
  taken: Taken;
  view: DecidableView;
  /** Whether `view` is from after the decision. */
  hasMoved: boolean;
  onMoveOn(): void;
}

export function Confirmation({
  taken: { write, comments, next },
  view,
  hasMoved,
  onMoveOn,
}: ConfirmationProps): VNode {
  const { source } = useSession();
  const own = useRef<HTMLDivElement>(null);
  useEffect(() => offerFocus(own.current, { preventScroll: true }), []);
  const caption = hasMoved && !isFailure(view.shown) ? view.shown.caption : next;
  const about = [
    nameOf(write),
    write.change.task && `task ${write.change.task}`,
    comments > 0 && `with ${counted(comments)}`,
  ];
  return (
    <div ref={own} tabIndex={-1}>
      <Notice tone="good">
        <p>
          <b>Recorded: {about.filter(Boolean).join(", ")}.</b> {caption?.headline}.{" "}
          {caption?.detail && <Prose text={`${caption.detail}.`} />}
        </p>
        {caption?.attention === "agent" && (
          <p>
            An agent that waits has heard. Tell any other to run{" "}
            <code>{`${source.launcher} show ${quote(write.target)}`}</code>.
          </p>
        )}
        <button type="button" class="link" onClick={onMoveOn}>
          {hasMoved && view.gate ? "Show what waits now" : "Close this review"}
        </button>
      </Notice>
    </div>
  );
}

export function counted(comments: number): string {
  return comments === 1 ? "1 comment" : `${comments} comments`;
}
