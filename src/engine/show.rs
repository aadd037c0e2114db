//! `show` for a named record.

use super::erased::RecordKind;
use super::parents::resolve_within;
use super::{catalogue, failures, rebase, task_files};
use crate::api::facts::{Source, Tolerate};
use crate::api::{Action, Guidance, LineComment, RecordRef, Resolution, ShowAnswer, Stop};
use crate::workflow::{Context, Resolved};

pub fn show(file: &Source, cx: &Context) -> Result<ShowAnswer, Stop> {
    let shown = task_files::on_record(file, cx, |record, cx| {
        let (mut reference, guidance) = guide(catalogue::kind_of(record, cx.config), record, cx)?;
        reference.path = task_files::known_path(record, cx)?;
        Ok(ShowAnswer { record: Some(reference), guidance })
    });
    match shown {
        Err(Stop::Failure(failure)) if failure.is_about_no_record() => {
            for kind in catalogue::KINDS {
                if let Ok(Some(record)) = kind.tracker_of(&file.path, cx).tolerate()? {
                    return show(&record, cx);
                }
            }
            offer_to_track(file, cx).ok_or(Stop::Failure(failure))
        }
        shown => shown,
    }
}

/// The answer for a file that is no record, and has tasks that one could track.
fn offer_to_track(file: &Source, cx: &Context) -> Option<ShowAnswer> {
    // One that lies where a record would may be meant as one, and then it helps more to say what it lacks.
    if catalogue::is_record_path(&file.path, cx.config) {
        return None;
    }
    let text = file.text.as_ref()?.open(&file.path).ok()?;
    let init = catalogue::KINDS.iter().find_map(|kind| kind.way_to_track(&text, cx))?;
    let reason = format!("{} is no record, and has tasks that one can track", file.path);
    let guidance = Guidance { help: vec![init], ..Resolution::new(Action::Plan, reason).into() };
    Some(ShowAnswer { record: None, guidance })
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
    rebase::put_first(&mut guidance, cx)?;
    // A merge accepts the work too, and leaves no decision in the log.
    let is_accepted =
        guidance.resolution.action == Action::Advance || guidance.resolution.finished.is_some();
    if !is_accepted {
        guidance.comments = LineComment::take_from(&mut guidance.remarks);
    }
    guidance.remarks.retain(|remark| !remark.text.is_empty());
    guidance.caption = cx.full.then(|| guidance.resolution.caption());
    let mut reference = kind.reference(&record.path);
    if let Some(summary) = summary {
        reference.id = summary.id;
    }
    Ok((reference, guidance))
}
