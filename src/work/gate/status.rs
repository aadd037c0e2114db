//! Where a task with gates stands.

use serde::Serialize;

use super::Gate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TaskStatus"))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Pending,
    InProgress,
    TestReview,
    DoneReview,
    /// Committed, and being read by a reviewer. This is no human gate.
    CodeReview,
    Done,
    Failed,
    Skipped,
}

const ALIASES: [(&str, Status); 5] = [
    ("tests-review", Status::TestReview),
    ("complete-review", Status::DoneReview),
    ("review", Status::CodeReview),
    ("complete", Status::Done),
    ("completed", Status::Done),
];

impl Status {
    /// Where a task with this title and this claimant stands, in words that follow "is".
    pub fn describe(self, title: &str, claimant: Option<&str>) -> String {
        let by = claimant.map(|claimant| format!(", started by {claimant}")).unwrap_or_default();
        // The letters alone are what a formatter leaves as they are.
        let words: String = title.chars().filter(|c| c.is_alphanumeric() || *c == ' ').collect();
        format!("{} ({}{by})", self.name(), crate::words::preview(&words, 40))
    }

    pub const ALL: [Self; 8] = [
        Self::Pending,
        Self::InProgress,
        Self::TestReview,
        Self::DoneReview,
        Self::CodeReview,
        Self::Done,
        Self::Failed,
        Self::Skipped,
    ];

    pub const NAMES: [&str; 8] = [
        "pending",
        "in-progress",
        "test-review",
        "done-review",
        "code-review",
        "done",
        "failed",
        "skipped",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES.get(self as usize).copied().unwrap_or_default()
    }

    pub fn named(word: &str) -> Option<Self> {
        let word = word.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let known = Self::ALL.map(|status| (status.name(), status)).into_iter().chain(ALIASES);
        known.filter(|(name, _)| *name == word).map(|(_, status)| status).next()
    }

    /// The gate that a task with this status waits at.
    pub fn gate(self) -> Option<Gate> {
        match self {
            Self::TestReview => Some(Gate::Test),
            Self::DoneReview => Some(Gate::Done),
            _ => None,
        }
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Done | Self::Skipped)
    }

    /// Started and not ended. A failed task has ended, though it too holds up the next.
    pub fn is_open(self) -> bool {
        matches!(self, Self::InProgress | Self::TestReview | Self::DoneReview | Self::CodeReview)
    }

    pub fn is_committed(self) -> bool {
        matches!(self, Self::CodeReview | Self::Done)
    }
}
