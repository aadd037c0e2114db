// An answer as the command line and MCP give it.

/** Without each command's `call`. Their readers run the command's words, and pay for every byte. */
export function withoutCalls(answer: object): object {
  const printed = Object.entries(answer).map(([key, value]) => {
    const hasCommands = ["help", "choices", "steps"].includes(key) && Array.isArray(value);
    return [key, hasCommands ? value.map(({ call: _call, ...row }) => row) : value];
  });
  return Object.fromEntries(printed);
}
