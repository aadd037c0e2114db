//! What the log says, folded: each task's entries, the ticks that are accounted for, and where the last review ended.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::list::Task;
use super::log::{Log, Logged};
use crate::api::Remark;
use crate::api::config::Gating;
use crate::work::gate::log::{Decision, Entry, Event, Key};
use crate::work::gate::{Gate, Status, Trail};

/// The value of `at` in an entry that brings the work to a checkpoint, and in one that brings it to the last.
pub const CHECKPOINT: &str = "checkpoint";
pub const END: &str = "end";

pub struct History<'a> {
    pub log: &'a Log,
    /// By the fingerprint of the task's words.
    tracks: FxHashMap<&'a str, Track<'a>>,
    /// The tasks whose ticks need no further approval: each one's id, by its words.
    pub covered: FxHashMap<&'a str, &'a str>,
    /// The words of those among them that were taken as they stood, with no run of the checks.
    pub accepted: FxHashSet<&'a str>,
    /// The entries up to which the work is accounted for, as places in the log.
    boundaries: Vec<usize>,
    /// The words of the task that was presented last.
    presented: Option<&'a str>,
    /// The first presentation since the work was last accounted for.
    reached: Option<&'a Logged>,
}

/// The log's entries about one task.
#[derive(Default)]
pub struct Track<'a> {
    pub id: &'a str,
    pub words: &'a str,
    /// The entries since it was last begun afresh.
    pub trail: Trail,
    /// Whether the task was done when this trail began.
    was_done: bool,
    /// How many entries it has had in all. It dates printed commands.
    pub revision: usize,
    /// The places in the log of the trail's first entry, and of its latest presentation.
    start: usize,
    shown: Option<usize>,
}

impl<'a> History<'a> {
    pub fn of(log: &'a Log) -> Self {
        let mut history = Self {
            log,
            tracks: FxHashMap::default(),
            covered: FxHashMap::default(),
            accepted: FxHashSet::default(),
            boundaries: Vec::new(),
            presented: None,
            reached: None,
        };
        for (at, Logged { task, entry }) in log.entries.iter().enumerate() {
            match task {
                Some(task) => history.take(at, &task.id, &task.words, entry),
                None if matches!(entry.event, Event::Created | Event::Regated) => {
                    history.accepted.extend(covers_of(entry).map(|(words, _)| words));
                    history.close_at(at);
                }
                None => {}
            }
        }
        history
    }

    fn take(&mut self, at: usize, id: &'a str, words: &'a str, entry: &'a Entry) {
        let track = self.tracks.entry(words).or_default();
        let has_ended =
            track.status().is_none_or(|status| status.is_finished() || status == Status::Pending);
        if has_ended || entry.event == Event::Moved(Status::InProgress) && !track.is_presented() {
            let was_done = track.status() == Some(Status::Done);
            *track = Track { revision: track.revision, start: at, was_done, ..Track::default() };
        }
        let was_approved = track.is_approved();
        (track.id, track.words) = (id, words);
        track.revision += 1;
        track.trail.push(entry.clone());
        match entry.event {
            Event::Moved(Status::Done) if entry.get(Key::At).is_some() && !was_approved => {
                self.close_at(at)
            }
            Event::Decided(Decision::Approve, _) => {
                if let Some(shown) = track.shown {
                    self.close_at(shown);
                }
            }
            Event::Decided(Decision::Skip, _) if track.is_presented() => self.reached = None,
            Event::Moved(Status::Done) | Event::Decided(..) => {}
            event => {
                if event == Event::Moved(Status::DoneReview) {
                    track.shown = Some(at);
                    self.presented = Some(words);
                    self.reached = self.reached.or(self.log.entries.get(at));
                }
                self.covered.remove(words);
                self.accepted.remove(words);
            }
        }
    }

    fn close_at(&mut self, at: usize) {
        self.covered.extend(
            self.log.entries.get(at).into_iter().flat_map(|logged| covers_of(&logged.entry)),
        );
        self.boundaries.push(at);
        self.reached = None;
    }

    /// A task with the same words under another id is another task, unless its id is only its position.
    pub fn track_of(&self, task: &Task) -> Option<&Track<'a>> {
        self.tracks.get(task.words.as_str()).filter(|track| track.is_of(task))
    }

    pub fn revision_of(&self, task: &Task) -> usize {
        self.tracks.get(task.words.as_str()).map_or(0, |track| track.revision)
    }

    /// In the order in which they were begun.
    pub fn tracks(&self) -> impl DoubleEndedIterator<Item = &Track<'a>> {
        self.tracks.values().sorted_by_key(|track| track.start)
    }

    /// The task that was presented last, until it is begun afresh.
    pub fn last_presented(&self) -> Option<&Track<'a>> {
        self.tracks.get(self.presented?).filter(|track| track.is_presented())
    }

    /// The task that waits for a person. The list may no longer have it.
    pub fn waiting(&self) -> Option<&Track<'a>> {
        self.last_presented()
            .filter(|track| track.status() == Some(Status::DoneReview) && !self.log.is_cancelled())
    }

    /// The entry with which the work came to a gate that nobody has approved since, and the id of its task. No edit
    /// of the list takes that back.
    pub fn reached(&self) -> Option<(&'a str, &'a Entry)> {
        let Logged { task, entry } = self.reached.filter(|_| !self.log.is_cancelled())?;
        Some((&task.as_ref()?.id, entry))
    }

    /// The entry that says where the gates are.
    pub fn gating(&self) -> Option<(Gating, &'a Entry)> {
        self.log
            .about_all()
            .rev()
            .find_map(|entry| Some((Gating::named(entry.get(Key::Gates)?)?, entry)))
    }

    /// The entries that account for the work before this task's, oldest first, each with its place in the log. Its own
    /// approval is none of them, since a new review of it covers all that the last did.
    pub fn boundaries_before(
        &self,
        track: Option<&Track>,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Logged)> {
        let own = track.map(|track| (track.start, track.words.to_owned()));
        let entries =
            self.boundaries.iter().filter_map(|at| Some((*at, self.log.entries.get(*at)?)));
        entries.filter(move |(at, logged)| {
            let is_own = |(start, words): &(usize, String)| {
                at >= start && logged.task.as_ref().is_some_and(|task| task.words == *words)
            };
            !own.as_ref().is_some_and(is_own)
        })
    }

    /// The last entry that accounted for the work before this task was begun.
    pub fn boundary_before(&self, track: &Track) -> Option<&'a Entry> {
        let earlier = self.boundaries.partition_point(|at| *at < track.start).checked_sub(1)?;
        Some(&self.log.entries.get(*self.boundaries.get(earlier)?)?.entry)
    }

    /// Whether `set` has ended the list, and has moved nothing since.
    pub fn has_ended(&self) -> bool {
        let last = self.log.entries.iter().rfind(|logged| logged.task.is_some());
        last.is_some_and(|Logged { entry, .. }| {
            entry.event == Event::Moved(Status::Done) && entry.get(Key::At) == Some(END)
        })
    }

    /// The branch that the work was last moved on.
    pub fn branch(&self) -> Option<&'a str> {
        self.log.entries.iter().rev().find_map(|logged| logged.entry.get(Key::Branch))
    }

    /// What people have said since the last review that they approved, and the latest notes.
    pub fn remarks(&self) -> Vec<Remark> {
        let since = self.boundaries.last().copied().unwrap_or_default();
        let entries = self.log.entries.iter().map(|logged| &logged.entry).enumerate();
        Remark::latest(entries.flat_map(|(at, entry)| {
            entry.remarks().filter(move |remark| at >= since || remark.is_note())
        }))
    }
}

impl Track<'_> {
    pub fn status(&self) -> Option<Status> {
        self.trail.logged_status()
    }

    /// Where a skip or a merge has left no open task to carry a gate, one that is done is presented, and keeps its tick.
    pub fn is_ticked_by_set(&self) -> bool {
        let is_presentation = |entry: &Entry| entry.event.status() == Some(Status::DoneReview);
        self.status() == Some(Status::Done)
            || (self.was_done && self.trail.iter().all(is_presentation))
    }

    pub fn is_of(&self, task: &Task) -> bool {
        self.words == task.words && (task.is_positional() || self.id == task.id)
    }

    pub fn is_presented(&self) -> bool {
        self.shown.is_some()
    }

    /// Whether a person's approval is the last thing that has happened to it.
    pub fn is_approved(&self) -> bool {
        self.trail
            .last()
            .is_some_and(|last| last.event == Event::Decided(Decision::Approve, Some(Gate::Done)))
    }

    /// Its latest presentation.
    pub fn review(&self) -> Option<&Entry> {
        self.trail.iter().rfind(|entry| entry.event == Event::Moved(Status::DoneReview))
    }

    /// The entry with which its gate began to hold commits.
    pub fn reached(&self, gating: Gating) -> Option<&Entry> {
        self.trail.iter().find(|entry| {
            gating == Gating::Tasks || entry.event == Event::Moved(Status::DoneReview)
        })
    }

    /// Whether `set` has held it to the checks, as it does at a checkpoint.
    pub fn has_met_checks(&self) -> bool {
        self.trail.iter().any(|entry| entry.get(Key::At).is_some())
    }
}

/// The value of `covers` for these tasks.
pub fn spell_covers<'t>(tasks: impl Iterator<Item = &'t Task>) -> Option<String> {
    Some(tasks.map(|task| format!("{}:{}", task.id, task.words)).join(" "))
        .filter(|all| !all.is_empty())
}

/// The words and the id of each task that an entry covers.
pub fn covers_of(entry: &Entry) -> impl Iterator<Item = (&str, &str)> {
    let names = entry.all(Key::Covers).flat_map(str::split_whitespace);
    names.filter_map(|name| name.rsplit_once(':')).map(|(id, words)| (words, id))
}
