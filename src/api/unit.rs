//! The names by which answers speak of a piece of work, and of the points where it waits for a person.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitName {
    Whole,
    /// `attempt` tells this try at the phase from earlier rounds and restarts.
    Phase {
        number: u32,
        attempt: String,
    },
    Task(String),
}

/// In the order that a task passes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Gate {
    Test,
    Done,
}

impl Gate {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Test => "test",
            Self::Done => "done",
        }
    }
}
