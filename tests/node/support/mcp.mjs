// The official MCP client, on the real server process.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const ERAS = { "2025-11-25": "legacy", "2026-07-28": { pin: "2026-07-28" } };

/** `person` fills in a form. Without one, the client cannot elicit. `roots` has the folders that it works in. */
export async function connect(t, repo, { era = "2026-07-28", person, roots } = {}) {
  const capabilities = { ...(person && { elicitation: { form: {} } }), ...(roots && { roots: {} }) };
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities, versionNegotiation: { mode: ERAS[era] } },
  );
  if (person) client.setRequestHandler("elicitation/create", ({ params }) => person(params));
  if (roots)
    client.setRequestHandler("roots/list", () => ({
      roots: roots.map((dir) => ({ uri: pathToFileURL(dir).href })),
    }));
  await client.connect(
    new StdioClientTransport({ command: "handoff", args: ["mcp"], cwd: repo.dir, env: repo.env }),
  );
  t.after(() => client.close());
  const call = async (name, input = {}) => {
    const { content, structuredContent, isError = false } = await client.callTool({ name, arguments: input });
    assert.deepEqual(
      [JSON.parse(content[0].text), isError],
      [structuredContent, "error" in structuredContent],
    );
    return structuredContent;
  };
  return { client, call };
}
