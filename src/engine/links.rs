//! Finding the records that are linked to one: the tasks of its phase, the reviews that hold it, and
//! the records that have their tasks in it.

use std::borrow::Cow;

use serde_json::Value;

use super::erased::RecordKind;
use super::examine::examine;
use super::{catalogue, locate, recognition, task_files};
use crate::api::facts::{Asked, Source};
use crate::api::{Action, Content, Guidance, Stop, UnitName};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::preview;
use crate::work::unit::{Checkpoint, Subject};
use crate::workflow::Context;
use crate::workflow::location::Role;

/// The keys of a change whose values are other records.
const LINK_KEYS: [&str; 2] = [TASKS_KEY, "for"];
pub const TASKS_KEY: &str = "tasks";

/// A review of a record, and where it stands.
pub struct LinkedReview {
    pub kind: RecordKind,
    pub path: String,
    /// `None` if that could not be found out, which holds the record too.
    pub checkpoint: Option<Checkpoint>,
    pub guidance: Guidance,
}

impl LinkedReview {
    pub fn halts(&self) -> bool {
        self.checkpoint.as_ref().is_some_and(|checkpoint| checkpoint.halts)
    }
}

/// Replaces each id of a linked record with that record's path.
pub fn with_paths<'c>(change: &'c Value, cx: &Context) -> Result<Cow<'c, Value>, Stop> {
    let mut resolved = Cow::Borrowed(change);
    for key in LINK_KEYS {
        let Some(target) = change.get(key).and_then(Value::as_str) else { continue };
        let path = locate::path_of(target, cx)?;
        if let Some(value) = resolved.to_mut().get_mut(key) {
            *value = path.into();
        }
    }
    Ok(resolved)
}

/// A review's subject, or why there is none.
pub fn subject(path: &str, unit: &UnitName, cx: &Context) -> Asked<Result<Subject, Issue>> {
    let record = read(path, cx)?;
    let fault = |rule, what| {
        Ok(Err(Issue::new(path, rule, format!("the review is for {}, {what}", preview(path, 200)))))
    };
    let Some(text) = &record.text else { return fault(Rule::LinkDangling, "which does not exist") };
    if record.path != path {
        return fault(Rule::LinkDangling, "but a link must name that file's log");
    }
    let kind = catalogue::kind_of(&record, cx.config);
    if kind.role() == Role::Review {
        return fault(
            Rule::LinkCircular,
            "but reviews of reviews could wait for each other in a circle",
        );
    }
    match examine(kind, path, text, cx.config).valid() {
        Some(valid) => Ok(Ok(valid.as_subject(unit, cx)?)),
        None => fault(Rule::LinkDangling, "which is invalid"),
    }
}

/// The record in hand, whose text may not be saved yet, or else the work tree's.
pub fn read<'c>(path: &str, cx: &'c Context) -> Asked<Cow<'c, Source>> {
    Ok(match cx.in_hand.filter(|record| record.path == path) {
        Some(record) => Cow::Borrowed(record),
        None => Cow::Owned(task_files::read(path, cx)?),
    })
}

/// The records in the work tree whose phase has its tasks in this one.
pub fn parents(kind: RecordKind, path: &str, cx: &Context) -> Asked<Vec<(RecordKind, Source)>> {
    let mut parents = Vec::new();
    if kind.role() != Role::Tasks {
        return Ok(parents);
    }
    let name = names::file_name(path);
    for parent_kind in catalogue::KINDS.iter().filter(|other| other.role() == Role::Phases) {
        let folder = cx.config.folder(parent_kind.kind());
        let mut paths = cx.files_below(folder, parent_kind.description().suffix)?;
        paths.retain(|other| parent_kind.holds(other, cx.config) && other != path);
        for record in cx.read_all(paths)? {
            // Few records name the file at all, and the rest need not be parsed.
            let names_it = |text: &&Content| text.lines().any(|line| line.contains(name));
            let Some(text) = record.text.as_ref().filter(names_it) else { continue };
            let written = examine(*parent_kind, &record.path, text, cx.config).written;
            let tasks = written.and_then(|written| written.units().tasks);
            if tasks.is_some_and(|tasks| cx.config.real_path(&tasks) == path) {
                parents.push((*parent_kind, record));
            }
        }
    }
    Ok(parents)
}

/// The paths of the reviews that may be of this record.
pub fn review_files(kind: RecordKind, path: &str, cx: &Context) -> Asked<Vec<String>> {
    if kind.role() == Role::Review { Ok(Vec::new()) } else { reviews_in_folder_of(path, cx) }
}

pub fn reviews_in_folder_of(path: &str, cx: &Context) -> Asked<Vec<String>> {
    cx.files_below(&catalogue::reviews_folder(path, cx.config), ".md")
}

/// Whether it is certain that no other record has a say in this one.
pub fn stands_alone(kind: RecordKind, path: &str, cx: &Context) -> bool {
    kind.role() != Role::Phases
        && cx.config.reviews.is_empty()
        && review_files(kind, path, cx).is_ok_and(|reviews| reviews.is_empty())
        && parents(kind, path, cx).is_ok_and(|parents| parents.is_empty())
}

/// The place of the review that holds its subject. One that has halted comes before one that is only unresolved.
pub fn holding(reviews: &[LinkedReview]) -> Option<usize> {
    let holds = |review: &LinkedReview| {
        review.checkpoint.as_ref().is_none_or(|checkpoint| checkpoint.holds)
    };
    let halts = |review: &LinkedReview| {
        holds(review) && review.guidance.resolution.action == Action::Blocked
    };
    reviews.iter().position(halts).or_else(|| reviews.iter().position(holds))
}

/// The record that has the tasks of `from`, or what is wrong with that link.
pub fn linked(path: &str, from: &str, cx: &Context) -> Asked<Result<(RecordKind, Source), Issue>> {
    const REMEDY: &str = "link another with --tasks, or `--clear tasks`";
    let path = &cx.config.real_path(path);
    let record = read(path, cx)?.into_owned();
    let kind = catalogue::kind_of(&record, cx.config);
    let (rule, fault) = if record.path != *path {
        (Rule::LinkDangling, format!("but a link must name its log; {REMEDY}"))
    } else if recognition::is_note(&record, cx)? {
        (Rule::LinkDangling, format!("which is no record; {REMEDY}"))
    } else if record.text.is_none() {
        (Rule::LinkDangling, format!("which does not exist; {REMEDY}"))
    } else if kind.role() != Role::Tasks {
        (
            Rule::LinkCircular,
            format!("but a {} has no tasks, and could lead back here in a circle", kind.name()),
        )
    } else {
        return Ok(Ok((kind, record)));
    };
    let message = format!("the phase's tasks are in {}, {fault}", preview(path, 200));
    Ok(Err(Issue::new(from, rule, message)))
}
