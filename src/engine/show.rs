//! `show` for a named record, and the diff that goes with its choices.

use super::erased::RecordKind;
use super::parents::resolve_within;
use super::{catalogue, failures};
use crate::api::facts::Source;
use crate::api::{Action, DiffAnswer, Guidance, RecordRef, ShowAnswer, Stop};
use crate::work::secrets;
use crate::workflow::{Context, Resolved};

pub fn show(record: &Source, cx: &Context) -> Result<ShowAnswer, Stop> {
    let (reference, guidance) = guide(catalogue::kind_of(record, cx.config), record, cx)?;
    Ok(ShowAnswer { record: Some(reference), guidance })
}

/// What a person has before them at the record's gate, or at that of a linked record that it waits for.
pub fn diff(record: &Source, cx: &Context) -> Result<Option<DiffAnswer>, Stop> {
    let guidance = resolve_within(catalogue::kind_of(record, cx.config), record, cx)?.guidance;
    Ok(guidance.under_review.map(|queries| secrets::diff_of_all(&queries, cx.facts)).transpose()?)
}

pub fn guide(
    kind: RecordKind,
    record: &Source,
    cx: &Context,
) -> Result<(RecordRef, Guidance), Stop> {
    let Resolved { mut guidance, summary } = resolve_within(kind, record, cx)?;
    if guidance.resolution.action == Action::Plan && summary.is_none() {
        let near = failures::near_matches(kind, &record.path, cx)?;
        if !near.is_empty() {
            guidance.resolution.reason += &format!("; did you mean {}?", near.join(" or "));
        }
        guidance.help.splice(0..0, near.iter().map(|id| failures::show_instead(id, cx)));
    }
    let mut reference = kind.reference(&record.path);
    if let Some(summary) = summary {
        reference.id = summary.id;
    }
    Ok((reference, guidance))
}
