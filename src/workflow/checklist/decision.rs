//! What a person may decide.

use super::context::Checklist;
use super::history::{Track, spell_covers};
use super::list::Task;
use super::log::TaskName;
use super::transition::Effect;
use crate::api::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::work::gate::log::{Decision, Entry, Event, Key};
use crate::work::gate::moves::changed_since_presented;
use crate::work::gate::{Gate, Status};
use crate::workflow::Objection;

/// Answers the review that waits.
pub fn at_gate(
    track: &Track,
    decision: Decision,
    reason: Option<&str>,
    checklist: &Checklist,
) -> Result<Effect, Objection> {
    if decision == Decision::Approve {
        let is_listed = checklist.task_of(track).is_some();
        let differing = match track.review() {
            Some(review) if is_listed => checklist.changes_since(review, Some(track))?,
            _ => vec![checklist.list.path.clone()],
        };
        if !differing.is_empty() {
            let message = changed_since_presented(track.id, &differing);
            return Err(Issue::new(&checklist.list.path, Rule::UnreviewedFile, message).into());
        }
    }
    let name = TaskName { id: track.id.to_owned(), words: track.words.to_owned() };
    Ok(Effect::logging(
        Some(name),
        signed(Event::Decided(decision, Some(Gate::Done)), reason, checklist)?,
    ))
}

pub fn about_task(
    at: usize,
    task: &Task,
    decision: Decision,
    reason: Option<&str>,
    checklist: &Checklist,
) -> Result<Effect, Objection> {
    let status = checklist.standing.status(at);
    let last = checklist.history.track_of(task).and_then(|track| track.trail.last());
    if last.is_some_and(|last| is_made(last, decision, reason)) {
        return Ok(Effect::default());
    }
    let (applies, needs) = match decision {
        Decision::Skip => (!status.is_finished() && !task.is_group, "is open and has no subtasks"),
        Decision::Changes => (status == Status::Failed, "waits at a gate or has failed"),
        _ => (false, "waits at a gate"),
    };
    if !applies {
        let message = format!(
            "task {} is {}; `{}` is for a task that {needs}",
            task.id,
            status.name(),
            decision.name()
        );
        return Err(checklist.issue(task, Rule::DecisionNotApplicable, message).into());
    }
    Ok(Effect::logging(
        Some(TaskName::of(task)),
        signed(Event::Decided(decision, None), reason, checklist)?,
    ))
}

/// With no task, and no review that waits, a person can only approve the list itself.
pub fn about_all(
    decision: Decision,
    reason: Option<&str>,
    checklist: &Checklist,
) -> Result<Effect, Objection> {
    if decision == Decision::Approve && checklist.unapproved_spec.is_some() {
        let entry = signed(Event::DecidedAll(decision), reason, checklist)?;
        return Ok(Effect::logging(
            None,
            entry.with(Key::Covers, spell_covers(checklist.list.tasks.iter())),
        ));
    }
    if checklist
        .history
        .log
        .entries
        .last()
        .is_some_and(|last| is_made(&last.entry, decision, reason))
    {
        return Ok(Effect::default());
    }
    let message = format!(
        "nothing waits for a person, so there is nothing for `{}` to answer",
        decision.name()
    );
    Err(Issue::new(&checklist.list.path, Rule::DecisionNotApplicable, message).into())
}

fn is_made(last: &Entry, decision: Decision, reason: Option<&str>) -> bool {
    last.event.decision() == Some(decision.name())
        && (reason.is_none() || last.get(Key::Reason) == reason)
}

fn signed(event: Event, reason: Option<&str>, checklist: &Checklist) -> Asked<Entry> {
    Ok(Entry::new(event).with(Key::By, [checklist.cx.user()?]).with(Key::Reason, reason))
}
