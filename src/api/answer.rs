use serde::Serialize;

use super::{FeatureState, ForgeChoice};
use crate::facts::Question;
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
    Validate(ValidateAnswer),
    Layout(Layout),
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
}

/// Where a record stands and what to do about it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Guidance {
    pub resolution: Resolution,
    /// What only a person may decide.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub choices: Vec<Hint>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Omitted>,
    /// Commands to run, in this order.
    pub help: Vec<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<FeatureState>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Resolution {
    pub action: Action,
    /// The phase to work in. For `advance`, the one to move to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<u32>,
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

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Feature,
}

/// A whole shell command, and what it is for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub run: String,
    pub why: String,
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
    pub omitted: Option<Omitted>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Omitted>,
}

/// How many rows were left out of a long answer. `--full` gives them all.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Omitted {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub records: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub issues: Option<usize>,
    pub see: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layout {
    pub folder: String,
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
    pub omitted: Option<Omitted>,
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

impl Resolution {
    pub(crate) fn new(action: Action, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self {
            action,
            phase: None,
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
        let (choices, issues, help) = Default::default();
        Self { resolution, choices, issues, omitted: None, help, state: None }
    }
}

impl Failure {
    pub(crate) fn new(code: FailureCode, error: impl Into<String>) -> Self {
        Self { error: error.into(), code, issues: Vec::new(), omitted: None, help: Vec::new() }
    }
}
