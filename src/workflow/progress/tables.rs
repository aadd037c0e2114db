//! Which of a progress file's tables have its tasks, and in which columns.

use super::status::Generation;
use crate::document::table::{self, Cell, Table};
use crate::document::text::{Line, Text};
use crate::issue::{Issue, Rule};
use crate::work::gate::Status;

#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub id: Option<usize>,
    pub status: usize,
    pub title: usize,
    pub commit: Option<usize>,
    pub gates: Option<usize>,
}

impl Columns {
    /// With `is_guess`, any column may hold the titles.
    pub fn of(table: &Table, is_guess: bool) -> Option<Self> {
        let id = table.column(&["#", "id", "no", "no.", "r#", "task #", "task id"]);
        let (status, commit) =
            (table.column(&["status", "done"])?, table.column(&["commit", "commits"]));
        let other = || {
            (0..table.header.len()).find(|at| {
                is_guess && id.is_some() && ![id, Some(status), commit].contains(&Some(*at))
            })
        };
        let title = table.column(&["task", "requirement"]).or_else(other)?;
        let gates = table.column(&["checkpoints", "checkpoint", "per-req ceremony"]);
        Some(Self { id, status, title, commit, gates })
    }

    pub fn generation(&self, table: &Table) -> Generation {
        let has_its_words = |row: &Line| {
            ["tests-review", "complete-review"].iter().any(|word| row.content.contains(word))
        };
        if table.column(&["done"]) == Some(self.status) {
            Generation::Checklist
        } else if table.column(&["requirement"]) == Some(self.title)
            || table.rows.iter().any(has_its_words)
        {
            Generation::Requirements
        } else {
            Generation::Tasks
        }
    }
}

/// Every table with a status and a Task or Requirement column, else the only one with a `#` and a status.
pub fn task_tables<'t, 'a>(
    tables: &'t [Table<'a>],
    text: &Text,
) -> Result<Vec<(&'t Table<'a>, Columns)>, Issue> {
    let with = |is_guess| -> Vec<_> {
        tables.iter().filter_map(|table| Some((table, Columns::of(table, is_guess)?))).collect()
    };
    let (named, guessed) = (with(false), with(true));
    let start = |table: &Table| table.header.first().map_or(0, |cell| cell.start);
    match (named.is_empty(), guessed.as_slice()) {
        (false, _) => Ok(named),
        (true, [_]) => Ok(guessed),
        (true, []) => {
            let message = "there is no table of tasks: it needs a row `| # | Status | Task | Commit |` and a row of dashes under it";
            Err(text.issue(tables.first().map_or(0, start), Rule::TableMissing, message))
        }
        (true, [_, (second, _), ..]) => {
            let message =
                "two tables could be the tasks; name the title column of the right one Task";
            Err(text.issue(start(second), Rule::TableMissing, message))
        }
    }
}

/// A line of dashes under a loose row makes a new table of it, which would hide that task.
pub fn row_as_header(all: &[Table], read: &[(&Table, Columns)], text: &Text) -> Option<Issue> {
    let (tasks, columns) = read.first()?;
    let is_row = |cells: &[Cell]| {
        let id = cells.get(columns.id.unwrap_or(columns.title));
        cells.len() == tasks.header.len()
            && id.is_some_and(|id| id.source.contains(|c: char| c.is_ascii_digit()))
            && has_status(cells, columns)
    };
    let table = all.iter().find(|table| is_row(&table.header))?;
    let message =
        "the dashes under this task's row make it the header of another table; take them out";
    Some(text.issue(table.head[0].start, Rule::TableMissing, message))
}

/// A warning for each table that looks like more tasks, beside those that have a Task column.
pub fn unread(all: &[Table], text: &Text) -> Vec<Issue> {
    let is_named = |table: &Table| Columns::of(table, false).is_some();
    let looks_like_tasks = |table: &&Table| {
        let columns =
            if is_named(table) || table.rows.is_empty() { None } else { Columns::of(table, true) };
        columns.is_some_and(|own| table.rows.iter().all(|row| has_status(&table::cells(row), &own)))
    };
    let message = "this table is not read; if its rows are tasks, name its title column Task";
    let warn =
        |table: &Table| text.issue(table.head[0].start, Rule::TableMissing, message).warning();
    if all.iter().any(is_named) {
        all.iter().filter(looks_like_tasks).map(warn).collect()
    } else {
        Vec::new()
    }
}

fn has_status(cells: &[Cell], columns: &Columns) -> bool {
    status_in(cells, columns).is_some()
}

pub fn status_in(cells: &[Cell], columns: &Columns) -> Option<Status> {
    super::status::in_cell(cells.get(columns.status)?.source)
}
