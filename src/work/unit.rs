//! Where a record's work stands, in terms that mean the same for every kind. Records are linked
//! through these alone.

use rustc_hash::FxHashMap;

use super::claim::Claim;
use crate::api::UnitName;
use crate::api::config::Config;
use crate::api::config::reviews::{Level, Mode, Required, Scope};

#[derive(Default)]
pub struct WorkUnits {
    pub all: Vec<Unit>,
    /// The record that has the tasks of the phase in hand.
    pub tasks: Option<String>,
    /// Given up, so that no review can hold it.
    pub is_abandoned: bool,
    /// Whether the kind has each task reviewed by its own rules. The configuration then requires no
    /// review of a task, and a review of the whole does not follow single tasks.
    pub reviews_own_tasks: bool,
    /// Whether the kind's own rules see to the tasks that other worktrees have taken.
    pub follows_worktrees: bool,
    /// Whether only one task is open at a time.
    pub is_serial: bool,
}

/// A piece of work that starts and ends.
#[derive(Clone)]
pub struct Unit {
    pub name: UnitName,
    pub stage: Stage,
    /// Grows with each move forward within a stage.
    pub steps: usize,
    /// `None` if its start is not on record.
    pub claim: Option<Claim>,
    pub handed_over: Option<HandedOver>,
}

/// The branch of a unit that waits for its merge, and that branch's tip when it began to wait.
#[derive(Clone)]
pub struct HandedOver {
    pub branch: String,
    pub commit: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Pending,
    Open,
    /// Committed or handed over, and not yet accepted.
    Delivered,
    Ended,
}

/// A unit's move forward.
pub struct Move<'a> {
    pub unit: &'a UnitName,
    pub from: Stage,
    pub to: Stage,
    /// Whether the record had the unit before, so that a review of it can be made.
    pub is_known: bool,
}

/// What a unit's work is meant to be.
#[derive(Default)]
pub struct Intent {
    /// The description. It holds only what does not change as the work goes on.
    pub text: String,
    pub files: Vec<String>,
    /// Where a reader finds the text.
    pub path: Option<String>,
}

/// A record as a review of it sees it.
#[derive(Default)]
pub struct Subject {
    pub units: WorkUnits,
    pub intent: Intent,
}

/// A record's latest runs of the checks, as a review of it sees them.
pub struct Failures {
    pub new: Vec<String>,
    pub debt: Vec<String>,
    /// Whether every check that is due has run on the work as it is now.
    pub is_complete: bool,
}

/// A review as its subject sees it.
pub struct Checkpoint {
    pub subject: String,
    pub unit: UnitName,
    pub scope: Scope,
    pub mode: Mode,
    pub holds: bool,
    /// Whether it has stopped the work, which holds the tasks that are linked under the subject too.
    pub halts: bool,
    /// Whether it stands for a review that the configuration requires. One that was cancelled does
    /// not, nor does one that the subject got past before anyone had looked.
    pub is_binding: bool,
}

impl UnitName {
    /// The reviews that the configuration requires of it.
    pub fn requirements<'c>(&self, config: &'c Config) -> Vec<&'c Required> {
        let applies = |required: &&Required| match (self, required.each) {
            (Self::Task(_), Level::Task) => true,
            (Self::Phase { number, .. }, Level::Phase) => {
                let name = config.phase(*number).map(|phase| &phase.name);
                required
                    .phases
                    .as_ref()
                    .is_none_or(|names| name.is_some_and(|name| names.contains(name)))
            }
            _ => false,
        };
        config.reviews.iter().filter(applies).collect()
    }
}

impl Unit {
    pub fn new(name: UnitName, stage: Stage) -> Self {
        Self { name, stage, steps: 0, claim: None, handed_over: None }
    }
}

impl WorkUnits {
    pub fn unit(&self, name: &UnitName) -> Option<&Unit> {
        self.all.iter().find(|unit| unit.name == *name)
    }

    pub fn has_open(&self) -> bool {
        self.all.iter().any(|unit| matches!(unit.stage, Stage::Open | Stage::Delivered))
    }

    /// Adds those of these units that it lacks. One that has ended there has ended here too.
    pub fn add_planned(&mut self, planned: Vec<Unit>) {
        let known = self.all.iter().enumerate().map(|(at, unit)| (unit.name.clone(), at));
        let known: FxHashMap<_, _> = known.collect();
        for unit in planned {
            match known.get(&unit.name).and_then(|at| self.all.get_mut(*at)) {
                Some(own) if unit.stage == Stage::Ended => own.stage = Stage::Ended,
                Some(_) => {}
                None => self.all.push(unit),
            }
        }
    }

    /// The units that a review of `name` is about.
    pub fn under<'s>(&'s self, name: &'s UnitName) -> impl Iterator<Item = &'s Unit> {
        let spans_all = *name == UnitName::Whole && !self.reviews_own_tasks;
        self.all.iter().filter(move |unit| spans_all || unit.name == *name)
    }

    /// A count that rises whenever one of those units passes a checkpoint of this scope.
    pub fn passes(&self, name: &UnitName, scope: Scope) -> usize {
        let last_before = if scope == Scope::PreImpl { Stage::Pending } else { Stage::Open };
        self.under(name)
            .map(|unit| (unit.stage as usize).saturating_sub(last_before as usize))
            .sum()
    }
}
