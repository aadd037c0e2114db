// Resolves the conflicts in a project's records, and saves what comes of that.

import { dirname, join } from "node:path";
import { failure, isFailure } from "../lib/failure.js";
import type { ConflictedFile, Failure, MergeVersions } from "../lib/types.generated.js";
import { fileToWrite, readContent } from "./files.js";
import { Git } from "./git/git.js";
import { unmergedBelow } from "./git/unmerged.js";
import type { ResolveOptions, SavedResolveAnswer } from "./options.js";
import { findAll } from "./patterns.js";
import { replaceFile } from "./replace.js";
import type { ProjectResolver, ResolvedProject } from "./resolver.js";
import { findRoots } from "./root.js";
import { notWritten } from "./save.js";

/** Without a target, a conflict in a package below is resolved too, under that package's own configuration. */
export async function resolveConflicts(
  resolver: ProjectResolver,
  target: string | undefined,
  options: ResolveOptions,
): Promise<SavedResolveAnswer | Failure> {
  const resolved = await resolver.locate(target, options);
  if (isFailure(resolved)) return resolved;
  const { root } = resolved;
  const files = await gather(resolver, resolved);
  const isOwn = ({ path }: ConflictedFile): boolean =>
    findRoots(dirname(join(root, path)), root).root === root;
  let all = await resolveIn(resolver, resolved, files.filter(isOwn), options);
  for (const { path } of files.filter((file) => !isOwn(file))) {
    if (isFailure(all)) break;
    const more = await resolveConflicts(resolver, join(root, path), options);
    all = isFailure(more) ? more : joined(all, path, more);
  }
  return all;
}

/** `more` is the answer for the one file at `path`, which it names from its own project's root. */
function joined(all: SavedResolveAnswer, path: string, more: SavedResolveAnswer): SavedResolveAnswer {
  const issues = [...(all.issues ?? []), ...(more.issues ?? []).map((issue) => ({ ...issue, file: path }))];
  const choices = [...(all.choices ?? []), ...(more.choices ?? [])];
  return {
    resolved: [...all.resolved, ...more.resolved.map(() => path)],
    ...(issues.length > 0 && { issues }),
    ...(choices.length > 0 && { choices }),
    help: [...all.help, ...more.help],
  };
}

async function resolveIn(
  resolver: ProjectResolver,
  resolved: ResolvedProject,
  conflicted: ConflictedFile[],
  { take, dryRun }: ResolveOptions,
): Promise<SavedResolveAnswer | Failure> {
  if (conflicted.some(({ text, versions }) => text === null && versions === undefined)) {
    return failure("not-found", `there is no file ${resolved.path}`);
  }
  const answer = await resolver.handoff.resolve(
    { ...resolved.options, files: conflicted, take },
    resolved.host,
  );
  if (isFailure(answer)) return answer;
  const { files, ...saved } = answer;
  for (const { path, text } of dryRun ? [] : files) {
    const original = conflicted.find((file) => file.path === path)?.text ?? null;
    try {
      await replaceFile({ file: fileToWrite(resolved.root, path), original, text });
    } catch (error) {
      return notWritten(`${path} was not written`, error);
    }
  }
  return saved;
}

/** The file that was named, or else all that git counts as unmerged, and the records that have markers. */
async function gather(
  resolver: ProjectResolver,
  { root, path, options }: ResolvedProject,
): Promise<ConflictedFile[]> {
  const { top } = findRoots(root);
  const unmerged =
    top === null
      ? new Map<string, MergeVersions>()
      : await unmergedBelow(new Git(top, root, resolver.timeoutMs), path ?? "");
  const read = (each: string): ConflictedFile => ({
    path: each,
    text: readContent(root, each),
    versions: unmerged.get(each),
  });
  if (path !== null) return [read(path)];

  const layout = resolver.handoff.layout(options);
  const records = isFailure(layout) ? [] : findAll(root, layout.patterns);
  const files = [...new Set([...unmerged.keys(), ...records])].map(read);
  return files.filter(({ text, versions }) => versions || (typeof text === "string" && /^<{7}/m.test(text)));
}
