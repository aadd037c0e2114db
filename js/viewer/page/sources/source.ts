// Where the page gets its records. There is one kind of source for each way in.

import type { Failure, Overview, WriteAnswer } from "../../../lib/types.generated.js";
import type { RecordView } from "../../gather.js";
import type { BackendReplies, Chosen, Place } from "../../protocol.js";

export type RecordSource = LiveSource | ExportedSource | DroppedSource;

export interface SealedView extends RecordView {
  /** What a decision on this view must quote. */
  seal?: string | null;
}

interface Readable extends Place {
  overview(): Promise<Overview | Failure>;
  record(path: string): Promise<SealedView | Failure>;
  /** Differs whenever an answer may. Rejects if the other end is gone. */
  digest(): Promise<string>;
}

export interface LiveSource extends Readable {
  way: "live";
  hasDiagrams: boolean;
  choose(chosen: Chosen): Promise<BackendReplies["choose"]>;
}

export interface ExportedSource extends Readable {
  way: "exported";
  time: string;
}

export interface DroppedSource extends Readable {
  way: "dropped";
  /** Gives what the reader should know, if anything. */
  add(name: string, bytes: Uint8Array): Promise<string | null>;
  /** `command` is a whole `set`, or its flags alone. */
  set(path: string, command: string): Promise<WriteAnswer | Failure>;
  /** The files that differ from what was dropped, by name. */
  edited(): [string, string][];
}
