import type { AgentsAnswer, Content, Failure, FeatureChange, FeatureDecision, FeatureInit, Host, Kind, Layout, ListAnswer, Options, PlanChange, PlanDecision, PlanInit, PlansAnswer, ProgressChange, ProgressDecision, ProgressInit, ProjectFiles, ReadyAnswer, ShowAnswer, Source, StatusAnswer, ValidateAnswer, WriteAnswer } from "./types.generated.js";
/** The bytes of `handoff.wasm`, or a `WebAssembly.Module`, which not every project's types declare. */
export type Binary = ArrayBuffer | ArrayBufferView | object;
export interface LoadOptions {
    /** How long a host callback may take. Default: 15 seconds. */
    timeoutMs?: number;
}
/** A record, with the options of the call. Leave out `text` if there is no such file. */
export type RecordInput = Source & Options;
export type Init = FeatureInit | ProgressInit | PlanInit;
export type Change = FeatureChange | ProgressChange | PlanChange;
/** A decision's word alone, or with its task, reason and `if`. */
export type Decision = FeatureDecision | ProgressDecision | PlanDecision | FeatureDecision["decision"] | "waive" | "resume";
/** What only plans can be asked. A `folder` stands in for the configured one. */
export interface PlanVerbs {
    list(options: Options & {
        folder?: string;
    }, host?: Host): Promise<PlansAnswer | Failure>;
    /** The path of the plan with this id, or else of the only open one. */
    locate(options: Options & {
        id?: string;
        folder?: string;
    }, host?: Host): Promise<Layout | Failure>;
    /** A path that is free for a new plan. */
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
/** The verbs, on text. Nothing here touches a file, and a refusal is an answer with `error`. */
export interface Handoff {
    /** Every broken rule. This needs no git. `files` has the texts that the record links to. */
    validate(record: RecordInput & {
        text: Content;
    } & Pick<ProjectFiles, "files">): ValidateAnswer | Failure;
    /** The same for many records, each group under its own configuration. */
    validateAll(projects: ProjectFiles[], options?: Options): ValidateAnswer | Failure;
    /** The same, with linked texts and git from the host of each project's `root`. */
    inspect(projects: ProjectFiles[], hostOf: (root: string) => Host, options?: Options): Promise<ValidateAnswer | Failure>;
    /** The next action. Without a `path`: for the record of this branch, or the only open one. */
    show(record: RecordInput | Options, host?: Host): Promise<ShowAnswer | Failure>;
    list(options: Options & {
        all?: boolean;
    }, host?: Host): Promise<ListAnswer | Failure>;
    /** The text of a new record, whose id is its file name. */
    init(record: RecordInput, fields?: Init, host?: Host): Promise<WriteAnswer | Failure>;
    set(record: RecordInput, change: Change, host?: Host): Promise<WriteAnswer | Failure>;
    decide(record: RecordInput, decision: Decision, host?: Host): Promise<WriteAnswer | Failure>;
    /** Where records live under a configuration, and the path of the feature with this id. */
    layout(options: Options & {
        id?: string;
    }): Layout | Failure;
    /** The same for whichever record has this id. `kind` is that of one to be created. */
    locate(options: Options & {
        id: string;
        kind?: Kind;
    }, host?: Host): Promise<Layout | Failure>;
    plan: PlanVerbs;
    /** An answer as the command line prints it. */
    toon(answer: object): string;
}
export declare function create(binary: () => Binary | Promise<Binary>, { timeoutMs }?: LoadOptions): Promise<Handoff>;
