//! Which fix commits owe a re-review to the tasks that were built on them.

use rustc_hash::FxHashSet;

use super::LoopContext;
use crate::words::short_hash;
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::ledger::NEVER;
use crate::workflow::task_loop::state::commits::{Origin, TaskCommit};

pub struct OwedReview<'a> {
    pub commit: &'a str,
    pub of: &'a str,
}

/// For each task in plan order, the cascades that the ledger has no line for.
pub fn unwritten(context: LoopContext<'_>) -> Vec<Vec<OwedReview<'_>>> {
    let plan = &context.item.plan;
    let fixes = |task: &Task| {
        let commits = context.run.track(&task.id).commits.all.iter();
        commits.filter(|commit| commit.origin != Origin::Task)
    };
    // The latest fix in each task or in any that it needs, so that a search can stop early.
    let mut latest = vec![NEVER; plan.tasks.len()];
    for task in plan.earliest_first() {
        let above = plan.graph.needs(task.index).filter_map(|need| latest.get(need).copied());
        let own = above.chain(fixes(task).map(|commit| commit.at)).max().unwrap_or(NEVER);
        if let Some(latest) = latest.get_mut(task.index) {
            *latest = own;
        }
    }

    let owed_to = |task: &Task| {
        let track = context.run.track(&task.id);
        let mut owed = Vec::new();
        let mut seen = FxHashSet::default();
        let since = track.first_developer.max(track.reopened);
        let is_under_way = since != NEVER && track.ending.is_none();
        let mut above = if is_under_way { plan.needs(task).collect() } else { Vec::new() };
        while let Some(need) = above.pop() {
            if latest.get(need.index).is_some_and(|at| *at > since) && seen.insert(need.index) {
                let is_owed = |fix: &&TaskCommit| {
                    fix.at > since && !track.cascades.contains_key(short_hash(&fix.sha))
                };
                owed.extend(
                    fixes(need)
                        .filter(is_owed)
                        .map(|fix| OwedReview { commit: short_hash(&fix.sha), of: &need.id }),
                );
                above.extend(plan.needs(need));
            }
        }
        owed
    };
    plan.tasks.iter().map(owed_to).collect()
}
