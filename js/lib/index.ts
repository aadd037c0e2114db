import "#embedded";
import { inflateSync } from "fflate/browser";
import { create, type Handoff, type LoadOptions } from "./handoff.js";

export * from "./api.js";

/** Set by the build: the global symbol under which `#embedded` leaves the binary, deflated and in base64. */
declare const EMBEDDED_KEY: string;

/** Starts the core from the binary that is embedded in the package's JavaScript. */
export function load(options?: LoadOptions): Promise<Handoff> {
  return create(embeddedBinary, options);
}

function embeddedBinary(): Uint8Array {
  const base64: string = Reflect.get(globalThis, Symbol.for(EMBEDDED_KEY));
  // Node's own `atob` is slow, and other runtimes may have no `Buffer`.
  const { Buffer } = globalThis as Partial<typeof globalThis>;
  return inflateSync(
    Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  );
}
