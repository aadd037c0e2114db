//! The verify and the reviews of a task's latest commit.

use super::LoopContext;
use super::cascade::OwedReview;
use super::evidence::VerifyFailure;
use crate::api::facts::Asked;
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::ledger::event::{Ending, MAX_ROUNDS, Seat};
use crate::workflow::task_loop::ledger::{At, NEVER};
use crate::workflow::task_loop::state::track::{ReviewerReport, Track};
use crate::workflow::task_loop::state::verify::{Attempt, FollowUp, Verify};

pub struct Checks<'a> {
    pub verdict: CheckOutcome<'a>,
    pub owes_review: bool,
    /// The cascades that have their line and no re-review, oldest first.
    pub cascades: Vec<DueCascade<'a>>,
    pub unwritten: Vec<OwedReview<'a>>,
    pub have_begun: bool,
}

pub struct DueCascade<'a> {
    pub at: At,
    pub commit: &'a str,
    /// The round of the other task that made the commit.
    pub round: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CheckOutcome<'a> {
    Owed,
    /// It failed and left no block in the log, so it runs once more.
    Unlogged,
    Running,
    /// It owes a step-down and a re-run, for this signature.
    Contended(&'static str),
    /// The re-run is noted and has not started.
    RerunOwed,
    BadCall(u32),
    /// The failure on this line is the task's own.
    Failed(At),
    /// It waits for this task's commit.
    Waits(&'a str),
    /// It waits for this task's next verify.
    Routed(&'a str),
    Passed,
    /// It was routed to this task, which parked it.
    ParkedBy(&'a str),
}

impl<'a> Checks<'a> {
    pub fn of(
        task: &'a Task,
        unwritten: Vec<OwedReview<'a>>,
        context: LoopContext<'a>,
    ) -> Asked<Self> {
        let track = context.run.track(&task.id);
        let changed = track.work.changed;
        let is_reviewing = track
            .awaited(Seat::Reviewer)
            .is_some_and(|own| own.cascade.is_none() && own.at > changed);
        let owes_review = !is_reviewing && own_review(track).is_none();
        let round_of = |commit: &str, task: &str| {
            let mut commits = context.run.track(task).commits.all.iter();
            commits.find(|own| own.sha.starts_with(commit))?.origin.round()
        };
        let unanswered = track.cascades.iter().filter(|(_, cascade)| cascade.review.is_none());
        let mut cascades: Vec<_> = unanswered
            .map(|(commit, cascade)| DueCascade {
                at: cascade.at,
                commit,
                round: round_of(commit, &cascade.of),
            })
            .collect();
        cascades.sort_by_key(|cascade| cascade.at);
        let have_begun =
            !owes_review || track.verify.as_ref().is_some_and(|verify| verify.at > changed);
        Ok(Self {
            verdict: verdict(task, track, context)?,
            owes_review,
            cascades,
            unwritten,
            have_begun,
        })
    }

    /// Whether all the checks have ended. A fix round waits for that, since it takes their findings
    /// together.
    pub fn are_over(&self, track: &Track) -> bool {
        use CheckOutcome::*;
        matches!(self.verdict, Failed(_) | Waits(_) | Routed(_) | Passed | ParkedBy(_))
            && !(self.owes_review || track.awaited(Seat::Reviewer).is_some())
            && self.cascades.is_empty()
            && self.unwritten.is_empty()
    }

    /// The latest line that has left the task something to fix.
    pub fn findings(&self, track: &Track) -> At {
        let review = own_review(track);
        let cleared = review.filter(|review| review.is_clean).map_or(NEVER, |review| review.at);
        let of_cascades = track.cascades.values().filter_map(|cascade| cascade.review);
        let of_cascades =
            of_cascades.filter(|cascade| cascade.done > cleared.max(track.work.answered));
        let found =
            of_cascades.chain(review).filter(|review| !review.is_clean).map(|review| review.done);
        let failed = if let CheckOutcome::Failed(at) = self.verdict { at } else { NEVER };
        let routed_in = Some(track.routed_in).filter(|at| *at > track.work.answered);
        found.chain(routed_in).fold(failed, At::max)
    }
}

fn own_review(track: &Track) -> Option<ReviewerReport> {
    track.review.filter(|review| review.at > track.work.changed)
}

pub fn verdict<'a>(
    task: &Task,
    track: &'a Track,
    context: LoopContext<'a>,
) -> Asked<CheckOutcome<'a>> {
    let Some(verify) = &track.verify else { return Ok(CheckOutcome::Owed) };
    let Some(exit) = &verify.exit else { return Ok(CheckOutcome::Running) };
    Ok(match (exit.code, &exit.follow_up) {
        _ if track.is_rerun_pending => CheckOutcome::RerunOwed,
        _ if verify.at < track.work.changed => CheckOutcome::Owed,
        (_, Some(FollowUp::Decided)) => CheckOutcome::Owed,
        (_, Some(FollowUp::Waits(other))) => awaiting_commit(other, context),
        (_, Some(FollowUp::Routed(other, at))) => routed(other, *at, context),
        (_, Some(FollowUp::Returned)) => CheckOutcome::Failed(exit.at),
        (0, None) => CheckOutcome::Passed,
        (1, None) => classify(task, verify, exit.at, context)?,
        (code, None) => CheckOutcome::BadCall(code),
    })
}

fn classify<'a>(
    task: &Task,
    verify: &Verify,
    at: At,
    context: LoopContext,
) -> Asked<CheckOutcome<'a>> {
    if verify.attempt == Attempt::Rerun {
        return Ok(CheckOutcome::Failed(at));
    }
    Ok(match context.failure(task, verify)? {
        VerifyFailure::Contention(signature) => CheckOutcome::Contended(signature),
        VerifyFailure::Unlogged if verify.attempt == Attempt::First => CheckOutcome::Unlogged,
        VerifyFailure::Unlogged | VerifyFailure::Plain => CheckOutcome::Failed(at),
    })
}

fn awaiting_commit<'a>(other: &'a str, context: LoopContext<'a>) -> CheckOutcome<'a> {
    let other = match &context.run.track(other).ending {
        Some(Ending::Superseded(Some(successor))) => successor,
        _ => other,
    };
    let track = context.run.track(other);
    let has_committed = track.delivered != NEVER && track.accepted(Seat::Developer) != NEVER;
    let is_gone = track.ending.is_some() || context.item.plan.task(other).is_none();
    if has_committed || is_gone { CheckOutcome::Owed } else { CheckOutcome::Waits(other) }
}

fn routed<'a>(other: &'a str, at: At, context: LoopContext<'a>) -> CheckOutcome<'a> {
    let track = context.run.track(other);
    let has_parked = |track: &Track, at| {
        track.rounds >= MAX_ROUNDS && track.parked.last().is_some_and(|parked| *parked > at)
    };
    // The other task's failure was settled by a third, so the other task has no next verify to wait
    // for.
    let is_settled_onward = match track.verify.as_ref().and_then(Verify::follow_up) {
        Some(FollowUp::Routed(third, onward)) if *onward > at && track.work.answered > at => {
            let third = context.run.track(third);
            third.verified > *onward || has_parked(third, *onward)
        }
        _ => false,
    };
    match track.ending {
        _ if track.verified > at => CheckOutcome::Passed,
        _ if has_parked(track, at) => CheckOutcome::ParkedBy(other),
        _ if is_settled_onward => CheckOutcome::Owed,
        None if context.item.plan.task(other).is_some() && track.reopened < at => {
            CheckOutcome::Routed(other)
        }
        _ => awaiting_commit(other, context),
    }
}
