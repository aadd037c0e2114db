//! One task of the plan.

use crate::graph::paths::Scope;
use crate::workflow::task_loop::ledger::event::tokens;

pub struct Task {
    pub index: usize,
    /// The task's line in the plan.
    pub line: usize,
    pub id: String,
    pub description: String,
    pub expected_output: String,
    pub refs: Vec<String>,
    pub files: Scope,
    pub wave: usize,
    pub execution: Execution,
    pub has_test_writer: bool,
    pub has_automation_writer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Execution {
    Subagent,
    /// The controller fills the developer's seat.
    Inline,
    /// One subagent fills the developer's seat for every task from the first index to the second.
    Chain(usize, usize),
}

impl Task {
    pub(super) fn new(id: String, description: &str) -> Self {
        Self {
            index: 0,
            line: 1,
            id,
            description: description.to_owned(),
            expected_output: String::new(),
            refs: Vec::new(),
            files: Scope::Unknown,
            wave: 1,
            execution: Execution::Subagent,
            has_test_writer: true,
            has_automation_writer: false,
        }
    }

    /// Sorts as [`Plan::earliest_first`] does.
    pub fn rank(&self) -> (usize, usize) {
        (self.wave, self.index)
    }
}

/// Finds ids such as `FR-001` and `UC-002` in the text.
pub fn references(text: &str) -> impl Iterator<Item = String> {
    let is_reference = |word: &&str| {
        let (kind, number) = word.split_once('-').unwrap_or_default();
        number.starts_with(|c: char| c.is_ascii_digit()) && !kind.eq_ignore_ascii_case("TC")
    };
    tokens(text).filter(is_reference).map(str::to_ascii_uppercase)
}
