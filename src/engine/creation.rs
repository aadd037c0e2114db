//! What `init` checks of a new record's name and place.

use super::catalogue::{KINDS, bare_id};
use super::erased::RecordKind;
use crate::api::Stop;
use crate::api::facts::{Asked, Tolerate};
use crate::issue::{Issue, Rule};
use crate::names::portable;
use crate::words::quote;
use crate::workflow::Context;

/// Refuses an id that would be no file, or another record's file, on a teammate's machine.
pub fn check_name(kind: RecordKind, path: &str, cx: &Context) -> Result<(), Stop> {
    let id = kind.id_of(path);
    let others = record_paths(cx)?;
    if others.iter().any(|other| other == path) {
        return Ok(());
    }
    if portable::is_device(id) {
        let fault = "Windows keeps that name for a device, and could not check the record out";
        return Err(Stop::usage(format!("{} is no id: {fault}", quote(id))));
    }
    for other in &others {
        let own_clash =
            if kind.holds(other, cx.config) { kind.clash(id, kind.id_of(other)) } else { None };
        let (name, other_name) = (bare_id(path), bare_id(other));
        let clash = if name != other_name && portable::fold(name) == portable::fold(other_name) {
            "macOS and Windows do not tell the two names apart"
        } else if let Some(clash) = own_clash {
            clash
        } else {
            continue;
        };
        let message = format!("{other} exists, and {clash}; use that record, or another id");
        return Err(Stop::refusal(vec![Issue::new(path, Rule::RecordExists, message)], Vec::new()));
    }
    Ok(())
}

pub fn warn_if_ignored(path: &str, cx: &Context) -> Asked<Option<Issue>> {
    let message = "git ignores this record, so it stays on this machine: no printed command commits it, and teammates and CI do not see it. To share it, take its pattern out of .gitignore";
    let is_ignored = cx.is_ignored(path).tolerate()?.unwrap_or(false);
    Ok(is_ignored.then(|| Issue::new(path, Rule::RecordIgnored, message).warning()))
}

/// Lists the records that the host knows of, those on other branches included.
fn record_paths(cx: &Context) -> Asked<Vec<String>> {
    let listings: Vec<_> = KINDS.iter().map(|kind| kind.list(cx)).collect();
    let mut paths = Vec::new();
    for listing in listings {
        paths.extend(listing.tolerate()?.unwrap_or_default());
    }
    Ok(paths)
}
