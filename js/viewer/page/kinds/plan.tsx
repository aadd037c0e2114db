import type { VNode } from "preact";
import type {
  AgentStatus,
  Integration,
  PlanState,
  PlanStatus,
  PlanTask,
  ShowAnswer,
} from "../../../lib/types.generated.js";
import type { RecordView } from "../../gather.js";
import { Graph, type GraphTask } from "../graph/graph.js";
import { IssueList, isDrift } from "../issues.js";
import { Badge, Status, type Tone } from "../parts/badge.js";
import { Facts, Panel } from "../parts/layout.js";
import { Table } from "../parts/table.js";
import { useSession } from "../session.js";

const STATUSES: Record<PlanStatus | AgentStatus | Integration, Tone> = {
  active: "busy",
  running: "busy",
  paused: "waiting",
  interrupted: "waiting",
  blocked: "bad",
  failed: "bad",
  rejected: "bad",
  completed: "good",
  integrated: "good",
  pending: "idle",
  cancelled: "off",
  superseded: "off",
  "n/a": "off",
};

export function PlanView({
  state,
  shown,
  view,
}: {
  state: PlanState;
  shown: ShowAnswer;
  view: RecordView;
}): VNode {
  const attempts = new Map(state.attempts.map((attempt) => [attempt.task, attempt]));
  const due = new Set(shown.via ? [] : shown.resolution.tasks);
  const hasWaves = state.tasks.every(({ wave }) => wave !== null);
  const standing = ({ id, status }: PlanTask): Pick<GraphTask, "status" | "tone"> => {
    const attempt = attempts.get(id);
    if (status === "done") return { status, tone: "good" };
    if (attempt?.integration === "pending") {
      return attempt.status === "completed"
        ? { status: "to integrate", tone: "waiting" }
        : { status: attempt.status, tone: STATUSES[attempt.status] };
    }
    return due.has(id) ? { status: "next", tone: "busy" } : { status, tone: "idle" };
  };
  const tasks = state.tasks.map((task) => ({
    ...task,
    ...standing(task),
    wave: (hasWaves ? task.wave : null) ?? task.depth,
    facts: {
      Owner: task.owner,
      Writes: task.scope === null ? "unknown" : task.scope.join(", ") || "nothing",
      Agent: attempts.get(task.id)?.agent,
    },
  }));
  return (
    <>
      <Panel title="Tasks by wave" aside={<Status of={state.status} tones={STATUSES} />}>
        <Graph tasks={tasks} />
        <Facts
          isProse
          of={{
            Goal: state.goal,
            Criteria:
              state.criteria.length > 0 &&
              state.criteria.map(({ text, met }) => (
                <div key={text}>
                  <Badge tone={met ? "good" : "idle"}>{met ? "met" : "open"}</Badge> {text}
                </div>
              )),
            Blockers: state.blockers.join("\n"),
            Verification: state.verification_status,
            Branch: state.branch && <code>{state.branch}</code>,
            Updated: state.updated,
          }}
        />
      </Panel>
      <Panel title="Attempts">
        <Table
          rows={state.attempts}
          empty="No task has been delegated."
          columns={{
            Task: ({ task }) => <b>{task}</b>,
            Agent: ({ agent }) => agent,
            Status: ({ status }) => <Status of={status} tones={STATUSES} />,
            Integration: ({ integration }) => <Status of={integration} tones={STATUSES} />,
            Files: ({ files }) => files,
            Checkpoint: ({ checkpoint }) => checkpoint,
          }}
        />
      </Panel>
      <Drift state={state} view={view} />
    </>
  );
}

function Drift({ state, view }: { state: PlanState; view: RecordView }): VNode {
  const issues = view.issues.filter(isDrift);
  const { source } = useSession();
  const isClosed = ["completed", "cancelled", "superseded"].includes(state.status);
  const whyNot =
    (source.way === "dropped" && "There is no git here.") ||
    (isClosed && "A closed plan is not compared with git.") ||
    (state.base_sha === null && "The plan names no base commit.");
  return (
    <Panel title="Drift">
      {issues.length > 0 ? (
        <IssueList issues={issues} path={view.path} />
      ) : (
        <p>
          <Badge tone={whyNot ? "idle" : "good"}>{whyNot ? "not checked" : "none"}</Badge>{" "}
          {whyNot ||
            `None is reported between the tasks' scopes and git since ${state.base_sha?.slice(0, 8)}.`}
        </p>
      )}
    </Panel>
  );
}
