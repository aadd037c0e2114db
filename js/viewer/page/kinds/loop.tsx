import type { VNode } from "preact";
import type { Chronicle, LoopState, LoopTaskStatus } from "../../../lib/types.generated.js";
import { Graph } from "../graph/graph.js";
import { Badge, Status, type Tone } from "../parts/badge.js";
import { Panel, Prose } from "../parts/layout.js";
import { Table } from "../parts/table.js";
import { clockOf, Timeline } from "./timeline.js";

const STATUSES: Record<LoopTaskStatus, Tone> = {
  pending: "idle",
  open: "busy",
  held: "waiting",
  complete: "good",
};

export function LoopView({ state, chronicle }: { state: LoopState; chronicle: Chronicle | null }): VNode {
  const seats = Map.groupBy(state.in_flight, ({ task }) => task);
  const tasks = state.tasks.map((task) => ({
    ...task,
    tone: STATUSES[task.status],
    facts: {
      "In flight": seats
        .get(task.id)
        ?.map(({ seat }) => seat)
        .join(", "),
      "Fix rounds": task.rounds || undefined,
      Commits: task.commits.join(", "),
    },
  }));
  const cap = (
    <Badge tone="busy">
      cap {state.cap} of {state.ceiling}
    </Badge>
  );
  return (
    <>
      <Panel title="Tasks by wave">
        <Graph tasks={tasks} />
      </Panel>
      <Panel title="Seats" aside={cap}>
        {chronicle?.shifts.length ? (
          <Timeline chronicle={chronicle} />
        ) : (
          <p class="muted">No seat has been filled yet.</p>
        )}
      </Panel>
      <Panel title="Fix rounds">
        <Table
          rows={state.tasks.filter(({ rounds }) => rounds > 0)}
          empty="No task has needed one."
          columns={{
            Task: ({ id, title }) => (
              <span>
                <b>{id}</b> {title}
              </span>
            ),
            Rounds: ({ rounds }) => rounds,
            Status: ({ status }) => <Status of={status} tones={STATUSES} />,
            Commits: ({ commits }) => commits.map((commit) => <code key={commit}>{commit.slice(0, 8)}</code>),
          }}
        />
      </Panel>
      <Panel title="Rulings">
        <Table
          rows={chronicle?.rulings.toReversed() ?? []}
          empty="The agent has ruled on nothing."
          columns={{
            When: ({ at }) => <time>{clockOf(at.time)}</time>,
            "On your behalf": ({ text }) => <Prose text={text} />,
          }}
        />
      </Panel>
    </>
  );
}
