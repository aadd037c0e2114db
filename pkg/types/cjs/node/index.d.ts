import { type OpenOptions, Project } from "./project.js";
export * from "../lib/api.js";
export type { OpenOptions, Project, ReadOptions, SavedAnswer, ValidateOptions, WriteOptions, } from "./project.js";
/** Opens the project that a folder belongs to, with files, locks, git and GitHub included. */
export declare function open(dir?: string, options?: OpenOptions): Promise<Project>;
