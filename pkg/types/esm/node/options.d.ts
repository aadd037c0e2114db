import type { LoadOptions } from "../lib/handoff.js";
import type { CheckOrder, ChecksQuery, CommandRun, Host, MergeSide, ResolveAnswer, Syntax } from "../lib/types.generated.js";
export interface OpenOptions {
    /** Callbacks that replace the built-in ones. */
    host?: Host;
    /** The limit for one request to git or the forge, and for waiting on one lock owner. Default: 10 seconds. */
    timeoutMs?: number;
    /** The words that launch the tool in printed commands. Default: `handoff`. */
    launcher?: string[];
    /** The shell that printed commands are spelt for. Default: `sh`. */
    syntax?: Syntax;
    /**
     * The folder that printed commands will run in. The default is the one that was opened, and null means any
     * folder of the project.
     */
    from?: string | null;
}
export interface ReadOptions {
    /** Adds `state`, and lifts every truncation. */
    full?: boolean;
}
export interface ShowOptions extends ReadOptions {
    /** For a plan: the agents that the caller can still reach. Leave it out if that is not known. */
    live?: string[];
    /** For a loop: the seats and verifies that are in flight are lost. */
    resume?: boolean;
}
export interface WaitOptions extends ReadOptions {
    /** How long to wait. Default: an hour. */
    timeoutMs?: number;
    /** An `AbortSignal` that ends the wait early. The call then rejects with its reason. */
    signal?: {
        throwIfAborted(): void;
    };
}
export interface WriteOptions extends ReadOptions {
    /** Checks the change and saves nothing. */
    dryRun?: boolean;
}
export interface ResolveOptions extends WriteOptions {
    /** The side that a person has picked for whatever the two disagree about. */
    take?: MergeSide;
}
/** What `resolve` answers once it has saved the new texts. */
export type SavedResolveAnswer = Omit<ResolveAnswer, "files">;
export interface ChecksOptions extends ChecksQuery, ReadOptions {
    /** The limit for each command, in place of its check's own. */
    timeoutMs?: number;
    /** Called as each check starts, and again with its result. */
    onProgress?(check: CheckOrder, result?: CommandRun): void;
}
export interface ValidateOptions extends ReadOptions {
    /** Checks what a commit of the index would do. */
    staged?: boolean;
    /** Checks what the commits since this revision have done. */
    since?: string;
}
export declare const DEFAULT_TIMEOUT_MS = 10000;
/** A callback gets longer than one process does, so that a hang is reported under the process's name. */
export declare function callbackTimeout({ timeoutMs }: OpenOptions): LoadOptions;
