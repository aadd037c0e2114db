//! The log that is kept beside a task file. It is the record, as the engine knows it.
//!
//! ```text
//! ---
//! checklist_version: 1
//! task_file: specs/001-export/tasks.md
//! ---
//!
//! ## Gate Log
//!
//! - 2031-02-03T04:05:06Z task T003 (3b18e512db07): in-progress
//! ```
//!
//! After a task's id comes the fingerprint of its words.

use super::list::Task;
use crate::api::{Content, FieldChange, Kind};
use crate::document::keys;
use crate::document::log::Log as Section;
use crate::document::mapping::Yaml;
use crate::document::text::{Edit, Text};
use crate::document::{Document, prose, yaml};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::work::gate::log::{self, Entry, Event};
use crate::workflow::IgnoredInEq;

pub const KIND: Kind = Kind("checklist");
pub const VERSION_KEY: &str = "checklist_version";
const FILE_KEY: &str = "task_file";
const VERSION: u32 = 1;

#[derive(Clone, PartialEq, Eq)]
pub struct Log {
    /// Where the task file was when the log began. Archiving moves it.
    pub file: String,
    pub entries: Vec<Logged>,
    pub warnings: IgnoredInEq<Vec<Issue>>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Logged {
    /// `None` for an entry about the whole list.
    pub task: Option<TaskName>,
    pub entry: Entry,
}

/// What the log knows a task by.
#[derive(Clone, PartialEq, Eq)]
pub struct TaskName {
    pub id: String,
    pub words: String,
}

impl Log {
    /// The text of a log that has nothing in it yet.
    pub fn blank(id: &str, file: &str) -> String {
        let file = yaml::scalar(file);
        format!(
            "---\n{VERSION_KEY}: {VERSION}\n{FILE_KEY}: {file}\n---\n\n# Checklist log: {id}\n\n## {}\n",
            log::TITLE
        )
    }

    /// A log that can be read, for a caller that has no use for what is wrong with one.
    pub fn parse<'a>(path: &'a str, content: &'a Content) -> Option<(Document<'a>, Self)> {
        let document = Document::parse(path, content).ok()?;
        let log = Self::read(&document).ok()?;
        Some((document, log))
    }

    pub fn read(document: &Document) -> Result<Self, Issue> {
        let text = &document.text;
        let (version, at) = value_of(VERSION_KEY, document)?;
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => {
                let message = keys::too_new(VERSION_KEY, later, VERSION);
                return Err(text.issue(at, Rule::SchemaTooNew, message));
            }
            _ => {
                return Err(text.issue(
                    at,
                    Rule::InvalidValue,
                    format!("`{VERSION_KEY}` must be {VERSION}"),
                ));
            }
        }
        let (file, at) = value_of(FILE_KEY, document)?;
        let outside = || {
            text.issue(
                at,
                Rule::InvalidValue,
                format!("`{FILE_KEY}` must be a path inside the project"),
            )
        };
        let file =
            names::inside_project(file).filter(|file| !file.is_empty()).ok_or_else(outside)?;

        let section = Section::find(document, log::TITLE).range;
        let mut lines = prose::lines(text, document.body_range(), &log::may_hold_entry)?;
        lines.retain(|line| section.contains(&line.start));
        let entries = log::read(&lines);
        let warnings = IgnoredInEq(entries.warnings(text));
        let logged = |(task, entry): (Option<String>, Entry)| Logged {
            task: task.as_deref().map(TaskName::read),
            entry,
        };
        Ok(Self { file, entries: entries.read.into_iter().map(logged).collect(), warnings })
    }

    /// The entry with which tracking began.
    pub fn adoption(&self) -> Option<&Entry> {
        self.about_all().find(|entry| entry.event == Event::Created)
    }

    pub fn is_cancelled(&self) -> bool {
        self.about_all().any(|entry| entry.event == Event::Cancelled)
    }

    pub fn about_all(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|logged| logged.task.is_none()).map(|logged| &logged.entry)
    }

    pub fn file_missing(&self, record: &Text) -> Issue {
        let message = format!(
            "the task file {} cannot be found; if it has moved, `set --plan` links it again",
            self.file
        );
        Issue::new(record.path, Rule::PlanMissing, message)
    }

    pub fn push(&mut self, task: Option<TaskName>, mut entry: Entry, now: &str) {
        let label = task.as_ref().map(TaskName::spell);
        let spelt = Entry::new(entry.event).spell(label.as_deref());
        entry.heading = format!("{now} {spelt}");
        self.entries.push(Logged { task, entry });
    }

    /// The edits that take the log to a later state. It only grows.
    pub fn edits_to(
        &self,
        after: &Self,
        document: &Document,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        let (mut edits, mut changes) = (Vec::new(), Vec::new());
        if after.file != self.file {
            let value = Yaml::Scalar(yaml::scalar(&after.file));
            edits =
                document.put(FILE_KEY, &|key| key.eq_ignore_ascii_case(FILE_KEY), Some(&value))?;
            changes.push(FieldChange {
                field: "plan".to_owned(),
                from: Some(self.file.clone()),
                to: Some(after.file.clone()),
            });
        }
        let mut items = Vec::new();
        for Logged { task, entry } in after.entries.iter().skip(self.entries.len()) {
            let time = entry.heading.split(' ').next().unwrap_or_default();
            items.push(format!(
                "{time} {}",
                entry.spell(task.as_ref().map(TaskName::spell).as_deref())
            ));
            let said = Entry::new(entry.event).spell(task.as_ref().map(|task| task.id.as_str()));
            changes.push(FieldChange { field: "log".to_owned(), from: None, to: Some(said) });
        }
        if !items.is_empty() {
            edits.push(Section::find(document, log::TITLE).append_all(&items));
        }
        Ok((edits, changes))
    }
}

impl TaskName {
    pub fn of(task: &Task) -> Self {
        Self { id: task.id.clone(), words: task.words.clone() }
    }

    fn read(label: &str) -> Self {
        let (id, words) = label.rsplit_once(" (").unwrap_or((label, ""));
        Self { id: id.replace('\\', ""), words: words.trim_end_matches(')').to_ascii_lowercase() }
    }

    fn spell(&self) -> String {
        format!("{} ({})", self.id, self.words)
    }
}

/// A key's value, and where it stands.
fn value_of<'d>(key: &str, document: &'d Document) -> Result<(&'d str, usize), Issue> {
    let text = &document.text;
    let mut entries = document.entries().iter().filter(|entry| entry.key.eq_ignore_ascii_case(key));
    let first = entries.next();
    if let Some(second) = entries.next() {
        let message = keys::stands_twice(key);
        return Err(text.issue(second.offset, Rule::DuplicateKey, message));
    }
    let value = first.and_then(|entry| Some((entry.node.text()?.trim(), entry.value_offset())));
    value.ok_or_else(|| {
        Issue::new(text.path, Rule::MissingKey, format!("the frontmatter lacks `{key}`"))
    })
}
