//! What each verb answers.

use serde::Serialize;

use super::plans::{AgentsAnswer, PlansAnswer, ReadyAnswer, StatusAnswer};
use super::{
    Action, Chronicle, Diagnosis, Escalation, Explanation, Failure, ForgeChoice, Guidance, Hint,
    HistoryAnswer, Kind, MergeDelta, Overview, Pattern, RecordRef, Selection, StatsAnswer,
    TasksAnswer, VerifyAnswer, VerifyOrder,
};
use crate::api::facts::Question;
use crate::issue::Issue;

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
    Files(FilesAnswer),
    Diff(DiffAnswer),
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
    /// How many other files there were in the records' folders.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passed_over: Option<usize>,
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
    /// The files that a formatter must leave alone, as lines of an ignore file.
    pub unformatted: Vec<String>,
    pub forge: ForgeChoice,
    pub path: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilesAnswer {
    /// Spelt for git, from the folder that commands run in.
    pub pathspecs: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiffAnswer {
    pub patch: String,
    /// The paths that are left out, since their names mark them as secrets.
    pub withheld: Vec<String>,
}

impl ValidateAnswer {
    /// So many records, and nothing wrong with them.
    pub(crate) fn of(checked: usize) -> Self {
        Self { checked, passed_over: None, issues: Vec::new(), skipped: Vec::new(), omitted: None }
    }
}
