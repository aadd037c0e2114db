// These types pass between the page and whatever opened it.

import type { Failure, Options, Overview } from "../lib/types.generated.js";
import type { RecordedReplies } from "./facts.js";
import type { RecordView } from "./gather.js";

/**
 * This data is written into the page. `core` is the binary in base64; without it, the page fetches
 * `handoff.wasm`.
 */
export type BootData =
  | ({ way: "served"; hasDiagrams: boolean } & ProjectInfo)
  | ({ way: "embedded"; core: string; record: string | null } & ProjectInfo)
  | ({ way: "exported"; time: string; overview: Overview; records: RecordView[] } & ProjectInfo)
  | { way: "dropped"; core?: string };

export interface ProjectInfo {
  project: string;
  launcher: string;
}

type Ask = { ask: "digest" } | { ask: "facts"; record: string | null } | ({ ask: "choose" } & Chosen);

/** With a `worktree`, the request is about the project in that one. */
export type BackendRequest = Ask & { worktree?: string };

export interface BackendReplies {
  /** The digest changes whenever an answer may have. */
  digest: { digest: string };
  facts: Facts | Failure;
  choose: { changed: boolean } | Failure;
}

/** All that the overview, or one record's view, asks of a host. */
export interface Facts {
  options: Options;
  replies: RecordedReplies;
  /** A digest of what the record's gate presents. */
  gateDigest: string | null;
}

export interface Chosen {
  record: string;
  gateDigest: string;
  /** The command of one of the gate's choices. */
  run: string;
  typed: Record<string, string>;
}

/** The editor's webview has no HTTP, so it wraps the same requests in messages. */
export type PageMessage = { id: number; request: BackendRequest };
export type EditorMessage = { id: number; reply: object } | { open: string | null };
