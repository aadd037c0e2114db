//! The keys that only a review's answers have.

use serde::Serialize;

use super::brief::Briefs;
use super::escalation::RaisedConcern;
use crate::api::LongList;

pub const LONG_LISTS: &[LongList] = &[
    LongList { keys: &["pre_existing_debt"], keep: 1, is_cut_last: false },
    LongList { keys: &["new_failures"], keep: 1, is_cut_last: false },
    LongList { keys: &["concerns"], keep: 1, is_cut_last: false },
];

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewReport {
    /// What a review's members raised, worst first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub concerns: Vec<RaisedConcern>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub new_failures: Vec<String>,
    /// Failures that the baseline has too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pre_existing_debt: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewAttachments {
    /// With `full`, while members owe a verdict.
    pub briefs: Briefs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewStep {
    /// The reviewer to run.
    pub member: String,
}
