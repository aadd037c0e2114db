// A comment on a line is a draft until a decision takes it, so it needs no button to save it.

import type { VNode } from "preact";
import type { LineComment } from "../../../lib/types.generated.js";
import type { DraftComment } from "../gate/draft.js";

export interface Commenting {
  comments: DraftComment[];
  begin(place: DraftComment): void;
  edit(comment: DraftComment): void;
  remove(comment: DraftComment): void;
}

export function commentingOn(comments: DraftComment[], save: (comments: DraftComment[]) => void): Commenting {
  const others = (own: DraftComment): DraftComment[] => comments.filter((one) => idOf(one) !== idOf(own));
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

export function idOf({ file, line, removed, isOutdated }: LineComment & { isOutdated?: boolean }): string {
  return `comment-${isOutdated ? "outdated-" : ""}${removed ? "old" : "new"}-${line}-${encodeURIComponent(file)}`;
}

export function placeOf({ file, line, removed }: LineComment): string {
  return `${file}, ${removed ? "removed line" : "line"} ${line}`;
}

export function CommentBox({
  comment,
  commenting,
}: {
  comment: DraftComment;
  commenting: Commenting;
}): VNode {
  const leave = (): void => document.getElementById(`on-${idOf(comment)}`)?.focus();
  return (
    <div class="comment">
      <textarea
        id={idOf(comment)}
        aria-label={`Comment on ${placeOf(comment)}`}
        placeholder="What should change here?"
        rows={2}
        onKeyDown={({ key }) => key === "Escape" && leave()}
        value={comment.text}
        onInput={({ currentTarget }) => commenting.edit({ ...comment, text: currentTarget.value })}
      />
      <button
        type="button"
        aria-label={`Remove the comment on ${placeOf(comment)}`}
        onClick={() => {
          leave();
          commenting.remove(comment);
        }}
      >
        Remove
      </button>
    </div>
  );
}
