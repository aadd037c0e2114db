//! The stage gate, which runs once every task is complete.

use super::LoopContext;
use super::judgement::Judgement;
use super::step::{Due, Stop};
use crate::api::facts::Asked;
use crate::workflow::task_loop::item::verify_log::STAGE;
use crate::workflow::task_loop::state::verify::{COMMAND_FAILED, PASSED};

/// A project's checks have run for each task, except those that are due only at the end.
pub fn has_stage_gate(context: LoopContext) -> bool {
    !context.item.settings.stage_commands.is_empty()
        || context.cx.config.checks.iter().any(|check| check.is_at_end)
}

pub fn last_step(context: LoopContext<'_>) -> Asked<Due<'_>> {
    if !has_stage_gate(context) {
        return Ok(Due::Finished);
    }
    // Each run's exit code, and whether it saw the work as it now is.
    let (completed, time) = context.run.last_completion;
    let logged = context.item.verify_runs(STAGE, context.cx)?;
    let logged: Vec<_> = logged
        .iter()
        .map(|block| {
            (
                block.exit,
                Some(block.time) > time || (Some(block.time) == time && block.exit == PASSED),
            )
        })
        .collect();
    let noted: Vec<_> =
        context.run.stage_runs.iter().map(|(at, exit)| (*exit, *at > completed)).collect();

    let runs =
        if logged.last().is_some_and(|(_, is_current)| *is_current) { logged } else { noted };
    let failures = runs
        .iter()
        .rev()
        .take_while(|(exit, _)| *exit != PASSED)
        .filter(|(exit, _)| *exit == COMMAND_FAILED);
    Ok(match runs.last() {
        Some((PASSED, true)) => Due::Finished,
        Some((COMMAND_FAILED, true)) if failures.count() > 1 => Due::Stop(
            Stop::Other,
            "the stage gate has failed again; show the error to the person and ask".to_owned(),
        ),
        Some((COMMAND_FAILED, true)) => Due::Decide(Judgement::stage_failed()),
        _ => Due::StageGate,
    })
}
