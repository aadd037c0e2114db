//! A record's next action: its own, or that of the linked record that it waits for.

use super::checks::direct::direct;
use super::erased::{Record, RecordKind};
use super::examine::examine;
use super::links::{self, LinkedReview};
use super::{catalogue, claims, failures, recognition, required, task_files};
use crate::api::command::HintRole;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Content, Failure, Guidance, RecordRef, Remark, Stop, UnitName};
use crate::work::unit::{Stage, WorkUnits};
use crate::workflow::location::Role;
use crate::workflow::{Context, Detail, Resolved};

/// Beyond this, reading a record costs more than a question that turns out not to matter.
const LONG_BYTES: usize = 8 << 10;

/// Fails on an invalid record. A fact that the action needs and cannot have makes it `stop-ask`.
pub fn resolve(
    kind: RecordKind,
    record: &Source,
    detail: Detail,
    cx: &Context,
) -> Result<Resolved, Stop> {
    let path = &record.path;
    claims::prefetch(kind, cx);
    if detail == Detail::Commands {
        prefetch(kind, record, cx, || {})?;
    }
    let (issues, valid) =
        match record.text.as_ref().map(|text| examine(kind, path, text, cx.config)) {
            Some(examined) if examined.has_errors() => {
                return Err(recognition::explain(
                    failures::invalid(kind, path, examined.issues, cx),
                    record,
                    cx,
                ));
            }
            Some(examined) => (examined.issues, examined.written),
            None => (Vec::new(), None),
        };
    // Asked early, so that it shares a round.
    let _ = links::review_files(kind, path, cx);
    let resolved = match &valid {
        Some(valid) => valid.resolve(record, detail, cx),
        None => kind.workflow.resolve_absent(record, detail, cx),
    };
    let mut resolved = resolved.tolerate()?.unwrap_or_else(|why| Resolved::unverified(&why));
    if let Some(summary) = resolved.summary.as_mut().filter(|summary| !summary.faults.is_empty()) {
        return Err(failures::invalid(kind, path, std::mem::take(&mut summary.faults), cx));
    }
    let mut own_issues = resolved.guidance.issues.iter();
    if let Some(broken) = own_issues.find(|issue| issue.is_error() && issue.rule.is_about_a_link())
    {
        return Err(Failure::broken_link(broken.clone()).into());
    }
    if let Some(valid) = &valid {
        let claimed =
            claims::direct(kind, &**valid, &mut resolved.guidance, cx).map_err(Stop::from);
        match claimed.and_then(|()| follow_links(kind, record, &**valid, &mut resolved, detail, cx))
        {
            Err(Stop::Unavailable(why)) => {
                let description = resolved.guidance.description;
                resolved = Resolved::unverified(&why);
                resolved.guidance.description = description;
            }
            followed => followed?,
        }
    }
    if detail == Detail::Commands {
        let is_here = resolved.summary.as_ref().is_some_and(|summary| summary.is_here);
        direct(kind, valid.as_deref().filter(|_| is_here), &mut resolved.guidance, cx)?;
    }
    resolved.guidance.issues.extend(issues);
    Ok(resolved)
}

/// Before a long record is read, has the host answer what is likely to be asked about it, and `more`.
pub fn prefetch(kind: RecordKind, record: &Source, cx: &Context, more: impl FnOnce()) -> Asked<()> {
    let is_long = |text: &&Content| matches!(text, Content::Text(text) if text.len() > LONG_BYTES);
    let Some(text) = record.text.as_ref().filter(is_long) else { return Ok(()) };
    if let Ok(document) = kind.parse(&record.path, text) {
        let _ = kind.handle(&record.path, cx);
        let _ = links::review_files(kind, &record.path, cx);
        if let Some(shortcuts) = kind.shortcuts {
            shortcuts.prefetch(&document, cx);
        }
        more();
    }
    cx.facts.wait()
}

/// Where each review of a record stands.
pub fn reviews_of(
    kind: RecordKind,
    subject: &Source,
    detail: Detail,
    cx: &Context,
) -> Result<Vec<LinkedReview>, Stop> {
    let Some(reviewer) = catalogue::reviewer() else { return Ok(Vec::new()) };
    let cx = &Context { in_hand: Some(subject), ..*cx };
    let records = cx.read_all(links::review_files(kind, &subject.path, cx)?)?;
    let resolved: Vec<_> =
        records.iter().map(|record| resolve(reviewer, record, detail, cx)).collect();
    let mut reviews = Vec::new();
    for (record, resolved) in records.into_iter().zip(resolved) {
        if matches!(&resolved, Err(Stop::Failure(failure)) if failure.is_about_no_record()) {
            continue;
        }
        let Resolved { guidance, summary } = resolved?;
        let checkpoint = match summary.map(|summary| summary.checkpoint) {
            Some(Some(checkpoint)) if checkpoint.subject == subject.path => Some(checkpoint),
            // Records of two kinds may have one id, and so one folder of reviews.
            Some(_) => continue,
            None => None,
        };
        reviews.push(LinkedReview { kind: reviewer, path: record.path, checkpoint, guidance });
    }
    Ok(reviews)
}

/// The next action of the record that has the tasks of `from`.
pub fn tasks_at(
    path: &str,
    from: &str,
    detail: Detail,
    cx: &Context,
) -> Result<(RecordRef, Guidance), Stop> {
    let (kind, record) = links::linked(path, from, cx)?.map_err(Failure::broken_link)?;
    let guidance = resolve(kind, &record, detail, cx)?.guidance;
    Ok((task_files::reference(&record, cx)?, guidance))
}

/// Puts the next step of whatever the record waits for in place of its own.
fn follow_links(
    kind: RecordKind,
    record: &Source,
    valid: &dyn Record,
    Resolved { guidance: own, summary }: &mut Resolved,
    detail: Detail,
    cx: &Context,
) -> Result<(), Stop> {
    let Some(summary) = summary.as_ref().filter(|summary| summary.is_here) else { return Ok(()) };
    let has_reviews = !links::review_files(kind, &record.path, cx)?.is_empty();
    let has_links = has_reviews || summary.tasks.is_some() || !cx.config.reviews.is_empty();
    if kind.role() == Role::Review || !has_links {
        return Ok(());
    }
    let mut reviews = reviews_of(kind, record, detail, cx)?;
    let mut units = valid.units();
    units.add_planned(valid.planned(cx)?);
    let holder = links::holding(&reviews).map(|at| reviews.remove(at));
    own.remarks.extend(reviews.iter().flat_map(|review| standing_reasons(review, &units)));
    if let Some(review) = holder {
        adopt(own, review.kind.reference(&review.path), review.guidance);
        return Ok(());
    }
    // A review that holds nothing any more may still have to be committed.
    let hints = reviews.iter().flat_map(|review| &review.guidance.help);
    let saves: Vec<_> = hints.filter(|hint| hint.role == Some(HintRole::Save)).cloned().collect();
    if let Some(path) = &summary.tasks {
        let cx = &Context { in_hand: cx.in_hand.or(Some(record)), ..*cx };
        let (via, tasks) = tasks_at(path, &record.path, detail, cx)?;
        if tasks.resolution.finished.is_none() {
            adopt(own, via, tasks);
            own.help.splice(0..0, saves);
            return Ok(());
        }
        own.resolution.reason += "; its tasks are finished";
        own.remarks.extend(tasks.remarks);
        own.help.splice(0..0, tasks.help);
    }
    required::direct(own, &units, &reviews, &kind.handle(&record.path, cx)?, &record.path, cx);
    own.help.splice(0..0, saves);
    Ok(())
}

/// What a person wrote at a review goes on being said until the task or phase that it was for is left.
fn standing_reasons(review: &LinkedReview, units: &WorkUnits) -> Vec<Remark> {
    let is_in_hand = review.checkpoint.as_ref().is_some_and(|checkpoint| match &checkpoint.unit {
        UnitName::Whole => true,
        phase @ UnitName::Phase { .. } => units.unit(phase).is_some(),
        task => units.unit(task).is_none_or(|unit| unit.stage != Stage::Ended),
    });
    if !is_in_hand {
        return Vec::new();
    }
    review.guidance.remarks.iter().filter(|remark| !remark.is_note()).cloned().collect()
}

/// The record keeps its own phase, branch, state, remarks and warnings.
pub fn adopt(own: &mut Guidance, via: RecordRef, mut other: Guidance) {
    other.resolution.phase = own.resolution.phase;
    other.resolution.branch = own.resolution.branch.take().or(other.resolution.branch);
    if other.via.is_none() {
        other.resolution.reason =
            format!("{} {}: {}", via.kind.name(), via.id, other.resolution.reason);
        other.via = Some(via);
    }
    other.remarks.splice(0..0, std::mem::take(&mut own.remarks));
    other.issues.append(&mut own.issues);
    other.description = std::mem::take(&mut own.description);
    *own = other;
}
