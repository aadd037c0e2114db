import type { VNode } from "preact";
import type { ChecklistState, ChecklistTask, ShowAnswer } from "../../../lib/types.generated.js";
import { Badge, Status } from "../parts/badge.js";
import { Facts, Panel, Prose } from "../parts/layout.js";
import { Table, usePaged } from "../parts/table.js";
import { STATUSES } from "./progress.js";

const GATES: Record<ChecklistState["gates"], string> = {
  checkpoints: "You approve the work at each checkpoint.",
  tasks: "You approve each task.",
  none: "No approval is needed.",
};

export function ChecklistView({ state, shown }: { state: ChecklistState; shown: ShowAnswer }): VNode {
  const stretches = stretchesOf(state.tasks);
  const [visible, more] = usePaged(stretches, 50, "checkpoints");
  const inHand = new Set(shown.resolution.tasks);
  return (
    <Panel title="Tasks">
      {stretches.length === 0 && <p class="muted">The file has no boxes, so it has no tasks.</p>}
      {visible.map((tasks, at) => (
        <Stretch
          key={at}
          title={at === stretches.length - 1 ? "Up to the end" : `Up to checkpoint ${at + 1}`}
          tasks={tasks}
          inHand={inHand}
        />
      ))}
      {more}
      <Facts
        of={{
          Format: state.format,
          Gates: GATES[state.gates],
          Log: state.log ?? "None yet. The file is only read until its first write.",
        }}
      />
    </Panel>
  );
}

interface StretchProps {
  title: string;
  tasks: ChecklistTask[];
  inHand: Set<string>;
}

function Stretch({ title, tasks, inHand }: StretchProps): VNode {
  const required = tasks.filter(({ optional }) => !optional);
  const ended = required.filter(({ status }) => status === "done" || status === "skipped").length;
  return (
    <details class="stretch" open={ended < required.length || tasks.some(({ id }) => inHand.has(id))}>
      <summary>
        <b>{title}</b>{" "}
        <span class="muted">
          {ended} of {required.length} done
        </span>
      </summary>
      <Table
        rows={tasks}
        empty=""
        columns={{
          Task: (task) => <TaskTitle task={task} />,
          Status: ({ id, status }) =>
            status === "pending" && inHand.has(id) ? (
              <Badge tone="busy">next</Badge>
            ) : (
              <Status of={status} tones={STATUSES} />
            ),
        }}
      />
    </details>
  );
}

function TaskTitle({ task }: { task: ChecklistTask }): VNode {
  return (
    <span class={task.parent === null ? undefined : "subtask"}>
      <b>{task.id}</b> <Prose text={task.title} /> {task.parallel && <span class="kind">parallel</span>}
      {task.optional && <span class="kind">optional</span>}
    </span>
  );
}

/** A parent has no checkpoint of its own, and stands with the first of its subtasks. */
function stretchesOf(tasks: ChecklistTask[]): ChecklistTask[][] {
  const stretches: ChecklistTask[][] = [];
  let parents: ChecklistTask[] = [];
  for (const task of tasks) {
    if (task.checkpoint === null) {
      parents.push(task);
      continue;
    }
    const stretch = stretches[task.checkpoint - 1] ?? [];
    stretches[task.checkpoint - 1] = stretch;
    stretch.push(...parents, task);
    parents = [];
  }
  return stretches;
}
