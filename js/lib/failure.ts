import type { Failure, FailureCode, Hint } from "./types.generated.js";

export function failure(code: FailureCode, error: string, help: Hint[] = []): Failure {
  return { error, code, issues: [], help };
}

export function isFailure(answer: object): answer is Failure {
  return "error" in answer;
}

/** Joins a failure's error and issues, for a place that can show only one string. */
export function sentenceOf({ error, issues }: Failure): string {
  return [error, ...issues.map(({ message }) => message)].join(": ");
}

export function messageOf(thrown: unknown): string {
  const message = (thrown as { message?: unknown } | null | undefined)?.message;
  return typeof message === "string" && message !== "" ? message : String(thrown);
}

/** Whether a change was refused because it is a person's to make. */
export function needsDecision(answer: object): boolean {
  return isFailure(answer) && answer.issues.some(({ rule }) => rule === "decision-required");
}
