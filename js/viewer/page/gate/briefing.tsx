// Shows what stands above a gate's diff: what was asked for, what the agent says, and what the checks say.

import type { ComponentChildren, VNode } from "preact";
import type { Review, ShowAnswer } from "../../../lib/types.generated.js";
import type { Revision } from "../../changes.js";
import { ChecksPanel } from "../checks.js";
import { idOf, placeOf } from "../diff/comment.js";
import { Hunks } from "../diff/hunks.js";
import { IssueText } from "../issues.js";
import { Concerns, Failures } from "../kinds/review.js";
import { Markdown } from "../markdown.js";
import { Facts, Panel } from "../parts/layout.js";

export function Briefing({ shown, frozen }: { shown: ShowAnswer; frozen: Revision[] }): VNode {
  const { review, remarks = [], comments = [], issues = [] } = shown;
  return (
    <>
      <div class="briefing">
        {review && <Summary review={review} />}
        {remarks.length + comments.length > 0 && (
          <Panel title="Said so far">
            {remarks.map((remark, at) => (
              <Facts key={at} of={{ [remark.with]: rendered(remark.text) }} />
            ))}
            {comments.length > 0 && remarks.length > 0 && <h3>Your latest comments</h3>}
            {comments.map((comment) => (
              <div key={idOf(comment)}>
                <code class="muted">{placeOf(comment)}</code>
                {rendered(comment.text)}
              </div>
            ))}
          </Panel>
        )}
        <ChecksPanel shown={shown} />
      </div>
      <Concerns concerns={shown.concerns} />
      <Failures shown={shown} />
      {issues.map((issue) => (
        <IssueText key={issue.message} issue={issue} />
      ))}
      {frozen.length > 0 && (
        <Panel title="Frozen tests that have changed" class="frozen">
          {frozen.map(({ path, hunks }) => (
            <div key={path} class="file">
              <header>{path}</header>
              {hunks ? (
                <Hunks path={path} hunks={hunks} isSplit={false} commenting={null} isAgainstBase={false} />
              ) : (
                <p class="muted">It cannot be compared with what was frozen.</p>
              )}
            </div>
          ))}
        </Panel>
      )}
    </>
  );
}

function Summary({ review }: { review: Review }): VNode {
  return (
    <Panel
      title={`Task ${review.task}: ${review.title.replaceAll("`", "")}`}
      aside={<span class="kind">{review.gate} gate</span>}
    >
      <Facts
        of={{
          Expected: rendered(review.expected),
          Summary: rendered(review.summary),
          Refactoring: rendered(review.refactoring),
          Lessons: rendered(review.lessons),
          "Committed before review": review.committed_before_review?.join(", "),
          "Changed before the task, and no part of it": review.already_changed?.join(", "),
        }}
      />
    </Panel>
  );
}

function rendered(text: string | undefined): ComponentChildren {
  return text && <Markdown text={text} path="" />;
}
