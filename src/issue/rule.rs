//! The codes of the rules. The manual lists them from these comments.

use serde::Serialize;

macro_rules! rules {
    ($(#[doc = $summary:literal] $rule:ident,)*) => {
        /// The stable code of a rule.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        pub enum Rule {
            $(#[doc = $summary] $rule,)*
        }

        #[cfg(test)]
        pub(crate) const RULES: &[(Rule, &str)] = &[$((Rule::$rule, $summary),)*];
    };
}

rules! {
    /// The file cannot be opened, leads outside the project, or is a secret.
    FileUnreadable,
    /// A file that was named is no record. In `validate` this is a warning.
    NotARecord,
    /// The file is not UTF-8 text.
    NotUtf8,
    /// The file, its frontmatter or its nesting is over a limit, or so is the number of new files.
    LimitExceeded,
    /// The file holds git's conflict markers, or work is presented with a conflict. Inside a code fence this is a warning.
    ConflictMarker,
    /// The two sides of a merge disagree, and a person must pick one.
    SidesDisagree,
    /// The record does not begin with frontmatter between two `---` lines.
    FrontmatterMissing,
    /// The YAML does not parse, or is not a mapping. A plan's unquoted title or goal is only a warning.
    YamlSyntax,
    /// A key stands twice, under one spelling or two.
    DuplicateKey,
    /// A key is unknown: an error in the configuration, a warning in a record if it is nearly a known key. An unknown column of a plan is an error if it holds task ids.
    UnknownKey,
    /// A required key is absent or null.
    MissingKey,
    /// A value is not one that its key allows.
    InvalidValue,
    /// The record was written by a later release.
    SchemaTooNew,
    /// The text cannot be edited without disturbing other bytes.
    Uneditable,
    /// Warning: the record's id is not its file name.
    IdMismatch,
    /// Warning: an unquoted `#12` is a comment to other YAML readers.
    UnquotedPr,
    /// The phase is not in the phase list.
    UnknownPhase,
    /// A layer belongs to no phase.
    UnknownLayer,
    /// The phase runs a layer that the feature does not have.
    PhaseOutsideLayers,
    /// A phase after 1 has no test baseline.
    BaselineMissing,
    /// Git does not have the commit given as the test baseline.
    BaselineUnknown,
    /// A branch or pull request is recorded for a phase that it does not belong to.
    EvidenceLeft,
    /// A phase that is in progress or in review has no branch of its own.
    BranchMissing,
    /// A blocked feature, a failed task, a halted plan or an override gives no reason.
    ReasonMissing,
    /// A change or a range of commits jumps over a phase that the feature runs. In the hook this is a warning.
    PhaseSkipped,
    /// A change or a commit goes back without starting a new round.
    GoingBack,
    /// A new round does not go to phase 1, add one to `round` and clear the test baseline.
    InvalidRound,
    /// A change or a commit moves the test baseline without a new round.
    BaselineMoved,
    /// A change gives a phase a second branch.
    SecondBranch,
    /// A change gives a phase the default branch, or one whose work is already merged.
    SpentBranch,
    /// A change ends a phase whose merge is not verified.
    UnverifiedEnd,
    /// A change does what only a person may: lift a block or a halt, replace an abandoned pull request, leave a gate, skip a task, drop a reviewed layer or unlink open tasks.
    DecisionRequired,
    /// The record is not in a state that the decision applies to.
    DecisionNotApplicable,
    /// A pull request's URL belongs to another repository.
    ForeignPr,
    /// The state is no longer the one that `--if` names. A warning for a verdict on changed material that has no `--if`.
    StaleCommand,
    /// A later copy of the record, or a rival one, is on another branch or in another worktree.
    StaleCopy,
    /// Another worktree has claimed the task, or has taken it further.
    ClaimedElsewhere,
    /// `init` found a record with other settings under this id, or one whose id collides with it.
    RecordExists,
    /// Warning: git ignores the new record.
    RecordIgnored,
    /// Git could not make the feature's branch beside one that exists.
    BranchClash,
    /// Warning: a changed file's name marks it as a secret, so it is neither shown nor committed.
    SecretFile,
    /// Warning: a copy of the record on another branch or in another worktree cannot be read.
    CopyUnreadable,
    /// The record was deleted on another branch, and this copy has gained lines that would go with it.
    LinesReplaced,
    /// A progress file has no table of tasks, or several that could be it; a plan has a task or an attempt outside its table.
    TableMissing,
    /// A row has more or fewer cells than its table has columns.
    CellCount,
    /// Two rows, or two headings of the plan, have the same id.
    DuplicateTask,
    /// A change names a task that has no row.
    UnknownTask,
    /// Broken code fences leave doubt: an error over a record's rows, a warning over a plan's gates.
    BrokenFence,
    /// Warning: a line of the Gate Log looks like an event, but is none.
    LogUnreadable,
    /// Warning: a Commit cell holds something other than hashes.
    NotAHash,
    /// The linked plan or task file cannot be found or read. In `validate` this is a warning, except for an open loop.
    PlanMissing,
    /// The plan has no task headings, or its checklist no tasks. In `validate` this is a warning.
    PlanEmpty,
    /// Warning: the plan tells the agent to run `git commit`.
    PlanCommits,
    /// Warning: a gated task has no refactor step, or no lessons step.
    StepsMissing,
    /// Warning: a task's markers name different gates, or an unknown one; or a checklist began with other `gates` than the configuration has.
    MarkersDisagree,
    /// Warning: a task of the plan has no row.
    RowMissing,
    /// The checked-out branch is not the record's, or a task is claimed during a rebase. In `show` this is a warning.
    OtherBranch,
    /// Two tasks would be open at once.
    SecondTask,
    /// Warning: a task starts ahead of an earlier one, or a parent is ticked over an open subtask.
    OutOfOrder,
    /// A task cannot get to this status from the one it has.
    InvalidTransition,
    /// A change passes a gate that is not approved, or drops one.
    GateSkipped,
    /// A row was edited, or a box ticked, by hand past a gate. For a task skipped before it began, this is a warning.
    GateBypassed,
    /// A commit deletes a record that has an open gate, a halt, or a loop that has begun and is not finished.
    RecordDeleted,
    /// A gate is entered without the outputs that its review needs.
    OutputMissing,
    /// The `done` gate is entered with no work since the claim. For a review with no material this is a warning.
    NothingToReview,
    /// A task would be done with no commit, or with one that this branch does not have.
    CommitMissing,
    /// A commit holds work while a task's gate is not approved, or while its author's `pre-commit` review is halted.
    CommitBeforeReview,
    /// A file is not as it was reviewed. A warning while it is uncommitted.
    UnreviewedFile,
    /// Warning: a reviewed file is in none of the task's commits.
    LeftUncommitted,
    /// A task needs one that the plan does not have. In a checklist this is a warning.
    UnknownDependency,
    /// Tasks need each other. In a checklist, a warning that a task depends on a later one.
    DependencyCycle,
    /// A task is done, delegated or dispatched ahead of one that it needs.
    DependencyOpen,
    /// A task is done, a wave starts or a plan ends while an attempt is live or its output awaits integration.
    AttemptUnresolved,
    /// A task would have two unresolved attempts.
    SecondAttempt,
    /// A change names an attempt that has no row.
    UnknownAttempt,
    /// A change revives an attempt that has ended, or judges its output a second time.
    AttemptEnded,
    /// An attempt, a seat or a checklist's task would write files that other open work owns.
    FilesOwned,
    /// Output would be integrated while a member of the wave runs.
    WaveRunning,
    /// Work would start on a paused or blocked plan, a blocked one would be ticked or closed, or a closed plan's tasks would change.
    PlanNotActive,
    /// A review lacks its members, or a plan a section. In a plan this stops a close, and is otherwise a warning.
    SectionMissing,
    /// A plan's key, heading or task is as the template left it. This stops a close, and is otherwise a warning.
    PlaceholderLeft,
    /// A plan would be completed with a task unchecked. At a checklist's gate, a warning of open tasks that were taken out.
    TaskOpen,
    /// A plan would be `verified` with no evidence, or with a command whose latest result is a failure.
    EvidenceMissing,
    /// A plan that is not `verified` would be completed with no summary.
    SummaryMissing,
    /// Warning: a plan is closed with an acceptance criterion unticked.
    CriterionUnmet,
    /// A base commit is gone or is no ancestor of HEAD. In `show` this is a warning.
    BaseUnknown,
    /// Warning: nothing in a checked task's scope has changed since the base.
    ScopeUnchanged,
    /// Warning: files outside every declared scope have changed since the base.
    OutsideScope,
    /// Warning: a checklist has boxes that are not counted as tasks.
    BoxPassedOver,
    /// Warning: tasks of a checklist share an id or have no number, and go by their positions.
    TaskByPosition,
    /// A verdict is not in the form that a review takes. The message has the path of the field.
    InvalidVerdict,
    /// A change moves a record forward while a review of it is unresolved or halted.
    ReviewOpen,
    /// A change starts or ends a phase or a task without a review that the configuration requires.
    ReviewRequired,
    /// A phase would go to review before the record of its tasks is finished.
    TasksOpen,
    /// A link leads to no valid record, a plan's successor does not exist, or a review is outside its subject's folder. For a settled review this is a warning.
    LinkDangling,
    /// A link leads to a kind of record that could lead back.
    LinkCircular,
    /// A line that `set` is given is not in the ledger's grammar.
    InvalidLine,
    /// Warning: a ledger line strays from its form, and can mean only one thing.
    LineSlip,
    /// A ledger line cannot be read. In `validate` this is an error while the line holds an open task.
    LineUnreadable,
    /// `--repair` names a line that is sound, or no line.
    NotRepairable,
    /// A commit changes or removes a ledger line other than by `--repair`.
    LedgerRewritten,
    /// A dispatch or a re-run would be one more than may be in flight.
    CapExceeded,
    /// A seat would start before the conflict scan, or while a ruling or a person holds the loop; or the loop is cancelled.
    LoopHeld,
    /// A `done` line has no open dispatch or verify. For one in the ledger this is a warning.
    SeatNotOpen,
    /// A ledger line is out of its turn, or is there already.
    NotDue,
    /// A task would be complete without a passing verify, a clean review or its dependencies.
    NotEarned,
    /// A task would have a sixth fix round.
    RoundLimit,
    /// A `verify done` line has another exit code than the verify log. Warning: the log has no run for a pass.
    NotLogged,
    /// Warning: a hashed test is in neither the task's commit nor the work tree.
    TestMissing,
    /// Another session, kanban-flow's `travel`, is running the loop.
    OtherOwner,
    /// `loop stats --record` would record a run that is unfinished, or whose times cannot be trusted.
    StatsUnsound,
    /// Work would go on without a run of the checks on it as it is now.
    ChecksNotRun,
    /// A check has a failure that is neither debt nor waived. At the baseline this is a warning.
    CheckFailed,
    /// A check was removed or changed while work was open.
    CheckChanged,
    /// The work changed while the checks ran, so their results do not count.
    WorkChanged,
    /// `verify --baseline` comes after the work has begun. In `show` this is a warning.
    BaselineLate,
    /// Warning: nothing fails where the tests are written ahead of the code.
    NothingFails,
    /// A frozen test file is deleted, has lost a line, or skips more tests.
    TestChanged,
    /// A report has fewer tests, or more skipped ones, than when the tests were frozen. With none frozen this is a warning.
    TestsDropped,
    /// An edit by hand would write what only `set` or `decide` may, or less than they record.
    HandEdit,
    /// Git or the forge could not be asked. A warning where the answer stands without the fact.
    FactUnavailable,
}

impl Rule {
    pub(crate) fn is_about_a_link(self) -> bool {
        matches!(self, Self::LinkDangling | Self::LinkCircular)
    }

    pub(crate) fn code(self) -> String {
        serde_json::to_value(self)
            .ok()
            .and_then(|code| code.as_str().map(str::to_owned))
            .unwrap_or_default()
    }
}
