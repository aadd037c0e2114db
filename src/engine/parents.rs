//! What a task list owes to the records whose phases link to it.
//!
//! Only the verbs look upwards, and `resolve` only follows links down, so neither leads back here.

use itertools::Itertools;

use super::erased::RecordKind;
use super::links::{self, LinkedReview};
use super::resolve::{adopt, resolve, reviews_of};
use crate::api::facts::Source;
use crate::api::{Guidance, Stop};
use crate::workflow::{Context, Detail, Resolved};

/// Resolves a record, and then lets a halt or the next step of a record that links to it come first.
pub fn resolve_within(kind: RecordKind, record: &Source, cx: &Context) -> Result<Resolved, Stop> {
    // Asked early, so that it shares a round.
    let _ = links::parents(kind, &record.path, cx);
    let mut resolved = resolve(kind, record, Detail::Commands, cx)?;
    if record.text.is_none() {
        return Ok(resolved);
    }
    match follow(kind, record, &mut resolved.guidance, cx) {
        Err(Stop::Unavailable(why)) => {
            let description = resolved.guidance.description;
            resolved.guidance = Guidance { description, ..Resolved::unverified(&why).guidance };
        }
        followed => followed?,
    }
    Ok(resolved)
}

/// The review that has halted a record which links to this one.
pub fn halting_review(
    kind: RecordKind,
    path: &str,
    detail: Detail,
    cx: &Context,
) -> Result<Option<LinkedReview>, Stop> {
    for (parent_kind, parent) in links::parents(kind, path, cx)? {
        let mut reviews = reviews_of(parent_kind, &parent, detail, cx)?.into_iter();
        if let Some(review) = reviews.find(LinkedReview::halts) {
            return Ok(Some(review));
        }
    }
    Ok(None)
}

fn follow(kind: RecordKind, record: &Source, own: &mut Guidance, cx: &Context) -> Result<(), Stop> {
    if let Some(review) = halting_review(kind, &record.path, Detail::Commands, cx)? {
        adopt(own, review.kind.reference(&review.path), review.guidance);
        return Ok(());
    }
    if own.resolution.finished.is_none() {
        return Ok(());
    }
    let cx = &Context { in_hand: Some(record), ..*cx };
    for (parent_kind, parent) in links::parents(kind, &record.path, cx)? {
        let next = resolve(parent_kind, &parent, Detail::Commands, cx)?.guidance;
        if next.resolution.finished.is_none() {
            hand_back(own, parent_kind, &parent.path, next);
            break;
        }
    }
    Ok(())
}

/// What a finished task list still has to say and to save comes before its parent's next step.
fn hand_back(own: &mut Guidance, kind: RecordKind, path: &str, mut next: Guidance) {
    let hints = std::mem::take(&mut own.help).into_iter();
    let unsaid = hints.filter(|hint| next.help.iter().all(|other| other.run != hint.run));
    next.help.splice(0..0, unsaid.collect_vec());
    own.remarks.retain(|remark| !next.remarks.contains(remark));
    if next.steps.is_empty() {
        next.steps = std::mem::take(&mut own.steps);
    }
    own.resolution.phase = next.resolution.phase;
    own.resolution.branch = None;
    adopt(own, kind.reference(path), next);
}
