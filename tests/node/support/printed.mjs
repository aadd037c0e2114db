// What a reader of the command or of MCP is to get of an answer that the library gives.

/** The answer without the `call` of each command. */
export function printed(answer) {
  return JSON.parse(JSON.stringify(answer, (key, value) => (key === "call" ? undefined : value)));
}
