//! One task, with where it stands.

use super::checks::CheckOutcome;
use super::phase::Phase;
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::state::track::Track;

pub struct ScheduledTask<'a> {
    pub task: &'a Task,
    pub track: &'a Track,
    pub phase: Phase<'a>,
    /// How its latest commit stands with the verify, from that commit until its next round is due.
    pub verdict: Option<CheckOutcome<'a>>,
    /// The commits that only the developer's report names.
    pub reported: Vec<String>,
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
