import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { load } from "../lib/index.js";
import { callbackTimeout, type OpenOptions } from "./options.js";
import { Project } from "./project.js";
import { ProjectResolver } from "./resolver.js";

export * from "../lib/api.js";
export type { Loops, VerifyOptions } from "./loops.js";
export type {
  ChecksOptions,
  OpenOptions,
  ReadOptions,
  ResolveOptions,
  SavedResolveAnswer,
  ShowOptions,
  ValidateOptions,
  WaitOptions,
  WriteOptions,
} from "./options.js";
export type { PlanOptions, PlanStatusChange, Plans } from "./plans.js";
export type { Project } from "./project.js";

/** The build supplies this module's URL or path. Bundling the module into another format may lose it. */
declare const MODULE_LOCATION: string | undefined;

/** Opens the project that a folder belongs to, with files, locks, git and the forge included. */
export async function open(dir = ".", options: OpenOptions = {}): Promise<Project> {
  return new Project(new ProjectResolver(await load(callbackTimeout(options)), dir, options, packageDir()));
}

function packageDir(): string | null {
  const location = MODULE_LOCATION;
  if (location === undefined) return null;
  return dirname(location.startsWith("file:") ? fileURLToPath(location) : location);
}
