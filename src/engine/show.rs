use super::Stop;
use super::validate::issues_of;
use crate::api::{Action, Failure, FailureCode, Guidance, Hint, RecordRef, Resolution, ShowAnswer};
use crate::facts::{Asked, Source, Tolerate};
use crate::issue::Issue;
use crate::workflow::{Context, Detail, Resolved, Workflow};
use crate::{names, words};

pub fn show<W: Workflow>(record: &Source, cx: &Context) -> Result<ShowAnswer, Stop> {
    let (reference, guidance) = guide::<W>(record, cx)?;
    Ok(ShowAnswer { record: Some(reference), guidance })
}

pub fn guide<W: Workflow>(record: &Source, cx: &Context) -> Result<(RecordRef, Guidance), Stop> {
    let Resolved { mut guidance, summary } = resolve::<W>(record, Detail::Commands, cx)?;
    if guidance.resolution.action == Action::Plan {
        let near = near_matches(&record.path, cx)?;
        if !near.is_empty() {
            guidance.resolution.reason += &format!("; did you mean {}?", near.join(" or "));
        }
        guidance.help.splice(0..0, near.iter().map(|id| show_hint(id, cx)));
    }
    let id = summary.map_or_else(|| names::id_of(&record.path).to_owned(), |summary| summary.id);
    Ok((RecordRef { id, kind: W::KIND, path: record.path.clone() }, guidance))
}

/// Fails on an invalid record. A fact that the action needs and cannot have makes it `stop-ask`.
pub fn resolve<W: Workflow>(
    record: &Source,
    detail: Detail,
    cx: &Context,
) -> Result<Resolved, Stop> {
    let text = record.text.as_ref();
    let issues = text.map(|text| issues_of::<W>(&record.path, text, cx.config)).unwrap_or_default();
    if issues.iter().any(Issue::is_error) {
        return Err(invalid::<W>(&record.path, issues, cx).into());
    }
    let mut resolved = W::resolve(record, detail, cx).tolerate()?.unwrap_or_else(|why| {
        let reason = format!("could not verify: {}", why.reason);
        Resolved { guidance: Resolution::new(Action::StopAsk, reason).into(), summary: None }
    });
    resolved.guidance.issues.extend(issues);
    Ok(resolved)
}

pub fn invalid<W: Workflow>(path: &str, issues: Vec<Issue>, cx: &Context) -> Failure {
    let help = W::repairs(path, &issues, cx);
    Failure {
        issues,
        help,
        ..Failure::new(FailureCode::InvalidRecord, format!("{path} is invalid"))
    }
}

/// The ids that a missing record's id may be a slip for.
pub fn near_matches(path: &str, cx: &Context) -> Asked<Vec<String>> {
    let records = cx.facts.records(&cx.config.feature_folder).tolerate()?.unwrap_or_default();
    let others =
        records.iter().filter(|other| other.path != path && !names::is_companion(&other.path));
    let near = words::near(names::id_of(path), others.map(|other| names::id_of(&other.path)));
    Ok(near.into_iter().take(3).map(str::to_owned).collect())
}

pub fn show_hint(id: &str, cx: &Context) -> Hint {
    cx.shell.handoff(&["show", id]).why("if this is the record you want")
}
