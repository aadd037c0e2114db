//! The keys that only a loop's answers have.

use serde::Serialize;

use crate::api::LongList;

pub const LONG_LISTS: &[LongList] = &[LongList { keys: &["rulings"], keep: 1, is_cut_last: false }];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LoopReport {
    /// At a loop's end: what the agent decided on a person's behalf.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rulings: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LoopStep {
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
