import { embeddedBinary } from "./embedded.js";
import { create, type Handoff, type LoadOptions } from "./handoff.js";

export * from "./api.js";

/** Starts the core from the binary that is embedded in the package's JavaScript. */
export function load(options?: LoadOptions): Promise<Handoff> {
  return create(embeddedBinary, options);
}
