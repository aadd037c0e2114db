//! Rows that were edited by hand into a state that the tool would have refused.

use rustc_hash::{FxHashMap, FxHashSet};

use super::context::ProgressContext;
use super::link::Link;
use super::pause_rules;
use super::state::{Progress, Task};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::words;
use crate::work::gate::log::{Decision, Event};
use crate::work::gate::{Gate, Gates, Status};

/// A row that has left the log behind, and a gate with it.
pub struct Bypass<'a> {
    pub task: &'a Task,
    gate: Gate,
    /// Where the log has the task.
    pub logged: Status,
}

/// A row that the log has never followed may be older than the log, and is taken at its word.
pub fn logged_status(task: &Task, progress: &Progress) -> Option<Status> {
    task.trail.logged_status().or(progress.is_logged_from_the_start().then_some(Status::Pending))
}

impl<'a> Bypass<'a> {
    pub fn all(progress: &'a Progress, link: &Link) -> Vec<Self> {
        let tasks = if progress.is_cancelled() { &[][..] } else { &progress.tasks };
        tasks.iter().filter_map(|task| Self::of(task, progress, link)).collect()
    }

    pub fn of(task: &'a Task, progress: &Progress, link: &Link) -> Option<Self> {
        let logged = logged_status(task, progress).filter(|logged| *logged != task.status)?;
        let next = link.gates(task).without(task.trail.passed()).first();
        let gate = match task.status {
            _ if logged.gate().is_some() => logged.gate(),
            Status::CodeReview | Status::Done => next,
            // The work that it has begun would be free to commit.
            Status::Pending | Status::Skipped if logged == Status::InProgress => next,
            Status::DoneReview => next.filter(|gate| *gate == Gate::Test),
            _ => None,
        }?;
        Some(Self { task, gate, logged })
    }

    pub fn issue(&self, text: &Text) -> Issue {
        unapproved(self.task, self.gate, self.logged, text)
    }
}

/// The rows that went past a gate by hand since `before`, and that the log alone does not give away.
pub fn hand_edits(before: &Progress, context: &ProgressContext) -> Vec<Issue> {
    let by_id: FxHashMap<_, _> = before.tasks.iter().map(|task| (task.id.as_str(), task)).collect();
    let finished =
        before.tasks.iter().filter(|task| task.status.is_committed() || task.status.is_finished());
    let settled: FxHashSet<_> = finished.map(|task| task.title.as_str()).collect();
    let hand_edit = |task: &Task| {
        let old = by_id.get(task.id.as_str());
        let was = old.map_or(Status::Pending, |old| old.status);
        let is_renumbered =
            old.is_none_or(|old| old.title != task.title) && settled.contains(task.title.as_str());
        if was == task.status
            || was.is_committed()
            || is_renumbered
            || Bypass::of(task, context.progress, &context.link).is_some()
        {
            return None;
        }
        let gates = context.link.gates(task) | old.map_or(Gates::NONE, |old| old.own_gates());
        let gate = gates.without(task.trail.passed()).first()?;
        let is_decided = task
            .trail
            .last()
            .is_some_and(|last| matches!(last.event, Event::Decided(Decision::Skip, _)));
        match task.status {
            Status::CodeReview | Status::Done => Some(unapproved(task, gate, was, context.text)),
            Status::Skipped if !is_decided => {
                let message = format!(
                    "task {} is gated and was edited to skipped, which is a person's to decide with `decide skip`",
                    task.id
                );
                Some(context.text.issue(task.offset(), Rule::GateBypassed, message).warning())
            }
            _ => None,
        }
    };
    let mut issues: Vec<_> = context.progress.tasks.iter().filter_map(hand_edit).collect();
    if issues.is_empty() {
        issues = claims_lost(before, context);
    }
    issues.extend(pause_rules::passed_by_hand(before, context));
    issues
}

/// The started tasks of `before` that have since lost their row, their claim or a gate.
fn claims_lost(before: &Progress, context: &ProgressContext) -> Vec<Issue> {
    let tasks = &context.progress.tasks;
    let lost = |old: &Task| {
        let gates = context.link.gates(old);
        let new = tasks.iter().find(|task| task.id == old.id);
        let has_claim =
            |new: &&Task| old.trail.start().is_none_or(|start| new.trail.contains(start));
        let what = match new.filter(has_claim) {
            _ if gates == Gates::NONE => return None,
            None if old.trail.is_empty() && tasks.iter().any(|task| task.name() == old.name()) => {
                return None;
            }
            None if new.is_none() => "row".to_owned(),
            None => "claim in the Gate Log".to_owned(),
            Some(new) if !new.status.is_open() && new.status != Status::Failed => return None,
            Some(new) => {
                let gate =
                    gates.without(context.link.gates(new)).without(new.trail.passed()).first()?;
                format!("{} gate", gate.name())
            }
        };
        Some(taken_away(&what, old, new.map_or(0, Task::offset), context))
    };
    if context.progress.is_cancelled() {
        Vec::new()
    } else {
        before.under_way().filter_map(lost).collect()
    }
}

/// The started tasks with a gate that neither their row nor the plan names any longer.
pub fn gates_taken_away(context: &ProgressContext) -> Vec<Issue> {
    let lost = |task: &Task| {
        let planned = match &context.link {
            Link::Found(plan) => plan.section(&task.id).map(|section| section.gates()),
            Link::Unlinked if !context.progress.is_waived() => None,
            Link::Unlinked | Link::Broken(_) => return None,
        };
        let named = task.labels().unwrap_or_default() | planned.unwrap_or_default();
        let gate =
            task.trail.gates_at_start().without(named).without(task.trail.passed()).first()?;
        Some(taken_away(&format!("{} gate", gate.name()), task, task.offset(), context))
    };
    context.progress.under_way().filter_map(lost).collect()
}

fn taken_away(what: &str, task: &Task, offset: usize, context: &ProgressContext) -> Issue {
    let message = format!(
        "task {} is started, and its {what} was edited away, which would free its work unseen; put that back, or have a person `decide` to skip the task or cancel the record",
        task.id
    );
    context.text.issue(offset, Rule::GateBypassed, message)
}

fn unapproved(task: &Task, gate: Gate, was: Status, text: &Text) -> Issue {
    let message = format!(
        "task {} was edited to {} with no approval of its {} gate on record, and only a person's `decide` passes a gate; put it back to {}",
        task.id,
        task.status.name(),
        gate.name(),
        was.name()
    );
    text.issue(task.offset(), Rule::GateBypassed, message)
}

pub fn several_open(progress: &Progress, text: &Text) -> Option<Issue> {
    let open: Vec<_> = progress.under_way().filter(|task| task.status.is_open()).collect();
    let second = open.get(1)?;
    let ids = words::some_of(open.iter().map(|task| task.id.as_str()));
    let message = format!(
        "tasks {ids} are open at once, so a review could not tell their work apart; put all but one back to pending"
    );
    Some(text.issue(second.offset(), Rule::SecondTask, message))
}
