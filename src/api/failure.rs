use serde::Serialize;

use super::{Hint, Omitted};
use crate::issue::{Issue, Rule};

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

    pub(crate) fn is_about_no_record(&self) -> bool {
        self.issues.iter().any(|issue| issue.rule == Rule::NotARecord)
    }

    pub(crate) fn usage(message: String) -> Self {
        Self::new(FailureCode::Usage, message)
    }
}
