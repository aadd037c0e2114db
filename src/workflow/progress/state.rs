//! A progress file as it reads: the table says where each task is, and the log how it got there.

use itertools::Itertools;
use std::ops::Range;

use serde::Serialize;

use super::gates::{self, Gate, Gates, Marker};
use super::log::{Decision, Entry, Event, Key};
use super::status::{Generation, Status};
use super::work::File;
use crate::issue::Issue;
use crate::names;
use crate::words::is_placeholder;
use crate::workflow::IgnoredInEq;

#[derive(Clone, PartialEq, Eq)]
pub struct Progress {
    /// As the `Plan:` line has it. The file may since have moved.
    pub plan: Option<String>,
    pub branch: Option<String>,
    pub updated: Option<String>,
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
    pub trail: Vec<Entry>,
    pub source: IgnoredInEq<Row>,
}

#[derive(Clone)]
pub struct Sheet {
    pub generation: Generation,
    pub plan: Option<Range<usize>>,
    pub branch: Option<Range<usize>>,
    pub updated: Option<Range<usize>>,
    /// The end of the line that a new header line would follow.
    pub header_end: Option<usize>,
    pub warnings: Vec<Issue>,
    /// Whether the last entry of the log is about no one task.
    pub ends_with_event: bool,
}

#[derive(Clone)]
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

/// The versions of files that a person has approved for a task.
pub struct Approved<'a>(Vec<(&'a str, &'a str)>);

impl Progress {
    pub fn is_finished(&self) -> bool {
        !self.tasks.is_empty() && self.tasks.iter().all(|task| task.status.is_finished())
    }

    /// The tasks that must end before another starts. In a sound record there is at most one.
    pub fn under_way(&self) -> impl Iterator<Item = &Task> {
        self.tasks.iter().filter(|task| task.status.is_open() || task.status == Status::Failed)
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
        gates::union(markers.iter().copied())
            .into_iter()
            .chain(*column)
            .reduce(|all, more| all | more)
    }

    /// The gates that the record alone shows it to have: its labels, and any that it has stood at.
    pub fn own_gates(&self) -> Gates {
        let visited = self.attempt().iter().filter_map(|entry| match entry.event {
            Event::Decided(_, gate) => gate,
            event => event.status()?.gate(),
        });
        visited
            .chain(self.status.gate())
            .fold(self.labels().unwrap_or_default(), |all, gate| all | gate.into())
    }

    /// The entries since it was last reverted.
    pub fn attempt(&self) -> &[Entry] {
        let is_revert = |entry: &Entry| matches!(entry.event, Event::Decided(Decision::Revert, _));
        self.trail.rsplit(is_revert).next().unwrap_or_default()
    }

    /// HEAD when it was started, if that is on record.
    pub fn starting_point(&self) -> Option<&str> {
        let is_start = |entry: &&Entry| entry.event == Event::Moved(Status::InProgress);
        self.attempt().iter().find(is_start)?.get(Key::Head)
    }

    pub fn logged_status(&self) -> Option<Status> {
        self.trail.iter().rev().find_map(|entry| entry.event.status())
    }

    /// A gate is passed from its approval until it is entered again. Finished work has its tests
    /// in it, so the `done` gate's approval stands for both.
    pub fn passed(&self) -> Gates {
        self.attempt().iter().fold(Gates::NONE, |passed, entry| match entry.event {
            Event::Decided(Decision::Approve, Some(Gate::Done)) => Gates::BOTH,
            Event::Decided(Decision::Approve, Some(gate)) => passed | gate.into(),
            Event::Moved(status) if status.is_committed() => Gates::BOTH,
            Event::Moved(status) => {
                status.gate().map_or(passed, |gate| passed.without(gate.into()))
            }
            _ => passed,
        })
    }

    /// The entry that presented the review which the task now waits on.
    pub fn presented(&self) -> Option<&Entry> {
        let latest = self
            .attempt()
            .iter()
            .rfind(|entry| !matches!(entry.event, Event::Decided(Decision::Stop, _)));
        latest.filter(|entry| entry.event == Event::Moved(self.status))
    }

    /// The approved reviews at the `done` gate. Where a task was put at the gate by hand, the
    /// approval itself has the files.
    pub fn approvals(&self) -> Vec<&Entry> {
        let mut shown = None;
        let approvals = self.attempt().iter().filter_map(|entry| match entry.event {
            Event::Moved(Status::DoneReview) => shown.replace(entry).and(None),
            Event::Decided(Decision::Approve, Some(Gate::Done)) => {
                Some(shown.take().unwrap_or(entry))
            }
            Event::Decided(Decision::Stop, _) => None,
            _ => shown.take().and(None),
        });
        approvals.collect()
    }

    pub fn approved(&self) -> Approved<'_> {
        let files = self.approvals().into_iter().flat_map(|review| &review.files);
        Approved(
            files
                .filter(|file| !file.is_withheld())
                .map(File::version)
                .sorted()
                .dedup()
                .collect::<Vec<_>>(),
        )
    }

    /// The commits on record: the log's, else the hashes in its cell.
    pub fn commits(&self) -> Vec<&str> {
        match self.attempt().iter().rfind(|entry| entry.get(Key::Commit).is_some()) {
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

    /// The value of `--if`. It grows with every logged move, so it dates printed commands.
    pub fn revision(&self) -> usize {
        self.trail
            .iter()
            .filter(|entry| !matches!(entry.event, Event::Decided(Decision::Stop, _)))
            .count()
    }

    /// The title without the labels at its end.
    pub fn name(&self) -> &str {
        let label = |(at, _): &(usize, &str)| {
            let rest = self.title.get(*at..).unwrap_or_default();
            !gates::markers_in_title(rest.split([')', '>']).next().unwrap_or_default()).is_empty()
        };
        let end =
            self.title.rmatch_indices(['(', '<']).take(4).filter(label).last().map(|(at, _)| at);
        end.and_then(|end| self.title.get(..end))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.title)
    }
}

impl Approved<'_> {
    pub fn covers(&self, file: &File) -> bool {
        self.0.binary_search(&file.version()).is_ok()
    }

    /// Whether any version of the file was approved.
    pub fn knows(&self, path: &str) -> bool {
        self.0.binary_search_by_key(&path, |(known, _)| known).is_ok()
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
}
