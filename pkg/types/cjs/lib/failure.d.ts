import type { Failure, FailureCode, Hint } from "./types.generated.js";
export declare function failure(code: FailureCode, error: string, help?: Hint[]): Failure;
export declare function isFailure(answer: object): answer is Failure;
/** Joins a failure's error and issues, for a place that can show only one string. */
export declare function sentenceOf({ error, issues }: Failure): string;
export declare function messageOf(thrown: unknown): string;
/** Whether a change was refused because it is a person's to make. */
export declare function needsDecision(answer: object): boolean;
