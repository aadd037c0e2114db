//! A progress file as linked records see it.

use super::context::ProgressContext;
use super::state::{Progress, Task};
use crate::api::UnitName;
use crate::work::gate::Status;
use crate::work::unit::{Intent, Stage, Unit, WorkUnits};

pub fn of(progress: &Progress) -> WorkUnits {
    let unit = |task: &Task| {
        let (stage, steps) = match task.status {
            Status::Pending => (Stage::Pending, 0),
            Status::Failed => (Stage::Open, 0),
            Status::InProgress => (Stage::Open, 1),
            Status::TestReview | Status::DoneReview => (Stage::Open, 2),
            Status::CodeReview => (Stage::Delivered, 0),
            Status::Done | Status::Skipped => (Stage::Ended, 0),
        };
        Unit { name: name_of(task), stage, steps, claim: task.trail.claim(), handed_over: None }
    };
    WorkUnits {
        all: progress.tasks.iter().map(unit).collect(),
        is_abandoned: progress.is_cancelled(),
        is_serial: true,
        ..WorkUnits::default()
    }
}

pub fn name_of(task: &Task) -> UnitName {
    UnitName::Task(task.id.clone())
}

/// The titles, and what the plan says of those tasks.
pub fn intent(unit: &UnitName, context: &ProgressContext) -> Intent {
    let tasks = context
        .progress
        .tasks
        .iter()
        .filter(|task| *unit == UnitName::Whole || *unit == name_of(task));
    let text = context.link.plan().map(|plan| match unit {
        UnitName::Task(id) => plan.text_of(id),
        _ => &plan.content,
    });
    let sections = tasks.clone().filter_map(|task| context.link.section(task));
    let files = sections.flat_map(|section| section.files.iter().cloned()).collect();
    let parts: Vec<_> = tasks.map(Task::name).chain(text).collect();
    Intent {
        text: parts.join("\n"),
        files,
        path: context.link.plan().map(|plan| plan.path.clone()),
    }
}
