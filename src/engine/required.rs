//! The reviews that the configuration requires before a phase or a task starts or ends.

use super::catalogue;
use super::links::LinkedReview;
use crate::api::config::reviews::{Edge, Required};
use crate::api::{Action, Guidance, Hint, UnitName};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::fingerprint;
use crate::work::unit::{Move, Stage, WorkUnits};
use crate::workflow::Context;

/// Puts the `init` of a missing review in place of the commands that `set` would refuse.
pub fn direct(
    guidance: &mut Guidance,
    units: &WorkUnits,
    reviews: &[LinkedReview],
    handle: &str,
    path: &str,
    cx: &Context,
) {
    if units.reviews_own_tasks {
        return;
    }
    let reviews_needed = RequiredReviews { reviews, handle, path, cx };
    if guidance.resolution.action == Action::Start {
        let named =
            guidance.resolution.tasks.iter().flatten().map(|task| UnitName::Task(task.clone()));
        let phases = units
            .all
            .iter()
            .map(|unit| &unit.name)
            .filter(|name| matches!(name, UnitName::Phase { .. }));
        let owing = named
            .chain(phases.cloned())
            .filter_map(|unit| Some((reviews_needed.first(&unit, Edge::Start)?, unit)));
        let mut starting = owing
            .filter(|(_, name)| units.unit(name).is_some_and(|unit| unit.stage == Stage::Pending));
        if let Some((required, unit)) = starting.next() {
            guidance.resolution.action = Action::Advance;
            guidance.resolution.reason =
                format!("{}; open it", reviews_needed.demand(&unit, required));
            guidance.steps.clear();
            guidance.help = Vec::from_iter(reviews_needed.init(&unit, required, "open the review"));
            return;
        }
    }

    let mut replaced = Vec::new();
    for hint in std::mem::take(&mut guidance.help) {
        let owed = hint
            .ends
            .as_ref()
            .and_then(|unit| Some((unit, reviews_needed.first(unit, Edge::End)?)));
        match owed {
            None => guidance.help.push(hint),
            Some((unit, _)) if replaced.contains(unit) => {}
            Some((unit, required)) => {
                let why = "once the work is done: a review must come before its end";
                guidance.help.extend(reviews_needed.init(unit, required, why));
                replaced.push(unit.clone());
            }
        }
    }
    if !replaced.is_empty() && guidance.resolution.action == Action::ReportAndStop {
        guidance.resolution.action = Action::Advance;
    }
}

/// A refusal for each required review that these moves would pass over, with the `init` for it.
pub fn missing(
    moves: &[Move],
    reviews: &[LinkedReview],
    handle: &str,
    path: &str,
    cx: &Context,
) -> Vec<(Issue, Option<Hint>)> {
    let reviews_needed = RequiredReviews { reviews, handle, path, cx };
    let mut missing = Vec::new();
    for Move { unit, from, to, is_known } in moves {
        for (edge, stage) in [(Edge::Start, Stage::Open), (Edge::End, Stage::Delivered)] {
            let is_passed = *from < stage && stage <= *to;
            if is_passed && let Some(required) = reviews_needed.first(unit, edge) {
                let issue =
                    Issue::new(path, Rule::ReviewRequired, reviews_needed.demand(unit, required));
                let init = if *is_known {
                    reviews_needed.init(unit, required, "open the review")
                } else {
                    None
                };
                missing.push((issue, init));
            }
        }
    }
    missing
}

struct RequiredReviews<'a> {
    reviews: &'a [LinkedReview],
    handle: &'a str,
    path: &'a str,
    cx: &'a Context<'a>,
}

impl<'a> RequiredReviews<'a> {
    fn first(&self, unit: &UnitName, edge: Edge) -> Option<&'a Required> {
        let exists = |required: &Required| {
            let mut checkpoints =
                self.reviews.iter().filter_map(|review| review.checkpoint.as_ref());
            checkpoints.any(|one| {
                one.is_binding
                    && one.unit == *unit
                    && (one.scope, one.mode) == (required.scope, required.mode)
            })
        };
        unit.requirements(self.cx.config)
            .into_iter()
            .find(|required| required.before == edge && !exists(required))
    }

    fn demand(&self, unit: &UnitName, Required { before, scope, mode, .. }: &Required) -> String {
        let unit = match unit {
            UnitName::Phase { number, .. } => format!("phase {number}"),
            UnitName::Task(id) => format!("task {id}"),
            UnitName::Whole => "the work".to_owned(),
        };
        format!(
            "the configuration requires a review ({}, {}) before {unit} {}s",
            scope.name(),
            mode.name(),
            before.name()
        )
    }

    fn init(&self, unit: &UnitName, required: &Required, why: &str) -> Option<Hint> {
        let label = match unit {
            UnitName::Phase { attempt, .. } => attempt,
            UnitName::Task(id) => id,
            UnitName::Whole => "all",
        };
        let subject = names::without_timestamp(catalogue::bare_id(self.path));
        let subject = subject.get(..subject.floor_char_boundary(40)).unwrap_or_default();
        // Records of one name share a folder of reviews, and only one of them goes by its id.
        let mark = self.handle.ends_with(".md").then(|| fingerprint([self.path].into_iter()));
        let mark = mark.as_deref().and_then(|mark| mark.get(..4)).unwrap_or_default();
        let id = names::slug(&format!(
            "{subject} {mark} {label} {} {}",
            required.scope.name(),
            required.mode.name()
        ));
        // A review that does not count keeps its id.
        let is_free = |id: &String| self.reviews.iter().all(|old| names::id_of(&old.path) != id);
        let numbered = (2..self.reviews.len() + 2).map(|number| format!("{id}-{number}"));
        let id = std::iter::once(id.clone()).chain(numbered).find(is_free)?;
        let init = catalogue::reviewer()?.workflow.init_review(
            &id,
            required,
            self.handle,
            unit,
            self.cx,
        )?;
        Some(init.why(why))
    }
}
