//! The reasons and notes that the Change Log has for whoever works on the plan.
//!
//! Tasks run side by side and a halt stops them all, so a reason holds until the plan is closed.

use super::record::Row;
use super::schema::{Field, Key, Section};
use super::state::{EXCEPTION, Plan, REOPENED, RESUMED};
use super::status_log::LoggedStatus;
use super::values::Status;
use crate::api::Remark;

pub fn of(plan: &Plan) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for row in plan.record.rows(Section::Changes) {
        let Some(LoggedStatus { status, reason, .. }) = LoggedStatus::of(row) else {
            remarks.extend(note(row, plan));
            continue;
        };
        if status.is_closed() {
            remarks.clear();
        }
        remarks.extend(reason.map(|reason| Remark::reason(verb(status), &reason)));
    }
    // Another tool, or an edit by hand, gives a reason without logging it.
    if let Some(reason) = current_reason(plan)
        && remarks.iter().all(|remark| remark.text != reason)
    {
        remarks.push(Remark::reason(verb(plan.status), reason));
    }
    Remark::latest(remarks)
}

/// Why the plan has its status.
pub fn current_reason<'a>(plan: &Plan<'a>) -> Option<&'a str> {
    match plan.status {
        Status::Active => None,
        Status::Blocked => {
            plan.value(Key::Reason).or(plan.record.blockers.last().map(String::as_str))
        }
        _ => plan.value(Key::Reason),
    }
}

/// A row about a file or a checked task only says what was done, and is no note.
fn note(row: &Row, plan: &Plan) -> Option<Remark> {
    let change = row.get(Field::Change);
    let is_the_tools = ["", "done", REOPENED].contains(&change)
        || [RESUMED, EXCEPTION].iter().any(|opening| change.starts_with(opening));
    if is_the_tools {
        return None;
    }
    if row.get(Field::Task).is_empty() && row.get(Field::Subject).is_empty() {
        return Some(Remark::note(&row.text(Field::Change)));
    }
    let task = plan.task(row.word(Field::Task))?;
    if task.is_done {
        return None;
    }
    Some(Remark::note(&format!("{}: {}", task.id, row.text(Field::Change))))
}

fn verb(status: Status) -> &'static str {
    match status {
        Status::Active => "resume",
        Status::Paused => "pause",
        Status::Blocked => "block",
        Status::Completed => "close",
        Status::Cancelled => "cancel",
        Status::Superseded => "supersede",
    }
}
