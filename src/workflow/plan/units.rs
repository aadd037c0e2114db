//! A plan as linked records see it.

use super::outline::Outline;
use super::schema::{Field, Key, Section};
use super::state::{Plan, Task};
use super::values::{Integration, Status};
use crate::api::UnitName;
use crate::document::Document;
use crate::graph::paths::Scope;
use crate::work::claim::Claim;
use crate::work::unit::{Intent, Stage, Unit, WorkUnits};

pub fn of(plan: &Plan) -> WorkUnits {
    let claim = plan.value(Key::Base).map(Claim::at);
    let unit = |task: &Task| {
        let stage = match task.attempts.as_slice() {
            _ if task.is_done => Stage::Ended,
            [] => Stage::Pending,
            _ => Stage::Open,
        };
        let integrated =
            task.attempts.iter().filter(|attempt| attempt.integration == Integration::Integrated);
        // Only its scope tells a task's part of the plan's diff.
        let claim = if *task.scope() == Scope::Unknown { None } else { claim.clone() };
        let steps = task.attempts.len() + integrated.count();
        Unit { steps, claim, ..Unit::new(name_of(task), stage) }
    };
    let stage = if plan.status == Status::Completed { Stage::Ended } else { Stage::Pending };
    let whole = Unit { claim: claim.clone(), ..Unit::new(UnitName::Whole, stage) };
    let is_abandoned = matches!(plan.status, Status::Cancelled | Status::Superseded);
    WorkUnits {
        all: plan.tasks.iter().map(unit).chain([whole]).collect(),
        is_abandoned,
        follows_worktrees: true,
        ..WorkUnits::default()
    }
}

pub fn name_of(task: &Task) -> UnitName {
    UnitName::Task(task.id.to_owned())
}

/// The goal, the design and those tasks, with no box, attempt or log row.
pub fn intent(unit: &UnitName, plan: &Plan, document: &Document) -> Intent {
    let tasks =
        || plan.tasks.iter().filter(|task| *unit == UnitName::Whole || *unit == name_of(task));
    let mut lines = vec![plan.record.get(Key::Goal).to_owned()];
    lines.extend(plan.record.criteria.iter().map(|criterion| criterion.label.text.clone()));
    for outline in Outline::of(document).iter() {
        let design = [Section::Scope, Section::Assumptions, Section::Diagram, Section::Risks];
        lines.extend(
            design
                .into_iter()
                .flat_map(|section| outline.parts(section))
                .map(|part| plan.text.slice(part.start..part.end).to_owned()),
        );
    }
    lines.extend(
        tasks().map(|task| format!("{}: {} {}", task.id, task.title(), task.row.get(Field::Deps))),
    );
    let known = tasks()
        .filter(|task| *task.scope() != Scope::Unknown)
        .flat_map(|task| task.scope().patterns());
    Intent {
        text: lines.join("\n"),
        files: known.map(|pattern| pattern.as_str().to_owned()).collect(),
        path: Some(plan.text.path.to_owned()),
    }
}
