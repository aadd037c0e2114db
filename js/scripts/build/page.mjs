// Builds the viewer as one file, whose security policy allows only its own script and style.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../run.mjs";

const SOURCE = join(ROOT, "js", "viewer", "page");

/**
 * @param {(options: import("esbuild").BuildOptions) => Promise<string>} bundle Gives one entry point's text.
 * @returns {Promise<string>}
 */
export async function buildPage(bundle) {
  const code = await bundle({ entryPoints: [join(SOURCE, "main.tsx")], format: "iife" });
  // After the start of a comment, a script might not end at its end tag. The escape holds in a string and in a pattern.
  const script = code.replaceAll("<!--", "<!\\x2d-");
  const style = await bundle({ entryPoints: [join(SOURCE, "style", "index.css")] });
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    "img-src data:",
    "connect-src 'self'",
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  /** @type {Record<string, string>} */
  const parts = {
    "%POLICY%": policy.join("; "),
    "<!--STYLE-->": `<style>${style}</style>`,
    "<!--SCRIPT-->": `<script>${script}</script>`,
  };
  return readFileSync(join(SOURCE, "index.html"), "utf8").replace(
    /%\w+%|<!--\w+-->/g,
    (slot) => parts[slot] ?? slot,
  );
}

/**
 * @param {string} text
 * @returns {string}
 */
function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
