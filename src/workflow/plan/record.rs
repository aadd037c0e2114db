//! A plan as it is written. It may break rules, so that `set` can repair it.

use super::schema::{Field, Key, Section};
use crate::document::table;
use crate::issue::Issue;
use crate::words::{self, is_dash};
use crate::work::worktrees::Elsewhere;
use crate::workflow::IgnoredInEq;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Record {
    /// The frontmatter's values, indexed by [`Key`]. An absent key is empty.
    pub header: Vec<Value>,
    /// The rows of each table, indexed by [`Section`]. Sample rows are left out.
    pub tables: Vec<Vec<Row>>,
    pub criteria: Vec<Criterion>,
    pub blockers: Vec<String>,
    pub summary: String,
    pub next: String,
    pub source: IgnoredInEq<Positions>,
}

#[derive(Clone, Default)]
pub struct Positions {
    /// Each section that the plan has, and where.
    pub sections: Vec<(Section, usize)>,
    /// What is wrong with the tables' form.
    pub faults: Vec<Issue>,
    /// The offsets of the paragraphs that still hold a template's placeholder.
    pub placeholders: Vec<usize>,
    /// Whether the summary has text under a subheading.
    pub has_subsummary: bool,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Value {
    pub text: String,
    pub offset: IgnoredInEq<usize>,
}

/// A table's row. Each cell holds its Markdown source.
#[derive(Clone, Default)]
pub struct Row {
    pub offset: usize,
    pub cells: Vec<(Field, Value)>,
    /// The worktree that has this attempt further on, or this task done, where the row is not this file's own.
    pub elsewhere: Option<Elsewhere>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Criterion {
    pub label: Value,
    pub is_met: bool,
}

/// One edit to a record. Making it twice changes nothing more, except for `Append`.
pub enum Patch {
    Key(Key, String),
    Cell { section: Section, row: usize, field: Field, source: String },
    Append(Section, Row),
    AddCriterion(String),
    Meet(usize),
    AddBlocker(String),
    Summary(String),
    Next(String),
}

impl Record {
    pub fn get(&self, key: Key) -> &str {
        self.header.get(key as usize).map_or("", |value| &value.text)
    }

    pub fn offset(&self, key: Key) -> usize {
        self.header.get(key as usize).map_or(0, |value| value.offset.0)
    }

    pub fn rows(&self, section: Section) -> &[Row] {
        self.tables.get(section as usize).map_or(&[], Vec::as_slice)
    }

    pub fn section_offset(&self, section: Section) -> Option<usize> {
        self.source.0.sections.iter().find(|(own, _)| *own == section).map(|(_, offset)| *offset)
    }

    /// Applies the patch, and stamps a row that it changes with the time.
    pub fn patch(&mut self, patch: Patch, now: &str) {
        match patch {
            Patch::Key(key, text) => {
                if let Some(value) = self.header.get_mut(key as usize) {
                    value.text = text;
                }
            }
            Patch::Cell { section, row, field, source } => {
                let row = self.tables.get_mut(section as usize).and_then(|rows| rows.get_mut(row));
                if let Some(row) = row.filter(|row| row.get(field) != source) {
                    row.put(field, source);
                    row.put(Field::Time, now.to_owned());
                }
            }
            Patch::Append(section, row) => {
                let offset = self.section_offset(section).unwrap_or_default();
                if let Some(rows) = self.tables.get_mut(section as usize) {
                    rows.push(Row { offset, ..row.with(Field::Time, now) });
                }
            }
            Patch::AddCriterion(text) if self.criteria.iter().any(|old| old.label.text == text) => {
            }
            Patch::AddCriterion(text) => {
                self.criteria
                    .push(Criterion { label: Value { text, ..Value::default() }, is_met: false });
            }
            Patch::Meet(at) => {
                if let Some(criterion) = self.criteria.get_mut(at) {
                    criterion.is_met = true;
                }
            }
            Patch::AddBlocker(text) if self.blockers.contains(&text) => {}
            Patch::AddBlocker(text) => self.blockers.push(text),
            Patch::Summary(text) => self.summary = text,
            Patch::Next(text) => self.next = text,
        }
    }
}

impl Row {
    pub fn get(&self, field: Field) -> &str {
        self.cell(field).map_or("", |value| &value.text)
    }

    /// The cell as its writer meant it.
    pub fn text(&self, field: Field) -> String {
        let source = self.get(field);
        if words::has_any(source, b"|<") {
            source.replace("\\|", "|").replace("<br>", "\n")
        } else {
            source.to_owned()
        }
    }

    /// The cell without backticks or bold around it.
    pub fn word(&self, field: Field) -> &str {
        words::strip(self.get(field), b"`* ")
    }

    pub fn offset_of(&self, field: Field) -> usize {
        self.cell(field).map_or(0, |value| value.offset.0).max(self.offset)
    }

    /// Compares times as text, which sorts in time order. A row without a time never counts as
    /// older.
    pub fn is_older_than(&self, time: &str) -> bool {
        !self.get(Field::Time).is_empty() && self.get(Field::Time) < time
    }

    pub fn with(mut self, field: Field, text: &str) -> Self {
        self.put(field, cell_source(text));
        self
    }

    fn put(&mut self, field: Field, source: String) {
        match self.cells.iter_mut().find(|(own, _)| *own == field) {
            Some((_, value)) => value.text = source,
            None => self.cells.push((field, Value { text: source, ..Value::default() })),
        }
    }

    fn cell(&self, field: Field) -> Option<&Value> {
        self.cells.iter().find(|(own, _)| *own == field).map(|(_, value)| value)
    }
}

/// Two rows are equal if they differ only in their time and their author.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        let mut fields = self.cells.iter().chain(&other.cells).map(|(field, _)| *field);
        fields.all(|field| field.is_incidental() || self.get(field) == other.get(field))
    }
}

impl Eq for Row {}

/// Escapes a text for a cell. A lone dash becomes empty, since that is how tables say "nothing".
pub fn cell_source(text: &str) -> String {
    let source = table::escape(text.trim()).replace('\n', "<br>");
    if is_dash(&source) { String::new() } else { source }
}
