//! The requests and answers that only plans have.

use serde::{Deserialize, Serialize};

use super::{Hint, Omitted, PlanAttempt, PlanBrief, ReadyTask, RecordRef};
use crate::api::facts::Source;
use crate::issue::Issue;

/// A `folder` stands in for the configured one.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PlanRequest {
    List {
        folder: Option<String>,
    },
    /// The path of the plan with this id, or else of the only open one.
    Locate {
        id: Option<String>,
        folder: Option<String>,
    },
    /// A path that is free for a new plan.
    Name {
        title: String,
        folder: Option<String>,
    },
    Ready(Source),
    Agents {
        record: Source,
        unfinished: bool,
    },
    Status(Source),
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
