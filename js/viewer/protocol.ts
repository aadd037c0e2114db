// These types pass between the page and whatever opened it.

import type { Caption, Failure, LineComment, Options, Overview } from "../lib/types.generated.js";
import type { RecordedReplies } from "./facts.js";
import type { RecordView } from "./gather.js";

/**
 * This data is written into the page. `core` is the binary in base64; without it, the page fetches
 * `handoff.wasm`.
 */
export type BootData =
  | ({ way: "served"; hasDiagrams: boolean } & ProjectInfo)
  | ({ way: "embedded"; core: string; root: string; route: string } & ProjectInfo)
  | ({ way: "exported"; time: string; overview: Overview; records: RecordView[] } & ProjectInfo)
  | { way: "dropped"; core?: string };

export interface ProjectInfo {
  project: string;
  launcher: string;
}

type Ask =
  | { ask: "ping" }
  | { ask: "text"; record: string; path: string }
  | { ask: "drafted"; record: string; comments: number }
  | { ask: "digest" }
  | { ask: "facts"; record: string | null }
  | ({ ask: "choose" } & Chosen);

/** With a `worktree`, the request is about the project in that one. */
export type BackendRequest = Ask & { worktree?: string };

export interface BackendReplies {
  ping: object;
  /** The whole of a file that is in the record's diff. */
  text: { text: string } | Failure;
  drafted: object;
  /** The digest changes whenever an answer may have. */
  digest: { digest: string };
  facts: Facts | Failure;
  choose: { changed: boolean; next?: Caption } | Failure;
}

/** All that the overview, or one record's view, asks of a host. */
export interface Facts {
  options: Options;
  prefix?: string;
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
  comments?: LineComment[];
}

/** The editor's webview has no HTTP, so it wraps the same requests in messages. */
export type PageMessage = { id: number; request: BackendRequest };
export type EditorMessage = { id: number; reply: object } | { open: string | null };

/** What the editor keeps of a page, to open it again after a reload. */
export interface PageState {
  root: string;
  route: string;
}
