//! From a change to the log, and the boxes, that it leads to.

use super::change::Change;
use super::commands::token;
use super::context::{Checklist, NoList, Version};
use super::history::spell_covers;
use super::list::Task;
use super::log::{Log, Logged};
use super::transition::{Effect, TaskMove};
use super::{adoption, decision};
use crate::api::Companion;
use crate::api::config::Gating;
use crate::api::facts::Asked;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::words::{self, quote};
use crate::work::gate::log::{Entry, Event, Key};
use crate::work::gate::{Gate, Status};
use crate::workflow::{Applied, Context, Objection, Revision};

pub fn apply(
    before: &Log,
    change: &Change,
    given: Option<&str>,
    record: &Text,
    cx: &Context,
) -> Asked<Applied<Log>> {
    let mut applied = Applied::new(before.clone());
    match try_to_apply(before, change, given, record, cx, &mut applied) {
        Err(Objection::Halt(halt)) => return Err(halt),
        Err(Objection::Refused(refusals, remedies)) => {
            (applied.refusals, applied.remedies) = (refusals, remedies)
        }
        Ok(()) => {}
    }
    Ok(applied)
}

fn try_to_apply(
    before: &Log,
    change: &Change,
    given: Option<&str>,
    record: &Text,
    cx: &Context,
    applied: &mut Applied<Log>,
) -> Result<(), Objection> {
    let now = cx.now();
    let opened = Checklist::open(before, record, cx)?;
    let now = now?;
    if before.is_cancelled() && !matches!(change, Change::Note(_) | Change::Cancel { .. }) {
        let message = "a person has cancelled this work, so nothing in it moves any more";
        return Err(Issue::new(record.path, Rule::InvalidTransition, message).into());
    }
    let checklist = match (opened, change) {
        (opened, Change::Link(file)) => {
            return relink(file, opened.is_ok(), record, cx, &mut applied.state);
        }
        (Ok(checklist), _) => checklist,
        (Err(_), Change::Note(_) | Change::Cancel { .. }) => {
            let effect = about_the_log(change, before, cx)?;
            if let Some(entry) = effect.entry {
                applied.state.push(None, entry, &now);
            }
            return Ok(());
        }
        (Err(NoList::Unreadable(issue)), _) => return Err(issue.into()),
        (Err(NoList::Missing), _) => return Err(before.file_missing(record).into()),
    };

    // The first write begins the log, and is then judged as any later one would be.
    let mut log = before.clone();
    if !checklist.is_tracked() {
        let is_before_work =
            !matches!(change, Change::Move { to, .. } if to.status != Status::InProgress);
        log.push(None, adoption::entry(&checklist, None, is_before_work)?, &now);
    }
    let checklist = &Checklist::new(checklist.list, Version::WorkTree, &log, record, cx)?;
    let Effect { task, entry, boxes, warnings } = effect_of(change, given, checklist, applied)?;
    let Some(entry) = entry else { return Ok(()) };
    applied.warnings = warnings;
    applied.task_file = boxes.map(|text| Companion { path: checklist.list.path.clone(), text });
    applied.state = log.clone();
    applied.state.push(task, entry, &now);
    Ok(())
}

fn effect_of(
    change: &Change,
    given: Option<&str>,
    checklist: &Checklist,
    applied: &mut Applied<Log>,
) -> Result<Effect, Objection> {
    let waiting = checklist.history.waiting();
    if let (Change::Decide { decision, .. }, Some(track)) = (change, waiting) {
        applied.remember = track.trail.to_remember(Event::Decided(*decision, Some(Gate::Done)));
    }
    let mut date = |revision: usize, words: &str| {
        let previous = revision.checked_sub(1).map(|previous| token(previous, words));
        applied.revision = Some(Revision {
            token: token(revision, words),
            may_be_repeat: given == previous.as_deref(),
            offset: 0,
        });
    };
    match change {
        Change::Move { task, to } => {
            let (at, task) = find(task, checklist)?;
            date(checklist.history.revision_of(task), &task.words);
            TaskMove { at, task, checklist }.set(to)
        }
        Change::Decide { task: id, decision, reason } => {
            // The review that waits is answered under the id that it was presented with, whatever the list has since.
            let is_named =
                |own: &str| id.as_ref().is_none_or(|id| id.trim().eq_ignore_ascii_case(own));
            if let Some(track) = waiting.filter(|track| is_named(track.id)) {
                date(track.revision, track.words);
                return decision::at_gate(track, *decision, reason.as_deref(), checklist);
            }
            let Some(id) = id else {
                return decision::about_all(*decision, reason.as_deref(), checklist);
            };
            let (at, task) = find(id, checklist)?;
            date(checklist.history.revision_of(task), &task.words);
            match waiting.filter(|track| track.is_of(task)) {
                Some(track) => decision::at_gate(track, *decision, reason.as_deref(), checklist),
                None => decision::about_task(at, task, *decision, reason.as_deref(), checklist),
            }
        }
        Change::Regate { gating, reason } => regate(*gating, reason.as_deref(), checklist),
        Change::Cancel { .. }
            if checklist.is_finished() && !checklist.history.log.is_cancelled() =>
        {
            let message = "the work is finished, so there is nothing to cancel";
            Err(Issue::new(&checklist.list.path, Rule::DecisionNotApplicable, message).into())
        }
        Change::Note(_) | Change::Cancel { .. } | Change::Link(_) => {
            about_the_log(change, checklist.history.log, checklist.cx)
        }
    }
}

/// A task by its id, or by `#` and its position.
pub fn find<'c>(id: &str, checklist: &'c Checklist) -> Result<(usize, &'c Task), Issue> {
    let wanted = id.trim().trim_end_matches('.');
    let position =
        wanted.strip_prefix('#').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
    let is_it =
        |(at, task): &(usize, &Task)| Some(*at) == position || task.id.eq_ignore_ascii_case(wanted);
    if let Some(found) = checklist.tasks().find(is_it) {
        return Ok(found);
    }
    let tasks = || checklist.list.tasks.iter();
    let is_namesake =
        |task: &&Task| task.written_id.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
    let namesakes = words::some_of(tasks().filter(is_namesake).map(|task| task.id.as_str()));
    let message = if namesakes.is_empty() {
        format!(
            "there is no task {}; the tasks are {}",
            quote(id),
            words::some_of(tasks().map(|task| task.id.as_str()))
        )
    } else {
        format!("several tasks have the id {}; name one by its position: {namesakes}", quote(id))
    };
    Err(Issue::new(&checklist.list.path, Rule::UnknownTask, message))
}

/// A note or a cancel, which need no list.
fn about_the_log(change: &Change, log: &Log, cx: &Context) -> Result<Effect, Objection> {
    let entry = match change {
        Change::Note(note) => Entry::new(Event::Noted).with(Key::Note, [note]),
        Change::Cancel { reason } if !log.is_cancelled() => {
            Entry::new(Event::Cancelled).with(Key::By, [cx.user()?]).with(Key::Reason, reason)
        }
        _ => return Ok(Effect::default()),
    };
    let is_repeat = log
        .entries
        .last()
        .is_some_and(|Logged { task, entry: last }| task.is_none() && *last == entry);
    Ok(if is_repeat { Effect::default() } else { Effect::logging(None, entry) })
}

fn regate(
    gating: Gating,
    reason: Option<&str>,
    checklist: &Checklist,
) -> Result<Effect, Objection> {
    let chosen = checklist.history.gating().filter(|(_, entry)| entry.get(Key::At).is_none());
    if chosen.is_some_and(|(own, _)| own == gating) {
        return Ok(Effect::default());
    }
    if let Some(track) = checklist.history.waiting() {
        let message = format!("task {} waits at a gate; decide that first", track.id);
        return Err(Issue::new(&checklist.list.path, Rule::DecisionNotApplicable, message).into());
    }
    let ticked = checklist.list.tasks.iter().filter(|task| task.is_ticked);
    let entry =
        Entry::new(Event::Regated).with(Key::Gates, [gating.name()]).with(Key::Reason, reason);
    Ok(Effect::logging(
        None,
        adoption::signed(entry, checklist)?.with(Key::Covers, spell_covers(ticked)),
    ))
}

/// While the file is there, another one could only take its gates away.
fn relink(
    file: &str,
    is_there: bool,
    record: &Text,
    cx: &Context,
    log: &mut Log,
) -> Result<(), Objection> {
    if log.file == file {
        return Ok(());
    }
    if is_there {
        let message =
            format!("the task file {} is still there, so there is nothing to link again", log.file);
        return Err(Issue::new(record.path, Rule::InvalidTransition, message).into());
    }
    log.file = adoption::list_to_link(file, record.path, cx)?.path;
    Ok(())
}
