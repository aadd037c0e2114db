import type { Change, Decision, Handoff, Init, LoadOptions } from "../lib/handoff.js";
import type { Failure, Host, ListAnswer, ShowAnswer, ValidateAnswer, WriteAnswer } from "../lib/types.generated.js";
export interface OpenOptions {
    /** Callbacks that replace the built-in ones. */
    host?: Host;
    /** The limit for one git or GitHub request, and for waiting on one lock owner. Default: 10 seconds. */
    timeoutMs?: number;
    /** The words that launch the tool in printed commands. Default: `handoff`. */
    launcher?: string[];
    /** The folder that printed commands will run in. Default: the one that was opened. Null: any in the project. */
    from?: string | null;
}
export interface ReadOptions {
    /** Adds `state`, and lifts every truncation. */
    full?: boolean;
}
export interface WriteOptions extends ReadOptions {
    /** Checks the change and saves nothing. */
    dryRun?: boolean;
}
export interface ValidateOptions extends ReadOptions {
    /** Checks what a commit of the index would do. */
    staged?: boolean;
    /** Checks what the commits since this revision have done. */
    since?: string;
}
/** A write's answer, once its text is in the file. */
export type SavedAnswer = Omit<WriteAnswer, "text">;
/** A callback gets longer than one process does, so that a hang is reported under the process's name. */
export declare function callbackTimeout({ timeoutMs }: OpenOptions): LoadOptions;
/** A `target` is a record's id, or its path from the folder that was opened. */
export declare class Project {
    #private;
    readonly root: string;
    /** @internal */
    constructor(handoff: Handoff, dir: string, options: OpenOptions, packageDir: string | null);
    /** The next action. With no target: for the record of this branch, or the only open one. */
    show(target?: string, { full }?: ReadOptions): Promise<ShowAnswer | Failure>;
    list({ all, full }?: ReadOptions & {
        all?: boolean;
    }): Promise<ListAnswer | Failure>;
    /** With no paths: every record of this project and of those below it. */
    validate(paths?: string[], { staged, since, full }?: ValidateOptions): Promise<ValidateAnswer | Failure>;
    init(id: string, fields?: Init, options?: WriteOptions): Promise<SavedAnswer | Failure>;
    set(target: string, change: Change, options?: WriteOptions): Promise<SavedAnswer | Failure>;
    decide(target: string, decision: Decision, options?: WriteOptions): Promise<SavedAnswer | Failure>;
}
