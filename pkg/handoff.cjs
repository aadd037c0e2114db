#!/usr/bin/env node
"use strict";

// js/cli/bin.ts
var args = process.argv.slice(process.argv[2] === "--" ? 3 : 2);
if (["--version", "-v", "-V"].includes(args[0] ?? "")) {
  process.stdout.write(`${"0.1.0"}
`);
} else if (args[0] === "hook" && !args.includes("--help") && !args.includes("-h")) {
  const { hook } = require("./hook.cjs");
  void hook(args.slice(1), () => cli().openForHook(__filename));
} else {
  void cli().main(args, __filename);
}
function cli() {
  return require("./cli.cjs");
}
