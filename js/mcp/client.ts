// Asks the client what it can do and where it works, in either era of the protocol.

import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  inputRequired,
  inputResponse,
  type McpServer,
  type Root,
  type ServerContext,
} from "@modelcontextprotocol/server";

const ROOTS_TIMEOUT_MS = 5_000;

export const ASK_FOR_ROOTS = { roots: inputRequired.listRoots() };

/** From the 2026 protocol on, each request says what the client can do, and the server sends no requests. */
export function isStateless(context: ServerContext): boolean {
  return inRequest(context) !== undefined;
}

export function capabilitiesOf({ server }: McpServer, context: ServerContext): ClientCapabilities {
  return inRequest(context) ?? server.getClientCapabilities() ?? {};
}

export function canElicit({ elicitation }: ClientCapabilities): boolean {
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** Null if the call must be repeated with them. A client that fails to give any is taken to have none. */
export async function rootsOf({ server }: McpServer, context: ServerContext): Promise<Root[] | null> {
  if (!isStateless(context)) {
    return server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).then(
      ({ roots }) => roots,
      () => [],
    );
  }
  const { inputResponses } = context.mcpReq;
  const response = inputResponse(inputResponses, "roots");
  if (response.kind === "roots") return response.roots;
  return inputResponses === undefined ? null : [];
}

function inRequest({ mcpReq }: ServerContext): ClientCapabilities | undefined {
  return (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
}
