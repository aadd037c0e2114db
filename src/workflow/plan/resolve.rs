//! The next action for a plan: its status first, then recovery, then new work.

use super::commands::{Commands, plan_token};
use super::schema::{Field, Key, Section};
use super::state::{Attempt, Plan, STATUS_CHANGE, Task};
use super::values::Status;
use super::{contract, recovery, remarks, sub_agent, wave};
use crate::api::command::Blank;
use crate::api::facts::Asked;
use crate::api::{Action, Guidance, Resolution, Step, StepKind};
use crate::issue::Rule;
use crate::words::preview;

pub fn next(plan: &Plan, commands: &Commands) -> Asked<Guidance> {
    Ok(match plan.status {
        Status::Completed | Status::Cancelled | Status::Superseded => closed(plan),
        Status::Paused => halted(Action::StopAsk, "go on with it", plan, commands),
        Status::Blocked => halted(Action::Blocked, "the blocker is resolved", plan, commands),
        Status::Active if plan.tasks.is_empty() => without_tasks(plan, commands),
        Status::Active if plan.tasks.iter().all(|task| task.is_done) => acceptance(plan, commands),
        Status::Active => under_way(plan, commands)?,
    })
}

fn under_way(plan: &Plan, commands: &Commands) -> Asked<Guidance> {
    let is_apart = |(_, attempt): (&Task, &Attempt)| attempt.is_apart();
    if !plan.attempts().filter(|(task, _)| !task.is_done).any(is_apart) {
        return Ok(recovery::next(plan, commands)?.unwrap_or_else(|| wave::next(plan, commands)));
    }
    let branch = commands.cx.current_branch()?;
    let own = branch.as_deref().filter(|name| plan.value(Key::Branch) != Some(name));
    if let Some((task, attempt)) = own.and_then(|name| sub_agent::own(plan, name)) {
        return sub_agent::next(task, attempt, plan, commands);
    }
    // Attempts that work apart hold nothing up, and their output is seen to on the plan's own branch.
    let is_home = plan.value(Key::Branch).is_none_or(|own| branch.as_deref() == Some(own));
    if !recovery::comes_first(plan, is_home, commands.cx.live) {
        let mut guidance = wave::next(plan, commands);
        if guidance.resolution.action == Action::Start {
            guidance.steps.extend(recovery::at_work_apart(plan));
            return Ok(guidance);
        }
    }
    Ok(recovery::next(plan, commands)?.unwrap_or_else(|| wave::next(plan, commands)))
}

fn with_reason(plan: &Plan) -> String {
    let mut text = format!("the plan is {}", plan.status.name());
    text.extend(
        plan.value(Key::SupersededBy).map(|successor| format!(" by {}", preview(successor, 120))),
    );
    // The answer's remarks have all of a long reason.
    text.extend(remarks::current_reason(plan).map(|reason| format!(": {}", preview(reason, 120))));
    text
}

fn closed(plan: &Plan) -> Guidance {
    let mut reason = with_reason(plan);
    if plan.status == Status::Completed {
        let done = plan.tasks.iter().filter(|task| task.is_done).count();
        let verification =
            plan.verification.map_or("unknown, so not verified", |known| known.name());
        reason += &format!(
            "; {done} of {} tasks are checked; verification: {verification}",
            plan.tasks.len()
        );
        reason.extend(plan.value(Key::Forced).map(|_| "; the close was forced"));
    }
    Resolution { finished: Some(true), ..Resolution::new(Action::ReportAndStop, reason) }.into()
}

fn halted(action: Action, resume: &str, plan: &Plan, commands: &Commands) -> Guidance {
    let choices = vec![
        commands.decide(plan, "resume").why(resume),
        commands.decide(plan, "cancel").blank("reason", Blank::Reason).why("give it up"),
    ];
    Guidance { choices, ..Resolution::new(action, with_reason(plan)).into() }
}

fn without_tasks(plan: &Plan, commands: &Commands) -> Guidance {
    let mut guidance = Guidance::from(Resolution::new(Action::Plan, "the checklist has no tasks"));
    if plan.value(Key::Goal).is_none() {
        guidance
            .help
            .push(commands.set().blank("goal", Blank::Goal).why("say what done looks like"));
    }
    let add = commands.set().blank("add_task", Blank::Title).blank("scope", Blank::Paths);
    guidance.help.push(add.why("once for each task; add --owner sub-agent to delegate it, and --deps for those that it needs"));
    guidance
}

/// The guidance for a plan whose tasks are all checked.
fn acceptance(plan: &Plan, commands: &Commands) -> Guidance {
    if awaits_fix(plan) {
        let log = commands
            .set()
            .blank("bug", Blank::Symptom)
            .blank("cause", Blank::Cause)
            .blank("fix", Blank::Fix)
            .blank("guard", Blank::Guard);
        let reason = "the plan was reopened; fix the bug and log it, or add tasks for the new work";
        return Guidance {
            help: vec![log.why("once it is fixed")],
            ..Resolution::new(Action::Resume, reason).into()
        };
    }
    let mut obstacles = contract::obstacles(plan);
    let unmet = contract::unmet_criteria(plan);
    obstacles.extend(contract::outdated_evidence(plan));
    if obstacles.is_empty() {
        let close = commands
            .set()
            .with("status", "completed")
            .with("if", &plan_token(plan))
            .why("close the plan");
        let resolution = Resolution::new(
            Action::Advance,
            "every task is checked, and the verification is on record",
        );
        let help = commands.verify().into_iter().chain([close]).collect();
        return Guidance { issues: Vec::from_iter(unmet), help, ..resolution.into() };
    }

    let reason = "every task is checked; run the acceptance checks, and ask before any that is costly or destructive";
    let mut guidance = Guidance::from(Resolution::new(Action::Start, reason));
    let breaks = |rule| obstacles.iter().any(|issue| issue.rule == rule);
    let mut hints = recovery::end_attempts_on_checked_tasks(plan, commands);
    if plan.value(Key::Goal).is_none() {
        hints.push(commands.set().blank("goal", Blank::Goal).why("say what done looks like"));
    }
    if breaks(Rule::SummaryMissing) || breaks(Rule::EvidenceMissing) {
        let typed = commands.set().blank("evidence", Blank::Command).blank("result", Blank::Result);
        let run = commands.verify();
        if run.is_none() || contract::failed_evidence(plan).is_some() {
            hints.push(typed.why("for each check that you run"));
        }
        hints.extend(run);
        hints.extend(unmet.iter().map(|_| {
            commands.set().blank("criterion", Blank::Numbers).why("for the criteria that are met")
        }));
        let verify = commands
            .set()
            .with("if", &plan_token(plan))
            .with("verification_status", "verified")
            .blank("summary", Blank::Summary);
        hints.push(verify.why("if all pass; else say partial or not-run, and why"));
    }
    guidance.help = commands.fitting(hints.into_iter());
    let criteria =
        plan.record.criteria.iter().enumerate().filter(|(_, criterion)| !criterion.is_met);
    let criteria = criteria.map(|(at, criterion)| {
        format!("criterion {}: {}", at + 1, preview(&criterion.label.text, 200))
    });
    let others = obstacles
        .into_iter()
        .filter(|issue| issue.rule != Rule::SummaryMissing)
        .map(|issue| issue.message);
    guidance.steps = others.chain(criteria).map(|text| Step::new(StepKind::Work, text)).collect();
    guidance
}

/// Whether the plan was reopened, and no bug has been logged and no task touched since.
fn awaits_fix(plan: &Plan) -> bool {
    let reopening = format!("{STATUS_CHANGE}{}", Status::Active.name());
    let changes = plan.record.rows(Section::Changes).iter().rev();
    let mut since = changes.take_while(|row| !row.get(Field::Change).starts_with(&reopening));
    let has_no_fix =
        |time| plan.record.rows(Section::Bugs).iter().all(|row| row.is_older_than(time));
    plan.value(Key::Reopened).is_some_and(has_no_fix)
        && since.all(|row| row.get(Field::Task).is_empty())
}
