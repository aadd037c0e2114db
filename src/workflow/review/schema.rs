//! The keys and sections of a review's file.

use crate::words::named;

pub const VERSION: u32 = 1;
pub const LOG: &str = "Log";
/// The one item of a list of failures that was given, and was empty.
pub const NO_FAILURES: &str = "none";
/// The one item of an empty list of members, since a list that was lost must not read as a skipped
/// checkpoint.
pub const NO_MEMBERS: &str = "(none)";

named! {
    Key {
        Version = "review_version",
        Scope = "scope",
        Mode = "mode",
        Verb = "verb",
        Author = "author",
        Subject = "for",
        Task = "task",
        Phase = "phase",
        Attempt = "attempt",
        Passes = "passes",
        Plan = "plan",
        About = "about",
        Files = "files",
        Base = "base",
        ChosenFor = "chosen_for",
        Exact = "exact",
        Round = "round",
        Decision = "decision",
        DecisionCovers = "decision_covers",
        FailuresCover = "failures_cover",
        Lists = "lists_given",
    }
}

named! {
    /// Each is one list. Outcome and the two after it are written, and never read.
    Section {
        Outcome = "Outcome",
        NewFailures = "New Failures",
        Debt = "Pre-existing Debt",
        Members = "Members",
        Verdicts = "Verdicts",
        Baseline = "Failures at the Baseline",
        Failures = "Failures Now",
    }
}
