// What the host needs of each forge, and what their readers share.

import type { ForgeKind, PullRequest, Readiness } from "../../lib/types.generated.js";

const NAMES: Record<ForgeKind, string> = { github: "GitHub", gitlab: "GitLab" };
const MAX_MESSAGE = 300;

export interface Repository {
  kind: ForgeKind;
  /** What comes before the path in its web address, such as `https://github.com`. */
  origin: string;
  host: string;
  /** The root of its forge's REST API. */
  api: string;
  /** Whether the forge's own command would find it from its address. */
  suitsCommand: boolean;
  /** Such as `acme/shop`. On GitLab it may have more parts. */
  path: string;
}

/** A pull request's number, or a branch to find pull requests from. */
export type Lookup = number | string;

/** One repository's pull requests. */
export interface Api {
  /**
   * Each lookup has a promise of its own, so that one failure does not fail the others. A search by branch passes over
   * every fork but the user's, since any may have a branch of that name.
   */
  find(lookups: Lookup[], fork: Repository | null): Promise<Promise<PullRequest[]>[]>;
  /** Tells how near each of these open ones is to its merge, which costs more than to find it. */
  readiness(open: PullRequest[]): Promise<Readiness[]>;
}

/** Says why a forge cannot be asked. */
export interface Lack {
  why: string;
  fix: string;
}

export class ForgeError extends Error {
  constructor(
    message: string,
    /** How long the forge has asked to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

export function nameOf(kind: ForgeKind): string {
  return NAMES[kind];
}

export function urlOf({ origin, path }: Repository): string {
  return `${origin}/${path}`;
}

export function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((node, key) => (node as Record<string, unknown> | null | undefined)?.[key], value);
}

export function rowsOf(value: unknown, kind: ForgeKind): unknown[] {
  if (!Array.isArray(value)) throw unexpected(kind);
  return value;
}

export function parsed(text: string, kind: ForgeKind): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw unexpected(kind);
  }
}

/** Throws on anything that is not a whole pull request, so that junk is never a verdict. */
export function checked(
  fields: Record<Exclude<keyof PullRequest, keyof Readiness>, unknown>,
  kind: ForgeKind,
): PullRequest {
  const { number, url, state, head, headCommit, base, mergeCommit } = fields;
  const isWhole =
    Number.isInteger(number) &&
    ["open", "merged", "closed"].includes(String(state)) &&
    [url, head, headCommit, base].every((text) => typeof text === "string" && text !== "");
  if (!isWhole) throw unexpected(kind);
  // Before the merge, a forge may name a trial commit that is on no branch.
  const isMerged = state === "merged" && typeof mergeCommit === "string";
  return { ...fields, mergeCommit: isMerged ? mergeCommit : null } as PullRequest;
}

export function unexpected(kind: ForgeKind): Error {
  return new Error(`${nameOf(kind)}'s answer is not a ${kind === "github" ? "pull" : "merge"} request`);
}

/** A forge's own words go into an answer, so they are kept to one short line. */
export function asLine(message: string): string {
  return message.replace(/\s+/g, " ").trim().slice(0, MAX_MESSAGE);
}
