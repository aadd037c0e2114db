//! Why a verb gives no answer of its own.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::budget::{Answer, Budget, Omitted};
use super::command::Hint;
use super::facts::{Halt, Unavailable};
use super::kind::RecordRef;
use crate::issue::{Issue, Rule};

/// So many issues cannot fit in a short answer, and need not be measured.
const MANY_ISSUES: usize = 100;

/// A refusal or a fault. Nothing was written.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Failure {
    pub error: String,
    pub code: FailureCode,
    /// The record that is invalid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Box<RecordRef>>,
    pub issues: Vec<Issue>,
    /// What only a person may decide, to get past a refusal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub choices: Vec<Hint>,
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

/// Why a verb ends early.
pub(crate) enum Stop {
    /// A question is waiting for the host.
    Pending,
    Unavailable(Unavailable),
    Failure(Box<Failure>),
}

impl Stop {
    pub fn usage(message: impl Into<String>) -> Self {
        Failure::usage(message.into()).into()
    }

    pub fn refusal(issues: Vec<Issue>, help: Vec<Hint>) -> Self {
        Failure::refusal(issues, help).into()
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failure(Box::new(failure))
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Pending => Self::Pending,
            Halt::Unavailable(why) => Self::Unavailable(why),
        }
    }
}

impl Failure {
    pub(crate) fn invalid(record: RecordRef, issues: Vec<Issue>) -> Self {
        let error = format!("{} is invalid", record.path);
        Self {
            record: Some(Box::new(record)),
            issues,
            ..Self::new(FailureCode::InvalidRecord, error)
        }
    }

    pub(crate) fn new(code: FailureCode, error: impl Into<String>) -> Self {
        Self {
            error: error.into(),
            code,
            record: None,
            issues: Vec::new(),
            choices: Vec::new(),
            omitted: None,
            help: Vec::new(),
        }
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

impl Answer for Failure {
    fn shorten(&mut self) {
        // A refusal names every broken rule, so only repeats may go.
        let is_refusal = self.code == FailureCode::Refused;
        let is_long = self.issues.len() > MANY_ISSUES || Budget::of(self).is_exceeded();
        let keep = if is_refusal && is_long { each_rule_first(&mut self.issues) } else { 1 };
        let mut budget = Budget::with_issues(self, |failure| &mut failure.issues);
        budget.cut("issues", &mut self.issues, keep);
        budget.report(&mut self.omitted);
    }
}

/// Returns how many rules there are.
fn each_rule_first(issues: &mut Vec<Issue>) -> usize {
    let mut seen = FxHashSet::default();
    let (firsts, repeats): (Vec<_>, Vec<_>) =
        issues.drain(..).partition(|issue| seen.insert(issue.rule));
    issues.extend(firsts.into_iter().chain(repeats));
    seen.len()
}
