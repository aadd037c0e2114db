#!/usr/bin/env node
"use strict";

// js/cli/bin.ts
var args = process.argv.slice(process.argv[2] === "--" ? 3 : 2);
if (["--version", "-v", "-V"].includes(args[0] ?? "")) {
  process.stdout.write(`${"0.1.0"}
`);
} else {
  const { main } = require("./cli.cjs");
  void main(args, __filename);
}
