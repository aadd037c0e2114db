// Shows the record's own text, either rendered or as source with its issues between the lines.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RecordView } from "../gather.js";
import { offerFocus } from "./focus.js";
import { IssueText } from "./issues.js";
import { Markdown } from "./markdown.js";
import { Panel, Switch } from "./parts/layout.js";
import { usePaged } from "./parts/table.js";
import { useSession } from "./session.js";

/** Beyond this, rendering would stall the page on every update. */
const MAX_RENDERED = 400_000;

export function DocumentPanel({ view }: { view: RecordView }): VNode {
  const { route } = useSession();
  const { text } = view;
  const [wantsSource, setWantsSource] = useState(false);
  useEffect(() => setWantsSource((wanted) => wanted || route.line !== null), [route]);
  if (text === null) {
    return (
      <Panel title="Document">
        <p class="muted">There is no text to show: the file is not in this work tree, or cannot be read.</p>
      </Panel>
    );
  }
  const isTooLong = text.length > MAX_RENDERED;
  const isSource = wantsSource || isTooLong;
  const switcher = (
    <Switch
      labels={["Rendered", "Source"]}
      isSecond={isSource}
      isFixed={isTooLong}
      onSwitch={setWantsSource}
    />
  );
  return (
    <Panel title="Document" aside={switcher}>
      {isSource ? (
        <Source view={view} text={text} line={route.line} />
      ) : (
        <Markdown text={text} path={view.path} />
      )}
    </Panel>
  );
}

function Source({ view, text, line }: { view: RecordView; text: string; line: number | null }): VNode {
  const target = useRef<HTMLDivElement>(null);
  const all = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const [lines, more] = usePaged(all, 2000 + (line ?? 0), "lines");
  const issues = Map.groupBy(
    view.issues.filter(({ file }) => file === view.path),
    (issue) => Math.min(issue.line, all.length),
  );
  useEffect(() => {
    target.current?.scrollIntoView({ block: "center" });
    offerFocus(target.current);
  }, [line]);
  return (
    <div class="source">
      {lines.map((content, at) => (
        <div
          key={at}
          class={issues.has(at + 1) ? "marked" : undefined}
          {...(at + 1 === line && { ref: target, tabIndex: -1 })}
        >
          <div class="line">
            <span class="number">{at + 1}</span>
            <code>{content}</code>
          </div>
          {issues.get(at + 1)?.map((issue) => (
            <IssueText key={issue.message} issue={issue} />
          ))}
        </div>
      ))}
      {more}
    </div>
  );
}
