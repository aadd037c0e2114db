//! Reading a progress file: its header lines, its tables of tasks and its log.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::gates::{Gates, markers_in_title};
use super::log;
use super::state::{Progress, Row, Sheet, Task};
use super::status::{Generation, Status};
use crate::document::log::Log;
use crate::document::markdown::{heading, list_item};
use crate::document::table::{self, Cell, Table};
use crate::document::text::{Line, Text};
use crate::document::{Content, Document, prose};
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, quote, suggest};
use crate::workflow::{Incidental, MAX_TASKS};

/// A record that can be read, for a caller that has no use for what is wrong with one.
pub fn parse<'a>(path: &'a str, content: &'a Content) -> Option<(Document<'a>, Progress)> {
    let document = Document::parse(path, content).ok()?;
    let progress = read(&document).ok()?;
    Some((document, progress))
}

pub fn read(document: &Document) -> Result<Progress, Vec<Issue>> {
    let text = &document.text;
    let lines = prose::lines(text, text.whole(), &is_state).map_err(|issue| vec![issue])?;
    let tables = table::tables(&lines);
    let tables = task_tables(&tables, text).map_err(|issue| vec![issue])?;
    let mut issues = Vec::new();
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
    let mut events = Vec::new();
    for (id, entry) in entries.read {
        match id.map(|id| by_id.get(&id.to_lowercase()).and_then(|at| tasks.get_mut(*at))) {
            Some(Some(task)) => task.trail.push(entry),
            // The row was taken out, and its past with it.
            Some(None) => {}
            None => events.push(entry),
        }
    }
    let message = "this line is not one that the tool wrote, so it approves and undoes nothing";
    let warnings =
        entries.unreadable.iter().map(|at| text.issue(*at, Rule::LogUnreadable, message).warning());

    let value =
        |range: &Option<Range<usize>>| range.clone().map(|range| text.slice(range).to_owned());
    let Header { plan, branch, updated, end } = header;
    let generation =
        tables.first().map_or(Generation::Tasks, |(table, columns)| columns.generation(table));
    Ok(Progress {
        plan: value(&plan).filter(|plan| !is_placeholder(plan)),
        branch: value(&branch).filter(|branch| !is_placeholder(branch)),
        updated: value(&updated),
        tasks,
        events,
        source: Incidental(Sheet {
            generation,
            plan,
            branch,
            updated,
            header_end: end,
            warnings: warnings.collect(),
        }),
    })
}

fn is_state(line: &str) -> bool {
    line.starts_with('|')
        || heading(line).is_some_and(|(_, title)| title.eq_ignore_ascii_case(log::TITLE))
        || (line.starts_with("- ") && line.contains(" task "))
}

#[derive(Clone, Copy)]
pub struct Columns {
    pub id: Option<usize>,
    pub status: usize,
    pub title: usize,
    pub commit: Option<usize>,
    gates: Option<usize>,
}

impl Columns {
    /// With `is_guess`, any column may hold the titles.
    fn of(table: &Table, is_guess: bool) -> Option<Self> {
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
            issues.push(text.issue(row.start, Rule::LimitExceeded, "there are over 100,000 tasks"));
            break;
        }
        let cells = table::cells(row);
        if cells.len() != table.header.len() {
            issues.push(table::uneven_row(text, row, cells.len(), table.header.len()));
            continue;
        }
        let spelt = cells.get(columns.status).map_or("", |cell| cell.source);
        if spelt != above.0 {
            above = (spelt, Status::in_cell(spelt));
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
    let named = columns.gates.and_then(|at| {
        let words = cell(at).source.split(|c: char| !c.is_alphabetic());
        words.filter_map(Gates::named).reduce(|all, more| all | more)
    });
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
        trail: Vec::new(),
        source: Incidental(Row {
            status: spelt.range(),
            commit: commit.as_ref().map(Cell::range),
            markers: cells.iter().flat_map(|cell| markers_in_title(cell.source)).collect(),
            column: named,
            failure,
        }),
    })
}

/// Where the values of the `Key: value` lines are.
#[derive(Default)]
pub struct Header {
    pub plan: Option<Range<usize>>,
    pub branch: Option<Range<usize>>,
    updated: Option<Range<usize>>,
    end: Option<usize>,
}

impl Header {
    pub fn read(lines: &[Line], table_start: usize, text: &Text, issues: &mut Vec<Issue>) -> Self {
        let mut header = Self::default();
        for line in lines.iter().filter(|line| line.content.as_bytes().contains(&b':')) {
            let is_above = line.end() < table_start;
            let content = line.content.trim();
            let item = list_item(content).filter(|_| is_above);
            let Some((key, value)) = item.map_or(content, |item| item.text).split_once(':') else {
                continue;
            };
            let value = if key.starts_with(['*', '_']) {
                value.trim_start_matches(['*', '_'])
            } else {
                value
            }
            .trim_start();
            let (slot, (lead, meant)) =
                match key.trim_matches(['*', '_', ' ']).to_ascii_lowercase().as_str() {
                    "plan" if is_above || value.contains(".md") => {
                        (&mut header.plan, path_in(value))
                    }
                    "branch" if is_above => (&mut header.branch, word_in(value)),
                    "last updated" => (&mut header.updated, (0, value)),
                    _ => continue,
                };
            let start = line.start + line.content.trim_end().len() - value.len() + lead;
            match slot {
                None => *slot = Some(start..start + meant.len()),
                Some(first) if is_above && text.slice(first.clone()) != meant => {
                    let message = format!("{} stands twice, with different values", quote(key));
                    issues.push(text.issue(line.start, Rule::DuplicateKey, message));
                }
                Some(_) => {}
            }
            header.end = if is_above { Some(line.end()) } else { header.end };
        }
        header
    }
}

/// The path in a value that may be a link or a code span, or have a remark after it, and its offset.
pub fn path_in(value: &str) -> (usize, &str) {
    let between = |open: &str, close: char| {
        let (before, rest) = value.split_once(open)?;
        Some((before.len() + open.len(), rest.split_once(close)?.0))
    };
    let enclosed = match value.chars().next() {
        Some('[') => between("](", ')'),
        Some(mark @ ('`' | '"' | '\'')) => between(&mark.to_string(), mark),
        _ => None,
    };
    let up_to_extension = || Some((0, value.get(..value.find(".md")? + ".md".len())?));
    enclosed.or_else(up_to_extension).unwrap_or_else(|| word_in(value))
}

fn word_in(value: &str) -> (usize, &str) {
    let rest = value.trim_start_matches('`');
    (value.len() - rest.len(), rest.split(['`', ' ', '\t']).next().unwrap_or_default())
}
