//! What a `set` moves forward, and whether the linked records let it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::erased::RecordKind;
use super::links::{holding, linked};
use super::resolve::{reviews_of, tasks_at};
use super::{parents, required};
use crate::api::facts::Source;
use crate::api::{Action, Hint, Stop, UnitName};
use crate::issue::{Issue, Rule};
use crate::work::unit::{Move, Stage, WorkUnits};
use crate::workflow::{Context, Detail};

/// What other records have against a `set` that takes this one from `before` to `after`.
pub fn objections(
    kind: RecordKind,
    record: &Source,
    before: &WorkUnits,
    after: &WorkUnits,
    cx: &Context,
) -> Result<(Vec<Issue>, Vec<Hint>), Stop> {
    let (path, mut issues, mut remedies) = (&record.path, Vec::new(), Vec::new());
    if after.tasks != before.tasks
        && let Some(tasks) = after.tasks.as_ref()
    {
        issues.extend(linked(tasks, path, cx)?.err());
    }
    let moves = moves(before, after);
    if moves.is_empty() || !issues.is_empty() {
        return Ok((issues, remedies));
    }
    let reviews = reviews_of(kind, record, Detail::Action, cx)?;
    // A new round gives up the work that a review is still about, so only a halt holds it.
    let is_given_up = |one: &Move| {
        one.from == one.to && one.from > Stage::Pending && after.unit(one.unit).is_none()
    };
    let holder = holding(&reviews).and_then(|at| reviews.get(at)).filter(|review| {
        !moves.iter().all(is_given_up) || review.guidance.resolution.action == Action::Blocked
    });
    if let Some(review) = holder {
        let message = format!(
            "the review {} holds this record: {}",
            review.path, review.guidance.resolution.reason
        );
        issues.push(Issue::new(path, Rule::ReviewOpen, message));
    }
    if let Some(review) = parents::halting_review(kind, path, Detail::Action, cx)? {
        let message = format!(
            "the review {} has halted the phase that these tasks are for: {}",
            review.path, review.guidance.resolution.reason
        );
        issues.push(Issue::new(path, Rule::ReviewOpen, message));
    }
    let delivers =
        moves.iter().any(|one| one.from < Stage::Delivered && one.to >= Stage::Delivered);
    let mut task_lists = Vec::new();
    if delivers {
        task_lists.extend(before.tasks.iter().chain(&after.tasks).dedup());
    }
    for tasks in task_lists {
        let resolution = tasks_at(tasks, path, Detail::Action, cx)?.1.resolution;
        let message = format!(
            "the phase goes to review only once its tasks are finished, and in {tasks} {}",
            resolution.reason
        );
        if resolution.finished.is_none() {
            issues.push(Issue::new(path, Rule::TasksOpen, message));
        }
    }
    if after.reviews_own_tasks {
        return Ok((issues, remedies));
    }
    for (issue, init) in required::missing(&moves, &reviews, &kind.handle(path, cx)?, path, cx) {
        if issues.iter().all(|issue| issue.rule == Rule::ReviewRequired) {
            remedies.extend(init);
        }
        issues.push(issue);
    }
    Ok((issues, remedies))
}

fn moves<'a>(before: &'a WorkUnits, after: &'a WorkUnits) -> Vec<Move<'a>> {
    let mut old: FxHashMap<_, _> = before.all.iter().map(|unit| (&unit.name, unit)).collect();
    let mut moves = Vec::new();
    for unit in &after.all {
        let was = old.remove(&unit.name);
        let (from, steps) = was.map_or((Stage::Pending, 0), |was| (was.stage, was.steps));
        let is_forward = (unit.stage, unit.steps) > (from, steps);
        if is_forward {
            moves.push(Move { unit: &unit.name, from, to: unit.stage, is_known: was.is_some() });
        }
    }
    // A phase that gives way to a later one has ended. In a new round it is left where it was.
    let is_later = |left: &UnitName| after.all.iter().any(|unit| unit.name > *left);
    let left = before.all.iter().filter(|unit| !after.is_abandoned && old.contains_key(&unit.name));
    moves.extend(left.map(|unit| {
        let to = if is_later(&unit.name) && unit.stage > Stage::Pending {
            Stage::Ended
        } else {
            unit.stage
        };
        Move { unit: &unit.name, from: unit.stage, to, is_known: true }
    }));
    moves
}
