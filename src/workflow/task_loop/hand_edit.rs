//! The `set`s that an edit of a ledger amounts to.

use super::ledger::edit::is_same_line;
use super::ledger::event::Event;
use super::ledger::{Entry, Ledger};
use crate::workflow::hand_edit::{Flags, InferredChanges};

pub fn of(before: &Ledger, after: &Ledger) -> InferredChanges {
    let mut inferred = InferredChanges::default();
    let counts = |entry: &&Entry| {
        !entry.is_added() && (entry.event != Event::Remark || entry.flaw.is_some())
    };
    let mut edited = after.entries.iter().filter(counts);
    for old in before.entries.iter().filter(counts) {
        let new = edited.next();
        if new.is_none_or(|new| !is_same_line(new.body(), old.body())) {
            if old.flaw.is_some()
                && let Some(new) = new
            {
                inferred
                    .sets
                    .push(Flags::of("repair", &old.at.to_string()).with("line", new.body()));
            }
            inferred.object(format!(
                "this changes line {}, and a ledger only grows; `set --repair` mends a faulty line",
                old.at
            ));
            return inferred;
        }
    }
    for new in edited {
        inferred.sets.push(Flags::of("line", new.body()));
        if let Some(flaw) = new.flaw {
            inferred.object(format!("line {} {}", new.at, flaw.describe()));
        }
    }
    inferred
}
