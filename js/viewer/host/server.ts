// Serves the viewer on the loopback address. Only a client that has the URL's token is answered.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { failure, messageOf } from "../../lib/failure.js";
import type { BackendRequest } from "../protocol.js";
import type { ViewerBackend } from "./backend.js";

export interface Resource {
  status?: number;
  type: string;
  body: string | Buffer;
  /** A page's content security policy, beyond the one that it carries. */
  policy?: string;
}

export interface Routes {
  backend: ViewerBackend;
  /** The resources are keyed by the part of the URL's path after the token. */
  resources: Map<string, () => Resource>;
}

const ADDRESS = "127.0.0.1";
const MAX_REQUEST_BYTES = 1 << 20;

/** Gives the page's URL. Port 0 is any free one. */
export async function listen(routes: Routes, port: number): Promise<string> {
  const token = randomBytes(16).toString("hex");
  const server = createServer(async (request, response) => {
    const { status, type, body, policy } = await respond(request, token, routes).catch((error: unknown) =>
      data(failure("internal", `internal error: ${messageOf(error)}`)),
    );
    response.writeHead(status ?? 200, {
      "content-type": type === "application/wasm" ? type : `${type}; charset=utf-8`,
      "content-security-policy": policy ?? "default-src 'none'; frame-ancestors 'none'",
      "cache-control": "no-store",
      "referrer-policy": "no-referrer",
      "x-content-type-options": "nosniff",
    });
    response.end(body);
  });
  await once(server.listen(port, ADDRESS), "listening");
  return `http://${ADDRESS}:${(server.address() as AddressInfo).port}/${token}/`;
}

async function respond(request: IncomingMessage, token: string, routes: Routes): Promise<Resource> {
  const { method, url = "", headers } = request;
  // Any port is allowed, since it may be forwarded. Any other host name would mean DNS rebinding.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "")) return refusal(403, "Unknown host.");
  const isOwnOrigin = headers.origin === `http://${headers.host}`;
  if (!isOwnOrigin && (headers.origin !== undefined || method !== "GET")) {
    return refusal(403, "Only the page itself may ask this.");
  }
  const [, given = "", name] = /^\/(\w+)\/([^?]*)/.exec(url) ?? [];
  if (given.length !== token.length || !timingSafeEqual(Buffer.from(given), Buffer.from(token))) {
    return refusal(403, "Open the whole URL that `handoff view` printed. It is new on every run.");
  }
  if (method === "GET") return routes.resources.get(name ?? "")?.() ?? refusal(404, "There is no such page.");
  if (method !== "POST" || name !== "backend") return refusal(405, "There is no such request.");
  if (!(Number(headers["content-length"]) <= MAX_REQUEST_BYTES)) return refusal(413, "That is too long.");
  return data(await routes.backend.answer((await json(request).catch(() => null)) as BackendRequest | null));
}

function data(answer: object): Resource {
  return { type: "application/json", body: JSON.stringify(answer) };
}

function refusal(status: number, why: string): Resource {
  return { status, type: "text/plain", body: `${why}\n` };
}
