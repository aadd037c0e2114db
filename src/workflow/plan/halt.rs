//! A paused or blocked plan waits for a person, and only their decision moves it on.

use super::record::Record;
use super::schema::Key;
use super::state::Plan;
use super::status_log::LoggedStatus;
use super::values::Status;
use crate::api::facts::Asked;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::work::{Context, HaltMarks, Work};

/// The status that waits for a person. One that cannot be read is none, so that `set` can repair it.
pub fn of(record: &Record) -> Option<Status> {
    Status::read(record.get(Key::Status))
        .filter(|status| matches!(status, Status::Paused | Status::Blocked))
}

/// Why `set` may not give the plan this status. It may block a paused plan, and reword a reason.
pub fn against_status(status: Status, record: &Record) -> Option<(Rule, String)> {
    let halt = of(record)?;
    if status == halt || status == Status::Blocked {
        return None;
    }
    if (halt, status) == (Status::Blocked, Status::Completed) {
        let message = "the plan is blocked, so it is not closed until a person has resumed it";
        return Some((Rule::PlanNotActive, message.to_owned()));
    }
    let message = format!(
        "the plan is {}, and only a person lifts that, with `decide`; give them its choices",
        halt.name()
    );
    Some((Rule::DecisionRequired, message))
}

/// Why no task or criterion may be ticked.
pub fn against_ticks(before: &Plan, after: &Plan) -> Option<Issue> {
    if of(before.record) != Some(Status::Blocked) {
        return None;
    }
    let was_done = |at: usize| before.tasks.get(at).is_some_and(|task| task.is_done);
    let ticks_task = after.tasks.iter().any(|task| task.is_done && !was_done(task.at));
    if !ticks_task && newly_met(before.record, after.record).is_none() {
        return None;
    }
    let message = "the plan is blocked, so nothing is ticked until a person has resumed it";
    Some(before.text.issue(before.record.offset(Key::Status), Rule::PlanNotActive, message))
}

/// The number of the first criterion that only the later record has ticked.
pub fn newly_met(before: &Record, after: &Record) -> Option<usize> {
    let met = |record: &Record| record.criteria.iter().filter(|one| one.is_met).count();
    if met(after) <= met(before) {
        return None;
    }
    let was_met = |at: usize| before.criteria.get(at).is_some_and(|old| old.is_met);
    (1..)
        .zip(&after.criteria)
        .find(|(number, new)| new.is_met && !was_met(number - 1))
        .map(|(number, _)| number)
}

/// Reports a commit that ends a block with no decision in the Change Log. The block may be in the
/// earlier record, or may have been logged since.
pub fn lifted_by_hand(before: &Record, after: &Record, text: &Text) -> Option<Issue> {
    if of(after) == Some(Status::Blocked) {
        return None;
    }
    let (old, new) = (LoggedStatus::all(before), LoggedStatus::all(after));
    let decisions = |log: &[LoggedStatus]| log.iter().filter(|row| row.is_decision).count();
    let is_undecided = of(before) == Some(Status::Blocked) && decisions(&new) <= decisions(&old);
    let ends_with_a_block =
        new.len() > old.len() && new.last().is_some_and(|row| row.status == Status::Blocked);
    if !is_undecided && !ends_with_a_block {
        return None;
    }
    let message = "the plan was blocked, and the Change Log has no decision that lifts that; put `status: blocked` back, and have a person `decide` to resume or cancel it";
    Some(text.issue(after.offset(Key::Status), Rule::DecisionRequired, message))
}

/// A plan that names its branch holds that one, and those of its attempts.
pub fn may_hold(record: &Record, text: &Text, cx: &Context) -> Asked<bool> {
    let Some(status) = of(record) else { return Ok(false) };
    let halt = format!("status: {}", status.name());
    let marks = HaltMarks { halt: &halt, claims: &["plan_id:", "| running"] };
    let (plan, here) = (Plan::of(record, text), cx.current_branch()?);
    let of_attempts = plan.attempts().filter_map(|(_, attempt)| attempt.branch());
    let is_elsewhere = plan.value(Key::Branch).zip(here).is_some_and(|(own, here)| {
        own != here && of_attempts.into_iter().all(|branch| branch != here)
    });
    Ok(!is_elsewhere && Work::of(text.path, cx).is_users_on_this_branch(text.content, &marks)?)
}
