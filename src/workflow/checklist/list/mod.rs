//! Another tool's task file as it reads: its tasks, and the order that they are done in.

mod marks;
mod order;
mod read;
mod scope;
mod waves;

use std::ops::Range;

use itertools::Itertools;

use crate::document::text::{Edit, Text};
use crate::issue::Issue;

pub use marks::is_box;
pub use scope::scopes_of;

const SHORT_TITLE: usize = 80;

pub struct TaskList {
    pub path: String,
    pub content: String,
    pub dialect: Dialect,
    /// In the order of the file. Everything else names a task by its index here.
    pub tasks: Vec<Task>,
    /// The tasks that are no groups, in the order of their steps.
    pub sequence: Vec<usize>,
    /// The parts of `sequence` up to each checkpoint. Each has a task that is required.
    pub stretches: Vec<Range<usize>>,
    /// Whether a task must wait for the earlier steps of its own stretch.
    pub is_ordered: bool,
    /// Whether the file itself lists which tasks run together.
    pub has_waves: bool,
    pub warnings: Vec<Issue>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    SpecKit,
    OpenSpec,
    Kiro,
    Plain,
}

#[derive(Default)]
pub struct Task {
    /// What commands call it: its written id, or else its position.
    pub id: String,
    pub written_id: Option<String>,
    /// Its first paragraph, without the id and the marks.
    pub title: String,
    /// The other items and paragraphs of its body.
    pub details: Vec<String>,
    /// A fingerprint of its title, which no other task of the list has.
    pub words: String,
    /// The character in its box.
    pub mark: Range<usize>,
    pub is_ticked: bool,
    pub is_optional: bool,
    pub parallel: Option<Parallel>,
    pub is_checkpoint: bool,
    pub parent: Option<usize>,
    /// One past its last descendant.
    pub end: usize,
    /// Whether it only stands for its subtasks. One whose subtasks are all optional is work of its own.
    pub is_group: bool,
    /// How many headings are above it.
    pub section: usize,
    /// Tasks of one step may be done in any order.
    pub step: usize,
    pub stretch: usize,
    /// The tasks that it names as its dependencies.
    pub needs: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parallel {
    /// spec-kit's `[P]`: it goes with the tasks beside it that have the mark too.
    WithMarked,
    /// cc-sdd's `(P)`: it does not wait for the sibling before it.
    WithPrevious,
}

impl TaskList {
    pub fn text(&self) -> Text<'_> {
        Text::new(&self.path, &self.content)
    }

    pub fn ancestors<'l>(&'l self, task: &Task) -> impl Iterator<Item = (usize, &'l Task)> {
        let at = |index: Option<usize>| Some((index?, self.tasks.get(index?)?));
        std::iter::successors(at(task.parent), move |(_, task)| at(task.parent))
    }

    /// The tasks of a stretch, in order.
    pub fn stretch(
        &self,
        stretch: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, &Task)> + Clone {
        let places = self.stretches.get(stretch).cloned().unwrap_or_default();
        let indices = self.sequence.get(places).unwrap_or_default().iter();
        indices.filter_map(|at| Some((*at, self.tasks.get(*at)?)))
    }

    /// The file's text with these boxes ticked or cleared, and no other change.
    pub fn with_boxes(&self, boxes: &[usize], is_ticked: bool) -> String {
        let mark = if is_ticked { self.tick() } else { " " };
        let tasks = boxes.iter().filter_map(|at| self.tasks.get(*at));
        let edits = tasks.map(|task| Edit { range: task.mark.clone(), text: mark.to_owned() });
        self.text().splice(edits.collect()).unwrap_or_else(|| self.content.clone())
    }

    /// The letter that most of the file's ticks have, or else the one that its tool writes.
    fn tick(&self) -> &'static str {
        let text = self.text();
        let count = |letter| {
            self.tasks.iter().filter(|task| text.slice(task.mark.clone()) == letter).count()
        };
        let (upper, lower) = (count("X"), count("x"));
        if upper > lower || (upper == lower && self.dialect == Dialect::SpecKit) {
            "X"
        } else {
            "x"
        }
    }
}

impl Task {
    /// Whether the list cannot end without it.
    pub fn is_required(&self) -> bool {
        !self.is_optional && !self.is_group
    }

    /// Whether its id is only its place in the list.
    pub fn is_positional(&self) -> bool {
        self.written_id.as_ref() != Some(&self.id)
    }

    /// All that it says, on one line.
    pub fn text(&self) -> String {
        std::iter::once(&self.title).chain(&self.details).join("; ")
    }

    /// The start of its title, for a sentence about it.
    pub fn short_title(&self) -> String {
        let mut start: String = self.title.chars().take(SHORT_TITLE).collect();
        if start.len() < self.title.len() {
            start += "...";
        }
        start
    }

    /// What a line of its body gives after a label, as in `_Depends: 1.2_` or `_Depends:_ 1.2`.
    pub fn annotation(&self, label: &str) -> Option<&str> {
        self.details.iter().find_map(|detail| marks::annotation(detail, label))
    }

    /// Why cc-sdd's agent has had to pass it over.
    pub fn blocked(&self) -> Option<&str> {
        self.annotation("blocked")
    }
}
