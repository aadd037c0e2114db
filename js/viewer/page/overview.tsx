import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isFailure } from "../../lib/failure.js";
import { waitsForPerson } from "../../lib/listed.js";
import { quote } from "../../lib/quote.js";
import type { Attention, ListedTask, OverviewRow, WaitingElsewhere } from "../../lib/types.generated.js";
import { routeTo } from "../route.js";
import { DropPanel } from "./drop.js";
import { step } from "./keys.js";
import { Badge, Headline } from "./parts/badge.js";
import { Command } from "./parts/command.js";
import { Fault } from "./parts/fault.js";
import { Loading, Meter, Panel, Prose } from "./parts/layout.js";
import { usePaged } from "./parts/table.js";
import { useSession } from "./session.js";

const TURNS: Record<Attention, string> = {
  person: "Waits for you",
  agent: "With an agent",
  nobody: "Finished",
};

/** The filter lives outside the component, so that it survives a visit to a record's page. */
let lastFilter = { words: "", kind: "", attention: "" };

export function OverviewPage(): VNode {
  const { source, overview } = useSession();
  if (overview === null) return <Loading />;
  const { records = [], elsewhere = [] } = isFailure(overview) ? {} : overview;
  return (
    <>
      <h1 class="unseen">Overview</h1>
      {isFailure(overview) && <Fault title="The records cannot be listed" failure={overview} />}
      {records.length + elsewhere.length > 0 && (
        <Waiting rows={records.filter(waitsForPerson)} elsewhere={elsewhere} />
      )}
      {records.length > 0 && <AllRecords rows={inOrder(records)} />}
      {!isFailure(overview) && records.length + elsewhere.length === 0 && source.way !== "dropped" && (
        <Panel title="No records yet">
          <p class="muted">
            A record tracks one piece of work.
            {source.way === "live" && " It appears here as soon as it exists."}
          </p>
          <Command run={`${source.launcher} init PAY-1`} why="start a feature" />
        </Panel>
      )}
      {source.way === "dropped" && <DropPanel />}
    </>
  );
}

export function inOrder(rows: OverviewRow[]): OverviewRow[] {
  return Object.keys(TURNS).flatMap((turn) => rows.filter(({ attention }) => attention === turn));
}

function Waiting({ rows, elsewhere }: { rows: OverviewRow[]; elsewhere: WaitingElsewhere[] }): VNode {
  const count = rows.length + elsewhere.length;
  return (
    <section aria-labelledby="waiting">
      <h2 id="waiting">
        Waits for you <span class="count">{count}</span>
      </h2>
      {count === 0 && (
        <p class="calm">
          <Badge tone="good">Nothing</Badge> No record needs a person now.
        </p>
      )}
      <ul class="cards">
        {rows.map((row) => (
          <li key={row.path}>
            <Name row={row} />
            <p>
              <b>{row.caption.headline}</b>
            </p>
            {row.caption.detail && (
              <p>
                <Prose text={row.caption.detail} />
              </p>
            )}
            {row.via && (
              <p class="muted">
                Through the {row.via.kind} {row.via.id}
              </p>
            )}
          </li>
        ))}
        {elsewhere.map((one) => (
          <ElsewhereCard key={one.dir + one.path} waiting={one} />
        ))}
      </ul>
    </section>
  );
}

/** A file holds only this worktree's records, so there the card gives a command in place of a link. */
function ElsewhereCard({ waiting }: { waiting: WaitingElsewhere }): VNode {
  const { source } = useSession();
  const { id, kind, path, dir, branch, reason } = waiting;
  const link = (
    <a class="record-link" href={routeTo(path, { worktree: dir })}>
      {id}
    </a>
  );
  return (
    <li>
      <div class="row">
        <span class="name grow">
          {source.way === "live" ? link : <b>{id}</b>} <span class="kind">{kind}</span>
        </span>
        <Badge tone="waiting">Another worktree</Badge>
      </div>
      <p>
        <Prose text={reason} />
      </p>
      <p class="muted">
        In {dir}
        {branch !== null && `, on ${branch}`}
      </p>
      {source.way !== "live" && (
        <Command run={`${source.launcher} -C ${quote(dir)} view ${quote(path)}`} why="open it there" />
      )}
    </li>
  );
}

function AllRecords({ rows }: { rows: OverviewRow[] }): VNode {
  const [filter, setFilter] = useState(lastFilter);
  const bind = (key: keyof typeof filter) => ({
    value: filter[key],
    onInput({ currentTarget }: { currentTarget: { value: string } }): void {
      lastFilter = { ...filter, [key]: currentTarget.value };
      setFilter(lastFilter);
    },
  });
  const words = filter.words.toLowerCase().split(/\s+/).filter(Boolean);
  const found = rows.filter((row) => {
    const { id, title, kind, path, position, caption, tasks = [] } = row;
    const titles = tasks.flatMap((task) => [task.id, task.title]);
    const text = [id, title, kind, path, position, caption.headline, caption.detail, ...titles]
      .join(" ")
      .toLowerCase();
    const isChosen = row.kind.startsWith(filter.kind) && row.attention.startsWith(filter.attention);
    return isChosen && words.every((word) => text.includes(word));
  });
  const [shown, more] = usePaged(found);
  return (
    <section aria-labelledby="everything">
      <h2 id="everything">
        All records{" "}
        <span class="count" role="status">
          {found.length === rows.length ? rows.length : `${found.length} of ${rows.length}`}
        </span>
      </h2>
      <search class="row">
        <input
          class="grow"
          type="search"
          aria-label="Search"
          placeholder="Search records"
          onKeyDown={({ key }) => {
            if (["Enter", "ArrowDown"].includes(key)) setTimeout(() => step(1));
          }}
          {...bind("words")}
        />
        <select aria-label="Kind" {...bind("kind")}>
          <option value="">Any kind</option>
          {[...new Set(rows.map(({ kind }) => kind))].sort().map((kind) => (
            <option key={kind}>{kind}</option>
          ))}
        </select>
        <select aria-label="Turn" {...bind("attention")}>
          <option value="">Any turn</option>
          {Object.entries(TURNS).map(([turn, label]) => (
            <option key={turn} value={turn}>
              {label}
            </option>
          ))}
        </select>
      </search>
      {found.length === 0 && <p class="calm">No record matches. Clear the search or a filter.</p>}
      <ul class="records">
        {shown.map((row) => (
          <li key={row.path}>
            <Name row={row} task={matchingTasks(row, words)[0]?.id} />
            <span class="position">
              {row.tally && <Meter {...row.tally} />}
              {row.position}
            </span>
            <Headline caption={row.caption} />
            <span class="reason muted">
              <Prose text={matchingTasks(row, words).map(nameOf).join(" · ") || (row.caption.detail ?? "")} />
            </span>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

/** The first tasks that a search has found in a record. A whole id names that task alone. */
function matchingTasks({ tasks = [] }: OverviewRow, words: string[]): ListedTask[] {
  if (words.length === 0) return [];
  const named = tasks.filter(({ id }) => id.toLowerCase() === words.join(" "));
  const matches = (task: ListedTask): boolean =>
    words.every((word) => nameOf(task).toLowerCase().includes(word));
  return named.length > 0 ? named : tasks.filter(matches).slice(0, 3);
}

function nameOf({ id, title }: ListedTask): string {
  return `${id} ${title}`;
}

function Name({ row, task }: { row: OverviewRow; task?: string }): VNode {
  return (
    <span class="name grow">
      <a class="record-link" href={routeTo(row.path, { task })}>
        {row.id}
      </a>{" "}
      <span class="kind">{row.kind}</span>
      {row.title && !row.title.includes(row.id) && <span class="title muted">{row.title}</span>}
    </span>
  );
}
