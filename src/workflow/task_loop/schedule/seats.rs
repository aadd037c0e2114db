//! Which seats are offered, to whom, and in what order.

use super::ScheduledTask;
use super::agenda::Agenda;
use super::checks::Checks;
use super::gate::Hold;
use super::judgement::Judgement;
use super::phase::{DeveloperJob, Phase};
use super::step::{Due, Offer};
use crate::api::facts::Asked;
use crate::workflow::task_loop::answer::StepMode::{Fresh, New, Resume};
use crate::workflow::task_loop::item::task::Execution;
use crate::workflow::task_loop::ledger::NEVER;
use crate::workflow::task_loop::ledger::event::Seat;

const FIRST_FRESH_ROUND: u32 = 4;

impl<'b, 'a> Agenda<'b, 'a> {
    /// Fills a lost seat again, even while new dispatches are held. A `seat` of `None` means the
    /// verify.
    pub fn recover(&mut self, one: &'b ScheduledTask<'a>, seat: Option<Seat>) -> Asked<()> {
        if matches!(one.phase, Phase::Unreadable(_)) {
            return Ok(());
        }
        let Some((seat, lost)) = seat.and_then(|seat| Some((seat, one.track.awaited(seat)?)))
        else {
            return self.verify(one, one.track.is_rerun_pending);
        };
        let is_developer = seat == Seat::Developer;
        let is_inline =
            is_developer && (one.track.is_inline || one.task.execution != Execution::Subagent);
        // An inline seat is the controller's own, or that of the subagent that a ruling names.
        let (mode, job) = if is_inline {
            (Resume, "its seat was lost: go on from what the work tree has")
        } else {
            (New, "its agent is gone: brief a new one, to go on from what the work tree has")
        };
        let due = match self.board.context.drift(one.task, &one.reported)? {
            Some(commit) if is_developer => Due::Decide(Judgement::drift(one.id(), commit)),
            _ => Due::Dispatch(Offer {
                round: lost.round,
                cascade: lost.cascade.as_deref(),
                is_inline,
                is_lost: true,
                ..Offer::new(seat, mode, job)
            }),
        };
        self.add(one, due);
        Ok(())
    }

    /// The lines that dispatch a seat once more, if nothing holds it.
    pub fn again(&mut self, one: &'b ScheduledTask<'a>, seat: Seat) -> Option<Vec<String>> {
        let track = one.track;
        let is_inline = seat == Seat::Developer && one.track.is_inline;
        let is_early = seat != Seat::Reviewer && (track.is_writing() || track.owes_hashes());
        if is_early || !self.gate.holds(one, seat, is_inline).is_empty() {
            return None;
        }
        self.gate.fill(one, seat, is_inline);
        let last = if seat == Seat::Reviewer { track.seat(seat) } else { None };
        let round = last.map_or(track.round_underway(), |dispatch| dispatch.round);
        let cascade = last.and_then(|dispatch| dispatch.cascade.as_deref());
        Some(Offer { round, cascade, is_inline, ..Offer::new(seat, Resume, "") }.lines(one.id()))
    }

    /// A free developer seat goes to work that is under way, then to new tasks in plan order.
    pub fn fill_seats(&mut self) {
        let board = self.board;
        for wants_new in [false, true] {
            for one in &board.tasks {
                if let Phase::Developer(job) = one.phase
                    && (job == DeveloperJob::Task) == wants_new
                {
                    self.offer(one, self.developer(one, job));
                }
            }
        }
        for one in board.earliest_first().filter(|one| matches!(one.phase, Phase::Tests)) {
            self.offer(one, Offer::new(Seat::TestWriter, New, "write the task's failing tests"));
        }
        for one in &board.tasks {
            let offer = match &one.phase {
                Phase::Specs => {
                    Some(Offer::new(Seat::AutomationWriter, New, "write the task's UI specs"))
                }
                Phase::Checking(checks) => reviewer(one, checks),
                _ => None,
            };
            if let Some(offer) = offer {
                self.offer(one, offer);
            }
        }
    }

    fn offer(&mut self, one: &'b ScheduledTask<'a>, offer: Offer<'b>) {
        let holds = self.gate.holds(one, offer.seat, offer.is_inline);
        match holds.as_slice() {
            [] => {
                self.gate.fill(one, offer.seat, offer.is_inline);
                self.add(one, Due::Dispatch(offer));
            }
            [Hold::Scan, ..] => {}
            [hold, others @ ..] => {
                let is_only_queued =
                    matches!(hold, Hold::Overlap(..) | Hold::Cap(_)) && others.is_empty();
                if is_only_queued && offer.seat == Seat::Developer && one.track.waits.is_none() {
                    self.add(
                        one,
                        Due::Queue(format!("{}: developer waits — {}", one.id(), hold.reason())),
                    );
                }
                self.add(one, Due::Wait(hold.reason(), hold.task()));
            }
        }
    }

    fn developer(&self, one: &ScheduledTask<'a>, job: DeveloperJob) -> Offer<'b> {
        let execution = self.board.context.execution(one.task);
        let is_inline = execution == Execution::Inline && job != DeveloperJob::MinimalFix;
        let (mode, round, text) = match job {
            DeveloperJob::Task => {
                let is_chained =
                    matches!(execution, Execution::Chain(first, _) if first != one.task.index);
                let text = match (execution, self.board.incomplete_need(one)) {
                    (Execution::Inline, Some(need)) => format!(
                        "implement it yourself, and commit only once the review of {need} is back"
                    ),
                    (Execution::Inline, None) => "implement and commit it yourself".to_owned(),
                    (Execution::Chain(..), _) => "hand it to the chain's one subagent".to_owned(),
                    (Execution::Subagent, _) => "implement and commit the task".to_owned(),
                };
                (if is_chained { Resume } else { New }, None, text)
            }
            DeveloperJob::Commit => (
                Resume,
                one.track.round_underway(),
                "commit the tests or specs unchanged".to_owned(),
            ),
            DeveloperJob::Round(round) => {
                let mode = match execution {
                    Execution::Subagent if round >= FIRST_FRESH_ROUND => Fresh,
                    _ if one.track.first_developer == NEVER => New,
                    _ => Resume,
                };
                (
                    mode,
                    Some(round),
                    "fix the findings; one about a test goes to its writer, in this round"
                        .to_owned(),
                )
            }
            DeveloperJob::MinimalFix => (Fresh, None, "make the one minimal fix".to_owned()),
        };
        Offer { round, is_inline, ..Offer::new(Seat::Developer, mode, text) }
    }
}

/// Offers one review at a time: the task's first review, then whichever has been owed longest.
fn reviewer<'b>(one: &ScheduledTask, checks: &'b Checks) -> Option<Offer<'b>> {
    let track = one.track;
    if track.awaited(Seat::Reviewer).is_some() {
        return None;
    }
    let is_own_first =
        |at| checks.owes_review && (track.review.is_none() || track.work.changed < at);
    match checks.cascades.first() {
        Some(cascade) if !is_own_first(cascade.at) => Some(Offer {
            round: cascade.round,
            cascade: Some(cascade.commit),
            ..Offer::new(Seat::Reviewer, New, "review its commits again, against that fix")
        }),
        _ => checks.owes_review.then(|| Offer {
            round: track.work.origin.round(),
            ..Offer::new(Seat::Reviewer, New, "review the package")
        }),
    }
}
