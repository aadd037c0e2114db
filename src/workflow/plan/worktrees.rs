//! A plan together with what other worktrees have added to it: their attempts, and the tasks that they have done.
//!
//! Rules and answers read this. A write keeps only the rows of the task that it is about.

use super::location::LOCATION;
use super::merge::position;
use super::read;
use super::record::{Record, Row};
use super::schema::{Field, Section};
use super::state::{Plan, Task};
use super::values::Status;
use crate::api::Content;
use crate::api::facts::{Asked, Tolerate};
use crate::document::merge::Sides;
use crate::document::text::Text;
use crate::work::worktrees::{self, Elsewhere, OtherCopy};
use crate::workflow::Context;

/// `None` if no other worktree has changed the plan.
pub fn seen_from_here(own: &Record, text: &Text, cx: &Context) -> Asked<Option<Record>> {
    let copies = worktrees::other_copies(text.path, text.content, cx)?;
    if copies.is_empty() {
        return Ok(None);
    }
    let mut seen = own.clone();
    for OtherCopy { place, text: copy, base } in &copies {
        let Some(theirs) = record_in(text.path, copy) else { continue };
        let base = base.as_ref().and_then(|base| record_in(text.path, base)).unwrap_or_default();
        let so_far = seen.clone();
        let plans =
            Sides { base: &base, ours: &so_far, theirs: &theirs }.map(|one| Plan::of(one, text));
        if matches!(plans.theirs.status, Status::Cancelled | Status::Superseded) {
            continue;
        }
        for task in plans.ours.tasks.iter().filter(|task| !task.is_done) {
            let tasks = plans.as_ref().map(|plan| plan.task(task.id));
            let positions = tasks.part(|task| Some(position(task)));
            if let Some(theirs) = tasks.theirs
                && worktrees::is_ahead(positions.as_ref().map(Option::as_ref))
            {
                take_over(task, theirs, place, &mut seen);
            }
        }
    }
    Ok(Some(seen))
}

fn take_over(ours: &Task, theirs: &Task, place: &Elsewhere, seen: &mut Record) {
    let offset = seen.section_offset(Section::Registry).unwrap_or_default();
    let elsewhere = Some(place.clone());
    if theirs.is_done
        && let Some(row) = rows_of(seen, Section::Checklist).and_then(|rows| rows.get_mut(ours.at))
    {
        row.elsewhere.clone_from(&elsewhere);
    }
    let Some(registry) = rows_of(seen, Section::Registry) else { return };
    for (number, attempt) in theirs.attempts.iter().enumerate() {
        let mut row = Row { offset, elsewhere: elsewhere.clone(), ..attempt.row.clone() };
        // Those offsets are in the other worktree's text.
        row.cells.iter_mut().for_each(|(_, cell)| cell.offset.0 = 0);
        match ours.attempts.get(number).and_then(|own| registry.get_mut(own.at)) {
            Some(own) if *own == row => {}
            Some(own) => *own = Row { offset: own.offset, ..row },
            None => registry.push(row),
        }
    }
}

/// Takes the other worktrees' rows out of a changed plan again, but for the attempts on the task that is `kept`.
pub fn without_others(mut changed: Record, own: &Record, kept: Option<&str>) -> Record {
    let Some(registry) = rows_of(&mut changed, Section::Registry) else { return changed };
    let is_kept = |row: &Row| {
        row.elsewhere.is_none()
            || kept.is_some_and(|id| row.word(Field::Task).eq_ignore_ascii_case(id))
    };
    let rows = std::mem::take(registry).into_iter().enumerate();
    let original = |at: usize| own.rows(Section::Registry).get(at).cloned();
    registry
        .extend(rows.filter_map(|(at, row)| if is_kept(&row) { Some(row) } else { original(at) }));
    changed
}

/// The ids of the tasks in the plan's copies on other branches and in other worktrees. A new task must not have
/// one of them, or the copies could not be merged.
pub fn ids_elsewhere(text: &Text, cx: &Context) -> Asked<Vec<String>> {
    let versions = cx.facts.versions(text.path).tolerate();
    let copies =
        worktrees::other_copies(text.path, text.content, cx).tolerate()?.unwrap_or_default();
    let committed = versions?.unwrap_or_default().into_iter().map(|version| version.text);
    let texts = committed.chain(copies.into_iter().map(|copy| copy.text));
    let records: Vec<_> = texts.filter_map(|copy| record_in(text.path, &copy)).collect();
    let rows = records.iter().flat_map(|record| record.rows(Section::Checklist));
    Ok(rows.map(|row| row.word(Field::Task).to_owned()).collect())
}

fn record_in(path: &str, text: &Content) -> Option<Record> {
    read::read(&LOCATION.parse(path, text).ok()?).ok()
}

fn rows_of(record: &mut Record, section: Section) -> Option<&mut Vec<Row>> {
    record.tables.get_mut(section as usize)
}
