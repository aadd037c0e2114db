// Sends a request to a forge's API. `fetch` is of no use here, since on Node 20 it knows no proxy.

import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { getProxyForUrl } from "proxy-from-env";
import type { ForgeKind } from "../../lib/types.generated.js";
import { codeOf } from "../files.js";
import { asLine, ForgeError, field, nameOf, parsed } from "./api.js";

const MAX_REDIRECTS = 5;

export interface Client {
  kind: ForgeKind;
  /** The headers that carry the token, which go to the first origin alone. */
  credentials: Record<string, string>;
  headers?: Record<string, string>;
  timeoutMs: number;
}

interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

/** Gives the response's body, or undefined for a 404. With a `body`, it is a POST. */
export async function requestJson(client: Client, url: string, body?: object): Promise<unknown> {
  const name = nameOf(client.kind);
  const signal = AbortSignal.timeout(client.timeoutMs);
  const reply = await follow(client, new URL(url), body && JSON.stringify(body), signal).catch(
    (error: unknown) => {
      if (signal.aborted) throw new Error(`${name} gave no answer in ${client.timeoutMs} ms`);
      // The error's own message is not shown, because it may quote a header or a proxy's password.
      throw new Error(`${name} could not be reached: ${codeOf(error) ?? "the request failed"}`);
    },
  );
  if (reply.status === 404) return undefined;
  if (reply.status >= 300) throw refusal(name, reply);
  return parsed(reply.text, client.kind);
}

async function follow(
  client: Client,
  first: URL,
  body: string | undefined,
  signal: AbortSignal,
): Promise<Reply> {
  let url = first;
  for (let redirects = 0; ; redirects++) {
    const headers = {
      "user-agent": "agent-handoff",
      ...(body !== undefined && { "content-type": "application/json" }),
      ...client.headers,
      ...(url.origin === first.origin && client.credentials),
    };
    const reply = await send(url, headers, body, signal);
    const { location } = reply.headers;
    const isRedirect = reply.status >= 300 && reply.status < 400 && location !== undefined;
    if (!isRedirect || redirects === MAX_REDIRECTS) return reply;
    url = new URL(location, url);
  }
}

async function send(
  url: URL,
  headers: Record<string, string>,
  body: string | undefined,
  signal: AbortSignal,
): Promise<Reply> {
  // These are slow to load, and most answers need no forge.
  const isSecure = url.protocol === "https:";
  const { request } = await (isSecure ? import("node:https") : import("node:http"));
  const { text } = await import("node:stream/consumers");
  // Plain HTTP goes only to this machine, where a proxy would see the token.
  const proxy = isSecure ? getProxyForUrl(url.href) : "";
  const agent =
    proxy === "" ? undefined : new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { signal });
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    request(url, { method, headers, agent, signal }, resolve).on("error", reject).end(body);
  });
  return { status: response.statusCode ?? 0, headers: response.headers, text: await text(response) };
}

function refusal(name: string, { status, headers, text }: Reply): ForgeError {
  if (status === 401) return new ForgeError(`${name} rejected the token (HTTP 401)`);
  const said = messageIn(text);
  const detail = said === undefined ? "" : `: ${asLine(said)}`;
  const header = (key: string): number => Number(headers[`x-${key}`] ?? headers[key]);
  const isUsedUp = header("ratelimit-remaining") === 0;
  if (status !== 429 && !isUsedUp && headers["retry-after"] === undefined) {
    return new ForgeError(`${name} answered HTTP ${status}${detail}`);
  }
  const waitMs = header("retry-after") * 1_000 || header("ratelimit-reset") * 1_000 - Date.now();
  const when = waitMs > 0 ? `in ${Math.ceil(waitMs / 60_000)} min` : "later";
  return new ForgeError(
    `${name}'s rate limit is used up (HTTP ${status}${detail}); try ${when}`,
    waitMs || 0,
  );
}

export function messageIn(text: string): string | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return ["message", "error_description", "error"]
      .map((key) => field(body, key))
      .find((one) => typeof one === "string");
  } catch {
    return undefined;
  }
}
