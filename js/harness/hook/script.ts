// Splits a script into its commands, and follows it from folder to folder.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { commandsIn, commandsInPowerShell } from "../../hints/shell.js";

/** What follows one of these is text, whatever it says. */
const ONLY_QUOTES = /^(echo|printf|grep|rg|write-host|write-output|select-string)$/i;
const CHANGES_FOLDER = /^(cd|pushd|set-location|push-location)$/i;

export interface Command {
  words: string[];
  /** The folder that it acts in, after any `-C`. */
  dir: string;
}

/** On Windows a harness may give either shell's script under one name, so there it is read both ways. */
export function commandsOf(script: string, isPowerShell: boolean, startsIn: string | undefined): Command[] {
  const readings = [
    isPowerShell ? [] : commandsIn(script),
    isPowerShell || process.platform === "win32" ? commandsInPowerShell(script) : [],
  ];
  return readings.flatMap((commands) => withFolders(commands, startsIn));
}

export function flagValue(flag: string, words: string[]): string | undefined {
  const at = words.indexOf(flag);
  if (at >= 0) return words[at + 1];
  return words.find((word) => word.startsWith(`${flag}=`))?.slice(flag.length + 1);
}

function withFolders(commands: string[][], startsIn: string | undefined): Command[] {
  let cwd = folderAfter(resolve("."), startsIn);
  return commands
    .filter(([program = ""]) => !ONLY_QUOTES.test(program))
    .map((words) => {
      if (CHANGES_FOLDER.test(words[0] ?? "")) cwd = folderAfter(cwd, words.at(-1));
      return { words, dir: folderAfter(cwd, flagValue("-C", words)) };
    });
}

/** A folder that cannot be found, such as one in a variable, is taken to be the current one. */
function folderAfter(cwd: string, named: string | undefined): string {
  const folder = resolve(cwd, named ?? ".");
  return existsSync(folder) ? folder : cwd;
}
