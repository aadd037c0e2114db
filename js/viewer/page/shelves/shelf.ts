// Where the page gets its records. There is one kind of shelf for each way in.

import type { Failure, Overview, WriteAnswer } from "../../../lib/types.generated.js";
import type { RecordView } from "../../gather.js";
import type { Chosen, DeskReplies, Place } from "../../protocol.js";

export type Shelf = LiveShelf | ExportedShelf | DroppedShelf;

export interface SealedView extends RecordView {
  /** What a decision on this view must quote. */
  seal?: string | null;
}

interface Readable extends Place {
  overview(): Promise<Overview | Failure>;
  record(path: string): Promise<SealedView | Failure>;
  /** Differs whenever an answer may. Rejects if the other end is gone. */
  pulse(): Promise<string>;
}

export interface LiveShelf extends Readable {
  way: "live";
  hasDiagrams: boolean;
  choose(chosen: Chosen): Promise<DeskReplies["choose"]>;
}

export interface ExportedShelf extends Readable {
  way: "exported";
  time: string;
}

export interface DroppedShelf extends Readable {
  way: "dropped";
  /** Gives what the reader should know, if anything. */
  add(name: string, bytes: Uint8Array): Promise<string | null>;
  /** `command` is a whole `set`, or its flags alone. */
  set(path: string, command: string): Promise<WriteAnswer | Failure>;
  /** The files that differ from what was dropped, by name. */
  edited(): [string, string][];
}
