import type { Change, Decision, Init, ReviewFunctions } from "../lib/handoff.js";
import type { Act, DiffAnswer, Failure, FilesAnswer, Hold, ListAnswer, Overview, SavedAnswer, SavedChecksAnswer, ShowAnswer, ValidateAnswer } from "../lib/types.generated.js";
import { Loops } from "./loops.js";
import type { ChecksOptions, ReadOptions, ResolveOptions, SavedResolveAnswer, ShowOptions, ValidateOptions, WaitOptions, WriteOptions } from "./options.js";
import { Plans } from "./plans.js";
import { type ProjectResolver } from "./resolver.js";
/** A `target` is a record's id, or its path from the folder that was opened. */
export declare class Project {
    #private;
    readonly root: string;
    /** The commands that only plans have. */
    readonly plan: Plans;
    /** The commands that only loops have. */
    readonly loop: Loops;
    /** The rules of a review, with this project's cabinet. */
    readonly review: ReviewFunctions;
    /** @internal */
    constructor(resolver: ProjectResolver);
    /**
     * Gives the next action. Without a target, it uses this branch's record, or the only open one. A project that has
     * none turns to the packages below it.
     */
    show(target?: string, { full, live, resume }?: ShowOptions): Promise<ShowAnswer | Failure>;
    /**
     * Gives the next action once a person has lifted the stop, by a decision or a merge. At the time limit it gives the
     * answer as it stands. It writes nothing.
     */
    wait(target?: string, options?: WaitOptions): Promise<ShowAnswer | Failure>;
    list({ all, full }?: ReadOptions & {
        all?: boolean;
    }): Promise<ListAnswer | Failure>;
    /** Lists every record, finished or not, with its progress and whose turn it is. */
    overview(): Promise<Overview | Failure>;
    /** Without paths, this checks every record of this project and of those below it. */
    validate(paths?: string[], options?: ValidateOptions): Promise<ValidateAnswer | Failure>;
    init(id: string, fields?: Init, options?: WriteOptions): Promise<SavedAnswer | Failure>;
    set(target: string, change: Change, options?: WriteOptions): Promise<SavedAnswer | Failure>;
    decide(target: string, decision: Decision, options?: WriteOptions): Promise<SavedAnswer | Failure>;
    /** Runs the checks that are due, and logs their results. Without a target, it uses the record that `show` would in this project. */
    verify(target?: string, options?: ChecksOptions): Promise<SavedChecksAnswer | Failure>;
    /** Merges a record that git has left in conflict. Without a target, it takes every one in this project. */
    resolve(target?: string, options?: ResolveOptions): Promise<SavedResolveAnswer | Failure>;
    /** Lists what the commit of a progress file's current task takes, as arguments for `git add`. */
    files(target: string): Promise<FilesAnswer | Failure>;
    /** Gives the diff that a person has before them at the record's gate, or null if it is at none. */
    diff(target: string): Promise<DiffAnswer | null | Failure>;
    /** Whether the file at this path may be given the text `edited` by hand, or with null an unknown one. */
    checkEdit(path: string, edited: string | null, options?: ReadOptions): Promise<ValidateAnswer | Failure>;
    /**
     * Gives the user's work that an act must wait for, or null. An edit's paths are from the project's root. A commit
     * may take the files of any project in the repository, so all of those are asked. No forge is.
     */
    hold(act: Act): Promise<Hold | Failure | null>;
}
