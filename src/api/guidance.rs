//! The next action, as `show` and every write give it.

use serde::{Deserialize, Serialize};

use super::budget::{Budget, Omitted};
use super::caption::Caption;
use super::checks::CheckReport;
use super::command::Hint;
use super::comment::LineComment;
use super::diff::UnderReview;
use super::kind::RecordRef;
use super::own_keys::OwnKeys;
use super::remark::Remark;
use super::step::Step;
use super::unit::Gate;
use crate::issue::Issue;

/// Where a record stands and what to do about it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Guidance {
    /// The linked record whose next step this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub via: Option<RecordRef>,
    pub resolution: Resolution,
    /// Every reason that a person has given since the phase or task began, and the latest notes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub remarks: Vec<Remark>,
    /// What the latest request for changes says about single lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub comments: Vec<LineComment>,
    /// The work that is left, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub steps: Vec<Step>,
    /// What the kind has to report, such as the review to present at a gate.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub report: OwnKeys,
    #[serde(flatten)]
    pub checked: CheckReport,
    /// The lists in `report` that a long answer may cut.
    #[serde(skip)]
    pub(crate) long_lists: &'static [LongList],
    /// The diff that a person has before them when they take one of the `choices`.
    #[serde(skip)]
    pub(crate) under_review: Option<UnderReview>,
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
    /// With `full`: the resolution, in words for a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caption: Option<Caption>,
    /// With `full`: what the next step needs and a short answer has no room for.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub attachments: OwnKeys,
    /// With `full`: the record's own `state`, also where the next step is a linked record's.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub description: OwnKeys,
}

/// A list among a kind's own keys.
#[derive(Debug)]
pub(crate) struct LongList {
    /// The keys that lead to it. `omitted` counts its rows under the last.
    pub keys: &'static [&'static str],
    pub keep: usize,
    /// Whether everything else is cut before it is.
    pub is_cut_last: bool,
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
    #[serde(skip)]
    pub(crate) said: Option<Box<(Action, Caption)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            said: None,
        }
    }
}

impl Guidance {
    /// Answers for a path that has no record, with the command that makes one.
    pub(crate) fn without_record(path: &str, init: Hint) -> Self {
        let resolution = Resolution::new(Action::Plan, format!("there is no record at {path}"));
        Self { help: vec![init], ..resolution.into() }
    }

    /// Gives the answer a `state`, and nothing else that describes the record.
    pub(crate) fn describe(&mut self, state: impl Serialize) {
        self.description = OwnKeys::of(&serde_json::json!({ "state": state }));
    }

    pub(super) fn shorten(&mut self, mut budget: Budget) {
        self.cut_long_lists(false, &mut budget);
        self.checked.shorten(&mut budget);
        // A wave's steps can be many, and must not crowd out what git has against the plan.
        if self.steps.iter().any(|step| step.task.is_some()) {
            budget.cut("steps", &mut self.steps, 4);
        }
        if let Some(tasks) = &mut self.resolution.tasks {
            budget.cut("tasks", tasks, 20);
        }
        budget.cut("issues", &mut self.issues, 1);
        budget.cut("steps", &mut self.steps, 1);
        self.cut_long_lists(true, &mut budget);
        budget.report(&mut self.omitted);
    }

    fn cut_long_lists(&mut self, is_last: bool, budget: &mut Budget) {
        for list in self.long_lists.iter().filter(|list| list.is_cut_last == is_last) {
            if let (Some(name), Some(rows)) = (list.keys.last(), self.report.list_at(list.keys)) {
                budget.cut(name, rows, list.keep);
            }
        }
    }
}

impl From<Resolution> for Guidance {
    fn from(resolution: Resolution) -> Self {
        Self {
            via: None,
            resolution,
            remarks: Vec::new(),
            comments: Vec::new(),
            caption: None,
            steps: Vec::new(),
            report: OwnKeys::default(),
            checked: CheckReport::default(),
            long_lists: &[],
            under_review: None,
            choices: Vec::new(),
            issues: Vec::new(),
            omitted: None,
            help: Vec::new(),
            attachments: OwnKeys::default(),
            description: OwnKeys::default(),
        }
    }
}
