import { create, type Handoff, type LoadOptions } from "./handoff.js";

export * from "./api.js";

/** Starts the core from the binary that is embedded in this module. */
export function load(options?: LoadOptions): Promise<Handoff> {
  return create(async () => (await import("#binary")).default, options);
}
