// Gathers what `validate` is asked about, and gives each project its host.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { failure, isFailure, messageOf } from "../lib/failure.js";
import type { Failure, Host, ValidateAnswer } from "../lib/types.generated.js";
import { codeOf } from "./files.js";
import { gatherWorkTree, type Scope } from "./gather.js";
import { gatherCommit } from "./gather-commit.js";
import type { ValidateOptions } from "./options.js";
import { isPath, type ProjectResolver } from "./resolver.js";
import { findRoots } from "./root.js";
import { settingsAt } from "./settings.js";

export async function validate(
  resolver: ProjectResolver,
  paths: string[],
  { staged, since, full }: ValidateOptions,
): Promise<ValidateAnswer | Failure> {
  const { root, top } = resolver.roots;
  const isCommit = staged || since !== undefined;
  if (staged && since !== undefined) return failure("usage", "give --staged or --since, not both");
  if (isCommit && top === null)
    return failure(
      "unavailable",
      `there is no git repository, so nothing is ${staged ? "staged" : "committed"}`,
    );
  const scope: Scope = {
    ...resolver.roots,
    paths: await Promise.all(paths.map((path) => fileOrRecord(resolver, path))),
    timeoutMs: resolver.timeoutMs,
    settingsAt: (folder, config) => settingsAt(resolver.handoff, folder, { config }),
  };
  try {
    const projects = await (isCommit && top !== null
      ? gatherCommit({ ...scope, top }, since)
      : gatherWorkTree(scope));
    const hostAt = (folder: string): Host =>
      resolver.host({ root: folder, top: findRoots(folder).top }, "none");
    const hosts = new Map(projects.map((project) => [project.root, hostAt(join(root, project.root))]));
    const options = { full, shell: resolver.shell(resolver.roots) };
    return await resolver.handoff.inspect(projects, (project) => hosts.get(project) ?? {}, options);
  } catch (error) {
    return failure(codeOf(error) ? "io" : "unavailable", `could not read the records: ${messageOf(error)}`);
  }
}

async function fileOrRecord(resolver: ProjectResolver, target: string): Promise<string> {
  const file = resolver.absolute(target);
  if (isPath(target) || existsSync(file)) return file;
  const resolved = await resolver.locate(target, {});
  return isFailure(resolved) || resolved.path === null ? file : join(resolved.root, resolved.path);
}
