#!/usr/bin/env node
// Kept tiny, so that `--version` costs no more than starting Node.

/** Set by the build. */
declare const VERSION: string;

// pnpm passes on the `--` that npm needs before a script's arguments.
const args = process.argv.slice(process.argv[2] === "--" ? 3 : 2);

if (["--version", "-v", "-V"].includes(args[0] ?? "")) {
  process.stdout.write(`${VERSION}\n`);
} else {
  const { main }: typeof import("./main.js") = require("./cli.cjs");
  void main(args, __filename);
}
