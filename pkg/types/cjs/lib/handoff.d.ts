import type { Change } from "./kinds.js";
import type { Act, AgentsAnswer, ChecksAnswer, ChecksOrder, ChecksQuery, Chronicle, CommandRun, Content, DeltaQuery, Diagnosis, DiffAnswer, EscalateQuery, Escalation, Explanation, Failure, FeatureDecision, FilesAnswer, HistoryAnswer, Hold, Host, Kind, Kinds, Layout, ListAnswer, LoopDecision, MergeAnswer, MergeDelta, MergeRequest, Options, Overview, PlansAnswer, Position, ProjectFiles, ReadyAnswer, Recognition, ResolveAnswer, ResolveRequest, ReviewDecision, Selection, SelectQuery, ShowAnswer, Source, StatsAnswer, StatusAnswer, TasksAnswer, ValidateAnswer, VerifyAnswer, VerifyOrder, VerifyQuery, WriteAnswer } from "./types.generated.js";
/** The bytes of `handoff.wasm`, or a `WebAssembly.Module`, which not every project's types declare. */
export type Binary = ArrayBuffer | ArrayBufferView | object;
export interface LoadOptions {
    /** How long a host callback may take. Default: 15 seconds. */
    timeoutMs?: number;
}
/** A record, with the options of the call. Leave out `text` if there is no such file. */
export type RecordInput = Source & Options;
export type Init = Kinds[Kind]["init"];
export type { Change };
/** A decision's word alone, or with its task, reason and `if`. */
export type Decision = Kinds[Kind]["decision"] | LoopDecision["decision"] | ReviewDecision["decision"] | FeatureDecision["decision"] | "waive" | "resume";
/** The verbs that only plans have. A `folder` replaces the configured one. */
export interface PlanVerbs {
    list(options: Options & {
        folder?: string;
    }, host?: Host): Promise<PlansAnswer | Failure>;
    /** Finds the path of the plan with this id, or else of the only open one. */
    locate(options: Options & {
        id?: string;
        folder?: string;
    }, host?: Host): Promise<Layout | Failure>;
    /** Finds a path that is free for a new plan. */
    name(options: Options & {
        title: string;
        folder?: string;
    }, host?: Host): Promise<Layout | Failure>;
    ready(record: RecordInput, host?: Host): Promise<ReadyAnswer | Failure>;
    agents(record: RecordInput & {
        unfinished?: boolean;
    }, host?: Host): Promise<AgentsAnswer | Failure>;
    status(record: RecordInput, host?: Host): Promise<StatusAnswer | Failure>;
}
/** The verbs that only loops have. A `record` is an item's ledger. */
export interface LoopVerbs {
    /** Finds the ledger of the item with this name, or else of the only item. */
    locate(options: Options & {
        id?: string;
    }, host?: Host): Promise<Layout | Failure>;
    tasks(record: RecordInput & {
        graph?: boolean;
    }, host?: Host): Promise<TasksAnswer | Failure>;
    /** With `record`, the answer carries the history's new text. */
    stats(record: RecordInput & {
        record?: boolean;
    }, host?: Host): Promise<StatsAnswer | Failure>;
    history(options: Options, host?: Host): Promise<HistoryAnswer | Failure>;
    /** Reports who worked when, under which cap, and what was ruled. */
    chronicle(record: RecordInput, host?: Host): Promise<Chronicle | Failure>;
    /** Starts a verify: it checks the commits, and says which commands to run and where. */
    order(record: RecordInput, query: VerifyQuery, host?: Host): Promise<VerifyOrder | Failure>;
    /** Finishes a verify: it turns the commands' results into an exit code and a block for the log. */
    conclude(record: RecordInput, outcome: {
        order: VerifyOrder;
        ran: CommandRun[];
    }, host?: Host): Promise<VerifyAnswer | Failure>;
}
/** The two halves of `verify`. The caller runs the commands between them. */
export interface ChecksVerbs {
    /** Says which commands to run, and which record takes the results. Without a `path`, it chooses as `show` does. */
    order(record: RecordInput | Options, query?: ChecksQuery, host?: Host): Promise<ChecksOrder | Failure>;
    /** Logs the results. `record` is the one at the order's `path`, and the host must not remember the earlier call. */
    conclude(record: RecordInput, outcome: {
        order: ChecksOrder;
        ran: CommandRun[];
    }, host?: Host): Promise<ChecksAnswer | Failure>;
}
/** The rules of a review, for a script that keeps no record. */
export interface ReviewFunctions {
    /** Says who should review, and why. The host needs `readFile` and `filesBelow`. */
    select(query: SelectQuery, host?: Host): Promise<Selection | Failure>;
    /** Says what follows from the verdicts, which are checked as `set` checks them. */
    escalate(query: EscalateQuery): Escalation | Failure;
    /** Says which failures are new. */
    mergeDelta(query: DeltaQuery): MergeDelta | Failure;
}
/**
 * These functions serve a record or `.handoff.yaml` as it is being typed. Give them a host with files and no
 * git.
 */
export interface EditorFunctions {
    /** Returns the issues, each with the text that is at fault and any certain repair. */
    diagnose(file: RecordInput, host?: Host): Promise<Diagnosis | Failure>;
    /** Says what is written at a position, what may be written there, and where it is defined. */
    explain(file: RecordInput, at: Position, host?: Host): Promise<Explanation | Failure>;
}
/** These verbs work on text and never touch a file. A refusal is an answer that has `error`. */
export interface Handoff {
    /** Reports every broken rule, without git. `files` has the texts that the record links to. */
    validate(record: RecordInput & {
        text: Content;
    } & Pick<ProjectFiles, "files">): ValidateAnswer | Failure;
    /** Validates many records, each group under its own configuration. */
    validateAll(projects: ProjectFiles[], options?: Options): ValidateAnswer | Failure;
    /** Validates many records, and asks the host of each project's `root` for linked texts and git. */
    inspect(projects: ProjectFiles[], hostOf: (root: string) => Host, options?: Options): Promise<ValidateAnswer | Failure>;
    /** Gives the next action. Without a `path`, it uses this branch's record, or the only open one. */
    show(record: RecordInput | Options, host?: Host): Promise<ShowAnswer | Failure>;
    list(options: Options & {
        all?: boolean;
    }, host?: Host): Promise<ListAnswer | Failure>;
    /** Lists every record, finished or not, with its progress and whose turn it is. It is never shortened. */
    overview(options: Options, host?: Host): Promise<Overview | Failure>;
    /** Gives the text of a new record, whose id is its file name. */
    init(record: RecordInput, fields?: Init, host?: Host): Promise<WriteAnswer | Failure>;
    set(record: RecordInput, change: Change, host?: Host): Promise<WriteAnswer | Failure>;
    decide(record: RecordInput, decision: Decision, host?: Host): Promise<WriteAnswer | Failure>;
    /**
     * Whether a file may be given the text `edited` by hand. It may if it is no record, if its state
     * stays, or if `set` would write the same state. A refusal's `help` has that `set`. Null stands for a text
     * that cannot be foreseen, which no record may be given.
     */
    checkEdit(record: RecordInput, edited: string | null, host?: Host): Promise<ValidateAnswer | Failure>;
    /** Gives the user's work on this branch that an act must wait for, or null if it may go ahead. */
    hold(act: Act, options?: Options, host?: Host): Promise<Hold | Failure | null>;
    /** Merges two copies of a record or a task file. The text has conflict markers where they disagree. */
    merge(request: MergeRequest & Options, host?: Host): Promise<MergeAnswer | Failure>;
    /** Merges files that are in conflict, and gives a person's choices for those whose sides disagree. */
    resolve(request: ResolveRequest & Options, host?: Host): Promise<ResolveAnswer | Failure>;
    /** Lists what the commit of a progress file's current task takes, as arguments for `git add`. */
    files(record: RecordInput, host?: Host): Promise<FilesAnswer | Failure>;
    /**
     * Gives the patch that goes with a record's `choices`, or null if there is none. Secret files are named but
     * left out.
     */
    diff(record: RecordInput, host?: Host): Promise<DiffAnswer | Failure | null>;
    /** Tells from its name and text alone what a file is, and where in a project it belongs. */
    recognize(file: RecordInput): Promise<Recognition | Failure>;
    /** Says where records live under a configuration, and gives the path of the feature with this id. */
    layout(options: Options & {
        id?: string;
    }): Layout | Failure;
    /**
     * Like `layout`, but finds a record of any kind by its id. `kind` is the kind of a record to be created,
     * and `for` is a review's subject.
     */
    locate(options: Options & {
        id: string;
        kind?: Kind;
        for?: string;
    }, host?: Host): Promise<Layout | Failure>;
    checks: ChecksVerbs;
    plan: PlanVerbs;
    loop: LoopVerbs;
    review: ReviewFunctions;
    editor: EditorFunctions;
    /** Formats an answer as the command line prints it. */
    toon(answer: object): string;
}
export declare function create(binary: () => Binary | Promise<Binary>, { timeoutMs }?: LoadOptions): Promise<Handoff>;
