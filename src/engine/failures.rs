//! The failures that several verbs share, each with its way forward.

use super::catalogue::KINDS;
use super::erased::RecordKind;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Failure, FailureCode, Hint, Stop};
use crate::issue::{Issue, Rule};
use crate::words;
use crate::workflow::Context;
use crate::workflow::location::Role;

pub fn invalid(kind: RecordKind, path: &str, issues: Vec<Issue>, cx: &Context) -> Stop {
    let repair = kind.shortcuts.and_then(|shortcuts| shortcuts.repair(path, &issues, cx));
    let mut record = kind.reference(path);
    // The fault may be in a task file, whose log need not exist yet.
    if let Some(fault) = kind.task_files.and(issues.iter().find(|issue| issue.is_error())) {
        record.path.clone_from(&fault.file);
    }
    if let Some(conflict) = issues.iter().find(|issue| issue.rule == Rule::ConflictMarker)
        && conflict.is_error()
    {
        let resolve = cx.shell.handoff("resolve").on(&cx.shell.path(&conflict.file));
        let help = vec![resolve.why("merge the two sides")];
        return Failure { help, ..Failure::invalid(record, issues) }.into();
    }
    let check =
        || cx.shell.handoff("validate").on(&cx.shell.path(&record.path)).why("check the repair");
    Failure { help: vec![repair.unwrap_or_else(check)], ..Failure::invalid(record, issues) }.into()
}

pub fn not_found(kind: RecordKind, path: &str, cx: &Context) -> Asked<Failure> {
    let mut help: Vec<_> =
        near_matches(kind, path, cx)?.iter().map(|id| show_instead(id, cx)).collect();
    help.push(where_it_stands(kind, path, cx)?);
    Ok(Failure {
        help,
        ..Failure::new(FailureCode::NotFound, format!("there is no record at {path}"))
    })
}

pub fn where_it_stands(kind: RecordKind, path: &str, cx: &Context) -> Asked<Hint> {
    Ok(cx.shell.handoff("show").on(&kind.handle(path, cx)?).why("see where the work stands"))
}

/// The ids that a missing record's id may be a slip for. Reviews are too many, and are seldom named.
pub fn near_matches(kind: RecordKind, path: &str, cx: &Context) -> Asked<Vec<String>> {
    let kinds = KINDS.iter().filter(|kind| kind.role() != Role::Review);
    let asked: Vec<_> = kinds.map(|kind| (kind, kind.list(cx))).collect();
    let mut ids = Vec::new();
    for (kind, paths) in asked {
        let others =
            paths.tolerate()?.unwrap_or_default().into_iter().filter(|other| other != path);
        ids.extend(others.map(|other| kind.id_of(&other).to_owned()));
    }
    let near = words::near(kind.id_of(path), ids.iter().map(String::as_str));
    Ok(near.into_iter().take(3).map(str::to_owned).collect())
}

pub fn show_instead(id: &str, cx: &Context) -> Hint {
    cx.shell.handoff("show").on(id).why("if this is the record you want")
}
