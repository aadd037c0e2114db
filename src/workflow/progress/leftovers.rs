//! The work of a task that was reverted or skipped. The tool discards none of it, and speaks of it
//! for as long as it lies there untouched.

use rustc_hash::FxHashSet;

use super::commands::Commands;
use super::context::ProgressContext;
use super::state::Task;
use crate::api::Guidance;
use crate::api::facts::Asked;
use crate::issue::Rule;
use crate::names;
use crate::work::changes;
use crate::work::gate::log::{Decision, Entry, Event, Key};
use crate::work::snapshot::{self, File};
use itertools::Itertools;

pub fn mention(
    context: &ProgressContext,
    commands: &Commands,
    guidance: &mut Guidance,
) -> Asked<()> {
    let work = context.work();
    let mut mentioned = FxHashSet::default();
    for (task, decision, entry) in context.progress.tasks.iter().filter_map(given_up) {
        if work.head()?.as_deref() != entry.get(Key::Head) {
            continue;
        }
        let commits: Vec<_> = entry.all(Key::Commit).collect();
        let (compared, commits) = (work.compare_with(&entry.files), work.changes_in(&commits));
        let ((same, mut others), commits) = (compared?, commits?);
        // A stash would hold a secret, and take it from whatever runs on it.
        let is_own =
            |file: &File| !names::is_secret(&file.path) && mentioned.insert(file.path.clone());
        let (own, rest): (Vec<_>, Vec<_>) = same.into_iter().partition(is_own);
        others.extend(rest.into_iter().map(|file| file.path));
        if decision == Decision::Skip && !own.is_empty() {
            let message = format!(
                "task {} was skipped, and its unreviewed work would go into the next commit: {}",
                task.id,
                snapshot::names(&own)
            );
            guidance
                .issues
                .push(context.text.issue(task.offset(), Rule::UnreviewedFile, message).warning());
        } else if !own.is_empty() {
            let (own, uncommitted) = (snapshot::paths(&own), changes::uncommitted(work.cx.facts)?);
            let kept = uncommitted
                .iter()
                .map(|file| file.path.as_str())
                .filter(|path| !own.contains(path));
            // The decision may be the first change to the record, and git has not seen that yet.
            let kept = kept.chain([work.record]).unique();
            guidance.help.push(
                commands
                    .stash(task, kept)
                    .why("set the reverted work aside; `git stash pop` brings it back"),
            );
        }
        let committed = snapshot::files(work.in_commits(&commits)?);
        if decision == Decision::Skip {
            if !committed.is_empty() {
                let message = format!(
                    "task {} was skipped, and its committed work stays on the branch: {}",
                    task.id,
                    snapshot::names(&committed)
                );
                guidance.issues.push(
                    context.text.issue(task.offset(), Rule::UnreviewedFile, message).warning(),
                );
            }
            continue;
        }
        let work_paths = snapshot::paths(&committed);
        let dirty: FxHashSet<_> = others.iter().map(String::as_str).collect();
        // Committing a file would take in what is uncommitted in it.
        let is_safe = committed.iter().all(|file| !dirty.contains(file.path.as_str()));
        let with_work = commits.iter().filter(|commit| {
            !commit.is_merge()
                && commit.files.iter().any(|file| work_paths.contains(file.path.as_str()))
        });
        let with_work: Vec<_> = with_work.map(|commit| commit.id.as_str()).collect();
        if is_safe && !with_work.is_empty() {
            let paths =
                commits.iter().flat_map(|commit| &commit.files).map(|file| file.path.as_str());
            let bookkeeping = paths
                .filter(|path| !work_paths.contains(path))
                .sorted()
                .dedup()
                .collect::<Vec<_>>();
            guidance.help.push(
                commands.undo(task, &with_work, &committed, &bookkeeping).why("undo its commits"),
            );
        }
    }
    Ok(())
}

fn given_up(task: &Task) -> Option<(&Task, Decision, &Entry)> {
    let last = task.trail.last().filter(|last| last.event.status() == Some(task.status))?;
    let has_work = !last.files.is_empty() || last.get(Key::Commit).is_some();
    match last.event {
        Event::Decided(decision @ (Decision::Revert | Decision::Skip), _) if has_work => {
            Some((task, decision, last))
        }
        _ => None,
    }
}
