//! What can be wrong with a record, a change or the configuration.

mod rule;

#[cfg(test)]
pub(crate) use rule::RULES;
pub use rule::Rule;

use serde::{Deserialize, Serialize};

/// A broken rule at a place in a file. Lines and UTF-16 columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Issue {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub severity: Severity,
    pub rule: Rule,
    pub message: String,
}

/// Lines and UTF-16 columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// An error means that the record is unreadable or an answer could be wrong. A warning is odd but safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

impl Issue {
    /// An error about a file as a whole.
    pub(crate) fn new(file: &str, rule: Rule, message: impl Into<String>) -> Self {
        let (file, message) = (file.to_owned(), message.into());
        Self { file, line: 1, column: 1, severity: Severity::Error, rule, message }
    }

    pub(crate) fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
