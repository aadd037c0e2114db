//! Boxes that were ticked by hand. The tools tell agents to do that, so it is a fault only where `set` would refuse.

use super::context::Checklist;
use super::history::Track;
use super::list::{Task, TaskList};
use super::log::Log;
use super::standing::{Lack, Owed};
use super::{finding, rewording};
use crate::api::Content;
use crate::api::config::Gating;
use crate::api::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::work::gate::Status;
use crate::workflow::Context;
use crate::workflow::hand_edit::{Flags, InferredChanges};

/// What is wrong with a task's tick, in words that follow its id.
pub fn fault(at: usize, checklist: &Checklist) -> Option<(Rule, String)> {
    let Checklist { standing, history, list, .. } = checklist;
    let task = checklist.task(at).filter(|task| task.is_ticked && !task.is_group)?;
    let is_by_set = history.track_of(task).is_some_and(Track::is_ticked_by_set);
    if is_by_set || history.log.is_cancelled() {
        return None;
    }
    let unapproved = || {
        (Rule::GateBypassed, "is ticked past a gate that is not approved, and only a person's `decide` passes a gate".to_owned())
    };
    if standing.status(at) == Status::DoneReview {
        return Some(unapproved());
    }
    match standing.owed.filter(|owed| crosses(at, task, *owed, checklist)).map(|owed| owed.lack) {
        Some(Lack::Approval) => return Some(unapproved()),
        Some(Lack::Checks) => {
            return Some((
                Rule::ChecksNotRun,
                "is ticked past a checkpoint that has no pass of the checks".to_owned(),
            ));
        }
        None if standing.is_covered(at) => return None,
        None if checklist.gating == Gating::Tasks => return Some(unapproved()),
        None => {}
    }
    if let Some(why) = &checklist.unapproved_spec {
        return Some((Rule::DecisionRequired, format!("is ticked, but {why}")));
    }
    let first = checklist.task(standing.awaited_by(task, list)?)?;
    Some((
        Rule::DependencyOpen,
        format!(
            "is ticked ahead of task {}, which comes first and which only a person may skip",
            first.id
        ),
    ))
}

/// A stretch that a person's skip has completed was reached by no tick.
fn crosses(at: usize, task: &Task, owed: Owed, checklist: &Checklist) -> bool {
    let Some(owing) = checklist.task(owed.task) else { return false };
    let is_skipped = |(at, _): (usize, &Task)| checklist.standing.status(at) == Status::Skipped;
    if at == owed.task {
        return checklist.gating == Gating::Tasks
            || !checklist.list.stretch(owing.stretch).any(is_skipped);
    }
    task.stretch > owing.stretch && !checklist.standing.is_covered(at)
}

/// What is wrong with the file's ticks as they stand, each kind of fault once. A task that was put in above a ticked one
/// looks like a tick out of order, so that is only a warning here.
pub fn issues(checklist: &Checklist) -> Vec<Issue> {
    let mut issues: Vec<Issue> = Vec::new();
    for (at, task) in checklist.tasks().filter(|(_, task)| task.is_ticked) {
        let open_child = checklist
            .standing
            .first_open_in(at..task.end)
            .filter(|_| task.is_group)
            .and_then(|at| checklist.task(at));
        let (rule, what) = match (open_child, fault(at, checklist)) {
            (Some(child), _) => {
                (Rule::OutOfOrder, format!("is ticked, though its subtask {} is not", child.id))
            }
            (None, Some(fault)) if checklist.is_tracked() => fault,
            _ => continue,
        };
        if issues.iter().all(|issue| issue.rule != rule) {
            let issue = checklist.issue(task, rule, format!("task {} {what}", task.id));
            issues.push(if matches!(rule, Rule::GateBypassed | Rule::ChecksNotRun) {
                issue
            } else {
                issue.warning()
            });
        }
    }
    issues
}

/// The `set`s that would make an edit's ticks, and the edited text without those ticks.
pub fn infer(
    log: &Log,
    edited: &Content,
    cx: &Context,
) -> Asked<Option<(InferredChanges, Content)>> {
    let Some((path, content)) = finding::open(&log.file, cx)? else { return Ok(None) };
    // Only an edit can mend a broken file, so that takes any.
    let Ok(before) = TaskList::read(&path, &content) else { return Ok(None) };
    let mut inferred = InferredChanges::default();
    let after = match TaskList::read(&path, edited) {
        Ok(after) => after,
        Err(issue) => {
            inferred.object(format!("the tasks could no longer be read: {}", issue.message));
            return Ok(Some((inferred, edited.clone())));
        }
    };
    let mut ticks = rewording::new_ticks(Some(&before), &after);
    let without_ticks = Content::Text(after.with_boxes(&ticks, false));
    // A parent comes after its subtasks.
    ticks.sort_by_key(|at| after.tasks.get(*at).map(|task| (task.is_group, task.step)));
    let tasks = ticks.iter().filter_map(|at| after.tasks.get(*at));
    inferred
        .sets
        .extend(tasks.map(|task| Flags::of("task", &task.id).with("status", Status::Done.name())));
    Ok(Some((inferred, without_ticks)))
}
