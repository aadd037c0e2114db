import type { Failure, FailureCode, Hint } from "./types.generated.js";
export declare function failure(code: FailureCode, error: string, help?: Hint[]): Failure;
export declare function isFailure(answer: object): answer is Failure;
export declare function messageOf(thrown: unknown): string;
