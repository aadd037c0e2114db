import type { LineComment } from "../../../lib/types.generated.js";
import type { FileChange } from "../../changes.js";
import { numbered } from "../diff/lines.js";

/** What a person has written or marked at a gate, and not sent yet. */
export interface Draft {
  typed: Record<string, string>;
  comments: DraftComment[];
  /** The version of each file that they have marked as viewed. */
  viewed: Record<string, string>;
  /** The version of each file when they last sent the work back, if they have. */
  looked: Record<string, string> | null;
}

export const EMPTY_DRAFT: Draft = { typed: {}, comments: [], viewed: {}, looked: null };

export interface DraftComment extends LineComment {
  /** The line as it read, and its file's version then. */
  code: string;
  version: string;
  isOutdated?: boolean;
}

/** Moves each comment to the nearest line that reads as its own did, if the agent has changed the file since. */
export function followed(comments: DraftComment[], files: FileChange[]): DraftComment[] {
  return comments.map((comment) => {
    const file = files.find(({ path }) => path === comment.file);
    if (file === undefined) return { ...comment, isOutdated: comment.version !== "" };
    if (file.version === comment.version) return { ...comment, isOutdated: false };
    const alike = file.hunks
      .flatMap(numbered)
      .filter(({ role, text }) => text === comment.code && (role === "removed") === Boolean(comment.removed));
    const distance = (line: number): number => Math.abs(line - comment.line);
    const [line] = alike
      .flatMap(({ before, after }) => after ?? before ?? [])
      .sort((one, other) => distance(one) - distance(other));
    return line === undefined
      ? { ...comment, isOutdated: true }
      : { ...comment, line, version: file.version, isOutdated: false };
  });
}

export function writtenIn({ comments }: Draft): DraftComment[] {
  return comments.filter(({ text }) => text.trim() !== "");
}

/** A comment whose line is gone quotes it, since the number alone would mislead. */
export function toSend({ file, line, text, removed, code, isOutdated }: DraftComment): LineComment {
  return {
    file,
    line,
    removed,
    text: isOutdated ? `On a line that has changed since:\n\n    ${code}\n\n${text}` : text,
  };
}
