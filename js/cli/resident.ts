// A page or an editor has no terminal, so its commands are spelt for the project's root, as `setup` spells
// them.

import { placeAt } from "../harness/setup/place.js";
import type { Handoff } from "../lib/handoff.js";
import { ProjectResolver } from "../node/resolver.js";

export function residentResolver(
  handoff: Handoff,
  root: string,
  packageDir: string,
  timeoutMs?: number,
): ProjectResolver {
  const launcher = placeAt(root, packageDir, handoff).launcher.split(" ");
  return new ProjectResolver(handoff, root, { launcher, timeoutMs }, packageDir);
}
