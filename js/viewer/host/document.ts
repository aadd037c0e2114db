// Fills in the viewer's HTML with the data that tells it how it was opened.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { ProjectResolver } from "../../node/resolver.js";
import type { BootData, ProjectInfo } from "../protocol.js";

const SLOT = /(<script id="boot" type="application\/json">).*?(?=<\/script>)/;

export function pageFor(packageDir: string, boot: BootData): string {
  const page = readFileSync(join(packageDir, "viewer.html"), "utf8");
  return page.replace(SLOT, (_, open: string) => open + JSON.stringify(boot).replaceAll("<", "\\u003c"));
}

export function projectInfoOf(resolver: ProjectResolver): ProjectInfo {
  return {
    project: basename(resolver.roots.root),
    launcher: resolver.shell(resolver.roots).launcher?.join(" ") ?? "handoff",
  };
}

export function coreIn(packageDir: string): Buffer {
  return readFileSync(join(packageDir, "handoff.wasm"));
}
