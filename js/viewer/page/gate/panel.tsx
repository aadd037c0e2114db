// Shows what a person has to decide, with the controls to decide it.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { takesComments } from "../../../hints/write.js";
import { isFailure } from "../../../lib/failure.js";
import type { Caption, Failure, ShowAnswer } from "../../../lib/types.generated.js";
import type { GateView } from "../../gather.js";
import { commentingOn } from "../diff/comment.js";
import { Files } from "../diff/files.js";
import { Command } from "../parts/command.js";
import { Refusal } from "../parts/fault.js";
import { Notice, Panel } from "../parts/layout.js";
import { useSession } from "../session.js";
import type { DecidableView } from "../sources/source.js";
import { store, useStored } from "../stored.js";
import { DecisionBar } from "./bar.js";
import { Briefing } from "./briefing.js";
import { Confirmation, type Taken } from "./confirmation.js";
import { EMPTY_DRAFT, followed, writtenIn } from "./draft.js";

type AtGate = DecidableView & { gate: GateView; shown: ShowAnswer };

/**
 * After a decision the gate stays as it was, with the confirmation in it, until the person moves on. So nothing shifts,
 * and no button of the next gate comes under their pointer.
 */
export function GatePanel({ view }: { view: DecidableView }): VNode | null {
  const { source, route } = useSession();
  const [settled, settle] = useState<{ view: AtGate; taken: Taken }>();
  const [refused, refuse] = useState<{ failure: Failure; offered: string }>();
  const [round, setRound] = useState(0);
  const offered = view.gate?.choices.map(({ run }) => run).join();
  // A refusal is about one gate, and must not stand above the buttons of the next.
  if (refused && offered !== undefined && offered !== refused.offered) refuse(undefined);
  // The work may change while a person reads it. What they were reading and writing stays, and cannot be decided.
  const outdated =
    view.gate === null && !isFailure(view.shown) && view.shown.caption?.missing
      ? view.shown.caption
      : undefined;
  const last = useRef<AtGate | null>(null);
  if (outdated === undefined) last.current = isAtGate(view) ? view : null;
  const current = settled?.view ?? last.current;
  if (current === null) return refused ? <Refusal failure={refused.failure} /> : null;
  const { via, resolution } = current.shown;
  const key = JSON.stringify([
    source.project,
    route.worktree,
    view.path,
    via?.path,
    resolution.phase,
    resolution.tasks,
    resolution.gate,
  ]);
  const moveOn = (): void => {
    settle(undefined);
    setRound(round + 1);
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  const confirmation = settled && (
    <Confirmation
      taken={settled.taken}
      view={view}
      hasMoved={view.gateDigest !== settled.view.gateDigest}
      onMoveOn={moveOn}
    />
  );
  return (
    <Gate
      key={key + round}
      draftKey={key}
      view={current}
      confirmation={confirmation}
      refusal={refused?.failure}
      outdated={settled ? undefined : outdated}
      onRefused={(failure) => refuse(failure && { failure, offered: offered ?? "" })}
      onTaken={(taken) => settle({ view: current, taken })}
    />
  );
}

interface GateProps {
  draftKey: string;
  view: AtGate;
  confirmation: VNode | undefined;
  refusal: Failure | undefined;
  outdated: Caption | undefined;
  onRefused(failure: Failure | undefined): void;
  onTaken(taken: Taken): void;
}

function Gate({ draftKey, view, confirmation, onTaken, ...outcomes }: GateProps): VNode {
  const { source } = useSession();
  const { gate, shown, gateDigest } = view;
  const [stored, update] = useStored(`draft ${draftKey}`, EMPTY_DRAFT);
  const writes = source.way === "live" && gateDigest ? gate.choices.flatMap(({ write }) => write ?? []) : [];
  const changes = gate.diff && "files" in gate.diff ? gate.diff : null;
  const draft = { ...stored, comments: followed(stored.comments, changes?.files ?? []) };
  const unsent = confirmation ? 0 : writtenIn(draft).length;
  useEffect(() => {
    if (source.way === "live") source.drafted(view.path, unsent).catch(() => {});
  }, [unsent]);
  const commenting = writes.some(takesComments)
    ? commentingOn(draft.comments, (comments) => update({ comments }))
    : null;
  // With no git, a choice's `--if` would not hold in the repository.
  const commands =
    source.way === "dropped"
      ? [{ run: `handoff show ${shown.record?.id}`, why: "gives the choices, in the repository" }]
      : gate.choices.filter(({ write }) => writes.length === 0 || write === null);
  return (
    <Panel title="Your decision" class="gate">
      <div class="presented" inert={confirmation !== undefined}>
        <Briefing shown={shown} frozen={changes?.frozen ?? []} />
        {gate.diff && "fault" in gate.diff && (
          <Notice tone="waiting">The diff is not checked: {gate.diff.fault}.</Notice>
        )}
        {changes && (
          <Files
            changes={changes}
            draft={draft}
            commenting={commenting}
            earlier={shown.comments ?? []}
            onViewed={(viewed) => update({ viewed })}
          />
        )}
        {commands.length > 0 && <h3>In a terminal</h3>}
        {commands.length > 0 && writes.length > 0 && (
          <p class="muted">These need git or a file, so they have no button.</p>
        )}
        {commands.map(({ run, why }) => (
          <Command key={run} run={run} why={why} />
        ))}
      </div>
      {source.way === "live" && gateDigest && writes.length > 0 && (
        <DecisionBar
          {...outcomes}
          source={source}
          record={view.path}
          gateDigest={gateDigest}
          writes={writes}
          missing={shown.caption?.missing ?? []}
          draft={draft}
          confirmation={confirmation}
          onDraft={update}
          onTaken={(taken) => {
            const versions = Object.fromEntries(
              changes?.files.map(({ path, version }) => [path, version]) ?? [],
            );
            const keepsComments = taken.write.change.decision === "stop";
            // The comments stay in sight until the person moves on.
            store(`draft ${draftKey}`, {
              ...draft,
              typed: {},
              comments: keepsComments ? draft.comments : [],
              looked: takesComments(taken.write) ? versions : null,
            });
            onTaken(taken);
          }}
        />
      )}
    </Panel>
  );
}

function isAtGate(view: DecidableView): view is AtGate {
  return view.gate !== null && !isFailure(view.shown);
}
