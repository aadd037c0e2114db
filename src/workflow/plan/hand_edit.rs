//! The `set`s that an edit of a plan's boxes, attempts and status amounts to. The rest is planning.

use super::schema::Key;
use super::state::{Attempt, Plan, Task};
use super::values::{Status, Verification};
use super::{contract, halt};
use crate::api::command::Blank;
use crate::graph::cell;
use crate::workflow::hand_edit::{Flags, InferredChanges};

pub fn of(before: &Plan, after: &Plan) -> InferredChanges {
    let mut inferred = InferredChanges::default();
    let pairs = after.graph.order().into_iter().filter_map(|at| {
        let new = after.tasks.get(at)?;
        Some((before.task(new.id)?, new))
    });
    let pairs: Vec<_> = pairs.collect();
    let attempts = || {
        pairs.iter().flat_map(|(old, new)| {
            old.attempts.iter().zip(&new.attempts).map(move |pair| (*old, pair))
        })
    };
    let has_moved = before.status != after.status;

    // The commands are listed in the order that `set` would accept: a wave ends, is integrated, and
    // the next begins.
    let sets = &mut inferred.sets;
    if has_moved && halt::against_status(after.status, before.record).is_some() {
        sets.push(status(after));
        return inferred;
    }
    if has_moved && after.status == Status::Active {
        sets.push(status(after));
    }
    if halt::of(before.record) == Some(Status::Blocked)
        && let Some(number) = halt::newly_met(before.record, after.record)
    {
        sets.push(Flags::of("criterion", &number.to_string()));
    }
    for (task, (_, new)) in attempts().filter(|(_, (old, new))| old.status != new.status) {
        sets.push(attempt(task, new).with("agent_status", new.status.name()));
    }
    for (task, (_, new)) in
        attempts().filter(|(_, (old, new))| old.integration != new.integration && new.is_judged())
    {
        sets.push(attempt(task, new).with("integration", new.integration.name()));
    }
    for (old, new) in &pairs {
        sets.extend(new.attempts.iter().skip(old.attempts.len()).map(|new| register(old, new)));
        let word = if new.is_done { "done" } else { "pending" };
        if old.is_done != new.is_done {
            sets.push(Flags::of("task", old.id).with("status", word));
        }
    }
    // A closing edit brings its own summary and evidence, so it is judged as it stands.
    let is_closing = has_moved && after.status == Status::Completed;
    if has_moved && !is_closing && after.status != Status::Active {
        sets.push(status(after));
    }
    if is_closing && let Some(obstacle) = contract::obstacles(after).into_iter().next() {
        inferred.sets.push(status(after));
        inferred.object(obstacle.message);
    }

    let is_newly_verified = after.verification == Some(Verification::Verified)
        && before.verification != after.verification;
    if is_newly_verified && let Some(issue) = contract::lacks_evidence(after) {
        inferred.sets.push(
            Flags::default().asking("evidence", Blank::Command).asking("result", Blank::Text),
        );
        inferred.object(issue.message);
    }
    for old in &before.tasks {
        let kept = after.task(old.id).map_or(0, |new| new.attempts.len());
        if let Some(lost) = old.attempts.iter().skip(kept).find(|lost| lost.is_unresolved()) {
            inferred.sets.push(attempt(old, lost).asking("agent_status", Blank::Status));
            inferred.object(format!(
                "this drops {} from the registry, so its work would be lost",
                lost.describe()
            ));
        }
    }
    inferred
}

fn attempt(task: &Task, attempt: &Attempt) -> Flags {
    Flags::of("task", task.id).with("agent", attempt.agent)
}

fn register(task: &Task, new: &Attempt) -> Flags {
    let mut set = attempt(task, new).with("agent_status", new.status.name());
    if task.attempts.iter().any(|old| old.agent == new.agent) {
        set = set.with("replaces", new.agent);
    }
    if new.names_files() {
        set = set.with("files", &cell::spell_scope(&new.files));
    }
    if new.is_judged() { set.with("integration", new.integration.name()) } else { set }
}

fn status(plan: &Plan) -> Flags {
    let set = Flags::of("status", plan.status.name());
    match (plan.status, plan.value(Key::SupersededBy)) {
        (Status::Paused | Status::Blocked | Status::Cancelled, _) => {
            set.asking("reason", Blank::Why)
        }
        (Status::Superseded, Some(successor)) => set.with("by", successor),
        (Status::Superseded, None) => set.asking("by", Blank::Id),
        _ => set,
    }
}
