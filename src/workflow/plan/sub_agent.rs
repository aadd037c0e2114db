//! The answer on the branch of an attempt, where the reader is the agent that has that one task.

use super::commands::Commands;
use super::guidance::{about, step};
use super::location::LOCATION;
use super::schema::Field;
use super::state::{Attempt, Plan, Task};
use super::values::AgentStatus;
use crate::api::command::{Blank, HintRole};
use crate::api::facts::Asked;
use crate::api::{Action, Guidance, StepKind};
use crate::words::clip;
use crate::workflow::unsaved;

/// The unresolved attempt whose branch this is. One that is still at work comes first.
pub fn own<'p>(plan: &'p Plan, branch: &str) -> Option<(&'p Task<'p>, &'p Attempt<'p>)> {
    let is_own = |(task, attempt): &(&Task, &Attempt)| {
        !task.is_done && attempt.is_unresolved() && attempt.branch() == Some(branch)
    };
    plan.attempts().filter(is_own).min_by_key(|(_, attempt)| !attempt.status.is_live())
}

pub fn next(task: &Task, attempt: &Attempt, plan: &Plan, commands: &Commands) -> Asked<Guidance> {
    let (cx, id) = (commands.cx, task.id);
    let about = |action, reason| {
        let mut guidance = about([task].into_iter(), action, reason);
        guidance.resolution.branch = attempt.branch().map(str::to_owned);
        guidance
    };
    let message = unsaved::message(&format!("report {id} of"), LOCATION.id_of(plan.text.path), cx);
    if !matches!(attempt.status, AgentStatus::Running | AgentStatus::Interrupted) {
        let reason = match attempt.status {
            AgentStatus::Blocked => format!("{id} is blocked; tell whoever runs the plan"),
            _ => format!("{id} is reported; whoever runs the plan reviews and merges this branch"),
        };
        let help = Vec::from_iter(unsaved::commit(&message, plan.text, cx)?);
        return Ok(Guidance { help, ..about(Action::ReportAndStop, reason) });
    }

    let reason = format!("{id} is yours, on this branch; leave the other tasks alone");
    let mut guidance = about(Action::Resume, reason);
    let mut text = clip(&task.title(), cx.limit(200));
    for (label, field) in [("your files", Field::Files), ("checkpoint", Field::Checkpoint)] {
        let cell = attempt.row.text(field);
        if !cell.is_empty() {
            text += &format!("; {label}: {}", clip(&cell, cx.limit(300)));
        }
    }
    guidance.steps.push(step(StepKind::Work, task, text));
    let report =
        commands.report(task, attempt, AgentStatus::Completed).blank("checkpoint", Blank::Report);
    guidance.help.push(report.why("once your work is committed"));
    if !cx.is_ignored(plan.text.path)? {
        let save = unsaved::save(&message, &[plan.text.path], cx);
        guidance.help.push(save.why("save the report").in_role(HintRole::Save));
    }
    Ok(guidance)
}
