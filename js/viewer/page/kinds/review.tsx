import type { VNode } from "preact";
import type { MemberState, RaisedConcern, ReviewState, ShowAnswer } from "../../../lib/types.generated.js";
import { Markdown } from "../markdown.js";
import { Badge, Status, type Tone } from "../parts/badge.js";
import { Facts, Notice, Panel, Prose, RecordLink } from "../parts/layout.js";
import { Table } from "../parts/table.js";
import { useSession } from "../session.js";

/** The verdicts are listed from worst to best, and members are sorted in this order. */
const VERDICTS = { stop: "bad", pause: "warning", owed: "idle", continue: "good" } satisfies Record<
  string,
  Tone
>;

interface ReviewProps {
  state: ReviewState;
  shown: ShowAnswer;
  /** At a gate, the gate's panel shows the concerns, so this view leaves them out. */
  isAtGate: boolean;
}

export function ReviewView({ state, shown, isAtGate }: ReviewProps): VNode {
  const hasGit = useSession().source.way !== "dropped";
  const rank = ({ verdict, earlier }: MemberState): number =>
    Object.keys(VERDICTS).indexOf(verdict ?? earlier ?? "owed");
  return (
    <Panel title="Verdicts">
      {state.stale && hasGit && (
        <Notice tone="waiting">Some verdicts are about material that has since changed.</Notice>
      )}
      <Table
        rows={state.members.toSorted((one, other) => rank(one) - rank(other))}
        empty="No member was chosen."
        columns={{
          Member: ({ name }) => <b>{name}</b>,
          Verdict: ({ verdict, earlier }) => (
            <>
              <Status of={verdict ?? earlier ?? "owed"} tones={VERDICTS} />
              {earlier && <Badge tone="idle">{hasGit ? "outdated; owes another" : "not checked"}</Badge>}
            </>
          ),
          "Asked because": ({ why }) => <Prose text={why} />,
        }}
      />
      {!isAtGate && <Concerns concerns={shown.concerns} />}
      <Concerns
        concerns={state.earlier_concerns}
        title={hasGit ? "Concerns about earlier material" : undefined}
      />
      {!isAtGate && <Failures shown={shown} />}
      <Facts
        of={{
          Scope: state.scope,
          Mode: state.mode,
          For: state.subject && <RecordLink path={state.subject} />,
          Task: state.task,
          Decision: state.decision,
          Files: state.files.join(", "),
        }}
      />
    </Panel>
  );
}

export function Concerns({
  concerns = [],
  title = "Concerns, worst first",
}: {
  concerns?: RaisedConcern[];
  title?: string;
}): VNode | null {
  if (concerns.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="issues">
        {concerns.map(({ member, verdict, severity, description, evidence }) => (
          <li key={member + description}>
            <p class="issue">
              <Status of={verdict} tones={VERDICTS} /> <b>{member}</b>{" "}
              {severity && <span class="kind">{severity}</span>}
            </p>
            <Markdown text={description} path="" />
            {evidence && <p class="muted">{evidence}</p>}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Failures({ shown }: { shown: ShowAnswer }): VNode | null {
  const { new_failures: own = [], pre_existing_debt: inherited = [] } = shown;
  if (own.length + inherited.length === 0) return null;
  const list = (title: string, names: string[], tone: Tone): VNode => (
    <section aria-label={title}>
      <h3>
        {title} <Badge tone={names.length > 0 ? tone : "good"}>{names.length}</Badge>
      </h3>
      <ul>
        {names.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </section>
  );
  return (
    <div class="pair">
      {list("New failures", own, "bad")}
      {list("Inherited failures", inherited, "idle")}
    </div>
  );
}
