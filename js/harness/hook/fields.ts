// Reading JSON that another program wrote, and whose keys differ from one harness to the next.

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** The first of these keys that holds text. */
export function textAt(fields: Fields, ...keys: string[]): string | undefined {
  return keys.map((key) => fields[key]).find((value) => typeof value === "string");
}
