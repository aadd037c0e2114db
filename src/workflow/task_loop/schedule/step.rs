//! The things that can be due.

use super::judgement::Judgement;
use crate::workflow::task_loop::answer::StepMode;
use crate::workflow::task_loop::ledger::event::Seat;

pub struct DueStep<'b> {
    pub task: Option<&'b str>,
    pub due: Due<'b>,
}

pub enum Due<'b> {
    Stop(Stop, String),
    Decide(Judgement),
    /// A line to write, in which the caller fills any `<…>`. A cap ruling also comes with a
    /// suggested cost.
    Write(String, Option<&'static str>),
    Complete(String),
    Verify {
        commits: Vec<String>,
        is_at_head: bool,
        is_rerun: bool,
    },
    StageGate,
    Dispatch(Offer<'b>),
    /// The `developer waits` line.
    Queue(String),
    /// The reason for the wait, and the task that must move first.
    Wait(String, Option<&'b str>),
    Finished,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    CapReached { has_minimal_fix: bool },
    OutsideFiles,
    Other,
}

pub struct Offer<'b> {
    pub seat: Seat,
    pub mode: StepMode,
    pub round: Option<u32>,
    pub cascade: Option<&'b str>,
    pub is_inline: bool,
    pub is_lost: bool,
    pub job: String,
}

impl Due<'_> {
    /// Steps of one rank keep the order in which they were found.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Stop(..) => 0,
            Self::Decide(_) => 1,
            Self::Write(..) => 2,
            Self::Complete(_) => 3,
            Self::Verify { .. } | Self::StageGate => 4,
            Self::Dispatch(_) => 5,
            Self::Queue(_) => 6,
            Self::Wait(..) | Self::Finished => 7,
        }
    }
}

impl Offer<'_> {
    pub fn new(seat: Seat, mode: StepMode, job: impl Into<String>) -> Self {
        let job = job.into();
        Self { seat, mode, round: None, cascade: None, is_inline: false, is_lost: false, job }
    }

    /// The ledger lines that record this.
    pub fn lines(&self, task: &str) -> Vec<String> {
        let model = if self.is_inline { "inline" } else { "<model>" };
        let mut line = format!("{task}: {} dispatched model={model}", self.seat.name());
        line.extend(self.round.map(|round| format!(" round={round}")));
        line.extend(self.cascade.map(|commit| format!(" cascade={commit}")));
        let is_taken_up = self.is_inline && self.mode == StepMode::New;
        [line].into_iter().chain(is_taken_up.then(|| inline_note(task))).collect()
    }
}

pub fn inline_note(task: &str) -> String {
    format!("Note {task}: developer seat inline")
}
