//! The points where a task waits for a person, for any kind that has such tasks.
//!
//! A kind keeps a [`log`] in its record, and folds each task's [`Trail`] from it. What was shown and
//! approved is known from the trail alone, so a status that is edited by hand passes no gate.

pub mod approval;
pub mod captions;
pub mod hold;
pub mod log;
pub mod moves;
pub mod remarks;
pub mod review;
pub mod staging;
mod status;
mod task_work;
mod trail;

use std::ops::BitOr;

pub use crate::api::Gate;
use crate::words::near;
pub use status::Status;
pub use task_work::{Earlier, TaskWork};
pub use trail::Trail;

/// A set of gates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gates {
    test: bool,
    done: bool,
}

impl Gate {
    pub fn status(self) -> Status {
        match self {
            Self::Test => Status::TestReview,
            Self::Done => Status::DoneReview,
        }
    }
}

impl Gates {
    pub const NONE: Self = Self { test: false, done: false };
    pub const BOTH: Self = Self { test: true, done: true };

    pub fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "test" | "tests" | "spec" => Some(Gate::Test.into()),
            "done" | "complete" => Some(Gate::Done.into()),
            "full" | "both" => Some(Self::BOTH),
            "none" => Some(Self::NONE),
            _ => None,
        }
    }

    pub fn is_misspelt(word: &str) -> bool {
        word.len() > 2
            && Self::named(word).is_none()
            && !near(word, ["test", "spec", "done", "complete", "full", "both"]).is_empty()
    }

    pub fn has(self, gate: Gate) -> bool {
        match gate {
            Gate::Test => self.test,
            Gate::Done => self.done,
        }
    }

    pub fn without(self, other: Self) -> Self {
        Self { test: self.test && !other.test, done: self.done && !other.done }
    }

    pub fn iter(self) -> impl Iterator<Item = Gate> {
        [Gate::Test, Gate::Done].into_iter().filter(move |gate| self.has(*gate))
    }

    pub fn first(self) -> Option<Gate> {
        self.iter().next()
    }

    pub fn describe(self) -> &'static str {
        if self == Self::BOTH { "test and done" } else { self.first().map_or("none", Gate::name) }
    }
}

impl From<Gate> for Gates {
    fn from(gate: Gate) -> Self {
        Self { test: gate == Gate::Test, done: gate == Gate::Done }
    }
}

impl BitOr for Gates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { test: self.test || other.test, done: self.done || other.done }
    }
}
