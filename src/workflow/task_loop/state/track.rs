//! One task's state: its seats, its rounds and its checks. Of each it keeps the latest.

use std::collections::{BTreeMap, BTreeSet};

use super::commits::{Commits, Origin};
use super::verify::{Attempt, Exit, Sequel, Verify};
use crate::words::short_hash;
use crate::workflow::task_loop::ledger::event::{
    Dispatch, Ending, Fact, MAX_ROUNDS, Seat, Status, Wait,
};
use crate::workflow::task_loop::ledger::stamp::Instant;
use crate::workflow::task_loop::ledger::{At, Entry, NEVER};

#[derive(Default)]
pub struct Track {
    /// Its `complete` line, unless it was reopened since.
    pub ending: Option<Ending>,
    pub reopened: At,
    /// Whether a writer has been dispatched since it was last complete.
    pub is_open: bool,
    /// The lines that hold it until they are repaired.
    pub unreadable: Vec<At>,

    seats: [Option<Sitting>; 4],
    pub skips_tests: bool,
    pub hashes: Vec<(String, String)>,
    pub hashed: At,
    pub is_inline: bool,
    pub has_inline_note: bool,
    pub waits: Option<Wait>,

    pub first_developer: At,
    /// The first report of a developer that stood.
    pub delivered: At,
    pub work: Work,
    pub commits: Commits,
    pub packaged: At,

    pub verify: Option<Verify>,
    pub is_rerun_pending: bool,
    /// The latest dispatch whose work has passed a verify.
    pub verified: At,
    /// The signatures that have halved the cap since then.
    pub halved_for: BTreeSet<String>,
    /// When another task's failure last became this one's.
    pub routed_in: At,

    pub review: Option<Review>,
    /// By the short hash of the fix commit.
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
pub struct Sitting {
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
pub struct Work {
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
pub struct Review {
    pub at: At,
    pub done: At,
    pub is_clean: bool,
}

pub struct Cascade {
    pub at: At,
    pub of: String,
    pub review: Option<Review>,
}

/// The one fix that a task may have past its rounds.
#[derive(Default)]
pub enum MinimalFix {
    #[default]
    Unused,
    Owed,
    /// It has no commit yet. If it is dropped, the work is again what it was.
    Underway(Work),
    /// With the line that gave it up, if one did.
    Spent(At),
}

impl Track {
    pub fn seat(&self, seat: Seat) -> Option<&Sitting> {
        self.seats.get(seat as usize)?.as_ref()
    }

    pub fn awaited(&self, seat: Seat) -> Option<&Sitting> {
        self.seat(seat).filter(|sitting| sitting.report == Report::Awaited)
    }

    /// The line of a seat's latest report, if that stands.
    pub fn accepted(&self, seat: Seat) -> At {
        match self.seat(seat).map(|sitting| sitting.report) {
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
        self.seat(seat).map_or(NEVER, |sitting| sitting.at)
    }

    pub fn sat_in_a_round(&self, seat: Seat) -> bool {
        self.seat(seat).is_some_and(|sitting| sitting.round.is_some())
    }

    /// Whether tests have changed since they were hashed, with the developer still to come.
    pub fn owes_hashes(&self) -> bool {
        let specs = Some(Seat::AutomationWriter).filter(|seat| self.sat_in_a_round(*seat));
        let since = self.hashed.max(self.dispatched(Seat::Developer));
        specs.into_iter().chain([Seat::TestWriter]).any(|seat| self.accepted(seat) > since)
    }

    /// The round that has begun and has had no review yet.
    pub fn round_underway(&self) -> Option<u32> {
        let reviewed = self.review.map_or(self.reopened, |review| review.done);
        (self.round_began > reviewed).then_some(self.rounds)
    }

    pub fn is_routed_to(&self, task: &str) -> bool {
        let sequel = self.verify.as_ref().and_then(Verify::sequel);
        matches!(sequel, Some(Sequel::Routed(to, _)) if to == task)
    }

    pub fn take_back_failure(&mut self) {
        self.follow_failure(Sequel::Returned);
    }

    /// Its developer found the cause elsewhere, and so has nothing to commit.
    pub fn hand_back_failure(&mut self) {
        self.routed_in = NEVER;
        self.accept(Seat::Developer);
        self.work.is_waived = true;
    }

    /// Returns false for a `done` that answers nothing.
    pub fn record(&mut self, fact: &Fact, entry: &Entry) -> bool {
        let at = entry.at;
        match fact {
            Fact::Dispatched(dispatch) => self.dispatch(dispatch, entry),
            Fact::Done(seat, status) => return self.report(*seat, *status, at).is_some(),
            Fact::VerifyStarted => self.start_verify(entry),
            Fact::VerifyDone(code) => return self.end_verify(*code, entry).is_some(),
            Fact::Waits(wait) => self.waits = Some(*wait),
            Fact::FixRound(round) => {
                (self.rounds, self.rounds_summed_up) = (self.rounds.max(*round), *round);
            }
            Fact::CascadeOwed { commit, of } => {
                let cascade = Cascade { at, of: of.clone(), review: None };
                self.cascades.entry(short_hash(commit).to_owned()).or_insert(cascade);
            }
            Fact::Complete(ending) => {
                (self.ending, self.is_open) = (Some(ending.clone()), false);
                (self.cap_reached, self.is_rerun_pending) = (NEVER, false);
                self.unreadable.clear();
            }
            Fact::NoTestWriter => self.skips_tests = true,
            Fact::Hashes(hashes) => (self.hashes, self.hashed) = (hashes.clone(), at),
            Fact::Package(shas) => {
                self.packaged = at;
                if !self.work.has_commits_note {
                    self.commit(shas, at);
                }
            }
            Fact::Commits(shas) => {
                self.commit(shas, at);
                self.work.has_commits_note = true;
            }
            Fact::Parked => self.parked.push(at),
            Fact::MinimalFix if self.may_have_minimal_fix() => {
                (self.minimal_fix, self.cap_reached) = (MinimalFix::Owed, NEVER);
            }
            Fact::Decided | Fact::MinimalFix => self.decide(at),
            Fact::Routed(to) => self.follow_failure(Sequel::Routed(to.clone(), at)),
            Fact::VerifyWaits(on) => self.follow_failure(Sequel::Waits(on.clone())),
            Fact::Rerun => self.is_rerun_pending = true,
            Fact::Reopened => self.reopen(at),
            Fact::CapReached => self.cap_reached = at,
            Fact::Inline => (self.is_inline, self.has_inline_note) = (true, true),
            Fact::Unreadable => self.unreadable.push(at),
            Fact::Remark => {}
        }
        true
    }

    pub fn may_have_minimal_fix(&self) -> bool {
        matches!(self.minimal_fix, MinimalFix::Unused)
            && (self.rounds >= MAX_ROUNDS || self.cap_reached != NEVER)
    }

    fn dispatch(&mut self, dispatch: &Dispatch, entry: &Entry) {
        let (seat, at) = (dispatch.seat, entry.at);
        let mut round = dispatch.round;
        self.last_ruled = NEVER;
        if seat == Seat::Reviewer {
            // Older ledgers close a doubt by going on to the next seat.
            self.accept(Seat::Developer);
        } else {
            self.is_open |= self.ending.is_none();
            if let Some(next) = round.filter(|round| *round > self.rounds) {
                (self.rounds, self.round_began, self.work.answered) = (next, at, at);
            }
            round = round.or(self.round_underway());
        }
        if seat == Seat::Developer {
            self.accept(Seat::TestWriter);
            self.accept(Seat::AutomationWriter);
            (self.waits, self.is_inline) = (None, self.has_inline_note || dispatch.is_inline());
            if self.awaited(seat).is_none() {
                self.begin_work(round, at);
            }
            round = self.work.origin.round();
        }
        let (time, cascade) = (entry.time, dispatch.cascade.clone());
        if let Some(place) = self.seats.get_mut(seat as usize) {
            *place = Some(Sitting { at, time, round, cascade, report: Report::Awaited });
        }
    }

    fn begin_work(&mut self, round: Option<u32>, at: At) {
        if matches!(self.minimal_fix, MinimalFix::Owed) {
            self.minimal_fix = MinimalFix::Underway(self.work);
        }
        let origin = match (&self.minimal_fix, round) {
            (MinimalFix::Underway(_), _) => Origin::MinimalFix,
            (_, Some(round)) => Origin::Round(round),
            (_, None) => self.work.origin,
        };
        let changed = self.work.changed;
        self.work = Work { began: at, origin, changed, answered: at, ..Work::default() };
        if self.first_developer == NEVER {
            self.first_developer = at;
        }
    }

    fn report(&mut self, seat: Seat, status: Status, at: At) -> Option<()> {
        let sitting = self.seats.get_mut(seat as usize)?.as_mut()?;
        sitting.report = Report::Doubtful(status, at);
        let review = Review { at: sitting.at, done: at, is_clean: status == Status::Clean };
        match (status, &sitting.cascade) {
            (Status::Clean | Status::Findings, None) => self.review = Some(review),
            (Status::Clean | Status::Findings, Some(commit)) => {
                let unnoted = Cascade { at, of: String::new(), review: None };
                self.cascades.entry(short_hash(commit).to_owned()).or_insert(unnoted).review =
                    Some(review);
            }
            _ if seat == Seat::Developer => self.work.changed = at,
            _ => {}
        }
        let has_committed = status == Status::Blocked && self.work.committed != NEVER;
        if matches!(status, Status::Done | Status::Clean | Status::Findings)
            || (seat == Seat::Developer && has_committed)
        {
            self.accept(seat);
        }
        Some(())
    }

    /// Lets a doubtful report stand, and returns what it said.
    fn accept(&mut self, seat: Seat) -> Option<Status> {
        let sitting = self.seats.get_mut(seat as usize)?.as_mut()?;
        let Report::Doubtful(status, at) = sitting.report else { return None };
        sitting.report = Report::Accepted(at);
        if seat == Seat::Developer && self.delivered == NEVER {
            self.delivered = at;
        }
        Some(status)
    }

    fn commit(&mut self, shas: &[String], at: At) {
        let is_new = self.commits.add(shas, at, self.work.origin);
        // The first naming only spells out what the developer's report said.
        if is_new && self.work.committed != NEVER {
            self.work.changed = at;
        }
        self.work.committed = at;
        if matches!(self.minimal_fix, MinimalFix::Underway(_)) {
            self.minimal_fix = MinimalFix::Spent(NEVER);
        }
        if self.doubt() == Some((Seat::Developer, Status::Blocked)) {
            self.accept(Seat::Developer);
        }
    }

    fn decide(&mut self, at: At) {
        self.last_ruled = at;
        let closed: Vec<_> = Seat::ALL.iter().filter_map(|seat| self.accept(*seat)).collect();
        let is_mended = |verify: &&mut Verify| verify.unanswered().is_some_and(|code| code > 1);
        let mended = self.verify.as_mut().filter(is_mended);
        let mended = mended.map(|verify| verify.follow_with(Sequel::Decided));
        let is_uncommitted =
            self.accepted(Seat::Developer) != NEVER && self.work.committed == NEVER;
        match self.minimal_fix {
            MinimalFix::Underway(before) if is_uncommitted && closed != [Status::Concerns] => {
                (self.work, self.minimal_fix) = (before, MinimalFix::Spent(at));
            }
            _ if closed.is_empty() && mended.is_none() => {
                self.decided = at;
                self.work.is_waived |= is_uncommitted && !self.commits.all.is_empty();
            }
            _ => {}
        }
    }

    fn start_verify(&mut self, entry: &Entry) {
        let previous = self.verify.as_ref().filter(|verify| verify.at > self.work.changed);
        let attempt = match previous {
            _ if self.is_rerun_pending => Attempt::Rerun,
            Some(lost) if lost.exit.is_none() => lost.attempt,
            Some(failed) if failed.unanswered() == Some(1) => Attempt::Retry,
            _ => Attempt::First,
        };
        let is_at_head = self.verifies_at_head();
        let checks = if self.is_writing() { self.verified } else { self.work.answered };
        let (at, time) = (entry.at, entry.time);
        self.verify = Some(Verify { at, time, attempt, is_at_head, checks, exit: None });
    }

    /// Whether the next verify needs another task's commits.
    pub fn verifies_at_head(&self) -> bool {
        self.verify.as_ref().is_some_and(|verify| match verify.sequel() {
            Some(Sequel::Waits(_)) => true,
            _ if verify.at < self.work.changed => false,
            Some(Sequel::Routed(..)) => true,
            _ => verify.is_at_head,
        })
    }

    fn end_verify(&mut self, code: u32, entry: &Entry) -> Option<()> {
        let verify = self.verify.as_mut()?;
        verify.exit = Some(Exit { code, at: entry.at, time: entry.time, sequel: None });
        self.is_rerun_pending = false;
        if code == 0 {
            self.verified = verify.checks;
            self.halved_for.clear();
        }
        Some(())
    }

    fn follow_failure(&mut self, sequel: Sequel) {
        if let Some(verify) = self.verify.as_mut().filter(|verify| verify.has_failed()) {
            verify.follow_with(sequel);
        }
    }

    /// The commits, the rounds and the minimal fix are the task's for life. The rest starts anew.
    fn reopen(&mut self, at: At) {
        let was = std::mem::take(self);
        *self = Self {
            reopened: at,
            is_open: was.is_open,
            skips_tests: true,
            is_inline: was.is_inline,
            has_inline_note: was.has_inline_note,
            first_developer: was.first_developer,
            delivered: if was.ending.is_some() { was.delivered.max(1) } else { was.delivered },
            commits: was.commits,
            verified: was.verified,
            rounds: was.rounds,
            rounds_summed_up: was.rounds,
            minimal_fix: was.minimal_fix,
            cap_reached: was.cap_reached,
            unreadable: was.unreadable,
            ..Self::default()
        };
    }
}
