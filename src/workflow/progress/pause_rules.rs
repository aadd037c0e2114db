//! What is said, and what may be done, at a stop of the whole file.

use super::commands::Commands;
use super::context::ProgressContext;
use super::pause::{DONE, Pause, SHIP_PAUSED};
use super::state::Progress;
use crate::api::command::Blank;
use crate::api::{Action, Caption, Guidance, Resolution};
use crate::issue::{Issue, Rule};
use crate::work::gate::log::{Decision, Entry, Event, Key};
use crate::workflow::Objection;

pub fn waiting(pause: Pause, progress: &Progress, commands: &Commands) -> Guidance {
    let (headline, reason, approval) = match pause {
        Pause::Setup => (
            "The setup awaits your review",
            "the setup waits for a person, and no task starts before that; carry out the plan's Setup section, then present the result and the choices",
            "let the work start",
        ),
        Pause::Ship => (
            "The whole feature awaits your review",
            "the whole feature waits for a person; present its review and the choices",
            "let it ship",
        ),
    };
    let decide = |decision: Decision| {
        commands.handoff("decide").decision(decision.name()).with("if", &progress.pause_token())
    };
    let choices = vec![
        decide(Decision::Approve).why(approval),
        decide(Decision::Changes).blank("reason", Blank::Reason).why("ask for changes"),
    ];
    Guidance {
        choices,
        ..Resolution::new(Action::ReportAndStop, reason).saying(Caption::new(headline)).into()
    }
}

/// The answer once every row has ended, while `Feature phase:` is not yet `done`.
pub fn reviewing(progress: &Progress, commands: &Commands) -> Guidance {
    let reason = "every task has ended; review the feature as a whole, then stop for a person";
    let pause = commands
        .handoff("set")
        .with("feature_phase", SHIP_PAUSED)
        .with("if", &progress.pause_token());
    Guidance {
        help: vec![pause.why("once that review is through")],
        ..Resolution::new(Action::Resume, reason).into()
    }
}

/// Brings the file to its last stop.
pub fn enter_ship(context: &ProgressContext, after: &mut Progress) -> Result<(), Objection> {
    let progress = context.progress;
    if progress.pause() == Some(Pause::Ship) {
        return Ok(());
    }
    if progress.is_finished()
        || !progress.has_phase_left()
        || progress.ended() < progress.tasks.len()
    {
        let message = "only a file with a `Feature phase:` line stops to ship, and only once every task has ended";
        return Err(issue(Pause::Ship, Rule::InvalidTransition, message.to_owned(), context).into());
    }
    after.phase = Some(SHIP_PAUSED.to_owned());
    Ok(())
}

/// The entry for a person's decision at the stop in hand, or `None` for a repeat.
pub fn decide(
    decision: Decision,
    reason: Option<&str>,
    context: &ProgressContext,
    after: &mut Progress,
) -> Result<Option<Entry>, Objection> {
    let progress = context.progress;
    let Some(pause) = progress.pause() else {
        let is_repeated = |last: &Entry| {
            last.event == Event::DecidedAll(decision)
                && (reason.is_none() || last.get(Key::Reason) == reason)
        };
        // Where a task waits, the person means that task, and must not be told that all is well.
        let has_waiting_task = progress.tasks.iter().any(|task| task.status.gate().is_some());
        if !has_waiting_task && progress.decided_for_all().last().is_some_and(is_repeated) {
            return Ok(None);
        }
        let message = format!(
            "the file as a whole waits for no decision; for a task, `{}` needs --task",
            decision.name()
        );
        return Err(issue(Pause::Ship, Rule::DecisionNotApplicable, message, context).into());
    };
    match (pause, decision) {
        (Pause::Setup, Decision::Approve) => after.setup = Some(DONE.to_owned()),
        (Pause::Setup, _) => {}
        (Pause::Ship, Decision::Approve) if progress.ended() == progress.tasks.len() => {
            after.phase = Some(DONE.to_owned());
        }
        (Pause::Ship, _) => after.follow_rows(),
    }
    let entry = Entry::new(Event::DecidedAll(decision)).with(Key::At, [pause.name()]);
    Ok(Some(entry.with(Key::By, [context.cx.user()?]).with(Key::Reason, reason)))
}

/// In a file that `init` made, a stop that is behind it with no approval in the log was edited away.
pub fn bypassed(context: &ProgressContext) -> Option<Issue> {
    let progress = context.progress;
    let needs_setup = context.link.plan().is_some_and(|plan| plan.has_setup)
        && progress.setup.is_some()
        && progress.pause() != Some(Pause::Setup)
        && progress.tasks.iter().all(|task| task.trail.is_empty());
    let is_shipped = progress.phase.is_some() && !progress.has_phase_left();
    let pause = [(Pause::Setup, needs_setup), (Pause::Ship, is_shipped)]
        .into_iter()
        .find(|(_, is_past)| *is_past)?
        .0;
    let is_approval = |entry: &Entry| {
        entry.event == Event::DecidedAll(Decision::Approve)
            && entry.get(Key::At) == Some(pause.name())
    };
    let is_decided = progress.is_cancelled() || progress.events.iter().any(is_approval);
    (progress.is_logged_from_the_start() && !is_decided).then(|| edited_past(pause, context))
}

/// An error if the file has got past one of its stops since `before`, with no decision on record.
pub fn passed_by_hand(before: &Progress, context: &ProgressContext) -> Option<Issue> {
    let after = context.progress;
    let is_shipped = before.has_phase_left() && !after.has_phase_left();
    let left = before.pause().filter(|pause| after.pause() != Some(*pause));
    let pause = left.or(is_shipped.then_some(Pause::Ship))?;
    let mut decided = after.decided_for_all().skip(before.decided_for_all().count());
    if after.is_cancelled() || decided.any(|entry| entry.get(Key::At) == Some(pause.name())) {
        return None;
    }
    Some(edited_past(pause, context))
}

fn edited_past(pause: Pause, context: &ProgressContext) -> Issue {
    let message = format!(
        "the file was edited past its {} with no approval on record, and only a person's `decide` passes a gate; put the line back",
        pause.name()
    );
    issue(pause, Rule::GateBypassed, message, context)
}

fn issue(pause: Pause, rule: Rule, message: String, context: &ProgressContext) -> Issue {
    context.text.issue(context.progress.offset_of(pause), rule, message)
}
