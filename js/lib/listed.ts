import type { ListAnswer, Overview } from "./types.generated.js";

/** The rows of a list without those at its end, which are task files that are only read. */
export function trackedIn({ records, untracked = 0 }: ListAnswer): ListAnswer["records"] {
  return records.slice(0, records.length - untracked);
}

/** A record that only leads to another's gate does not count, or that gate would count twice. */
export function waitsForPerson({ attention, via }: Overview["records"][number]): boolean {
  return attention === "person" && via === null;
}
