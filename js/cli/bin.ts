#!/usr/bin/env node
// This file is kept tiny, so that `--version` costs no more than starting Node.

import { print } from "./print.js";

/** The build supplies this value. */
declare const VERSION: string;

// pnpm passes on the `--` that npm needs before a script's arguments.
const args = process.argv.slice(process.argv[2] === "--" ? 3 : 2);

if (["--version", "-v", "-V"].includes(args[0] ?? "")) {
  print(VERSION);
} else if (args[0] === "hook" && !args.includes("--help") && !args.includes("-h")) {
  const { hook }: typeof import("../harness/hook/main.js") = require("./hook.cjs");
  void hook(args.slice(1), (dir) => cli().openForHook(__filename, dir));
} else {
  void cli().main(args, __filename);
}

function cli(): typeof import("./main.js") {
  const { requireCompiled }: typeof import("./compiled.js") = require("./compiled.js");
  return requireCompiled(`${__dirname}/cli.cjs`, args[0]) as typeof import("./main.js");
}
