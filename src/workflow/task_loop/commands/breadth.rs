//! The most tasks that could run at once. That is a largest independent set, so the search has a budget.

use crate::graph::paths::Claims;
use crate::graph::wave::{Candidate, Wave};
use crate::workflow::task_loop::item::plan::Plan;
use crate::workflow::task_loop::item::task::Task;

type Set = u128;
const BUDGET: usize = 200_000;

/// Returns the largest set that was found, and whether the search proved that no larger one exists.
pub fn widest(plan: &Plan) -> (Vec<usize>, bool) {
    let side_by_side = |wave: &Vec<usize>| {
        let tasks = wave.iter().filter_map(|task| plan.tasks.get(*task));
        let candidates =
            tasks.map(|task| Candidate { task: task.index, scope: &task.files, is_serial: false });
        Wave::choose(candidates, &Claims::default()).members
    };
    let by_wave =
        plan.waves.iter().rev().map(side_by_side).max_by_key(Vec::len).unwrap_or_default();
    let count = plan.tasks.len();
    if count >= Set::BITS as usize {
        return (by_wave, false);
    }
    let best = by_wave.iter().fold(0, |set, task| set | 1 << task);
    let mut search = Search { conflicts: conflicts(plan), best, budget: BUDGET };
    search.extend(0, (1 << count) - 1);
    (members(search.best).collect(), search.budget > 0)
}

struct Search {
    conflicts: Vec<Set>,
    best: Set,
    budget: usize,
}

impl Search {
    fn extend(&mut self, chosen: Set, free: Set) {
        self.budget = self.budget.saturating_sub(1);
        if self.budget == 0 || (chosen | free).count_ones() <= self.best.count_ones() {
            return;
        }
        let blockers =
            |task: usize| self.conflicts.get(task).map_or(0, |conflicts| conflicts & free);
        let Some(task) = members(free).min_by_key(|task| blockers(*task).count_ones()) else {
            self.best = chosen;
            return;
        };
        // A largest set contains either this task or one that conflicts with it.
        let branches: Vec<_> = [task]
            .into_iter()
            .chain(members(blockers(task)))
            .map(|task| (task, blockers(task)))
            .collect();
        let mut free = free;
        for (task, blockers) in branches {
            free &= !(1 << task);
            self.extend(chosen | 1 << task, free & !blockers);
        }
    }
}

/// For each task, those that it needs, that need it, or whose Files overlap its own.
fn conflicts(plan: &Plan) -> Vec<Set> {
    let mut above: Vec<Set> = vec![0; plan.tasks.len()];
    for task in plan.earliest_first() {
        let own = plan
            .graph
            .needs(task.index)
            .fold(0, |set, need| set | 1 << need | above.get(need).unwrap_or(&0));
        if let Some(above) = above.get_mut(task.index) {
            *above = own;
        }
    }
    let needs =
        |task: usize, other: usize| above.get(task).is_some_and(|above| above >> other & 1 == 1);
    let of = |task: &Task| {
        let others = plan.tasks.iter().filter(|other| other.index != task.index);
        let blockers = others.filter(|other| {
            needs(task.index, other.index)
                || needs(other.index, task.index)
                || task.files.first_overlap(&other.files).is_some()
        });
        blockers.fold(0, |set, other| set | 1 << other.index)
    };
    plan.tasks.iter().map(of).collect()
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..Set::BITS as usize).filter(move |task| set >> task & 1 == 1)
}
