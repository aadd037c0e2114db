//! Whether a seat may be filled now. `show` offers, and `set` accepts, by this one rule.

use super::checks::CheckOutcome;
use super::phase::Phase;
use super::{Board, ScheduledTask};
use crate::graph::paths::Claims;
use crate::words::preview;
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::ledger::NEVER;
use crate::workflow::task_loop::ledger::event::{Ending, Seat};

const TEST_WRITERS_AHEAD: usize = 4;

pub struct SeatGate<'b, 'a> {
    board: &'b Board<'a>,
    /// What holds every new dispatch.
    pub item_hold: Option<Hold<'b>>,
    developers: usize,
    test_writers: usize,
    /// The task whose developer seat the controller fills.
    controller: Option<&'b str>,
    /// The task whose re-run is running, or else is next.
    rerun: Option<&'b ScheduledTask<'a>>,
    /// For each task in plan order, the overlapping tasks that it must wait for.
    blockers: Vec<Blockers>,
    offered: Claims<'a>,
}

#[derive(Clone, Copy, Default)]
struct Blockers {
    /// This task holds any seat that would begin work on the waiting task.
    at_start: Option<usize>,
    /// This task has a writer in flight, and so holds any writer of the waiting task.
    writing: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Hold<'b> {
    Scan,
    Config,
    /// This task waits for a person.
    Stop(&'b str),
    /// The seat is held until this dependency has a commit.
    Dependency(&'b str),
    /// The seat is held until this successor of a dependency is complete.
    Successor(&'b str),
    Overlap(&'b Task, &'b Task),
    Rerun(&'b str),
    Controller(&'b str),
    Cap(usize),
    TestWritersAhead,
}

impl<'b, 'a> SeatGate<'b, 'a> {
    pub fn of(board: &'b Board<'a>) -> Self {
        let seated = |seat| board.incomplete().filter(move |one| one.track.awaited(seat).is_some());
        let is_rerunning =
            |one: &&ScheduledTask| one.track.is_rerun_pending && one.track.is_verifying();
        let owes_rerun = |one: &&ScheduledTask| {
            matches!(one.verdict, Some(CheckOutcome::Contended(_) | CheckOutcome::RerunOwed))
        };
        Self {
            board,
            item_hold: item_hold(board),
            developers: seated(Seat::Developer).filter(|one| !one.track.is_inline).count(),
            test_writers: seated(Seat::TestWriter)
                .filter(|one| one.track.first_developer == NEVER)
                .count(),
            controller: seated(Seat::Developer)
                .find(|one| one.track.is_inline)
                .map(ScheduledTask::id),
            rerun: board
                .incomplete()
                .find(is_rerunning)
                .or_else(|| board.earliest_first().find(owes_rerun)),
            blockers: blockers(board),
            offered: Claims::default(),
        }
    }

    /// Everything that holds a seat, the most lasting first.
    pub fn holds(&self, one: &'b ScheduledTask<'a>, seat: Seat, is_inline: bool) -> Vec<Hold<'b>> {
        let mut holds = Vec::from_iter(self.item_hold);
        if seat == Seat::Reviewer {
            return holds;
        }
        let is_first = one.track.is_undeveloped();
        if seat == Seat::Developer && is_first {
            holds.extend(self.dependency(one));
        }
        let Blockers { at_start, writing } =
            self.blockers.get(one.task.index).copied().unwrap_or_default();
        let offered = self.offered.overlapping(&one.task.files).map(|claim| claim.holder);
        let begins_work = is_first || !one.track.is_open;
        let blocker = if begins_work { at_start.or(writing) } else { writing };
        let blocker = blocker.or(offered.filter(|holder| *holder != one.task.index));
        holds.extend(
            blocker
                .and_then(|blocker| self.board.tasks.get(blocker))
                .map(|blocker| Hold::Overlap(one.task, blocker.task)),
        );
        match seat {
            Seat::Developer => {
                holds.extend(self.rerun.map(|held| Hold::Rerun(held.id())));
                if !is_inline {
                    holds.extend(self.cap_hold());
                } else if is_first {
                    holds.extend(self.controller.map(Hold::Controller));
                }
            }
            Seat::TestWriter if is_first && self.test_writers >= TEST_WRITERS_AHEAD => {
                holds.push(Hold::TestWritersAhead)
            }
            _ => {}
        }
        holds
    }

    /// Counts a seat that is offered as filled, so that one answer offers no more than can run.
    pub fn fill(&mut self, one: &'b ScheduledTask<'a>, seat: Seat, is_inline: bool) {
        match seat {
            Seat::Reviewer => return,
            Seat::Developer if is_inline => self.controller = Some(one.id()),
            Seat::Developer => self.developers += 1,
            Seat::TestWriter => self.test_writers += 1,
            Seat::AutomationWriter => {}
        }
        self.offered.add(one.task.index, &one.task.files);
    }

    /// Re-runs go one at a time, and only while a developer seat is free.
    pub fn rerun_hold(&self, one: &ScheduledTask) -> Option<Hold<'b>> {
        let before = self.rerun.filter(|next| next.task.index != one.task.index);
        before.map(|next| Hold::Rerun(next.id())).or(self.cap_hold())
    }

    fn cap_hold(&self) -> Option<Hold<'b>> {
        (self.developers >= self.board.cap.live).then_some(Hold::Cap(self.board.cap.live))
    }

    fn dependency(&self, one: &ScheduledTask<'a>) -> Option<Hold<'b>> {
        let context = self.board.context;
        context.item.plan.needs(one.task).find_map(|need| {
            let track = context.run.track(&need.id);
            match &track.ending {
                Some(_) => self.board.successor(&need.id, one).map(Hold::Successor),
                None => (track.delivered == NEVER).then_some(Hold::Dependency(&need.id)),
            }
        })
    }
}

impl<'a> Board<'a> {
    /// The incomplete task that has taken over from one that `dependant` needs.
    pub fn successor(&self, need: &str, dependant: &ScheduledTask) -> Option<&'a str> {
        let Some(Ending::Superseded(Some(by))) = &self.context.run.track(need).ending else {
            return None;
        };
        let is_pending = self.standing(by).is_some_and(|by| !by.is_complete());
        (is_pending && by != dependant.id()).then_some(by)
    }

    /// A dependency that keeps the task from being complete.
    pub fn incomplete_need(&self, one: &ScheduledTask<'a>) -> Option<&'a str> {
        self.context.item.plan.needs(one.task).find_map(|need| {
            match self.context.run.is_complete(&need.id) {
                true => self.successor(&need.id, one),
                false => Some(need.id.as_str()),
            }
        })
    }

    /// The tasks that the plan no longer has and that are not complete.
    pub fn removed(&self) -> impl Iterator<Item = (&'a String, &'a super::Track)> {
        let plan = &self.context.item.plan;
        self.context
            .run
            .tracks
            .iter()
            .filter(|(id, track)| track.ending.is_none() && plan.task(id).is_none())
    }
}

fn item_hold<'b>(board: &'b Board) -> Option<Hold<'b>> {
    let stopped = board.tasks.iter().find(|one| one.phase.is_stopped());
    let stopped = stopped
        .map(ScheduledTask::id)
        .or_else(|| Some(board.removed().find(|(_, track)| track.cap_reached != NEVER)?.0));
    let scan = (!board.context.run.is_scanned).then_some(Hold::Scan);
    stopped.map(Hold::Stop).or(scan).or(board.context.unruled_config().map(|_| Hold::Config))
}

/// Finds the overlapping tasks that each task waits for. Overlapping tasks open in wave order, so a
/// later one can be open first only if the earlier one was reopened. The later one then holds the
/// earlier only while it writes or can finish alone, so the two never wait on each other.
fn blockers(board: &Board) -> Vec<Blockers> {
    let mut blockers = vec![Blockers::default(); board.tasks.len()];
    let order: Vec<_> = board.earliest_first().filter(|one| !one.is_complete()).collect();
    for is_backwards in [false, true] {
        let mut first_in_line = Claims::default();
        let mut writing = Claims::default();
        let mut order = order.iter();
        while let Some(one) = if is_backwards { order.next_back() } else { order.next() } {
            let index = one.task.index;
            let files = &one.task.files;
            let holder = |claims: &Claims| claims.overlapping(files).map(|claim| claim.holder);
            if let Some(blockers) = blockers.get_mut(index) {
                blockers.at_start = blockers.at_start.or(holder(&first_in_line));
                blockers.writing = blockers.writing.or(holder(&writing));
            }
            if !is_backwards || can_finish_alone(one, board) {
                first_in_line.add(index, files);
            }
            if one.track.is_writing() {
                writing.add(index, files);
            }
        }
    }
    blockers
}

fn can_finish_alone<'a>(one: &ScheduledTask<'a>, board: &Board<'a>) -> bool {
    let is_due = |one: &ScheduledTask<'a>| match &one.phase {
        Phase::Settled(settled) => board.awaited_by(one, settled.verdict).is_none(),
        _ => false,
    };
    // A `complete` that is due counts as written, since it comes earlier in the same answer.
    let is_met = |need: &Task| match board.tasks.get(need.index) {
        Some(need) if need.is_complete() => board.successor(need.id(), one).is_none(),
        need => need.is_some_and(is_due),
    };
    let blames_another = matches!(one.phase, Phase::Settled(_))
        && matches!(one.verdict, Some(CheckOutcome::Waits(_) | CheckOutcome::Routed(_)));
    one.track.is_open
        && one.track.first_developer != NEVER
        && !blames_another
        && board.context.item.plan.needs(one.task).all(is_met)
}

impl<'b> Hold<'b> {
    /// The task that must move first.
    pub fn task(&self) -> Option<&'b str> {
        match self {
            Self::Dependency(task) | Self::Successor(task) | Self::Controller(task) => Some(task),
            Self::Overlap(_, other) => Some(&other.id),
            _ => None,
        }
    }

    pub fn reason(&self) -> String {
        match self {
            Self::Scan => "no seat starts before the conflict scan".to_owned(),
            Self::Config => {
                "no seat starts before the ruling on the invalid configuration".to_owned()
            }
            Self::Stop(task) => format!("nothing new starts while {task} waits for a person"),
            Self::Dependency(task) => format!("depends on {task}, which has no commit yet"),
            Self::Successor(task) => {
                format!("a dependency is superseded by {task}, which is not complete")
            }
            Self::Overlap(own, other) => {
                let entries = own
                    .files
                    .first_overlap(&other.files)
                    .map(|(own, other)| [own.as_str(), other.as_str()]);
                let [mine, theirs] = entries.unwrap_or([".", "."]).map(|entry| preview(entry, 200));
                format!("Files overlap {mine} / {theirs} ({})", other.id)
            }
            Self::Rerun(task) => format!("the verify of {task} must run again first"),
            Self::Controller(task) => format!("the controller's seat is on {task}"),
            Self::Cap(cap) => format!("{cap} developers in flight"),
            Self::TestWritersAhead => format!("{TEST_WRITERS_AHEAD} test-writers in flight"),
        }
    }
}
