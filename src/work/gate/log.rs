//! The Gate Log: what the table cannot say, such as what was shown and who approved it.
//!
//! ```text
//! - 2031-02-03T04:05:06Z task 2: done-review
//!   - summary:
//!     > text of several lines is quoted,
//!     > so that none of it can pass for a detail
//!   - file: 3b18e512db +12 -3 `src/login.ts` 100644 9f3a1c2b7d
//! ```
//!
//! After a file's path come its mode and the fingerprint that a formatter does not move. Both may be absent.

use std::borrow::Cow;

use super::{Gate, Status};
use crate::document::formatter::respelling::passage_key;
use crate::document::markdown::{self, code_span, from_code_span, list_item};
use crate::document::merge::Tracks;
use crate::document::text::{Line, Text};
use crate::issue::{Issue, Rule};
use crate::words::one_line;
use crate::work::layout;
use crate::work::snapshot::File;

pub const TITLE: &str = "Gate Log";

#[derive(Clone, Debug, Eq)]
pub struct Entry {
    pub event: Event,
    details: Vec<(Key, String)>,
    pub files: Vec<File>,
    /// Its first line, which begins with the time. It is empty until the entry is written.
    pub heading: String,
    /// Where it stands in the record, so that entries about different tasks can be put in order.
    pub offset: usize,
}

/// An entry reads back as the one that was written, though only then does it have a time and a place.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (self.event, &self.details, &self.files) == (other.event, &other.details, &other.files)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `set` gave a task this status.
    Moved(Status),
    /// A person decided about a task, which waited at this gate.
    Decided(Decision, Option<Gate>),
    Created,
    Linked,
    Waived,
    Noted,
    Cancelled,
    /// A person moved the record's gates.
    Regated,
    /// A person decided at a stop that belongs to the whole record.
    DecidedAll(Decision),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Approve,
    Changes,
    Revert,
    Skip,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Expected,
    Summary,
    Refactoring,
    Lessons,
    Reason,
    Note,
    By,
    Plan,
    /// HEAD at the time.
    Head,
    Commit,
    CommittedBeforeReview,
    /// The gates that a task had when it was started.
    Gates,
    /// A file that was in the index already then.
    Staged,
    /// A short fingerprint of each file that the last commit before a task changed.
    Earlier,
    /// The stop that an entry is made at: one of the whole record, or a checkpoint.
    At,
    Branch,
    /// The ticked tasks that the entry accounts for.
    Covers,
    /// The checks that the project had then.
    Checks,
}

const KEYS: [(Key, &str); 18] = [
    (Key::Expected, "expected"),
    (Key::Summary, "summary"),
    (Key::Refactoring, "refactoring"),
    (Key::Lessons, "lessons"),
    (Key::Reason, "reason"),
    (Key::Note, "note"),
    (Key::By, "by"),
    (Key::Plan, "plan"),
    (Key::Head, "head"),
    (Key::Commit, "commit"),
    (Key::CommittedBeforeReview, "committed before review"),
    (Key::Gates, "gates"),
    (Key::Staged, "staged"),
    (Key::Earlier, "earlier"),
    (Key::At, "at"),
    (Key::Branch, "branch"),
    (Key::Covers, "covers"),
    (Key::Checks, "checks"),
];

const RECORD_EVENTS: [(Event, &str); 8] = [
    (Event::Created, "created"),
    (Event::Linked, "linked"),
    (Event::Waived, "waive"),
    (Event::Noted, "note"),
    (Event::Cancelled, "cancel"),
    (Event::Regated, "gates"),
    (Event::DecidedAll(Decision::Approve), "approve"),
    (Event::DecidedAll(Decision::Changes), "changes"),
];

impl Decision {
    pub const ALL: [Self; 5] = [Self::Approve, Self::Changes, Self::Revert, Self::Skip, Self::Stop];

    pub fn name(self) -> &'static str {
        match self {
            Self::Approve => "approve",
            Self::Changes => "changes",
            Self::Revert => "revert",
            Self::Skip => "skip",
            Self::Stop => "stop",
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|decision| decision.name().eq_ignore_ascii_case(word))
    }
}

impl Key {
    pub fn name(self) -> &'static str {
        KEYS.iter().find(|(key, _)| *key == self).map_or("", |(_, name)| name)
    }

    fn is_path(self) -> bool {
        matches!(self, Self::Plan | Self::Staged)
    }
}

impl Event {
    /// The status that it leaves a task in.
    pub fn status(self) -> Option<Status> {
        match self {
            Self::Moved(status) => Some(status),
            Self::Decided(Decision::Approve | Decision::Changes, _) => Some(Status::InProgress),
            Self::Decided(Decision::Revert, _) => Some(Status::Pending),
            Self::Decided(Decision::Skip, _) => Some(Status::Skipped),
            Self::Decided(Decision::Stop, gate) => gate.map(Gate::status),
            _ => None,
        }
    }

    /// The word for it, if it is a person's decision.
    pub fn decision(self) -> Option<&'static str> {
        match self {
            Self::Decided(decision, _) | Self::DecidedAll(decision) => Some(decision.name()),
            Self::Waived => Some("waive"),
            Self::Cancelled => Some("cancel"),
            Self::Regated => Some("gates"),
            Self::Moved(_) | Self::Created | Self::Linked | Self::Noted => None,
        }
    }

    /// The gate at which a person has approved the work, or sent it back.
    pub fn answered_gate(self) -> Option<Gate> {
        match self {
            Self::Decided(Decision::Approve | Decision::Changes, gate) => gate,
            _ => None,
        }
    }

    fn spell(self) -> String {
        match self {
            Self::Moved(status) => status.name().to_owned(),
            Self::Decided(decision, None) => decision.name().to_owned(),
            Self::Decided(decision, Some(gate)) => {
                format!("{} at {}", decision.name(), gate.status().name())
            }
            _ => RECORD_EVENTS
                .iter()
                .find(|(event, _)| *event == self)
                .map_or("", |(_, name)| name)
                .to_owned(),
        }
    }

    fn of_task(words: &str) -> Option<Self> {
        match words.split_once(" at ") {
            Some((decision, gate)) => {
                Some(Self::Decided(Decision::named(decision)?, Some(Status::named(gate)?.gate()?)))
            }
            None => Status::named(words)
                .map(Self::Moved)
                .or(Decision::named(words).map(|decision| Self::Decided(decision, None))),
        }
    }
}

impl Entry {
    pub fn new(event: Event) -> Self {
        Self { event, details: Vec::new(), files: Vec::new(), heading: String::new(), offset: 0 }
    }

    pub fn with(mut self, key: Key, values: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.details.extend(values.into_iter().map(|value| (key, value.into())));
        self
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.all(key).next()
    }

    pub fn all(&self, key: Key) -> impl Iterator<Item = &str> {
        self.details.iter().filter(move |(own, _)| *own == key).map(|(_, value)| value.as_str())
    }

    pub fn has_details(&self) -> bool {
        !self.details.is_empty()
    }

    /// Whether the command that made `earlier` would make this one too, apart from what the tool adds.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let is_said = |(key, _): &&(Key, String)| {
            !matches!(key, Key::Head | Key::By | Key::Gates | Key::Staged | Key::Earlier)
        };
        let is_start = self.event == Event::Moved(Status::InProgress);
        self.event == earlier.event
            && (is_start || self.files == earlier.files)
            && self.details.iter().filter(is_said).eq(earlier.details.iter().filter(is_said))
    }

    /// The entry without its time. The log indents every line after the first.
    pub fn spell(&self, task: Option<&str>) -> String {
        let mut text =
            task.map(|id| format!("task {id}: ")).unwrap_or_default() + &self.event.spell();
        for (key, value) in &self.details {
            text += &format!("\n- {}:", key.name());
            if key.is_path() {
                text += &format!(" {}", code_span(value));
            } else if value.contains('\n') {
                text.extend(
                    value.lines().map(|line| format!("\n  > {line}").trim_end().to_owned()),
                );
            } else {
                text += &format!(" {value}");
            }
        }
        for File { path, fingerprint, added, removed, mode, layout } in &self.files {
            text += &format!("\n- file: {fingerprint} +{added} -{removed} {}", code_span(path));
            text.extend(mode.iter().chain(layout).map(|word| format!(" {word}")));
        }
        text
    }

    /// Makes it the latest step of a unit, which it belongs to in a merge.
    pub fn track(&self, unit: &str, tracks: &mut Tracks) {
        tracks.own(self.offset, unit);
        let step = passage_key(&format!("{}\n{}", self.heading, self.spell(None)));
        let position = tracks.position_of(unit);
        position.steps.push(step);
        position.latest = Some(format!("`{}`", self.heading));
    }

    /// Other details are someone's remarks, and are passed over.
    fn read_detail(&mut self, item: &str, quoted: &[&str]) -> Option<()> {
        let Some((name, value)) = item.split_once(':') else { return Some(()) };
        let value = value.trim();
        match KEYS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)) {
            Some((key, _)) if key.is_path() => self.details.push((*key, from_code_span(value)?)),
            Some((key, _)) if value.is_empty() => self.details.push((*key, quoted.join("\n"))),
            Some((key, _)) => self.details.push((*key, value.to_owned())),
            None if name.eq_ignore_ascii_case("file") => {
                let (value, rest) = value.split_at(value.rfind('`')? + 1);
                let mut parts = value.splitn(4, ' ');
                let word_of = |length| rest.split(' ').find(|word| word.len() == length);
                self.files.push(File {
                    fingerprint: parts.next()?.to_ascii_lowercase(),
                    added: parts.next()?.parse().ok()?,
                    removed: parts.next()?.strip_prefix('-')?.parse().ok()?,
                    path: from_code_span(parts.next()?)?,
                    mode: word_of("100644".len()).map(str::to_owned),
                    layout: word_of(layout::LENGTH).map(str::to_ascii_lowercase),
                });
            }
            None => {}
        }
        Some(())
    }
}

#[derive(Default)]
pub struct Entries {
    /// Each with the id of its task, if it has one.
    pub read: Vec<(Option<String>, Entry)>,
    /// The offsets of lines that look like ours and are not.
    unreadable: Vec<usize>,
}

impl Entries {
    pub fn warnings(&self, text: &Text) -> Vec<Issue> {
        let message = "this line is not one that the tool wrote, so it approves and undoes nothing";
        let warning = |at: &usize| text.issue(*at, Rule::LogUnreadable, message).warning();
        self.unreadable.iter().map(warning).collect()
    }
}

/// Whether a line may hold an entry or begin the log, so that broken fences around it leave doubt.
pub fn may_hold_entry(line: &str) -> bool {
    markdown::heading(line).is_some_and(|(_, title)| title.eq_ignore_ascii_case(TITLE))
        || (line.starts_with("- ") && line.contains(" task "))
}

pub fn read(lines: &[Line]) -> Entries {
    let mut entries = Entries::default();
    let mut lines = lines.iter().filter(|line| !line.is_blank()).peekable();
    let mut is_in_entry = false;
    while let Some(line) = lines.next() {
        let Some(item) = list_item(line.content.trim()) else { continue };
        // A formatter may have wrapped the item. If the lines under it make no sense of it, they are a remark.
        let (mut joined, mut end) = (Cow::Borrowed(item.text), line.next);
        while let Some(more) = lines.next_if(|next| next.start == end && is_continuation(next)) {
            joined.to_mut().extend([" ", more.content.trim()]);
            end = more.next;
        }
        let is_read = if line.indent() < 2 {
            let (first, joined) = (one_line(item.text), one_line(&joined));
            let heading = heading(&joined).or_else(|| heading(&first));
            is_in_entry = heading.is_some();
            if let Some((task, event)) = heading {
                let (heading, offset) = (first.clone(), line.start);
                let entry = Entry { heading, offset, ..Entry::new(event) };
                entries.read.push((task.map(str::to_owned), entry));
            }
            is_in_entry || about_task(&joined).is_none()
        } else if is_in_entry && let Some((_, entry)) = entries.read.last_mut() {
            let quotes = std::iter::from_fn(|| lines.next_if(|next| quoted(next).is_some()));
            let quotes: Vec<_> = quotes.filter_map(quoted).collect();
            entry
                .read_detail(&joined, &quotes)
                .or_else(|| entry.read_detail(item.text, &quotes))
                .is_some()
        } else {
            true
        };
        if !is_read {
            entries.unreadable.push(line.start);
        }
    }
    entries
}

fn is_continuation(line: &Line) -> bool {
    line.indent() >= 2 && list_item(line.content.trim()).is_none() && quoted(line).is_none()
}

/// The task and the event in an entry's first item.
fn heading(item: &str) -> Option<(Option<&str>, Event)> {
    if let Some((id, words)) = about_task(item) {
        return Some((Some(id), Event::of_task(&words.trim().to_ascii_lowercase())?));
    }
    let (_, words) = item.split_once(' ')?;
    let known = RECORD_EVENTS.iter().find(|(_, name)| name.eq_ignore_ascii_case(words.trim()));
    known.map(|(event, _)| (None, *event))
}

/// The id and the rest, in `<time> task <id>: <rest>`.
fn about_task(item: &str) -> Option<(&str, &str)> {
    let (word, rest) = item.split_once(' ')?.1.trim().split_once(' ')?;
    if !word.eq_ignore_ascii_case("task") {
        return None;
    }
    rest.rsplit_once(": ")
}

fn quoted<'a>(line: &Line<'a>) -> Option<&'a str> {
    let text = line.content.trim().strip_prefix('>')?;
    Some(text.strip_prefix(' ').unwrap_or(text))
}
