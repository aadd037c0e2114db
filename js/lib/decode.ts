// This is the only place where a file's bytes become text.

import type { Content } from "./types.generated.js";

/** This many bytes let the core name the fault, and see whether the file is meant as a record. */
const SAMPLE_BYTES = 64 << 10;

/** Keeps a byte-order mark and never replaces a bad byte, so that saving the text changes nothing else. */
export function decode(bytes: Uint8Array): Content {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return { unreadable: "not-utf8", bytes: [...bytes.subarray(0, SAMPLE_BYTES)] };
  }
}
