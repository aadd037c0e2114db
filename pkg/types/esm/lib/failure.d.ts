import type { Failure, FailureCode, Hint } from "./types.generated.js";
export declare function failure(code: FailureCode, error: string, help?: Hint[]): Failure;
export declare function isFailure(answer: object): answer is Failure;
/** For a place that has room for one text. */
export declare function sentenceOf({ error, issues }: Failure): string;
export declare function messageOf(thrown: unknown): string;
