//! What the commit hook would have seen, worked out afterwards from a range of commits.

use rustc_hash::{FxHashMap, FxHashSet};

use super::bypass::hand_edits;
use super::context::ProgressContext;
use super::read::parse;
use super::state::Task;
use crate::api::CommitRange;
use crate::api::facts::Asked;
use crate::issue::Issue;
use crate::work::gate::Status;
use crate::work::snapshot::File;

/// A record that a range adds has no earlier version but its first.
pub fn edits_since_birth(range: &CommitRange, context: &ProgressContext) -> Asked<Vec<Issue>> {
    let (facts, path) = (context.cx.facts, context.text.path);
    let commits = facts.history(Some(&range.base), &range.tip, false, None)?.unwrap_or_default();
    let first = commits.iter().find(|commit| commit.files.iter().any(|file| file.path == path));
    let text = first.map(|commit| facts.file_at(Some(&commit.id), path)).transpose()?.flatten();
    let first = text.as_ref().and_then(|text| parse(path, text));
    Ok(first.map(|(_, first)| hand_edits(&first, context)).unwrap_or_default())
}

/// Keeps those of a range's `files` that were committed while the task was under way.
pub fn committed_during(
    task: &Task,
    files: &[File],
    range: &CommitRange,
    context: &ProgressContext,
) -> Asked<Vec<File>> {
    let (facts, path) = (context.cx.facts, context.text.path);
    let commits = facts.history(Some(&range.base), &range.tip, false, None)?.unwrap_or_default();
    let status_at = |commit: &str| -> Asked<FxHashMap<String, Status>> {
        let text = facts.file_at(Some(commit), path)?;
        let tasks =
            text.as_ref().and_then(|text| parse(path, text)).map(|(_, progress)| progress.tasks);
        Ok(tasks.into_iter().flatten().map(|task| (task.id, task.status)).collect())
    };
    let versions: Vec<_> = commits
        .iter()
        .map(|commit| (status_at(&commit.id), status_at(&format!("{}~", commit.id))))
        .collect();
    let done = context.progress.tasks.iter().filter(|task| task.status == Status::Done);
    let is_rewritten = |task: &Task| Ok(context.work().still_here(&task.commits())?.is_empty());
    let rewritten: Vec<(_, Asked<bool>)> =
        done.map(|task| (&task.id, is_rewritten(task))).collect();
    let rewritten = rewritten
        .into_iter()
        .filter_map(|(id, is)| is.map(|is| is.then_some(id)).transpose())
        .collect::<Asked<Vec<_>>>()?;

    // The record may have been committed later than the work, or not at all.
    let claimed = task.trail.claim().map(|claim| claim.commit);
    let start = context.work().still_here(claimed.as_deref().as_slice())?.pop();
    let since_start = start.map(|start| facts.history(Some(start), &range.tip, true, None));
    let since_start: FxHashSet<_> =
        since_start.transpose()?.into_iter().flatten().flatten().map(|commit| commit.id).collect();

    let mut during = Vec::new();
    for (commit, (after, before)) in commits.iter().zip(versions) {
        let (after, before) = (after?, before?);
        let is_under_way = since_start.contains(&commit.id)
            || after
                .get(&task.id)
                .is_some_and(|status| status.is_open() || *status == Status::Failed);
        // An amend or a squash has folded another task's work into this commit.
        let ends_another = |id: &&String| {
            after.get(*id) == Some(&Status::Done) && before.get(*id) != Some(&Status::Done)
        };
        if is_under_way && !rewritten.iter().any(ends_another) {
            during.extend(&commit.files);
        }
    }
    let lasting: FxHashSet<_> = files.iter().map(|file| &file.path).collect();
    context.work().among(during.into_iter().filter(|file| lasting.contains(&file.path)))
}
