import type { Kind } from "../lib/types.generated.js";
import type { Project } from "../node/project.js";
import type { ProjectResolver } from "../node/resolver.js";
import type { Flag } from "./flags.js";

export interface Command {
  summary: string;
  /** `<required>`, `[<optional>]` and `[<many>...]`. */
  positionals: string[];
  /** The flags that make up the change. */
  fields: Flag[];
  /** For a command that every kind of record has: those of them that each kind takes. */
  fieldsByKind?: Record<Kind, Flag[]>;
  /** The kind that `fields` has been narrowed to. */
  kind?: string;
  /** The flags that say how to run. */
  switches: Flag[];
  examples: string[];
  /** The commands whose names follow this one's. */
  group?: ReadonlyMap<string, Command>;
  /** For an answer whose exit code is not the usual one. */
  exitCode?(answer: object): number | undefined;
  /** For an answer that is not printed as TOON: its lines, or none. `--json` is not affected. */
  lines?(answer: object): string[] | undefined;
  /** Whether another program usually reads what it prints. */
  feedsPipe?: boolean;
  /** Gives null if stdout is the command's own. */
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
