//! The things that can be due.

use super::judgement::Judgement;
use crate::workflow::task_loop::answer::StepMode;
use crate::workflow::task_loop::ledger::event::Seat;

/// An answer never cuts its first command short, so that command must stay small.
const MAX_TOGETHER: usize = 6;

pub struct DueStep<'b> {
    pub task: Option<&'b str>,
    pub due: Due<'b>,
}

pub enum Due<'b> {
    Stop(Stop, String),
    Decide(Judgement),
    Write(OwedLine),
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

#[derive(Clone)]
pub struct OwedLine {
    /// The caller fills any `<…>`. A ruling's line stops short of its cost.
    pub line: String,
    /// For a ruling, a suggestion for what it costs if it is wrong.
    pub cost: Option<&'static str>,
    /// What the line says, in plain words, since its own wording is fixed by the ledger's format.
    pub meaning: &'static str,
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
    /// Whether the step is done once its line is written, with nothing for the controller to start.
    pub fn is_bookkeeping(&self) -> bool {
        matches!(self, Self::Write(_) | Self::Complete(_) | Self::Queue(_))
    }

    /// Whether the controller can take the step at once, with nothing to weigh or wait for.
    pub fn is_routine(&self) -> bool {
        self.is_bookkeeping() || self.starts_work()
    }

    fn starts_work(&self) -> bool {
        matches!(self, Self::Verify { .. } | Self::Dispatch(_))
    }

    /// Steps of one rank keep the order in which they were found.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Stop(..) => 0,
            Self::Decide(_) => 1,
            Self::Write(_) => 2,
            Self::Complete(_) => 3,
            Self::Verify { .. } | Self::StageGate => 4,
            Self::Dispatch(_) => 5,
            Self::Queue(_) => 6,
            Self::Wait(..) | Self::Finished => 7,
        }
    }
}

/// The first step, with those after it that one command can record. Bookkeeping goes with anything.
/// A dispatch goes only with a step that starts work too, since `advance` tells an agent to run the
/// commands and no more, and a seat would then be on record that nobody has filled.
pub fn leading_group<'s, 'b>(steps: &'s [DueStep<'b>]) -> &'s [DueStep<'b>] {
    let Some((first, rest)) = steps.split_first() else { return steps };
    let goes_along = |step: &&DueStep| match step.due {
        Due::Dispatch(_) => first.due.starts_work(),
        _ => step.due.is_bookkeeping(),
    };
    let count = rest.iter().take_while(goes_along).take(MAX_TOGETHER - 1).count();
    steps.get(..=count).unwrap_or(steps)
}

impl OwedLine {
    pub fn new(line: String, meaning: &'static str) -> Self {
        Self { line, cost: None, meaning }
    }

    pub fn ruling(line: String, meaning: &'static str, cost: &'static str) -> Self {
        Self { line, cost: Some(cost), meaning }
    }

    /// The whole line. A ruling gets this cost, or else the suggested one.
    pub fn with_cost(&self, own: Option<&str>) -> String {
        match self.cost {
            Some(cost) => format!("{} — cost if wrong: {}", self.line, own.unwrap_or(cost)),
            None => self.line.clone(),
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
