import base64 from "#binary";
import { create, type Handoff, type LoadOptions } from "./handoff.js";

export * from "./api.js";

/** Starts the core from the binary that is embedded in this module. */
export function load(options?: LoadOptions): Promise<Handoff> {
  return create(embeddedBinary, options);
}

function embeddedBinary(): Uint8Array {
  // Node's own `atob` is slow, and other runtimes may have no `Buffer`.
  const { Buffer } = globalThis as Partial<typeof globalThis>;
  return Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
