export { isFailure } from "./failure.js";
export type { Change, Decision, Handoff, Init, LoadOptions, LoopVerbs, PlanVerbs, RecordInput, ReviewFunctions, } from "./handoff.js";
export type * from "./types.generated.js";
