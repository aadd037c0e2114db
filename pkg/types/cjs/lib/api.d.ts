export { isFailure } from "./failure.js";
export type { Decision, Handoff, LoadOptions, RecordInput } from "./handoff.js";
export type * from "./types.generated.js";
