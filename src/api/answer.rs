use serde::Serialize;

use super::plans::{AgentsAnswer, PlansAnswer, ReadyAnswer, StatusAnswer};
use super::{
    Briefs, Chronicle, Diagnosis, Escalation, Explanation, FeatureState, ForgeChoice, Gate,
    HistoryAnswer, LoopState, MergeDelta, Overview, Pattern, PlanState, ProgressState,
    RaisedConcern, Review, ReviewState, Selection, StatsAnswer, TasksAnswer, TrackPhase,
    VerifyAnswer, VerifyOrder,
};
use crate::facts::Question;
use crate::issue::Issue;
use crate::workflow::stance::UnitName;

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Answer(Box<Answer>),
    /// Answer these, and call again with the facts.
    Questions(Vec<Question>),
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Show(ShowAnswer),
    Write(WriteAnswer),
    List(ListAnswer),
    Overview(Overview),
    Diagnosis(Diagnosis),
    Explanation(Explanation),
    Validate(ValidateAnswer),
    Layout(Layout),
    Plans(PlansAnswer),
    Ready(ReadyAnswer),
    Agents(AgentsAnswer),
    Status(StatusAnswer),
    Selection(Selection),
    Escalation(Escalation),
    MergeDelta(MergeDelta),
    Tasks(TasksAnswer),
    Stats(Box<StatsAnswer>),
    History(HistoryAnswer),
    Chronicle(Chronicle),
    Order(VerifyOrder),
    Verify(VerifyAnswer),
    Failure(Failure),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShowAnswer {
    /// Absent if no id was given and no single record could be chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub record: Option<RecordRef>,
    #[serde(flatten)]
    pub guidance: Guidance,
}

/// The answer of `init`, `set` and `decide`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct WriteAnswer {
    pub record: RecordRef,
    pub changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dry_run: Option<bool>,
    pub changes: Vec<FieldChange>,
    #[serde(flatten)]
    pub guidance: Guidance,
    /// The record's new text, for the caller to save.
    pub text: String,
    /// Other files to save, after the record.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub files: Vec<Companion>,
}

/// The new text of a file that follows from a record, such as a loop's checklist.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Companion {
    pub path: String,
    pub text: String,
}

/// Where a record stands and what to do about it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Guidance {
    /// The linked record whose next step this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub via: Option<RecordRef>,
    pub resolution: Resolution,
    /// The work that is left, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub steps: Vec<Step>,
    /// What to present at a gate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
    /// What a review's members raised, worst first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub concerns: Vec<RaisedConcern>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub new_failures: Vec<String>,
    /// Failures that the baseline has too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub pre_existing_debt: Vec<String>,
    /// At a loop's end: what the agent decided on a person's behalf.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub rulings: Vec<String>,
    /// What only a person may decide.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub choices: Vec<Hint>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    /// Commands to run, in this order.
    pub help: Vec<Hint>,
    /// With `full`, while members owe a verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub briefs: Option<Box<Briefs>>,
    /// With `full`, for a feature.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub phases: Vec<TrackPhase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "State", optional))]
    pub state: Option<State>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum State {
    Feature(FeatureState),
    Progress(ProgressState),
    Plan(Box<PlanState>),
    Review(Box<ReviewState>),
    Loop(Box<LoopState>),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Step {
    pub kind: StepKind,
    /// The task that it is about, where an answer covers several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    /// The reviewer to run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<String>,
    /// The seat of a loop to fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<StepMode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// The fix commit that a re-review follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cascade: Option<String>,
    /// The controller fills the seat itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inline: Option<bool>,
    /// It is a verify's one re-run after contention.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rerun: Option<bool>,
    /// The ledger line to write, where `<…>` is to be filled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
    /// What is to be ruled on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// Why the step waits, stops or needs a ruling.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The ledger lines that end a ruling.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub closes: Option<String>,
    pub text: String,
    /// The step's own command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    Work,
    /// Nothing after it may be done before a person approves.
    Gate,
    /// Hand the task to a sub-agent.
    Delegate,
    /// Leave the task for now.
    Wait,
    Monitor,
    /// Give the same agent a follow-up.
    Continue,
    Replace,
    Review,
    Reject,
    /// Fill a seat of a loop.
    Dispatch,
    Verify,
    /// A ledger line is owed.
    Write,
    Complete,
    /// The agent's own ruling is due.
    Decide,
    /// A person is needed.
    Stop,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StepMode {
    New,
    /// The agent that had the seat.
    Resume,
    /// A new agent, one tier up.
    Fresh,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Resolution {
    pub action: Action,
    /// The phase to work in. For `advance`, the one to move to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<u32>,
    /// The ids of the tasks that the action is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tasks: Option<Vec<String>>,
    /// The gate that the task waits at, or comes to next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<Gate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<bool>,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Plan,
    Start,
    Resume,
    ReportAndStop,
    Advance,
    Blocked,
    StopAsk,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecordRef {
    pub id: String,
    pub kind: Kind,
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Feature,
    Progress,
    Plan,
    Review,
    Loop,
}

/// A whole shell command, and what it is for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub run: String,
    pub why: String,
    /// The phase or task that this is a step towards ending.
    #[serde(skip)]
    pub(crate) ends: Option<UnitName>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FieldChange {
    pub field: String,
    pub from: Option<String>,
    pub to: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ListAnswer {
    /// The counts in words, with the folder that was searched.
    pub count: String,
    pub records: Vec<ListRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListRow {
    pub id: String,
    pub kind: Kind,
    pub position: String,
    pub action: Action,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ValidateAnswer {
    /// How many records were read.
    pub checked: usize,
    /// Errors come first.
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
}

/// A check that lacked its input.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Skipped {
    pub file: String,
    pub check: String,
    pub reason: String,
}

/// How many rows were left out of a long answer. `--full` gives them all.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Omitted {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub records: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub issues: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tasks: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub concerns: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_failures: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pre_existing_debt: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rulings: Option<usize>,
    /// Of a ledger's line numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<usize>,
    /// Of a review's changed files. Its `diff` still counts them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub files: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<usize>,
    pub see: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layout {
    /// The folder of the features.
    pub folder: String,
    /// Where the records of every kind are.
    pub patterns: Vec<Pattern>,
    pub forge: ForgeChoice,
    pub path: Option<String>,
}

/// A refusal or a fault. Nothing was written.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Failure {
    pub error: String,
    pub code: FailureCode,
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

/// The last three come from the host, not from the core.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FailureCode {
    Usage,
    NotFound,
    InvalidRecord,
    InvalidConfig,
    Refused,
    Unavailable,
    Locked,
    Io,
    Internal,
}

impl Kind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Feature, Self::Progress, Self::Plan, Self::Review, Self::Loop];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Feature => "feature",
            Self::Progress => "progress",
            Self::Plan => "plan",
            Self::Review => "review",
            Self::Loop => "loop",
        }
    }
}

impl Hint {
    pub(crate) fn ending(self, unit: &UnitName) -> Self {
        Self { ends: Some(unit.clone()), ..self }
    }
}

impl Step {
    pub(crate) fn new(kind: StepKind, text: String) -> Self {
        let (task, member, seat, mode, round, cascade, inline, rerun) = Default::default();
        let (line, rule, reason, closes, run) = Default::default();
        Self {
            kind,
            task,
            member,
            seat,
            mode,
            round,
            cascade,
            inline,
            rerun,
            line,
            rule,
            reason,
            closes,
            text,
            run,
        }
    }
}

impl Resolution {
    pub(crate) fn new(action: Action, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self {
            action,
            phase: None,
            tasks: None,
            gate: None,
            branch: None,
            url: None,
            reference: None,
            finished: None,
            reason,
        }
    }
}

impl From<Resolution> for Guidance {
    fn from(resolution: Resolution) -> Self {
        let (steps, concerns, new_failures, pre_existing_debt, choices, issues, help) =
            Default::default();
        let (via, review, rulings, omitted, briefs, phases, state) = Default::default();
        Self {
            via,
            resolution,
            steps,
            review,
            concerns,
            new_failures,
            pre_existing_debt,
            rulings,
            choices,
            issues,
            omitted,
            help,
            briefs,
            phases,
            state,
        }
    }
}

impl ValidateAnswer {
    /// So many records, and nothing wrong with them.
    pub(crate) fn of(checked: usize) -> Self {
        Self { checked, issues: Vec::new(), skipped: Vec::new(), omitted: None }
    }
}

impl Failure {
    pub(crate) fn new(code: FailureCode, error: impl Into<String>) -> Self {
        Self { error: error.into(), code, issues: Vec::new(), omitted: None, help: Vec::new() }
    }

    pub(crate) fn refusal(issues: Vec<Issue>, help: Vec<Hint>) -> Self {
        Self { issues, help, ..Self::new(FailureCode::Refused, "refused; nothing was written") }
    }

    pub(crate) fn broken_link(issue: Issue) -> Self {
        let error = format!("{} has a broken link", issue.file);
        Self { issues: vec![issue], ..Self::new(FailureCode::InvalidRecord, error) }
    }

    pub(crate) fn usage(message: String) -> Self {
        Self::new(FailureCode::Usage, message)
    }
}
