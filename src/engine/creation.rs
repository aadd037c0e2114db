//! What `init` checks of a new record's name and place.

use super::written::refusal;
use super::{Stop, usage};
use crate::api::Kind;
use crate::api::facts::{Asked, Tolerate};
use crate::issue::{Issue, Rule};
use crate::layout;
use crate::names::{self, portable};
use crate::words::quote;
use crate::workflow::Context;

/// Refuses an id that would be no file, or another record's file, on a teammate's machine.
pub fn check_name(kind: Kind, path: &str, cx: &Context) -> Result<(), Stop> {
    let id = layout::id_of(kind, path);
    let others = record_paths(cx)?;
    if others.iter().any(|other| other == path) {
        return Ok(());
    }
    if portable::is_device(id) {
        let fault = "Windows keeps that name for a device, and could not check the record out";
        return Err(usage(format!("{} is no id: {fault}", quote(id))));
    }
    for other in &others {
        let other_id = layout::bare_id(other);
        let is_feature_too = kind == Kind::Feature && cx.config.is_among_features(other);
        let clash = if other_id == layout::bare_id(path) && !is_feature_too {
            continue;
        } else if portable::fold(other_id) == portable::fold(layout::bare_id(path)) {
            "macOS and Windows do not tell the two names apart"
        } else if is_feature_too && branch_word(names::id_of(other)) == branch_word(id) {
            "the two would have the same branches"
        } else {
            continue;
        };
        let message = format!("{other} exists, and {clash}; use that record, or another id");
        return Err(refusal(vec![Issue::new(path, Rule::RecordExists, message)], Vec::new()));
    }
    Ok(())
}

pub fn warn_if_ignored(path: &str, cx: &Context) -> Asked<Option<Issue>> {
    let message = "git ignores this record, so it stays on this machine: no printed command commits it, and teammates and CI do not see it. To share it, take its pattern out of .gitignore";
    let is_ignored = cx.is_ignored(path).tolerate()?.unwrap_or(false);
    Ok(is_ignored.then(|| Issue::new(path, Rule::RecordIgnored, message).warning()))
}

fn branch_word(id: &str) -> String {
    portable::fold(&names::slug(id))
}

/// As far as the host can list them. Features on other branches are among them.
fn record_paths(cx: &Context) -> Asked<Vec<String>> {
    let features = cx.facts.records(&cx.config.feature_folder);
    let listings = [
        features.map(|records| records.into_iter().map(|record| record.path).collect()),
        cx.progress_files(),
        cx.plan_files(&cx.config.plan_folder),
        cx.review_files(&cx.config.review_folder),
        cx.ledgers(),
    ];
    let mut paths = Vec::new();
    for listing in listings {
        paths.extend(listing.tolerate()?.unwrap_or_default());
    }
    Ok(paths)
}
