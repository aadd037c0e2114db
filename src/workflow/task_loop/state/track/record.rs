//! What each line does to its task's state.

use super::{Cascade, MinimalFix, Report, ReviewerReport, SeatDispatch, Stint, Track};
use crate::words::short_hash;
use crate::workflow::task_loop::ledger::event::{Dispatch, Seat, Status, TaskEvent};
use crate::workflow::task_loop::ledger::{At, Entry, NEVER};
use crate::workflow::task_loop::state::commits::Origin;
use crate::workflow::task_loop::state::verify::{Attempt, COMMAND_FAILED, Exit, FollowUp, Verify};

impl Track {
    pub fn take_back_failure(&mut self) {
        self.follow_failure(FollowUp::Returned);
    }

    /// Hands back a routed failure. The developer found the cause elsewhere, and so has nothing to
    /// commit.
    pub fn hand_back_failure(&mut self) {
        self.routed_in = NEVER;
        self.accept(Seat::Developer);
        self.work.is_waived = true;
    }

    /// Returns false for a `done` that answers nothing.
    pub fn record(&mut self, fact: &TaskEvent, entry: &Entry) -> bool {
        let at = entry.at;
        match fact {
            TaskEvent::Dispatched(dispatch) => self.dispatch(dispatch, entry),
            TaskEvent::Done(seat, status) => return self.report(*seat, *status, at).is_some(),
            TaskEvent::VerifyStarted => self.start_verify(entry),
            TaskEvent::VerifyDone(code) => return self.end_verify(*code, entry).is_some(),
            TaskEvent::Waits(wait) => self.waits = Some(*wait),
            TaskEvent::FixRound(round) => {
                (self.rounds, self.rounds_summed_up) = (self.rounds.max(*round), *round);
            }
            TaskEvent::CascadeOwed { commit, of } => {
                let cascade = Cascade { at, of: of.clone(), review: None };
                self.cascades.entry(short_hash(commit).to_owned()).or_insert(cascade);
            }
            TaskEvent::Complete(ending) => {
                (self.ending, self.is_open) = (Some(ending.clone()), false);
                (self.cap_reached, self.is_rerun_pending) = (NEVER, false);
                self.unreadable.clear();
            }
            TaskEvent::NoTestWriter => self.skips_tests = true,
            TaskEvent::Hashes(hashes) => (self.hashes, self.hashed) = (hashes.clone(), at),
            TaskEvent::Layouts(layouts) => self.layouts.clone_from(layouts),
            TaskEvent::Package(shas) => {
                self.packaged = at;
                if !self.work.has_commits_note {
                    self.commit(shas, at);
                }
            }
            TaskEvent::Commits(shas) => {
                self.commit(shas, at);
                self.work.has_commits_note = true;
            }
            TaskEvent::Parked => self.parked.push(at),
            TaskEvent::MinimalFix if self.may_have_minimal_fix() => {
                (self.minimal_fix, self.cap_reached) = (MinimalFix::Owed, NEVER);
            }
            TaskEvent::Decided | TaskEvent::MinimalFix => self.decide(at),
            TaskEvent::Routed(to) => self.follow_failure(FollowUp::Routed(to.clone(), at)),
            TaskEvent::VerifyWaits(on) => self.follow_failure(FollowUp::Waits(on.clone())),
            TaskEvent::Rerun => self.is_rerun_pending = true,
            TaskEvent::Reopened => self.reopen(at),
            TaskEvent::CapReached => self.cap_reached = at,
            TaskEvent::Inline => (self.is_inline, self.has_inline_note) = (true, true),
            TaskEvent::Unreadable => self.unreadable.push(at),
            TaskEvent::Remark => {}
        }
        true
    }

    fn dispatch(&mut self, dispatch: &Dispatch, entry: &Entry) {
        let seat = dispatch.seat;
        let at = entry.at;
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
        let time = entry.time;
        let cascade = dispatch.cascade.clone();
        if let Some(place) = self.seats.get_mut(seat as usize) {
            *place = Some(SeatDispatch { at, time, round, cascade, report: Report::Awaited });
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
        self.work = Stint { began: at, origin, changed, answered: at, ..Stint::default() };
        if self.first_developer == NEVER {
            self.first_developer = at;
        }
    }

    fn report(&mut self, seat: Seat, status: Status, at: At) -> Option<()> {
        let dispatched_seat = self.seats.get_mut(seat as usize)?.as_mut()?;
        dispatched_seat.report = Report::Doubtful(status, at);
        let review =
            ReviewerReport { at: dispatched_seat.at, done: at, is_clean: status == Status::Clean };
        match (status, &dispatched_seat.cascade) {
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
        let dispatched_seat = self.seats.get_mut(seat as usize)?.as_mut()?;
        let Report::Doubtful(status, at) = dispatched_seat.report else { return None };
        dispatched_seat.report = Report::Accepted(at);
        if seat == Seat::Developer && self.delivered == NEVER {
            self.delivered = at;
        }
        Some(status)
    }

    fn commit(&mut self, shas: &[String], at: At) {
        let is_new = self.commits.add(shas, at, self.work.origin);
        // A fix that only names the old commits again still has no commit of its own.
        if !is_new && self.work.committed == NEVER && self.work.origin != Origin::Task {
            return;
        }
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
        let mended = mended.map(|verify| verify.follow_with(FollowUp::Decided));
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
            Some(failed) if failed.unanswered() == Some(COMMAND_FAILED) => Attempt::Retry,
            _ => Attempt::First,
        };
        let is_at_head = self.verifies_at_head();
        let checks = if self.is_writing() { self.verified } else { self.work.answered };
        let at = entry.at;
        let time = entry.time;
        self.verify = Some(Verify { at, time, attempt, is_at_head, checks, exit: None });
    }

    fn end_verify(&mut self, code: u32, entry: &Entry) -> Option<()> {
        let verify = self.verify.as_mut()?;
        verify.exit = Some(Exit { code, at: entry.at, time: entry.time, follow_up: None });
        self.is_rerun_pending = false;
        if code == 0 {
            self.verified = verify.checks;
            self.halved_for.clear();
        }
        Some(())
    }

    fn follow_failure(&mut self, follow_up: FollowUp) {
        if let Some(verify) = self.verify.as_mut().filter(|verify| verify.has_failed()) {
            verify.follow_with(follow_up);
        }
    }

    /// Reopens the task. It keeps its commits, its rounds and its minimal fix, and everything else
    /// starts anew.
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
