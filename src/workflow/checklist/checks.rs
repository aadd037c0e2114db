//! Which of a list's steps need the checks. They must pass at a checkpoint, and are only shown at any other task.

use super::context::Checklist;
use super::history::{END, History};
use super::list::Task;
use super::log::{Log, Logged};
use super::{apply, wave, work};
use crate::api::UnitName;
use crate::api::facts::Asked;
use crate::work::checks::{Milestone, Occasion};
use crate::work::gate::Status;
use crate::work::gate::log::{Event, Key};

pub fn ahead(id: Option<&str>, checklist: &Checklist) -> Asked<Option<Occasion>> {
    let Some((at, task)) =
        id.map_or_else(|| in_hand(checklist), |id| apply::find(id, checklist).ok())
    else {
        return Ok(None);
    };
    let (history, track) = (&checklist.history, checklist.history.track_of(task));
    let is_begun = work::moves_since_last_review(history, track).next().is_some()
        || checklist.tasks().any(|(at, task)| {
            task.is_ticked && !task.is_group && !checklist.standing.is_covered(at)
        });
    let milestone = if checklist.closes(at, task) { Milestone::Done } else { Milestone::Interim };
    let claim = is_begun.then(|| checklist.claim(track, None)).transpose()?;
    Ok(Some(Occasion {
        is_end: checklist.ends(at, task),
        ..Occasion::new(UnitName::Task(task.id.clone()), milestone, claim)
    }))
}

fn in_hand<'c>(checklist: &'c Checklist) -> Option<(usize, &'c Task)> {
    if checklist.is_finished() {
        return None;
    }
    let owing =
        checklist.standing.owed.and_then(|owed| Some((owed.task, checklist.task(owed.task)?)));
    let open = || checklist.with_status(Status::InProgress).find(|(_, task)| task.is_required());
    let next = || wave::next(checklist).into_iter().next();
    checklist.with_status(Status::DoneReview).next().or(owing).or_else(open).or_else(next)
}

/// `set` marks the entries that bring the work to a checkpoint, so the log alone has them.
pub fn taken(before: &Log, after: &Log) -> Vec<Occasion> {
    // A write may begin the log and reach a checkpoint at once.
    let history = History::of(if before.adoption().is_some() { before } else { after });
    let claim = work::claim(&history, None, None);
    let step = |Logged { task, entry }: &Logged| {
        let place = entry.get(Key::At).filter(|_| matches!(entry.event, Event::Moved(_)))?;
        let occasion = Occasion::new(
            UnitName::Task(task.as_ref()?.id.clone()),
            Milestone::Done,
            Some(claim.clone()),
        );
        Some(Occasion { is_end: place == END, ..occasion })
    };
    let mut steps: Vec<_> =
        after.entries.iter().skip(before.entries.len()).filter_map(step).collect();
    steps.dedup_by(|one, other| one.units == other.units);
    steps
}
