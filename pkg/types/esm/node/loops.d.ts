import type { Chronicle, Failure, HistoryAnswer, LoggedVerifyAnswer, StatsAnswer, TasksAnswer, VerifyQuery } from "../lib/types.generated.js";
import type { ReadOptions } from "./options.js";
import { type Sites } from "./sites.js";
export interface VerifyOptions extends ReadOptions {
    /** The limit for one command. Default: an hour. */
    timeoutMs?: number;
}
/** A `target` is an item's name or its ledger's path. With none: the only loop. */
export declare class Loops {
    #private;
    /** @internal */
    constructor(sites: Sites);
    tasks(target?: string, { graph, ...options }?: ReadOptions & {
        graph?: boolean;
    }): Promise<TasksAnswer | Failure>;
    /** With `record`, also puts the loop's row in the history. */
    stats(target?: string, { record, ...options }?: ReadOptions & {
        record?: boolean;
    }): Promise<Omit<StatsAnswer, "files"> | Failure>;
    history(options?: ReadOptions): Promise<HistoryAnswer | Failure>;
    /** Who worked when, under which cap, and what was ruled. */
    chronicle(target?: string): Promise<Chronicle | Failure>;
    /** Checks a task's commits, runs the configured commands, and appends to the verify log. */
    verify(target: string | undefined, query: VerifyQuery, { timeoutMs, full }?: VerifyOptions): Promise<LoggedVerifyAnswer | Failure>;
}
