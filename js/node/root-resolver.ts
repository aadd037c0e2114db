// A page or an editor has no terminal, so its commands are spelt for the project's root, as `setup` spells
// them.

import type { Handoff } from "../lib/handoff.js";
import { installationIn } from "./installation.js";
import { ProjectResolver } from "./resolver.js";
import { findRoots } from "./root.js";

export function resolverAtRoot(
  handoff: Handoff,
  root: string,
  packageDir: string,
  timeoutMs?: number,
): ProjectResolver {
  const launcher = installationIn(findRoots(root)).launcher.split(" ");
  return new ProjectResolver(handoff, root, { launcher, timeoutMs }, packageDir);
}
