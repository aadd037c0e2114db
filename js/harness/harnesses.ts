/** The harnesses whose hooks the tool answers. */
export const HOOKED = ["claude", "codex", "copilot", "cursor", "gemini", "opencode", "pi"] as const;

/** Kiro gets the skill and a steering note. */
export const HARNESSES = [...HOOKED, "kiro"] as const;

export type Hooked = (typeof HOOKED)[number];
export type Harness = (typeof HARNESSES)[number];

export function isHarness(name: unknown): name is Harness {
  return HARNESSES.some((harness) => harness === name);
}

export function isHooked(name: unknown): name is Hooked {
  return HOOKED.some((harness) => harness === name);
}
