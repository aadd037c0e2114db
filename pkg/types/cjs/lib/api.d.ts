export { isFailure } from "./failure.js";
export type { Change, Decision, Handoff, Init, LoadOptions, RecordInput } from "./handoff.js";
export type * from "./types.generated.js";
