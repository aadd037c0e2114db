import type { AgentsAnswer, Failure, PlanChange, PlanInit, PlansAnswer, ReadyAnswer, SavedAnswer, StatusAnswer, ValidateAnswer } from "../lib/types.generated.js";
import type { ReadOptions, WriteOptions } from "./options.js";
import { type ProjectResolver } from "./resolver.js";
export interface PlanOptions extends ReadOptions {
    /** The folder of the plans, in place of the configured one. It may be in another project. */
    dir?: string;
}
export type PlanStatusChange = Pick<PlanChange, "status" | "reason" | "by" | "force">;
/** A `target` is a plan's id, the slug in its id, or its path. Without one, the only open plan is used. */
export declare class Plans {
    #private;
    /** @internal */
    constructor(resolver: ProjectResolver);
    /** Creates a plan whose id is the time and its title. */
    init(fields: Omit<PlanInit, "kind"> & {
        title: string;
    }, options?: PlanOptions & WriteOptions): Promise<SavedAnswer | Failure>;
    list(options?: PlanOptions): Promise<PlansAnswer | Failure>;
    check(target?: string, options?: PlanOptions): Promise<ValidateAnswer | Failure>;
    ready(target?: string, options?: PlanOptions): Promise<ReadyAnswer | Failure>;
    agents(target?: string, options?: PlanOptions & {
        unfinished?: boolean;
    }): Promise<AgentsAnswer | Failure>;
    status(target?: string, options?: PlanOptions): Promise<StatusAnswer | Failure>;
    set(target: string | undefined, change: PlanChange, options?: PlanOptions & WriteOptions): Promise<SavedAnswer | Failure>;
    /**
     * Changes the status as the `plan` commands do. On a paused or blocked plan this is a person's decision,
     * and is logged as theirs, where `set` refuses.
     */
    setStatus(target: string | undefined, change: PlanStatusChange, options?: PlanOptions & WriteOptions): Promise<SavedAnswer | Failure>;
}
