import type { VNode } from "preact";
import { failure, isFailure } from "../../lib/failure.js";
import { hasKind } from "../../lib/kinds.js";
import type { ShowAnswer } from "../../lib/types.generated.js";
import { routeTo } from "../route.js";
import { ChecksPanel } from "./checks.js";
import { DocumentPanel } from "./document.js";
import { EditPanel } from "./edit.js";
import { GatePanel } from "./gate/panel.js";
import { IssuesPanel } from "./issues.js";
import { ChecklistView } from "./kinds/checklist.js";
import { FeatureView } from "./kinds/feature.js";
import { LoopView } from "./kinds/loop.js";
import { PlanView } from "./kinds/plan.js";
import { ProgressView } from "./kinds/progress.js";
import { ReviewView } from "./kinds/review.js";
import { NextPanel } from "./next.js";
import { inOrder } from "./overview.js";
import { Badge, Headline } from "./parts/badge.js";
import { Fault } from "./parts/fault.js";
import { Loading, Prose } from "./parts/layout.js";
import { useSession } from "./session.js";
import type { DecidableView } from "./sources/source.js";

export function RecordPage({ path }: { path: string }): VNode {
  const { source, route, overview, view } = useSession();
  const { worktree } = route;
  const rows = overview === null || isFailure(overview) ? [] : inOrder(overview.records);
  const at = rows.findIndex((row) => row.path === path);
  const before = rows[at - 1];
  const row = rows[at];
  const after = row === undefined ? undefined : rows[at + 1];
  if (view === null) return <Loading />;
  const shown = isFailure(view) || isFailure(view.shown) ? null : view.shown;
  const record = (isFailure(view) ? undefined : view.shown.record) ?? row;
  const isAbsent = !isFailure(view) && view.text === null && shown !== null && !shown.state && !row;
  return (
    <>
      <nav class="row" aria-label="Records">
        <a class="grow" href={routeTo(null)}>
          ← All records
        </a>
        {before && (
          <a rel="prev" href={routeTo(before.path, { worktree })}>
            Previous
          </a>
        )}
        {after && (
          <a rel="next" href={routeTo(after.path, { worktree })}>
            Next
          </a>
        )}
      </nav>
      <hgroup>
        <h1>
          {shown?.state?.title || (record?.id ?? path)} {record && <span class="kind">{record.kind}</span>}
        </h1>
        <p class="muted">
          {path} {worktree !== null && <Badge tone="idle">In the worktree {worktree}</Badge>}
        </p>
        {shown?.caption && (
          <p class="caption">
            <Headline caption={shown.caption} />{" "}
            {shown.caption.detail && <Prose text={shown.caption.detail} />}
          </p>
        )}
      </hgroup>
      {isFailure(view) || isAbsent ? (
        <Fault
          title="This record cannot be shown"
          failure={
            isFailure(view)
              ? view
              : failure("not-found", "there is no such record; it may have been moved or deleted")
          }
        />
      ) : (
        <>
          <GatePanel view={view} />
          {isFailure(view.shown) ? (
            <Fault title="This record has no next action" failure={{ ...view.shown, issues: [] }} />
          ) : (
            <NextPanel shown={view.shown} isFolded={view.gate !== null} />
          )}
          {shown && view.gate === null && <ChecksPanel shown={shown} />}
          {source.way === "dropped" && record && (
            <EditPanel source={source} record={record} help={view.shown.help} />
          )}
          {shown && <KindView shown={shown} view={view} />}
          <IssuesPanel view={view} />
          <DocumentPanel view={view} />
        </>
      )}
    </>
  );
}

function KindView({ shown, view }: { shown: ShowAnswer; view: DecidableView }): VNode | null {
  if (hasKind(shown, "feature") && shown.state) return <FeatureView state={shown.state} shown={shown} />;
  if (hasKind(shown, "progress") && shown.state) return <ProgressView state={shown.state} />;
  if (hasKind(shown, "plan") && shown.state)
    return <PlanView state={shown.state} shown={shown} view={view} />;
  if (hasKind(shown, "review") && shown.state)
    return <ReviewView state={shown.state} shown={shown} isAtGate={view.gate !== null} />;
  if (hasKind(shown, "loop") && shown.state)
    return <LoopView state={shown.state} chronicle={view.chronicle} />;
  if (hasKind(shown, "checklist") && shown.state) return <ChecklistView state={shown.state} shown={shown} />;
  return null;
}
