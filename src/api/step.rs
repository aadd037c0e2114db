//! One piece of the work that is left.

use serde::Serialize;

use super::command::{Call, Hint};
use super::own_keys::OwnKeys;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Step {
    pub kind: StepKind,
    /// The task that it is about, where an answer covers several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub details: OwnKeys,
    pub text: String,
    /// The step's own command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
    /// The same as data, as in a hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<Box<Call>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    Work,
    /// Nothing after it may be done before a person approves.
    Gate,
    /// Hand the task to a sub-agent.
    Delegate,
    /// Leave the task for now.
    Wait,
    Monitor,
    /// Give the same agent a follow-up.
    Continue,
    Replace,
    Review,
    Reject,
    /// Fill a seat of a loop.
    Dispatch,
    Verify,
    /// A ledger line is owed.
    Write,
    Complete,
    /// The agent's own ruling is due.
    Decide,
    /// A person is needed.
    Stop,
    Finished,
}

impl Step {
    pub(crate) fn new(kind: StepKind, text: String) -> Self {
        Self { kind, task: None, details: OwnKeys::default(), text, run: None, call: None }
    }

    /// A step that is a command, and whose text is that command's purpose.
    pub(crate) fn running(kind: StepKind, Hint { run, why, call, .. }: Hint) -> Self {
        Self { run: Some(run), call, ..Self::new(kind, why) }
    }

    pub(crate) fn command(&self, why: &str) -> Option<Hint> {
        Some(Hint {
            run: self.run.clone()?,
            why: why.to_owned(),
            call: self.call.clone(),
            ends: None,
            role: None,
        })
    }
}
