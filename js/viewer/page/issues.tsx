import type { VNode } from "preact";
import type { Rule } from "../../lib/types.generated.js";
import type { PlacedIssue, RecordView } from "../gather.js";
import { routeTo } from "../route.js";
import { Badge } from "./parts/badge.js";
import { Panel, Prose } from "./parts/layout.js";
import { usePaged } from "./parts/table.js";
import { useSession } from "./session.js";

/** The rules that compare a plan with git. The plan's view shows these. */
const DRIFT: Rule[] = ["base-unknown", "scope-unchanged", "outside-scope"];

export function isDrift({ rule }: PlacedIssue): boolean {
  return DRIFT.includes(rule);
}

export function IssuesPanel({ view }: { view: RecordView }): VNode | null {
  const isPlan = "resolution" in view.shown && view.shown.record?.kind === "plan";
  const issues = view.issues.filter((issue) => !(isPlan && isDrift(issue)));
  if (issues.length + view.skipped.length === 0) return null;
  return (
    <Panel title="Issues" aside={<span class="count">{issues.length}</span>}>
      {issues.length > 0 && <IssueList issues={issues} path={view.path} />}
      {view.skipped.map(({ check, reason }) => (
        <p key={check + reason}>
          <Badge tone="idle">not checked</Badge> {check}: <Prose text={reason} />
        </p>
      ))}
    </Panel>
  );
}

export function IssueList({ issues, path }: { issues: PlacedIssue[]; path: string }): VNode {
  const { worktree } = useSession().route;
  const [shown, more] = usePaged(issues, 20, "issues");
  return (
    <>
      <ul class="issues">
        {shown.map((issue) => (
          <li key={issue.file + issue.line + issue.message}>
            <IssueText issue={issue} />
            <div class="excerpt">
              {issue.file === path ? (
                <a href={routeTo(path, { line: issue.line, worktree })}>Line {issue.line}</a>
              ) : (
                `${issue.file}:${issue.line}`
              )}
              <code>{issue.excerpt}</code>
            </div>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function IssueText({ issue }: { issue: Pick<PlacedIssue, "severity" | "message" | "rule"> }): VNode {
  return (
    <p class="issue">
      <Badge tone={issue.severity === "error" ? "bad" : "warning"}>{issue.severity}</Badge>{" "}
      <Prose text={issue.message} /> <span class="kind">{issue.rule}</span>
    </p>
  );
}
