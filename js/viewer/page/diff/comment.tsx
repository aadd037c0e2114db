// A comment on a line is a draft until a decision takes it, so it needs no button to save it.

import type { VNode } from "preact";
import type { LineComment } from "../../../lib/types.generated.js";

export interface Commenting {
  comments: LineComment[];
  begin(place: LineComment): void;
  edit(comment: LineComment): void;
  remove(comment: LineComment): void;
}

export function commentingOn(comments: LineComment[], save: (comments: LineComment[]) => void): Commenting {
  const others = (own: LineComment): LineComment[] => comments.filter((one) => idOf(one) !== idOf(own));
  return {
    comments,
    begin(place) {
      if (others(place).length === comments.length) save([...comments, place]);
      // The box exists only once the page has been drawn again.
      requestAnimationFrame(() => document.getElementById(idOf(place))?.focus());
    },
    edit: (own) => save(comments.map((one) => (idOf(one) === idOf(own) ? own : one))),
    remove: (own) => save(others(own)),
  };
}

export function idOf({ file, line, removed }: LineComment): string {
  return `comment-${removed ? "old" : "new"}-${line}-${encodeURIComponent(file)}`;
}

export function placeOf({ file, line, removed }: LineComment): string {
  return `${file}, ${removed ? "removed line" : "line"} ${line}`;
}

export function CommentBox({ comment, commenting }: { comment: LineComment; commenting: Commenting }): VNode {
  return (
    <div class="comment">
      <textarea
        id={idOf(comment)}
        aria-label={`Comment on ${placeOf(comment)}`}
        placeholder="What should change here?"
        rows={2}
        value={comment.text}
        onInput={({ currentTarget }) => commenting.edit({ ...comment, text: currentTarget.value })}
      />
      <button
        type="button"
        aria-label={`Remove the comment on ${placeOf(comment)}`}
        onClick={() => commenting.remove(comment)}
      >
        Remove
      </button>
    </div>
  );
}
