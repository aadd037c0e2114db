import type { Kind } from "../lib/types.generated.js";
import type { Project } from "../node/project.js";
import type { ProjectResolver } from "../node/resolver.js";
import type { Flag } from "./flags.js";

export interface Command {
  summary: string;
  /** Each is written as `<required>`, `[<optional>]` or `[<many>...]`. */
  positionals: string[];
  /** The flags that make up the change. */
  fields: Flag[];
  /** The subset of `fields` that each kind of record takes, if the command applies to every kind. */
  fieldsByKind?: Record<Kind, Flag[]>;
  /** The kind that `fields` has been narrowed to. */
  kind?: string;
  /** The flags that say how to run. */
  switches: Flag[];
  examples: string[];
  /** These take the place of `examples` once the record's kind is known. */
  examplesByKind?: Record<Kind, string[]>;
  /** The commands whose names follow this one's. */
  group?: ReadonlyMap<string, Command>;
  /** Overrides the exit code for an answer. Returning undefined keeps the usual one. */
  exitCode?(answer: object): number | undefined;
  /** Returns lines to print in place of TOON, or undefined to print TOON. `--json` is not affected. */
  lines?(answer: object): string[] | undefined;
  /** Whether another program usually reads what it prints. */
  feedsPipe?: boolean;
  /** Returns the answer to print, or null if the command writes to stdout itself. */
  run(project: Project, invocation: Invocation): Promise<object | null>;
}

export interface Invocation {
  positionals: string[];
  change: object;
  options: { full: boolean; dryRun: boolean };
  /** Each flag's values in order. */
  given: ReadonlyMap<string, string[]>;
  runtime: { resolver: ProjectResolver; packageDir: string; launcher: string };
}

export function toggle(name: string, about: string, short?: string): Flag {
  return { name, takes: "nothing", value: "", about, short };
}

export function option(name: string, value: string, about: string): Flag {
  return { name, takes: "text", value, about };
}

export const GLOBAL_FLAGS: Flag[] = [
  { name: "C", short: "C", takes: "list", value: "dir", about: "Run as if started in this folder" },
  toggle("json", "Print the answer as JSON"),
  toggle("full", "Add the state, and lift every truncation"),
  toggle("help", "Describe the command", "h"),
];

export const DRY_RUN = toggle("dry-run", "Check the change and write nothing");
