//! The two stops that belong to a whole file: its `Setup:` before any work, and its `Feature phase:` at the end.

use super::state::Progress;
use crate::work::gate::log::{Entry, Event};

pub const SHIP_PAUSED: &str = "ship-paused";
const REVIEWING: &str = "reviewing";
pub const DONE: &str = "done";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Setup,
    Ship,
}

impl Pause {
    pub fn name(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Ship => "feature review",
        }
    }
}

/// A header's first word says what it is. The rest is a count or a remark.
fn word(value: Option<&String>) -> Option<String> {
    let word = value?.split([' ', '(', ',', ';']).next()?.trim_matches(['`', '*', '_']);
    Some(word.to_ascii_lowercase())
}

impl Progress {
    /// The stop that the whole file waits at.
    pub fn pause(&self) -> Option<Pause> {
        if self.is_finished() {
            None
        } else if word(self.setup.as_ref()).is_some_and(|word| word == "pending") {
            Some(Pause::Setup)
        } else {
            word(self.phase.as_ref())
                .is_some_and(|word| word.ends_with("-paused"))
                .then_some(Pause::Ship)
        }
    }

    /// A file that has a `Feature phase:` is finished only once that says so.
    pub fn has_phase_left(&self) -> bool {
        word(self.phase.as_ref()).is_some_and(|word| word != DONE)
    }

    /// Makes `Feature phase:` say where the rows are.
    pub fn follow_rows(&mut self) {
        let (ended, all) = (self.ended(), self.tasks.len());
        if let Some(phase) = &mut self.phase {
            *phase = if ended == all { REVIEWING.to_owned() } else { implementing(ended, all) };
        }
    }

    /// Where the line of that stop is.
    pub fn offset_of(&self, pause: Pause) -> usize {
        let sheet = &self.source.0;
        let line = if pause == Pause::Setup { &sheet.setup } else { &sheet.phase };
        line.as_ref().map_or(0, |range| range.start)
    }

    /// Dates a command about the whole file.
    pub fn pause_token(&self) -> String {
        format!("s{}", self.decided_for_all().count())
    }

    pub fn decided_for_all(&self) -> impl Iterator<Item = &Entry> {
        self.events.iter().filter(|entry| matches!(entry.event, Event::DecidedAll(_)))
    }
}

pub fn implementing(ended: usize, all: usize) -> String {
    format!("implementing ({ended}/{all})")
}
