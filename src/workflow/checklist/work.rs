//! The work that a gate covers: all that has changed since the last review that was approved.
//!
//! A tick needs no entry in the log, so no task's claim can be relied on. The work is claimed at the entry that last
//! accounted for it.

use itertools::Itertools;

use super::history::{History, Track};
use super::log::Logged;
use crate::work::Work;
use crate::work::claim::Claim;
use crate::work::gate::log::{Entry, Event, Key};
use crate::work::gate::{Earlier, Gate, Status, TaskWork, Trail};

/// The task's trail, as if it had been started at that entry. No commit is needed for `done`, so what was approved
/// then may still lie uncommitted, and is no part of this work while it stays as it was.
pub fn trail(history: &History, track: Option<&Track>) -> Trail {
    let boundaries = history.boundaries_before(track).rev();
    let files = boundaries.flat_map(|(_, logged)| &logged.entry.files).unique_by(|file| &file.path);
    let files: Vec<_> = files.cloned().collect();
    let mut start = Entry::new(Event::Moved(Status::InProgress))
        .with(Key::Gates, [Gate::Done.name()])
        .with(Key::Staged, files.iter().map(|file| &file.path))
        .with(Key::Earlier, history.log.adoption().and_then(|entry| entry.get(Key::Earlier)));
    start.files = files;

    let mut trail = Trail::default();
    trail.push(start);
    for entry in track.iter().flat_map(|track| track.trail.iter()) {
        trail.push(entry.clone());
    }
    trail
}

pub fn since_last_review<'w>(
    history: &History<'w>,
    track: Option<&Track>,
    trail: &'w Trail,
    claim: Claim,
    work: Work<'w>,
) -> TaskWork<'w> {
    let boundaries = history.boundaries_before(track);
    let reviews = boundaries.filter(|(_, logged)| logged.task.is_some());
    let approved = reviews.flat_map(|(_, logged)| &logged.entry.files).collect();
    let earlier = Earlier { approved, commits: Vec::new() };
    TaskWork { trail, claim, earlier, work }
}

/// The work is that of all who have moved a task since, and of `presenter`, who is about to.
pub fn claim(history: &History, track: Option<&Track>, presenter: Option<&str>) -> Claim {
    let Some((_, boundary)) = history.boundaries_before(track).next_back() else {
        return Claim::default();
    };
    let movers = moves_since_last_review(history, track).filter_map(|entry| entry.get(Key::By));
    let mut people: Vec<_> = movers.chain(presenter).unique().collect();
    if people.is_empty() {
        people.extend(boundary.entry.get(Key::By));
    }
    Claim {
        branch: history.branch().map(str::to_owned),
        people: people.into_iter().map(str::to_owned).collect(),
        ..boundary.entry.as_claim()
    }
}

/// Where one task's own work began, for a review of it: at its claim, or else at the last review before it.
pub fn claim_of_task(history: &History, track: &Track) -> Claim {
    let own = track.trail.first().filter(|first| first.event == Event::Moved(Status::InProgress));
    own.or(history.boundary_before(track)).map(Entry::as_claim).unwrap_or_default()
}

/// What `set` has logged since the last review, but for the end of the task that was reviewed.
pub fn moves_since_last_review<'a>(
    history: &History<'a>,
    track: Option<&Track>,
) -> impl Iterator<Item = &'a Entry> {
    let (at, reviewed) = history
        .boundaries_before(track)
        .next_back()
        .map_or((0, None), |(at, logged)| (at, logged.task.as_ref()));
    let is_its_end = move |logged: &Logged| {
        logged.task.as_ref() == reviewed && logged.entry.event == Event::Moved(Status::Done)
    };
    let later = history.log.entries.iter().skip(at + 1).filter(move |logged| !is_its_end(logged));
    later.map(|logged| &logged.entry).filter(|entry| matches!(entry.event, Event::Moved(_)))
}
