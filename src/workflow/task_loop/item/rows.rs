//! Tasks as they are written: the rows of a plan's tables, or the boxes of a bug's checklist.

use rustc_hash::FxHashSet;

use super::boxes::boxes;
use super::task::{Task, references};
use crate::document::markdown;
use crate::document::table::{self, Cell, Table};
use crate::document::text::{Line, Text};
use crate::graph::cell;
use crate::graph::paths::Scope;
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, quote, spells};
use crate::workflow::task_loop::ledger::event::{task_id, task_ids, tokens};

const ID: &[&str] = &["Task ID", "ID"];
const TASK: &[&str] = &["Task"];
const DEPENDENCIES: &[&str] = &["Dependencies", "Depends on", "Depends", "Deps"];

/// A task before its dependencies are looked up.
pub struct Row {
    pub offset: usize,
    pub task: Task,
    pub needs: Vec<String>,
}

pub fn in_breakdown(lines: &[Line], text: &Text) -> (Vec<Row>, Vec<Issue>) {
    let mut rows = Vec::new();
    let mut issues = Vec::new();
    let mut unread = Vec::new();
    for table in table::tables(&breakdown(lines)) {
        if !lists_tasks(&table) {
            unread.extend(table.rows);
            continue;
        }
        issues.extend(unnamed_dependencies(&table, text));
        for line in &table.rows {
            match row(text, &table, line) {
                Ok(row) => rows.push(row),
                Err(issue) => issues.push(issue),
            }
        }
    }
    if issues.is_empty() && !rows.is_empty() {
        issues.extend(left_out(&unread, &rows, text));
    }
    (rows, issues)
}

pub fn in_checklist(text: &Text) -> (Vec<Row>, Vec<Issue>) {
    let mut rows = Vec::new();
    let mut issues = Vec::new();
    for item in boxes(text) {
        let Some(id) = item.task else {
            let message = "this numbered task has no id, so it would never be done; write TASK-<n>";
            if item.is_numbered {
                issues.push(text.issue(item.mark, Rule::InvalidValue, message));
            }
            continue;
        };
        let has_test_writer =
            tokens(item.text).any(|word| word.to_lowercase().contains("regression"));
        let task = Task { has_test_writer, ..Task::new(id, item.text) };
        rows.push(Row { offset: item.mark, task, needs: Vec::new() });
    }
    (rows, issues)
}

/// The lines of every Task Breakdown section, or all the lines if there is no such heading.
fn breakdown<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut within = Vec::new();
    let mut open = None;
    let mut is_found = false;
    for line in lines {
        if let Some((level, title)) = markdown::heading(line.content) {
            let title = title.trim_start_matches(|c: char| !c.is_alphabetic());
            open = open.filter(|own| *own < level);
            open = open.or(spells(title, "Task Breakdown").then_some(level));
            is_found |= open.is_some();
        }
        within.extend(open.map(|_| *line));
    }
    if is_found { within } else { lines.to_vec() }
}

fn column(table: &Table, names: &[&str]) -> Option<usize> {
    table.header.iter().position(|title| names.iter().any(|name| spells(title.source, name)))
}

fn lists_tasks(table: &Table) -> bool {
    column(table, ID).or(column(table, TASK)).is_some()
        && table.rows.iter().any(|row| task_ids(row.content).next().is_some())
}

/// Reports a task that appears only in a table that is not read as tasks.
fn left_out(unread: &[Line], rows: &[Row], text: &Text) -> Option<Issue> {
    let known: FxHashSet<_> = rows.iter().map(|row| row.task.id.as_str()).collect();
    unread.iter().find_map(|line| {
        let id = task_id(table::cells(line).first()?.source)?;
        let message = format!("{id} would never be done: its table has no column named Task");
        (!known.contains(id.as_str())).then(|| text.issue(line.start, Rule::TableMissing, message))
    })
}

/// Without a column for dependencies, another that holds only ids is most likely that column.
fn unnamed_dependencies(table: &Table, text: &Text) -> Option<Issue> {
    if column(table, DEPENDENCIES).is_some() {
        return None;
    }
    let own = [column(table, ID), column(table, TASK)];
    let has_only_ids = |cell: &Cell| {
        task_ids(cell.source).next().is_some()
            && tokens(cell.source).all(|word| task_id(word).is_some())
    };
    let mut cells = table.rows.iter().flat_map(|row| table::cells(row).into_iter().enumerate());
    let (at, _) = cells.find(|(at, cell)| !own.contains(&Some(*at)) && has_only_ids(cell))?;
    let title = table.header.get(at)?;
    let message = format!(
        "the column {} names tasks and is not read; call it Dependencies, or add that column",
        quote(title.source)
    );
    Some(text.issue(title.start, Rule::UnknownDependency, message))
}

fn row(text: &Text, table: &Table, line: &Line) -> Result<Row, Issue> {
    let cells = table::cells(line);
    if cells.len() != table.header.len() {
        return Err(table::uneven_row(text, line, cells.len(), table.header.len()));
    }
    let cell = |names: &[&str]| {
        column(table, names).and_then(|at| cells.get(at)).map(Cell::text).unwrap_or_default()
    };
    let written = [cell(ID), cell(TASK)];
    let id = written.iter().find_map(|id| task_id(id)).ok_or_else(|| {
        let message = format!(
            "{} is no task's id; the ledger names tasks as TASK-001",
            quote(&written.concat())
        );
        text.issue(line.start, Rule::InvalidValue, message)
    })?;
    let dependencies = cell(DEPENDENCIES);
    let needs = needs(&dependencies).ok_or_else(|| {
        let message = format!(
            "{id} needs {}, which is no list of tasks; write each as TASK-<n>, or `-` for none",
            quote(&dependencies)
        );
        text.issue(line.start, Rule::UnknownDependency, message)
    })?;
    let task = Task {
        expected_output: cell(&["Expected output"]),
        refs: references(&cell(&["FR / UC references", "References", "Refs"])).collect(),
        files: files(&cell(&["Files"])),
        ..Task::new(id, &cell(&["Description"]))
    };
    Ok(Row { offset: line.start, task, needs })
}

/// Reads the ids in a cell. Returns `None` if the cell means more than the ids that it spells out,
/// as a range does.
fn needs(cell: &str) -> Option<Vec<String>> {
    let is_range = |item: &str| {
        task_ids(item).nth(1).is_some()
            && (item.contains("..")
                || item.contains(['…', '–', '—', '~'])
                || tokens(item).any(|word| ["-", "to", "through"].contains(&word)))
    };
    let is_half_an_id = |word: &str| {
        let number = word.to_ascii_lowercase().replace("task", "").replace('-', "");
        number.parse::<u64>().is_ok() && task_id(word).is_none()
    };
    // What stands in brackets is a remark.
    let mut plain = cell.split(')').filter_map(|part| part.split('(').next());
    let is_doubtful = plain
        .any(|part| part.split([',', ';', '<']).any(is_range) || tokens(part).any(is_half_an_id));
    let mut seen = FxHashSet::default();
    let needs: Vec<_> = task_ids(cell).filter(|need| seen.insert(need.clone())).collect();
    let is_read = !needs.is_empty() || is_placeholder(cell.trim_matches(['`', '*', '_']));
    (is_read && !is_doubtful).then_some(needs)
}

/// Reads a Files cell. A task of a loop always writes, so a cell with no path leaves its scope
/// unknown.
fn files(written: &str) -> Scope {
    match cell::scope(&written.replace("<br>", ",")) {
        Scope::Paths(patterns) if patterns.is_empty() || is_placeholder(written) => Scope::Unknown,
        scope => scope,
    }
}
