import type { Chronicle, Failure, HistoryAnswer, LoggedVerifyAnswer, StatsAnswer, TasksAnswer, VerifyQuery } from "../lib/types.generated.js";
import type { ReadOptions } from "./options.js";
import { type ProjectResolver } from "./resolver.js";
export interface VerifyOptions extends ReadOptions {
    /** The limit for one command. Default: an hour. */
    timeoutMs?: number;
}
/** A `target` is an item's name or its ledger's path. Without one, the only loop is used. */
export declare class Loops {
    #private;
    /** @internal */
    constructor(resolver: ProjectResolver);
    tasks(target?: string, { graph, ...options }?: ReadOptions & {
        graph?: boolean;
    }): Promise<TasksAnswer | Failure>;
    /** With `record`, also puts the loop's row in the history. */
    stats(target?: string, { record, ...options }?: ReadOptions & {
        record?: boolean;
    }): Promise<Omit<StatsAnswer, "files"> | Failure>;
    history(options?: ReadOptions): Promise<HistoryAnswer | Failure>;
    /** Reports who worked when, under which cap, and what was ruled. */
    chronicle(target?: string): Promise<Chronicle | Failure>;
    /** Checks a task's commits, runs the configured commands, and appends to the verify log. */
    verify(target: string | undefined, query: VerifyQuery, { timeoutMs, full }?: VerifyOptions): Promise<LoggedVerifyAnswer | Failure>;
}
