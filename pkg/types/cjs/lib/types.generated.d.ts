/**
 * A feature's frontmatter, with every usual key present.
 */
export type FeatureState = FeatureFields;
export type TrackPhase = {
    phase: number;
    name: string;
    standing: PhaseStanding;
};
export type PhaseStanding = "complete" | "current" | "ahead" | "skipped";
export type OpenRequest = {
    /**
     * In the forge's words, such as `PR #12` or `MR !12`.
     */
    name: string;
    checks?: ForgeChecks | null;
    review?: ForgeReview | null;
    draft?: boolean | null;
    conflicts?: boolean | null;
    /**
     * Whether the forge will merge it by itself.
     */
    queued?: boolean | null;
};
/**
 * The keys that `full` adds to a feature's answer.
 */
export type FeatureDescription = {
    /**
     * With `full`, for a feature.
     */
    phases: Array<TrackPhase>;
    /**
     * With `full`: the pull request that the answer is about, while it is open.
     */
    pull_request: OpenRequest | null;
};
export interface FeatureFields {
    /** The record format: 1. */
    schema_version: number;
    /** The feature's id, which is also the file name. Also read as `linear_id`. */
    id: string;
    /** Free text: the part of the product. */
    domain: string | null;
    /** Free text: where users meet the feature. */
    surface: string | null;
    /** The branch that every phase merges into. */
    feature_branch: string;
    /** The test layers that this feature runs. */
    layers: string[];
    /** The current phase, from 0. */
    phase: number;
    /** From 1. Each return to phase 1 adds one. */
    round: number;
    /** `not_started`, `in_progress`, `in_review`, `complete`, `blocked` or `cancelled`. */
    phase_status: "not_started" | "in_progress" | "in_review" | "complete" | "blocked" | "cancelled";
    /** The phase's one branch. */
    active_branch: string | null;
    /** The phase's pull request. */
    active_pr: number | null;
    /** Where `active_branch` was cut. */
    active_base: string | null;
    /** The tip of `active_branch` when it went to review. */
    active_head: string | null;
    /** The progress file, checklist, plan or loop that has this phase's tasks. Written only when there is one. */
    phase_tasks?: string | null;
    /** The merge of phase 1, which later phases are measured against. */
    test_baseline_commit: string | null;
    /** The pull request into the default branch, or `local` for a merge without a forge. */
    final_pr: number | "local" | null;
    /** Why the feature is blocked. */
    blocked_reason: string | null;
    /** How often a person has restarted a phase of this feature. */
    restarts: number | null;
    /** How often a person has sent this phase back from review. Written only when one has. */
    changes_requested?: number | null;
    /** The phases of this round that `set` has entered or left, which tell a squash merge from a jump. Written from the first move on. */
    phases_reached?: number[] | null;
}
/**
 * A progress file's header and tasks.
 */
export type ProgressState = {
    plan: string | null;
    branch: string | null;
    tasks: Array<TaskState>;
};
export type TaskState = {
    id: string;
    title: string;
    status: TaskStatus;
    /**
     * From the row and the plan.
     */
    gates: Array<Gate>;
    approved: Array<Gate>;
    commits: Array<string>;
    /**
     * The files that the plan has it create, change or delete.
     */
    files?: Array<string>;
};
export type TaskStatus = "pending" | "in-progress" | "test-review" | "done-review" | "code-review" | "done" | "failed" | "skipped";
/**
 * The texts are absent for a task that was put at its gate by hand.
 */
export type Review = {
    task: string;
    title: string;
    gate: Gate;
    expected?: string;
    summary?: string;
    refactoring?: string;
    lessons?: string;
    committed_before_review?: Array<string>;
    /**
     * The totals, in words.
     */
    diff: string;
    files: Array<ReviewedFile>;
    /**
     * The files that were changed before the task began. They are no part of it, and the approval does not cover them.
     */
    already_changed?: Array<string>;
};
export type ReviewedFile = {
    path: string;
    added: number;
    removed: number;
};
export type GateReport = {
    /**
     * What to present at a gate.
     */
    review: Review;
};
export type FilesAnswer = {
    /**
     * Spelt for git, from the folder that commands run in.
     */
    pathspecs: Array<string>;
};
/**
 * A plan's header, tasks and attempts.
 */
export type PlanState = {
    title: string;
    branch: string | null;
    base_sha: string | null;
    tasks: Array<PlanTask>;
    attempts: Array<PlanAttempt>;
    criteria: Array<PlanCriterion>;
    blockers: Array<string>;
    summary: string;
    next: string;
    status: PlanStatus;
    /**
     * `verified`, `partial` or `not-run`; on a closed plan, any word as it is written.
     */
    verification_status: string;
    updated: string;
    goal: string;
};
/**
 * What tells one plan from another.
 */
export type PlanBrief = {
    status: PlanStatus;
    /**
     * `verified`, `partial` or `not-run`; on a closed plan, any word as it is written.
     */
    verification_status: string;
    updated: string;
    goal: string;
};
export type PlanTask = {
    id: string;
    title: string;
    status: "pending" | "done";
    owner: TaskOwner;
    deps: Array<string>;
    /**
     * Null if it is unknown, and empty if the task only reads.
     */
    scope: Array<string> | null;
    /**
     * As it is written.
     */
    wave: number | null;
    /**
     * 1 more than that of the deepest task that it needs.
     */
    depth: number;
};
export type PlanAttempt = {
    task: string;
    agent: string;
    status: AgentStatus;
    integration: Integration;
    /**
     * As they are written.
     */
    files: string;
    checkpoint: string;
    updated: string;
};
export type PlanCriterion = {
    text: string;
    met: boolean;
};
export type ReadyTask = {
    id: string;
    title: string;
    owner: TaskOwner;
    /**
     * As it is written.
     */
    scope: string;
};
export type PlanRow = {
    id: string;
    status: PlanStatus;
    /**
     * `verified`, `partial` or `not-run`; on a closed plan, any word as it is written.
     */
    verification_status: string;
    updated: string;
    goal: string;
};
/**
 * In each of these, a `folder` stands in for the configured one.
 */
export type PlanFolder = {
    folder: string | null;
};
export type PlanLocateRequest = {
    /**
     * Null for the only open plan.
     */
    id: string | null;
    folder: string | null;
};
export type PlanNameRequest = {
    title: string;
    folder: string | null;
};
export type AgentsRequest = {
    record: Source;
    unfinished: boolean;
};
/**
 * Every plan in a folder, the open ones first.
 */
export type PlansAnswer = {
    count: string;
    records: Array<PlanRow>;
    /**
     * The first error of each plan that cannot be read.
     */
    issues?: Array<Issue>;
    omitted?: Omitted;
    help: Array<Hint>;
};
/**
 * Candidates only: `show` says which of them are safe to run together.
 */
export type ReadyAnswer = {
    record: RecordRef;
    count: string;
    tasks: Array<ReadyTask>;
    omitted?: Omitted;
    help: Array<Hint>;
};
export type AgentsAnswer = {
    record: RecordRef;
    count: string;
    attempts: Array<PlanAttempt>;
    omitted?: Omitted;
    help: Array<Hint>;
};
export type StatusAnswer = {
    record: RecordRef;
    help: Array<Hint>;
    status: PlanStatus;
    /**
     * `verified`, `partial` or `not-run`; on a closed plan, any word as it is written.
     */
    verification_status: string;
    updated: string;
    goal: string;
};
export type PlanStatus = "active" | "paused" | "blocked" | "completed" | "cancelled" | "superseded";
export type TaskOwner = "main" | "sub-agent";
export type AgentStatus = "running" | "interrupted" | "blocked" | "completed" | "failed" | "cancelled" | "superseded";
export type Integration = "pending" | "integrated" | "rejected" | "n/a";
export type ReviewState = {
    scope: ReviewInit["scope"];
    mode: ReviewInit["mode"];
    verb: string;
    /**
     * The path of the record that it is for.
     */
    subject: string | null;
    task: string | null;
    files: Array<string>;
    /**
     * The commit that the diff starts from. Null for HEAD.
     */
    base: string | null;
    members: Array<MemberState>;
    decision: ReviewDecision["decision"] | null;
    /**
     * Whether some verdict is about material that has since changed.
     */
    stale: boolean;
    /**
     * Those of the members' `earlier` verdicts, worst first.
     */
    earlier_concerns?: Array<RaisedConcern>;
};
export type MemberState = {
    name: string;
    why: string;
    /**
     * Null while it owes one.
     */
    verdict: RaisedConcern["verdict"] | null;
    /**
     * While it owes one: what it said of other material, or of a diff that there is no git to compare.
     */
    earlier?: RaisedConcern["verdict"];
};
export type RaisedConcern = {
    member: string;
    verdict: "stop" | "pause" | "continue";
    severity: "blocking" | "advisory" | null;
    description: string;
    evidence: string;
};
/**
 * Each member gets its own parts, and all that follow `members`.
 */
export type Briefs = {
    members: Array<Brief>;
    instruction: string;
    material: ScopedMaterial;
    /**
     * To be weighed again: those of outdated verdicts, and of `continue` verdicts on the same subject.
     */
    earlier_concerns: Array<RaisedConcern>;
    /**
     * The JSON Schema of the verdict to return.
     */
    schema: object;
};
export type Brief = {
    member: string;
    /**
     * The path of its skill file. Null for a member that is only a name.
     */
    skill: string | null;
    /**
     * The paths of the project's briefing files.
     */
    briefing: Array<string>;
    directive: string | null;
};
export type ScopedMaterial = {
    files: Array<string>;
    plan_path: string | null;
    /**
     * At `pre-impl`.
     */
    plan: string | null;
    /**
     * At any other scope, if git can give it. New files are included.
     */
    diff: string | null;
    /**
     * The files that the diff leaves out, since their names mark them as secrets.
     */
    withheld?: Array<string>;
};
export type SelectQuery = {
    /**
     * Default: `pre-commit`. Only `file-group` chooses differently.
     */
    scope?: ReviewInit["scope"];
    /**
     * Default: `execute`.
     */
    verb?: string;
    files?: Array<string>;
    /**
     * The text to match topics against.
     */
    about?: string;
    members?: Array<string>;
};
export type Chosen = {
    name: string;
    why: string;
    skill: string | null;
    directive: string | null;
};
export type EscalateQuery = {
    mode: ReviewInit["mode"];
    verdicts: string | object;
    /**
     * Who was asked. Default: those who answered.
     */
    members?: Array<string>;
};
export type DeltaQuery = {
    baseline?: string | object | null;
    failures: string | object;
};
export type Selection = {
    members: Array<Chosen>;
    /**
     * The cabinet's files that could not be read.
     */
    issues: Array<Issue>;
};
export type Escalation = {
    action: Action;
    reason: string;
    /**
     * The members that have given no verdict. While there are any, the action is `start`.
     */
    owed: Array<string>;
    /**
     * What a person may decide.
     */
    decisions: ReviewDecision["decision"][];
    /**
     * Worst first.
     */
    concerns: Array<RaisedConcern>;
};
export type MergeDelta = {
    /**
     * `blocked` for a new failure, `stop-ask` with no baseline, else `advance`.
     */
    action: Action;
    reason: string;
    new_failures: Array<string>;
    pre_existing_debt: Array<string>;
};
export type ReviewReport = {
    /**
     * What a review's members raised, worst first.
     */
    concerns: Array<RaisedConcern>;
    new_failures: Array<string>;
    /**
     * Failures that the baseline has too.
     */
    pre_existing_debt: Array<string>;
};
export type ReviewAttachments = {
    /**
     * With `full`, while members owe a verdict.
     */
    briefs: Briefs;
};
export type ReviewStep = {
    /**
     * The reviewer to run.
     */
    member: string;
};
export type LoopState = {
    plan: string;
    /**
     * How many developers may be in flight, after every ruling that is owed.
     */
    cap: number;
    ceiling: number;
    /**
     * Empty with `resume`, which takes them all as lost.
     */
    in_flight: Array<InFlight>;
    tasks: Array<LoopTask>;
};
export type LoopTask = {
    id: string;
    title: string;
    status: LoopTaskStatus;
    deps: Array<string>;
    wave: number;
    rounds: number;
    commits: Array<string>;
};
export type LoopTaskStatus = "pending" | "open" | "held" | "complete";
export type InFlight = {
    task: string;
    /**
     * A seat, or `verify`.
     */
    seat: string;
    hint?: string;
};
export type StepMode = "new" | "resume" | "fresh";
export type TaskRow = {
    id: string;
    description: string;
    dependencies: Array<string>;
    /**
     * Null if they are unknown, which overlaps everything.
     */
    files: Array<string> | null;
    refs: Array<string>;
    expectedOutput: string;
    wave: number;
    overlaps: Array<Overlap>;
    state: LoopTaskStatus;
};
export type Overlap = {
    task: string;
    /**
     * The first pair that overlaps, this task's first; null if either has no Files.
     */
    entries: [string, string] | null;
};
export type Developers = {
    max: number;
    source: "default" | "config" | "invalid-config";
    error?: string;
};
export type GraphSummary = {
    /**
     * A longest chain of dependencies.
     */
    criticalPath: Array<string>;
    length: number;
    /**
     * The most tasks that could run at once: none needs another, and no Files overlap.
     */
    maxWidth: number;
    /**
     * False if the plan is too large to search, so that the width may be greater.
     */
    maxWidthExact: boolean;
    widthSet: Array<string>;
    /**
     * For each task, the first step at which its dependencies let it start, from 1.
     */
    earliestStart: Record<string, number>;
};
export type Figures = {
    count: number;
    sum: number;
    median: number;
};
export type VerifyQuery = {
    task?: string;
    /**
     * The task's commits, oldest first. The commands run in a detached worktree at the last.
     */
    commits?: Array<string>;
    /**
     * With `commits`: run them in a detached worktree at HEAD.
     */
    atHead?: boolean;
    /**
     * In place of `commits`: every commit since this one. The commands run in the work tree.
     */
    base?: string;
    /**
     * In place of `task`: the stage gate, in the work tree.
     */
    stage?: boolean;
};
/**
 * One run of a seat or of a verify.
 */
export type Shift = {
    task: string;
    /**
     * A seat, or `verify`.
     */
    seat: string;
    model: string | null;
    /**
     * The fix round that it belongs to.
     */
    round: number | null;
    start: Moment;
    /**
     * Null while it runs, and for one that was lost.
     */
    end: Moment | null;
    /**
     * A seat's status, a verify's `exit=N`, `running` or `lost`.
     */
    outcome: string;
};
export type Moment = {
    line: number;
    time: number | null;
};
export type CapChange = {
    at: Moment;
    cap: number;
};
export type Ruling = {
    at: Moment;
    text: string;
};
export type LoopLocateRequest = {
    /**
     * Null for the only item.
     */
    id: string | null;
};
export type TasksRequest = {
    record: Source;
    graph: boolean;
};
export type StatsRequest = {
    record: Source;
    /**
     * Whether to add the run to the history.
     */
    save: boolean;
};
export type OrderRequest = {
    record: Source;
    query: VerifyQuery;
};
export type ConcludeRequest = {
    record: Source;
    order: VerifyOrder;
    ran: Array<CommandRun>;
};
export type TasksAnswer = {
    feature: string;
    tasks: Array<TaskRow>;
    developers: Developers;
    graph?: GraphSummary;
    omitted?: Omitted;
    help: Array<Hint>;
};
/**
 * Times are minutes, to one decimal. Lists are of line numbers.
 */
export type StatsAnswer = {
    feature: string;
    inProgress: boolean;
    /**
     * From the first dispatch to the last completion, or while in progress to the last line.
     */
    wallMinutes: number;
    seats: {
        [key in string]: Figures;
    };
    verify: Figures;
    seatMinutes: number;
    verifyMinutes: number;
    /**
     * While any seat or verify ran.
     */
    busyMinutes: number;
    /**
     * By running them side by side.
     */
    savedMinutes: number;
    /**
     * While none ran.
     */
    controllerMinutes: number;
    waitMinutes: number;
    rounds: number;
    cascades: number;
    tasks: number;
    byModel: {
        [key in string]: Figures;
    };
    /**
     * Lines that stray from the grammar, or answer nothing.
     */
    unparsed: Array<number>;
    /**
     * Dispatches and verifies with no `done`.
     */
    orphans: Array<number>;
    openWaits: Array<number>;
    /**
     * How many stamped lines have no part in the figures.
     */
    otherTimed: number;
    untimed: number;
    developersPeak: number;
    developerOverlapMinutes: number;
    /**
     * From a task's tests being ready to its first developer.
     */
    dispatchLag: Figures;
    /**
     * With `record`: the history's new text, for the caller to save.
     */
    files?: Array<Companion>;
    recorded?: string;
    omitted?: Omitted;
    help: Array<Hint>;
};
export type HistoryAnswer = {
    count: string;
    /**
     * The newest first.
     */
    history: Array<Record<string, string | number>>;
    /**
     * Where most of the time went, over all of them.
     */
    largest: string;
    omitted?: Omitted;
    help: Array<Hint>;
};
/**
 * What the host is to run. If the checks have ended the verify already, that is nothing.
 */
export type VerifyOrder = {
    task: string | null;
    commands: Array<string>;
    /**
     * The report that a command writes, by the command.
     */
    reports?: Record<string, string>;
    /**
     * The commit to detach a worktree at, or null for the work tree.
     */
    at: string | null;
    outside: Array<string>;
    /**
     * What is wrong with the call.
     */
    fault: string | null;
};
export type VerifyAnswer = {
    feature: string;
    task?: string;
    /**
     * 0: passed. 1: a command failed. 2: a file is outside the task's Files. 3: bad input.
     */
    exit: number;
    reason: string;
    outside?: Array<string>;
    /**
     * The end of a failed command's output.
     */
    output?: string;
    /**
     * Absent if the call names no task of the plan.
     */
    log?: string;
    omitted?: Omitted;
    help: Array<Hint>;
    /**
     * For the caller to append to the log.
     */
    block: string;
};
/**
 * A `time` is in seconds since 1970, or null for a line with no sound stamp.
 */
export type Chronicle = {
    /**
     * In the order of their first lines.
     */
    shifts: Array<Shift>;
    caps: Array<CapChange>;
    rulings: Array<Ruling>;
};
export type LoopReport = {
    /**
     * At a loop's end: what the agent decided on a person's behalf.
     */
    rulings: Array<string>;
};
export type LoopStep = {
    /**
     * The seat of a loop to fill.
     */
    seat?: string;
    mode?: StepMode;
    round?: number;
    /**
     * The fix commit that a re-review follows.
     */
    cascade?: string;
    /**
     * The controller fills the seat itself.
     */
    inline?: boolean;
    /**
     * It is a verify's one re-run after contention.
     */
    rerun?: boolean;
    /**
     * The ledger line to write, where `<…>` is to be filled.
     */
    line?: string;
    /**
     * What is to be ruled on.
     */
    rule?: string;
    /**
     * Why the step waits, stops or needs a ruling.
     */
    reason?: string;
    /**
     * The ledger lines that end a ruling.
     */
    closes?: string;
};
/** A verify's answer, once its block is in the log. */
export type LoggedVerifyAnswer = Omit<VerifyAnswer, "block">;
/**
 * A task file's tasks, with what its log says of them.
 */
export type ChecklistState = {
    /**
     * The task file.
     */
    plan: string;
    /**
     * The rules that it is read by. cc-sdd's are Kiro's.
     */
    format: "spec-kit" | "openspec" | "kiro" | "plain";
    /**
     * Null while the file is only read.
     */
    log: string | null;
    gates: "checkpoints" | "tasks" | "none";
    tasks: Array<ChecklistTask>;
};
export type ChecklistTask = {
    /**
     * Its written id, or its position where it has none or shares one.
     */
    id: string;
    title: string;
    status: TaskStatus;
    line: number;
    parent: string | null;
    optional: boolean;
    /**
     * Whether it is marked for parallel work.
     */
    parallel: boolean;
    /**
     * The checkpoint that it comes before, counted from 1. Null for a task that only stands for its subtasks.
     */
    checkpoint: number | null;
};
export type Write = {
    record: Source;
    /**
     * Checked against the verb's flags, so that a mistake here is an answer and not an exception.
     */
    change: object;
};
/**
 * Records to validate under one configuration.
 */
export type ProjectFiles = {
    /**
     * What to put before the paths in issues, for a project in a subfolder.
     */
    root: string;
    config?: Content | null;
    /**
     * As in the options of other calls.
     */
    links?: Record<string, string>;
    records: Array<Source>;
    /**
     * The paths that the caller asked for by name, where the rest were found in the records' folders.
     * One of these that is no record draws a warning. Default: all.
     */
    named?: Array<string> | null;
    /**
     * The texts that records link to, by path. Null says that there is no such file.
     */
    files?: Record<string, Content | null>;
    /**
     * Given if `records` are the ones that a commit changes.
     */
    commit?: Comparison | null;
};
/**
 * What a commit is about to change, or a range of commits has changed.
 */
export type Comparison = {
    /**
     * Every changed file, except those that a merge brings in.
     */
    changed: Array<ChangedFile>;
    /**
     * The records among them, as they were before.
     */
    before: Array<Source>;
    /**
     * Absent for the index against HEAD.
     */
    range?: CommitRange | null;
    /**
     * The commits that a merge brings in, whose faults are not the commit's own.
     */
    merged?: Array<string> | null;
};
export type CommitRange = {
    base: string;
    tip: string;
};
export type Options = {
    /**
     * The text of `.handoff.yaml`.
     */
    config?: Content | null;
    /**
     * Each folder that a symbolic link puts elsewhere in the project, with its real path.
     */
    links?: Record<string, string>;
    /**
     * Adds `state`, and lifts every truncation.
     */
    full?: boolean | null;
    /**
     * Marks the answer of a write as one that will not be saved.
     */
    dryRun?: boolean | null;
    shell?: Shell | null;
    /**
     * The folder of the reference files that ship with the package.
     */
    references?: string | null;
    /**
     * For a plan: the agents that the caller can still reach. Leave it out if that is not known.
     */
    live?: Array<string> | null;
    /**
     * For a loop: the seats and verifies that are in flight are lost.
     */
    resume?: boolean | null;
    /**
     * For `list`, and `show` with no record: the open records of the projects below this one.
     */
    packages?: Array<PackageRow> | null;
};
/**
 * How the caller runs commands, so that printed ones work as they stand.
 */
export type Shell = {
    /**
     * The words that launch the tool. Default: `handoff`.
     */
    launcher?: Array<string>;
    /**
     * A folder to pass to every command as `-C`.
     */
    dir?: string;
    /**
     * The project root, as seen from where commands run. Default: that folder itself.
     */
    root?: string;
    /**
     * The project's folder within the work tree, for a caller that may be in any subfolder. Git's
     * paths then start from the top.
     */
    prefix?: string;
    /**
     * Default: `sh`.
     */
    syntax?: Syntax;
};
/**
 * A record's file. `text` is absent if the file is not in the work tree.
 */
export type Source = {
    path: string;
    text?: Content | null;
};
/**
 * A file's text, or why the host could not make text of it.
 */
export type Content = string | Unreadable;
export type Unreadable = {
    "unreadable": "not-utf8";
    bytes: Array<number>;
} | {
    "unreadable": "too-large";
} | {
    "unreadable": "inaccessible";
    reason: string;
};
/**
 * For a verb that takes nothing.
 */
export type EmptyRequest = Record<symbol, never>;
export type ListRequest = {
    /**
     * Whether finished records are listed too.
     */
    all: boolean;
};
export type ExplainRequest = {
    record: Source;
    at: Position;
};
export type EditRequest = {
    record: Source;
    /**
     * Null if the caller cannot tell what the edit would make of the file.
     */
    edited: Content | null;
};
export type LocateRequest = {
    id: string;
    /**
     * The kind of a record that is to be created.
     */
    kind: string | null;
    /**
     * For a review to be created: the record that it is for.
     */
    subject?: string | null;
};
/**
 * Something that an agent is about to do.
 */
export type Act = {
    "act": "edit";
    paths: Array<string>;
} | {
    "act": "unchecked-commit";
};
/**
 * An open record of a project below this one, as that project's `list` gives it.
 */
export type PackageRow = {
    /**
     * That project's root, as a path that works from the caller's folder.
     */
    dir: string;
    id: string;
    kind: Kind;
    position: string;
    action: Action;
};
export type Syntax = "sh" | "powershell";
/** What each export of the core takes. */
export interface Requests {
    show: Source | null;
    init: Write;
    set: Write;
    decide: Write;
    checks_order: ChecksRequest;
    checks_conclude: ChecksOutcome;
    validate: Array<ProjectFiles>;
    inspect: Array<ProjectFiles>;
    list: ListRequest;
    overview: EmptyRequest;
    check_edit: EditRequest;
    hold: Act;
    merge: MergeRequest;
    resolve: ResolveRequest;
    diff: Source;
    layout: string | null;
    locate: LocateRequest;
    recognize: Source;
    diagnose: Source;
    explain: ExplainRequest;
    files: Source;
    plan_list: PlanFolder;
    plan_locate: PlanLocateRequest;
    plan_name: PlanNameRequest;
    plan_ready: Source;
    plan_agents: AgentsRequest;
    plan_status: Source;
    select: SelectQuery;
    escalate: EscalateQuery;
    delta: DeltaQuery;
    loop_locate: LoopLocateRequest;
    loop_tasks: TasksRequest;
    loop_stats: StatsRequest;
    loop_history: EmptyRequest;
    loop_chronicle: Source;
    loop_order: OrderRequest;
    loop_conclude: ConcludeRequest;
}
export type Commit = {
    id: string;
    parents?: Array<string> | null;
    /**
     * As `Name <address>`. A commit without one counts as anybody's.
     */
    author?: string | null;
    /**
     * The author time, as ISO 8601 text in UTC.
     */
    time?: string | null;
    files: Array<ChangedFile>;
};
export type ChangedFile = {
    /**
     * Starts with `../` for a file of the repository that is outside the project.
     */
    path: string;
    /**
     * Git's id for the new content, or null if the file is deleted.
     */
    blob: string | null;
    /**
     * Git's new mode, such as `100644`. Without it, a change of mode outdates no approval.
     */
    mode?: string | null;
    /**
     * Lines. Both are 0 for a binary file.
     */
    added: number;
    removed: number;
};
export type ChangedPath = {
    /**
     * Starts with `../` for a file of the repository that is outside the project.
     */
    path: string;
    change: PathChange;
    /**
     * Whether the index has it.
     */
    isTracked: boolean;
    /**
     * Whether the index differs from HEAD there.
     */
    isStaged: boolean;
    /**
     * Whether it is a repository or a worktree of its own.
     */
    isRepository: boolean;
    /**
     * Whether it is an uncommitted file inside a submodule.
     */
    isInSubmodule?: boolean;
    /**
     * Whether a merge has left a conflict in it that is not yet marked as resolved.
     */
    isUnmerged?: boolean;
};
/**
 * What the work tree has made of a path.
 */
export type PathChange = "added" | "modified" | "deleted";
export type Repository = {
    /**
     * Null before the first commit.
     */
    head: string | null;
    /**
     * Null on a detached HEAD.
     */
    branch: string | null;
    /**
     * The remote to push to, and to pull from unless a branch has an `upstream`.
     */
    remote: string | null;
    defaultBranch: string | null;
};
export type Branch = {
    local: string | null;
    remote: string | null;
    /**
     * Where the user pushes to a fork, the remote of the original repository, if that has the branch. `remote` is
     * then its tip there.
     */
    upstream?: string | null;
    /**
     * With an `upstream`, its tip in the fork.
     */
    fork?: string | null;
};
export type Version = {
    text: Content;
    tips: Array<Tip>;
};
/**
 * A local branch, or a remote's branch as of the last fetch.
 */
export type Tip = {
    remote: string | null;
    branch: string;
    commit: string;
};
export type Worktree = {
    /**
     * The project's root there, as a path that works from the caller's folder.
     */
    dir: string;
    branch: string | null;
    head: string | null;
    /**
     * False if its folder is gone.
     */
    exists: boolean;
};
export type CommitNode = {
    id: string;
    parents: Array<string>;
};
export type CommitPaths = {
    id: string;
    parents: Array<string>;
    /**
     * One starts with `../` for a file of the repository that is outside the project.
     */
    paths: Array<string>;
};
export type PatchId = {
    path: string;
    /**
     * Equal for two patches that remove and add the same lines, white space included, wherever in the
     * file they do it. For a binary file, equal if the contents before and after are.
     */
    id: string;
};
export type ReflogEntry = {
    /**
     * Where the branch pointed after the move.
     */
    commit: string;
    /**
     * Git's words for the move, such as `merge main: Fast-forward`.
     */
    action: string;
};
/**
 * What a rebase keeps of a commit.
 */
export type Authorship = {
    /**
     * The author time, as ISO 8601 text.
     */
    time: string;
    subject: string;
};
export type Forge = {
    /**
     * The web address of the repository that has the default branch.
     */
    url: string;
    /**
     * Whether the forge's own command is installed: `gh`, or for GitLab `glab`.
     */
    hasGh: boolean;
    /**
     * Default: `github`.
     */
    kind?: ForgeKind | null;
    /**
     * The web address of the user's fork, if that is where they push.
     */
    fork?: string | null;
};
export type PullRequest = {
    number: number;
    url: string;
    state: PullRequestState;
    head: string;
    headCommit: string;
    base: string;
    mergeCommit: string | null;
    checks?: ForgeChecks | null;
    review?: ForgeReview | null;
    draft?: boolean | null;
    conflicts?: boolean | null;
    /**
     * Whether the forge will merge it by itself.
     */
    queued?: boolean | null;
};
export type PullRequestState = "open" | "merged" | "closed";
export type ForgeKind = "github" | "gitlab";
/**
 * How near an open pull request is to its merge, as of its head commit. What is left out is not known.
 */
export type Readiness = {
    checks?: ForgeChecks | null;
    review?: ForgeReview | null;
    draft?: boolean | null;
    conflicts?: boolean | null;
    /**
     * Whether the forge will merge it by itself.
     */
    queued?: boolean | null;
};
export type ForgeChecks = "passed" | "failed" | "pending";
/**
 * A request for changes that a push has followed is `required`, since it is the reviewer's turn again.
 */
export type ForgeReview = "approved" | "changes-requested" | "required";
/** The keys that only some kinds' answers have. */
export type OwnKeys = {
    state?: State;
} & Partial<FeatureDescription> & Partial<GateReport> & Partial<ReviewReport> & Partial<ReviewAttachments> & Partial<LoopReport>;
export type CheckRow = {
    name: string;
    state: CheckState;
    /**
     * The latest run's exit code, time and counts.
     */
    detail: string;
};
export type CheckState = "passed" | "failed" | "debt" | "expected" | "waived" | "outdated" | "not-run";
export type ChecksQuery = {
    /**
     * Default: the task in hand.
     */
    task?: string | null;
    /**
     * The names of the checks to run. Default: those that are due.
     */
    only?: Array<string> | null;
    /**
     * Whether to record what fails before the work begins.
     */
    baseline?: boolean | null;
};
export type CheckOrder = {
    name: string;
    command: string;
    /**
     * The file to read once the command has ended.
     */
    report: string | null;
    /**
     * In seconds.
     */
    timeout: number | null;
};
/**
 * One command that was run.
 */
export type CommandRun = {
    command: string;
    /**
     * Null if it was killed.
     */
    exit: number | null;
    output: string;
    /**
     * How long it took, in milliseconds.
     */
    ms?: number;
    /**
     * The folder that it ran in. Test names are logged without it.
     */
    dir?: string;
    /**
     * The report, unless there is none or the command left it as it was.
     */
    report?: Content;
};
/**
 * The work tree as the commands find it.
 */
export type TreeInHand = {
    head: string | null;
    /**
     * A fingerprint of each file that differs from `head`, by its path.
     */
    files: Record<string, string>;
};
export type ChecksRequest = {
    /**
     * Null for the record that `show` would choose.
     */
    record: Source | null;
    query: ChecksQuery;
};
export type ChecksOutcome = {
    record: Source;
    order: ChecksOrder;
    ran: Array<CommandRun>;
};
/**
 * What the host is to run. It goes back to the core as it is, with the results.
 */
export type ChecksOrder = {
    /**
     * The path of the record that takes the results.
     */
    path: string;
    query: ChecksQuery;
    commands: Array<CheckOrder>;
    tree: TreeInHand;
};
export type ShowAnswer = {
    /**
     * Absent if no id was given and no single record could be chosen.
     */
    record?: RecordRef;
    /**
     * The linked record whose next step this is.
     */
    via?: RecordRef;
    resolution: Resolution;
    /**
     * Every reason that a person has given since the phase or task began, and the latest notes.
     */
    remarks?: Array<Remark>;
    /**
     * What the latest request for changes says about single lines.
     */
    comments?: Array<LineComment>;
    /**
     * The work that is left, in order.
     */
    steps?: Array<Step>;
    /**
     * What only a person may decide.
     */
    choices?: Array<Hint>;
    issues?: Array<Issue>;
    omitted?: Omitted;
    /**
     * Commands to run, in this order.
     */
    help: Array<Hint>;
    /**
     * With `full`: the resolution, in words for a person.
     */
    caption?: Caption;
    /**
     * The checks that are due.
     */
    checks?: Array<CheckRow>;
    /**
     * The tests that fail and are no debt, each after the name of its check.
     */
    failing?: Array<string>;
    /**
     * The tests and checks that fail and hold nothing up, since they failed before this work or are waived.
     */
    debt?: Array<string>;
    /**
     * Why no check speaks for this work.
     */
    unverified?: string;
} & OwnKeys;
export type Step = {
    kind: StepKind;
    /**
     * The task that it is about, where an answer covers several.
     */
    task?: string;
    text: string;
    /**
     * The step's own command.
     */
    run?: string;
    /**
     * The same as data, as in a hint.
     */
    call?: Call;
} & Partial<ReviewStep> & Partial<LoopStep>;
/**
 * How many rows of each list were left out of a long answer. `--full` gives them all.
 */
export type Omitted = {
    see: string;
} & Record<string, number | undefined>;
/** The keys that the answer to any write has. */
export type WriteKeys = {
    record: RecordRef;
    changed: boolean;
    dry_run?: boolean;
    /**
     * Whether the change is yet to be committed, and no command in `help` does that first. It goes with a later commit.
     */
    uncommitted?: boolean;
    changes: Array<FieldChange>;
    /**
     * The record's new text, for the caller to save.
     */
    text: string;
    /**
     * Other files to save, after the record.
     */
    files?: Array<Companion>;
    /**
     * The files whose present content the caller should store in git, so that `blob` can give it later.
     */
    keep?: Array<string>;
    /**
     * The same for the files that a person has just looked at, but here a failure to store them does not matter.
     */
    remember?: Array<string>;
    /**
     * The linked record whose next step this is.
     */
    via?: RecordRef;
    resolution: Resolution;
    /**
     * Every reason that a person has given since the phase or task began, and the latest notes.
     */
    remarks?: Array<Remark>;
    /**
     * What the latest request for changes says about single lines.
     */
    comments?: Array<LineComment>;
    /**
     * The work that is left, in order.
     */
    steps?: Array<Step>;
    /**
     * What only a person may decide.
     */
    choices?: Array<Hint>;
    issues?: Array<Issue>;
    omitted?: Omitted;
    /**
     * Commands to run, in this order.
     */
    help: Array<Hint>;
    /**
     * With `full`: the resolution, in words for a person.
     */
    caption?: Caption;
    /**
     * The checks that are due.
     */
    checks?: Array<CheckRow>;
    /**
     * The tests that fail and are no debt, each after the name of its check.
     */
    failing?: Array<string>;
    /**
     * The tests and checks that fail and hold nothing up, since they failed before this work or are waived.
     */
    debt?: Array<string>;
    /**
     * Why no check speaks for this work.
     */
    unverified?: string;
};
export type WriteAnswer = WriteKeys & OwnKeys;
/** A write's answer, once its text is in the file. */
export type SavedAnswer = Omit<WriteKeys, "text" | "files" | "keep" | "remember"> & OwnKeys;
/**
 * What `verify` adds to the answer of a write.
 */
export type RunKeys = {
    /**
     * 0 if nothing stands in the way of the work, and else 1.
     */
    exit: number;
    /**
     * The end of what the failed commands printed.
     */
    output?: string;
};
export type ChecksAnswer = WriteAnswer & RunKeys;
/** What `verify` answers, once its results are in the record. */
export type SavedChecksAnswer = SavedAnswer & RunKeys;
export type ValidateAnswer = {
    /**
     * How many records were read.
     */
    checked: number;
    /**
     * How many other files there were in the records' folders.
     */
    passed_over?: number;
    /**
     * Errors come first.
     */
    issues: Array<Issue>;
    skipped?: Array<Skipped>;
    omitted?: Omitted;
};
export type ListAnswer = {
    /**
     * The counts in words, with the folder that was searched.
     */
    count: string;
    records: Array<ListRow>;
    /**
     * How many of the open ones are task files that are only read so far. They come last among those.
     */
    untracked?: number;
    elsewhere?: Array<WaitingElsewhere>;
    packages?: Array<PackageRow>;
    issues?: Array<Issue>;
    omitted?: Omitted;
    help: Array<Hint>;
};
export type Overview = {
    records: Array<OverviewRow>;
    elsewhere?: Array<WaitingElsewhere>;
};
export type Layout = {
    /**
     * The folder of the features.
     */
    folder: string;
    /**
     * Where the records of every kind are, and other tools' task files.
     */
    patterns: Array<Pattern>;
    /**
     * The files that a formatter must leave alone, as lines of an ignore file.
     */
    unformatted: Array<string>;
    forge: ForgeChoice;
    /**
     * The names of the configured checks.
     */
    checks: Array<string>;
    path: string | null;
    /**
     * The kind of the record that is there, or that would be.
     */
    kind: Kind | null;
};
export type Recognition = {
    /**
     * The kind that the file is read as, whether or not it is valid.
     */
    kind: Kind;
    /**
     * Whether it has that kind's marks.
     */
    is_record: boolean;
    /**
     * Where a record of that kind and name belongs.
     */
    home: string;
    /**
     * The record that it reviews, or the task file that it is the log of.
     */
    subject: string | null;
};
export type DiffAnswer = {
    patch: string;
    /**
     * The paths that are left out, since their names mark them as secrets.
     */
    withheld: Array<string>;
    /**
     * The other paths. A renamed file has both of its own.
     */
    files: Array<DiffFile>;
    /**
     * At a gate that has come again: the files that are not as the person last saw them.
     */
    since_last_look?: Array<Revised>;
    /**
     * The frozen tests among the files that are not as they were frozen.
     */
    frozen: Array<Revised>;
};
export type Diagnosis = {
    /**
     * False for a file that is neither a record nor the configuration.
     */
    is_ours: boolean;
    marks: Array<Mark>;
};
export type Explanation = {
    /**
     * The key, value or id at the position. Null if the tool reads nothing there.
     */
    span: Span | null;
    /**
     * Markdown, or empty.
     */
    about: string;
    /**
     * What may stand there.
     */
    terms: Array<Term>;
    /**
     * Where it is defined.
     */
    place: Place | null;
};
/**
 * The work that an act must wait for.
 */
export type Hold = {
    record: RecordRef;
    reason: string;
    /**
     * What the person may decide. There is none while the gate is yet to be reached.
     */
    choices: Array<Hint>;
    help: Array<Hint>;
};
/**
 * A refusal or a fault. Nothing was written.
 */
export type Failure = {
    error: string;
    code: FailureCode;
    /**
     * The record that is invalid.
     */
    record?: RecordRef;
    issues: Array<Issue>;
    /**
     * What only a person may decide, to get past a refusal.
     */
    choices?: Array<Hint>;
    omitted?: Omitted;
    help: Array<Hint>;
};
export type MergeAnswer = {
    /**
     * The merged file. It has conflict markers if there are any `conflicts`.
     */
    text: string;
    /**
     * What the sides disagree about.
     */
    conflicts: Array<string>;
};
export type ResolveAnswer = {
    /**
     * The paths that have no conflict any more.
     */
    resolved: Array<string>;
    /**
     * Says so if there was nothing to do.
     */
    note?: string;
    /**
     * Why the others are left as they are.
     */
    issues?: Array<Issue>;
    /**
     * What only a person may decide.
     */
    choices?: Array<Hint>;
    help: Array<Hint>;
    /**
     * The new texts, for the caller to save.
     */
    files: Array<Companion>;
};
export type MergeRequest = {
    path: string;
    versions: MergeVersions;
    /**
     * The length of a conflict marker. Default: 7.
     */
    markerSize?: number | null;
};
/**
 * The three versions of a file in a merge. One is absent where that commit has no such file.
 */
export type MergeVersions = {
    base?: Content | null;
    ours?: Content | null;
    theirs?: Content | null;
};
export type ResolveRequest = {
    files: Array<ConflictedFile>;
    /**
     * The side that a person has picked for whatever the two disagree about.
     */
    take?: MergeSide | null;
};
export type ConflictedFile = {
    path: string;
    /**
     * The file in the work tree.
     */
    text?: Content | null;
    /**
     * What the index has, if git still counts the file as unmerged.
     */
    versions?: MergeVersions | null;
};
/**
 * The sides as git names them. In a rebase, `Ours` is the branch that is rebased onto.
 */
export type MergeSide = "ours" | "theirs";
export type Resolution = {
    action: Action;
    /**
     * The phase to work in. For `advance`, the one to move to.
     */
    phase?: number;
    /**
     * The ids of the tasks that the action is about.
     */
    tasks?: Array<string>;
    /**
     * The gate that the task waits at, or comes to next.
     */
    gate?: Gate;
    branch?: string;
    url?: string;
    reference?: string;
    finished?: boolean;
    reason: string;
};
export type Action = "plan" | "start" | "resume" | "report-and-stop" | "advance" | "blocked" | "stop-ask";
/**
 * In the order that a task passes them.
 */
export type Gate = "test" | "done";
export type StepKind = "work" | "gate" | "delegate" | "wait" | "monitor" | "continue" | "replace" | "review" | "reject" | "dispatch" | "verify" | "write" | "complete" | "decide" | "stop" | "finished";
export type RecordRef = {
    id: string;
    kind: Kind;
    path: string;
};
/**
 * A whole shell command, and what it is for.
 */
export type Hint = {
    run: string;
    why: string;
    /**
     * The same as data, if it is one `handoff` command and nothing else. The command line does not print it.
     */
    call?: Call;
};
/**
 * A person's reason, or a note. It is never cut.
 */
export type Remark = {
    /**
     * The decision that it came with, or `note`.
     */
    with: string;
    text: string;
};
/**
 * A `handoff` command, as the library takes it.
 */
export type Call = {
    /**
     * Such as `set`, or `loop verify`.
     */
    verb: string;
    /**
     * The record's id or path. Null if the verb takes none, or if `blanks` has `target`.
     */
    target: string | null;
    /**
     * The flags, with `_` for `-`.
     */
    change: Record<string, string | string[] | true>;
    /**
     * The keys whose values have a `<placeholder>` that is still to be filled.
     */
    blanks: Array<string>;
    /**
     * The folder to run it in, if that is not the caller's.
     */
    dir?: string;
};
export type FieldChange = {
    field: string;
    from: string | null;
    to: string | null;
};
/**
 * The new text of a file that follows from a record, such as a loop's checklist.
 */
export type Companion = {
    path: string;
    text: string;
};
export type ListRow = {
    id: string;
    kind: Kind;
    position: string;
    action: Action;
};
export type ForgeChoice = "github" | "gitlab" | "none";
/**
 * The last three come from the host, not from the core.
 */
export type FailureCode = "usage" | "not-found" | "invalid-record" | "invalid-config" | "refused" | "unavailable" | "locked" | "io" | "internal";
/**
 * A broken rule at a place in a file. Lines and UTF-16 columns count from 1.
 */
export type Issue = {
    file: string;
    line: number;
    column: number;
    severity: Severity;
    rule: Rule;
    message: string;
};
/**
 * An error means that the record is unreadable or an answer could be wrong. A warning is odd but safe.
 */
export type Severity = "error" | "warning";
/**
 * The stable code of a rule.
 */
export type Rule = "file-unreadable" | "not-a-record" | "not-utf8" | "limit-exceeded" | "conflict-marker" | "sides-disagree" | "frontmatter-missing" | "yaml-syntax" | "duplicate-key" | "unknown-key" | "missing-key" | "invalid-value" | "schema-too-new" | "uneditable" | "id-mismatch" | "unquoted-pr" | "unknown-phase" | "unknown-layer" | "phase-outside-layers" | "baseline-missing" | "baseline-unknown" | "evidence-left" | "branch-missing" | "reason-missing" | "phase-skipped" | "going-back" | "invalid-round" | "baseline-moved" | "second-branch" | "spent-branch" | "unverified-end" | "decision-required" | "decision-not-applicable" | "foreign-pr" | "stale-command" | "stale-copy" | "claimed-elsewhere" | "record-exists" | "record-ignored" | "branch-clash" | "secret-file" | "copy-unreadable" | "lines-replaced" | "table-missing" | "cell-count" | "duplicate-task" | "unknown-task" | "broken-fence" | "log-unreadable" | "not-a-hash" | "plan-missing" | "plan-empty" | "plan-commits" | "steps-missing" | "markers-disagree" | "row-missing" | "other-branch" | "second-task" | "out-of-order" | "invalid-transition" | "gate-skipped" | "gate-bypassed" | "record-deleted" | "output-missing" | "nothing-to-review" | "commit-missing" | "commit-before-review" | "unreviewed-file" | "left-uncommitted" | "unknown-dependency" | "dependency-cycle" | "dependency-open" | "attempt-unresolved" | "second-attempt" | "unknown-attempt" | "attempt-ended" | "files-owned" | "wave-running" | "plan-not-active" | "section-missing" | "placeholder-left" | "task-open" | "evidence-missing" | "summary-missing" | "criterion-unmet" | "base-unknown" | "scope-unchanged" | "outside-scope" | "box-passed-over" | "task-by-position" | "invalid-verdict" | "review-open" | "review-required" | "tasks-open" | "link-dangling" | "link-circular" | "invalid-line" | "line-slip" | "line-unreadable" | "not-repairable" | "ledger-rewritten" | "cap-exceeded" | "loop-held" | "seat-not-open" | "not-due" | "not-earned" | "round-limit" | "not-logged" | "test-missing" | "other-owner" | "stats-unsound" | "checks-not-run" | "check-failed" | "check-changed" | "work-changed" | "baseline-late" | "nothing-fails" | "test-changed" | "tests-dropped" | "hand-edit" | "fact-unavailable";
/**
 * A check that lacked its input.
 */
export type Skipped = {
    file: string;
    check: string;
    reason: string;
};
/**
 * The files in `folder` whose names end in `suffix`.
 */
export type Pattern = {
    folder: string;
    suffix: string;
    /**
     * Whether subfolders count.
     */
    deep: boolean;
};
/**
 * A record that waits for a person in another worktree.
 */
export type WaitingElsewhere = {
    id: string;
    kind: Kind;
    path: string;
    /**
     * The project's root in that worktree, as a path that works from the caller's folder.
     */
    dir: string;
    branch: string | null;
    reason: string;
};
export type ListedTask = {
    id: string;
    title: string;
    /**
     * In its kind's own words.
     */
    status: string;
};
export type Caption = {
    /**
     * Such as "Task 2 awaits your review". It stays the same for as long as one stop lasts.
     */
    headline: string;
    detail?: string;
    attention: Attention;
    /**
     * The decisions that a person would expect here, and cannot take.
     */
    missing?: Array<MissingChoice>;
    /**
     * Whether this only says that git or the forge gave no answer, which may pass.
     */
    may_pass?: boolean;
};
export type MissingChoice = {
    decision: string;
    why: string;
};
export type LineComment = {
    /**
     * From the project's root.
     */
    file: string;
    /**
     * In the file as it was presented.
     */
    line: number;
    text: string;
    /**
     * Whether the work has removed the line. It is then counted in the file as it was before.
     */
    removed?: boolean;
};
export type DiffFile = {
    path: string;
    /**
     * The revision that it is compared with.
     */
    base: string;
    /**
     * Whether a program writes it, as it does a lock file.
     */
    generated: boolean;
};
/**
 * Two versions of a file. One that does not exist is empty, and one that cannot be had as text is null.
 */
export type Revised = {
    path: string;
    before: string | null;
    after: string | null;
};
export type OverviewRow = {
    id: string;
    kind: Kind;
    path: string;
    /**
     * Its `title`, or else its first heading.
     */
    title: string | null;
    position: string;
    action: Action;
    /**
     * For an invalid record, its first error.
     */
    reason: string;
    attention: Attention;
    /**
     * The same in words for a person.
     */
    caption: Caption;
    /**
     * With `full`: its tasks.
     */
    tasks?: Array<ListedTask>;
    /**
     * Of its phases, tasks or verdicts. Null if the record could not be resolved.
     */
    tally: Tally | null;
    /**
     * The linked record whose next step this is.
     */
    via: RecordRef | null;
};
/**
 * Whose turn it is.
 */
export type Attention = "person" | "agent" | "nobody";
export type Tally = {
    done: number;
    total: number;
};
export type Mark = {
    issue: Issue;
    /**
     * What is at fault. For an issue in a linked file, the record's first line.
     */
    span: Span;
    /**
     * The text to put there, where the repair is certain.
     */
    fix: string | null;
};
export type Term = {
    word: string;
    role: TermRole;
    about: string;
};
export type TermRole = "key" | "value" | "task";
export type Place = {
    path: string;
    line: number;
};
export type Span = {
    start: Position;
    end: Position;
};
/**
 * Lines and UTF-16 columns count from 1.
 */
export type Position = {
    line: number;
    column: number;
};
/** Whatever a verb may answer. */
export type Answer = FilesAnswer | PlansAnswer | ReadyAnswer | AgentsAnswer | StatusAnswer | Selection | Escalation | MergeDelta | TasksAnswer | StatsAnswer | HistoryAnswer | VerifyOrder | VerifyAnswer | Chronicle | LoggedVerifyAnswer | ChecksOrder | ChecksAnswer | SavedChecksAnswer | ShowAnswer | WriteAnswer | SavedAnswer | ValidateAnswer | ListAnswer | Overview | Layout | Recognition | DiffAnswer | Diagnosis | Explanation | Hold | Failure | MergeAnswer | ResolveAnswer;
export type Kind = "feature" | "progress" | "plan" | "review" | "loop" | "checklist";
/** What differs between the kinds of record, by the name of the kind. */
export interface Kinds {
    feature: {
        state: FeatureState;
        init: FeatureInit;
        change: FeatureChange;
        decision: FeatureDecision;
    };
    progress: {
        state: ProgressState;
        init: ProgressInit;
        change: ProgressChange;
        decision: ProgressDecision;
    };
    plan: {
        state: PlanState;
        init: PlanInit;
        change: PlanChange;
        decision: PlanDecision;
    };
    review: {
        state: ReviewState;
        init: ReviewInit;
        change: ReviewChange;
        decision: ReviewDecision;
    };
    loop: {
        state: LoopState;
        init: LoopInit;
        change: LoopChange;
        decision: LoopDecision;
    };
    checklist: {
        state: ChecklistState;
        init: ChecklistInit;
        change: ChecklistChange;
        decision: ChecklistDecision;
    };
}
/** Another kind's keys are declared absent, so that any key can be read without narrowing. */
export type State = Alone<FeatureState> | Alone<ProgressState> | Alone<PlanState> | Alone<ReviewState> | Alone<LoopState> | Alone<ChecklistState>;
type Alone<Own> = Own & {
    [Key in Exclude<keyof FeatureState | keyof ProgressState | keyof PlanState | keyof ReviewState | keyof LoopState | keyof ChecklistState, keyof Own>]?: never;
};
/** What the core may ask. A missing, throwing or timed-out callback answers "unavailable". */
export interface Host {
    /** The time, as ISO 8601 text. */
    now?: () => string | Promise<string>;
    /** That time by the local clock, as `YYYY-MM-DDTHH:MM:SS`. Plans are stamped with it. */
    localTime?: (question: {
        time: string;
    }) => string | Promise<string>;
    /** Who is making a decision. */
    user?: () => string | Promise<string>;
    /** Whether the project has this file. */
    fileExists?: (question: {
        path: string;
    }) => boolean | Promise<boolean>;
    /** A file in the work tree, or null if there is none. */
    readFile?: (question: {
        path: string;
    }) => Content | null | Promise<Content | null>;
    /** When a file last changed, as ISO 8601 text, or null if there is none. */
    modified?: (question: {
        path: string;
    }) => string | null | Promise<string | null>;
    /** The project path for an absolute one, or null if that lies outside the project. */
    projectPath?: (question: {
        absolute: string;
    }) => string | null | Promise<string | null>;
    /** What kind of session is asking, or null. Only `travel` may run a loop that travel owns. */
    session?: () => string | null | Promise<string | null>;
    /** The files at any depth below a folder of the work tree whose names end in `suffix`. */
    filesBelow?: (question: {
        folder: string;
        suffix: string;
    }) => Array<string> | Promise<Array<string>>;
    /** The same for the files that the index has, whether or not they are in the work tree. */
    trackedBelow?: (question: {
        folder: string;
        suffix: string;
    }) => Array<string> | Promise<Array<string>>;
    /** The Markdown files directly in a folder: here, on any branch or worktree, or deleted by a commit that the default branch lacks. Those that are here come with their text. */
    records?: (question: {
        folder: string;
    }) => Array<Source> | Promise<Array<Source>>;
    /** The checked-out state, or null outside a git repository. */
    repository?: () => Repository | null | Promise<Repository | null>;
    /** Whether a rebase is under way. Without it, none is. */
    isRebasing?: () => boolean | Promise<boolean>;
    /** Where a branch points, locally and on the remote as of the last fetch. */
    branch?: (question: {
        name: string;
    }) => Branch | Promise<Branch>;
    /** The names of all branches, local or on a remote. Without it, `init` does not check its branch's name. */
    branches?: () => Array<string> | Promise<Array<string>>;
    /** Whether git ignores this path. A tracked file is never ignored. Without it, none is. */
    ignored?: (question: {
        path: string;
    }) => boolean | Promise<boolean>;
    /** The local and remote-tracking branches that contain a commit. */
    branchesContaining?: (question: {
        commit: string;
    }) => Array<Tip> | Promise<Array<Tip>>;
    /** A file at the tip of each local and remote-tracking branch that has it. Tips with the same text may share an entry. */
    versions?: (question: {
        path: string;
    }) => Array<Version> | Promise<Array<Version>>;
    /** The commits that delete a file, newest first and merges aside, in the history of any branch or worktree. The history of one that has the file may be left out. */
    deletions?: (question: {
        path: string;
    }) => Array<string> | Promise<Array<string>>;
    /** The repository's other worktrees. */
    worktrees?: () => Array<Worktree> | Promise<Array<Worktree>>;
    /** A file in the worktree with this `dir`, or null if there is none. */
    worktreeFile?: (question: {
        dir: string;
        path: string;
    }) => Content | null | Promise<Content | null>;
    /** The files at any depth below a folder of that worktree whose names end in `suffix`. Without it, no gate is shown that waits in another worktree. */
    worktreeFilesBelow?: (question: {
        dir: string;
        folder: string;
        suffix: string;
    }) => Array<string> | Promise<Array<string>>;
    /** The commit that a revision names, or null if git has none. */
    commit?: (question: {
        revision: string;
    }) => string | null | Promise<string | null>;
    /** When a commit was made, as ISO 8601 text, or null if git has none. */
    commitTime?: (question: {
        revision: string;
    }) => string | null | Promise<string | null>;
    /** Git's id for a file's content in a commit, or null if it is not there. */
    blobAt?: (question: {
        commit: string;
        path: string;
    }) => string | null | Promise<string | null>;
    /** The stored content whose id starts with `id`, as a checkout of `path` would give it; null if git has none. Without it, the tests that a `test` gate has approved are not frozen. */
    blob?: (question: {
        id: string;
        path: string;
    }) => Content | null | Promise<Content | null>;
    /** Whether `commit` is `tip` or an ancestor of it; null if git lacks either. */
    contains?: (question: {
        tip: string;
        commit: string;
    }) => boolean | null | Promise<boolean | null>;
    /** The newest commit that `tip` shares with any of `others`, or null. */
    mergeBase?: (question: {
        tip: string;
        others: Array<string>;
    }) => string | null | Promise<string | null>;
    /** The files changed by commits that `tip` has and none of `others` has; null if git lacks one. */
    changedBeyond?: (question: {
        tip: string;
        others: Array<string>;
    }) => Array<string> | null | Promise<Array<string> | null>;
    /** Whether this is a shallow clone. */
    isShallow?: () => boolean | Promise<boolean>;
    /** The newest commit that `tip` has among `line` and its first parents; null if there is none, or git lacks either. */
    forkPoint?: (question: {
        line: string;
        tip: string;
    }) => string | null | Promise<string | null>;
    /** The commits that `tip` has and none of `others` has, each before its parents. */
    ancestry?: (question: {
        tip: string;
        others: Array<string>;
    }) => Array<CommitNode> | Promise<Array<CommitNode>>;
    /** The same commits, each with the paths that it changes. A merge needs none. */
    commitsBeyond?: (question: {
        tip: string;
        others: Array<string>;
    }) => Array<CommitPaths> | Promise<Array<CommitPaths>>;
    /** The paths that differ between two commits. A renamed file has both of its paths. */
    changedBetween?: (question: {
        from: string;
        to: string;
    }) => Array<string> | Promise<Array<string>>;
    /** An id for each file's patch between two commits. `from` is null if `to` has no parent. */
    patchIds?: (question: {
        from: string | null;
        to: string;
    }) => Array<PatchId> | Promise<Array<PatchId>>;
    /** The commits that `tip` has and `base` lacks which change how often `text` occurs in a file, newest first. With no `base`, all of `tip`'s history counts. */
    commitsNaming?: (question: {
        text: string;
        path: string;
        tip: string;
        base: string | null;
    }) => Array<CommitNode> | Promise<Array<CommitNode>>;
    /** The moves of a local branch, newest first. It is empty if the branch has no reflog. */
    reflog?: (question: {
        branch: string;
    }) => Array<ReflogEntry> | Promise<Array<ReflogEntry>>;
    /** The newest commit of a local branch that the remote's branch has ever had, as far as its reflog tells, or null. Without it, a branch that was rewritten on the remote is merged with what it replaced. */
    lastShared?: (question: {
        branch: string;
        remote: string;
    }) => string | null | Promise<string | null>;
    /** A commit's author time and subject. */
    authorship?: (question: {
        commit: string;
    }) => Authorship | Promise<Authorship>;
    /** The changed or untracked files that a switch to this revision would overwrite. */
    obstacles?: (question: {
        revision: string;
    }) => Array<string> | Promise<Array<string>>;
    /** A file in a commit, or in the index if `commit` is null, as a checkout would give it; null if it is not there. */
    fileAt?: (question: {
        commit: string | null;
        path: string;
    }) => Content | null | Promise<Content | null>;
    /** The paths in the work tree or the index that may differ from `base`, or from HEAD if that is null; null if git lacks it, or there is no git. Without it, the next two are asked for every file. */
    changedPaths?: (question: {
        base: string | null;
    }) => Array<ChangedPath> | null | Promise<Array<ChangedPath> | null>;
    /** What a commit of these paths would change, untracked files included. Null means all. More files may be given. */
    uncommitted?: (question: {
        paths: Array<string> | null;
    }) => Array<ChangedFile> | Promise<Array<ChangedFile>>;
    /** The same against `base`, or HEAD if that is null; null if git lacks it, or there is no git. */
    changedSince?: (question: {
        base: string | null;
        paths: Array<string> | null;
    }) => Array<ChangedFile> | null | Promise<Array<ChangedFile> | null>;
    /** That difference as a patch, for these paths. It may pair two of them as a rename. */
    diffSince?: (question: {
        base: string | null;
        paths: Array<string>;
    }) => string | Promise<string>;
    /** Those of these paths that have the attribute `linguist-generated`. Without it, only their names tell. */
    generated?: (question: {
        paths: Array<string>;
    }) => Array<string> | Promise<Array<string>>;
    /** What these commits change, oldest first. A merge changes the files that it has otherwise than all its parents. Commits that git lacks are left out. */
    changesIn?: (question: {
        commits: Array<string>;
    }) => Array<Commit> | Promise<Array<Commit>>;
    /** The same for the commits that `tip` has and `base` lacks; null if git lacks either. If `direct`, by first parents alone and without merges. Commits whose author has none of the addresses in `authors` may be left out. */
    history?: (question: {
        base: string | null;
        tip: string;
        direct: boolean;
        authors: Array<string> | null;
    }) => Array<Commit> | null | Promise<Array<Commit> | null>;
    /** The forge that hosts this repository's pull requests, or null if none can be used. */
    forge?: () => Forge | null | Promise<Forge | null>;
    /** A pull request, or null if the repository has none of that number. */
    pullRequest?: (question: {
        number: number;
    }) => PullRequest | null | Promise<PullRequest | null>;
    /** The newest pull requests from a branch of this repository or of the user's fork, in any state. */
    pullRequestsFrom?: (question: {
        branch: string;
    }) => Array<PullRequest> | Promise<Array<PullRequest>>;
}
export interface FeatureInit {
    /** The kind of record. */
    kind?: "feature";
    /** The branch that phases merge into (default: feature/<id>). */
    feature_branch?: string;
    /** The test layers to run (default: all). */
    layers?: string[];
    /** The part of the product. */
    domain?: string;
    /** Where users meet the feature. */
    surface?: string;
}
export interface ProgressInit {
    /** The kind of record. */
    kind: "progress";
    /** The plan whose task headings become the rows. */
    plan?: string;
    /** In place of a plan: the first task. */
    add_task?: string;
}
export interface PlanInit {
    /** The kind of record. */
    kind: "plan";
    /** The plan's title. */
    title?: string;
    /** One sentence on what done looks like. */
    goal?: string;
    /** The plan that this one replaces. */
    supersedes?: string;
}
export interface ReviewInit {
    /** The kind of record. */
    kind: "review";
    /** What is reviewed. */
    scope: "pre-impl" | "file-group" | "pre-commit" | "aggregate";
    /** Who acts on the verdicts. */
    mode: "full" | "interactive" | "advisory";
    /** The record that the review holds. */
    for?: string;
    /** The task's id. */
    task?: number | string;
    /** The files under review. Default: the diff, or those that the subject declares. */
    files?: string | string[];
    /** The commit that the diff starts from. */
    base?: string;
    /** The plan's text, where the subject has none. */
    plan?: string;
    /** What the work is about, to match topics against. */
    about?: string;
    /** The verb of the standing mandates (default: execute). */
    verb?: string;
    /** Reviewers to ask, besides any that the cabinet gives. */
    members?: string | string[];
}
export interface LoopInit {
    /** The kind of record. */
    kind: "loop";
    /** The plan, unless the item's folder has it. */
    plan?: string;
}
export interface ChecklistInit {
    /** The kind of record. */
    kind: "checklist";
    /** The Markdown list of boxes, unless the id finds it. */
    plan?: string;
    /** Where a person approves the work. */
    gates?: "checkpoints" | "tasks" | "none";
}
export interface FeatureChange {
    /** Move to this phase. */
    phase?: number;
    /** The phase's status. */
    status?: "not_started" | "in_progress" | "in_review" | "complete" | "blocked";
    /** Start this round, back in phase 1. */
    round?: number;
    /** The phase's branch; also records where it was cut. */
    branch?: string;
    /** The phase's pull request: a number, #12, !12 or a URL. */
    pr?: number | string;
    /** Pin the test baseline to a commit that git has. */
    baseline?: string;
    /** The final pull request, or local for a merge without a forge. */
    final_pr?: number | string;
    /** Link the phase to the progress file, checklist, plan or loop that has its tasks. */
    tasks?: string;
    /** Replace the test layers. */
    layers?: string[];
    /** Why the feature is blocked; with any other status, a note. */
    reason?: string;
    /** Append to the Dev Log. */
    note?: string;
    /** Set an optional key to null. */
    clear?: string[];
    /** Take in the copy on another branch: its state if that is later, and both copies' lines. */
    from?: string;
    /** Clear the four active_ keys. */
    clear_evidence?: boolean;
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface ProgressChange {
    /** The task's id. */
    task?: number | string;
    /** The task's status. */
    status?: "pending" | "in-progress" | "test-review" | "done-review" | "code-review" | "done" | "failed" | "skipped";
    /** The task's commits; at done-review, any that are not the claimant's own. */
    commit?: string | string[];
    /** For test-review: the behaviour that the tests check. */
    expected?: string;
    /** For done-review: what was done. */
    summary?: string;
    /** For done-review: what was refactored, or why nothing was. */
    refactoring?: string;
    /** For done-review: the lesson that was recorded, or none. */
    lessons?: string;
    /** Why the task failed. */
    reason?: string;
    /** Append to the Gate Log. */
    note?: string;
    /** Add a task. `(checkpoint: done)` in its title gives it a gate. */
    add_task?: string;
    /** Link this plan. */
    plan?: string;
    /** Move the record to the checked-out branch. */
    branch?: string;
    /** Stop the whole feature for a person. */
    feature_phase?: "ship-paused";
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface PlanChange {
    /** The task's status with --task, else the plan's. */
    status?: "done" | "pending" | "active" | "paused" | "blocked" | "completed" | "cancelled" | "superseded";
    /** The task's id. */
    task?: number | string;
    /** Add a task. Its id is --task, or the next free one. */
    add_task?: string;
    /** The task's title. */
    title?: string;
    /** Who does the task. */
    owner?: "main" | "sub-agent";
    /** The tasks that it needs, or none. */
    deps?: string | string[];
    /** The files, folders or globs that it writes; none if it only reads. */
    scope?: string | string[];
    /** Hold the task back while one of an earlier wave is ready. */
    wave?: number;
    /** A row for the Change Log, or a note on --evidence. */
    note?: string;
    /** The attempt's agent. Default: the task's latest. */
    agent?: string;
    /** The attempt's status. */
    agent_status?: "running" | "interrupted" | "blocked" | "completed" | "failed" | "cancelled" | "superseded";
    /** The branch that the attempt works on, or none. */
    agent_branch?: string;
    /** The files that the attempt owns. Default: the task's scope. */
    files?: string | string[];
    /** What the attempt has done, and what is left. */
    checkpoint?: string;
    /** What became of its output. */
    integration?: "pending" | "integrated" | "rejected" | "n/a";
    /** The attempt that the new one takes over from. */
    replaces?: string;
    /** Why the task's output may be integrated while the wave runs. */
    exception?: string;
    /** Add an acceptance criterion. */
    add_criterion?: string;
    /** Tick acceptance criteria, by number. */
    criterion?: string | string[];
    /** Add a blocker. */
    blocker?: string;
    /** Add a baseline row, with --result. */
    baseline?: string;
    /** What the baseline command checks. */
    item?: string;
    /** Add an evidence row, with --result. */
    evidence?: string;
    /** What the command gave. */
    result?: string;
    /** Add a bug row, with --cause, --fix and --guard. */
    bug?: string;
    /** The bug's root cause. */
    cause?: string;
    /** The fix, and its files. */
    fix?: string;
    /** What keeps the bug from coming back. */
    guard?: string;
    /** The Completion Summary. */
    summary?: string;
    /** The next step. */
    next?: string;
    /** How far the work was checked. */
    verification_status?: "verified" | "partial" | "not-run";
    /** One sentence on what done looks like. */
    goal?: string;
    /** The plan's branch, or none. */
    branch?: string;
    /** The commit that the plan started from, or none. */
    base?: string;
    /** Why the plan is paused, blocked or cancelled. */
    reason?: string;
    /** The plan that supersedes this one. */
    by?: string;
    /** Close in spite of what is wrong, and record that. */
    force?: boolean;
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface ReviewChange {
    /** One verdict or an array, as JSON. */
    verdict?: string | object;
    /** Whose verdict it is, if it does not say. */
    member?: string;
    /** What failed before the work: names on lines, or JSON. */
    baseline_failures?: string | object;
    /** What fails now, in the same form. */
    failures?: string | object;
    /** The files under review. Default: the diff, or those that the subject declares. */
    files?: string | string[];
    /** The commit that the diff starts from. */
    base?: string;
    /** Reviewers to add. */
    members?: string | string[];
    /** Append to the Log. */
    note?: string;
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface LoopChange {
    /** Stamp and append this line; may be repeated. */
    line?: string | string[];
    /** Replace this faulty line with the body that follows. */
    repair?: number;
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface ChecklistChange {
    /** The task's id. */
    task?: number | string;
    /** The task's status. */
    status?: "pending" | "in-progress" | "done-review" | "done" | "failed";
    /** For done-review: what was done. */
    summary?: string;
    /** For done-review: what was refactored, or why nothing was. */
    refactoring?: string;
    /** For done-review: the lesson that was recorded, or none. */
    lessons?: string;
    /** The task's commits; at done-review, any that are not the claimant's own. */
    commit?: string | string[];
    /** Why the task failed. */
    reason?: string;
    /** Append to the Gate Log. */
    note?: string;
    /** Where the task file has moved to. */
    plan?: string;
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface FeatureDecision {
    /** What the person decided. */
    decision: "approve" | "changes" | "restart" | "drop" | "unlink" | "waive" | "cancel";
    /** The layer to drop. */
    layer?: string;
    /** Why, for the Dev Log. */
    reason?: string;
    /** For changes or address: comments on lines, as a JSON array of file, line and text. */
    comments?: LineComment[] | string;
    /** For waive: the checks, tests or files to cover. Default: all that stand in the way. */
    only?: string | string[];
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface ProgressDecision {
    /** What the person decided. */
    decision: "approve" | "changes" | "revert" | "skip" | "stop" | "waive" | "cancel";
    /** The task's id. */
    task?: number | string;
    /** Why, or what to change, for the Gate Log. */
    reason?: string;
    /** For changes or address: comments on lines, as a JSON array of file, line and text. */
    comments?: LineComment[] | string;
    /** For waive: the checks, tests or files to cover. Default: all that stand in the way. */
    only?: string | string[];
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface PlanDecision {
    /** What the person decided. */
    decision: "resume" | "waive" | "cancel";
    /** Why, for the Change Log. */
    reason?: string;
    /** For waive: the checks, tests or files to cover. Default: all that stand in the way. */
    only?: string | string[];
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface ReviewDecision {
    /** What the person decided. */
    decision: "proceed" | "address" | "drop" | "override" | "abort" | "cancel";
    /** Why; an override needs it. */
    reason?: string;
    /** For changes or address: comments on lines, as a JSON array of file, line and text. */
    comments?: LineComment[] | string;
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface LoopDecision {
    /** What the person decided. */
    decision: "minimal-fix" | "supersede" | "replanned" | "cancel";
    /** The task's id. */
    task?: number | string;
    /** The task that takes its place. Leave it out if the work is dropped. */
    by?: string;
    /** Why; for a minimal fix, the change. */
    reason?: string;
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
export interface ChecklistDecision {
    /** What the person decided. */
    decision: "approve" | "changes" | "skip" | "gates" | "waive" | "cancel";
    /** The task's id. */
    task?: number | string;
    /** Why, or what to change, for the Gate Log. */
    reason?: string;
    /** For changes or address: comments on lines, as a JSON array of file, line and text. */
    comments?: LineComment[] | string;
    /** Where a person approves the work. */
    gates?: "checkpoints" | "tasks" | "none";
    /** For waive: the checks, tests or files to cover. Default: all that stand in the way. */
    only?: string | string[];
    /** Refuse if the work has moved on since this command was printed. */
    if?: string;
}
/** `.handoff.yaml`. An empty value leaves the default. */
export interface Configuration {
    /** Where each kind of record lives. */
    folders?: Folders | null;
    /** A feature's phases, numbered from 0. */
    phases?: Array<string | PhaseSetting> | null;
    /** The layers that `init` gives a feature. Default: all. */
    layers?: string[] | null;
    /** The folder of your own `phase-<number>-<name>.md` files. */
    references?: string | null;
    /** Other names for a feature's keys, each with the key that it stands for. */
    aliases?: Record<string, keyof FeatureFields> | null;
    /** The forge is found from the remote. `gitlab` says so where that cannot be told, and `none` turns off every request. */
    forge?: ForgeChoice | null;
    /** Where the final merge goes. Default: the remote's `HEAD`. */
    default_branch?: string | null;
    /** Whether committed files must be the ones that were approved. */
    fingerprints?: boolean | null;
    /** The reviews that are required. */
    reviews?: RequiredReview[] | null;
    /** The commands that `verify` runs, each under its name. */
    checks?: Record<string, string | CheckSetting> | null;
    /** Which files are tests, as globs. Default: the usual names and folders. */
    tests?: string[] | null;
    /** Where a person approves the work of a checklist. Default: `checkpoints`. */
    gates?: "checkpoints" | "tasks" | "none" | null;
    /** The form of a printed commit's message. Default: `{type}: {subject}`. */
    commit_message?: string | null;
}
/** Each is a path from the project root. */
export interface Folders {
    /** Every `.md` file directly in it is a feature. */
    feature?: string | null;
    /** Every `*progress.md` below it is a progress file. */
    progress?: string | null;
    /** Every `*-Plan.md` directly in it is a plan. */
    plan?: string | null;
    /** Every `.md` file below it is a review. */
    review?: string | null;
    /** Every `<stage>/<item>/loop/progress.md` in it is a loop's ledger. */
    loop?: string | null;
    /** Every `.md` file in it is the log of a checklist. */
    checklist?: string | null;
}
/** A phase that has more than a name. */
export interface PhaseSetting {
    /** The phase's name. */
    name: string;
    /** The phase runs only for a feature that has this layer. */
    layer?: string | null;
    /** The file with the phase's instructions. */
    reference?: string | null;
}
/** A check that has more than a command. */
export interface CheckSetting {
    /** The shell command. It runs in the project's root. */
    run: string;
    /** The JUnit XML file that the command writes. */
    report?: string | null;
    /** With `end`, it is due only where a phase or a record ends. */
    at?: "end" | null;
    /** In a feature, it is due from this layer's phase on. */
    layer?: string | null;
    /** Its time limit, in seconds. Default: an hour. */
    timeout?: number | null;
}
/** A review without which work cannot start, or cannot end. */
export interface RequiredReview {
    /** What is reviewed each time. */
    each: "phase" | "task";
    /** Whether the review comes before its start or its end. */
    before: "start" | "end";
    /** The phases that it is for. Default: all. */
    phases?: string[] | null;
    /** What the reviewers look at. */
    scope?: "pre-impl" | "file-group" | "pre-commit" | "aggregate" | null;
    /** Who acts on the verdicts. */
    mode?: "full" | "interactive" | "advisory" | null;
    /** Reviewers to ask, besides the cabinet's. */
    members?: string[] | null;
}
export {};
