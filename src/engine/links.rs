//! Records together: the tasks that a phase links to, and the reviews that hold a record.
//!
//! Links only lead down, from a feature to its tasks and from either to its reviews, so following
//! them ends.

use std::borrow::Cow;

use serde_json::Value;

use super::{
    Stop, list, locate, recognition, reference_to, required, show, usage, validate, with_workflow,
};
use crate::api::facts::{Asked, Source};
use crate::api::{Action, Failure, Guidance, Kind, Resolution, Write};
use crate::issue::{Issue, Rule};
use crate::layout;
use crate::names;
use crate::words::{preview, quote};
use crate::work::unit::{Checkpoint, Subject, UnitName, WorkUnits};
use crate::workflow::{Context, Detail, Resolved, Workflow};

/// A review of a record, and where it stands.
pub struct LinkedReview {
    pub path: String,
    /// `None` if that could not be found out, which holds the record too.
    pub checkpoint: Option<Checkpoint>,
    pub guidance: Guidance,
}

/// Replaces the id under `tasks` or `for` with its record's path.
pub fn with_paths<'w>(write: &'w Write, cx: &Context) -> Result<Cow<'w, Write>, Stop> {
    let mut write = Cow::Borrowed(write);
    for key in ["tasks", "for"] {
        let path = write
            .change
            .get(key)
            .and_then(Value::as_str)
            .map(|target| path_of(target, cx))
            .transpose()?;
        if let Some(path) = path {
            write
                .to_mut()
                .change
                .as_object_mut()
                .map(|change| change.insert(key.to_owned(), path.into()));
        }
    }
    Ok(write)
}

pub fn path_of(target: &str, cx: &Context) -> Result<String, Stop> {
    if !target.ends_with(".md") && !target.contains(['/', '\\']) {
        return locate::locate(target, None, None, cx);
    }
    names::inside_project(target)
        .ok_or_else(|| usage(format!("{} is not inside the project", quote(target))))
}

/// For the review workflow, which knows no other: its subject, or why there is none.
pub fn subject(path: &str, unit: &UnitName, cx: &Context) -> Asked<Result<Subject, Issue>> {
    let record = match cx.in_hand.filter(|record| record.path == path) {
        Some(record) => Cow::Borrowed(record),
        None => Cow::Owned(Source { path: path.to_owned(), text: cx.facts.read_file(path)? }),
    };
    let fault = |rule, what| {
        Ok(Err(Issue::new(path, rule, format!("the review is for {}, {what}", preview(path, 200)))))
    };
    let Some(text) = &record.text else { return fault(Rule::LinkDangling, "which does not exist") };
    let kind = layout::kind_of(&record, cx.config);
    if kind == Kind::Review {
        return fault(
            Rule::LinkCircular,
            "but reviews of reviews could wait for each other in a circle",
        );
    }
    with_workflow!(kind, W => match validate::examine::<W>(path, text, cx.config).1 {
        Some((document, state)) => {
            let (units, intent) = (W::units(&state, &document), W::intent(&state, unit, &document, cx)?);
            Ok(Ok(Subject { units, intent }))
        }
        None => fault(Rule::LinkDangling, "which is invalid"),
    })
}

/// The paths of the reviews that may be of this record.
pub fn review_files(kind: Kind, path: &str, cx: &Context) -> Asked<Vec<String>> {
    if !kind.is_reviewed() {
        return Ok(Vec::new());
    }
    cx.review_files(&layout::reviews_of(path, cx.config))
}

/// Whether it is certain that no other record has a say in this one.
pub fn stands_alone(kind: Kind, path: &str, cx: &Context) -> bool {
    !kind.links_tasks()
        && cx.config.reviews.is_empty()
        && review_files(kind, path, cx).is_ok_and(|reviews| reviews.is_empty())
}

/// Puts the next step of whatever the record waits for in place of its own.
pub fn follow(
    kind: Kind,
    record: &Source,
    units: &dyn Fn() -> Option<WorkUnits>,
    resolved: &mut Resolved,
    detail: Detail,
    cx: &Context,
) -> Result<(), Stop> {
    let Some(summary) = resolved.summary.as_ref().filter(|summary| summary.is_here) else {
        return Ok(());
    };
    let has_reviews = !review_files(kind, &record.path, cx)?.is_empty();
    if !kind.is_reviewed()
        || !(has_reviews || summary.tasks.is_some() || !cx.config.reviews.is_empty())
    {
        return Ok(());
    }
    let Some(units) = units() else {
        return Ok(());
    };

    let mut reviews = reviews_of(kind, record, detail, cx)?;
    let own = &mut resolved.guidance;
    if let Some(at) = holding(&reviews) {
        let LinkedReview { path, guidance, .. } = reviews.swap_remove(at);
        adopt(own, Kind::Review, &path, guidance);
        return Ok(());
    }
    if let Some(path) = &summary.tasks {
        let (kind, mut tasks) = tasks_at(path, &record.path, detail, cx)?;
        if tasks.resolution.finished.is_none() {
            adopt(own, kind, path, tasks);
            return Ok(());
        }
        own.resolution.reason += "; its tasks are finished";
        own.help.splice(0..0, tasks.help.drain(..));
    }
    required::direct(own, &units, &reviews, &kind.handle(&record.path, cx)?, &record.path, cx);
    Ok(())
}

/// For `validate`: a link to tasks that leads nowhere.
pub fn dangling(units: &WorkUnits, from: &str, cx: &Context) -> Asked<Option<Issue>> {
    let Some(path) = &units.tasks else { return Ok(None) };
    Ok(linked(path, from, cx)?.err())
}

pub fn reviews_of(
    kind: Kind,
    subject: &Source,
    detail: Detail,
    cx: &Context,
) -> Result<Vec<LinkedReview>, Stop> {
    let (path, cx) = (subject.path.as_str(), &Context { in_hand: Some(subject), ..*cx });
    let records = list::read_all(review_files(kind, path, cx)?, cx)?;
    let resolved: Vec<_> =
        records.iter().map(|record| show::resolve(Kind::Review, record, detail, cx)).collect();
    let mut reviews = Vec::new();
    for (record, resolved) in records.into_iter().zip(resolved) {
        if matches!(&resolved, Err(Stop::Failure(failure)) if failure.is_about_no_record()) {
            continue;
        }
        let Resolved { guidance, summary } = resolved?;
        let checkpoint = match summary {
            Some(summary) => {
                match summary.checkpoint.filter(|checkpoint| checkpoint.subject == path) {
                    // Records of two kinds may have one id, and so one folder.
                    None => continue,
                    checkpoint => checkpoint,
                }
            }
            None => None,
        };
        reviews.push(LinkedReview { path: record.path, checkpoint, guidance });
    }
    Ok(reviews)
}

/// One that has halted comes before one that is only unresolved.
pub fn holding(reviews: &[LinkedReview]) -> Option<usize> {
    let holds = |review: &LinkedReview| {
        review.checkpoint.as_ref().is_none_or(|checkpoint| checkpoint.holds)
    };
    let halts = |review: &LinkedReview| {
        holds(review) && review.guidance.resolution.action == Action::Blocked
    };
    reviews.iter().position(halts).or_else(|| reviews.iter().position(holds))
}

pub fn linked(path: &str, from: &str, cx: &Context) -> Asked<Result<(Kind, Source), Issue>> {
    let path = &cx.config.real_path(path);
    let record = Source { path: path.clone(), text: cx.facts.read_file(path)? };
    let kind = layout::kind_of(&record, cx.config);
    let (rule, fault) = match kind {
        _ if recognition::is_foreign(&record, cx)? => (
            Rule::LinkDangling,
            "which is no record; link another with --tasks, or `--clear tasks`".to_owned(),
        ),
        _ if record.text.is_none() => (
            Rule::LinkDangling,
            "which does not exist; link another with --tasks, or `--clear tasks`".to_owned(),
        ),
        Kind::Progress | Kind::Plan | Kind::Loop => return Ok(Ok((kind, record))),
        Kind::Feature | Kind::Review => (
            Rule::LinkCircular,
            format!("but a {} has no tasks, and could lead back here in a circle", kind.name()),
        ),
    };
    Ok(Err(Issue::new(
        from,
        rule,
        format!("the phase's tasks are in {}, {fault}", preview(path, 200)),
    )))
}

pub fn tasks_at(
    path: &str,
    from: &str,
    detail: Detail,
    cx: &Context,
) -> Result<(Kind, Guidance), Stop> {
    let (kind, record) = linked(path, from, cx)?.map_err(Failure::broken_link)?;
    Ok((kind, show::resolve(kind, &record, detail, cx)?.guidance))
}

/// The record keeps its own phase, branch, state and warnings.
fn adopt(own: &mut Guidance, kind: Kind, path: &str, mut other: Guidance) {
    let Resolution { phase, branch, .. } = &own.resolution;
    let reference = reference_to(kind, path);
    other.resolution.phase = *phase;
    other.resolution.branch = branch.clone().or(other.resolution.branch);
    if other.via.is_none() {
        other.resolution.reason =
            format!("{} {}: {}", kind.name(), reference.id, other.resolution.reason);
        other.via = Some(reference);
    }
    other.issues.append(&mut own.issues);
    (other.state, other.phases) = (own.state.take(), std::mem::take(&mut own.phases));
    *own = other;
}
