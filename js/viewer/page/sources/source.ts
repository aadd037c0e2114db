// The page gets its records from a source. There is one kind of source for each way of opening it.

import type { Failure, Overview, WriteAnswer } from "../../../lib/types.generated.js";
import type { RecordView } from "../../gather.js";
import type { BackendReplies, Chosen, ProjectInfo } from "../../protocol.js";

export type RecordSource = LiveSource | ExportedSource | DroppedSource;

export interface DecidableView extends RecordView {
  /** A decision must send this back, to prove that the gate is still as it was shown. */
  gateDigest?: string | null;
}

interface Readable extends ProjectInfo {
  overview(): Promise<Overview | Failure>;
  record(path: string): Promise<DecidableView | Failure>;
  /** The digest changes whenever an answer may have. The call rejects if the backend is gone. */
  digest(): Promise<string>;
}

export interface LiveSource extends Readable {
  way: "live";
  hasDiagrams: boolean;
  /** The backend answers this at once, however long its other work takes. */
  ping(): Promise<object>;
  text(record: string, path: string): Promise<BackendReplies["text"]>;
  drafted(record: string, comments: number): Promise<object>;
  /** The same project, in the worktree that has this folder. */
  inWorktree(dir: string): LiveSource;
  choose(chosen: Chosen): Promise<BackendReplies["choose"]>;
}

export interface ExportedSource extends Readable {
  way: "exported";
  time: string;
}

export interface DroppedSource extends Readable {
  way: "dropped";
  /** Adds a file, and returns a notice for the reader if there is one. */
  add(name: string, bytes: Uint8Array): Promise<string | null>;
  /** `command` is a whole `set`, or its flags alone. */
  set(path: string, command: string): Promise<WriteAnswer | Failure>;
  /** The files that differ from what was dropped, by name. */
  edited(): [string, string][];
}
