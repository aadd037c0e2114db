//! The answer of `loop stats`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::api::budget::Budget;
use crate::api::{Answer, Companion, Hint, Omitted};

/// Times are minutes, to one decimal. Lists are of line numbers.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct StatsAnswer {
    pub feature: String,
    pub in_progress: bool,
    /// From the first dispatch to the last completion, or while in progress to the last line.
    pub wall_minutes: f64,
    pub seats: BTreeMap<String, Figures>,
    pub verify: Figures,
    pub seat_minutes: f64,
    pub verify_minutes: f64,
    /// While any seat or verify ran.
    pub busy_minutes: f64,
    /// By running them side by side.
    pub saved_minutes: f64,
    /// While none ran.
    pub controller_minutes: f64,
    pub wait_minutes: f64,
    pub rounds: u32,
    pub cascades: usize,
    pub tasks: usize,
    pub by_model: BTreeMap<String, Figures>,
    /// Lines that stray from the grammar, or answer nothing.
    pub unparsed: Vec<usize>,
    /// Dispatches and verifies with no `done`.
    pub orphans: Vec<usize>,
    pub open_waits: Vec<usize>,
    /// How many stamped lines have no part in the figures.
    pub other_timed: usize,
    pub untimed: usize,
    pub developers_peak: u32,
    pub developer_overlap_minutes: f64,
    /// From a task's tests being ready to its first developer.
    pub dispatch_lag: Figures,
    /// With `record`: the history's new text, for the caller to save.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub files: Vec<Companion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recorded: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figures {
    pub count: usize,
    pub sum: f64,
    pub median: f64,
}

impl Answer for StatsAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::of(self).except(&self.files);
        budget.cut("lines", &mut self.unparsed, 5);
        budget.cut("lines", &mut self.orphans, 5);
        budget.cut("lines", &mut self.open_waits, 5);
        budget.report(&mut self.omitted);
    }
}
