//! What a merge needs to know of a progress file. A task's row and its entries move together.

use super::state::Progress;
use crate::document::formatter::respelling::line_key;
use crate::document::merge::{Sides, Tracks};
use crate::work::gate::log::{Event, Key};

const WHOLE: &str = "the review of the whole";

pub fn tracks(progress: &Progress) -> Tracks {
    let mut tracks = Tracks::default();
    for task in &progress.tasks {
        let unit = &format!("task {}", task.id);
        tracks.name(task.offset(), task.id.to_lowercase());
        tracks.own(task.offset(), unit);
        // Two branches may each add a task, and give it the next number.
        tracks.position_of(unit).steps.push(line_key(task.name()));
        task.trail.iter().for_each(|entry| entry.track(unit, &mut tracks));
        let by = task.trail.start().and_then(|start| start.get(Key::By));
        tracks.position_of(unit).now = task.status.describe(task.name(), by);
    }
    for entry in progress.events.iter().filter(|entry| matches!(entry.event, Event::DecidedAll(_)))
    {
        entry.track(WHOLE, &mut tracks);
        tracks.position_of(WHOLE).now = format!("at `{}`", entry.heading);
    }
    tracks
}

/// Every write changes the time and the count of done tasks, so those are no disagreement.
pub fn aligned(own: &Progress, copies: Sides<Option<&Progress>>) -> Progress {
    let mut aligned = own.clone();
    aligned.updated = copies.part(|copy| copy.updated.clone()).changed_or_greater();
    let is_counting = |phase: &&String| phase.starts_with("implementing");
    let counts = copies.part(|copy| copy.phase.as_ref().filter(is_counting));
    if counts.ours.is_some() && counts.theirs.is_some() {
        aligned.phase = counts.changed_or_greater().cloned();
    }
    aligned
}

pub fn awaited(progress: &Progress) -> Option<String> {
    let at_gate = progress.under_way().find(|task| task.status.gate().is_some());
    let pause = || progress.pause().map(|pause| format!("its {} awaits a person", pause.name()));
    at_gate.map(|task| format!("task {} awaits a person's review", task.id)).or_else(pause)
}
