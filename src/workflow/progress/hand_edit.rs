//! The `set`s that an edit of the table amounts to.

use rustc_hash::FxHashMap;

use super::pause::{Pause, SHIP_PAUSED};
use super::state::{Progress, Task};
use crate::api::command::Blank;
use crate::work::gate::Status;
use crate::work::gate::log::{Entry, Event};
use crate::workflow::hand_edit::{Flags, InferredChanges};

pub fn of(before: &Progress, after: &Progress) -> InferredChanges {
    let mut inferred = InferredChanges::default();
    let mut is_log_kept = is_same_log(&before.events, &after.events);
    for (key, old, new) in
        [("plan", &before.plan, &after.plan), ("branch", &before.branch, &after.branch)]
    {
        match new {
            _ if old == new => {}
            Some(new) => inferred.sets.push(Flags::of(key, new)),
            None => inferred.object(format!("the gates are checked against the record's {key}")),
        }
    }

    if after.pause() == Some(Pause::Ship) && before.pause().is_none() {
        inferred.sets.push(Flags::of("feature_phase", SHIP_PAUSED));
    }
    let by_id: FxHashMap<_, _> = after.tasks.iter().map(|task| (task.id.as_str(), task)).collect();
    let by_name: FxHashMap<_, _> = after.tasks.iter().map(|task| (task.name(), task)).collect();
    let mut moves = Vec::new();
    for old in &before.tasks {
        // A row that is put in above gives the others new numbers.
        let same_id = by_id.get(old.id.as_str());
        let new =
            same_id.filter(|new| new.name() == old.name()).or(by_name.get(old.name())).or(same_id);
        let kept = new.and_then(|new| new.labels()).unwrap_or_default();
        let lost =
            old.labels().unwrap_or_default().without(kept).without(old.trail.passed()).first();
        if !old.status.is_finished()
            && let Some(gate) = lost
        {
            inferred.object(format!("this takes away the {} gate of task {}, and only a person's `decide` passes a gate", gate.name(), old.id));
        }
        let Some(new) = new else { continue };
        is_log_kept &= is_same_log(&old.trail, &new.trail);
        if old.status != new.status {
            moves.push((old, *new));
        }
    }
    // One task ends before the next starts.
    moves.sort_by_key(|(_, new)| new.status.is_open());
    inferred.sets.extend(moves.into_iter().map(|(old, new)| set(old, new)));
    if !is_log_kept {
        inferred.object("the Gate Log is the evidence of each review and approval, and only `set` and `decide` write it");
    }
    inferred
}

fn set(old: &Task, new: &Task) -> Flags {
    let set = Flags::of("task", &old.id).with("status", new.status.name());
    match new.status {
        Status::TestReview => set.asking("expected", Blank::Text),
        Status::DoneReview => set
            .asking("summary", Blank::Text)
            .asking("refactoring", Blank::Text)
            .asking("lessons", Blank::Text),
        Status::Failed => set.asking("reason", Blank::Why),
        Status::CodeReview | Status::Done if !old.status.is_committed() => {
            set.with("commit", new.commits().last().unwrap_or(&"HEAD"))
        }
        _ => set,
    }
}

fn is_same_log(before: &[Entry], after: &[Entry]) -> bool {
    let is_event = |entry: &&Entry| entry.event != Event::Noted;
    before.iter().filter(is_event).eq(after.iter().filter(is_event))
}
