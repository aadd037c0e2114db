//! What a ledger line can say.

use std::mem::{Discriminant, discriminant};

use crate::words::named;

pub const MAX_ROUNDS: u32 = 5;
pub const MINIMAL_FIX: &str = "minimal fix past the cap";
/// These words follow a decision's name, in the note that says whose it is.
pub const CHOSEN_BY: &str = "chosen by";
pub const CANCELLED: &str = "Note loop: cancel chosen by";
pub const LAYOUTS: &str = "layout fingerprints";

named! {
    #[derive(Hash)]
    Seat {
        TestWriter = "test-writer",
        Developer = "developer",
        AutomationWriter = "automation-writer",
        Reviewer = "code-reviewer",
    }
}

named! {
    Status {
        Done = "DONE",
        Concerns = "DONE_WITH_CONCERNS",
        NeedsContext = "NEEDS_CONTEXT",
        Blocked = "BLOCKED",
        Clean = "clean",
        Findings = "findings",
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Event {
    Task(String, TaskEvent),
    Scan,
    Cap(CapRuling),
    NoStepUp(usize),
    /// The exit code of a run of the stage gate.
    Stage(u32),
    /// A person has ended the loop.
    Cancelled,
    /// Any other ruling.
    Ruling,
    Remark,
}

#[derive(Clone, PartialEq, Eq)]
pub enum TaskEvent {
    Dispatched(Dispatch),
    Done(Seat, Status),
    VerifyStarted,
    VerifyDone(u32),
    Waits(Wait),
    FixRound(u32),
    CascadeOwed {
        commit: String,
        of: String,
    },
    Complete(Ending),
    NoTestWriter,
    /// Each test file, with git's id for its content.
    Hashes(Vec<(String, String)>),
    /// Each of those ids, with the fingerprint of that content that ignores its layout.
    Layouts(Vec<(String, String)>),
    Package(Vec<String>),
    Parked,
    Commits(Vec<String>),
    Decided,
    MinimalFix,
    Routed(String),
    VerifyWaits(String),
    Rerun,
    Reopened,
    CapReached,
    Inline,
    Remark,
    Unreadable,
}

/// Lines have the same shape if they say the same kind of thing about the same task and seat.
#[derive(PartialEq, Eq, Hash)]
pub enum Shape {
    Task(String, Discriminant<TaskEvent>, Option<Seat>),
    Item(Discriminant<Event>),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Dispatch {
    pub seat: Seat,
    pub model: String,
    pub round: Option<u32>,
    pub cascade: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Overlap,
    Cap,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Ending {
    Reviewed,
    /// A session that has no subagents completed the task without a review.
    Unreviewed,
    /// The named task superseded it. With no name, the contract did.
    Superseded(Option<String>),
}

#[derive(Clone, PartialEq, Eq)]
pub struct CapRuling {
    pub to: usize,
    pub cause: Cause,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Cause {
    Start,
    CleanWave(usize),
    Contention { signature: String, task: String },
    Ceiling,
}

impl Seat {
    pub const WRITERS: [Self; 3] = [Self::TestWriter, Self::Developer, Self::AutomationWriter];

    pub fn statuses(self) -> &'static [Status] {
        match self {
            Self::Reviewer => &[
                Status::Clean,
                Status::Findings,
                Status::Concerns,
                Status::NeedsContext,
                Status::Blocked,
            ],
            _ => &[Status::Done, Status::Concerns, Status::NeedsContext, Status::Blocked],
        }
    }

    pub fn status_names(self) -> String {
        self.statuses().iter().map(|status| status.name()).collect::<Vec<_>>().join(", ")
    }
}

impl Dispatch {
    pub fn is_inline(&self) -> bool {
        self.model == "inline"
    }
}

impl Event {
    pub fn task(&self) -> Option<&str> {
        if let Self::Task(task, _) = self { Some(task) } else { None }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Task(task, fact) => Shape::Task(task.clone(), discriminant(fact), fact.seat()),
            _ => Shape::Item(discriminant(self)),
        }
    }
}

impl TaskEvent {
    fn seat(&self) -> Option<Seat> {
        match self {
            Self::Dispatched(Dispatch { seat, .. }) | Self::Done(seat, _) => Some(*seat),
            _ => None,
        }
    }
}

/// Reads `TASK-<digits>`, in any case and with any emphasis around it.
pub fn task_id(word: &str) -> Option<String> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    let (prefix, digits) = word.split_at_checked("TASK-".len())?;
    let is_number = (1..=18).contains(&digits.len()) && digits.bytes().all(|c| c.is_ascii_digit());
    (is_number && prefix.eq_ignore_ascii_case("TASK-")).then(|| word.to_ascii_uppercase())
}

/// Splits a text into words at all punctuation but hyphens.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !word.is_empty())
}

pub fn task_ids(text: &str) -> impl Iterator<Item = String> {
    tokens(text).filter_map(task_id)
}

pub fn is_sha(word: &str) -> bool {
    (7..=64).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}
