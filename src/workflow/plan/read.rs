//! From a plan's text to its record.

use std::collections::BTreeSet;

use super::outline::{Outline, Sheet};
use super::record::{Criterion, Record, Row, Source, Value, is_dash};
use super::schema::{Field, Key, Section};
use crate::document::Document;
use crate::document::markdown::list_item;
use crate::document::table::{self, Cell};
use crate::document::text::{Line, Text};
use crate::document::yaml::Node;
use crate::issue::{Issue, Rule};
use crate::words::quote;
use crate::workflow::{Incidental, MAX_TASKS};

pub fn read(document: &Document) -> Result<Record, Vec<Issue>> {
    let text = &document.text;
    let header = header(document)?;
    let outline = Outline::of(document).map_err(|issue| vec![issue])?;
    let mut faults = Vec::new();
    let mut table = |section: &Section| {
        let sheets =
            if section.columns().is_empty() { Vec::new() } else { outline.sheets(*section) };
        if section.is_state() {
            faults.extend(misshapen(*section, &sheets, &outline));
        }
        sheets
            .iter()
            .flat_map(|sheet| sheet.rows().map(|(line, cells)| row(sheet, line, &cells)))
            .collect()
    };
    let tables: Vec<Vec<Row>> = Section::ALL.iter().map(&mut table).collect();
    if let Some(row) =
        tables.get(Section::Checklist as usize).and_then(|tasks| tasks.get(MAX_TASKS))
    {
        return Err(vec![text.issue(
            row.offset,
            Rule::LimitExceeded,
            "there are over 100,000 tasks",
        )]);
    }

    let criteria = outline.checkboxes(Section::Criteria).into_iter().map(|one| Criterion {
        label: Value { text: one_line(one.label), offset: Incidental(one.offset) },
        is_met: one.is_ticked,
    });
    let lines_of = |section| {
        outline.paragraphs(section).into_iter().map(|paragraph| one_line(paragraph.text(text)))
    };
    let sections = Section::ALL
        .iter()
        .filter_map(|section| Some((*section, outline.parts(*section).next()?.start)));
    Ok(Record {
        header,
        tables,
        criteria: criteria.collect(),
        blockers: lines_of(Section::Blockers).collect(),
        summary: passage(Section::Summary, &outline),
        next: lines_of(Section::Next).collect::<Vec<_>>().join(" "),
        source: Incidental(Source { sections: sections.collect(), faults }),
    })
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn header(document: &Document) -> Result<Vec<Value>, Vec<Issue>> {
    let text = &document.text;
    if document.frontmatter.is_none() {
        let message = "a plan starts with frontmatter between `---` lines, which holds its status";
        return Err(vec![Issue::new(text.path, Rule::FrontmatterMissing, message)]);
    }
    let (mut header, mut seen, mut issues) =
        (vec![Value::default(); Key::ALL.len()], BTreeSet::new(), Vec::new());
    for entry in document.entries() {
        let key = Key::named(&entry.key);
        let name = key.map_or(entry.key.as_str(), |key| key.name());
        if !seen.insert(name) {
            let message =
                format!("{} stands twice, so neither value can be trusted; keep one", quote(name));
            issues.push(text.issue(entry.offset, Rule::DuplicateKey, message));
        }
        let written = match &entry.node {
            Node::Null => "",
            Node::Text(value) => value,
            // Such as a title in brackets.
            Node::List(_) | Node::Map(_) => entry.source(text).unwrap_or("?"),
        };
        if let Some(value) = key.and_then(|key| header.get_mut(key as usize)) {
            *value =
                Value { text: written.trim().to_owned(), offset: Incidental(entry.value_offset()) };
        }
    }
    if issues.is_empty() { Ok(header) } else { Err(issues) }
}

fn row(sheet: &Sheet, line: &Line, cells: &[Cell]) -> Row {
    let value = |(field, at): &(Field, usize)| {
        let cell = cells.get(*at).filter(|cell| !is_dash(cell.source))?;
        Some((*field, Value { text: cell.source.to_owned(), offset: Incidental(cell.start) }))
    };
    Row { offset: line.start, cells: sheet.columns.iter().filter_map(value).collect() }
}

/// Whatever in a section could be a task or an attempt, and would be lost or misread.
fn misshapen(section: Section, sheets: &[Sheet], outline: &Outline) -> Vec<Issue> {
    let text = outline.text;
    let mut issues = Vec::new();
    for sheet in sheets {
        let width = sheet.table.header.len();
        let uneven = sheet.rows().filter(|(_, cells)| cells.len() != width);
        issues
            .extend(uneven.map(|(line, cells)| table::uneven_row(text, line, cells.len(), width)));
        issues.extend((section == Section::Checklist).then(|| without_deps(sheet, text)).flatten());
    }

    let read: BTreeSet<_> =
        sheets.iter().flat_map(|sheet| &sheet.table.rows).map(|line| line.start).collect();
    let is_stray = |line: &&Line| {
        let content = line.content.trim().to_lowercase();
        let has_box = ["[ ]", "[x]"].iter().any(|mark| content.contains(mark))
            && (content.contains('|')
                || list_item(&content).is_some_and(|item| item.text.starts_with('[')));
        !read.contains(&line.start) && (has_box || (sheets.is_empty() && content.starts_with('|')))
    };
    issues.extend(outline.parts(section).flat_map(|part| &part.lines).find(is_stray).map(|line| {
        let columns =
            section.columns().iter().filter(|column| section.essentials().contains(&column.field));
        let titles = columns.map(|column| column.title).collect::<Vec<_>>().join(", ");
        let message = format!(
            "this line would be lost: the {} is a table with a header, and the columns {titles}",
            section.name()
        );
        text.issue(line.start, Rule::TableMissing, message)
    }));
    issues
}

fn without_deps(sheet: &Sheet, text: &Text) -> Option<Issue> {
    let is_known = |at: &usize| sheet.columns.iter().any(|(_, known)| known == at);
    let (_, other) = sheet.table.header.iter().enumerate().find(|(at, _)| !is_known(at))?;
    let message = format!(
        "no column is called Deps, so no task waits for another; if {} holds them, rename it",
        quote(other.source)
    );
    sheet
        .column(Field::Deps)
        .is_none()
        .then(|| text.issue(other.start, Rule::UnknownKey, message).warning())
}

/// A section's own text, with LF line ends and single blank lines.
fn passage(section: Section, outline: &Outline) -> String {
    let (text, mut lines, mut end) = (outline.text, Vec::new(), None);
    for paragraph in outline.paragraphs(section) {
        let gap = end
            .replace(paragraph.range.end)
            .map(|end| text.lines(end..paragraph.range.start).count());
        lines.extend(gap.filter(|gap| *gap > 1).map(|_| ""));
        lines.extend(text.lines(paragraph.range).map(|line| line.content.trim_end()));
    }
    lines.join("\n")
}
