//! A column that the tool does not read, and that names tasks. Those may be dependencies, and tasks
//! that need each other would then be run together.

use rustc_hash::FxHashSet;

use super::outline::SectionTable;
use super::schema::Field;
use crate::document::table::Cell;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, quote};

/// The words that may stand among the ids in a list of dependencies.
const JOINERS: [&str; 10] =
    ["and", "or", "to", "after", "needs", "requires", "depends", "on", "task", "tasks"];

/// Reports the first such column of the checklist's tables.
pub fn find(tables: &[SectionTable], text: &Text) -> Option<Issue> {
    if tables.iter().all(|table| table.unread_columns().next().is_none()) {
        return None;
    }
    let mut ids = FxHashSet::default();
    for table in tables {
        ids.extend(table.rows().map(|(_, cells)| id_in(&cells, table)));
    }
    let (_, title) = tables
        .iter()
        .find_map(|table| table.unread_columns().find(|(at, _)| names_tasks(*at, table, &ids)))?;
    let message = format!(
        "the column {} names tasks and is not read, so a task could start before one that it needs; keep dependencies in one column called Deps, and put other mentions in words",
        quote(title.source)
    );
    Some(text.issue(title.start, Rule::UnknownKey, message))
}

fn names_tasks(column: usize, table: &SectionTable, ids: &FxHashSet<String>) -> bool {
    let (mut has_list, mut has_gap, mut has_other_text) = (false, false, false);
    for (_, cells) in table.rows() {
        let cell = cells.get(column).map_or("", Cell::bare).to_lowercase();
        if is_placeholder(&cell) {
            has_gap = true;
            continue;
        }
        let own = id_in(&cells, table);
        let mut named = listed_ids(&cell, ids).unwrap_or_default();
        named.retain(|id| *id != own);
        if named.iter().any(|id| is_unmistakable(id)) {
            return true;
        }
        has_list |= !named.is_empty();
        has_other_text |= named.is_empty();
    }
    // An id such as `2` or `api` may as well be an estimate or an area. It counts only if the whole column
    // could be the dependencies, in which some task needs nothing.
    has_list && has_gap && !has_other_text && table.column(Field::Deps).is_none()
}

/// The ids in a cell that is only a list of them, but for a remark in brackets.
fn listed_ids<'c>(cell: &'c str, ids: &FxHashSet<String>) -> Option<Vec<&'c str>> {
    let list = cell.split(['(', '（']).next()?;
    let words = list
        .split("<br>")
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c)));
    let mut listed = Vec::new();
    for word in words.map(|word| word.trim_matches(['-', '.', '_'])) {
        if word.is_empty() {
            continue;
        }
        if ids.contains(word) {
            listed.push(word);
        } else if !JOINERS.contains(&word) {
            let (first, last) = word.split_once("..").or(word.split_once('-'))?;
            if !ids.contains(first) || !ids.contains(last) {
                return None;
            }
            listed.extend([first, last]);
        }
    }
    Some(listed)
}

fn is_unmistakable(id: &str) -> bool {
    id.contains(char::is_alphabetic) && id.contains(char::is_numeric)
}

fn id_in(cells: &[Cell], table: &SectionTable) -> String {
    let cell = table.column(Field::Task).and_then(|at| cells.get(at));
    cell.map_or("", Cell::bare).to_lowercase()
}
