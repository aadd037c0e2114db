//! A checklist as linked records see it.

use itertools::Itertools;

use super::context::Checklist;
use super::history::{History, Track};
use super::list::Task;
use super::log::Log;
use super::work;
use crate::api::UnitName;
use crate::work::gate::Status;
use crate::work::unit::{Intent, Stage, Unit, WorkUnits};

/// The tasks that the log has moved. Of two that have had one id, the later counts.
pub fn logged(log: &Log) -> WorkUnits {
    let history = History::of(log);
    let unit = |track: &Track| {
        let (stage, steps) = match track.status() {
            Some(Status::Done | Status::Skipped) => (Stage::Ended, 0),
            Some(Status::DoneReview) => (Stage::Open, 2),
            Some(Status::InProgress) => (Stage::Open, 1),
            Some(Status::Failed) => (Stage::Open, 0),
            _ => (Stage::Pending, 0),
        };
        let claim = (stage != Stage::Pending).then(|| work::claim_of_task(&history, track));
        Unit { steps, claim, ..Unit::new(UnitName::Task(track.id.to_owned()), stage) }
    };
    let mut all: Vec<_> = history.tracks().rev().unique_by(|track| track.id).map(unit).collect();
    all.reverse();
    WorkUnits { all, is_abandoned: log.is_cancelled(), ..WorkUnits::default() }
}

/// Every task that the list cannot end without, as its box has it.
pub fn listed(checklist: &Checklist) -> Vec<Unit> {
    let unit = |(at, task): (usize, &Task)| {
        let has_ended = checklist.standing.status(at).is_finished();
        Unit::new(
            UnitName::Task(task.id.clone()),
            if has_ended { Stage::Ended } else { Stage::Pending },
        )
    };
    checklist.tasks().filter(|(_, task)| task.is_required()).map(unit).collect()
}

/// What the tasks say, without their boxes.
pub fn intent(unit: &UnitName, checklist: &Checklist) -> Intent {
    let is_meant =
        |task: &&Task| *unit == UnitName::Whole || *unit == UnitName::Task(task.id.clone());
    let tasks = || checklist.list.tasks.iter().filter(is_meant);
    Intent {
        text: tasks().flat_map(|task| std::iter::once(&task.title).chain(&task.details)).join("\n"),
        files: tasks().flat_map(Task::paths).unique().collect(),
        path: Some(checklist.list.path.clone()),
    }
}
