//! The live cap: how many developers may be in flight, and the rulings that the ledger owes for it.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::checks::CheckOutcome;
use super::step::OwedLine;
use super::{LoopContext, ScheduledTask};
use crate::workflow::task_loop::item::task::Execution;
use crate::workflow::task_loop::state::Milestone;

const START: usize = 2;

pub struct Cap {
    /// The cap once every owed ruling has been written.
    pub live: usize,
    pub owed: Vec<OwedRuling>,
}

pub struct OwedRuling {
    pub task: Option<String>,
    pub note: OwedLine,
}

/// A wave at the moment when it and every earlier wave had become complete.
struct Due {
    wave: usize,
    is_clean: bool,
    /// The most tasks in any wave that was not complete then.
    widest: Option<usize>,
}

impl Cap {
    pub fn of(context: LoopContext, tasks: &[ScheduledTask]) -> Self {
        let ceiling = context.item.settings.ceiling();
        let mut cap =
            Self { live: context.run.cap.unwrap_or(START).min(ceiling), owed: Vec::new() };
        let is_over = tasks.iter().all(ScheduledTask::is_complete);
        match context.run.cap {
            // A loop that finished without a live cap owes no ruling on it.
            None if is_over => return cap,
            None => cap.rule(
                format!("{} — start", cap.live),
                "set how many developers may work at once",
                "a slower or a more contended start",
            ),
            // A typo that is mended at once should leave no mark on the cap.
            Some(old) if old > ceiling && context.unruled_config().is_none() => {
                cap.rule(
                    format!("{old} → {ceiling} — ceiling lowered to {ceiling}"),
                    "the configuration now allows fewer developers at once",
                    "a slower run",
                );
            }
            Some(_) => {}
        }
        cap.step_down(context, tasks);
        for due in waves_due(context).iter().filter(|due| !context.run.stepped.contains(&due.wave))
        {
            cap.step_up(due, context);
        }
        cap
    }

    /// The cap halves once for each event, however many verifies it fails.
    fn step_down(&mut self, context: LoopContext, tasks: &[ScheduledTask]) {
        let mut has_halved = false;
        for ScheduledTask { task, track, verdict, .. } in tasks {
            let Some(CheckOutcome::Contended(signature)) = *verdict else { continue };
            let is_same_event =
                track.verify.as_ref().is_some_and(|verify| context.run.last_step_down > verify.at);
            if !(has_halved || is_same_event || track.halved_for.contains(signature))
                && self.live > 1
            {
                let ruling = format!(
                    "{} → {} — {signature} in {} verify",
                    self.live,
                    self.live / 2,
                    task.id
                );
                self.rule(
                    ruling,
                    "halve the cap, since tasks got in each other's way",
                    "a slower run",
                );
                (self.live, has_halved) = (self.live / 2, true);
            }
            let line = format!("Note {}: verify rerun — contention {signature}", task.id);
            let note =
                OwedLine::new(line, "its verify clashed with other work, and runs once more");
            self.owed.push(OwedRuling { task: Some(task.id.clone()), note });
        }
    }

    fn step_up(&mut self, Due { wave, is_clean, widest }: &Due, context: LoopContext) {
        let plan = &context.item.plan;
        let members = plan.waves.get(wave - 1).map(Vec::as_slice).unwrap_or_default();
        let first = members.first().and_then(|task| plan.tasks.get(*task));
        let is_inline =
            members.len() == 1 || first.is_some_and(|task| task.execution != Execution::Subagent);
        let next = self.live + 1;
        let (reason, meaning) = match widest {
            _ if !is_clean => {
                ("not clean", "the cap stays, since a verify of this wave clashed with other work")
            }
            _ if is_inline => {
                ("inline", "the cap stays, since this wave had no developers side by side")
            }
            _ if next > context.item.settings.ceiling() => {
                ("ceiling", "the cap stays, since the configuration allows no more")
            }
            None => ("last wave", "the cap stays, since no wave is left"),
            Some(widest) if next > *widest => (
                "widest incomplete wave",
                "the cap stays, since no wave that is left could use more developers",
            ),
            Some(_) => {
                self.rule(
                    format!("{} → {next} — wave {wave} clean", self.live),
                    "allow one more developer at once, since this wave ran smoothly",
                    "contention, and a step down",
                );
                self.live = next;
                return;
            }
        };
        let note = OwedLine::new(format!("Note wave {wave}: no step-up — {reason}"), meaning);
        self.owed.push(OwedRuling { task: None, note });
    }

    fn rule(&mut self, change: String, meaning: &'static str, cost: &'static str) {
        let note = OwedLine::ruling(format!("Ruling: developer cap {change}"), meaning, cost);
        self.owed.push(OwedRuling { task: None, note });
    }
}

/// Lists the waves that are due a ruling in wave order, whatever the order in which they finished.
fn waves_due(context: LoopContext) -> Vec<Due> {
    let plan = &context.item.plan;
    let width = |wave: usize| plan.waves.get(wave - 1).map_or(0, Vec::len);
    let mut left = BTreeMap::new();
    let mut by_width = BTreeSet::new();
    for wave in 1..=plan.waves.len() {
        left.insert(wave, width(wave));
        by_width.insert((width(wave), wave));
    }
    let mut contended = FxHashSet::default();
    let mut due = Vec::new();
    for (task, milestone) in &context.run.milestones {
        let Some(wave) = plan.task(task).map(|task| task.wave) else { continue };
        match (milestone, left.get_mut(&wave)) {
            (Milestone::Contended, _) => contended.extend([wave]),
            (Milestone::Reopened, _) => {
                *left.entry(wave).or_default() += 1;
                by_width.insert((width(wave), wave));
            }
            (Milestone::Completed, Some(count @ 2..)) => *count -= 1,
            (Milestone::Completed, _) => {
                left.remove(&wave);
                by_width.remove(&(width(wave), wave));
            }
        }
        let first_incomplete = left.keys().next().copied().unwrap_or(plan.waves.len() + 1);
        let widest = by_width.last().map(|(width, _)| *width);
        let newly = due.len() + 1..first_incomplete;
        due.extend(newly.map(|wave| Due { wave, is_clean: !contended.contains(&wave), widest }));
    }
    due
}
