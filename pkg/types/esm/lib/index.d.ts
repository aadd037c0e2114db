import { type Handoff, type LoadOptions } from "./handoff.js";
export * from "./api.js";
/** Starts the core from the binary that is embedded in the package's JavaScript. */
export declare function load(options?: LoadOptions): Promise<Handoff>;
