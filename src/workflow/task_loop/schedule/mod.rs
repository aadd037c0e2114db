//! What is due, as a function of the item and its ledger.
//!
//! Each task has a [`phase`] of its own. The [`cap`] and the [`gate`] say which seats may be filled,
//! and [`agenda`] puts it all in order.

pub mod agenda;
pub mod cap;
mod cascade;
pub mod checks;
mod ending;
pub mod evidence;
pub mod gate;
pub mod judgement;
pub mod phase;
mod seats;
pub mod step;

use super::item::Item;
use super::item::plan::{Execution, Task};
use super::ledger::Ledger;
use super::ledger::event::Seat;
use super::state::Run;
use super::state::track::Track;
use crate::api::facts::Asked;
use crate::workflow::Context;
use cap::Cap;
use checks::CheckOutcome;
use phase::Phase;

#[derive(Clone, Copy)]
pub struct LoopContext<'a> {
    pub item: &'a Item<'a>,
    pub ledger: &'a Ledger,
    pub run: &'a Run,
    pub cx: &'a Context<'a>,
}

/// Where every task stands.
pub struct Board<'a> {
    pub context: LoopContext<'a>,
    /// In plan order.
    pub tasks: Vec<ScheduledTask<'a>>,
    pub cap: Cap,
}

pub struct ScheduledTask<'a> {
    pub task: &'a Task,
    pub track: &'a Track,
    pub phase: Phase<'a>,
    /// How its latest commit stands with the verify, from that commit until its next round is due.
    pub verdict: Option<CheckOutcome<'a>>,
    /// The commits that only the developer's report names.
    pub reported: Vec<String>,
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

impl ScheduledTask<'_> {
    pub fn id(&self) -> &str {
        &self.task.id
    }

    pub fn is_complete(&self) -> bool {
        self.track.ending.is_some()
    }

    /// The task's commit list, in the order of the ledger.
    pub fn commits(&self) -> Vec<&str> {
        self.track.commits.since(0).chain(self.reported.iter().map(String::as_str)).collect()
    }
}

impl<'a> LoopContext<'a> {
    /// The error of an invalid configuration, until a ruling quotes it.
    pub fn unruled_config(&self) -> Option<&'a str> {
        let error = self.item.settings.error.as_deref()?;
        (!self.run.rulings.iter().any(|ruling| ruling.contains(error))).then_some(error)
    }

    /// Who fills the task's developer seat. A ruling may give a short chain to a subagent too.
    pub fn execution(&self, task: &Task) -> Execution {
        match (self.ruled_chain(task), task.execution) {
            _ if self.run.track(&task.id).is_inline => Execution::Inline,
            (Some(chain), Execution::Inline) => chain,
            (_, planned) => planned,
        }
    }

    pub fn ruled_chain(&self, task: &Task) -> Option<Execution> {
        self.run.chains.iter().find_map(|(first, last)| {
            let first = self.item.plan.task(first)?;
            let last = self.item.plan.task(last).unwrap_or(first);
            (first.rank()..=last.rank())
                .contains(&task.rank())
                .then_some(Execution::Chain(first.index, last.index))
        })
    }
}
