//! One task's state: its seats, its rounds and its checks. Of each it keeps the latest.

mod record;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::commits::{Commits, Origin};
use super::verify::{FollowUp, Verify};
use crate::workflow::task_loop::ledger::event::{Ending, MAX_ROUNDS, Seat, Status, Wait};
use crate::workflow::task_loop::ledger::stamp::Instant;
use crate::workflow::task_loop::ledger::{At, NEVER};

#[derive(Default)]
pub struct Track {
    /// Its `complete` line, unless it was reopened since.
    pub ending: Option<Ending>,
    pub reopened: At,
    /// Whether a writer has been dispatched since it was last complete.
    pub is_open: bool,
    /// The lines that hold it until they are repaired.
    pub unreadable: Vec<At>,

    seats: [Option<SeatDispatch>; 4],
    pub skips_tests: bool,
    pub hashes: Vec<(String, String)>,
    /// The fingerprints that ignore layout, each under one of those hashes.
    pub layouts: Vec<(String, String)>,
    pub hashed: At,
    pub is_inline: bool,
    pub has_inline_note: bool,
    pub waits: Option<Wait>,

    pub first_developer: At,
    /// The line of the first developer's report that was accepted.
    pub delivered: At,
    pub work: Stint,
    pub commits: Commits,
    pub packaged: At,

    pub verify: Option<Verify>,
    pub is_rerun_pending: bool,
    /// The latest dispatch whose work has passed a verify.
    pub verified: At,
    /// The signatures that have halved the cap since then.
    pub halved_for: FxHashSet<String>,
    /// When another task's failure last became this one's.
    pub routed_in: At,

    pub review: Option<ReviewerReport>,
    /// The cascades, keyed by the short hash of the fix commit.
    pub cascades: BTreeMap<String, Cascade>,

    pub rounds: u32,
    pub round_began: At,
    pub rounds_summed_up: u32,
    pub parked: Vec<At>,
    /// The latest `decided` note that closed none of the doubts that the ledger shows.
    pub decided: At,
    /// The latest `decided` note of any kind, unless a seat was dispatched since.
    pub last_ruled: At,
    pub minimal_fix: MinimalFix,
    pub cap_reached: At,
}

/// One dispatch of a seat.
#[derive(Clone)]
pub struct SeatDispatch {
    pub at: At,
    pub time: Option<Instant>,
    pub round: Option<u32>,
    pub cascade: Option<String>,
    pub report: Report,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Awaited,
    /// It needs the controller's judgement.
    Doubtful(Status, At),
    Accepted(At),
}

/// The developer's latest stint. Dispatching a lost developer again does not begin another.
#[derive(Clone, Copy, Default)]
pub struct Stint {
    pub began: At,
    pub origin: Origin,
    /// The latest line that names its commits.
    pub committed: At,
    pub has_commits_note: bool,
    /// The controller has ruled that it needs no commit.
    pub is_waived: bool,
    /// A verify or a review from before this line is of older code.
    pub changed: At,
    /// Findings from before this line have been handed to a writer.
    pub answered: At,
}

#[derive(Clone, Copy)]
pub struct ReviewerReport {
    pub at: At,
    pub done: At,
    pub is_clean: bool,
}

pub struct Cascade {
    pub at: At,
    pub of: String,
    pub review: Option<ReviewerReport>,
}

/// The one fix that a task may have past its rounds.
#[derive(Default)]
pub enum MinimalFix {
    #[default]
    Unused,
    Owed,
    /// The fix has no commit yet. This holds the earlier work, which is restored if the fix is
    /// dropped.
    Underway(Stint),
    /// The fix is used up. This holds the line that gave it up, if one did.
    Spent(At),
}

impl Track {
    /// Whether the task's first developer is still to come.
    pub fn is_undeveloped(&self) -> bool {
        self.first_developer == NEVER && self.reopened == NEVER
    }

    pub fn seat(&self, seat: Seat) -> Option<&SeatDispatch> {
        self.seats.get(seat as usize)?.as_ref()
    }

    pub fn awaited(&self, seat: Seat) -> Option<&SeatDispatch> {
        self.seat(seat).filter(|dispatch| dispatch.report == Report::Awaited)
    }

    /// The line of a seat's latest report, if that stands.
    pub fn accepted(&self, seat: Seat) -> At {
        match self.seat(seat).map(|dispatch| dispatch.report) {
            Some(Report::Accepted(at)) => at,
            _ => NEVER,
        }
    }

    pub fn doubt(&self) -> Option<(Seat, Status)> {
        Seat::ALL.iter().find_map(|seat| match self.seat(*seat)?.report {
            Report::Doubtful(status, _) => Some((*seat, status)),
            _ => None,
        })
    }

    pub fn is_writing(&self) -> bool {
        Seat::WRITERS.iter().any(|seat| self.awaited(*seat).is_some())
    }

    pub fn is_verifying(&self) -> bool {
        self.verify.as_ref().is_some_and(|verify| verify.exit.is_none())
    }

    pub fn dispatched(&self, seat: Seat) -> At {
        self.seat(seat).map_or(NEVER, |dispatch| dispatch.at)
    }

    pub fn sat_in_a_round(&self, seat: Seat) -> bool {
        self.seat(seat).is_some_and(|dispatch| dispatch.round.is_some())
    }

    /// Whether tests have changed since they were hashed, with the developer still to come.
    pub fn owes_hashes(&self) -> bool {
        let specs = Some(Seat::AutomationWriter).filter(|seat| self.sat_in_a_round(*seat));
        let since = self.hashed.max(self.dispatched(Seat::Developer));
        specs.into_iter().chain([Seat::TestWriter]).any(|seat| self.accepted(seat) > since)
    }

    pub fn unreviewed_commits(&self) -> impl Iterator<Item = &str> {
        self.commits.since(self.review.map_or(self.reopened, |review| review.at))
    }

    /// The round that has begun and has had no review yet.
    pub fn round_underway(&self) -> Option<u32> {
        let reviewed = self.review.map_or(self.reopened, |review| review.done);
        (self.round_began > reviewed).then_some(self.rounds)
    }

    pub fn is_routed_to(&self, task: &str) -> bool {
        let follow_up = self.verify.as_ref().and_then(Verify::follow_up);
        matches!(follow_up, Some(FollowUp::Routed(to, _)) if to == task)
    }

    pub fn may_have_minimal_fix(&self) -> bool {
        matches!(self.minimal_fix, MinimalFix::Unused)
            && (self.rounds >= MAX_ROUNDS || self.cap_reached != NEVER)
    }

    /// Whether the next verify needs another task's commits.
    pub fn verifies_at_head(&self) -> bool {
        self.verify.as_ref().is_some_and(|verify| match verify.follow_up() {
            Some(FollowUp::Waits(_)) => true,
            _ if verify.at < self.work.changed => false,
            Some(FollowUp::Routed(..)) => true,
            _ => verify.is_at_head,
        })
    }
}
