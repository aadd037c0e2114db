import type { VNode } from "preact";
import type { Gate, ProgressState, TaskState, TaskStatus } from "../../../lib/types.generated.js";
import { Badge, Status, type Tone } from "../parts/badge.js";
import { Facts, Panel, Prose } from "../parts/layout.js";
import { Table } from "../parts/table.js";

export const STATUSES: Record<TaskStatus, Tone> = {
  pending: "idle",
  "in-progress": "busy",
  "test-review": "waiting",
  "done-review": "waiting",
  "code-review": "waiting",
  done: "good",
  failed: "bad",
  skipped: "off",
};

export function ProgressView({ state }: { state: ProgressState }): VNode {
  return (
    <Panel title="Tasks">
      <Table
        rows={state.tasks}
        empty="The table has no tasks."
        columns={{
          Task: ({ id, title }) => (
            <span>
              <b>{id}</b> <Prose text={title} />
            </span>
          ),
          Status: ({ status }) => <Status of={status} tones={STATUSES} />,
          Gates: (task) => task.gates.map((gate) => <GateBadge key={gate} task={task} gate={gate} />),
          Commits: ({ commits }) => commits.map((commit) => <code key={commit}>{commit.slice(0, 8)}</code>),
        }}
      />
      <Facts of={{ Plan: state.plan, Branch: state.branch && <code>{state.branch}</code> }} />
    </Panel>
  );
}

function GateBadge({ task, gate }: { task: TaskState; gate: Gate }): VNode {
  if (task.approved.includes(gate)) return <Badge tone="good">{gate}: approved</Badge>;
  if (task.status === `${gate}-review`) return <Badge tone="waiting">{gate}: waiting</Badge>;
  if (task.status === "skipped") return <Badge tone="off">{gate}: skipped</Badge>;
  // A file from before the log has finished tasks with no approval on record.
  const isPast = task.status === "done" || task.status === "code-review";
  return (
    <Badge tone="idle">
      {gate}: {isPast ? "no record" : "not approved"}
    </Badge>
  );
}
