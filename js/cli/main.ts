import { homedir } from "node:os";
import { dirname, resolve, sep } from "node:path";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { Handoff } from "../lib/handoff.js";
import { withoutCalls } from "../lib/printed.js";
import { quote } from "../lib/quote.js";
import type { Failure, ValidateAnswer } from "../lib/types.generated.js";
import { isFolder } from "../node/files.js";
import { Project } from "../node/project.js";
import { ProjectResolver } from "../node/resolver.js";
import { type Command, GLOBAL_FLAGS } from "./command.js";
import { COMMANDS, LIST } from "./commands.js";
import { asksForHelp, changeFrom, nameOf, parse, UsageError, unknownFlag, words } from "./flags.js";
import { commandHelp, DESCRIPTION, flagsOf, overview, usageOf } from "./help.js";
import { narrowed } from "./kind.js";
import { detectLaunch, detectSyntax } from "./launch.js";
import { print } from "./print.js";
import { startCore } from "./start.js";

export { openForHook } from "./start.js";

/** Node takes a much longer timer for one of a millisecond. */
const DAY_MS = 86_400_000;

/** Runs one command line, prints its answer and sets the exit code. */
export async function main(args: string[], executable: string): Promise<void> {
  const limit = Number(process.env.HANDOFF_TIMEOUT_MS);
  const timeoutMs = limit > 0 ? Math.min(limit, DAY_MS) : undefined;
  const handoff = await startCore(executable, timeoutMs);
  const answer = await respond(args, { handoff, executable, timeoutMs }).catch((error: unknown) =>
    failure("internal", `internal error: ${messageOf(error)}`),
  );
  if (answer === null) return;
  const { command } = choose(args);
  process.exitCode = command.exitCode?.(answer) ?? exitCodeOf(answer, args.includes("--strict"));
  const lines = args.includes("--json")
    ? [JSON.stringify(withoutCalls(answer))]
    : (command.lines?.(answer) ?? [handoff.toon(answer)]);
  if (lines.length > 0) print(lines.join("\n"));
  // Whatever reads the lines would swallow the reason.
  if (command.feedsPipe && isFailure(answer) && !args.includes("--json"))
    process.stderr.write(`${lines.join("\n")}\n`);
}

interface Runtime {
  handoff: Handoff;
  executable: string;
  timeoutMs: number | undefined;
}

async function respond(args: string[], { handoff, executable, timeoutMs }: Runtime): Promise<object | null> {
  const { launcher, cwd, isCwdLost } = detectLaunch(executable);
  const spelt = launcher.join(" ");
  const { names, command, unknown } = choose(args);
  const name = names.join(" ");
  const help = [{ run: [spelt, ...names, "--help"].join(" "), why: "flags and examples" }];
  if (unknown === "help" && name === "") return overview(spelt);
  if (unknown !== undefined) {
    return failure(
      "usage",
      `unknown command ${unknown}; valid: ${[...(command.group ?? COMMANDS).keys()].join(" ")}`,
      help,
    );
  }
  const resolverAt = (dir: string): ProjectResolver => {
    const from = isCwdLost && dir === cwd ? null : cwd;
    return new ProjectResolver(
      handoff,
      dir,
      { launcher, syntax: detectSyntax(), from, timeoutMs },
      dirname(executable),
    );
  };
  const forItsKind = (): Promise<Command> => narrowed(command, args, flagsOf(command), resolverAt, cwd);
  if (asksForHelp(args, flagsOf(command))) {
    return name === "" ? overview(spelt) : commandHelp(spelt, name, await forItsKind());
  }
  // The kind is looked up only once something is wrong, since that reads the record.
  const misuse = async (fault: Failure): Promise<Failure> => {
    const own = await forItsKind();
    const flag = own.kind && unknownFlag(args, flagsOf(own));
    if (!flag) return { ...fault, help };
    const [, target = ""] = words(args, flagsOf(command));
    const run = name === "init" ? `init --kind ${own.kind}` : `${name} ${quote(target)}`;
    const valid = flagsOf(own).map(nameOf).join(" ");
    return failure("usage", `unknown flag ${flag} for a ${own.kind} record; valid: ${valid}`, [
      { run: `${spelt} ${run} --help`, why: "its flags and examples" },
    ]);
  };

  try {
    const parsed = parse(args, flagsOf(command));
    const positionals = parsed.positionals.slice(names.length);
    checkCount(positionals, command, usageOf(spelt, name, command));
    const dir = resolve(cwd, ...(parsed.values.get("C") ?? []));
    if (!isFolder(dir)) throw new UsageError(`${dir} is not a folder`);
    const options = { full: parsed.values.has("full"), dryRun: parsed.values.has("dry-run") };
    const change = changeFrom(parsed, command.fields, dir);

    const resolver = resolverAt(dir);
    const runtime = { resolver, packageDir: dirname(executable), launcher: spelt };
    const answer = await command.run(new Project(resolver), {
      positionals,
      change,
      options,
      given: parsed.values,
      runtime,
    });
    if (answer === null) return null;
    if (isFailure(answer)) return answer.code === "usage" ? await misuse(answer) : answer;
    if (name !== "") return answer;
    return { bin: executable.replace(homedir() + sep, `~${sep}`), description: DESCRIPTION, ...answer };
  } catch (error) {
    if (error instanceof UsageError) return misuse(failure("usage", error.message));
    throw error;
  }
}

/** The command that the first words name, or the word that names none. */
function choose(args: string[]): { names: string[]; command: Command; unknown?: string } {
  const [name] = words(args, GLOBAL_FLAGS);
  const command = name === undefined ? undefined : COMMANDS.get(name);
  if (name === undefined || command === undefined) return { names: [], command: LIST, unknown: name };
  const [, second] = command.group ? words(args, flagsOf(command)) : [];
  const member = second === undefined ? undefined : command.group?.get(second);
  if (second === undefined || member === undefined) return { names: [name], command, unknown: second };
  return { names: [name, second], command: member };
}

function checkCount(given: string[], { positionals }: Command, usage: string): void {
  const missing = positionals[given.length];
  if (missing?.startsWith("<")) throw new UsageError(`${missing} is missing; usage: ${usage}`);
  if (given.length > positionals.length && !positionals.at(-1)?.includes("...")) {
    throw new UsageError(`unexpected argument ${given[positionals.length]}; usage: ${usage}`);
  }
}

function exitCodeOf(answer: object, isStrict: boolean): number {
  if (isFailure(answer)) return answer.code === "usage" ? 2 : 1;
  const issues = "checked" in answer ? (answer as ValidateAnswer).issues : [];
  return issues.some(({ severity }) => isStrict || severity === "error") ? 1 : 0;
}
