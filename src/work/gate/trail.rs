//! What the log says of one task.

use std::ops::Deref;

use super::log::{Decision, Entry, Event, Key};
use super::{Gate, Gates, Status};
use crate::work::claim::Claim;
use crate::work::evidence::Seen;

/// The log's entries about a task, oldest first. It only grows.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Trail(Vec<Entry>);

impl Deref for Trail {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0
    }
}

impl Entry {
    /// The claim of work that begins with this entry, by nobody in particular.
    pub fn as_claim(&self) -> Claim {
        Claim {
            commit: self.get(Key::Head).map(str::to_owned),
            time: self.heading.split_once(' ').map(|(time, _)| time.to_owned()),
            mark: Some(self.heading.clone()).filter(|heading| !heading.is_empty()),
            ..Claim::default()
        }
    }
}

impl Trail {
    pub fn push(&mut self, entry: Entry) {
        self.0.push(entry);
    }

    /// The entries since it was last reverted.
    pub fn attempt(&self) -> &[Entry] {
        let is_revert = |entry: &Entry| matches!(entry.event, Event::Decided(Decision::Revert, _));
        self.0.rsplit(is_revert).next().unwrap_or_default()
    }

    /// The entries from its claim on. A task that starts again keeps its first claim, unless a person
    /// has reverted it with nothing committed.
    fn claimed(&self) -> &[Entry] {
        let ends_the_claim = |entry: &Entry| {
            matches!(entry.event, Event::Decided(Decision::Revert, _))
                && entry.get(Key::Commit).is_none()
        };
        let entries = self.0.rsplit(ends_the_claim).next().unwrap_or_default();
        let is_open = |entry: &Entry| entry.event.status().is_some_and(Status::is_open);
        entries.iter().position(is_open).and_then(|at| entries.get(at..)).unwrap_or_default()
    }

    /// The entry that claimed it.
    pub fn start(&self) -> Option<&Entry> {
        self.claimed().first()
    }

    /// Who started it and where, if that is on record.
    pub fn claim(&self) -> Option<Claim> {
        let start = self.start()?;
        let moves = self.claimed().iter().filter(|entry| matches!(entry.event, Event::Moved(_)));
        let people = moves.filter_map(|entry| entry.get(Key::By)).map(str::to_owned).collect();
        Some(Claim { people, ..start.as_claim() })
    }

    /// The gates that it had when it was started. Taking their markers away does not open them.
    pub fn gates_at_start(&self) -> Gates {
        let logged = self.attempt().iter().filter_map(|entry| entry.get(Key::Gates));
        let gates = logged.flat_map(str::split_whitespace).filter_map(Gates::named);
        gates.fold(Gates::NONE, |all, more| all | more)
    }

    pub fn logged_status(&self) -> Option<Status> {
        self.0.iter().rev().find_map(|entry| entry.event.status())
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

    /// The entry that presented the review which the task waits on at this status.
    pub fn presented(&self, status: Status) -> Option<&Entry> {
        let latest = self
            .attempt()
            .iter()
            .rfind(|entry| !matches!(entry.event, Event::Decided(Decision::Stop, _)));
        latest.filter(|entry| entry.event == Event::Moved(status))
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

    /// The latest review that was approved at the `test` gate, unless the task has come to that gate again.
    pub fn approved_tests(&self) -> Option<&Entry> {
        let attempt = self.attempt();
        let at =
            attempt.iter().rposition(|entry| entry.event == Event::Moved(Status::TestReview))?;
        let is_approval =
            |entry: &Entry| entry.event == Event::Decided(Decision::Approve, Some(Gate::Test));
        let (shown, later) = attempt.get(at..)?.split_first()?;
        (shown.has_snapshot() && later.iter().any(is_approval)).then_some(shown)
    }

    /// The latest presentation at this gate that a person has answered.
    pub fn last_look(&self, gate: Gate) -> Option<&Entry> {
        let attempt = self.attempt();
        let answer = attempt.iter().rposition(|entry| entry.event.answered_gate() == Some(gate))?;
        let shown =
            attempt.get(..answer)?.iter().rfind(|entry| entry.event == Event::Moved(gate.status()));
        shown.filter(|shown| shown.has_snapshot())
    }

    /// The text files that this event is a person's answer to.
    pub fn to_remember(&self, event: Event) -> Vec<String> {
        let shown = event.answered_gate().and_then(|gate| self.presented(gate.status()));
        let files = shown.into_iter().flat_map(|shown| &shown.files);
        let texts =
            files.filter(|file| file.can_be_shown() && (file.added > 0 || file.removed > 0));
        texts.map(|file| file.path.clone()).collect()
    }

    pub fn approved(&self) -> Seen<'_> {
        Seen::of(self.approvals().into_iter().flat_map(|review| &review.files))
    }

    /// The value of `--if`. It grows with every logged move, so it dates printed commands.
    pub fn revision(&self) -> usize {
        self.0
            .iter()
            .filter(|entry| !matches!(entry.event, Event::Decided(Decision::Stop, _)))
            .count()
    }
}
