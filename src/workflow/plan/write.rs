//! The edits that turn one record into another.

use super::outline::{Outline, SectionTable};
use super::record::{Record, Row};
use super::schema::{Field, Key, Section};
use super::values;
use crate::api::FieldChange;
use crate::document::Document;
use crate::document::grid::{self, Grid};
use crate::document::mapping::Yaml;
use crate::document::text::Edit;
use crate::issue::Issue;

pub fn edits(
    before: &Record,
    after: &Record,
    document: &Document,
) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
    let outline = Outline::of(document)?;
    let eol = document.text.line_ending();
    let mut writer = Writer { before, after, outline, eol, edits: Vec::new(), changes: Vec::new() };
    for key in Key::ALL.iter().copied().filter(|key| before.get(*key) != after.get(*key)) {
        writer.key(key, document)?;
    }
    // Sections are written in order, because the additions to several of them may go to the same
    // offset.
    for section in Section::ALL.iter().copied() {
        match section {
            Section::Criteria => writer.criteria(),
            Section::Blockers => writer.blockers(),
            Section::Summary => writer.passage(section, &before.summary, &after.summary),
            Section::Next => writer.passage(section, &before.next, &after.next),
            _ => writer.table(section),
        }
    }
    Ok((writer.edits, writer.changes))
}

struct Writer<'d, 'a> {
    before: &'d Record,
    after: &'d Record,
    outline: Outline<'d, 'a>,
    eol: &'a str,
    edits: Vec<Edit>,
    changes: Vec<FieldChange>,
}

impl Writer<'_, '_> {
    fn note(&mut self, field: &str, from: &str, to: &str) {
        let some = |text: &str| Some(text.to_owned()).filter(|text| !text.is_empty());
        self.changes.push(FieldChange { field: field.to_owned(), from: some(from), to: some(to) });
    }

    fn key(&mut self, key: Key, document: &Document) -> Result<(), Issue> {
        let new = self.after.get(key);
        let value = (!new.is_empty()).then(|| Yaml::Scalar(values::yaml(key, new)));
        self.edits.extend(document.put(
            key.name(),
            &|name| Key::named(name) == Some(key),
            value.as_ref(),
        )?);
        if key != Key::Updated {
            self.note(key.name(), self.before.get(key), new);
        }
        Ok(())
    }

    fn table(&mut self, section: Section) {
        let (old, new) = (self.before.rows(section), self.after.rows(section));
        if old == new {
            return;
        }
        let added = new.get(old.len()..).unwrap_or_default();
        let section_tables = self.outline.section_tables(section);
        let mut pairs = old.iter().zip(new);
        for (at, section_table) in section_tables.iter().enumerate() {
            let mut grid = Grid::new(&section_table.table);
            for ((line, _), (old, new)) in
                section_table.rows().zip(pairs.by_ref()).filter(|(_, (old, new))| old != new)
            {
                for column in section
                    .columns()
                    .iter()
                    .filter(|column| old.get(column.field) != new.get(column.field))
                {
                    let field = column.field;
                    let source = new.get(column.field);
                    if let Some(at) = place(field, column.title, section_table, &mut grid) {
                        grid.set(line, at, source);
                    }
                    if !field.is_incidental() {
                        self.note(
                            &format!("{} {}", name_of(new), column.title),
                            old.get(field),
                            source,
                        );
                    }
                }
            }
            let is_last_table = at + 1 == section_tables.len();
            let appended = if is_last_table { added } else { &[] };
            for row in appended {
                let filled =
                    section.columns().iter().filter(|column| !row.get(column.field).is_empty());
                let cells = filled.filter_map(|column| {
                    Some((
                        place(column.field, column.title, section_table, &mut grid)?,
                        row.get(column.field).to_owned(),
                    ))
                });
                let cells = cells.collect();
                grid.append(cells);
            }
            self.edits.extend(grid.into_edits(self.eol));
        }
        if section_tables.is_empty() {
            self.add_block(section, &new_table(section, added, self.eol));
        }
        for row in added {
            let fields = section
                .columns()
                .iter()
                .map(|column| column.field)
                .filter(|field| !field.is_incidental());
            let cells: Vec<_> =
                fields.map(|field| row.get(field)).filter(|cell| !cell.is_empty()).collect();
            self.note(section.name(), "", &cells.join(" | "));
        }
    }

    fn criteria(&mut self) {
        let (old, new) = (&self.before.criteria, &self.after.criteria);
        for (at, (one, new)) in
            self.outline.checkboxes(Section::Criteria).iter().zip(new).enumerate()
        {
            if new.is_met && !one.is_ticked {
                self.edits
                    .push(Edit { range: one.offset + 1..one.offset + 2, text: "x".to_owned() });
                self.note(&format!("criterion {}", at + 1), "[ ]", "[x]");
            }
        }
        let added = new.iter().skip(old.len());
        self.add_items(
            Section::Criteria,
            added
                .map(|new| format!("[{}] {}", if new.is_met { 'x' } else { ' ' }, new.label.text))
                .collect(),
        );
    }

    fn blockers(&mut self) {
        let added = self.after.blockers.iter().skip(self.before.blockers.len());
        self.add_items(Section::Blockers, added.cloned().collect());
    }

    /// Adds list items. If the section ends in a list, they continue it with the same bullet.
    fn add_items(&mut self, section: Section, items: Vec<String>) {
        let text = self.outline.text;
        let last = self.outline.paragraphs(section).pop();
        let lead =
            last.map(|last| (text.slice(last.range.start..last.text_start).trim(), last.range.end));
        let lead = lead.filter(|(bullet, _)| !bullet.is_empty());
        let bullet =
            lead.map(|(bullet, _)| bullet).filter(|bullet| bullet.len() == 1).unwrap_or("-");
        let list =
            items.iter().map(|item| format!("{bullet} {item}")).collect::<Vec<_>>().join(self.eol);
        match lead {
            _ if items.is_empty() => {}
            Some((_, end)) => {
                self.edits.push(Edit::insert(self.line_end(end), format!("{}{list}", self.eol)))
            }
            None => self.add_block(section, &list),
        }
        items.iter().for_each(|item| self.note(section.name(), "", item));
    }

    /// Replaces the section's own paragraphs. Its guidance, comments, samples and subsections stay.
    fn passage(&mut self, section: Section, old: &str, new: &str) {
        if old == new {
            return;
        }
        self.note(section.name(), old, new);
        let text = self.outline.text;
        let paragraphs = self.outline.passage(section);
        let old =
            paragraphs.iter().flat_map(|paragraph| paragraph.text(text).split("<!--").skip(1));
        let comments = old
            .filter_map(|rest| Some(format!("{}<!--{}-->", self.eol, rest.split_once("-->")?.0)));
        let new: String = std::iter::once(new.replace('\n', self.eol)).chain(comments).collect();
        let block = if section == Section::Next { format!("- {new}") } else { new.clone() };
        let end = self.outline.parts(section).next().map(|part| part.end);
        match (paragraphs.first(), end) {
            (Some(first), _) => {
                let start =
                    if section == Section::Next { first.text_start } else { first.range.start };
                self.edits.push(Edit { range: start..first.range.end, text: new });
            }
            (None, Some(end)) => self.edits.push(Edit::insert(end, self.eol.repeat(2) + &block)),
            (None, None) => self.add_block(section, &block),
        }
        self.edits.extend(paragraphs.iter().skip(1).map(|other| text.without(other.range.clone())));
    }

    /// Adds a block at the end of a section. A missing section is created before the next one that
    /// the plan has.
    fn add_block(&mut self, section: Section, block: &str) {
        let text = self.outline.text;
        let gap = self.eol.repeat(2);
        let later = Section::ALL
            .iter()
            .skip(section as usize + 1)
            .find_map(|later| self.outline.parts(*later).next());
        self.edits.push(match (self.outline.parts(section).last(), later) {
            (Some(part), _) => Edit::insert(part.end, format!("{gap}{block}")),
            (None, Some(later)) => {
                Edit::insert(later.start, format!("## {}{gap}{block}{gap}", section.name()))
            }
            (None, None) => {
                let end = self.line_end(text.content.trim_end().len());
                Edit::insert(end, format!("{gap}## {}{gap}{block}", section.name()))
            }
        });
    }

    fn line_end(&self, offset: usize) -> usize {
        let text = self.outline.text;
        text.lines(offset..text.content.len()).next().map_or(offset, |rest| rest.end())
    }
}

/// Finds the field's column. A missing column is added unless the field is incidental.
fn place<'a>(
    field: Field,
    title: &'a str,
    section_table: &SectionTable,
    grid: &mut Grid<'_, 'a>,
) -> Option<usize> {
    section_table.column(field).or_else(|| (!field.is_incidental()).then(|| grid.add_column(title)))
}

pub fn new_table(section: Section, rows: &[Row], eol: &str) -> String {
    let is_filled = |field| rows.iter().any(|row| !row.get(field).is_empty());
    let columns =
        section.columns().iter().filter(|column| column.is_usual() || is_filled(column.field));
    let head = grid::head(columns.clone().map(|column| column.title), eol);
    rows.iter().fold(head, |table, row| {
        table + eol + &grid::row(columns.clone().map(|column| row.get(column.field)))
    })
}

fn name_of(row: &Row) -> String {
    format!("{} {}", row.word(Field::Task), row.word(Field::Agent)).trim_end().to_owned()
}
