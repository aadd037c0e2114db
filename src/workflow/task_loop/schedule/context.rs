//! What every rule of the schedule looks at.

use crate::workflow::Context;
use crate::workflow::task_loop::item::Item;
use crate::workflow::task_loop::item::task::{Execution, Task};
use crate::workflow::task_loop::ledger::Ledger;
use crate::workflow::task_loop::state::Run;

#[derive(Clone, Copy)]
pub struct LoopContext<'a> {
    pub item: &'a Item<'a>,
    pub ledger: &'a Ledger,
    pub run: &'a Run,
    pub cx: &'a Context<'a>,
}

impl<'a> LoopContext<'a> {
    /// The error of an invalid configuration, until a ruling quotes it.
    pub fn unruled_config(&self) -> Option<&'a str> {
        let error = self.item.settings.error.as_deref()?;
        (!self.run.rulings.iter().any(|ruling| ruling.contains(error))).then_some(error)
    }

    /// Who fills the task's developer seat. A ruling may give a short chain to a subagent too.
    pub fn execution(&self, task: &Task) -> Execution {
        match (self.ruled_chain(task), task.execution) {
            _ if self.run.track(&task.id).is_inline => Execution::Inline,
            (Some(chain), Execution::Inline) => chain,
            (_, planned) => planned,
        }
    }

    pub fn ruled_chain(&self, task: &Task) -> Option<Execution> {
        self.run.chains.iter().find_map(|(first, last)| {
            let first = self.item.plan.task(first)?;
            let last = self.item.plan.task(last).unwrap_or(first);
            (first.rank()..=last.rank())
                .contains(&task.rank())
                .then_some(Execution::Chain(first.index, last.index))
        })
    }
}
