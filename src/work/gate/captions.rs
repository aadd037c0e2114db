//! What a person is told of a task at its gate.

use super::Gate;
use super::log::Decision;
use crate::api::Caption;

pub fn waiting(task: &str, title: &str, gate: Gate) -> Caption {
    let headline = match gate {
        Gate::Test => format!("The tests of task {task} await your review"),
        Gate::Done => format!("Task {task} awaits your review"),
    };
    Caption::new(headline).with(title)
}

/// `names` are the files that differ.
pub fn outdated(task: &str, names: &str) -> Caption {
    Caption::new(format!("Task {task} has changed since it was presented"))
        .with(&format!("the agent must present it again, since these differ: {names}"))
        .without(Decision::Approve.name(), "the work is no longer what was presented")
}

/// `left` is what the agent still has to do.
pub fn approved(task: &str, left: &str) -> Caption {
    Caption::new(format!("Task {task} is approved")).with(&format!("the agent still has to {left}"))
}

pub fn sent_back(task: &str) -> Caption {
    Caption::new(format!("Task {task} is back with the agent"))
        .with("it is to make the changes, and present the task again")
}
