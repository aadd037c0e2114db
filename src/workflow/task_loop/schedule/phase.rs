//! The first step that a task has not met. It does not ask whether a seat is free.

use super::LoopContext;
use super::cascade::OwedReview;
use super::checks::{CheckOutcome, Checks};
use crate::api::facts::Asked;
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::ledger::event::{MAX_ROUNDS, Seat, Status};
use crate::workflow::task_loop::ledger::{At, NEVER};
use crate::workflow::task_loop::state::track::{MinimalFix, Track};
use crate::workflow::task_loop::state::verify::{OUTSIDE_FILES, Verify};

pub enum Phase<'a> {
    Complete,
    /// These unreadable lines hold the task.
    Unreadable(&'a [At]),
    /// It was reopened and has no rounds left.
    CapReached,
    /// Its verify found a change outside its Files.
    OutsideFiles,
    Doubt(Seat, Status),
    /// A writer is in flight.
    Writing,
    Tests,
    Hashes,
    Developer(DeveloperJob),
    CommitMissing,
    /// These tests are not committed as the test-writer left them.
    Tampered(Vec<String>),
    Specs,
    Checking(Box<Checks<'a>>),
    Breaker,
    /// Only another task's verify is missing, or nothing but its dependencies.
    Settled(Settled<'a>),
}

/// What a developer is dispatched for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeveloperJob {
    Task,
    /// The developer commits another seat's files unchanged.
    Commit,
    Round(u32),
    MinimalFix,
}

pub struct Settled<'a> {
    pub verdict: CheckOutcome<'a>,
    pub parked: usize,
}

impl DeveloperJob {
    pub fn purpose(self) -> String {
        match self {
            Self::Task => "for the task".to_owned(),
            Self::Commit => "to commit its tests or specs".to_owned(),
            Self::Round(round) => format!("for round {round}"),
            Self::MinimalFix => "for its minimal fix".to_owned(),
        }
    }
}

impl<'a> Phase<'a> {
    /// Whether only a person can move the task on.
    pub fn is_stopped(&self) -> bool {
        matches!(self, Self::CapReached | Self::OutsideFiles)
    }

    pub fn of(
        task: &'a Task,
        reported: &[String],
        cascades: Vec<OwedReview<'a>>,
        context: LoopContext<'a>,
    ) -> Asked<Self> {
        let track = context.run.track(&task.id);
        if let Some(phase) = Self::held(track).or_else(|| Self::writing(task, track, reported)) {
            return Ok(phase);
        }
        let checks = Checks::of(task, cascades, context)?;
        if !checks.have_begun && track.decided < track.work.changed {
            let commits: Vec<_> =
                track.commits.since(0).chain(reported.iter().map(String::as_str)).collect();
            let changed = context.tampered(task, &commits)?.changed;
            if !changed.is_empty() {
                return Ok(Self::Tampered(changed));
            }
        }
        if !checks.are_over(track) {
            return Ok(Self::Checking(Box::new(checks)));
        }
        Ok(Self::after(checks.findings(track), checks.verdict, track))
    }

    pub fn held(track: &'a Track) -> Option<Self> {
        Some(match track.doubt() {
            _ if !track.unreadable.is_empty() => Self::Unreadable(&track.unreadable),
            _ if track.ending.is_some() => Self::Complete,
            _ if track.cap_reached != NEVER => Self::CapReached,
            _ if track.verify.as_ref().and_then(Verify::unanswered) == Some(OUTSIDE_FILES) => {
                Self::OutsideFiles
            }
            Some((seat, status)) => Self::Doubt(seat, status),
            None => return track.is_writing().then_some(Self::Writing),
        })
    }

    /// The phase of a task that is still being written. The seats are checked in order, up to the
    /// task's last commit.
    fn writing(task: &Task, track: &Track, reported: &[String]) -> Option<Self> {
        let work = &track.work;
        let dispatched = track.dispatched(Seat::Developer);
        let [tests, specs] =
            [Seat::TestWriter, Seat::AutomationWriter].map(|seat| track.accepted(seat));
        let is_first = track.is_undeveloped();
        let has_commit = work.committed != NEVER || work.is_waived || !reported.is_empty();
        let has_loose_tests = tests > dispatched
            && (track.sat_in_a_round(Seat::TestWriter) || tests > work.committed);
        // Specs that were written ahead of the screen stay out of the task's own commit.
        let has_loose_specs = specs != NEVER && dispatched < specs.max(track.delivered);

        Some(match () {
            () if track.owes_hashes() => Self::Hashes,
            () if matches!(track.minimal_fix, MinimalFix::Owed) => {
                Self::Developer(DeveloperJob::MinimalFix)
            }
            () if track.reopened > work.answered => {
                Self::after(track.reopened, CheckOutcome::Passed, track)
            }
            () if is_first && tests == NEVER && task.has_test_writer && !track.skips_tests => {
                Self::Tests
            }
            () if is_first => Self::Developer(DeveloperJob::Task),
            () if work.began != NEVER && !has_commit => Self::CommitMissing,
            () if task.has_automation_writer && specs == NEVER && track.reopened == NEVER => {
                Self::Specs
            }
            () if has_loose_tests || has_loose_specs => Self::Developer(DeveloperJob::Commit),
            () => return None,
        })
    }

    /// `findings` is the latest line that left something to fix, if one did.
    fn after(findings: At, verdict: CheckOutcome<'a>, track: &Track) -> Self {
        if findings == NEVER {
            return Self::Settled(Settled { verdict, parked: 0 });
        }
        if track.rounds < MAX_ROUNDS {
            return Self::Developer(DeveloperJob::Round(track.rounds + 1));
        }
        if track.reopened != NEVER {
            return Self::CapReached;
        }
        let (since, is_decided) = match track.minimal_fix {
            MinimalFix::Spent(dropped) => (findings.max(dropped), true),
            _ => (findings, track.decided > findings),
        };
        match track.parked.iter().filter(|at| **at > since).count() {
            parked @ 1.. if is_decided => Self::Settled(Settled { verdict, parked }),
            _ => Self::Breaker,
        }
    }

    pub fn checks(&self) -> Option<&Checks<'a>> {
        if let Self::Checking(checks) = self { Some(checks) } else { None }
    }
}
