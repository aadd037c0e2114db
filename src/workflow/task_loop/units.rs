//! A loop as linked records see it.

use super::ledger::event::{Event, TaskEvent};
use super::ledger::{Entry, Ledger};
use super::state::Run;
use super::{LoopWorkflow, item};
use crate::api::UnitName;
use crate::api::facts::Asked;
use crate::document::Document;
use crate::graph::paths::Scope;
use crate::work::claim::Claim;
use crate::work::unit::{Intent, Stage, Unit, WorkUnits};
use crate::workflow::{Context, HasUnits};

impl HasUnits<Ledger> for LoopWorkflow {
    fn units(&self, ledger: &Ledger, _: &Document) -> WorkUnits {
        let is_move = |entry: &&Entry| {
            matches!(entry.event, Event::Task(_, TaskEvent::Dispatched(_) | TaskEvent::Complete(_)))
        };
        let steps = ledger.entries.iter().filter(is_move).count();
        let stage = if steps == 0 { Stage::Pending } else { Stage::Open };
        let mut all = vec![Unit { steps, ..Unit::new(UnitName::Whole, stage) }];
        for (id, track) in Run::of(&ledger.entries).tracks {
            let stage = match track.ending {
                Some(_) => Stage::Ended,
                None if track.is_open => Stage::Open,
                None => Stage::Pending,
            };
            // The ledger does not say where a task started, but its first commit's parent is there.
            let claim =
                track.commits.all.first().map(|first| Claim::at(&format!("{}^", first.sha)));
            all.push(Unit { claim, ..Unit::new(UnitName::Task(id), stage) });
        }
        WorkUnits {
            all,
            is_abandoned: ledger.is_cancelled(),
            reviews_own_tasks: true,
            ..WorkUnits::default()
        }
    }

    fn planned(&self, ledger: &Ledger, document: &Document, cx: &Context) -> Asked<Vec<Unit>> {
        let plan = item::find_plan(document.text.path, ledger.plan(), cx)?;
        let tasks = plan.iter().flat_map(|plan| &plan.tasks);
        Ok(tasks.map(|task| Unit::new(UnitName::Task(task.id.clone()), Stage::Pending)).collect())
    }

    fn intent(
        &self,
        ledger: &Ledger,
        unit: &UnitName,
        document: &Document,
        cx: &Context,
    ) -> Asked<Intent> {
        let Ok(plan) = item::find_plan(document.text.path, ledger.plan(), cx)? else {
            return Ok(Intent::default());
        };
        let mut lines = Vec::new();
        let mut files = Vec::new();
        for task in &plan.tasks {
            if matches!(unit, UnitName::Task(id) if *id != task.id) {
                continue;
            }
            lines.push(format!("{}: {}", task.id, task.description));
            if task.files != Scope::Unknown {
                files.extend(task.files.patterns().iter().map(|file| file.as_str().to_owned()));
            }
        }
        Ok(Intent { text: lines.join("\n"), files, path: Some(plan.path) })
    }
}
