//! Whether an agent's edit, or a commit that skips the check, must wait for a person.
//!
//! This runs before every edit. So it reads only the work tree's records, and works out the next action of none
//! until its kind has found the user's work at a stop.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::catalogue::{self, KINDS};
use super::erased::{Record, RecordKind};
use super::examine::examine;
use super::resolve::resolve;
use super::{failures, task_files};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Act, Attention, Guidance, Hold, Stop};
use crate::work::checks::log::{CheckLog, Verdict};
use crate::work::{bookkeeping, changes};
use crate::workflow::{Context, Detail, Resolved};

pub fn hold(act: &Act, cx: &Context) -> Result<Option<Hold>, Stop> {
    let asked: Vec<_> = records(cx)?.iter().map(|record| hold_of(record, act, cx)).collect();
    let Some(hold) = asked.into_iter().find_map(Result::transpose).transpose()? else {
        return Ok(None);
    };
    let Act::Edit { paths } = act else { return Ok(Some(hold)) };
    // Work with a conflict cannot be presented, so the conflict is the agent's to resolve.
    let changed = changes::uncommitted(cx.facts).tolerate()?.unwrap_or_default();
    let is_unmerged = |path: &str| changed.iter().any(|file| file.is_unmerged && file.path == path);
    let others = paths.iter().filter(|path| !is_unmerged(path));
    let asked: Vec<_> = others.map(|path| only_tracks_work(path, cx)).collect();
    let are_free = asked.into_iter().collect::<Asked<Vec<_>>>()?;
    Ok(are_free.contains(&false).then_some(hold))
}

fn records(cx: &Context) -> Asked<Vec<Source>> {
    let in_folder = |kind: &RecordKind| {
        let mut paths = cx.files_below(cx.config.folder(kind.kind()), ".md")?;
        paths.retain(|path| kind.holds(path, cx.config));
        Ok(paths)
    };
    let asked: Vec<_> = KINDS.iter().map(in_folder).collect();
    cx.read_all(asked.into_iter().flatten_ok().collect::<Asked<BTreeSet<_>>>()?)
}

/// An invalid record holds nothing, since mending it may take an edit.
fn hold_of(record: &Source, act: &Act, cx: &Context) -> Result<Option<Hold>, Stop> {
    let Some(text) = &record.text else { return Ok(None) };
    let kind = catalogue::kind_of(record, cx.config);
    let examined = examine(kind, &record.path, text, cx.config);
    let Some(valid) = examined.valid() else { return Ok(None) };
    if !valid.may_hold(act, cx)? {
        return Ok(None);
    }
    let Resolved { guidance, summary } = match resolve(kind, record, Detail::Commands, cx) {
        Err(Stop::Failure(_)) => return Ok(None),
        resolved => resolved?,
    };
    let is_edit = matches!(act, Act::Edit { .. });
    let is_past = guidance.resolution.finished.is_some()
        || summary.is_some_and(|summary| !summary.is_here || (is_edit && summary.is_over));
    if is_past || (is_edit && is_agents_to_change(&guidance, valid)) {
        return Ok(None);
    }
    Ok(Some(Hold {
        record: task_files::reference(record, cx)?,
        reason: guidance.resolution.reason,
        choices: guidance.choices,
        help: vec![failures::where_it_stands(kind, &record.path, cx)?],
    }))
}

/// Work that has changed at its gate needs no edit to be presented again, so a stray file frees nothing. Only a failed
/// check does, or a linked review's concerns.
fn is_agents_to_change(guidance: &Guidance, record: &dyn Record) -> bool {
    if Attention::of(guidance.resolution.action, false) == Attention::Person {
        return false;
    }
    let log = CheckLog::read(&record.document().text);
    let mut conclusive = log.runs().filter(|run| run.verdict != Verdict::Partial);
    let has_failed = conclusive.next_back().is_some_and(|run| run.verdict == Verdict::Failed);
    has_failed || guidance.via.is_some() || guidance.resolution.gate.is_none()
}

/// An edit of a record or a task file is judged by what it does to the state.
fn only_tracks_work(path: &str, cx: &Context) -> Asked<bool> {
    if bookkeeping::among([path], cx)?.contains(path) {
        return Ok(true);
    }
    Ok(path.ends_with(".md") && task_files::read(path, cx)?.path != path)
}
