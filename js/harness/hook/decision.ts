// Detects whether a shell command records a person's decision.

import { commandsIn } from "../../hints/shell.js";

const TOOL = /(^|[/\\])(agent-)?handoff(\.\w+|@\S+)?$/;
const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun"];
const ONLY_QUOTES = ["echo", "printf", "grep", "rg"];
const WRITES_NOTHING = ["--help", "--dry-run"];

export function runsDecide(script: string): boolean {
  return script.includes("decide") && commandsIn(script).some(isDecide);
}

function isDecide(command: string[]): boolean {
  const [program = ""] = command;
  // After a flag, `-h` may be its value.
  const writesNothing = (word: string, at: number): boolean =>
    WRITES_NOTHING.includes(word) || (word === "-h" && !command[at - 1]?.startsWith("-"));
  if (ONLY_QUOTES.includes(program) || command.some(writesNothing)) return false;
  const words = command.filter((word, at) => !word.startsWith("-") && command[at - 1] !== "-C");
  // A script that runs the tool may have any name, so there the arguments must fit too.
  const isScript = (at: number): boolean =>
    PACKAGE_MANAGERS.includes(program) && words[at - 2] === "run" && words.length > at + 2;
  return words.some((word, at) => word === "decide" && (TOOL.test(words[at - 1] ?? "") || isScript(at)));
}
