// A page or an editor is in no terminal, so its commands are spelt for the project's root, as `setup` spells them.

import { placeAt } from "../harness/setup/place.js";
import type { Handoff } from "../lib/handoff.js";
import { Sites } from "../node/sites.js";

export function residentSites(handoff: Handoff, root: string, packageDir: string, timeoutMs?: number): Sites {
  const launcher = placeAt(root, packageDir, handoff).launcher.split(" ");
  return new Sites(handoff, root, { launcher, timeoutMs }, packageDir);
}
