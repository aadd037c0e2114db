//! What workflows give back to the engine.

use crate::api::facts::{Halt, Unavailable};
use crate::api::{Action, Caption, Companion, Guidance, Hint, Resolution, Skipped, Tally};
use crate::issue::Issue;
use crate::work::unit::Checkpoint;

#[derive(Default)]
pub struct Findings {
    pub issues: Vec<Issue>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The action alone, which takes fewer questions.
    Action,
    Commands,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Create,
    Change,
}

pub struct Resolved {
    pub guidance: Guidance,
    /// `None` if there is no record anywhere, or a fact that it depends on could not be had.
    pub summary: Option<Summary>,
}

pub struct Summary {
    pub id: String,
    pub position: String,
    pub tally: Option<Tally>,
    /// The branches that this work happens on.
    pub branches: Vec<String>,
    /// For a kind whose open records only their goals tell apart. It is empty if none can be read.
    pub goal: Option<String>,
    /// Whether the answer is about the work tree's copy, so that its links are here too.
    pub is_here: bool,
    /// The linked record whose work is in hand.
    pub tasks: Option<String>,
    pub checkpoint: Option<Checkpoint>,
    /// Whether it is left out of lists though it is not `finished`.
    pub is_over: bool,
    /// What is wrong with a file that the record cannot do without. The record is then invalid.
    pub faults: Vec<Issue>,
}

pub struct Applied<State> {
    pub state: State,
    /// A line for the log, without its time.
    pub entry: Option<String>,
    pub refusals: Vec<Issue>,
    /// Commands that get past the refusals.
    pub remedies: Vec<Hint>,
    pub warnings: Vec<Issue>,
    /// Where the part of the record that the change is about stood before it. `None` if the change
    /// names no such part.
    pub revision: Option<Revision>,
    /// The new text of the record's task file, if the change has one.
    pub task_file: Option<Companion>,
    /// The files that a person has decided on, so that their next look can be compared with this one.
    pub remember: Vec<String>,
}

/// Why a rule does not let a change through.
pub enum Objection {
    Halt(Halt),
    /// The rules that are broken, and the commands that get past them.
    Refused(Vec<Issue>, Vec<Hint>),
}

impl From<Halt> for Objection {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<Issue> for Objection {
    fn from(issue: Issue) -> Self {
        Self::Refused(vec![issue], Vec::new())
    }
}

/// What a printed command's `--if` is compared with.
pub struct Revision {
    /// What `show` would print now.
    pub token: String,
    /// Whether a command with another token may be a repeat of the one that led here. That is a no-op,
    /// and any other late command is refused.
    pub may_be_repeat: bool,
    /// The place in the record that a refusal points to.
    pub offset: usize,
}

impl Findings {
    pub fn skip(&mut self, file: &str, check: &str, reason: String) {
        self.skipped.push(Skipped { file: file.to_owned(), check: check.to_owned(), reason });
    }

    pub fn absorb(&mut self, other: Self) {
        self.issues.extend(other.issues);
        self.skipped.extend(other.skipped);
    }
}

impl From<Vec<Issue>> for Findings {
    fn from(issues: Vec<Issue>) -> Self {
        Self { issues, skipped: Vec::new() }
    }
}

impl Resolved {
    /// The answer when a fact that the action needs cannot be had.
    pub fn unverified(why: &Unavailable) -> Self {
        let reason = format!("could not verify: {}", why.reason);
        let resolution =
            Resolution::new(Action::StopAsk, reason).saying(Caption::unanswered(&why.reason));
        Self { guidance: resolution.into(), summary: None }
    }
}

impl Summary {
    pub fn new(id: &str, position: String) -> Self {
        Self {
            id: id.to_owned(),
            position,
            tally: None,
            branches: Vec::new(),
            goal: None,
            is_here: true,
            tasks: None,
            checkpoint: None,
            is_over: false,
            faults: Vec::new(),
        }
    }
}

impl<State> Applied<State> {
    pub fn new(state: State) -> Self {
        Self {
            state,
            entry: None,
            refusals: Vec::new(),
            remedies: Vec::new(),
            warnings: Vec::new(),
            revision: None,
            task_file: None,
            remember: Vec::new(),
        }
    }

    pub fn map<Other>(self, convert: impl FnOnce(State) -> Other) -> Applied<Other> {
        let Self { state, entry, refusals, remedies, warnings, revision, task_file, remember } =
            self;
        Applied {
            state: convert(state),
            entry,
            refusals,
            remedies,
            warnings,
            revision,
            task_file,
            remember,
        }
    }
}

impl Revision {
    pub fn new(token: String, offset: usize) -> Self {
        Self { token, may_be_repeat: true, offset }
    }
}
