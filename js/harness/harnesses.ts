export const HARNESSES = ["claude", "codex", "cursor", "opencode", "pi"] as const;

export type Harness = (typeof HARNESSES)[number];

export function isHarness(name: unknown): name is Harness {
  return HARNESSES.some((harness) => harness === name);
}
