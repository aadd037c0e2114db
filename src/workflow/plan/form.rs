//! Text that would be lost or misread: a task or an attempt that is no row of its table.

use rustc_hash::FxHashSet;

use super::hidden_needs;
use super::outline::{Outline, SectionTable};
use super::schema::{Field, Section};
use super::values::AgentStatus;
use crate::document::markdown::list_item;
use crate::document::table;
use crate::document::text::{Line, Text};
use crate::issue::{Issue, Rule};
use crate::words::quote;

pub fn faults(section: Section, section_tables: &[SectionTable], outline: &Outline) -> Vec<Issue> {
    let text = outline.text;
    let mut issues = Vec::new();
    let mut unread = Vec::new();
    for section_table in section_tables {
        let width = section_table.table.header.len();
        let uneven = section_table.rows().filter(|(_, cells)| cells.len() != width);
        issues
            .extend(uneven.map(|(line, cells)| table::uneven_row(text, line, cells.len(), width)));
        unread.extend(unread_column(section, section_table, text));
    }
    if section == Section::Checklist
        && !unread.iter().any(Issue::is_error)
        && let Some(issue) = hidden_needs::find(section_tables, text)
    {
        unread = vec![issue];
    }
    issues.extend(unread);

    let lines = section_tables
        .iter()
        .flat_map(|section_table| section_table.table.head.iter().chain(&section_table.table.rows));
    let read: FxHashSet<_> = lines.map(|line| line.start).collect();
    let is_stray = |line: &&Line| {
        !read.contains(&line.start) && could_be_row(section, line, section_tables.is_empty())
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

/// Finds the text that a template left to be filled in, such as `- {describe the scope}` or
/// `**Goal:** TBD`.
pub fn placeholders(outline: &Outline) -> Vec<usize> {
    let left = outline.all_paragraphs().filter(|paragraph| {
        let text = paragraph.text(outline.text);
        let text = text.rsplit_once("** ").map_or(text, |(_, rest)| rest);
        ["TBD", "TODO"].contains(&text)
            || (text.starts_with('{') && text.ends_with('}') && !text.contains('"'))
    });
    left.map(|paragraph| paragraph.text_start).collect()
}

fn could_be_row(section: Section, line: &Line, has_no_table: bool) -> bool {
    let content = line.content.trim_start_matches(['>', ' ', '\t']).to_lowercase();
    let item = list_item(&content).map(|item| item.text);
    let cells = if content.contains('|') { table::cells(line) } else { Vec::new() };
    let titles: Vec<_> = cells.iter().map(table::Cell::bare).collect();
    let known = section
        .columns()
        .iter()
        .filter(|column| column.field != Field::Wave && column.among(&titles).is_some());
    let has_state = if section == Section::Checklist {
        ["[ ]", "[x]"].iter().any(|mark| content.contains(mark))
            && (!cells.is_empty() || item.is_some_and(|item| item.starts_with('[')))
    } else {
        let names_a_task = item
            .and_then(|item| item.split(' ').next())
            .is_some_and(|word| word.contains(|c: char| c.is_ascii_digit()));
        (!cells.is_empty() || names_a_task)
            && content
                .split(|c: char| !c.is_alphabetic())
                .any(|word| AgentStatus::named(word).is_some())
    };
    has_state || known.count() > 2 || (has_no_table && content.starts_with('|'))
}

/// Reports a column that the tool does not read, if it could hold something that decides the next
/// action.
fn unread_column(section: Section, section_table: &SectionTable, text: &Text) -> Option<Issue> {
    let mut unread = section_table.unread_columns().map(|(_, cell)| cell);
    let mut decisive = section
        .columns()
        .iter()
        .filter(|column| matches!(column.field, Field::Deps | Field::Files | Field::Integration));
    if let Some((cell, column)) = decisive.find_map(|column| {
        Some((unread.clone().find(|cell| column.among(&[cell.bare()]).is_some())?, column))
    }) {
        let message = format!(
            "this is a second {} column, and only one would be read; merge them",
            column.title
        );
        return Some(text.issue(cell.start, Rule::DuplicateKey, message));
    }
    if section != Section::Checklist || section_table.column(Field::Deps).is_some() {
        return None;
    }
    let other = unread.next()?;
    let message = format!(
        "no column is called Deps, so no task waits for another; if {} holds them, rename it",
        quote(other.source)
    );
    Some(text.issue(other.start, Rule::UnknownKey, message).warning())
}
