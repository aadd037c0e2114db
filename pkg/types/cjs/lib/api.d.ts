export { isFailure } from "./failure.js";
export type { Change, ChecksVerbs, Decision, EditorFunctions, Handoff, Init, LoadOptions, LoopVerbs, PlanVerbs, RecordInput, ReviewFunctions, } from "./handoff.js";
export { type About, hasKind } from "./kinds.js";
export type * from "./types.generated.js";
