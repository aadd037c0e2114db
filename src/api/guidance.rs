//! The next action, as `show` and every write give it.

use serde::Serialize;

use super::{
    Briefs, FeatureState, Gate, GateReview, LoopState, Omitted, PlanState, ProgressState,
    RaisedConcern, RecordRef, ReviewState, Step, TrackPhase,
};
use crate::issue::Issue;
use crate::work::unit::UnitName;

/// Where a record stands and what to do about it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Guidance {
    /// The linked record whose next step this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub via: Option<RecordRef>,
    pub resolution: Resolution,
    /// The work that is left, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub steps: Vec<Step>,
    /// What to present at a gate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<GateReview>,
    /// What a review's members raised, worst first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub concerns: Vec<RaisedConcern>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub new_failures: Vec<String>,
    /// Failures that the baseline has too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub pre_existing_debt: Vec<String>,
    /// At a loop's end: what the agent decided on a person's behalf.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub rulings: Vec<String>,
    /// What only a person may decide.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub choices: Vec<Hint>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub issues: Vec<Issue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    /// Commands to run, in this order.
    pub help: Vec<Hint>,
    /// With `full`, while members owe a verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub briefs: Option<Box<Briefs>>,
    /// With `full`, for a feature.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub phases: Vec<TrackPhase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "State", optional))]
    pub state: Option<State>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum State {
    Feature(FeatureState),
    Progress(ProgressState),
    Plan(Box<PlanState>),
    Review(Box<ReviewState>),
    Loop(Box<LoopState>),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Resolution {
    pub action: Action,
    /// The phase to work in. For `advance`, the one to move to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<u32>,
    /// The ids of the tasks that the action is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tasks: Option<Vec<String>>,
    /// The gate that the task waits at, or comes to next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<Gate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branch: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<bool>,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Plan,
    Start,
    Resume,
    ReportAndStop,
    Advance,
    Blocked,
    StopAsk,
}

/// A whole shell command, and what it is for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub run: String,
    pub why: String,
    /// The phase or task that this is a step towards ending.
    #[serde(skip)]
    pub(crate) ends: Option<UnitName>,
}

impl Hint {
    pub(crate) fn ending(self, unit: &UnitName) -> Self {
        Self { ends: Some(unit.clone()), ..self }
    }
}

impl Resolution {
    pub(crate) fn new(action: Action, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self {
            action,
            phase: None,
            tasks: None,
            gate: None,
            branch: None,
            url: None,
            reference: None,
            finished: None,
            reason,
        }
    }
}

impl Guidance {
    /// For a path that has no record, with the command that makes one.
    pub(crate) fn without_record(path: &str, init: Hint) -> Self {
        let resolution = Resolution::new(Action::Plan, format!("there is no record at {path}"));
        Self { help: vec![init], ..resolution.into() }
    }
}

impl From<Resolution> for Guidance {
    fn from(resolution: Resolution) -> Self {
        let (steps, concerns, new_failures, pre_existing_debt, choices, issues, help) =
            Default::default();
        let (via, review, rulings, omitted, briefs, phases, state) = Default::default();
        Self {
            via,
            resolution,
            steps,
            review,
            concerns,
            new_failures,
            pre_existing_debt,
            rulings,
            choices,
            issues,
            omitted,
            help,
            briefs,
            phases,
            state,
        }
    }
}
