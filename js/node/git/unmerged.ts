// Reads the files that a merge has left in conflict, as the index has them.

import type { MergeVersions } from "../../lib/types.generated.js";
import { type Git, literalPathspec } from "./git.js";
import { readNamed } from "./objects.js";

/** The versions of each unmerged Markdown file at or below a project path, by its project path. */
export async function unmergedBelow(git: Git, path: string): Promise<Map<string, MergeVersions>> {
  const args = ["ls-files", "--unmerged", "-z", "--", literalPathspec(git.toRepositoryPath(path))];
  const listed = (await git.list(args)).map((entry) => entry.slice(entry.indexOf("\t") + 1));
  const files = [...new Set(listed)].filter((file) => file.endsWith(".md"));
  const texts = await readNamed(
    git,
    files.flatMap((file) => [1, 2, 3].map((stage) => `:${stage}:${file}`)),
  );
  return new Map(
    files.map((file, at) => {
      const [base, ours, theirs] = texts.slice(at * 3);
      return [git.toProjectPath(file), { base, ours, theirs }];
    }),
  );
}
