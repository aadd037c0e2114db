import { type Binary, type Handoff, type LoadOptions } from "./handoff.js";
export * from "./api.js";
/** Starts the core from `agent-handoff/handoff.wasm`, as bytes or as a compiled module. */
export declare function load(binary: Binary | Promise<Binary>, options?: LoadOptions): Promise<Handoff>;
