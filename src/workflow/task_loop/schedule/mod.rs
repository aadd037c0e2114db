//! What is due, as a function of the item and its ledger.
//!
//! Each task has a [`phase`] of its own. The [`cap`] and the [`gate`] say which seats may be filled,
//! and [`agenda`] puts it all in order.

pub mod agenda;
pub mod cap;
mod cascade;
pub mod checks;
mod context;
mod ending;
pub mod evidence;
pub mod gate;
pub mod judgement;
pub mod phase;
mod seats;
pub mod step;
mod task;

use super::item::task::Task;
use super::ledger::event::Seat;
use super::state::track::Track;
use crate::api::facts::Asked;
use cap::Cap;
pub use context::LoopContext;
pub use ending::has_stage_gate;
use phase::Phase;
pub use task::ScheduledTask;

/// Where every task stands.
pub struct Board<'a> {
    pub context: LoopContext<'a>,
    /// In plan order.
    pub tasks: Vec<ScheduledTask<'a>>,
    pub cap: Cap,
}

impl<'a> Board<'a> {
    /// Looks at every task before giving up on any, so that their questions go out in one batch.
    pub fn of(context: LoopContext<'a>) -> Asked<Self> {
        let cascades = cascade::unwritten(context);
        let stand = |(task, cascades): (&'a Task, _)| {
            let reported = context.reported_commits(task)?;
            let phase = Phase::of(task, &reported, cascades, context)?;
            let track = context.run.track(&task.id);
            let verdict = match &phase {
                Phase::Checking(checks) => Some(checks.verdict),
                Phase::Settled(settled) => Some(settled.verdict),
                Phase::Doubt(Seat::Reviewer, _) => Some(checks::verdict(task, track, context)?),
                _ => None,
            };
            Ok(ScheduledTask { task, track, phase, verdict, reported })
        };
        let tasks: Vec<_> = context.item.plan.tasks.iter().zip(cascades).map(stand).collect();
        let tasks = tasks.into_iter().collect::<Asked<Vec<_>>>()?;
        Ok(Self { cap: Cap::of(context, &tasks), context, tasks })
    }

    pub fn standing(&self, id: &str) -> Option<&ScheduledTask<'a>> {
        self.tasks.get(self.context.item.plan.task(id)?.index)
    }

    pub fn earliest_first(&self) -> impl DoubleEndedIterator<Item = &ScheduledTask<'a>> {
        self.context.item.plan.earliest_first().filter_map(|task| self.tasks.get(task.index))
    }

    pub fn incomplete(&self) -> impl Iterator<Item = &ScheduledTask<'a>> {
        self.tasks.iter().filter(|one| !one.is_complete())
    }

    /// The seats and verifies that are open, each with its task. A complete task holds none.
    pub fn in_flight(&self) -> impl Iterator<Item = (&ScheduledTask<'a>, Option<Seat>)> {
        self.incomplete().flat_map(|one| {
            let seats = Seat::ALL.iter().filter(|seat| one.track.awaited(**seat).is_some());
            let verify = one.track.is_verifying().then_some(None);
            verify.into_iter().chain(seats.copied().map(Some)).map(move |seat| (one, seat))
        })
    }
}
