//! A loop as `--full` gives it.

use serde::Serialize;

use super::ledger::NEVER;
use super::ledger::event::Seat;
use super::schedule::phase::Phase;
use super::schedule::{Board, ScheduledTask};
use crate::api::facts::Asked;
use crate::words::short_hash;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LoopState {
    pub plan: String,
    /// How many developers may be in flight, after every ruling that is owed.
    pub cap: usize,
    pub ceiling: usize,
    /// Empty with `resume`, which takes them all as lost.
    pub in_flight: Vec<InFlight>,
    pub tasks: Vec<LoopTask>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct InFlight {
    pub task: String,
    /// A seat, or `verify`.
    pub seat: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LoopTask {
    pub id: String,
    pub title: String,
    pub status: LoopTaskStatus,
    pub deps: Vec<String>,
    pub wave: usize,
    pub rounds: u32,
    pub commits: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LoopTaskStatus {
    Pending,
    Open,
    /// By a stop for a person, or by a line that cannot be read.
    Held,
    Complete,
}

pub fn state(board: &Board) -> Asked<LoopState> {
    let context = board.context;
    let in_flight = |(one, seat): (&ScheduledTask, Option<Seat>)| {
        let drift = context.drift(one.task, &one.reported)?;
        let hint = match (seat, drift) {
            (Some(Seat::Developer), Some(commit)) => Some(format!(
                "its report lists {}, which is newer than its dispatch",
                short_hash(commit)
            )),
            _ => None,
        };
        Ok(InFlight {
            task: one.id().to_owned(),
            seat: seat.map_or("verify", Seat::name).to_owned(),
            hint,
        })
    };
    let task = |one: &ScheduledTask| LoopTask {
        id: one.id().to_owned(),
        title: one.task.description.clone(),
        status: status(one),
        deps: context.item.plan.needs(one.task).map(|need| need.id.clone()).collect(),
        wave: one.task.wave,
        rounds: one.track.rounds,
        commits: one.commits().into_iter().map(str::to_owned).collect(),
    };
    let in_flight =
        if context.cx.is_resumed { Vec::new() } else { board.in_flight().map(in_flight).collect() };
    Ok(LoopState {
        plan: context.item.plan.path.clone(),
        cap: board.cap.live,
        ceiling: context.item.settings.ceiling(),
        in_flight: in_flight.into_iter().collect::<Asked<_>>()?,
        tasks: board.tasks.iter().map(task).collect(),
    })
}

pub fn status(one: &ScheduledTask) -> LoopTaskStatus {
    match one.phase {
        Phase::Complete => LoopTaskStatus::Complete,
        Phase::Unreadable(_) | Phase::CapReached | Phase::OutsideFiles => LoopTaskStatus::Held,
        _ if one.track.is_open || one.track.reopened != NEVER => LoopTaskStatus::Open,
        _ => LoopTaskStatus::Pending,
    }
}
