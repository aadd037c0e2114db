//! A plan as answers give it.

use serde::Serialize;

use super::schema::{Field, Key};
use super::state::{Attempt, Plan, Task};
use crate::graph::paths::Scope;
use crate::words::clip;

/// A plan's header, tasks and attempts.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanState {
    pub title: String,
    #[serde(flatten)]
    pub brief: PlanBrief,
    pub branch: Option<String>,
    pub base_sha: Option<String>,
    pub tasks: Vec<PlanTask>,
    pub attempts: Vec<PlanAttempt>,
    pub criteria: Vec<PlanCriterion>,
    pub blockers: Vec<String>,
    pub summary: String,
    pub next: String,
}

/// What tells one plan from another.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanBrief {
    #[cfg_attr(test, ts(type = "PlanStatus"))]
    pub status: &'static str,
    /// `verified`, `partial` or `not-run`; on a closed plan, any word as it is written.
    pub verification_status: String,
    pub updated: String,
    pub goal: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanTask {
    pub id: String,
    pub title: String,
    #[cfg_attr(test, ts(type = r#""pending" | "done""#))]
    pub status: &'static str,
    #[cfg_attr(test, ts(type = "TaskOwner"))]
    pub owner: &'static str,
    pub deps: Vec<String>,
    /// Null if it is unknown, and empty if the task only reads.
    pub scope: Option<Vec<String>>,
    /// As it is written.
    pub wave: Option<u32>,
    /// 1 more than that of the deepest task that it needs.
    pub depth: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadyTask {
    pub id: String,
    pub title: String,
    #[cfg_attr(test, ts(type = "TaskOwner"))]
    pub owner: &'static str,
    /// As it is written.
    pub scope: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanAttempt {
    pub task: String,
    pub agent: String,
    #[cfg_attr(test, ts(type = "AgentStatus"))]
    pub status: &'static str,
    #[cfg_attr(test, ts(type = "Integration"))]
    pub integration: &'static str,
    /// As they are written.
    pub files: String,
    pub checkpoint: String,
    pub updated: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanCriterion {
    pub text: String,
    pub met: bool,
}

/// The words behind the names that the types above use.
#[cfg(test)]
pub const WORDS: [(&str, &[&str]); 4] = [
    ("PlanStatus", super::values::Status::NAMES),
    ("TaskOwner", super::values::Owner::NAMES),
    ("AgentStatus", super::values::AgentStatus::NAMES),
    ("Integration", super::values::Integration::NAMES),
];

/// Writes a plan's texts, whole or cut short.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub plan: &'a Plan<'a>,
    pub is_full: bool,
}

impl Viewer<'_> {
    pub fn state(self) -> PlanState {
        let Plan { record, tasks, graph, .. } = self.plan;
        let depths = graph.depths();
        let task = |task: &Task| PlanTask {
            id: task.id.to_owned(),
            title: task.title(),
            status: if task.is_done { "done" } else { "pending" },
            owner: task.owner.name(),
            deps: self.plan.needs(task).map(|need| need.id.to_owned()).collect(),
            scope: (*task.scope() != Scope::Unknown).then(|| {
                task.scope().patterns().iter().map(|pattern| pattern.as_str().to_owned()).collect()
            }),
            wave: task.wave,
            depth: depths.get(task.at).copied().unwrap_or(1),
        };
        PlanState {
            title: record.get(Key::Title).to_owned(),
            brief: self.brief(),
            branch: self.plan.value(Key::Branch).map(str::to_owned),
            base_sha: self.plan.value(Key::Base).map(str::to_owned),
            tasks: tasks.iter().map(task).collect(),
            attempts: self.attempts(false),
            criteria: record
                .criteria
                .iter()
                .map(|one| PlanCriterion { text: one.label.text.clone(), met: one.is_met })
                .collect(),
            blockers: record.blockers.clone(),
            summary: record.summary.clone(),
            next: record.next.clone(),
        }
    }

    pub fn brief(self) -> PlanBrief {
        let Plan { record, status, verification, .. } = self.plan;
        PlanBrief {
            status: status.name(),
            verification_status: self
                .cut(verification.map_or(record.get(Key::Verification), |known| known.name())),
            updated: self.cut(record.get(Key::Updated)),
            goal: self.cut(record.get(Key::Goal)),
        }
    }

    pub fn unchecked(self) -> usize {
        self.plan.tasks.iter().filter(|task| !task.is_done).count()
    }

    pub fn ready(self) -> Vec<ReadyTask> {
        let ready = self.plan.tasks.iter().filter(|task| self.plan.is_ready(task));
        let row = |task: &Task| ReadyTask {
            id: task.id.to_owned(),
            title: self.cut(&task.title()),
            owner: task.owner.name(),
            scope: self.cut(&task.row.text(Field::Files).replace('`', "")),
        };
        ready.map(row).collect()
    }

    /// With `only_unfinished`, the live attempts on unchecked tasks.
    pub fn attempts(self, only_unfinished: bool) -> Vec<PlanAttempt> {
        let is_wanted = |(task, attempt): &(&Task, &Attempt)| {
            !only_unfinished || (!task.is_done && attempt.status.is_live())
        };
        let row = |(task, attempt): (&Task, &Attempt)| PlanAttempt {
            task: task.id.to_owned(),
            agent: attempt.agent.to_owned(),
            status: attempt.status.name(),
            integration: attempt.integration.name(),
            files: self.cut(&attempt.row.text(Field::Files).replace('`', "")),
            checkpoint: self.cut(&attempt.row.text(Field::Checkpoint)),
            updated: self.cut(attempt.row.get(Field::Time)),
        };
        self.plan.attempts().filter(is_wanted).map(row).collect()
    }

    fn cut(self, text: &str) -> String {
        clip(text, if self.is_full { usize::MAX } else { 160 })
    }
}
