// Draws tasks and their dependencies. Arrow keys move from task to task.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Badge, SIGNS, type Tone } from "../parts/badge.js";
import { Facts } from "../parts/layout.js";
import { Table } from "../parts/table.js";
import { useSession } from "../session.js";
import { type Arrangement, arrange, type Linked, leftOf, NODE } from "./arrange.js";
import { edgesOf } from "./edges.js";

export interface GraphTask extends Linked {
  title: string;
  status: string;
  tone: Tone;
  facts: Record<string, ComponentChildren>;
}

const MAX_DRAWN = 2000;
const ZOOMS = [0.25, 0.4, 0.6, 0.8, 1];

export function Graph({ tasks }: { tasks: GraphTask[] }): VNode {
  const [words, setWords] = useState(useSession().route.task ?? "");
  const wanted = words.trim().toLowerCase();
  const named = tasks.filter(({ id }) => id.toLowerCase() === wanted);
  const matches = ({ id, title, status }: GraphTask): boolean =>
    `${id} ${title} ${status}`.toLowerCase().includes(wanted);
  const found = named.length > 0 ? named : tasks.filter(matches);
  if (tasks.length === 0) return <p class="muted">There are no tasks yet.</p>;
  const search = (onEnter?: () => void): VNode => (
    <>
      <input
        class="grow"
        type="search"
        aria-label="Find a task"
        placeholder="Find a task"
        value={words}
        onInput={({ currentTarget }) => setWords(currentTarget.value)}
        onKeyDown={({ key }) => {
          if (key === "Enter") onEnter?.();
        }}
      />
      <span class="muted" role="status">
        {wanted
          ? `${found.length} found`
          : `${tasks.filter(({ tone }) => tone === "good").length} of ${tasks.length} done`}
      </span>
    </>
  );
  if (tasks.length <= MAX_DRAWN)
    return <Drawing tasks={tasks} found={wanted ? found : null} search={search} />;
  return (
    <>
      <div class="row">{search()}</div>
      <Table
        rows={found}
        empty="No task matches."
        columns={{
          Task: ({ id, title }) => `${id} ${title}`,
          Status: ({ tone, status }) => <Badge tone={tone}>{status}</Badge>,
          Wave: ({ wave }) => wave,
          Needs: ({ deps }) => deps.join(", "),
        }}
      />
    </>
  );
}

interface DrawingProps {
  tasks: GraphTask[];
  /** This is null while the search box is empty. */
  found: GraphTask[] | null;
  search(onEnter: () => void): VNode;
}

function Drawing({ tasks, found, search }: DrawingProps): VNode {
  const shape = JSON.stringify(tasks.map(({ id, deps, wave }) => [id, deps, wave]));
  const arrangement = useMemo(() => arrange(tasks), [shape]);
  const { positions, columns, width, height } = arrangement;
  const [chosenId, choose] = useState<string>();
  const [zoom, setZoom] = useState(1);
  const canvas = useRef<HTMLDivElement>(null);
  const chosen = tasks.find(({ id }) => id === chosenId);
  const entry = chosen ?? tasks.find(({ tone }) => tone !== "good" && tone !== "idle") ?? tasks[0];
  const matching = found && new Set(found);

  const nodeOf = (id: string | undefined): HTMLElement | null | undefined =>
    canvas.current?.querySelector(`[data-task="${CSS.escape(id ?? "")}"]`);
  const reveal = (id: string | undefined): void => {
    const position = positions.get(id ?? "");
    const view = canvas.current?.parentElement;
    if (!position || !view) return;
    const x = (position.x + NODE.width / 2) * zoom;
    const y = (position.y + NODE.height / 2) * zoom;
    view.scrollTo(x - view.clientWidth / 2, y - view.clientHeight / 2);
  };
  const show = (id: string | undefined): void => {
    choose(id);
    reveal(id);
    canvas.current?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  const linksTo = (linked: GraphTask[]): VNode[] =>
    linked.map(({ id, title, status, tone }) => (
      <div key={id}>
        <button type="button" class="link" onClick={() => show(id)}>
          {id} {title}
        </button>{" "}
        <Badge tone={tone}>{status}</Badge>
      </div>
    ));
  const findNext = (): void => {
    const next = found?.[(found.findIndex(({ id }) => id === chosenId) + 1) % found.length];
    show(next?.id);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.key.startsWith("Arrow") || !chosen) return;
    event.preventDefault();
    nodeOf(neighbour(arrangement, tasks, chosen, event.key))?.focus();
  };
  useEffect(() => reveal(entry?.id), [zoom]);
  useEffect(() => reveal(found?.[0]?.id), [found?.[0]?.id]);
  // A search on the overview may have led here.
  useEffect(() => {
    if (found?.length === 1) requestAnimationFrame(findNext);
  }, []);
  const needs = tasks.filter(({ id }) => chosen?.deps.includes(id));
  const neededBy = tasks.filter(({ deps }) => chosen && deps.includes(chosen.id));
  const allEdges = useMemo(() => edgesOf(arrangement, tasks), [arrangement]);
  const zoomBy = (by: number, label: string, sign: string): VNode => {
    const next = ZOOMS[ZOOMS.indexOf(zoom) + by];
    return (
      <button
        type="button"
        aria-label={label}
        disabled={next === undefined}
        onClick={() => setZoom(next ?? zoom)}
      >
        {sign}
      </button>
    );
  };

  return (
    <>
      <div class="row">
        {search(findNext)}
        <span class="switch">
          {zoomBy(-1, "Zoom out", "−")}
          {zoomBy(1, "Zoom in", "+")}
        </span>
      </div>
      <div class="graph">
        <div ref={canvas} class="canvas" style={{ width: `${width}px`, height: `${height}px`, zoom }}>
          <svg width={width} height={height} aria-hidden="true">
            <path d={allEdges} />
            {chosen && <path class="chosen" d={edgesOf(arrangement, tasks, chosen.id)} />}
          </svg>
          <div class="waves">
            {columns.map(({ wave }, column) => (
              <span key={wave} class="wave" style={{ left: `${leftOf(column)}px` }}>
                Wave {wave}
              </span>
            ))}
          </div>
          {tasks.map((task) => (
            <button
              key={task.id}
              type="button"
              data-task={task.id}
              class={`node ${task.tone} ${matching?.has(task) ? "found" : ""}`}
              style={{
                left: `${positions.get(task.id)?.x}px`,
                top: `${positions.get(task.id)?.y}px`,
                width: `${NODE.width}px`,
                height: `${NODE.height}px`,
              }}
              tabIndex={task === entry ? 0 : -1}
              aria-pressed={task === chosen}
              onFocus={() => choose(task.id)}
              onClick={() => choose(task.id)}
              onKeyDown={onKeyDown}
            >
              <span>
                <b>{task.id}</b> <i>{`${SIGNS[task.tone]} ${task.status}`}</i>
              </span>
              <span>{task.title}</span>
            </button>
          ))}
        </div>
      </div>
      <div class="chosen-task" aria-live="polite">
        {chosen ? (
          <Facts
            of={{
              [chosen.id]: (
                <>
                  <b>{chosen.title || "untitled"}</b> <Badge tone={chosen.tone}>{chosen.status}</Badge>
                </>
              ),
              Needs: needs.length > 0 ? linksTo(needs) : "nothing",
              "Needed by": neededBy.length > 0 && linksTo(neededBy),
              ...chosen.facts,
            }}
          />
        ) : (
          <p class="muted">Choose a task to see all that it needs. Arrow keys move between tasks.</p>
        )}
      </div>
    </>
  );
}

/** Finds the task that an arrow key moves to. Left and right prefer a linked task to the nearest one. */
function neighbour(
  { positions, columns }: Arrangement,
  tasks: Linked[],
  task: Linked,
  key: string,
): string | undefined {
  const { column = 0, y = 0 } = positions.get(task.id) ?? {};
  if (key === "ArrowUp" || key === "ArrowDown") {
    const ids = columns[column]?.ids ?? [];
    return ids[ids.indexOf(task.id) + (key === "ArrowUp" ? -1 : 1)];
  }
  const ids = columns[column + (key === "ArrowLeft" ? -1 : 1)]?.ids ?? [];
  const linked = new Set([
    ...task.deps,
    ...tasks.filter(({ deps }) => deps.includes(task.id)).map(({ id }) => id),
  ]);
  const distance = (id: string): number => Math.abs((positions.get(id)?.y ?? 0) - y);
  const nearest = ids.toSorted((one, other) => distance(one) - distance(other));
  return nearest.find((id) => linked.has(id)) ?? nearest[0];
}
