//! Sums up what is due as one action, with its reason.

use super::answer::StepMode;
use super::ledger::event::Seat;
use super::schedule::step::{Due, DueStep, Offer, Stop};
use super::schedule::{Board, ScheduledTask};
use crate::api::{Action, Resolution};
use crate::words::some_of;

pub fn of(board: &Board, due: &[DueStep], is_resumed: bool) -> Resolution {
    let total = board.tasks.len();
    let count = format!("{} of {total} tasks complete", total - board.incomplete().count());
    let name = |(one, seat): (&ScheduledTask, Option<Seat>)| {
        format!("{} {}", one.id(), seat.map_or("verify", Seat::name))
    };
    let in_flight: Vec<_> = board.in_flight().map(name).collect();
    let seats = some_of(in_flight.iter().map(String::as_str));
    let standing = match in_flight.is_empty() {
        true => count.clone(),
        false if is_resumed => format!("{count}; lost: {seats}"),
        false => format!("{count}; in flight: {seats}"),
    };
    let about = |task: Option<&str>| task.map_or(String::new(), |task| format!("{task}: "));
    let (action, reason) = match due.first().map(|step| (&step.due, step.task)) {
        Some((Due::Stop(Stop::CapReached { .. }, why), task)) => {
            (Action::Blocked, about(task) + why)
        }
        Some((Due::Stop(_, why), task)) => (Action::StopAsk, about(task) + why),
        Some((Due::Finished, _)) => (Action::ReportAndStop, count),
        Some((Due::Decide(judgement), task)) => (
            Action::Resume,
            format!("{}{} needs your ruling; {standing}", about(task), judgement.rule),
        ),
        None | Some((Due::Wait(..), _)) => (
            Action::Resume,
            format!("{standing}; wait for a report, or ask with --resume if they are lost"),
        ),
        _ if is_resumed && !in_flight.is_empty() => (Action::Resume, standing),
        Some((Due::Dispatch(Offer { mode: StepMode::New, round: None, seat, .. }), _))
            if *seat != Seat::Reviewer =>
        {
            (Action::Start, standing)
        }
        Some((Due::Dispatch(_) | Due::Verify { .. }, _)) => (Action::Resume, standing),
        Some((Due::Write(_) | Due::Queue(_) | Due::Complete(_) | Due::StageGate, _)) => {
            (Action::Advance, standing)
        }
    };
    let mut seen = rustc_hash::FxHashSet::default();
    let acting = due.iter().filter(|step| !matches!(step.due, Due::Wait(..) | Due::Queue(_)));
    let tasks: Vec<_> = acting
        .filter_map(|step| step.task)
        .filter(|task| seen.insert(*task))
        .map(str::to_owned)
        .collect();
    Resolution {
        tasks: Some(tasks).filter(|tasks| !tasks.is_empty()),
        finished: (action == Action::ReportAndStop).then_some(true),
        ..Resolution::new(action, reason)
    }
}
