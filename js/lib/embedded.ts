import "#embedded";
import { inflateSync } from "fflate/browser";

/**
 * The build supplies the name of the global symbol under which `#embedded` leaves the binary, deflated and in
 * base64.
 */
declare const EMBEDDED_KEY: string;

export function embeddedBinary(): Uint8Array {
  const base64: string = Reflect.get(globalThis, Symbol.for(EMBEDDED_KEY));
  // Node's own `atob` is slow, and other runtimes may have no `Buffer`.
  const { Buffer } = globalThis as Partial<typeof globalThis>;
  return inflateSync(
    Buffer?.from(base64, "base64") ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  );
}
