//! A progress file as it reads: the table says where each task is, and the log how it got there.

use std::ops::Range;

use serde::Serialize;

use super::markers::{self, Marker};
use super::status::Generation;
use super::tables::Columns;
use crate::issue::Issue;
use crate::names;
use crate::words::is_placeholder;
use crate::work::gate::log::{Entry, Event, Key};
use crate::work::gate::{Gate, Gates, Status, Trail};
use crate::workflow::IgnoredInEq;

#[derive(Clone, PartialEq, Eq)]
pub struct Progress {
    /// The plan's path, as the `Plan:` line has it. The file may since have moved.
    pub plan: Option<String>,
    pub branch: Option<String>,
    pub updated: Option<String>,
    /// The `Setup:` line.
    pub setup: Option<String>,
    /// The `Feature phase:` line.
    pub phase: Option<String>,
    pub tasks: Vec<Task>,
    /// The log's entries that are about no one task.
    pub events: Vec<Entry>,
    pub source: IgnoredInEq<Sheet>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Task {
    pub id: String,
    pub title: String,
    pub status: Status,
    /// The Commit cell, if the table has that column.
    pub commit: Option<String>,
    /// The log's entries about it, oldest first.
    pub trail: Trail,
    pub source: IgnoredInEq<Row>,
}

#[derive(Clone)]
pub struct Sheet {
    pub generation: Generation,
    pub plan: Option<Range<usize>>,
    pub branch: Option<Range<usize>>,
    pub updated: Option<Range<usize>>,
    pub setup: Option<Range<usize>>,
    pub phase: Option<Range<usize>>,
    /// The end of the line that a new header line would follow.
    pub header_end: Option<usize>,
    pub last_table: LastTable,
    pub warnings: Vec<Issue>,
    /// Whether the last entry of the log is about no one task.
    pub ends_with_event: bool,
}

/// Where a new row goes.
#[derive(Clone, Default)]
pub struct LastTable {
    pub columns: Columns,
    /// How many cells a row has.
    pub width: usize,
    /// The end of its last line.
    pub end: usize,
}

#[derive(Clone, Default)]
pub struct Row {
    pub status: Range<usize>,
    pub commit: Option<Range<usize>>,
    pub markers: Vec<Marker>,
    /// The gates that a column of their own names.
    pub column: Option<Gates>,
    /// Whether a word that was meant as a gate is none.
    pub has_unknown_gate: bool,
    /// What a cell gives after `Failed:`.
    pub failure: Option<String>,
}

impl Progress {
    pub fn is_finished(&self) -> bool {
        let has_ended = !self.tasks.is_empty() && self.ended() == self.tasks.len();
        (has_ended && !self.has_phase_left()) || self.is_cancelled()
    }

    pub fn is_cancelled(&self) -> bool {
        self.events.iter().any(|entry| entry.event == Event::Cancelled)
    }

    /// How many tasks are done or skipped.
    pub fn ended(&self) -> usize {
        self.tasks.iter().filter(|task| task.status.is_finished()).count()
    }

    /// The tasks that must end before another starts. In a sound record there is at most one.
    pub fn under_way(&self) -> impl Iterator<Item = &Task> {
        let tasks = if self.is_cancelled() { &[][..] } else { &self.tasks };
        tasks.iter().filter(|task| task.status.is_open() || task.status == Status::Failed)
    }

    /// Whether `init` made it, so that no row can have moved before the log began.
    pub fn is_logged_from_the_start(&self) -> bool {
        self.events.first().is_some_and(|entry| entry.event == Event::Created)
    }

    pub fn is_waived(&self) -> bool {
        let latest =
            self.events.iter().rfind(|entry| matches!(entry.event, Event::Waived | Event::Linked));
        latest.is_some_and(|entry| {
            entry.event == Event::Waived && entry.get(Key::Plan) == self.plan.as_deref()
        })
    }

    pub fn plan_offset(&self) -> usize {
        self.source.0.plan.as_ref().map_or(0, |range| range.start)
    }

    pub fn branch_offset(&self) -> usize {
        self.source.0.branch.as_ref().map_or(0, |range| range.start)
    }
}

impl Task {
    pub fn offset(&self) -> usize {
        self.source.0.status.start
    }

    /// The gates that the row names, or `None` if it says nothing of them.
    pub fn labels(&self) -> Option<Gates> {
        let Row { markers, column, .. } = &self.source.0;
        markers::union(markers.iter().copied())
            .into_iter()
            .chain(*column)
            .reduce(|all, more| all | more)
    }

    /// The gates that the record alone shows it to have: its labels, those at its start, and any that it has stood at.
    pub fn own_gates(&self) -> Gates {
        let visited = self.trail.attempt().iter().filter_map(|entry| match entry.event {
            Event::Decided(_, gate) => gate,
            event => event.status()?.gate(),
        });
        visited
            .chain(self.status.gate())
            .fold(self.labels().unwrap_or_default() | self.trail.gates_at_start(), |all, gate| {
                all | gate.into()
            })
    }

    /// The entry that presented the review which it now waits on.
    pub fn presented(&self) -> Option<&Entry> {
        self.trail.presented(self.status)
    }

    /// The commits on record: the log's, else the hashes in its cell.
    pub fn commits(&self) -> Vec<&str> {
        let moves =
            self.trail.attempt().iter().filter(|entry| matches!(entry.event, Event::Moved(_)));
        match moves.rev().find(|entry| entry.get(Key::Commit).is_some()) {
            Some(entry) => entry.all(Key::Commit).collect(),
            None => self.commit_words().filter(|word| names::is_commit(word)).collect(),
        }
    }

    pub fn commit_words(&self) -> impl Iterator<Item = &str> {
        let words = self.commit.iter().flat_map(|cell| cell.split([',', ' ', '`']));
        words.filter(|word| !is_placeholder(word))
    }

    /// Why it failed, or what a person asked to have changed.
    pub fn reason(&self) -> Option<&str> {
        self.trail.last().and_then(|entry| entry.get(Key::Reason)).or(self
            .source
            .0
            .failure
            .as_deref())
    }

    /// The title without the labels at its end.
    pub fn name(&self) -> &str {
        let label = |(at, _): &(usize, &str)| {
            let rest = self.title.get(*at..).unwrap_or_default();
            !markers::markers_in_title(rest.split([')', '>']).next().unwrap_or_default()).is_empty()
        };
        let end =
            self.title.rmatch_indices(['(', '<']).take(4).filter(label).last().map(|(at, _)| at);
        end.and_then(|end| self.title.get(..end))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.title)
    }
}

/// A progress file's header and tasks.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressState {
    pub plan: Option<String>,
    pub branch: Option<String>,
    pub tasks: Vec<TaskState>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaskState {
    pub id: String,
    pub title: String,
    pub status: Status,
    /// From the row and the plan.
    pub gates: Vec<Gate>,
    pub approved: Vec<Gate>,
    pub commits: Vec<String>,
    /// The files that the plan has it create, change or delete.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub files: Vec<String>,
}
