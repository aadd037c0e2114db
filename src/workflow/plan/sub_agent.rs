//! The answer on the branch of an attempt, where the reader is the agent that has that one task.

use super::commands::Commands;
use super::guidance::{about, step};
use super::location::LOCATION;
use super::schema::Field;
use super::state::{Attempt, Plan, Task};
use super::values::{AgentStatus, Integration};
use crate::api::command::{Blank, HintRole};
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, Caption, Guidance, StepKind};
use crate::graph::paths::Claims;
use crate::words::{clip, some_of};
use crate::work::changes;
use crate::workflow::{Context, unsaved};

/// The attempt whose branch this is: one that is at work, or else the latest. Once its task is done, or its output
/// is integrated, the branch is free for another.
pub fn own<'p>(plan: &'p Plan, branch: &str) -> Option<(&'p Task<'p>, &'p Attempt<'p>)> {
    let on_branch = plan.attempts().filter(|(_, attempt)| attempt.branch() == Some(branch));
    let latest = on_branch.max_by_key(|(_, attempt)| (attempt.status.is_live(), attempt.at));
    latest.filter(|(task, attempt)| !task.is_done && attempt.integration != Integration::Integrated)
}

pub fn next(task: &Task, attempt: &Attempt, plan: &Plan, commands: &Commands) -> Asked<Guidance> {
    let (cx, id) = (commands.cx, task.id);
    let about = |action, reason| {
        let mut guidance = about([task].into_iter(), action, reason);
        guidance.resolution.branch = attempt.branch().map(str::to_owned);
        guidance
    };
    let message = unsaved::message(&format!("report {id} of"), LOCATION.id_of(plan.text.path), cx);
    if attempt.status == AgentStatus::Completed && attempt.is_unresolved() {
        let left = uncommitted_files(attempt, cx)?;
        if !left.is_empty() {
            let left = some_of(left.iter().map(String::as_str));
            let reason =
                format!("{id} is reported, but only commits are merged; commit or remove {left}");
            return Ok(about(Action::Resume, reason));
        }
    }
    if !matches!(attempt.status, AgentStatus::Running | AgentStatus::Interrupted) {
        let reason = match attempt.status {
            AgentStatus::Blocked => format!("{id} is blocked; tell whoever runs the plan"),
            _ if !attempt.is_unresolved() => {
                format!("this branch's attempt on {id} has ended, and its output was not taken")
            }
            _ => format!("{id} is reported; whoever runs the plan reviews and merges this branch"),
        };
        let help = Vec::from_iter(unsaved::commit(&message, plan.text, cx)?);
        let mut guidance = Guidance { help, ..about(Action::ReportAndStop, reason) };
        let standing = format!("its attempt is {}", attempt.status.name());
        guidance
            .resolution
            .say(Caption::new(format!("Task {id} awaits whoever runs the plan")).with(&standing));
        return Ok(guidance);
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

fn uncommitted_files(attempt: &Attempt, cx: &Context) -> Asked<Vec<String>> {
    let mut owned = Claims::default();
    owned.add(0, &attempt.files);
    let changed = changes::uncommitted(cx.facts).tolerate()?.unwrap_or_default();
    let paths = changed.into_iter().map(|file| file.path);
    Ok(paths.filter(|path| !owned.allowing(path).is_empty()).collect())
}
