//! A checklist as `--full` and a list of records describe it.

use serde::Serialize;

use super::context::Checklist;
use super::list::{Dialect, Task};
use crate::work::gate::Status;
use crate::workflow::Summary;

/// A task file's tasks, with what its log says of them.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChecklistState {
    /// The task file.
    pub plan: String,
    /// The rules that it is read by. cc-sdd's are Kiro's.
    #[cfg_attr(test, ts(type = r#""spec-kit" | "openspec" | "kiro" | "plain""#))]
    pub format: &'static str,
    /// Null while the file is only read.
    pub log: Option<String>,
    #[cfg_attr(test, ts(type = r#""checkpoints" | "tasks" | "none""#))]
    pub gates: &'static str,
    pub tasks: Vec<ChecklistTask>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChecklistTask {
    /// Its written id, or its position where it has none or shares one.
    pub id: String,
    pub title: String,
    pub status: Status,
    pub line: usize,
    pub parent: Option<String>,
    pub optional: bool,
    /// Whether it is marked for parallel work.
    pub parallel: bool,
    /// The checkpoint that it comes before, counted from 1. Null for a task that only stands for its subtasks.
    pub checkpoint: Option<usize>,
}

pub fn of(checklist: &Checklist) -> ChecklistState {
    let (list, text) = (&checklist.list, checklist.list.text());
    let task = |(at, task): (usize, &Task)| ChecklistTask {
        id: task.id.clone(),
        title: task.title.clone(),
        status: checklist.standing.status(at),
        line: text.position(task.mark.start).line,
        parent: list.ancestors(task).next().map(|(_, parent)| parent.id.clone()),
        optional: task.is_optional,
        parallel: task.parallel.is_some(),
        checkpoint: (!task.is_group).then_some(task.stretch + 1),
    };
    ChecklistState {
        plan: list.path.clone(),
        format: match list.dialect {
            Dialect::SpecKit => "spec-kit",
            Dialect::OpenSpec => "openspec",
            Dialect::Kiro => "kiro",
            Dialect::Plain => "plain",
        },
        log: checklist.is_tracked().then(|| checklist.record.path.to_owned()),
        gates: checklist.gating.name(),
        tasks: checklist.tasks().map(task).collect(),
    }
}

pub fn summarize(id: &str, checklist: &Checklist) -> Summary {
    let tally = checklist.tally();
    let in_hand = checklist.tasks().find(|(at, _)| checklist.standing.status(*at).is_open());
    let count = format!("{}/{}", tally.done, tally.total);
    let position = match in_hand {
        _ if checklist.history.log.is_cancelled() => "cancelled".to_owned(),
        _ if checklist.is_finished() => "finished".to_owned(),
        Some((at, task)) => {
            format!("{count} task {} {}", task.id, checklist.standing.status(at).name())
        }
        None if checklist.is_tracked() => count,
        None => format!("{count} untracked"),
    };
    // spec-kit names a feature's branch as it does the folder.
    let branches = checklist.history.branch().into_iter().chain([id]).map(str::to_owned).collect();
    Summary { branches, tally: Some(tally), ..Summary::new(id, position) }
}
