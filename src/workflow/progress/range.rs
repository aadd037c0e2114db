//! The edits by hand that a range of commits makes and hides again, so that its two ends do not show them.

use itertools::Itertools;

use super::bypass;
use super::context::ProgressContext;
use super::read::parse;
use crate::api::facts::Asked;
use crate::api::{CommitRange, Comparison, Content};
use crate::issue::Issue;
use crate::workflow::Context;

/// Only so many of a record's versions are read, the latest first.
const MAX_VERSIONS: usize = 200;

/// The record as each commit of the range leaves it, oldest first.
pub fn versions(path: &str, range: &CommitRange, cx: &Context) -> Asked<Vec<Content>> {
    let commits = cx.facts.history(Some(&range.base), &range.tip, false, None)?.unwrap_or_default();
    let changing =
        commits.iter().filter(|commit| commit.files.iter().any(|file| file.path == path));
    let asked: Vec<_> = changing
        .tail(MAX_VERSIONS)
        .map(|commit| cx.facts.file_at(Some(&commit.id), path))
        .collect();
    asked.into_iter().filter_map(Result::transpose).collect()
}

/// What the record's last version has done by hand to the `versions` before it. The engine compares it
/// with the range's base, so nothing that shows there is said twice.
pub fn hand_edits(
    versions: &[Content],
    commit: &Comparison,
    context: &ProgressContext,
) -> Vec<Issue> {
    let read = |text| parse(context.text.path, text).map(|(_, progress)| progress);
    let base = commit.before.iter().find(|old| old.path == context.text.path);
    let mut versions = versions.iter().filter_map(read).peekable();
    let (mut issues, mut known) = (Vec::new(), Vec::new());
    match (base.map(|base| base.text.as_ref()), versions.peek()) {
        (Some(None), Some(first)) => issues = bypass::hand_edits(first, context),
        (Some(Some(text)), _) => {
            known.extend(read(text).iter().flat_map(|base| bypass::hand_edits(base, context)))
        }
        _ => {}
    }
    issues.extend(versions.flat_map(|version| bypass::claims_lost(&version, context)));
    issues
        .into_iter()
        .filter(|issue| !known.contains(issue))
        .unique_by(|issue| issue.message.clone())
        .collect()
}
