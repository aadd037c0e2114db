//! From a plan's text to its record.

use rustc_hash::FxHashSet;

use super::form;
use super::outline::{Outline, SectionTable};
use super::record::{Criterion, Positions, Record, Row, Value};
use super::schema::{Field, Key, Section};
use crate::document::markdown::heading;
use crate::document::prose::Paragraph;
use crate::document::table::Cell;
use crate::document::text::{Line, Text};
use crate::document::yaml::Node;
use crate::document::{Document, keys};
use crate::issue::{Issue, Rule};
use crate::words::is_dash;
use crate::words::one_line;
use crate::workflow::{IgnoredInEq, MAX_TASKS, TOO_MANY_TASKS};

pub fn has_marks(text: &Text) -> bool {
    let written = keys::in_frontmatter(text);
    let names: Vec<_> = written.iter().map(|key| Key::named(key).map_or("", Key::name)).collect();
    let proofs = [Key::PlanId, Key::Verification].map(Key::name);
    let signs = [Key::RepoRoot, Key::Base].map(Key::name);
    // Any document may have a status, but one that also has our table of tasks is almost surely a
    // plan.
    let has_tasks = || {
        let mut titles = text.lines(text.whole()).filter_map(|line| heading(line.content));
        titles.any(|(_, title)| Section::titled(title) == Some(Section::Checklist))
    };
    keys::are_marks(&names, &proofs, &signs, Key::NAMES)
        || (names.contains(&Key::Status.name()) && has_tasks())
}

pub fn read(document: &Document) -> Result<Record, Vec<Issue>> {
    let text = &document.text;
    let header = header(document)?;
    let outline = Outline::of(document).map_err(|issue| vec![issue])?;
    let mut faults = Vec::new();
    let mut table = |section: &Section| {
        let section_tables = if section.columns().is_empty() {
            Vec::new()
        } else {
            outline.section_tables(*section)
        };
        if section.is_state() {
            faults.extend(form::faults(*section, &section_tables, &outline));
        }
        section_tables
            .iter()
            .flat_map(|section_table| {
                section_table.rows().map(|(line, cells)| row(section_table, line, &cells))
            })
            .collect()
    };
    let tables: Vec<Vec<Row>> = Section::ALL.iter().map(&mut table).collect();
    if let Some(row) =
        tables.get(Section::Checklist as usize).and_then(|tasks| tasks.get(MAX_TASKS))
    {
        return Err(vec![text.issue(row.offset, Rule::LimitExceeded, TOO_MANY_TASKS)]);
    }

    let criteria = outline.checkboxes(Section::Criteria).into_iter().map(|one| Criterion {
        label: Value { text: one_line(one.label), offset: IgnoredInEq(one.offset) },
        is_met: one.is_ticked,
    });
    let lines_of = |paragraphs: Vec<Paragraph>| -> Vec<_> {
        paragraphs.iter().map(|paragraph| one_line(paragraph.text(text))).collect()
    };
    let has_subsummary =
        outline.paragraphs(Section::Summary).len() > outline.passage(Section::Summary).len();
    let sections = Section::ALL
        .iter()
        .filter_map(|section| Some((*section, outline.parts(*section).next()?.start)));
    Ok(Record {
        header,
        tables,
        criteria: criteria.collect(),
        blockers: lines_of(outline.paragraphs(Section::Blockers)),
        summary: passage(Section::Summary, &outline),
        next: lines_of(outline.passage(Section::Next)).join(" "),
        source: IgnoredInEq(Positions {
            sections: sections.collect(),
            faults,
            placeholders: form::placeholders(&outline),
            has_subsummary,
        }),
    })
}

pub fn header(document: &Document) -> Result<Vec<Value>, Vec<Issue>> {
    let text = &document.text;
    if document.frontmatter.is_none() {
        let message = "a plan starts with frontmatter between `---` lines, which holds its status";
        return Err(vec![Issue::new(text.path, Rule::FrontmatterMissing, message)]);
    }
    let mut header = vec![Value::default(); Key::ALL.len()];
    let mut seen = FxHashSet::default();
    let mut issues = Vec::new();
    for entry in document.entries() {
        let key = Key::named(&entry.key);
        let name = key.map_or(entry.key.as_str(), |key| key.name());
        if !seen.insert(name) {
            let message = keys::stands_twice(name);
            issues.push(text.issue(entry.offset, Rule::DuplicateKey, message));
        }
        let written = match &entry.node {
            Node::Null => "",
            Node::Text(value) => value,
            // YAML reads a title in brackets as a list, so the source text is used instead.
            Node::List(_) | Node::Map(_) => entry.source(text).unwrap_or("?"),
        };
        if let Some(value) = key.and_then(|key| header.get_mut(key as usize)) {
            *value = Value {
                text: written.trim().to_owned(),
                offset: IgnoredInEq(entry.value_offset()),
            };
        }
    }
    if issues.is_empty() { Ok(header) } else { Err(issues) }
}

fn row(section_table: &SectionTable, line: &Line, cells: &[Cell]) -> Row {
    let value = |(field, at): &(Field, usize)| {
        let cell = cells.get(*at).filter(|cell| !is_dash(cell.source))?;
        Some((*field, Value { text: cell.source.to_owned(), offset: IgnoredInEq(cell.start) }))
    };
    let cells = section_table.columns.iter().filter_map(value).collect();
    Row { offset: line.start, cells, elsewhere: None }
}

/// A section's own text, with LF line ends and single blank lines.
fn passage(section: Section, outline: &Outline) -> String {
    let text = outline.text;
    let mut lines = Vec::new();
    let mut end = None;
    for paragraph in outline.passage(section) {
        let gap = end
            .replace(paragraph.range.end)
            .map(|end| text.lines(end..paragraph.range.start).count());
        lines.extend(gap.filter(|gap| *gap > 1).map(|_| ""));
        lines.extend(text.lines(paragraph.range).map(|line| line.content.trim_end()));
    }
    lines.join("\n")
}
