//! Where a list stands, by its boxes and its log together. It needs no facts.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::history::History;
use super::list::{Dialect, Task, TaskList};
use super::rewording::Match;
use crate::api::config::Gating;
use crate::work::gate::Status;

pub struct Standing {
    statuses: Vec<Status>,
    /// Whether each task's tick needs no further approval.
    covered: Vec<bool>,
    /// For each position in the file, how many required tasks above it are open.
    open_above: Vec<usize>,
    /// How many required tasks of each stretch are open.
    open_in: Vec<usize>,
    /// The first required task that is open.
    pub first_open: Option<usize>,
    /// The first of its stretch that is not blocked, which is the step that the work is at.
    pub front: Option<usize>,
    pub owed: Option<Owed>,
}

/// A gate or a checkpoint that the ticks have reached, and that is not passed.
#[derive(Clone, Copy)]
pub struct Owed {
    /// The task to present, or to verify.
    pub task: usize,
    pub lack: Lack,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lack {
    Approval,
    Checks,
}

/// What a checkpoint needs, and what the Check Log has for it.
pub struct Demands<'a> {
    pub gating: Gating,
    /// The ids of the tasks whose latest run of the checks has passed, or `None` if no run is owed.
    pub passed: Option<FxHashSet<&'a str>>,
}

impl Standing {
    /// `matches` says how each task answers to those that the log covers.
    pub fn of(list: &TaskList, history: &History, matches: &[Match], demands: &Demands) -> Self {
        let statuses = statuses(list, history);
        let is_open = |at: usize, task: &Task| {
            task.is_required() && statuses.get(at).is_some_and(|status| !status.is_finished())
        };
        let mut open_above = vec![0];
        let mut open_in = vec![0; list.stretches.len()];
        let mut open = 0;
        for (at, task) in list.tasks.iter().enumerate() {
            if is_open(at, task)
                && let Some(count) = open_in.get_mut(task.stretch)
            {
                *count += 1;
                open += 1;
            }
            open_above.push(open);
        }
        let stretch = open_in.iter().position(|count| *count > 0).unwrap_or(open_in.len());
        let open_tasks = list.stretch(stretch).filter(|(at, task)| is_open(*at, task));
        let first_open = open_tasks.clone().next().map(|(at, _)| at);
        let front = open_tasks.clone().find(|(_, task)| task.blocked().is_none()).map(|(at, _)| at);

        let covered = matches.iter().map(|one| *one != Match::None).collect();
        let mut standing =
            Self { statuses, covered, open_above, open_in, first_open, front, owed: None };
        if history.log.adoption().is_some() && !history.log.is_cancelled() {
            standing.owed = standing.find_owed(list, history, matches, demands);
        }
        standing
    }

    pub fn status(&self, task: usize) -> Status {
        self.statuses.get(task).copied().unwrap_or(Status::Pending)
    }

    pub fn is_covered(&self, task: usize) -> bool {
        self.covered.get(task) == Some(&true)
    }

    pub fn open_in(&self, stretch: usize) -> usize {
        self.open_in.get(stretch).copied().unwrap_or_default()
    }

    /// The first open task that this one must wait for.
    pub fn awaited_by(&self, task: &Task, list: &TaskList) -> Option<usize> {
        let at = |index: Option<usize>| Some((index?, list.tasks.get(index?)?));
        if let Some((first, open)) = at(self.first_open)
            && open.stretch < task.stretch
        {
            return Some(first);
        }
        if let Some((front, open)) = at(self.front)
            && list.is_ordered
            && open.step < task.step
        {
            return Some(front);
        }
        let ancestors = list.ancestors(task).map(|(_, ancestor)| ancestor);
        let mut needs = std::iter::once(task).chain(ancestors).flat_map(|one| &one.needs);
        needs.find_map(|range| self.first_open_in(range.clone()))
    }

    /// The first required task that is open among these positions.
    pub fn first_open_in(&self, range: Range<usize>) -> Option<usize> {
        let above = self.open_above.get(range.start)?;
        let first = self.open_above.partition_point(|count| count <= above) - 1;
        range.contains(&first).then_some(first)
    }

    fn find_owed(
        &self,
        list: &TaskList,
        history: &History,
        matches: &[Match],
        demands: &Demands,
    ) -> Option<Owed> {
        let is_unapproved =
            |(at, task): &(usize, &Task)| task.is_ticked && !task.is_group && !self.is_covered(*at);
        let is_presented = |(_, task): &(usize, &Task)| {
            history.last_presented().is_some_and(|track| track.is_of(task))
        };
        if demands.gating == Gating::Tasks {
            let unapproved = list.tasks.iter().enumerate().filter(is_unapproved);
            if let Some((task, _)) =
                unapproved.clone().find(is_presented).or(unapproved.clone().next())
            {
                return Some(Owed { task, lack: Lack::Approval });
            }
        }
        // `set` moves no task past a checkpoint that owes anything, so those before it were in order at the time.
        let moved = list.tasks.iter().filter(|task| {
            history.track_of(task).is_some_and(|track| track.status() != Some(Status::Skipped))
        });
        let reached = moved.map(|task| task.stretch).max().unwrap_or_default();
        let is_accepted = |(at, task): &(usize, &Task)| {
            history.accepted.contains(task.words.as_str()) || matches.get(*at) == Some(&Match::Id)
        };

        for stretch in (0..list.stretches.len()).take_while(|stretch| self.open_in(*stretch) == 0) {
            let ticked =
                list.stretch(stretch).filter(|(_, task)| task.is_ticked && task.is_required());
            let unapproved = ticked.clone().filter(is_unapproved);
            if demands.gating == Gating::Checkpoints
                && let Some((task, _)) =
                    unapproved.clone().find(is_presented).or(unapproved.clone().next_back())
            {
                return Some(Owed { task, lack: Lack::Approval });
            }
            let Some(passed) = demands.passed.as_ref().filter(|_| stretch >= reached) else {
                continue;
            };
            let has_pass = |(_, task): (usize, &Task)| {
                passed.contains(task.id.as_str())
                    || history.track_of(task).is_some_and(|track| track.has_met_checks())
            };
            if !list.stretch(stretch).any(has_pass)
                && let Some((task, _)) = ticked.clone().rfind(|one| !is_accepted(one))
            {
                return Some(Owed { task, lack: Lack::Checks });
            }
        }
        None
    }
}

/// What is left under a group.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Left {
    Nothing,
    Skipped,
    Work,
}

fn statuses(list: &TaskList, history: &History) -> Vec<Status> {
    let waiting = history.waiting();
    let mut statuses = vec![Status::Pending; list.tasks.len()];
    let mut left = vec![Left::Nothing; list.tasks.len()];
    for ((at, task), status) in list.tasks.iter().enumerate().zip(&mut statuses).rev() {
        let below = left.get(at).copied().unwrap_or(Left::Nothing);
        *status = match history.track_of(task).and_then(|track| track.status()) {
            _ if waiting.is_some_and(|track| track.is_of(task)) => Status::DoneReview,
            _ if task.is_ticked => Status::Done,
            // Kiro and cc-sdd leave a parent's box open, where other tools count it.
            _ if task.is_group && below == Left::Nothing && list.dialect == Dialect::Kiro => {
                Status::Done
            }
            _ if task.is_group && below == Left::Skipped => Status::Skipped,
            Some(logged @ (Status::InProgress | Status::Failed | Status::Skipped))
                if !task.is_group =>
            {
                logged
            }
            _ => Status::Pending,
        };
        let own = match *status {
            _ if task.is_group => below,
            Status::Done => Left::Nothing,
            Status::Skipped => Left::Skipped,
            _ => Left::Work,
        };
        let counts = |parent: &usize| {
            !task.is_optional || list.tasks.get(*parent).is_some_and(|parent| parent.is_optional)
        };
        if let Some(parents) = task.parent.filter(counts).and_then(|parent| left.get_mut(parent)) {
            *parents = own.max(*parents);
        }
    }
    statuses
}
