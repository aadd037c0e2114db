//! Which of a plan's steps need the checks. Tasks that are open together share the run at their wave's end.

use super::record::Record;
use super::recovery::is_integrated;
use super::schema::Key;
use super::state::{Plan, Task};
use super::values::{AgentStatus, Owner, Status, Verification};
use super::{contract, units};
use crate::api::UnitName;
use crate::document::text::Text;
use crate::work::checks::{Milestone, Occasion};
use crate::work::claim::Claim;

pub fn ahead(plan: &Plan, id: Option<&str>) -> Option<Occasion> {
    if let Some(id) = id {
        return Some(of_tasks([plan.task(id)?], Milestone::Done, plan));
    }
    let is_verified = plan.verification == Some(Verification::Verified);
    if plan.status.is_closed() {
        return (plan.status == Status::Completed && is_verified).then(|| of_whole(plan));
    }
    if !plan.tasks.is_empty() && plan.tasks.iter().all(|task| task.is_done) {
        // With nothing else in its way, a plan that is not `verified` is about to close as it is.
        return (is_verified || !contract::obstacles(plan).is_empty()).then(|| of_whole(plan));
    }
    let mut tasks: Vec<_> = plan.tasks.iter().filter(|task| is_open(task)).collect();
    if tasks.is_empty() {
        let ready = plan.tasks.iter().filter(|task| plan.is_ready(task));
        tasks.push(ready.min_by_key(|task| (task.wave, task.owner != Owner::Main))?);
    }
    Some(of_tasks(tasks, Milestone::Done, plan))
}

pub fn taken(before: &Record, after: &Record, text: &Text) -> Vec<Occasion> {
    let (was, is) = (Plan::of(before, text), Plan::of(after, text));
    // A task that an earlier version lacks has no state to have left.
    let is_ticked =
        |task: &&Task| task.is_done && was.task(task.id).is_some_and(|old| !old.is_done);
    let milestone = if is.tasks.iter().any(is_open) { Milestone::MidWave } else { Milestone::Done };
    let mut steps: Vec<_> =
        is.tasks.iter().filter(is_ticked).map(|task| of_tasks([task], milestone, &was)).collect();
    let is_claimed = was.verification != is.verification
        || (is.status == Status::Completed && was.status != is.status);
    if is.verification == Some(Verification::Verified) && is_claimed {
        steps.push(of_whole(&was));
    }
    steps
}

/// A blocked attempt may stay for good, so no run waits for it.
fn is_open(task: &Task) -> bool {
    let is_active = task.unresolved().is_some_and(|attempt| attempt.status != AgentStatus::Blocked);
    !task.is_done && (is_active || is_integrated(task))
}

fn of_tasks<'t>(
    tasks: impl IntoIterator<Item = &'t Task<'t>>,
    milestone: Milestone,
    plan: &Plan,
) -> Occasion {
    Occasion {
        units: tasks.into_iter().map(units::name_of).collect(),
        milestone,
        is_end: false,
        ..of_whole(plan)
    }
}

/// A plan is open work from its base on, since the main agent claims no task.
fn of_whole(plan: &Plan) -> Occasion {
    let claim = plan.value(Key::Base).map(Claim::at).unwrap_or_default();
    Occasion { is_end: true, ..Occasion::new(UnitName::Whole, Milestone::Done, Some(claim)) }
}
