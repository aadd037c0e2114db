// Implements `handoff view`, which serves the page or writes it to a file.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { failure, isFailure, messageOf } from "../../lib/failure.js";
import type { Failure } from "../../lib/types.generated.js";
import { EXPORT_MARK } from "../../node/exported.js";
import { codeOf } from "../../node/files.js";
import type { ProjectResolver } from "../../node/resolver.js";
import { resolverAtRoot } from "../../node/root-resolver.js";
import { isNoRecord, type RecordView } from "../gather.js";
import type { BootData, ProjectInfo } from "../protocol.js";
import { routeTo } from "../route.js";
import { ViewerBackend } from "./backend.js";
import { diagramFrame, findMermaid } from "./diagrams.js";
import { coreIn, pageFor, projectInfoOf } from "./document.js";
import { listen, type Resource } from "./server.js";

export interface ViewRequest {
  resolver: ProjectResolver;
  packageDir: string;
  launcher: string;
  /** A record's id or path. */
  target: string | undefined;
}

interface Opened {
  backend: ViewerBackend;
  root: string;
  projectInfo: ProjectInfo;
  path: string | null;
}

export async function serve(request: ViewRequest, port: number): Promise<object> {
  const opened = await open(request);
  if (isFailure(opened)) return opened;
  const { backend, root, projectInfo, path } = opened;
  const mermaid = findMermaid(root);
  const page = pageFor(request.packageDir, {
    way: "served",
    hasDiagrams: mermaid !== undefined,
    ...projectInfo,
  });
  const core = coreIn(request.packageDir);
  const resources = new Map<string, () => Resource>([
    ["", () => ({ type: "text/html", body: page, policy: "frame-ancestors 'none'" })],
    ["handoff.wasm", () => ({ type: "application/wasm", body: core })],
  ]);
  if (mermaid !== undefined) resources.set("diagrams", () => diagramFrame(mermaid));
  try {
    const url = (await listen({ backend, resources }, port)) + (path === null ? "" : routeTo(path));
    return { url, note: "open it in a browser; whoever has it can decide gates; Ctrl-C stops the server" };
  } catch (error) {
    const why =
      codeOf(error) === "EADDRINUSE" ? "is in use by another program" : `failed: ${messageOf(error)}`;
    return failure("io", `port ${port} ${why}`, [
      { run: `${request.launcher} view`, why: "take a free port" },
    ]);
  }
}

/** With a target, the file has only that record. */
export async function exportTo(file: string, request: ViewRequest): Promise<object> {
  const opened = await open(request);
  if (isFailure(opened)) return opened;
  const { backend, projectInfo, path } = opened;
  const { overview } = await backend.overview();
  if (isFailure(overview)) return overview;
  const rows = overview.records.filter((row) => path === null || row.path === path);
  const records: RecordView[] = [];
  for (const each of path === null ? rows.map((row) => row.path) : [path]) {
    const { view } = await backend.view(each);
    if (isFailure(view)) return view;
    // The text of a linked record serves only to tell whether a live gate has changed.
    records.push({ ...view, gate: view.gate && { ...view.gate, linked: null } });
  }
  const time = new Date().toISOString();
  const saved = write(file, request, {
    way: "exported",
    time,
    overview: path === null ? overview : { records: rows },
    records,
    ...projectInfo,
  });
  return isFailure(saved) ? saved : { ...saved, records: records.length };
}

export function exportBlank(file: string, request: ViewRequest): object {
  return write(file, request, { way: "dropped", core: coreIn(request.packageDir).toString("base64") });
}

async function open({ resolver, packageDir, launcher, target }: ViewRequest): Promise<Opened | Failure> {
  const resolved = await resolver.locate(target, {});
  if (isFailure(resolved)) return resolved;
  const { root, path } = resolved;
  const atRoot = resolverAtRoot(resolver.handoff, root, packageDir, resolver.timeoutMs);
  const backend = new ViewerBackend(atRoot, { named: path === null ? [] : [path] });
  if (path !== null) {
    const { view } = await backend.view(path);
    if (!isFailure(view) && isNoRecord(view.shown)) return view.shown;
    const isAbsent = !isFailure(view) && view.text === null && !isFailure(view.shown) && !view.shown.state;
    const help = [{ run: `${launcher} list --all`, why: "see the records" }];
    if (isAbsent) return failure("not-found", `there is no record ${target}`, help);
  }
  return { backend, root, path, projectInfo: projectInfoOf(atRoot) };
}

function write(file: string, { packageDir, resolver }: ViewRequest, boot: BootData): object {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, EXPORT_MARK + pageFor(packageDir, boot));
    return { file: resolver.spell(file) };
  } catch (error) {
    return failure("io", `${file} was not written: ${messageOf(error)}`);
  }
}
