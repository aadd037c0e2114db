//! The requests and answers that only plans have.

use serde::{Deserialize, Serialize};

use super::views::{PlanAttempt, PlanBrief, ReadyTask};
use crate::api::budget::Budget;
use crate::api::facts::Source;
use crate::api::{Answer, Hint, Omitted, RecordRef};
use crate::issue::Issue;

/// In each of these, a `folder` stands in for the configured one.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanFolder {
    pub folder: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanLocateRequest {
    /// Null for the only open plan.
    pub id: Option<String>,
    pub folder: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanNameRequest {
    pub title: String,
    pub folder: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AgentsRequest {
    pub record: Source,
    pub unfinished: bool,
}

/// Every plan in a folder, the open ones first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PlansAnswer {
    pub count: String,
    pub records: Vec<PlanRow>,
    /// The first error of each plan that cannot be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanRow {
    pub id: String,
    #[serde(flatten)]
    pub brief: PlanBrief,
}

/// Candidates only: `show` says which of them are safe to run together.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadyAnswer {
    pub record: RecordRef,
    pub count: String,
    pub tasks: Vec<ReadyTask>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct AgentsAnswer {
    pub record: RecordRef,
    pub count: String,
    pub attempts: Vec<PlanAttempt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatusAnswer {
    pub record: RecordRef,
    #[serde(flatten)]
    pub brief: PlanBrief,
    pub help: Vec<Hint>,
}

impl Answer for PlansAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::with_issues(self, |answer| &mut answer.issues);
        budget.cut("issues", &mut self.issues, 2);
        budget.cut("records", &mut self.records, 1);
        budget.report(&mut self.omitted);
    }
}

impl Answer for ReadyAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::of(self);
        budget.cut("tasks", &mut self.tasks, 1);
        budget.report(&mut self.omitted);
    }
}

impl Answer for AgentsAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::of(self);
        budget.cut("attempts", &mut self.attempts, 1);
        budget.report(&mut self.omitted);
    }
}

impl Answer for StatusAnswer {}
