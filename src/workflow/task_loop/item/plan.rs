//! The approved plan: its tasks, what they need, the files they may write, and their waves.

use rustc_hash::{FxHashMap, FxHashSet};

use super::rows::{self, Row};
use super::task::{Execution, Task};
use crate::document::text::Text;
use crate::document::{Content, Document, prose};
use crate::graph::Graph;
use crate::issue::{Issue, Rule};
use crate::words::some_of;
use crate::workflow::task_loop::ledger::event::{task_ids, tokens};
use crate::workflow::{MAX_TASKS, TOO_MANY_TASKS};

/// More inline tasks in a row than this go to one subagent.
const LONGEST_INLINE_CHAIN: usize = 5;

#[derive(Default)]
pub struct Plan {
    pub path: String,
    /// In plan order.
    pub tasks: Vec<Task>,
    pub graph: Graph,
    /// The tasks of each wave, from wave 1.
    pub waves: Vec<Vec<usize>>,
    /// Whether test cases have said which tasks get a test-writer.
    pub has_cases: bool,
    by_id: FxHashMap<String, usize>,
}

impl Plan {
    pub fn read(path: &str, content: &Content) -> Result<Self, Vec<Issue>> {
        let document = Document::parse(path, content).map_err(|issue| vec![issue])?;
        let text = &document.text;
        let is_row = |line: &str| line.starts_with('|') && task_ids(line).next().is_some();
        let lines =
            prose::lines(text, document.body_range(), &is_row).map_err(|issue| vec![issue])?;
        let (rows, issues) = rows::in_breakdown(&lines, text);
        let mut plan = Self::of_rows(rows, issues, text)?;
        plan.mark_inline(
            &prose::paragraphs(&lines)
                .iter()
                .flat_map(|paragraph| inline_waves(paragraph.text(text)))
                .collect(),
        );
        Ok(plan)
    }

    pub fn of_bug(text: &Text) -> Result<Self, Vec<Issue>> {
        let (rows, issues) = rows::in_checklist(text);
        if rows.is_empty() {
            let message =
                "a bug's tasks are lines such as `- [ ] 1. TASK-001: Fix it`, and there is none";
            return Err(vec![Issue::new(text.path, Rule::PlanEmpty, message)]);
        }
        Self::of_rows(rows, issues, text)
    }

    pub fn task(&self, id: &str) -> Option<&Task> {
        self.tasks.get(*self.by_id.get(id)?)
    }

    pub fn needs(&self, task: &Task) -> impl Iterator<Item = &Task> {
        self.graph.needs(task.index).filter_map(|need| self.tasks.get(need))
    }

    /// Lists the tasks by wave, and within a wave in plan order.
    pub fn earliest_first(&self) -> impl DoubleEndedIterator<Item = &Task> {
        self.waves.iter().flatten().filter_map(|task| self.tasks.get(*task))
    }

    fn of_rows(rows: Vec<Row>, mut issues: Vec<Issue>, text: &Text) -> Result<Self, Vec<Issue>> {
        if rows.len() > MAX_TASKS {
            return Err(vec![Issue::new(text.path, Rule::LimitExceeded, TOO_MANY_TASKS)]);
        }
        let mut by_id = FxHashMap::default();
        for (index, Row { offset, task, .. }) in rows.iter().enumerate() {
            if by_id.insert(task.id.clone(), index).is_some() {
                let message =
                    format!("{} stands twice, so a ledger line could mean either", task.id);
                issues.push(text.issue(*offset, Rule::DuplicateTask, message));
            }
        }
        let mut look_up = |row: &Row, need: &String| {
            let found = by_id.get(need).copied();
            if found.is_none() {
                let message = format!("{} needs {need}, which the plan does not have", row.task.id);
                issues.push(text.issue(row.offset, Rule::UnknownDependency, message));
            }
            found
        };
        let graph: Graph = rows
            .iter()
            .map(|row| row.needs.iter().filter_map(|need| look_up(row, need)).collect())
            .collect();
        for cycle in graph.cycles() {
            let members: Vec<_> = cycle.iter().filter_map(|task| rows.get(*task)).collect();
            let ids = some_of(members.iter().map(|row| row.task.id.as_str()));
            let message = format!("{ids} need each other, so none can start");
            issues.extend(
                members.first().map(|row| text.issue(row.offset, Rule::DependencyCycle, message)),
            );
        }
        if !issues.is_empty() {
            return Err(issues);
        }

        let mut tasks = Vec::new();
        let mut waves = Vec::new();
        for (index, (row, wave)) in rows.into_iter().zip(graph.depths()).enumerate() {
            waves.resize(waves.len().max(wave), Vec::new());
            if let Some(members) = waves.get_mut(wave - 1) {
                members.push(index);
            }
            tasks.push(Task { index, wave, line: text.position(row.offset).line, ..row.task });
        }
        Ok(Self { path: text.path.to_owned(), tasks, graph, waves, has_cases: false, by_id })
    }

    fn mark_inline(&mut self, waves: &FxHashSet<usize>) {
        let order: Vec<_> =
            self.earliest_first().map(|task| (task.index, waves.contains(&task.wave))).collect();
        for chain in order.split(|(_, is_inline)| !is_inline) {
            let execution = match chain {
                [(first, _), .., (last, _)] if chain.len() > LONGEST_INLINE_CHAIN => {
                    Execution::Chain(*first, *last)
                }
                _ => Execution::Inline,
            };
            for (task, _) in chain {
                if let Some(task) = self.tasks.get_mut(*task) {
                    task.execution = execution;
                }
            }
        }
    }
}

/// The `w` of each `Execution: wave <w> inline`. A formatter may have joined those lines, or wrapped them.
fn inline_waves(paragraph: &str) -> Vec<usize> {
    let is = |word: &str, wanted: &str| word.eq_ignore_ascii_case(wanted);
    let opens = |line: &&str| {
        tokens(line).find(|word| *word != "-").is_some_and(|word| is(word, "Execution"))
    };
    let words: Vec<_> = paragraph
        .lines()
        .skip_while(|line| !opens(line))
        .flat_map(tokens)
        .filter(|word| *word != "-")
        .collect();
    let wave = |words: &[&str]| match words {
        [label, noun, number, mode]
            if is(label, "Execution") && is(noun, "wave") && is(mode, "inline") =>
        {
            number.parse().ok()
        }
        _ => None,
    };
    words.windows(4).filter_map(wave).collect()
}
