//! The reasons and notes that a ledger has for the controller.

use super::change::{CANCEL, Decision};
use super::ledger::event::{CANCELLED, CHOSEN_BY, Ending, Event, MINIMAL_FIX, TaskEvent};
use super::ledger::{At, Entry, Ledger, NEVER, edit};
use super::state::Run;
use crate::api::Remark;

pub fn of(ledger: &Ledger, run: &Run) -> Vec<Remark> {
    let since = work_began(ledger, run);
    let mut remarks = Vec::new();
    for (position, entry) in ledger.entries.iter().enumerate() {
        match &entry.event {
            Event::Cancelled => {
                let reason = entry.body().strip_prefix(CANCELLED).and_then(after_dash);
                remarks.extend(reason.map(|reason| Remark::reason(CANCEL, reason)));
            }
            Event::Remark if !edit::is_repair_note(entry) => {
                remarks.extend(noted(entry).map(Remark::note));
            }
            Event::Task(task, TaskEvent::Remark) => match decision_in(entry) {
                Some(decision) if entry.at > since => {
                    let reason = reason_for(decision, entry, ledger.entries.get(position + 1));
                    remarks.extend(reason.map(|reason| {
                        Remark::reason(decision.name(), &format!("{task}: {reason}"))
                    }));
                }
                None if !run.is_complete(task) => remarks.extend(noted(entry).map(Remark::note)),
                _ => {}
            },
            _ => {}
        }
    }
    Remark::latest(remarks)
}

/// The line at which the work in hand began: the first dispatch of a task that is not complete, or
/// the latest earned completion if that is earlier. A superseded task leaves its reason to the next.
fn work_began(ledger: &Ledger, run: &Run) -> At {
    let completion = ledger.entries.iter().rfind(|entry| {
        matches!(
            entry.event,
            Event::Task(_, TaskEvent::Complete(Ending::Reviewed | Ending::Unreviewed))
        )
    });
    let dispatch = ledger.entries.iter().find(|entry| {
        matches!(&entry.event, Event::Task(task, TaskEvent::Dispatched(_)) if !run.is_complete(task))
    });
    let completed = completion.map_or(NEVER, |entry| entry.at);
    dispatch.map_or(completed, |entry| entry.at.min(completed))
}

/// The text of a free note, with its subject if it has one.
fn noted(entry: &Entry) -> Option<&str> {
    let text = entry.body().strip_prefix("Note")?.strip_prefix([':', ' '])?.trim();
    (!text.is_empty()).then_some(text)
}

fn decision_in(entry: &Entry) -> Option<Decision> {
    let (_, text) = noted(entry)?.split_once(": ")?;
    let (name, rest) = text.split_once(' ')?;
    if rest.starts_with(CHOSEN_BY) { Decision::named(name) } else { None }
}

/// A minimal fix has its reason in the next line, which is the one that the loop acts on.
fn reason_for<'e>(
    decision: Decision,
    entry: &'e Entry,
    next: Option<&'e Entry>,
) -> Option<&'e str> {
    if decision != Decision::MinimalFix {
        return after_dash(entry.body());
    }
    let (_, change) = next?.body().split_once(MINIMAL_FIX)?;
    change.strip_prefix(": ")
}

fn after_dash(text: &str) -> Option<&str> {
    text.split_once(" — ").map(|(_, reason)| reason)
}
