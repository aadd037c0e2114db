//! What answers say of the checks, and the two halves of `verify`: the core orders commands, the host runs
//! them, and the core concludes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::budget::{Answer, Budget};
use super::facts::Source;

/// How the checks stand for the work in hand.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CheckReport {
    /// The checks that are due.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub checks: Vec<CheckRow>,
    /// The tests that fail and are no debt, each after the name of its check.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub failing: Vec<String>,
    /// The tests and checks that fail and hold nothing up, since they failed before this work or are waived.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub debt: Vec<String>,
    /// Why no check speaks for this work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unverified: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckRow {
    pub name: String,
    pub state: CheckState,
    /// The latest run's exit code, time and counts.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum CheckState {
    Passed,
    Failed,
    /// It fails, and only in ways that hold nothing up.
    Debt,
    /// It fails where the tests are written ahead of the code.
    Expected,
    Waived,
    /// The work has changed since it ran.
    Outdated,
    NotRun,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ChecksQuery {
    /// Default: the task in hand.
    pub task: Option<String>,
    /// The names of the checks to run. Default: those that are due.
    pub only: Option<Vec<String>>,
    /// Whether to record what fails before the work begins.
    pub baseline: Option<bool>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChecksRequest {
    /// Null for the record that `show` would choose.
    pub record: Option<Source>,
    pub query: ChecksQuery,
}

/// What the host is to run. It goes back to the core as it is, with the results.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChecksOrder {
    /// The path of the record that takes the results.
    pub path: String,
    pub query: ChecksQuery,
    pub commands: Vec<CheckOrder>,
    pub tree: TreeInHand,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckOrder {
    pub name: String,
    pub command: String,
    /// The file to read once the command has ended.
    pub report: Option<String>,
    /// In seconds.
    pub timeout: Option<u32>,
}

/// The work tree as the commands find it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TreeInHand {
    pub head: Option<String>,
    /// A fingerprint of each file that differs from `head`, by its path.
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub files: BTreeMap<String, String>,
}

/// One command that was run.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CommandRun {
    pub command: String,
    /// Null if it was killed.
    #[cfg_attr(test, ts(type = "number | null", optional = false))]
    pub exit: Option<i32>,
    pub output: String,
    /// How long it took, in milliseconds.
    pub ms: Option<u32>,
    /// The folder that it ran in. Test names are logged without it.
    pub dir: Option<String>,
    /// The report, unless there is none or the command left it as it was.
    pub report: Option<crate::document::Content>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChecksOutcome {
    pub record: Source,
    pub order: ChecksOrder,
    pub ran: Vec<CommandRun>,
}

/// What `verify` adds to the answer of a write.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RunKeys {
    /// 0 if nothing stands in the way of the work, and else 1.
    pub exit: u32,
    /// The end of what the failed commands printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
}

impl CheckReport {
    pub(crate) fn unverified() -> Self {
        let why = "no checks are configured, so nothing shows that the work passes";
        Self { unverified: Some(why.to_owned()), ..Self::default() }
    }

    pub(super) fn shorten(&mut self, budget: &mut Budget) {
        budget.cut("debt", &mut self.debt, 2);
        budget.cut("failing", &mut self.failing, 5);
    }
}

impl Answer for ChecksOrder {}
