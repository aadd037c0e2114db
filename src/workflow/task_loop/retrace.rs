//! The `set`s that an edit of a ledger amounts to.

use super::ledger::edit::is_same_line;
use super::ledger::event::Event;
use super::ledger::{Entry, Ledger};
use crate::workflow::retrace::{Flags, Retraced};

pub fn of(before: &Ledger, after: &Ledger) -> Retraced {
    let mut retraced = Retraced::default();
    let counts = |entry: &&Entry| entry.event != Event::Remark || entry.flaw.is_some();
    let mut edited = after.entries.iter().filter(counts);
    for old in before.entries.iter().filter(counts) {
        let new = edited.next();
        if new.is_none_or(|new| !is_same_line(new.body(), old.body())) {
            let repair =
                |new: &Entry| Flags::of("repair", &old.at.to_string()).with("line", new.body());
            retraced.sets.extend(new.filter(|_| old.flaw.is_some()).map(repair));
            retraced.object(format!(
                "this changes line {}, and a ledger only grows; `set --repair` mends a faulty line",
                old.at
            ));
            return retraced;
        }
    }
    for new in edited {
        retraced.sets.push(Flags::of("line", new.body()));
        if let Some(flaw) = new.flaw {
            retraced.object(format!("line {} {}", new.at, flaw.describe()));
        }
    }
    retraced
}
