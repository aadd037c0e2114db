//! Pipe tables, with the place of every cell.
//!
//! This is more patient than GFM, which ends a table at a blank line and drops surplus cells. Here
//! a row that has come loose still belongs to the table above it, and keeps all its cells.

use std::ops::Range;

use super::text::{Line, Text};
use crate::issue::{Issue, Rule};
use crate::words;

pub struct Table<'a> {
    pub header: Vec<Cell<'a>>,
    /// The header's line, and the dashes under it.
    pub head: [Line<'a>; 2],
    pub rows: Vec<Line<'a>>,
}

/// A cell's source, without its padding.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub start: usize,
    pub source: &'a str,
}

/// The tables among these lines. The caller has left out what is not prose.
pub fn tables<'a>(lines: &[Line<'a>]) -> Vec<Table<'a>> {
    let mut tables: Vec<Table> = Vec::new();
    let mut lines = lines.iter().filter(|line| !line.is_blank()).peekable();
    let mut end = None;
    while let Some(line) = lines.next() {
        if !line.content.contains('|') {
            continue;
        }
        // Under a row, a line of dashes is a row that says nothing.
        if let Some(delimiter) = lines.next_if(|next| end != Some(line.start) && is_delimiter(next))
        {
            tables.push(Table { header: cells(line), head: [*line, *delimiter], rows: Vec::new() });
            end = Some(delimiter.next);
        } else if let Some(table) = tables.last_mut()
            && (end == Some(line.start) || table.takes_loose(line))
        {
            table.rows.push(*line);
            end = Some(line.next);
        }
    }
    tables
}

impl Table<'_> {
    /// The first column with one of these names, whatever its case or emphasis.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let has =
            |name: &str| self.header.iter().position(|cell| cell.bare().eq_ignore_ascii_case(name));
        names.iter().find_map(|name| has(name))
    }

    fn takes_loose(&self, line: &Line) -> bool {
        let start = line.content.trim_start();
        let is_id = |cell: &Cell| {
            let digit = cell.source.find(|c: char| c.is_ascii_digit());
            digit.is_some_and(|at| at == 0 || !cell.source.contains(' '))
        };
        start.starts_with('|') || {
            let cells = cells(line);
            cells.len() == self.header.len() && cells.first().is_some_and(is_id)
        }
    }
}

impl<'a> Cell<'a> {
    fn within(padded: &'a str, start: usize) -> Self {
        let (rest, source) = match padded.as_bytes() {
            [b' ', b'!'..=b'~', .., b'!'..=b'~', b' '] | [b' ', b'!'..=b'~', b' '] => {
                (padded.len() - 1, padded.get(1..padded.len() - 1).unwrap_or_default())
            }
            _ => (padded.trim_start().len(), padded.trim()),
        };
        // What is written into an empty cell goes after its first space.
        let lead = if source.is_empty() {
            usize::from(padded.starts_with(' '))
        } else {
            padded.len() - rest
        };
        Self { start: start + lead, source }
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.source.len()
    }

    pub fn text(&self) -> String {
        if self.source.contains('|') {
            self.source.replace("\\|", "|")
        } else {
            self.source.to_owned()
        }
    }

    /// The source without emphasis or backticks around it.
    pub fn bare(&self) -> &'a str {
        words::strip(self.source, b"*_` ")
    }
}

pub fn cells<'a>(line: &Line<'a>) -> Vec<Cell<'a>> {
    let (mut cells, mut start, mut previous) = (Vec::with_capacity(8), 0, b' ');
    let mut close = |end: usize| {
        let padded = line.content.get(start..end).unwrap_or_default();
        cells.push(Cell::within(padded, line.start + start));
        start = end + 1;
    };
    for (at, byte) in line.content.as_bytes().iter().enumerate() {
        if *byte == b'|' && previous != b'\\' {
            close(at);
        }
        previous = *byte;
    }
    close(line.content.len());
    cells.pop_if(|last| last.source.is_empty());
    if cells.first().is_some_and(|first| first.source.is_empty()) {
        cells.remove(0);
    }
    cells
}

pub fn uneven_row(text: &Text, row: &Line, cells: usize, columns: usize) -> Issue {
    let message = format!(
        "this row has {cells} cells and its table {columns} columns, so its status could be misread; write a `|` in text as `\\|`"
    );
    text.issue(row.start, Rule::CellCount, message)
}

/// A text as it can stand in a cell. Parsers agree on a `|` only after an odd number of backslashes.
pub fn escape(text: &str) -> String {
    let (mut escaped, mut is_after_odd) = (String::with_capacity(text.len()), false);
    for c in text.chars() {
        if c == '|' && !is_after_odd {
            escaped.push('\\');
        }
        escaped.push(c);
        is_after_odd = c == '\\' && !is_after_odd;
    }
    escaped
}

fn is_delimiter(line: &Line) -> bool {
    let is_part = |c: char| matches!(c, '|' | '-' | ':') || c.is_whitespace();
    line.content.chars().all(is_part) && line.content.contains('|') && line.content.contains('-')
}
