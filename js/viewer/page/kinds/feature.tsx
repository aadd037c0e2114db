import { Fragment, type VNode } from "preact";
import type {
  FeatureState,
  ForgeChecks,
  ForgeReview,
  OpenRequest,
  ShowAnswer,
  TrackPhase,
} from "../../../lib/types.generated.js";
import { Badge, SIGNS, Status, type Tone } from "../parts/badge.js";
import { ExternalLink, Facts, Panel, RecordLink } from "../parts/layout.js";
import { useSession } from "../session.js";

const STATUSES: Record<FeatureState["phase_status"], Tone> = {
  not_started: "idle",
  in_progress: "busy",
  in_review: "waiting",
  complete: "good",
  blocked: "bad",
  cancelled: "off",
};

const STANDINGS: Record<TrackPhase["standing"], Tone> = {
  complete: "good",
  current: "busy",
  ahead: "idle",
  skipped: "off",
};

const CHECKS: Record<ForgeChecks, [Tone, string]> = {
  passed: ["good", "checks passed"],
  failed: ["bad", "checks failed"],
  pending: ["busy", "checks pending"],
};

const REVIEWS: Record<ForgeReview, [Tone, string]> = {
  approved: ["good", "approved"],
  "changes-requested": ["bad", "changes requested"],
  required: ["waiting", "awaits review"],
};

function Request({ request, url }: { request: OpenRequest; url: string }): VNode {
  const { name, checks, review, draft, conflicts, queued } = request;
  const badges: [Tone, string][] = [];
  if (draft) badges.push(["idle", "draft"]);
  if (checks) badges.push(CHECKS[checks]);
  if (review) badges.push(REVIEWS[review]);
  if (conflicts) badges.push(["bad", "conflict"]);
  if (queued) badges.push(["busy", "queued to merge"]);
  return (
    <>
      <ExternalLink url={url}>{name}</ExternalLink>
      {badges.map(([tone, words]) => (
        <Fragment key={words}>
          {" "}
          <Badge tone={tone}>{words}</Badge>
        </Fragment>
      ))}
    </>
  );
}

export function FeatureView({ state, shown }: { state: FeatureState; shown: ShowAnswer }): VNode {
  const { source } = useSession();
  const { url } = shown.resolution;
  const fromGit = (name: string | number | null, shownAs = <code>{name}</code>): VNode | null =>
    name === null ? null : (
      <>
        {shownAs} {source.way === "dropped" && <Badge tone="idle">not checked</Badge>}
      </>
    );
  const pullRequest = (number: number | "local" | null): VNode | null =>
    number === "local" ? (
      <>none; local git decides</>
    ) : (
      fromGit(number, <ExternalLink url={url?.endsWith(`/${number}`) ? url : ""}>#{number}</ExternalLink>)
    );
  const open = shown.pull_request && <Request request={shown.pull_request} url={url ?? ""} />;
  const isFinal = state.active_branch === null;
  const noun = shown.pull_request?.name.startsWith("MR") ? "merge request" : "pull request";
  return (
    <Panel title="Phases" aside={<Status of={state.phase_status} tones={STATUSES} />}>
      <ol class="track">
        {shown.phases?.map(({ phase, name, standing }) => {
          const isCurrent = standing === "current";
          const tone =
            isCurrent && state.phase_status !== "not_started"
              ? STATUSES[state.phase_status]
              : STANDINGS[standing];
          return (
            <li key={phase} class={tone} aria-current={isCurrent && "step"}>
              <span class="stop" aria-hidden="true">
                {SIGNS[tone]}
              </span>
              <b>
                {phase} · {name}
              </b>
              <span class="muted">{isCurrent ? state.phase_status.replaceAll("_", " ") : standing}</span>
            </li>
          );
        })}
      </ol>
      <Facts
        of={{
          Round: state.round,
          Blocked: state.blocked_reason,
          "Feature branch": fromGit(state.feature_branch),
          "Phase branch": fromGit(state.active_branch),
          [`Phase ${noun}`]: (!isFinal && open) || pullRequest(state.active_pr),
          [`Final ${noun}`]: (isFinal && open) || pullRequest(state.final_pr),
          Tasks: state.phase_tasks && <RecordLink path={state.phase_tasks} />,
          Layers: state.layers.join(", ") || "none",
          "Test baseline": fromGit(state.test_baseline_commit?.slice(0, 12) ?? null),
          Domain: state.domain,
          Surface: state.surface,
        }}
      />
    </Panel>
  );
}
