//! Finding the records that may hold a commit, whether or not it includes them.

use itertools::Itertools;

use super::{Context, Findings, Location};
use crate::api::facts::{Asked, Tolerate, if_known};
use crate::api::{Comparison, Content};
use crate::issue::Issue;
use crate::names;

const CHECK: &str = "gates at commit";

/// Gathers what each record of a kind has against a commit. `objections` gets its path, and its texts as [`copies`]
/// gives them.
pub fn ask_each(
    location: &'static dyn Location,
    commit: &Comparison,
    cx: &Context,
    objections: impl Fn(&str, &[Content]) -> Asked<Vec<Issue>>,
) -> Asked<Findings> {
    let mut findings = Findings::default();
    let (folder, suffix) = (cx.config.folder(location.kind()), location.description().suffix);
    let (on_disk, tracked) =
        (cx.facts.files_below(folder, suffix), cx.facts.tracked_below(folder, suffix));
    let mut paths = Vec::new();
    for listed in [on_disk, if_known(tracked)] {
        match listed.tolerate()? {
            Ok(listed) => paths.extend(listed),
            Err(why) => findings.skip(folder, CHECK, why.reason),
        }
    }
    let before = commit.before.iter().map(|old| old.path.clone());
    paths.extend(before.filter(|path| location.holds(path, cx.config) && !is_moved(path, commit)));

    let ask = |path: &str| {
        // Asked early, so that it shares a round.
        let _ = cx.facts.repository();
        objections(path, &copies(path, commit, cx)?)
    };
    let records = paths.iter().sorted().dedup().filter(|path| !names::is_companion(path));
    let asked: Vec<_> = records.map(|path| (path, ask(path).tolerate())).collect();
    for (path, objections) in asked {
        match objections? {
            Ok(issues) => findings.issues.extend(issues),
            Err(why) => findings.skip(path, CHECK, why.reason),
        }
    }
    Ok(findings)
}

/// Whether the commit has the record in another folder, where it is checked.
fn is_moved(path: &str, commit: &Comparison) -> bool {
    let mut others = commit.changed.iter().filter(|file| file.path != path && file.blob.is_some());
    others.any(|file| names::id_of(&file.path) == names::id_of(path))
}

/// The work tree has the record's true state, whether or not the commit includes it. If it is gone or
/// damaged there, the index has, or else HEAD.
fn copies(path: &str, commit: &Comparison, cx: &Context) -> Asked<Vec<Content>> {
    let asked = match &commit.range {
        Some(range) => vec![cx.facts.file_at(Some(&range.tip), path)],
        None => vec![cx.facts.read_file(path), cx.facts.file_at(None, path)],
    };
    let mut copies = asked.into_iter().filter_map(Result::transpose).collect::<Asked<Vec<_>>>()?;
    if commit.range.is_none() {
        let committed = commit.before.iter().find(|old| old.path == path);
        copies.extend(committed.and_then(|old| old.text.clone()));
    }
    Ok(copies)
}
