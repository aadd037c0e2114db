export { isFailure } from "./failure.js";
export type { Change, Decision, Handoff, Init, LoadOptions, PlanVerbs, RecordInput } from "./handoff.js";
export type * from "./types.generated.js";
