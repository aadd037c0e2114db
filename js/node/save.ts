// One lock covers a record's read, check and write. Where there are worktrees, a second covers all their records.

import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { RecordInput } from "../lib/handoff.js";
import type { Companion, Content, Failure, Host, WriteAnswer } from "../lib/types.generated.js";
import { codeOf, fileAt, fileToWrite, isWritable, readContent } from "./files.js";
import { Git } from "./git/git.js";
import { storeFiles } from "./git/objects.js";
import { holding, type Lock, LockBusy, withLock } from "./lock.js";
import { ChangedMeanwhile, type Replacement, replaceFile, requireUnchanged } from "./replace.js";
import { overridden, type ResolvedProject, read } from "./resolver.js";
import { findRoots } from "./root.js";
import { commonFolder } from "./worktrees.js";

type Verb<Answer> = (record: RecordInput, host: Host) => Promise<Answer | Failure>;

/** An answer without what was for its caller to save. */
type Saved<Answer> = Omit<Answer, "text" | "files" | "keep" | "remember">;

export async function save<Answer extends WriteAnswer>(
  resolved: ResolvedProject | Failure,
  verb: Verb<Answer>,
  timeoutMs: number,
): Promise<Saved<Answer> | Failure> {
  if (isFailure(resolved)) return resolved;
  const file = fileAt(resolved.root, resolved.path ?? "");
  try {
    if (resolved.options.dryRun || file === null)
      return withoutTexts(await verb(read(resolved), resolved.host));
    if (!existsSync(dirname(file))) {
      // A refusal must not leave an empty folder behind.
      const trial = await verb(read(resolved), resolved.host);
      if (isFailure(trial) || !trial.changed) return withoutTexts(trial);
      mkdirSync(dirname(file), { recursive: true });
    }
    return await aloneAmongWorktrees(resolved.root, timeoutMs, () =>
      withLock(file, timeoutMs, (lock) => write(resolved, file, verb, lock, timeoutMs)),
    );
  } catch (error) {
    if (!isContention(error) && codeOf(error) === undefined) throw error;
    return notWritten("nothing was written", error);
  }
}

/** A claim is checked against the other worktrees' copies, so none of those may change before it is written. */
function aloneAmongWorktrees<Result>(
  root: string,
  timeoutMs: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const common = commonFolder(root);
  // A sandbox may keep git's folder read-only, which must not stop every write.
  return common !== null && isWritable(common) ? holding(join(common, "handoff"), timeoutMs, work) : work();
}

export function notWritten(what: string, error: unknown): Failure {
  return failure(isContention(error) ? "locked" : "io", `${what}: ${messageOf(error)}`);
}

/** Wraps the host to remember each file as the core first read it, because the new text is made from that. */
export function remembering({ root, host }: ResolvedProject): {
  host: Host;
  replacementOf(companion: Companion): Replacement;
} {
  const originals = new Map<string, Content | null>();
  const readFile: Host["readFile"] = async ({ path }) => {
    const content = (await host.readFile?.({ path })) ?? null;
    if (!originals.has(path)) originals.set(path, content);
    return content;
  };
  return {
    host: overridden(host, { readFile }),
    replacementOf({ path, text }) {
      const original = originals.has(path) ? (originals.get(path) ?? null) : readContent(root, path);
      return { file: fileToWrite(root, path), original, text };
    },
  };
}

async function write<Answer extends WriteAnswer>(
  resolved: ResolvedProject,
  file: string,
  verb: Verb<Answer>,
  lock: Lock,
  timeoutMs: number,
): Promise<Saved<Answer> | Failure> {
  const record = read(resolved);
  const { host, replacementOf } = remembering(resolved);
  const answer = await verb(record, host);
  if (isFailure(answer) || !answer.changed) return withoutTexts(answer);

  const companions = (answer.files ?? []).map(replacementOf);
  companions.forEach(requireUnchanged);
  try {
    await keepInGit(answer.keep ?? [], resolved.root, timeoutMs);
  } catch (error) {
    return notWritten("nothing was written, since git could not store the tests", error);
  }
  const looked = (answer.remember ?? []).filter((path) => existsSync(join(resolved.root, path)));
  // Without them, the next review only marks the files that have changed.
  await keepInGit(looked, resolved.root, timeoutMs).catch(() => {});
  // A task file stays as it is where only its log changes.
  let hasWritten = answer.text !== record.text;
  if (hasWritten) await replaceFile({ file, original: record.text ?? null, text: answer.text }, lock.isHeld);
  for (const companion of companions) {
    try {
      mkdirSync(dirname(companion.file), { recursive: true });
      await replaceFile(companion);
      hasWritten = true;
    } catch (error) {
      if (!hasWritten) throw error;
      return notWritten(`the record was written, but not ${companion.file}`, error);
    }
  }
  return withoutTexts(answer);
}

/** The objects belong to no commit, so git itself removes them after some weeks. */
async function keepInGit(paths: string[], root: string, timeoutMs: number): Promise<void> {
  const top = paths.length > 0 ? findRoots(root).top : null;
  if (top === null) return;
  const git = new Git(top, root, timeoutMs);
  await storeFiles(
    git,
    paths.map((path) => git.toRepositoryPath(path)),
  );
}

function withoutTexts<Answer extends WriteAnswer>(answer: Answer | Failure): Saved<Answer> | Failure {
  if (isFailure(answer)) return answer;
  const { text: _text, files: _files, keep: _keep, remember: _remember, ...saved } = answer;
  return saved;
}

function isContention(error: unknown): boolean {
  return error instanceof LockBusy || error instanceof ChangedMeanwhile;
}
