//! Which of a task's steps need the checks, and which tests its `test` gate has frozen.

use rustc_hash::FxHashMap;

use super::commands::Commands;
use super::context::ProgressContext;
use super::state::{Progress, Task};
use super::units;
use crate::api::facts::Asked;
use crate::document::text::Text;
use crate::work::checks::{Milestone, Occasion};
use crate::work::contract::{Freeze, Origin};
use crate::work::gate::log::Key;
use crate::work::gate::{Gate, Status};
use crate::workflow::Context;

pub fn ahead(id: Option<&str>, context: &ProgressContext) -> Option<Occasion> {
    let progress = context.progress;
    let task = match id {
        Some(id) => progress.tasks.iter().find(|task| task.id.eq_ignore_ascii_case(id.trim()))?,
        // With its plan lost, a task's gates are unknown.
        None if context.plan_missing().is_some() || progress.is_finished() => return None,
        None => {
            let pending = || progress.tasks.iter().find(|task| task.status == Status::Pending);
            progress.under_way().next().or_else(pending)?
        }
    };
    let gate = task.status.gate().or(context.link.ahead(task).first());
    let is_test_next = gate == Some(Gate::Test) && !task.status.is_committed();
    Some(occasion(task, is_test_next, progress))
}

pub fn taken(before: &Progress, after: &Progress) -> Vec<Occasion> {
    let old: FxHashMap<_, _> = before.tasks.iter().map(|task| (&task.id, task)).collect();
    let step = |task: &Task| {
        let was = old.get(&task.id)?;
        let is_presented_again =
            task.presented().is_some() && task.trail.revision() > was.trail.revision();
        let is_step = match task.status {
            Status::TestReview | Status::DoneReview => {
                task.status != was.status || is_presented_again
            }
            Status::CodeReview | Status::Done => task.status != was.status,
            _ => false,
        };
        let rests_on_commits = task.status.is_committed() && !was.trail.passed().has(Gate::Done);
        is_step.then(|| Occasion {
            rests_on_commits,
            ..occasion(was, task.status == Status::TestReview, before)
        })
    };
    after.tasks.iter().filter_map(step).collect()
}

pub fn freeze(progress: &Progress, text: &Text, cx: &Context) -> Asked<Option<Freeze>> {
    let approved = progress.under_way().find_map(|task| Some((task, task.trail.approved_tests()?)));
    let Some((task, tests)) = approved else { return Ok(None) };
    let again = Commands::new(text.path, cx)?.enter(task, Gate::Test, &[]);
    Ok(Some(Freeze {
        origin: Origin::Gate {
            files: tests.files.clone(),
            head: tests.get(Key::Head).map(str::to_owned),
        },
        amend: again
            .why("if the approved tests were wrong, present them again; else put them back"),
    }))
}

fn occasion(task: &Task, is_test_gate: bool, progress: &Progress) -> Occasion {
    let milestone = if is_test_gate { Milestone::TestGate } else { Milestone::Done };
    let claim = (task.status != Status::Pending).then(|| task.trail.claim().unwrap_or_default());
    let mut others = progress.tasks.iter().filter(|other| other.id != task.id);
    let is_end = !is_test_gate && others.all(|other| other.status.is_finished());
    Occasion { is_end, ..Occasion::new(units::name_of(task), milestone, claim) }
}
