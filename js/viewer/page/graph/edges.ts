import { type Arrangement, edgeKey, type Linked, leftOf, NODE } from "./arrange.js";

/**
 * Draws the edges as one SVG path, which keeps a large graph light. With `only`, it draws every edge of that
 * task. Otherwise it leaves out edges that would run behind other tasks, because they would seem to end
 * there.
 */
export function edgesOf({ positions, lanes }: Arrangement, tasks: Linked[], only?: string): string {
  const edge = (dep: string, id: string): string => {
    const from = positions.get(dep);
    const to = positions.get(id);
    const lane = lanes.get(edgeKey(dep, id));
    if (!from || !to) return "";
    const isClear = lane !== undefined || to.column - from.column === 1;
    if (only === undefined ? !isClear : only !== dep && only !== id) return "";
    const between = Array.from({ length: to.column - from.column - 1 }, () => to.y - NODE.rowGap / 2);
    let y = from.y + NODE.height / 2;
    const bendTo = (x: number, next: number): string => {
      const middle = x - NODE.columnGap / 2;
      const start = y;
      y = next;
      return `C${middle} ${start} ${middle} ${next} ${x} ${next}`;
    };
    const start = `M${from.x + NODE.width} ${y}`;
    const passes = (lane ?? between).map(
      (height, at) => `${bendTo(leftOf(from.column + 1 + at), height)}h${NODE.width}`,
    );
    return `${start}${passes.join("")}${bendTo(to.x, to.y + NODE.height / 2)}m-6 -4l6 4l-6 4`;
  };
  return tasks.flatMap(({ id, deps }) => deps.map((dep) => edge(dep, id))).join("");
}
