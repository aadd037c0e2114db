import type { LineComment } from "../../../lib/types.generated.js";

/** What a person has written or marked at a gate, and not sent yet. */
export interface Draft {
  typed: Record<string, string>;
  comments: LineComment[];
  /** The version of each file that they have marked as viewed. */
  viewed: Record<string, string>;
  /** The version of each file when they last sent the work back, if they have. */
  looked: Record<string, string> | null;
}

export const EMPTY_DRAFT: Draft = { typed: {}, comments: [], viewed: {}, looked: null };

export function writtenIn({ comments }: Draft): LineComment[] {
  return comments.filter(({ text }) => text.trim() !== "");
}
