//! Edits to a pipe table. They are gathered first, since a new column touches every row.

use super::table::{self, Table};
use super::text::{Edit, Line};

/// What stands in a cell that has no value.
const EMPTY: &str = "-";

pub struct Grid<'t, 'a> {
    table: &'t Table<'a>,
    added: Vec<&'a str>,
    /// The new cells, each with the start of its row's line and its column.
    cells: Vec<(usize, usize, String)>,
    appended: Vec<Vec<(usize, String)>>,
}

impl<'t, 'a> Grid<'t, 'a> {
    pub fn new(table: &'t Table<'a>) -> Self {
        Self { table, added: Vec::new(), cells: Vec::new(), appended: Vec::new() }
    }

    /// The index of a column that is added at the right, once.
    pub fn add_column(&mut self, title: &'a str) -> usize {
        let known = self.added.iter().position(|added| *added == title);
        if known.is_none() {
            self.added.push(title);
        }
        self.table.header.len() + known.unwrap_or(self.added.len() - 1)
    }

    pub fn set(&mut self, row: &Line, column: usize, source: &str) {
        self.cells.push((row.start, column, source.to_owned()));
    }

    pub fn append(&mut self, cells: Vec<(usize, String)>) {
        self.appended.push(cells);
    }

    pub fn into_edits(self, eol: &str) -> Vec<Edit> {
        let Table { header, head: [titles, delimiter], rows } = self.table;
        let new_columns = header.len()..header.len() + self.added.len();
        let mut edits = Vec::new();
        edits.extend(extend(titles, self.added.iter().copied()));
        edits.extend(extend(delimiter, self.added.iter().map(|_| "---")));
        for row in rows {
            let changed = |column| {
                let cell = self.cells.iter().find(|cell| (cell.0, cell.1) == (row.start, column));
                cell.map(|(.., source)| or_empty(source))
            };
            if self.cells.iter().any(|(start, ..)| *start == row.start) {
                let old = table::cells(row).into_iter().take(header.len()).enumerate();
                edits.extend(old.filter_map(|(column, cell)| {
                    Some(Edit { range: cell.range(), text: changed(column)?.to_owned() })
                }));
            }
            edits.extend(extend(
                row,
                new_columns.clone().map(|column| changed(column).unwrap_or(EMPTY)),
            ));
        }
        let last = rows.last().unwrap_or(delimiter);
        for cells in &self.appended {
            let source = |column| {
                cells.iter().find(|(at, _)| *at == column).map_or("", |(_, source)| source)
            };
            let indent = last.content.split_at(last.indent()).0;
            edits.push(Edit::insert(
                last.end(),
                format!("{eol}{indent}{}", row((0..new_columns.end).map(source))),
            ));
        }
        edits
    }
}

/// The two lines that begin a table.
pub fn head<'c>(titles: impl Iterator<Item = &'c str> + Clone, eol: &str) -> String {
    format!("{}{eol}{}", row(titles.clone()), row(titles.map(|_| "---")))
}

pub fn row<'c>(cells: impl Iterator<Item = &'c str>) -> String {
    cells.fold("|".to_owned(), |row, cell| format!("{row} {} |", or_empty(cell)))
}

fn or_empty(source: &str) -> &str {
    if source.is_empty() { EMPTY } else { source }
}

fn extend<'c>(line: &Line, cells: impl ExactSizeIterator<Item = &'c str>) -> Option<Edit> {
    let filled = line.content.trim_end();
    let is_bordered = filled.ends_with('|') && !filled.ends_with("\\|");
    let more = Some(cells).filter(|cells| cells.len() > 0).map(row)?;
    let more = if is_bordered { more.replacen('|', "", 1) } else { format!(" {more}") };
    Some(Edit::insert(line.start + filled.len(), more))
}
