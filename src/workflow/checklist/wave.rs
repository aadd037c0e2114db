//! The tasks that may start now, and which of them are safe to run together.

use super::context::Checklist;
use super::list::{Task, scopes_of};
use crate::api::config::Gating;
use crate::graph::paths::{Claims, Scope};
use crate::graph::wave::{Candidate, Wave};
use crate::issue::Rule;
use crate::words::quote;
use crate::work::gate::Status;

/// More claims than this would not fit in a short answer. The rest of a step follows as the next wave.
const MAX_MEMBERS: usize = 6;
/// Only so many of the ready tasks are looked at for a wave.
const MAX_CANDIDATES: usize = 100;

/// The tasks to start together, when none is open. There are none if all that is left is blocked.
pub fn next<'c>(checklist: &'c Checklist) -> Vec<(usize, &'c Task)> {
    let Checklist { list, standing, .. } = checklist;
    let Some(front) = standing.front.and_then(|at| checklist.task(at)) else { return Vec::new() };
    let is_ready = |(at, task): &(usize, &Task)| {
        task.is_required()
            && standing.status(*at) == Status::Pending
            && task.step == front.step
            && task.blocked().is_none()
            && standing.awaited_by(task, list).is_none()
    };
    let ready: Vec<_> = list.stretch(front.stretch).filter(is_ready).take(MAX_CANDIDATES).collect();
    let scopes = scopes_of(&ready.iter().map(|(_, task)| *task).collect::<Vec<_>>(), list);
    let is_serial = checklist.gating == Gating::Tasks;
    let candidates =
        scopes.iter().enumerate().map(|(task, scope)| Candidate { task, scope, is_serial });
    let members = Wave::choose(candidates, &Claims::default()).members;
    members.into_iter().take(MAX_MEMBERS).filter_map(|at| ready.get(at).copied()).collect()
}

/// Why a task cannot be open beside those that are.
pub fn rival_of(at: usize, task: &Task, checklist: &Checklist) -> Option<(Rule, String)> {
    let mut open = checklist.with_status(Status::InProgress).filter(|(other, _)| *other != at);
    open.find_map(|(_, other)| clash(task, other, checklist))
}

/// The open tasks that must give way before these can start. They were begun before an earlier one was put back or
/// put in, or they are optional.
pub fn in_the_way<'c>(
    members: &[(usize, &Task)],
    checklist: &'c Checklist,
) -> impl Iterator<Item = &'c Task> {
    checklist
        .with_status(Status::InProgress)
        .map(|(_, open)| open)
        .filter(|open| members.iter().any(|(_, task)| clash(task, open, checklist).is_some()))
}

fn clash(task: &Task, open: &Task, checklist: &Checklist) -> Option<(Rule, String)> {
    let (rule, why) = match scopes_of(&[task, open], &checklist.list).as_slice() {
        _ if checklist.gating == Gating::Tasks => {
            (Rule::SecondTask, "with a gate at each task one is open at a time".to_owned())
        }
        [own @ Scope::Paths(_), theirs @ Scope::Paths(_)] => {
            let (path, _) = own.first_overlap(theirs)?;
            (Rule::FilesOwned, format!("both name {}", quote(path.as_str())))
        }
        _ if open.is_optional => return None,
        _ => (
            Rule::SecondTask,
            "one of the two names no path, so they could write the same file".to_owned(),
        ),
    };
    Some((rule, format!("task {} is in progress, and {why}", open.id)))
}
