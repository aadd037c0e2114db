//! An account of what a person has skipped and approved, kept apart from the core's.

use std::collections::BTreeSet;

use super::lists::{List, Task};

pub type Ids = BTreeSet<&'static str>;

#[derive(Clone, Debug, Default)]
pub struct Audit {
    pub skipped: Ids,
    /// What the review that waits has shown.
    pub shown: Ids,
    pub approved: Ids,
}

impl List {
    pub fn ticks_in(&self, text: &str) -> Ids {
        let is_ticked =
            |id: &&str| text.lines().any(|line| is_line_of(id, line) && !line.contains("[ ]"));
        self.tasks.iter().map(|task| task.id).filter(is_ticked).collect()
    }

    pub fn task(&self, id: &str) -> &'static Task {
        self.tasks.iter().find(|task| task.id == id).unwrap()
    }
}

pub fn with_tick(text: &str, id: &str) -> String {
    let tick = |line: &str| line.replacen("[ ]", "[x]", usize::from(is_line_of(id, line)));
    text.split_inclusive('\n').map(tick).collect()
}

fn is_line_of(id: &str, line: &str) -> bool {
    let word = line.split_once(']').and_then(|(_, rest)| rest.split(' ').nth(1));
    line.trim_start().starts_with("- [")
        && word.is_some_and(|word| word.trim_end_matches('.') == id)
}

impl Audit {
    pub fn is_its_turn(&self, task: &Task, ticks: &Ids) -> bool {
        task.after.iter().all(|id| ticks.contains(id) || self.skipped.contains(id))
    }

    /// Whether a gate that is not approved lies between these ticks and a task of this stretch.
    pub fn is_held(&self, stretch: usize, ticks: &Ids, list: &List, gates: &str) -> bool {
        ticks.difference(&self.approved).any(|id| match gates {
            "tasks" => true,
            "checkpoints" => list.task(id).stretch.is_some_and(|own| own < stretch),
            _ => false,
        })
    }

    /// Whether this task's tick, which is among `ticks`, is in its turn and crosses no gate, or has a person's approval.
    pub fn allows_tick(&self, task: &Task, ticks: &Ids, list: &List, gates: &str) -> bool {
        let is_left = |other: &Task| {
            other.stretch == task.stretch
                && !ticks.contains(other.id)
                && !self.skipped.contains(other.id)
        };
        let is_last = !list.tasks.iter().any(is_left);
        let reached = task.stretch.map_or(0, |own| own + usize::from(is_last));
        self.approved.contains(task.id)
            || (self.is_its_turn(task, ticks) && !self.is_held(reached, ticks, list, gates))
    }
}
