// Prepares an answer for the command line and MCP.

/** Drops each command's `call`, because these readers run the command's words and pay for every byte. */
export function withoutCalls(answer: object): object {
  const printed = Object.entries(answer).map(([key, value]) => {
    const hasCommands = ["help", "choices", "steps"].includes(key) && Array.isArray(value);
    return [key, hasCommands ? value.map(({ call: _call, ...row }) => row) : value];
  });
  return Object.fromEntries(printed);
}
