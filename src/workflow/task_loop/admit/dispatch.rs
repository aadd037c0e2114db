//! Whether a seat may be dispatched: in its turn, in the right round, and past the gate.

use super::{Objections, object, standing, unless};
use crate::issue::Rule;
use crate::words::short_hash;
use crate::workflow::task_loop::item::task::Execution;
use crate::workflow::task_loop::ledger::NEVER;
use crate::workflow::task_loop::ledger::event::{Dispatch, MAX_ROUNDS, Seat};
use crate::workflow::task_loop::schedule::gate::{Hold, SeatGate};
use crate::workflow::task_loop::schedule::phase::{DeveloperJob, Phase};
use crate::workflow::task_loop::schedule::{Board, ScheduledTask};

pub fn objections(
    one: &ScheduledTask,
    dispatch: &Dispatch,
    is_noted_inline: bool,
    board: &Board,
) -> Objections {
    let id = one.id();
    let seat = dispatch.seat;
    if dispatch.round.is_some_and(|round| round > MAX_ROUNDS) {
        return sixth_round(id);
    }
    let is_inline = dispatch.is_inline() || is_noted_inline || one.track.has_inline_note;
    if dispatch.is_inline()
        && (seat != Seat::Developer
            || (one.task.execution == Execution::Subagent && !one.track.is_inline))
    {
        return object(
            Rule::NotDue,
            "the controller fills only the developer's seat, and only in a wave that the plan marks inline",
        );
    }
    // This dispatch replaces a lost seat, so it needs no more capacity than that seat had.
    if let Some(open) = one.track.awaited(seat) {
        let is_same =
            dispatch.round.is_none_or(|round| open.round == Some(round) || seat == Seat::Reviewer)
                && dispatch.cascade.as_deref().map(short_hash)
                    == open.cascade.as_deref().map(short_hash);
        return unless(
            is_same,
            Rule::NotDue,
            format!("{id} has a {} in flight on other work, and has one at a time", seat.name()),
        );
    }
    let out_of_turn =
        if seat == Seat::Reviewer { reviewer(one, dispatch) } else { writer(one, dispatch) };
    let mut objections =
        Vec::from_iter(out_of_turn.map(|why| {
            (Rule::NotDue, format!("no {} is dispatched now: {id} {why}", seat.name()))
        }));
    objections.extend(
        SeatGate::of(board)
            .holds(one, seat, is_inline && seat == Seat::Developer)
            .into_iter()
            .map(|hold| held(id, hold)),
    );
    objections
}

pub fn sixth_round(id: &str) -> Objections {
    object(Rule::RoundLimit, format!("five rounds are all that {id} has, reopened or not"))
}

/// A session with no subagents fills no seat, so only a stop holds it.
pub fn item_hold(id: &str, gate: &SeatGate) -> Objections {
    Vec::from_iter(
        gate.item_hold.filter(|hold| matches!(hold, Hold::Stop(_))).map(|hold| held(id, hold)),
    )
}

fn held(id: &str, hold: Hold) -> (Rule, String) {
    let rule = match hold {
        Hold::Scan | Hold::Config | Hold::Stop(_) => Rule::LoopHeld,
        Hold::Dependency(_) | Hold::Successor(_) => Rule::DependencyOpen,
        Hold::Overlap(..) => Rule::FilesOwned,
        Hold::Rerun(_) | Hold::Controller(_) | Hold::Cap(_) | Hold::TestWritersAhead => {
            Rule::CapExceeded
        }
    };
    (rule, format!("{id} must wait: {}", hold.reason()))
}

/// A verdict stands until the code changes, so no reviewer is asked twice about the same commit.
fn reviewer(one: &ScheduledTask, dispatch: &Dispatch) -> Option<String> {
    let is_owed = match (&one.phase, dispatch.cascade.as_deref().map(short_hash)) {
        (Phase::Doubt(Seat::Reviewer, _), _) => true,
        (Phase::Checking(checks), None) => checks.owes_review,
        (Phase::Checking(checks), Some(commit)) => {
            checks.cascades.iter().any(|owed| owed.commit == commit)
        }
        _ => false,
    };
    match &dispatch.cascade {
        _ if is_owed => None,
        Some(commit) if one.phase.checks().is_some() => {
            Some(format!("is owed no cascade re-review after {}", short_hash(commit)))
        }
        _ => Some(standing(one)),
    }
}

fn writer(one: &ScheduledTask, Dispatch { seat, round, .. }: &Dispatch) -> Option<String> {
    let track = one.track;
    let next = one.track.rounds + 1;
    // The controller may confirm a gap that no check has found.
    let is_at_rest = matches!(
        one.phase,
        Phase::Checking(_) | Phase::Settled(_) | Phase::Developer(DeveloperJob::Round(_))
    );
    if *round == Some(next) {
        return (!is_at_rest || track.awaited(Seat::Reviewer).is_some()).then(|| standing(one));
    }
    let goes_on = round
        .is_none_or(|round| Some(round) == track.round_underway().or(track.work.origin.round()));
    let has_findings = match &one.phase {
        Phase::Checking(checks) => checks.findings(track) != NEVER,
        phase => matches!(phase, Phase::Developer(DeveloperJob::Round(_)) | Phase::Breaker),
    };
    if has_findings && track.rounds < MAX_ROUNDS {
        return Some(format!("has findings, and their fix is `round={next}`"));
    }
    if !goes_on {
        return Some(format!("has had {} rounds, and is not in that one", track.rounds));
    }
    let is_in_turn = match (seat, &one.phase) {
        _ if has_findings => false,
        (Seat::Developer, _) if track.owes_hashes() => {
            return Some("needs its `test hashes` line".to_owned());
        }
        (Seat::Developer, Phase::Doubt(Seat::Developer, _)) => !track.is_writing(),
        (Seat::Developer, Phase::Developer(_) | Phase::CommitMissing | Phase::Tampered(_)) => true,
        (Seat::Developer, Phase::Writing | Phase::Checking(_)) => {
            round.is_some() && *round == track.round_underway()
        }
        (Seat::Developer, _) => false,
        (_, Phase::Settled(settled)) => settled.parked == 0,
        (_, phase) => !matches!(phase, Phase::Developer(DeveloperJob::MinimalFix)),
    };
    (!is_in_turn).then(|| standing(one))
}
