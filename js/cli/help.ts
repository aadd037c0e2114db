// Help is built as data, so that it is printed like every other answer.

import { type Command, GLOBAL_FLAGS } from "./command.js";
import { COMMANDS } from "./commands.js";
import { type Flag, nameOf, spellings } from "./flags.js";

export const DESCRIPTION = "Where each piece of work stands and what to do next, checked against git";

export function overview(launcher: string): object {
  return {
    description: DESCRIPTION,
    usage: `${launcher} [<command>] [flags]`,
    commands: summaries(COMMANDS),
    flags: [
      ...GLOBAL_FLAGS.map(describe),
      { flag: "--version", effect: "Print the version; it comes first" },
    ],
    help: [{ run: `${launcher} <command> --help`, why: "that command's flags and examples" }],
  };
}

export function commandHelp(launcher: string, name: string, command: Command): object {
  return {
    description: command.summary,
    ...(command.kind && { kind: command.kind }),
    usage: usageOf(launcher, name, command),
    ...(command.group && { commands: summaries(command.group) }),
    flags: flagsOf(command).map(describe),
    examples: command.examples.map((example) => ({ run: `${launcher} ${example}` })),
  };
}

export function usageOf(launcher: string, name: string, { positionals }: Command): string {
  return [launcher, name, ...positionals, "[flags]"].join(" ");
}

export function flagsOf({ fields, switches }: Command): Flag[] {
  return [...spellings(fields), ...switches, ...GLOBAL_FLAGS];
}

function summaries(commands: ReadonlyMap<string, Command>): object[] {
  return [...commands].map(([command, { summary }]) => ({ command, summary }));
}

function describe(flag: Flag): { flag: string; effect: string } {
  return { flag: flag.value ? `${nameOf(flag)} <${flag.value}>` : nameOf(flag), effect: flag.about };
}
