//! One piece of the work that is left.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Step {
    pub kind: StepKind,
    /// The task that it is about, where an answer covers several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    /// The reviewer to run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<String>,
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
    pub text: String,
    /// The step's own command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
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

impl Step {
    pub(crate) fn new(kind: StepKind, text: String) -> Self {
        let (task, member, seat, mode, round, cascade, inline, rerun) = Default::default();
        let (line, rule, reason, closes, run) = Default::default();
        Self {
            kind,
            task,
            member,
            seat,
            mode,
            round,
            cascade,
            inline,
            rerun,
            line,
            rule,
            reason,
            closes,
            text,
            run,
        }
    }
}
