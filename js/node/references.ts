import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { ancestors, realPath, toPosix } from "./paths.js";
import { spell } from "./root.js";

/** The shipped reference files, as seen from a project's root. `packageDir` is `pkg/`, if it is known. */
export function referencesFor(root: string, packageDir: string | null): string | undefined {
  const own = packageDir && realPath(join(packageDir, "references"));
  // pnpm keeps the package deep in its store; the link to it is shorter, and outlives an upgrade.
  for (const folder of ancestors(root)) {
    const linked = join(folder, "node_modules", "agent-handoff", "pkg", "references");
    if (existsSync(linked) && (own ?? realPath(linked)) === realPath(linked))
      return toPosix(relative(root, linked));
  }
  return own && existsSync(own) ? spell(own, root) : undefined;
}
