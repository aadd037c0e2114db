//! `loop tasks`: the plan's graph. Only here are overlaps listed pair by pair.

use serde::Serialize;

use super::LoadedItem;
use super::breadth;
use crate::api::Answer;
use crate::api::budget::Budget;
use crate::api::facts::Asked;
use crate::api::{Hint, Omitted};
use crate::graph::paths::Scope;
use crate::workflow::task_loop::item::plan::Plan;
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::schedule::{Board, LoopContext, ScheduledTask};
use crate::workflow::task_loop::state::Run;
use crate::workflow::task_loop::views::{self, LoopTaskStatus};
use itertools::Itertools;

/// A short answer has room for this many rows. The rest are skipped, since finding their overlaps
/// takes quadratic time.
const SHORT: usize = 20;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TasksAnswer {
    pub feature: String,
    pub tasks: Vec<TaskRow>,
    pub developers: Developers,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graph: Option<GraphSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TaskRow {
    pub id: String,
    pub description: String,
    pub dependencies: Vec<String>,
    /// Null if they are unknown, which overlaps everything.
    pub files: Option<Vec<String>>,
    pub refs: Vec<String>,
    pub expected_output: String,
    pub wave: usize,
    pub overlaps: Vec<Overlap>,
    pub state: LoopTaskStatus,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overlap {
    pub task: String,
    /// The first pair that overlaps, this task's first; null if either has no Files.
    pub entries: Option<(String, String)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Developers {
    pub max: usize,
    #[cfg_attr(test, ts(type = "\"default\" | \"config\" | \"invalid-config\""))]
    pub source: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GraphSummary {
    /// A longest chain of dependencies.
    pub critical_path: Vec<String>,
    pub length: usize,
    /// The most tasks that could run at once: none needs another, and no Files overlap.
    pub max_width: usize,
    /// False if the plan is too large to search, so that the width may be greater.
    pub max_width_exact: bool,
    pub width_set: Vec<String>,
    /// For each task, the first step at which its dependencies let it start, from 1.
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    pub earliest_start: serde_json::Map<String, serde_json::Value>,
}

impl LoadedItem<'_> {
    pub fn tasks(&self, with_graph: bool) -> Asked<TasksAnswer> {
        let item = &self.item;
        let run = Run::of(&self.ledger.entries);
        let board = Board::of(LoopContext { item, ledger: &self.ledger, run: &run, cx: self.cx })?;
        let limit = self.cx.limit(SHORT);
        let tasks: Vec<_> =
            board.tasks.iter().take(limit).map(|one| row(one, &item.plan, limit)).collect();
        let left_out = board.tasks.len() - tasks.len();
        let source = match (&item.settings.error, item.settings.developers) {
            (Some(_), _) => "invalid-config",
            (None, Some(_)) => "config",
            (None, None) => "default",
        };
        Ok(TasksAnswer {
            feature: item.id().to_owned(),
            tasks,
            developers: Developers {
                max: item.settings.ceiling(),
                source,
                error: item.settings.error.clone(),
            },
            graph: with_graph.then(|| summary(&item.plan, limit)),
            omitted: Omitted::of("tasks", left_out),
            help: vec![self.show()],
        })
    }
}

fn row(one: &ScheduledTask, plan: &Plan, limit: usize) -> TaskRow {
    let task = one.task;
    let is_known = |task: &Task| task.files != Scope::Unknown;
    let overlap = |other: &Task| {
        if other.index == task.index {
            return None;
        }
        let (mine, theirs) = task.files.first_overlap(&other.files)?;
        let entries = (is_known(task) && is_known(other))
            .then(|| (mine.as_str().to_owned(), theirs.as_str().to_owned()));
        Some(Overlap { task: other.id.clone(), entries })
    };
    let files = task.files.patterns().iter().map(|pattern| pattern.as_str().to_owned());
    TaskRow {
        id: task.id.clone(),
        description: task.description.clone(),
        dependencies: plan.needs(task).map(|need| need.id.clone()).collect(),
        files: is_known(task).then(|| files.collect()),
        refs: task.refs.clone(),
        expected_output: task.expected_output.clone(),
        wave: task.wave,
        overlaps: plan.tasks.iter().filter_map(overlap).take(limit).collect(),
        state: views::status(one),
    }
}

fn summary(plan: &Plan, limit: usize) -> GraphSummary {
    let deepest = plan.waves.last().and_then(|wave| plan.tasks.get(*wave.first()?));
    let before = |task: &&Task| plan.needs(task).find(|need| need.wave + 1 == task.wave);
    let mut path: Vec<_> =
        std::iter::successors(deepest, before).map(|task| task.id.clone()).collect();
    path.reverse();
    path.truncate(limit);
    let (widest, max_width_exact) = breadth::widest(plan);
    let widest = widest.into_iter().sorted().dedup().collect::<Vec<_>>();
    GraphSummary {
        critical_path: path,
        length: plan.waves.len(),
        max_width: widest.len(),
        max_width_exact,
        width_set: widest
            .iter()
            .filter_map(|task| plan.tasks.get(*task))
            .take(limit)
            .map(|task| task.id.clone())
            .collect(),
        earliest_start: plan
            .tasks
            .iter()
            .take(limit)
            .map(|task| (task.id.clone(), task.wave.into()))
            .collect(),
    }
}

impl Answer for TasksAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::of(self);
        budget.cut("tasks", &mut self.tasks, 1);
        budget.report(&mut self.omitted);
    }
}
