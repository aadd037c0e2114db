//! What the log says of one task.

use std::ops::Deref;

use super::log::{Decision, Entry, Event, Key};
use super::{Gate, Gates, Status};
use crate::work::claim::Claim;
use crate::work::evidence::Approved;

/// The log's entries about a task, oldest first. It only grows.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Trail(Vec<Entry>);

impl Deref for Trail {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0
    }
}

impl Trail {
    pub fn push(&mut self, entry: Entry) {
        self.0.push(entry);
    }

    /// The entries since it was last reverted.
    pub fn attempt(&self) -> &[Entry] {
        let is_revert = |entry: &Entry| matches!(entry.event, Event::Decided(Decision::Revert, _));
        self.0.rsplit(is_revert).next().unwrap_or_default()
    }

    /// Where it was started, if that is on record.
    pub fn claim(&self) -> Option<Claim> {
        let is_start = |entry: &&Entry| entry.event == Event::Moved(Status::InProgress);
        self.attempt().iter().find(is_start)?.get(Key::Head).map(Claim::at)
    }

    pub fn logged_status(&self) -> Option<Status> {
        self.0.iter().rev().find_map(|entry| entry.event.status())
    }

    /// A gate is passed from its approval until it is entered again. Finished work has its tests
    /// in it, so the `done` gate's approval stands for both.
    pub fn passed(&self) -> Gates {
        self.attempt().iter().fold(Gates::NONE, |passed, entry| match entry.event {
            Event::Decided(Decision::Approve, Some(Gate::Done)) => Gates::BOTH,
            Event::Decided(Decision::Approve, Some(gate)) => passed | gate.into(),
            Event::Moved(status) if status.is_committed() => Gates::BOTH,
            Event::Moved(status) => {
                status.gate().map_or(passed, |gate| passed.without(gate.into()))
            }
            _ => passed,
        })
    }

    /// The entry that presented the review which the task waits on at this status.
    pub fn presented(&self, status: Status) -> Option<&Entry> {
        let latest = self
            .attempt()
            .iter()
            .rfind(|entry| !matches!(entry.event, Event::Decided(Decision::Stop, _)));
        latest.filter(|entry| entry.event == Event::Moved(status))
    }

    /// The approved reviews at the `done` gate. Where a task was put at the gate by hand, the
    /// approval itself has the files.
    pub fn approvals(&self) -> Vec<&Entry> {
        let mut shown = None;
        let approvals = self.attempt().iter().filter_map(|entry| match entry.event {
            Event::Moved(Status::DoneReview) => shown.replace(entry).and(None),
            Event::Decided(Decision::Approve, Some(Gate::Done)) => {
                Some(shown.take().unwrap_or(entry))
            }
            Event::Decided(Decision::Stop, _) => None,
            _ => shown.take().and(None),
        });
        approvals.collect()
    }

    pub fn approved(&self) -> Approved<'_> {
        let files = self.approvals().into_iter().flat_map(|review| &review.files);
        Approved::of(files)
    }

    /// The value of `--if`. It grows with every logged move, so it dates printed commands.
    pub fn revision(&self) -> usize {
        self.0
            .iter()
            .filter(|entry| !matches!(entry.event, Event::Decided(Decision::Stop, _)))
            .count()
    }
}
