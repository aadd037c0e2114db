// Runs the project's own Mermaid in a frame that has no origin and no network. The page gets only an image.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { findAbove } from "../../node/paths.js";
import type { Resource } from "./server.js";

const DRAW = `
let [queue, count] = [Promise.resolve(), 0];
addEventListener("message", ({ data: { source, theme }, ports: [port] }) => {
  queue = queue.then(async () => {
    mermaid.initialize({ startOnLoad: false, securityLevel: "strict", htmlLabels: false, theme });
    const holder = document.createElement("div");
    holder.innerHTML = (await mermaid.render("diagram" + ++count, source)).svg;
    const svg = holder.querySelector("svg");
    const { width, height } = svg.viewBox.baseVal;
    if (width > 0) for (const [key, size] of Object.entries({ width, height })) svg.setAttribute(key, size);
    port.postMessage({ svg: new XMLSerializer().serializeToString(svg) });
  }).catch((error) => port.postMessage({ fault: String(error?.message ?? error) }));
});`;

export function findMermaid(root: string): string | undefined {
  return findAbove(root, "node_modules/mermaid/dist/mermaid.min.js");
}

/** The library is inline, so that the frame makes no request at all. */
export function diagramFrame(mermaid: string): Resource {
  const nonce = randomBytes(16).toString("hex");
  const library = readFileSync(mermaid, "utf8").replace(/<(?=!--|\/script)/gi, "\\x3c");
  const scripts = [library, DRAW].map((script) => `<script nonce="${nonce}">${script}</script>`);
  return {
    type: "text/html",
    body: `<!doctype html><title>Diagrams</title><body>${scripts.join("")}`,
    policy: `sandbox allow-scripts; default-src 'none'; script-src 'nonce-${nonce}'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'self'`,
  };
}
