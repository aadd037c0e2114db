//! The parts of an answer that name tasks.

use super::state::Task;
use crate::api::{Action, Guidance, Resolution, Step, StepKind};

pub fn about<'t>(
    tasks: impl Iterator<Item = &'t Task<'t>>,
    action: Action,
    reason: String,
) -> Guidance {
    let mut ids: Vec<_> = tasks.map(|task| task.id.to_owned()).collect();
    ids.dedup();
    Resolution { tasks: Some(ids), ..Resolution::new(action, reason) }.into()
}

pub fn step(kind: StepKind, task: &Task, text: String) -> Step {
    Step { task: Some(task.id.to_owned()), ..Step::new(kind, text) }
}
