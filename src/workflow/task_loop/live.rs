//! Whether a ledger is live: started, and neither finished nor cancelled. No commit may delete it then, and
//! a stop in it holds an agent's edits.

use super::item::plan::Plan;
use super::item::{self, checklist};
use super::ledger::{Ledger, NEVER};
use super::location::item_folder;
use super::schedule::phase::Phase;
use super::state::Run;
use super::state::track::Track;
use crate::api::facts::{Asked, Facts, Tolerate};
use crate::api::{Act, Content};
use crate::names;
use crate::words::some_of;
use crate::work::Work;
use crate::workflow::Context;

/// What is left to do, in words that follow "while".
pub fn unfinished_work(ledger: &Ledger, path: &str, cx: &Context) -> Asked<Option<String>> {
    let run = Run::of(&ledger.entries);
    let mut begun: Vec<_> = run.tracks.iter().collect();
    begun.retain(|(_, track)| track.is_open || track.ending.is_some() || track.reopened != NEVER);
    if begun.is_empty() || ledger.is_cancelled() {
        return Ok(None);
    }
    let plan = last_plan(ledger, path, cx)?;
    let mut tasks: Vec<_> = match &plan {
        Some(plan) => plan.tasks.iter().map(|task| task.id.as_str()).collect(),
        None => begun.iter().map(|(id, _)| id.as_str()).collect(),
    };
    tasks.retain(|task| !run.is_complete(task));
    if tasks.is_empty() {
        return Ok(None);
    }
    Ok(Some(format!("its loop has yet to complete {}", some_of(tasks))))
}

/// A stop lets the seats in flight finish, and the way past it may be a change to the plan.
pub fn may_hold(act: &Act, ledger: &Ledger, path: &str, cx: &Context) -> Asked<bool> {
    let run = Run::of(&ledger.entries);
    let is_own_file = |file: &str| {
        file.starts_with(&names::join(item_folder(path), "")) || ledger.plan() == Some(file)
    };
    if matches!(act, Act::Edit { paths } if paths.iter().all(|path| is_own_file(path)))
        || run.tracks.values().any(Track::is_writing)
    {
        return Ok(false);
    }
    let is_stopped = |track: &&Track| Phase::held(track).is_some_and(|phase| phase.is_stopped());
    let Some(stopped) = run.tracks.values().find(is_stopped) else { return Ok(false) };
    let commits: Vec<_> = stopped.commits.all.iter().map(|commit| commit.sha.as_str()).collect();
    Work::of(path, cx).has_users_commit(&commits)
}

/// The plan may be deleted together with the ledger, and only it knows the tasks that have not begun.
fn last_plan(ledger: &Ledger, path: &str, cx: &Context) -> Asked<Option<Plan>> {
    if let Ok(Ok(plan)) = item::find_plan(path, ledger.plan(), cx).tolerate()? {
        return Ok(Some(plan));
    }
    let named = ledger.plan().and_then(names::inside_project);
    let list = item::file_in(path, checklist::FILE);
    let files = [item::file_in(path, item::PLAN)].into_iter().chain(named).chain([list.clone()]);
    for file in files {
        let Ok(Some(content)) = last_version(&file, cx.facts).tolerate()? else { continue };
        let plan = if file == list {
            content.open(&file).ok().and_then(|text| Plan::of_bug(&text).ok())
        } else {
            Plan::read(&file, &content).ok()
        };
        if plan.as_ref().is_some_and(|plan| !plan.tasks.is_empty()) {
            return Ok(plan);
        }
    }
    Ok(None)
}

fn last_version(path: &str, facts: &Facts) -> Asked<Option<Content>> {
    if let Some(content) = facts.file_at(Some("HEAD"), path)? {
        return Ok(Some(content));
    }
    match facts.deletions(path)?.first() {
        Some(commit) => facts.file_at(Some(&format!("{commit}~")), path),
        None => Ok(None),
    }
}
