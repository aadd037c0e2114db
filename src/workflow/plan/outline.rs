//! Where a plan's sections, tables and paragraphs stand in its text.

use super::schema::{Field, Section};
use super::values::checkbox;
use crate::document::Document;
use crate::document::markdown::{heading, list_item};
use crate::document::prose::{self, Paragraph};
use crate::document::table::{self, Cell, Table};
use crate::document::text::{Line, Text};
use crate::issue::Issue;
use crate::words::is_dash;
use crate::words::is_placeholder;

pub struct Outline<'d, 'a> {
    pub text: &'d Text<'a>,
    parts: Vec<Part<'a>>,
}

/// A heading and the text under it. Each subheading of a section starts another part.
pub struct Part<'a> {
    pub section: Option<Section>,
    pub start: usize,
    /// The level of the heading of the section that this part belongs to.
    level: usize,
    pub lines: Vec<Line<'a>>,
    /// The end of its last line that is neither blank nor a rule.
    pub end: usize,
}

/// A table that has its section's essential columns.
pub struct SectionTable<'a> {
    pub table: Table<'a>,
    section: Section,
    pub columns: Vec<(Field, usize)>,
}

/// An acceptance criterion.
pub struct Checkbox<'a> {
    pub offset: usize,
    pub is_ticked: bool,
    pub label: &'a str,
}

impl<'d, 'a> Outline<'d, 'a> {
    pub fn of(document: &'d Document<'a>) -> Result<Self, Issue> {
        let text = &document.text;
        let body = document.body_range();
        let has_next_heading = document.body().contains("# Next Steps");
        let mut parts = vec![Part::new(None, body.start, 1)];
        let mut lines = prose::lines(text, body.clone(), &is_state)?.into_iter().peekable();
        while let Some(line) = lines.next() {
            let underlined = lines.peek().and_then(|next| underlined(&line, next));
            let current = parts
                .last()
                .filter(|part| part.section.is_some())
                .map_or(usize::MAX, |part| part.level);
            match (opens(line.content).or(underlined), after_label(&line), parts.last_mut()) {
                (Some((level, section)), ..) if section.is_some() || level <= current => {
                    let rule = lines.next_if(|_| underlined.is_some());
                    parts.push(Part {
                        end: rule.unwrap_or(line).end(),
                        ..Part::new(section, line.start, level)
                    });
                }
                (Some(_), _, Some(part)) => {
                    let subsection = Part::new(part.section, line.start, part.level);
                    parts.push(subsection);
                }
                (None, Some(rest), _) if !has_next_heading => {
                    let part = Part::new(Some(Section::Next), line.start, usize::MAX);
                    parts.push(Part { lines: vec![rest], ..part });
                }
                (None, _, Some(part)) => part.lines.push(line),
                _ => {}
            }
        }
        let ends: Vec<_> = parts.iter().skip(1).map(|next| next.start).chain([body.end]).collect();
        for (part, end) in parts.iter_mut().zip(ends) {
            let filled =
                text.lines(part.start..end).filter(|line| !prose::is_rule_or_blank(line.content));
            part.end = filled.last().map_or(0, |line| line.end()).max(part.end);
        }
        Ok(Self { text, parts })
    }

    pub fn parts(&self, section: Section) -> impl Iterator<Item = &Part<'a>> {
        self.parts.iter().filter(move |part| part.section == Some(section))
    }

    pub fn section_tables(&self, section: Section) -> Vec<SectionTable<'a>> {
        let has_section = self.parts(section).next().is_some();
        // A table of tasks or of attempts is recognised by its columns, whatever heading it is
        // under.
        let belongs = |part: &Part, section_table: &SectionTable| match section {
            _ if part.section == Some(section) => true,
            Section::Checklist => {
                let is_plain = section_table.column(Field::Deps).is_some()
                    || (!has_section && part.section.is_none());
                is_plain && columns(&section_table.table, Section::Registry).is_none()
            }
            _ => section == Section::Registry,
        };
        let parts =
            self.parts.iter().filter(|part| section.is_state() || part.section == Some(section));
        parts
            .flat_map(|part| {
                part.section_tables(section)
                    .into_iter()
                    .filter(|section_table| belongs(part, section_table))
            })
            .collect()
    }

    /// The section's paragraphs, without the template's guidance, which is in italics.
    pub fn paragraphs(&self, section: Section) -> Vec<Paragraph> {
        self.parts(section).flat_map(|part| part.paragraphs(self.text)).collect()
    }

    /// The section's paragraphs before its first subheading. This is the text that a write
    /// replaces.
    pub fn passage(&self, section: Section) -> Vec<Paragraph> {
        self.parts(section).take(1).flat_map(|part| part.paragraphs(self.text)).collect()
    }

    pub fn all_paragraphs(&self) -> impl Iterator<Item = Paragraph> {
        self.parts.iter().flat_map(|part| part.paragraphs(self.text))
    }

    pub fn checkboxes(&self, section: Section) -> Vec<Checkbox<'a>> {
        let read = |paragraph: Paragraph| {
            let (mark, label) = paragraph.text(self.text).split_at_checked("[ ]".len())?;
            if !mark.starts_with('[') {
                return None;
            }
            let is_ticked = checkbox(mark)?;
            Some(Checkbox { offset: paragraph.text_start, is_ticked, label: label.trim() })
        };
        let boxes = self.paragraphs(section).into_iter().filter_map(read);
        boxes.filter(|one| !one.label.is_empty() && !prose::is_italic(one.label)).collect()
    }
}

impl<'a> Part<'a> {
    fn new(section: Option<Section>, start: usize, level: usize) -> Self {
        Self { section, start, level, lines: Vec::new(), end: start }
    }

    fn paragraphs(&self, text: &Text) -> Vec<Paragraph> {
        let mut paragraphs = prose::paragraphs(&self.lines);
        paragraphs.retain(|paragraph| !prose::is_italic(paragraph.text(text)));
        paragraphs
    }

    fn section_tables(&self, section: Section) -> Vec<SectionTable<'a>> {
        let bind = |table: Table<'a>| {
            Some(SectionTable { columns: columns(&table, section)?, section, table })
        };
        table::tables(&self.lines).into_iter().filter_map(bind).collect()
    }
}

/// Where a table has a section's columns, if it has the essential ones.
pub fn columns(table: &Table, section: Section) -> Option<Vec<(Field, usize)>> {
    let titles: Vec<_> = table.header.iter().map(Cell::bare).collect();
    let found: Vec<_> = section
        .columns()
        .iter()
        .filter_map(|column| Some((column.field, column.among(&titles)?)))
        .collect();
    section
        .essentials()
        .iter()
        .all(|field| found.iter().any(|(own, _)| own == field))
        .then_some(found)
}

impl<'a> SectionTable<'a> {
    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns.iter().find(|(own, _)| *own == field).map(|(_, at)| *at)
    }

    /// The place and the title of each column that the tool does not read.
    pub fn unread_columns(&self) -> impl Iterator<Item = (usize, &Cell<'a>)> + Clone {
        let is_read = |at: usize| self.columns.iter().any(|(_, known)| *known == at);
        self.table.header.iter().enumerate().filter(move |(at, _)| !is_read(*at))
    }

    /// The rows that are data, with their cells.
    pub fn rows(&self) -> impl Iterator<Item = (&Line<'a>, Vec<Cell<'a>>)> {
        let rows = self.table.rows.iter().map(|line| (line, table::cells(line)));
        rows.filter(|(_, cells)| !self.is_sample(cells) && !self.is_empty(cells))
    }

    /// Whether the row is a template's sample: the cell that names it and at least one more are in
    /// italics.
    fn is_sample(&self, cells: &[Cell]) -> bool {
        let name =
            self.section.essentials().first().and_then(|field| cells.get(self.column(*field)?));
        let is_italic = |cell: &Cell| prose::is_italic(cell.source);
        name.is_some_and(is_italic) && cells.iter().filter(|cell| is_italic(cell)).count() > 1
    }

    /// Whether the row only says that there is nothing, as
    /// `| None | - | - | No sub-agent was used |` does.
    fn is_empty(&self, cells: &[Cell]) -> bool {
        let says_nothing = |field: &Field| {
            let cell = self.column(*field).and_then(|at| cells.get(at));
            cell.is_none_or(|cell| is_placeholder(cell.bare()))
        };
        let filled = cells.iter().filter(|cell| !is_dash(cell.source)).count();
        self.section.essentials().iter().all(says_nothing)
            && (self.section == Section::Registry || filled < 2)
    }
}

/// Whether a line could be a box, a row or a section's title, which no broken fence may hide.
fn is_state(line: &str) -> bool {
    let line = line.trim_start_matches(['>', ' ', '\t']);
    let item = list_item(line).map_or(line, |item| item.text);
    let is_box = item.starts_with('[') && item.get(.."[ ]".len()).and_then(checkbox).is_some();
    // A table may leave out the pipes at its edges.
    let is_row = line.starts_with('|')
        || line.matches(" | ").count() > 1
        || (line.contains('|') && ["[ ]", "[x]", "[X]"].iter().any(|mark| line.contains(mark)));
    let section = match opens(line) {
        Some((_, section)) => section,
        None => Section::titled(line),
    };
    is_box || is_row || section.is_some()
}

fn opens(line: &str) -> Option<(usize, Option<Section>)> {
    // The plan's own title may begin with any words.
    heading(line).map(|(level, title)| {
        let section = if title.ends_with(" - Plan") { None } else { Section::titled(title) };
        (level, section)
    })
}

/// Reads an underlined heading. Only a known title counts, since a rule under a sentence looks the
/// same.
fn underlined(line: &Line, next: &Line) -> Option<(usize, Option<Section>)> {
    let marks = next.content.trim();
    let level = ['=', '-']
        .into_iter()
        .position(|mark| !marks.is_empty() && marks.chars().all(|c| c == mark))?;
    Some((level + 1, Some(Section::titled(line.content)?)))
}

/// What follows `**Next Steps:**`, which some plans have in place of the heading.
fn after_label<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    let content = ["**Next Steps:**", "**Next Steps**:"]
        .iter()
        .find_map(|label| line.content.strip_prefix(label))?;
    Some(Line { start: line.end() - content.len(), content, next: line.next })
}
