// Lays out the tasks in one column for each wave, in the order that crosses the fewest edges.

import { Graph, layout } from "@dagrejs/dagre";

export interface Linked {
  id: string;
  deps: string[];
  wave: number;
}

export interface NodePosition {
  column: number;
  x: number;
  y: number;
}

export interface Arrangement {
  positions: Map<string, NodePosition>;
  /** Each column's wave, and its tasks from the top. */
  columns: { wave: number; ids: string[] }[];
  /** By `edgeKey`, the height at which an edge passes each column on its way. A large graph has none. */
  lanes: Map<string, number[]>;
  width: number;
  height: number;
}

interface Edge {
  from: string;
  to: string;
  /** The number of columns that the edge advances. */
  span: number;
}

/** These sizes are in pixels. */
export const NODE = { width: 184, height: 54, columnGap: 56, rowGap: 12, top: 34, margin: 12 };

const ROW = NODE.height + NODE.rowGap;

/**
 * Dagre adds a node for each column that an edge passes, so a larger graph than this gives it no such edges.
 */
const SMALL = { tasks: 80, passes: 300 };

export function arrange(tasks: Linked[]): Arrangement {
  const waves = [...Map.groupBy(tasks, ({ wave }) => wave)].sort(([one], [other]) => one - other);
  const columnOf = new Map(waves.flatMap(([, own], column) => own.map(({ id }) => [id, column])));
  const edges = tasks
    .flatMap(({ id, deps }) =>
      deps.map((from) => ({
        from,
        to: id,
        span: (columnOf.get(id) ?? 0) - (columnOf.get(from) ?? Number.NaN),
      })),
    )
    .filter(({ span }) => span > 0);
  const isSmall =
    tasks.length <= SMALL.tasks && edges.reduce((sum, { span }) => sum + span - 1, 0) <= SMALL.passes;
  const { heights, lanes } = laidOut(
    columnOf,
    edges.filter(({ span }) => isSmall || span === 1),
  );
  const heightOf = (id: string): number => heights.get(id) ?? 0;
  const columns = waves.map(([wave, own]) => ({
    wave,
    ids: own.map(({ id }) => id).sort((one, other) => heightOf(one) - heightOf(other)),
  }));
  // Straight edges take room, which a large graph cannot spare.
  const positions = new Map(
    columns.flatMap(({ ids }, column) =>
      ids.map((id, row): [string, NodePosition] => [
        id,
        { column, x: leftOf(column), y: isSmall ? heightOf(id) : NODE.top + row * ROW },
      ]),
    ),
  );
  const bottoms = [...[...positions.values()].map(({ y }) => y + NODE.height), ...[...lanes.values()].flat()];
  return {
    positions,
    columns,
    lanes,
    width: leftOf(columns.length) - NODE.columnGap + NODE.margin,
    height: Math.max(...bottoms) + NODE.margin,
  };
}

export function leftOf(column: number): number {
  return NODE.margin + column * (NODE.width + NODE.columnGap);
}

export function edgeKey(from: string, to: string): string {
  return `${from}\n${to}`;
}

/** A chain of invisible nodes, the spine, holds a task in its column when no edge does. */
function laidOut(
  columnOf: Map<string, number>,
  edges: Edge[],
): { heights: Map<string, number>; lanes: Arrangement["lanes"] } {
  const graph = new Graph().setGraph({
    rankdir: "LR",
    nodesep: NODE.rowGap,
    edgesep: NODE.rowGap,
    ranker: "tight-tree",
  });
  graph.setDefaultEdgeLabel(() => ({}));
  const spine = (column: number) => `spine ${column}`;
  const node = (id: string) => `task ${id}`;
  const held = new Set(edges.filter(({ span }) => span === 1).map(({ to }) => to));
  graph.setNode(spine(-1), { width: 0, height: 0 });
  // Dagre puts later nodes higher up.
  for (const [id, column] of [...columnOf].reverse()) {
    graph.setNode(spine(column), { width: 0, height: 0 }).setEdge(spine(column - 1), spine(column));
    graph.setNode(node(id), { width: NODE.width, height: NODE.height });
    if (!held.has(id)) graph.setEdge(spine(column - 1), node(id));
  }
  for (const { from, to, span } of edges.toReversed()) graph.setEdge(node(from), node(to), { minlen: span });
  layout(graph);

  const tops = [...columnOf.keys()].map((id): [string, number] => [
    id,
    (graph.node(node(id)).y ?? 0) - NODE.height / 2,
  ]);
  // An edge has a point at each end, in each gap and in each column that it passes.
  const passes = edges
    .filter(({ span }) => span > 1)
    .map(({ from, to }): [string, number[]] => {
      const points: { y: number }[] = graph.edge(node(from), node(to)).points ?? [];
      return [
        edgeKey(from, to),
        points
          .slice(1, -1)
          .filter((_, at) => at % 2 === 1)
          .map(({ y }) => y),
      ];
    });
  const shift = NODE.top - Math.min(...[...tops, ...passes].flatMap(([, y]) => y));
  return {
    heights: new Map(tops.map(([id, y]) => [id, y + shift])),
    lanes: new Map(passes.map(([key, ys]) => [key, ys.map((y) => y + shift)])),
  };
}
