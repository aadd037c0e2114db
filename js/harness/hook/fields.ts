// Reads JSON that another program wrote, whose keys differ from one harness to the next.

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** Returns the value of the first of these keys that holds a string. */
export function textAt(fields: Fields, ...keys: string[]): string | undefined {
  return keys.map((key) => fields[key]).find((value) => typeof value === "string");
}
