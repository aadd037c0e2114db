//! Whether what a line claims is borne out by the verify log, the test cases and the run.

use crate::api::facts::Asked;
use crate::issue::Rule;
use crate::workflow::task_loop::ledger::Entry;
use crate::workflow::task_loop::ledger::event::{Event, TaskEvent};
use crate::workflow::task_loop::schedule::phase::Phase;
use crate::workflow::task_loop::schedule::{Board, LoopContext, ScheduledTask};
use crate::workflow::task_loop::state::verify::BAD_INPUT;

pub enum Credibility {
    Sound,
    Doubtful((Rule, String)),
    False((Rule, String)),
}

pub fn weigh(entry: &Entry, board: &Board) -> Asked<Credibility> {
    let Event::Task(id, fact) = &entry.event else { return Ok(Credibility::Sound) };
    let Some(one) = board.standing(id) else { return Ok(Credibility::Sound) };
    Ok(match (fact, &one.phase) {
        (TaskEvent::VerifyDone(code), _) => exit_code(*code, entry, one, board.context)?,
        (TaskEvent::Complete(_), Phase::Settled(settled))
            if settled.parked > 0 && entry.body().contains("review clean") =>
        {
            let message =
                format!("{id} has no clean review; its line must say `{} parked`", settled.parked);
            Credibility::False((Rule::NotEarned, message))
        }
        (TaskEvent::NoTestWriter, _)
            if one.task.has_test_writer && board.context.item.plan.has_cases =>
        {
            Credibility::Doubtful((
                Rule::NotDue,
                format!("{id} has a Unit or Integration case, which is a test-writer's"),
            ))
        }
        _ => Credibility::Sound,
    })
}

/// The first run since the verify was started gives its exit code.
fn exit_code(
    code: u32,
    entry: &Entry,
    one: &ScheduledTask,
    context: LoopContext,
) -> Asked<Credibility> {
    let Some(verify) = &one.track.verify else { return Ok(Credibility::Sound) };
    let is_earlier_end =
        |earlier: &&Entry| earlier.at < verify.at && earlier.event.shape() == entry.event.shape();
    let earlier_end = context.ledger.entries.iter().rfind(is_earlier_end).and_then(|end| end.time);
    let mut runs = context.item.verify_runs(one.id(), context.cx)?;
    runs.retain(|run| (verify.time..=entry.time).contains(&Some(run.time)));
    // A run from the same second in which the last verify ended may belong to that verify.
    let mut own = runs.iter().filter(|run| Some(run.time) > earlier_end);
    let first = own.clone().find(|run| run.exit != BAD_INPUT).or(own.next());
    let is_borne_out = runs
        .iter()
        .any(|run| run.exit == code && (code == BAD_INPUT || Some(run.time) <= earlier_end));
    let has_commands = !context.item.settings.task_commands.is_empty()
        || context.cx.config.checks.iter().any(|check| !check.is_at_end);
    let log = context.item.log_of(one.id());
    Ok(match first {
        _ if is_borne_out => Credibility::Sound,
        Some(run) if run.exit != code => Credibility::False((
            Rule::NotLogged,
            format!("{log} has exit={} for this verify", run.exit),
        )),
        None if code == 0 && has_commands => Credibility::Doubtful((
            Rule::NotLogged,
            format!(
                "{log} has no run for this verify, and no other command's pass stands in for `loop verify`"
            ),
        )),
        _ => Credibility::Sound,
    })
}
