//! The ledger: a header, then one stamped line for each thing that happened.

mod cursor;
pub mod edit;
pub mod event;
mod grammar;
mod reflow;
pub mod stamp;

use crate::api::facts::Source;
use crate::document::markdown::list_item;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use cursor::Cursor;
use event::Event;
use grammar::Fault;
use stamp::Instant;

pub const TITLE: &str = "Task loop ledger";

/// A line's number, which is also its place in time.
pub type At = usize;
pub const NEVER: At = 0;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Ledger {
    pub header: String,
    pub entries: Vec<Entry>,
    /// The number of lines in the file, including blank ones.
    length: usize,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Entry {
    pub at: At,
    /// The whole line.
    pub text: String,
    pub time: Option<Instant>,
    pub event: Event,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Body(Fault),
    Bullet,
    NoStamp,
    BadStamp,
    SecondStamp,
}

impl Ledger {
    pub fn read(text: &Text) -> Self {
        let mut ledger = Self::default();
        let lines: Vec<_> = text.lines(text.whole()).collect();
        for (at, line) in lines.iter().enumerate() {
            ledger.length += 1;
            let content = line.content.trim();
            let is_first = ledger.header.is_empty() && ledger.entries.is_empty();
            if is_first && (content.starts_with('#') || stamp::split(content).1.is_none()) {
                content.clone_into(&mut ledger.header);
                if !content.is_empty()
                    && let Some(entries) = lines.get(at + 1..).and_then(reflow::entries)
                {
                    for entry in &entries {
                        ledger.push(Entry::read(ledger.length + 1, entry));
                    }
                    break;
                }
            } else if !content.is_empty() {
                ledger.entries.push(Entry::read(ledger.length, content));
            }
        }
        ledger
    }

    /// Other tools word the header in their own way, and a ledger that was just made may be empty.
    pub fn has_marks(&self) -> bool {
        let is_entry = |entry: &Entry| {
            entry.time.is_some() || entry.event != Event::Remark && entry.event != Event::Scan
        };
        (self.header.is_empty() && self.entries.is_empty())
            || self.header.to_lowercase().contains("ledger")
            || self.plan().is_some()
            || self.entries.iter().any(is_entry)
    }

    /// The plan that the header names.
    pub fn plan(&self) -> Option<&str> {
        let mut header = Cursor::new(&self.header);
        while header.word()? != "plan:" {}
        Some(header.rest.trim_matches('`')).filter(|plan| !plan.is_empty())
    }

    /// The entry that this body would become if it were appended.
    pub fn next(&self, body: &str, now: &str) -> Entry {
        Entry::read(self.length + 1, &format!("{body} @ {now}"))
    }

    pub fn push(&mut self, entry: Entry) {
        self.length = entry.at;
        self.entries.push(entry);
    }

    pub fn position(&self, at: At) -> Option<usize> {
        self.entries.binary_search_by_key(&at, |entry| entry.at).ok()
    }

    /// Returns `None` if the file is absent or is not text.
    pub fn of(record: &Source) -> Option<Self> {
        Some(Self::read(&record.text.as_ref()?.open(&record.path).ok()?))
    }

    pub fn entry(&self, at: At) -> Option<&Entry> {
        self.entries.get(self.position(at)?)
    }

    /// The value of `--if`. It counts only the lines of one shape, so other tasks' lines do not
    /// outdate it.
    pub fn token(&self, shape: &event::Shape) -> String {
        self.entries.iter().filter(|entry| entry.event.shape() == *shape).count().to_string()
    }

    /// The value of `--if` for a `decide`. It counts the lines that lifted a task's stops or could
    /// bring one back.
    pub fn decision_token(&self, task: &str) -> String {
        use event::TaskEvent::{Decided, MinimalFix, Reopened};
        let counts = |entry: &&Entry| matches!(&entry.event, Event::Task(own, Decided | MinimalFix | Reopened) if own == task);
        self.entries.iter().filter(counts).count().to_string()
    }

    pub fn is_cancelled(&self) -> bool {
        self.entries.iter().any(|entry| entry.event == Event::Cancelled)
    }

    /// Every ruling that was made on a person's behalf.
    pub fn rulings(&self) -> impl Iterator<Item = &Entry> {
        let is_ruling = |entry: &&Entry| match entry.event {
            Event::Task(_, event::TaskEvent::Decided | event::TaskEvent::MinimalFix) => true,
            Event::Remark | Event::Cancelled => false,
            _ => entry.text.contains("Ruling:"),
        };
        self.entries.iter().filter(is_ruling)
    }
}

impl Entry {
    pub fn read(at: At, text: &str) -> Self {
        let (whole, stamped) = stamp::split(text);
        let (once, second) = stamp::split(whole);
        let body = list_item(once).map_or(once, |item| item.text);
        let (event, fault) = grammar::read(body);
        let time = stamped.and_then(stamp::parse);
        let is_prose = fault == Some(Fault::Foreign) || body.starts_with('|');
        let flaw = match fault {
            _ if is_prose => None,
            Some(fault) => Some(Flaw::Body(fault)),
            None if body != once => Some(Flaw::Bullet),
            None if second.is_some() || stamp::is_within(body) => Some(Flaw::SecondStamp),
            None if stamped.is_none() => Some(Flaw::NoStamp),
            None => time.is_none().then_some(Flaw::BadStamp),
        };
        Self { at, text: text.to_owned(), time, event, flaw }
    }

    pub fn body(&self) -> &str {
        stamp::split(&self.text).0
    }

    /// Whether `set` added the line of its own accord, after one that it was given.
    pub fn is_added(&self) -> bool {
        matches!(self.event, Event::Task(_, event::TaskEvent::Layouts(_)))
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.flaw, Some(Flaw::Body(Fault::Unreadable(_))))
    }

    pub fn issue(&self, path: &str, rule: Rule, message: String) -> Issue {
        Issue { line: self.at, ..Issue::new(path, rule, message) }
    }

    /// What is wrong with the line, and how it is mended.
    pub fn warning(&self, path: &str) -> Option<Issue> {
        let rule = if self.is_unreadable() { Rule::LineUnreadable } else { Rule::LineSlip };
        let at = self.at;
        let message =
            format!("line {at} {}; mend it with `set --repair {at}`", self.flaw?.describe());
        Some(self.issue(path, rule, message).warning())
    }
}

impl Flaw {
    pub fn describe(self) -> String {
        match self {
            Self::Body(Fault::Slip(form)) => format!("strays from its form, `{form}`"),
            Self::Body(Fault::Unreadable(form)) => format!("cannot be read as `{form}`"),
            Self::Body(Fault::Unknown) => {
                "is no event that is known; free text goes in `Note <task>: <text>`".to_owned()
            }
            Self::Body(Fault::Foreign) => {
                "starts with none of `TASK-<n>:`, `Note`, `Ruling:`, `Scan:` and `wave`".to_owned()
            }
            Self::Bullet => "has a bullet".to_owned(),
            Self::NoStamp => "has no ` @ <time>` at its end".to_owned(),
            Self::BadStamp => "has a time that is not ISO 8601 with an offset".to_owned(),
            Self::SecondStamp => "has more than one ` @ <time>`".to_owned(),
        }
    }
}

/// The event of a body that is about to be written, which must be exact.
pub fn check_body(body: &str) -> Result<Event, String> {
    if body.contains(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c)) {
        return Err("holds a line break or a control character".to_owned());
    }
    if stamp::split(body).1.is_some() || stamp::is_within(body) {
        return Err("has a time of its own; the tool adds the stamp".to_owned());
    }
    let unfilled = ["<model>", "<what>", "<why>", "<finding>", "<change>", "<file>"];
    let mut words = body.split([' ', '=']);
    let beside_punctuation = ["<…>", "<task>"].into_iter().find(|word| body.contains(word));
    if let Some(word) = words.find(|word| unfilled.contains(word)).or(beside_punctuation) {
        return Err(format!("still has the placeholder {word}"));
    }
    match grammar::read(body) {
        (event, None) => Ok(event),
        (_, Some(fault)) => Err(Flaw::Body(fault).describe()),
    }
}

/// The event that a printed line is, once its placeholders are filled.
pub fn event_of(body: &str) -> Event {
    let filled =
        [("<status>", "BLOCKED"), ("<exit>", "0"), ("<shas>", "0000000"), ("<hash>", "0000000")]
            .iter()
            .fold(body.to_owned(), |body, (placeholder, value)| body.replace(placeholder, value));
    grammar::read(&filled).0
}
