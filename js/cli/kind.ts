// Narrowing a writing command to the kind of record that it is about.

import { resolve } from "node:path";
import { isFailure } from "../lib/failure.js";
import type { Kind } from "../lib/types.generated.js";
import { isFolder } from "../node/files.js";
import { type ProjectResolver, read } from "../node/resolver.js";
import type { Command } from "./command.js";
import { type Flag, valuesOf, words } from "./flags.js";

/** The command with only the flags of that kind. It stays as it is if the kind cannot be told. */
export async function narrowed(
  command: Command,
  args: string[],
  flags: Flag[],
  resolverAt: (dir: string) => ProjectResolver,
  cwd: string,
): Promise<Command> {
  const { fieldsByKind } = command;
  const dir = resolve(cwd, ...valuesOf("C", args, flags));
  const [name, target] = words(args, flags);
  if (fieldsByKind === undefined || !isFolder(dir)) return command;
  const resolver = resolverAt(dir);
  const kind =
    name === "init"
      ? kindToCreate(valuesOf("kind", args, flags)[0], target, resolver)
      : await kindOfRecord(target, resolver);
  if (kind === null || !Object.hasOwn(fieldsByKind, kind)) return command;

  const examples = command.examplesByKind?.[kind as Kind] ?? command.examples;
  return { ...command, kind, fields: fieldsByKind[kind as Kind], examples };
}

function kindToCreate(
  named: string | undefined,
  id: string | undefined,
  { handoff }: ProjectResolver,
): string | null {
  if (named !== undefined || id === undefined) return named ?? null;
  const layout = handoff.layout({ id });
  return isFailure(layout) ? null : layout.kind;
}

async function kindOfRecord(target: string | undefined, resolver: ProjectResolver): Promise<string | null> {
  if (target === undefined) return null;
  const resolved = await resolver.locate(target, {});
  if (isFailure(resolved)) return null;
  const record = read(resolved);
  if (record.text != null) {
    const recognized = await resolver.handoff.recognize(record);
    if (isFailure(recognized)) return null;
    if (recognized.is_record) return recognized.kind;
  }
  // The record may be on another branch, or be the log of this file, and then only `show` finds it.
  const shown = await resolver.handoff.show(record, resolved.host);
  const isAbsent = !isFailure(shown) && shown.resolution.action === "plan";
  return isAbsent ? null : (shown.record?.kind ?? null);
}
