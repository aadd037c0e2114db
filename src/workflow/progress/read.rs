//! Reading a progress file: its tasks, each with its entries in the log.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::header::Header;
use super::markers::markers_in_title;
use super::state::{LastTable, Progress, Row, Sheet, Task};
use super::status::Generation;
use super::tables::{self, Columns, task_tables};
use crate::document::log::Log;
use crate::document::table::{self, Cell, Table};
use crate::document::text::Text;
use crate::document::{Content, Document, prose};
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, quote, suggest};
use crate::work::gate::log;
use crate::work::gate::{Gates, Status, Trail};
use crate::workflow::{IgnoredInEq, MAX_TASKS, TOO_MANY_TASKS};

/// A record that can be read, for a caller that has no use for what is wrong with one.
pub fn parse<'a>(path: &'a str, content: &'a Content) -> Option<(Document<'a>, Progress)> {
    let document = Document::parse(path, content).ok()?;
    let progress = read(&document).ok()?;
    Some((document, progress))
}

pub fn read(document: &Document) -> Result<Progress, Vec<Issue>> {
    let text = &document.text;
    let lines = prose::lines(text, text.whole(), &is_state).map_err(|issue| vec![issue])?;
    let all = table::tables(&lines);
    let tables = task_tables(&all, text).map_err(|issue| vec![issue])?;
    let mut issues = Vec::from_iter(tables::row_as_header(&all, &tables, text));
    let (mut tasks, by_id) = tasks(&tables, text, &mut issues);
    let table_start =
        tables.first().and_then(|(table, _)| table.header.first()).map_or(0, |cell| cell.start);
    let header = Header::read(&lines, table_start, text, &mut issues);
    if !issues.is_empty() {
        return Err(issues);
    }

    let logged = Log::find(document, log::TITLE).range;
    let entries = log::read(
        &lines.into_iter().filter(|line| logged.contains(&line.start)).collect::<Vec<_>>(),
    );
    let mut warnings = entries.warnings(text);
    warnings.extend(tables::unread(&all, text));
    let ends_with_event = entries.read.last().is_some_and(|(id, _)| id.is_none());
    let mut events = Vec::new();
    for (id, entry) in entries.read {
        match id.map(|id| by_id.get(&id.to_lowercase()).and_then(|at| tasks.get_mut(*at))) {
            Some(Some(task)) => task.trail.push(entry),
            // The row was taken out, and its past with it.
            Some(None) => {}
            None => events.push(entry),
        }
    }

    let value =
        |range: &Option<Range<usize>>| range.clone().map(|range| text.slice(range).to_owned());
    let Header { mut plan, design, setup, phase, branch, updated, end } = header;
    let generation =
        tables.first().map_or(Generation::Tasks, |(table, columns)| columns.generation(table));
    if generation == Generation::Checklist {
        plan = plan.or(design);
        tasks.iter_mut().for_each(take_status_from_log);
    }
    Ok(Progress {
        plan: value(&plan).filter(|plan| !is_placeholder(plan)),
        branch: value(&branch).filter(|branch| !is_placeholder(branch)),
        updated: value(&updated),
        setup: value(&setup),
        phase: value(&phase).filter(|phase| !is_placeholder(phase)),
        tasks,
        events,
        source: IgnoredInEq(Sheet {
            generation,
            plan,
            branch,
            updated,
            setup,
            phase,
            header_end: end,
            last_table: tables.last().map(last_table).unwrap_or_default(),
            warnings,
            ends_with_event,
        }),
    })
}

fn last_table(&(table, columns): &(&Table, Columns)) -> LastTable {
    let end = table.rows.last().unwrap_or(&table.head[1]).end();
    LastTable { columns, width: table.header.len(), end }
}

/// A bare cell has one sign for all of a task's open statuses, so the log tells them apart.
fn take_status_from_log(task: &mut Task) {
    if task.status == Status::InProgress {
        task.status =
            task.trail.logged_status().filter(|logged| logged.is_open()).unwrap_or(task.status);
    }
}

fn is_state(line: &str) -> bool {
    line.starts_with('|') || log::may_hold_entry(line)
}

/// The tasks in file order, and each one's index by its id in lower case.
fn tasks(
    tables: &[(&Table, Columns)],
    text: &Text,
    issues: &mut Vec<Issue>,
) -> (Vec<Task>, FxHashMap<String, usize>) {
    let (mut tasks, mut by_id) = (Vec::<Task>::new(), FxHashMap::default());
    // Most rows spell their status as the one above does.
    let mut above = ("", None);
    let rows = tables
        .iter()
        .flat_map(|(table, columns)| table.rows.iter().map(move |row| (*table, columns, row)));
    for (number, (table, columns, row)) in (1..).zip(rows) {
        if number > MAX_TASKS {
            issues.push(text.issue(row.start, Rule::LimitExceeded, TOO_MANY_TASKS));
            break;
        }
        let cells = table::cells(row);
        if cells.len() != table.header.len() {
            issues.push(table::uneven_row(text, row, cells.len(), table.header.len()));
            continue;
        }
        let spelt = cells.get(columns.status).map_or("", |cell| cell.source);
        if spelt != above.0 {
            above = (spelt, super::status::in_cell(spelt));
        }
        let mut task = match task(&cells, columns, above.1, number, text) {
            Ok(task) => task,
            Err(issue) => {
                issues.push(issue);
                continue;
            }
        };
        // Rows that were added late are often all numbered with a dash.
        if is_placeholder(&task.id)
            && (task.id.is_empty() || by_id.contains_key(&task.id.to_lowercase()))
        {
            task.id = format!("row{number}");
        }
        if let Some(first) =
            by_id.insert(task.id.to_lowercase(), tasks.len()).and_then(|at| tasks.get(at))
        {
            let line = text.issue(first.offset(), Rule::DuplicateTask, "").line;
            let message = format!(
                "the id {} is also on line {line}, so a change could reach the wrong row",
                quote(&task.id)
            );
            issues.push(text.issue(row.start, Rule::DuplicateTask, message));
        }
        tasks.push(task);
    }
    (tasks, by_id)
}

fn task(
    cells: &[Cell],
    columns: &Columns,
    status: Option<Status>,
    number: usize,
    text: &Text,
) -> Result<Task, Issue> {
    let cell = |at: usize| cells.get(at).copied().unwrap_or(Cell { start: 0, source: "" });
    let (spelt, commit) = (cell(columns.status), columns.commit.map(cell));
    let status = status.ok_or_else(|| {
        let legal =
            suggest(spelt.source.trim_start_matches(|c: char| !c.is_alphabetic()), &Status::NAMES);
        text.issue(
            spelt.start,
            Rule::InvalidValue,
            format!("{} is no status; {legal}", quote(spelt.source)),
        )
    })?;
    let words = columns
        .gates
        .into_iter()
        .flat_map(|at| cell(at).source.split(|c: char| !c.is_alphabetic()));
    let named = words.clone().filter_map(Gates::named).reduce(|all, more| all | more);
    let markers: Vec<_> = cells.iter().flat_map(|cell| markers_in_title(cell.source)).collect();
    let has_unknown_gate = markers.iter().any(|marker| marker.is_unknown())
        || words.into_iter().any(Gates::is_misspelt);
    let failure = cells.iter().filter(|_| status == Status::Failed).find_map(|cell| {
        let (_, reason) =
            cell.source.split_once("Failed:").or(cell.source.split_once("failed:"))?;
        Some(reason.trim().to_owned())
    });
    Ok(Task {
        id: columns.id.map_or_else(
            || number.to_string(),
            |at| cell(at).bare().trim_end_matches('.').to_owned(),
        ),
        title: cell(columns.title).text(),
        status,
        commit: commit.map(|cell| cell.source.to_owned()),
        trail: Trail::default(),
        source: IgnoredInEq(Row {
            status: spelt.range(),
            commit: commit.as_ref().map(Cell::range),
            markers,
            has_unknown_gate,
            column: named,
            failure,
        }),
    })
}
