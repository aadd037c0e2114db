import type { VNode } from "preact";
import type { ShowAnswer } from "../../lib/types.generated.js";
import { ActionBadge } from "./parts/badge.js";
import { Command } from "./parts/command.js";
import { Panel, Prose, RecordLink } from "./parts/layout.js";
import { usePaged } from "./parts/table.js";

/** This many steps show the current work without pushing the rest of the page away. */
const FIRST = 4;

/** At a gate it is folded, since it speaks to the agent. */
export function NextPanel({ shown, isFolded }: { shown: ShowAnswer; isFolded: boolean }): VNode {
  if (!isFolded) return <Next shown={shown} />;
  return (
    <details>
      <summary>What the agent is told</summary>
      <Next shown={shown} />
    </details>
  );
}

function Next({ shown: { resolution, via, steps = [], help } }: { shown: ShowAnswer }): VNode {
  const [firstSteps, moreSteps] = usePaged(steps, FIRST, "steps");
  const [firstHints, moreHints] = usePaged(help, FIRST + 2, "commands");
  return (
    <Panel
      title="Next action"
      aside={<ActionBadge action={resolution.action} isFinished={resolution.finished} />}
    >
      <p class="lead">
        <Prose text={resolution.reason} />
      </p>
      {via && (
        <p class="muted">
          This is the next step of the {via.kind} <RecordLink path={via.path}>{via.id}</RecordLink>.
        </p>
      )}
      {steps.length > 0 && (
        <ol class="steps">
          {firstSteps.map(({ kind, task, member, text, reason, run }) => (
            <li key={kind + task + member + text}>
              <span class="kind">{kind}</span> {task && !text.includes(task) && <b>{task} </b>}
              {member && <b>{member} </b>}
              <Prose text={text} />
              {reason && !text.includes(reason) && <span class="muted"> ({reason})</span>}
              {run && <Command run={run} />}
            </li>
          ))}
        </ol>
      )}
      {moreSteps}
      {firstHints.map((hint) => (
        <Command key={hint.run} {...hint} />
      ))}
      {moreHints}
    </Panel>
  );
}
