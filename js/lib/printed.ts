// Prepares an answer for the command line and MCP.

/** Drops each command's `call`, because these readers run the command's words and pay for every byte. */
export function withoutCalls(answer: object): object {
  // The library's `toon` encodes any JSON, not only answers.
  if (!isPlainObject(answer)) return answer;
  const printed = Object.entries(answer).map(([key, value]) => {
    const hasCommands = ["help", "choices", "steps"].includes(key) && Array.isArray(value);
    return [key, hasCommands ? value.map(withoutCall) : value];
  });
  return Object.fromEntries(printed);
}

function withoutCall(row: unknown): unknown {
  if (!isPlainObject(row)) return row;
  const { call: _call, ...rest } = row;
  return rest;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
