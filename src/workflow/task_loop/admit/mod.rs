//! Whether a line may be written now. A line that breaks no rule is let in even if it is not due.

pub mod claims;
mod dispatch;

use super::item::OWNED_BY_TRAVEL;
use super::ledger::event::{CapRuling, Cause, Ending, Event, MAX_ROUNDS, Seat, TaskEvent};
use super::ledger::{NEVER, event_of};
use super::schedule::checks::CheckOutcome;
use super::schedule::gate::SeatGate;
use super::schedule::phase::Phase;
use super::schedule::{Board, ScheduledTask};
use super::state::verify::Attempt;
use crate::issue::Rule;
use crate::words::{near, short_hash};
use crate::workflow::task_loop::item::task::Execution;

pub const CANCELLED_LOOP: &str =
    "the loop is cancelled, so it takes only notes and the reports of what was in flight";

/// The rules that a line breaks.
pub type Objections = Vec<(Rule, String)>;

fn object(rule: Rule, message: impl Into<String>) -> Objections {
    vec![(rule, message.into())]
}

fn unless(is_fine: bool, rule: Rule, message: impl Into<String>) -> Objections {
    if is_fine { Vec::new() } else { object(rule, message) }
}

/// `is_noted_inline` tells whether the same change gives the task's seat to the controller.
pub fn objections(event: &Event, is_noted_inline: bool, board: &Board) -> Objections {
    match event {
        Event::Remark | Event::Task(_, TaskEvent::Remark) => Vec::new(),
        Event::Cancelled => {
            object(Rule::DecisionRequired, "only `decide cancel`, for a person, ends a loop")
        }
        _ if board.context.ledger.is_cancelled() && !is_report(event) => {
            object(Rule::LoopHeld, CANCELLED_LOOP)
        }
        _ if board.context.item.is_owned_by_travel => object(Rule::OtherOwner, OWNED_BY_TRAVEL),
        Event::Scan | Event::Ruling => Vec::new(),
        Event::Stage(_) => unless(
            board.incomplete().next().is_none(),
            Rule::NotDue,
            "the stage gate runs once every task is complete",
        ),
        Event::Cap(ruling) => cap_ruling(ruling, board),
        Event::NoStepUp(wave) => {
            let is_of_wave = |event| matches!(event, Event::NoStepUp(own) | Event::Cap(CapRuling { cause: Cause::CleanWave(own), .. }) if own == *wave);
            let is_due = board.cap.owed.iter().any(|owed| is_of_wave(event_of(&owed.note.line)));
            unless(
                is_due,
                Rule::NotDue,
                format!(
                    "the step-up of wave {wave} is decided once, when it and every earlier wave are complete"
                ),
            )
        }
        Event::Task(task, fact) => match board.standing(task) {
            Some(one) => about(one, fact, is_noted_inline, board),
            None => unplanned(task, fact, board),
        },
    }
}

/// What was in flight when a loop was cancelled may still be put on record.
fn is_report(event: &Event) -> bool {
    matches!(
        event,
        Event::Task(_, TaskEvent::Done(..) | TaskEvent::VerifyDone(_) | TaskEvent::Commits(_))
    )
}

/// A cap below the one that the rules give only slows the run.
fn cap_ruling(ruling: &CapRuling, board: &Board) -> Objections {
    let next = board.cap.owed.iter().find_map(|owed| match event_of(&owed.note.line) {
        Event::Cap(ruling) => Some((ruling, &owed.note.line)),
        _ => None,
    });
    let is_owed = next.as_ref().is_some_and(|(owed, _)| owed == ruling);
    let may_lower = match &ruling.cause {
        Cause::Start | Cause::Ceiling => true,
        Cause::CleanWave(_) => false,
        Cause::Contention { task, .. } => matches!(
            board.standing(task).and_then(|one| one.verdict),
            Some(CheckOutcome::Contended(_) | CheckOutcome::Unlogged)
        ),
    };
    let is_lower = may_lower && ruling.to < board.context.run.cap.unwrap_or(board.cap.live);
    let owed = next.map_or("none is owed".to_owned(), |(_, line)| format!("the next is `{line}`"));
    unless(
        is_owed || is_lower,
        Rule::NotDue,
        format!("the cap's rulings follow from the run, and {owed}"),
    )
}

fn unplanned(task: &str, fact: &TaskEvent, board: &Board) -> Objections {
    let track = board.context.run.tracks.get(task);
    match (fact, track) {
        (TaskEvent::Decided, Some(_)) => Vec::new(),
        (TaskEvent::Done(seat, _), Some(track)) if track.awaited(*seat).is_some() => Vec::new(),
        (TaskEvent::VerifyDone(_), Some(track)) if track.is_verifying() => Vec::new(),
        _ => unknown(task, board),
    }
}

fn unknown(task: &str, board: &Board) -> Objections {
    let number = |id: &str| id.trim_start_matches(|c: char| !('1'..='9').contains(&c)).to_owned();
    let ids = || board.tasks.iter().map(ScheduledTask::id);
    let meant = ids().find(|id| number(id) == number(task)).or(near(task, ids()).first().copied());
    let hint = meant.map_or(String::new(), |id| format!("; did you mean {id}?"));
    object(Rule::UnknownTask, format!("the plan has no {task}{hint}"))
}

fn about(
    one: &ScheduledTask,
    fact: &TaskEvent,
    is_noted_inline: bool,
    board: &Board,
) -> Objections {
    let id = one.id();
    let track = one.track;
    let not_due = |is_fine, message: &str| unless(is_fine, Rule::NotDue, format!("{id} {message}"));
    match fact {
        TaskEvent::Remark | TaskEvent::Unreadable | TaskEvent::Decided => Vec::new(),
        TaskEvent::Done(seat, _) => unless(
            track.awaited(*seat).is_some(),
            Rule::SeatNotOpen,
            format!("{id} has no {} in flight, so none can be done", seat.name()),
        ),
        TaskEvent::VerifyDone(_) => unless(
            track.is_verifying(),
            Rule::SeatNotOpen,
            format!("{id} has no `verify started` for this to answer"),
        ),
        _ if !track.unreadable.is_empty() => {
            object(Rule::LineUnreadable, format!("{id} {}", standing(one)))
        }
        TaskEvent::Reopened => {
            not_due(one.is_complete(), "is not complete, so there is nothing to reopen")
        }
        _ if one.is_complete() => {
            not_due(false, "is complete; a repair begins with a `reopened` note")
        }

        TaskEvent::Dispatched(dispatch) => {
            dispatch::objections(one, dispatch, is_noted_inline, board)
        }
        TaskEvent::Complete(ending) => completion(one, ending, board),
        TaskEvent::VerifyStarted => verify(one, board),
        TaskEvent::Rerun => rerun(one, board),
        TaskEvent::Routed(other) | TaskEvent::VerifyWaits(other) => {
            blame(one, other, matches!(fact, TaskEvent::Routed(_)), board)
        }
        TaskEvent::Waits(wait) => {
            not_due(track.waits != Some(*wait), "has that wait on record already")
        }
        TaskEvent::FixRound(round) if *round > MAX_ROUNDS => dispatch::sixth_round(id),
        TaskEvent::FixRound(round) => {
            not_due((1..=track.rounds).contains(round), "has had no such round")
        }
        TaskEvent::CascadeOwed { of, .. } if board.standing(of).is_none() => unknown(of, board),
        TaskEvent::CascadeOwed { commit, .. } => not_due(
            !track.cascades.contains_key(short_hash(commit)),
            "has that cascade on record already",
        ),
        TaskEvent::NoTestWriter => Vec::new(),
        TaskEvent::Hashes(_) => not_due(
            !matches!(one.phase, Phase::Tampered(_)),
            "has tests that its developer changed, and only the test-writer's changes are hashed",
        ),
        TaskEvent::Layouts(_) => {
            not_due(false, "gets that note from `set` alone, with its `test hashes` line")
        }
        TaskEvent::Package(_) | TaskEvent::Commits(_) => {
            not_due(track.work.began != NEVER, "has had no developer, so it has no commits")
        }
        TaskEvent::Inline => not_due(
            one.task.execution != Execution::Subagent,
            "is in no wave that the plan marks inline",
        ),
        TaskEvent::CapReached => not_due(
            matches!(one.phase, Phase::CapReached),
            "is no reopened task with findings past its fifth round",
        ),
        TaskEvent::MinimalFix | TaskEvent::Parked if matches!(one.phase, Phase::CapReached) => {
            for_a_person(id)
        }
        TaskEvent::MinimalFix => not_due(
            matches!(one.phase, Phase::Breaker),
            "can have a minimal fix only once five rounds have left findings open",
        ),
        TaskEvent::Parked => {
            let is_parking = matches!(&one.phase, Phase::Settled(settled) if settled.parked > 0);
            not_due(
                is_parking || matches!(one.phase, Phase::Breaker),
                "parks findings only once five rounds have left them open",
            )
        }
    }
}

fn for_a_person(id: &str) -> Objections {
    object(
        Rule::DecisionRequired,
        format!(
            "{id} was reopened and has no rounds left; only `decide`, for a person, lifts that stop"
        ),
    )
}

fn completion(one: &ScheduledTask, ending: &Ending, board: &Board) -> Objections {
    let id = one.id();
    let track = one.track;
    let unearned =
        |why: String| object(Rule::NotEarned, format!("{id} has not earned its completion: {why}"));
    match (ending, &one.phase) {
        (_, Phase::CapReached) => for_a_person(id),
        (Ending::Superseded(_), _) => object(
            Rule::DecisionRequired,
            format!("only `decide supersede`, for a person, takes {id} out of the contract"),
        ),
        (Ending::Reviewed, Phase::Settled(settled)) => {
            board.awaited_by(one, settled.verdict).map_or(Vec::new(), |(why, _)| unearned(why))
        }
        (Ending::Reviewed, _) => unearned(format!("it {}", standing(one))),
        (Ending::Unreviewed, _)
            if track.seat(Seat::Reviewer).is_some()
                || track.is_writing()
                || track.rounds > 0
                || track.verify.as_ref().is_some_and(|verify| verify.unanswered() != Some(0)) =>
        {
            unearned(
                "it has a seat in flight or its checks have begun, and that line is for a session with no subagents"
                    .to_owned(),
            )
        }
        (Ending::Unreviewed, _) => {
            let mut objections = dispatch::item_hold(id, &SeatGate::of(board));
            objections.extend(board.incomplete_need(one).map(|need| {
                (Rule::DependencyOpen, format!("{id} depends on {need}, which is not complete"))
            }));
            objections
        }
    }
}

fn verify(one: &ScheduledTask, board: &Board) -> Objections {
    let id = one.id();
    let track = one.track;
    if track.is_rerun_pending
        && let Some(hold) = SeatGate::of(board).rerun_hold(one)
    {
        return object(
            Rule::CapExceeded,
            format!("the re-run of {id} must wait: {}", hold.reason()),
        );
    }
    let refuse = |why: &str| object(Rule::NotDue, format!("{id} {why}"));
    match one.verdict {
        _ if track.is_verifying() => Vec::new(),
        Some(CheckOutcome::Contended(_)) => {
            refuse("failed on contention, so its `verify rerun` note comes first")
        }
        Some(CheckOutcome::Failed(_)) => {
            refuse("has failed its verify, and only contention earns a re-run")
        }
        Some(_) => Vec::new(),
        None => refuse(&format!("has nothing new to verify: it {}", standing(one))),
    }
}

fn rerun(one: &ScheduledTask, board: &Board) -> Objections {
    let id = one.id();
    let steps_down = |line: &str| matches!(event_of(line), Event::Cap(CapRuling { cause: Cause::Contention { task, .. }, .. }) if task == id);
    let has_been_rerun =
        one.track.verify.as_ref().is_some_and(|verify| verify.attempt == Attempt::Rerun);
    let why = match one.verdict {
        _ if board.cap.owed.iter().any(|owed| steps_down(&owed.note.line)) => {
            "halves the cap, so that ruling comes first"
        }
        Some(CheckOutcome::Contended(_) | CheckOutcome::Unlogged) => return Vec::new(),
        _ if has_been_rerun => "has had its one re-run",
        _ => "has no failed verify whose log shows contention",
    };
    object(Rule::NotDue, format!("{id} {why}"))
}

/// Checks a line that attributes a failure to another task.
fn blame(one: &ScheduledTask, other: &str, is_routed: bool, board: &Board) -> Objections {
    let id = one.id();
    let track = one.track;
    let Some(blamed) = board.standing(other) else { return unknown(other, board) };
    let has_failed = track
        .verify
        .as_ref()
        .is_some_and(|verify| verify.has_failed() && verify.at > track.work.changed);
    let why = match one.verdict {
        _ if is_routed && blamed.track.is_routed_to(id) => return Vec::new(),
        _ if !has_failed || track.is_writing() => {
            format!("{id} has no failed verify to lay on another task")
        }
        _ if other == id => "a task's own failure goes to its next round".to_owned(),
        Some(CheckOutcome::Contended(_) | CheckOutcome::RerunOwed) => {
            format!("the re-run of {id} comes first")
        }
        _ if is_routed && (!blamed.track.is_open || blamed.track.delivered == NEVER) => format!(
            "a failure is routed only to an open task that has commits, and {other} is none"
        ),
        _ => return Vec::new(),
    };
    object(Rule::NotDue, why)
}

/// Describes where a task stands, in words that follow its name in a refusal.
fn standing(one: &ScheduledTask) -> String {
    let text = match &one.phase {
        Phase::Unreadable(lines) => {
            let at = lines.first().copied().unwrap_or_default();
            return format!(
                "is held by line {at}, which cannot be read; mend it with `set --repair {at}`"
            );
        }
        Phase::Doubt(seat, status) => {
            return format!("has a {} report of its {} to rule on", status.name(), seat.name());
        }
        Phase::Developer(job) => return format!("needs a developer {}", job.purpose()),
        Phase::Complete => "is complete",
        Phase::CapReached | Phase::OutsideFiles => "waits for a person",
        Phase::Writing => "has a writer in flight",
        Phase::Tests => "needs its test-writer, or a `no test-writer` line",
        Phase::Hashes => "needs its `test hashes` line",
        Phase::CommitMissing => "has no commit on record; name it in `Note <task>: commits <shas>`",
        Phase::Tampered(_) => "has tests that are not committed as they were hashed",
        Phase::Specs => "needs its automation-writer",
        Phase::Breaker => "has findings past its fifth round, to park with a `decided` note",
        Phase::Settled(_) => "has had its checks",
        Phase::Checking(checks) => match checks.verdict {
            _ if checks.owes_review => "has no review of its latest commit",
            _ if one.track.awaited(Seat::Reviewer).is_some() => "has a reviewer in flight",
            _ if !(checks.cascades.is_empty() && checks.unwritten.is_empty()) => {
                "is owed a cascade re-review"
            }
            _ => "has no passing verify of its latest commit",
        },
    };
    text.to_owned()
}
