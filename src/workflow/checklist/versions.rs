//! The task file as commits have it.

use itertools::Itertools;

use super::list::TaskList;
use super::log::Log;
use super::rewording;
use crate::api::facts::{Asked, CommitNode, Tolerate};
use crate::work::Work;
use crate::workflow::Context;

/// The list as a commit has it, if git can tell. It may have been archived since.
pub fn at(commit: &str, list: &TaskList, log: &Log, cx: &Context) -> Asked<Option<TaskList>> {
    let asked = [&list.path, &log.file].map(|path| cx.facts.file_at(Some(commit), path));
    for content in asked {
        if let Ok(Some(content)) = content.tolerate()? {
            return Ok(TaskList::read(&list.path, &content).ok());
        }
    }
    Ok(None)
}

/// The authors of the commits that have ticked a box since this one.
pub fn tickers_since(start: &str, list: &TaskList, log: &Log, work: Work) -> Asked<Vec<String>> {
    let facts = work.cx.facts;
    let Some(head) = work.head()?.filter(|head| head != start) else {
        return Ok(Vec::new());
    };
    if facts.contains(&head, start)?.is_none() {
        return Ok(Vec::new());
    }
    let asked =
        ["[x]", "[X]"].map(|tick| facts.commits_naming(tick, &log.file, &head, Some(start)));
    let candidates = asked.into_iter().collect::<Asked<Vec<_>>>()?.concat();
    let has_ticked = |commit: &CommitNode| {
        let [parent] = commit.parents.as_slice() else { return Ok(None) };
        let [before, after] = [parent, &commit.id].map(|id| at(id, list, log, work.cx));
        let (before, after) = (before?, after?);
        let has_ticked =
            after.is_some_and(|after| !rewording::new_ticks(before.as_ref(), &after).is_empty());
        Ok(has_ticked.then(|| commit.id.clone()))
    };
    let asked: Vec<_> = candidates.iter().unique_by(|commit| &commit.id).map(has_ticked).collect();
    let ids = asked.into_iter().flatten_ok().collect::<Asked<Vec<_>>>()?;
    let commits = work.changes_in(&ids.iter().map(String::as_str).collect_vec())?;
    Ok(commits.into_iter().filter_map(|commit| commit.author).unique().collect())
}
