// Shows what a person has to decide, with the controls to decide it.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { filledIn, labelOf, nameOf, type OfferedWrite } from "../../hints/write.js";
import { failure, isFailure, messageOf } from "../../lib/failure.js";
import type { Failure, Remark, Review } from "../../lib/types.generated.js";
import type { GateView } from "../gather.js";
import { Diff } from "./diff.js";
import { offerFocus } from "./focus.js";
import { IssueText } from "./issues.js";
import { Concerns, Failures } from "./kinds/review.js";
import { Command } from "./parts/command.js";
import { Refusal } from "./parts/fault.js";
import { Facts, Notice, Panel } from "./parts/layout.js";
import { useSession } from "./session.js";
import type { DecidableView, LiveSource } from "./sources/source.js";

/** `took` is the label of a choice that was written. */
type Outcome = { took: string } | Failure;

const FIELDS: Record<string, string> = {
  reason: "Reason, or what to change",
  by: "The task that takes over",
};

export function GatePanel({ view }: { view: DecidableView }): VNode {
  const { source } = useSession();
  const { gate, shown, gateDigest } = view;
  const offered = gate?.choices.map(({ run }) => run).join();
  const [last, setLast] = useState<{ outcome: Outcome; offered?: string }>();
  // The outcome of one gate is cleared, so that it is not shown above the buttons of the next.
  if (last && !isFailure(last.outcome) && offered !== undefined && offered !== last.offered)
    setLast(undefined);
  const setOutcome = (outcome: Outcome): void => setLast({ outcome, offered });
  const outcomeNotice = last && <OutcomeNotice outcome={last.outcome} />;
  if (gate === null || isFailure(shown)) return <>{outcomeNotice}</>;
  const canDecide = source.way === "live" && gateDigest;
  // With no git, a choice's `--if` would not hold in the repository.
  const commands =
    source.way === "dropped"
      ? [{ run: `handoff show ${shown.record?.id}`, why: "gives the choices, in the repository" }]
      : gate.choices.filter(({ write }) => !canDecide || write === null);
  return (
    <Panel title="Your decision" class="gate">
      {shown.review && <ReviewSummary review={shown.review} />}
      <Remarks remarks={shown.remarks} />
      <Concerns concerns={shown.concerns} />
      <Failures shown={shown} />
      {shown.issues?.map((issue) => (
        <IssueText key={issue.message} issue={issue} />
      ))}
      {gate.diff && <Diff diff={gate.diff} />}
      {canDecide && (
        <Decide
          source={source}
          record={view.path}
          gate={gate}
          gateDigest={gateDigest}
          onOutcome={setOutcome}
          outcomeNotice={outcomeNotice}
        />
      )}
      {commands.length > 0 && <h3>In a terminal</h3>}
      {commands.map(({ run, why }) => (
        <Command key={run} run={run} why={why} />
      ))}
    </Panel>
  );
}

/** Shows the outcome of a decision, and takes the focus once the buttons are gone. */
function OutcomeNotice({ outcome }: { outcome: Outcome }): VNode {
  const own = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) offerFocus(own.current);
  }, [outcome]);
  return (
    <div ref={own} tabIndex={-1}>
      {isFailure(outcome) ? (
        <Refusal failure={outcome} />
      ) : (
        <Notice tone="good">Recorded: {outcome.took}.</Notice>
      )}
    </div>
  );
}

function ReviewSummary({ review }: { review: Review }): VNode {
  return (
    <>
      <h3>
        Task {review.task}: {review.title} <span class="kind">{review.gate} gate</span>
      </h3>
      <Facts
        isProse
        of={{
          Expected: review.expected,
          Summary: review.summary,
          Refactoring: review.refactoring,
          Lessons: review.lessons,
          "Committed before review": review.committed_before_review?.join(", "),
          Changes: review.diff,
          "Changed before the task, and no part of it": review.already_changed?.join(", "),
        }}
      />
    </>
  );
}

/** Shows what was asked for earlier, so that the person can check that it was done. */
function Remarks({ remarks }: { remarks: Remark[] | undefined }): VNode | null {
  if (remarks === undefined) return null;
  return (
    <>
      <h3>Said so far</h3>
      {remarks.map((remark, at) => (
        <Facts key={at} isProse of={{ [remark.with]: remark.text }} />
      ))}
    </>
  );
}

interface DecideProps {
  source: LiveSource;
  record: string;
  gate: GateView;
  gateDigest: string;
  outcomeNotice: VNode | undefined;
  onOutcome(outcome: Outcome): void;
}

function Decide({ source, record, gate, gateDigest, outcomeNotice, onOutcome }: DecideProps): VNode | null {
  const { refresh } = useSession();
  // If a live update changes the gate, the person must confirm before deciding, so that a click never
  // approves unseen work. A change that their own decision caused needs no confirmation.
  const [seen, setSeen] = useState(gateDigest);
  const [decided, setDecided] = useState<string>();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [isBusy, setBusy] = useState(false);
  if (decided === seen && gateDigest !== seen) setSeen(gateDigest);
  const writes = gate.choices.flatMap(({ write }) => write ?? []);
  if (writes.length === 0) return null;
  const keys = new Set(
    writes.flatMap(({ verb, blanks }) => (verb === "decide" ? ["reason", ...blanks] : blanks)),
  );
  const hasChanged = gateDigest !== seen && decided !== seen;

  const choose = async (write: OfferedWrite): Promise<void> => {
    const filled = filledIn(write, typed);
    if ("missing" in filled) {
      document.getElementById(`typed-${filled.missing}`)?.focus();
      return onOutcome(
        failure("usage", `“${nameOf(write)}” needs the field “${FIELDS[filled.missing] ?? filled.missing}”`),
      );
    }
    setBusy(true);
    const reply = await source
      .choose({ record, gateDigest, run: write.run, typed })
      .catch((error: unknown) => failure("io", `the server did not answer: ${messageOf(error)}`));
    setBusy(false);
    onOutcome(
      isFailure(reply)
        ? reply
        : { took: nameOf(write) + (write.change.task ? `, task ${write.change.task}` : "") },
    );
    if (!isFailure(reply)) {
      setTyped({});
      if (reply.changed) setDecided(gateDigest);
    }
    refresh();
  };

  return (
    <div class="decide">
      {outcomeNotice}
      {hasChanged && (
        <Notice tone="waiting">
          The record or its diff changed while this was open. It is now shown as it stands.{" "}
          <button
            type="button"
            onClick={() => {
              setSeen(gateDigest);
              document.querySelector<HTMLElement>(".decide textarea")?.focus();
            }}
          >
            I have looked again
          </button>
        </Notice>
      )}
      {[...keys].map((key) => (
        <label key={key}>
          {FIELDS[key] ?? key}
          <textarea
            id={`typed-${key}`}
            rows={1}
            value={typed[key] ?? ""}
            onInput={({ currentTarget }) => setTyped({ ...typed, [key]: currentTarget.value })}
          />
        </label>
      ))}
      <div class="choices">
        {writes.map((write) => (
          <button
            key={write.run}
            type="button"
            class={["approve", "proceed"].includes(labelOf(write)) ? "primary" : undefined}
            disabled={isBusy || hasChanged || decided === gateDigest}
            onClick={() => choose(write)}
          >
            <b>
              {nameOf(write)}
              {write.blanks.length > 0 && "…"}
            </b>
            <span>
              {write.verb === "decide" ? write.why : `set it to ${write.change.status ?? "this"}`}
              {isAboutSeveral(writes) && ` (task ${write.change.task})`}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}

function isAboutSeveral(writes: OfferedWrite[]): boolean {
  return (
    writes.every(({ change }) => change.task) && new Set(writes.map(({ change }) => change.task)).size > 1
  );
}
