// These host callbacks work in any JavaScript runtime.

export function now(): string {
  return new Date().toISOString().replace(/\.\d+Z$/, "Z");
}

export function localTime({ time }: { time: string }): string {
  const instant = new Date(time);
  return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
