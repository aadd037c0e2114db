import { type OpenOptions } from "./options.js";
import { Project } from "./project.js";
export * from "../lib/api.js";
export type { Loops, VerifyOptions } from "./loops.js";
export type { ChecksOptions, OpenOptions, ReadOptions, ResolveOptions, SavedResolveAnswer, ShowOptions, ValidateOptions, WaitOptions, WriteOptions, } from "./options.js";
export type { PlanOptions, PlanStatusChange, Plans } from "./plans.js";
export type { Project } from "./project.js";
/** Opens the project that a folder belongs to, with files, locks, git and the forge included. */
export declare function open(dir?: string, options?: OpenOptions): Promise<Project>;
